"""The wildcard index: words that differ only at one position share a bucket.

A bucket is a ring: each word links, for each of its positions, to the next word in that bucket,
or to itself if it is alone. So the index is one link a letter, however dense the list is.
"""

from collections.abc import Container, Iterable

Rings = dict[str, list[str]]


def index(words: Iterable[str]) -> Rings:
    """Put every word into the bucket of each of its positions."""
    rings = {word: [word] * len(word) for word in words}
    long_enough = rings
    at = 0
    while long_enough := {word: own for word, own in long_enough.items() if len(word) > at}:
        # The key leaves the letter out, since any wildcard character could be in a word.
        founders: Rings = {}
        after = at + 1
        for word, own in long_enough.items():
            founder = founders.setdefault(word[:at] + word[after:], own)
            founder[at], own[at] = word, founder[at]  # Join the ring, just after its first word.
        at = after
    return rings


def neighbors(rings: Rings, word: str) -> list[str]:
    """The other words in a word's buckets, sorted."""
    found = []
    for at, other in enumerate(rings[word]):
        while other != word:
            found.append(other)
            other = rings[other][at]
    found.sort()
    return found


def components(rings: Rings) -> dict[str, list[str]]:
    """For each word, the words that it can reach: one list, shared by all of them."""
    component_of: dict[str, list[str]] = {}
    for first in rings:
        if first not in component_of:
            component_of[first] = component = [first]
            for word in component:
                # Following links goes right round every ring, without visiting every edge.
                for other in rings[word]:
                    if other not in component_of:
                        component_of[other] = component
                        component.append(other)
    return component_of


class Junctions(dict[str, dict[str, None]]):
    """Each word's sorted neighbours that are `allowed` and that a ladder could pass through.

    They are read from the buckets when first wanted, and remembered as keys, which keep their
    order and are quick to test for.
    """

    def __init__(self, rings: Rings, allowed: Container[str]) -> None:
        self._rings = rings
        self._allowed = allowed

    def __missing__(self, word: str) -> dict[str, None]:
        self[word] = junctions = dict.fromkeys(
            other
            for other in neighbors(self._rings, word)
            if other in self._allowed and _is_junction(self._rings, other)
        )
        return junctions


def _is_junction(rings: Rings, word: str) -> bool:
    """Whether a word shares two buckets or more. No shortest ladder passes through any other.

    The words before and after it would be in its one bucket, and so a step apart already.
    """
    return len(word) - rings[word].count(word) >= 2
