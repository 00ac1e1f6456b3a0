"""The wildcard index: words that differ only at one position share a bucket.

A bucket is a ring: each word links, for each of its positions, to the next word in that bucket,
or to itself if it is alone. So the index is one link a letter, however dense the list is.
"""

from collections.abc import Container, Iterable

Links = dict[str, list[str]]


def link(words: Iterable[str]) -> Links:
    """Put every word into the bucket of each of its positions."""
    links = {word: [word] * len(word) for word in words}
    long_enough = links
    at = 0
    while long_enough := {word: own for word, own in long_enough.items() if len(word) > at}:
        # The key leaves the letter out, since any wildcard character could be in a word.
        founders: Links = {}
        after = at + 1
        for word, own in long_enough.items():
            founder = founders.setdefault(word[:at] + word[after:], own)
            founder[at], own[at] = word, founder[at]  # Join the ring, just after its first word.
        at = after
    return links


def neighbors(links: Links, word: str) -> list[str]:
    """The other words in a word's buckets, sorted."""
    found = []
    for at, other in enumerate(links[word]):
        while other != word:
            found.append(other)
            other = links[other][at]
    found.sort()
    return found


def components(links: Links) -> dict[str, list[str]]:
    """For each word, the words that it can reach: one list, shared by all of them."""
    component_of: dict[str, list[str]] = {}
    for first in links:
        if first not in component_of:
            component_of[first] = component = [first]
            for word in component:
                # Following links goes right round every ring, without visiting every edge.
                for other in links[word]:
                    if other not in component_of:
                        component_of[other] = component
                        component.append(other)
    return component_of


class Onward(dict[str, dict[str, None]]):
    """Each word's sorted neighbours that are `allowed` and that a ladder could pass through.

    They are read from the buckets when first wanted, and remembered as keys, which keep their
    order and are quick to test for.
    """

    def __init__(self, links: Links, allowed: Container[str]) -> None:
        self._links = links
        self._allowed = allowed

    def __missing__(self, word: str) -> dict[str, None]:
        self[word] = onward = dict.fromkeys(
            other
            for other in neighbors(self._links, word)
            if other in self._allowed and _is_junction(self._links, other)
        )
        return onward


def _is_junction(links: Links, word: str) -> bool:
    """Whether a word shares two buckets or more. No shortest ladder passes through any other.

    The words before and after it would be in its one bucket, and so a step apart already.
    """
    return len(word) - links[word].count(word) >= 2
