"""The wildcard index: words that differ only at one position share a bucket.

A bucket is a ring: each word links, for each of its positions, to the next word in that bucket,
or to itself if it is alone. So the index is one link a letter, however dense the list is.
"""

from collections.abc import Container, Iterable

Links = dict[str, list[str]]


def link(words: Iterable[str]) -> Links:
    """Put every word into the bucket of each of its positions."""
    links = {word: [word] * len(word) for word in words}
    long_enough = list(links)
    at = 0
    while long_enough := [word for word in long_enough if len(word) > at]:
        # The key leaves the letter out, since any wildcard character could be in a word.
        founders: dict[str, str] = {}
        after = at + 1
        for word in long_enough:
            founder = founders.setdefault(word[:at] + word[after:], word)
            if founder is not word:
                ring = links[founder]
                links[word][at] = ring[at]
                ring[at] = word
        at = after
    return links


def label_components(links: Links) -> dict[str, str]:
    """For each word, one word that stands for all those that it can reach."""
    labels: dict[str, str] = {}
    for label in links:
        if label not in labels:
            labels[label] = label
            reached = [label]
            for word in reached:
                # Following links goes right round every ring, without visiting every edge.
                for other in links[word]:
                    if other not in labels:
                        labels[other] = label
                        reached.append(other)
    return labels


class Neighbors(dict[str, tuple[str, ...]]):
    """Each word's sorted neighbours among `allowed`, read from the buckets when first wanted."""

    def __init__(self, links: Links, allowed: Container[str]) -> None:
        self._links = links
        self._allowed = allowed

    def __missing__(self, word: str) -> tuple[str, ...]:
        found = []
        for at, other in enumerate(self._links[word]):
            while other != word:
                if other in self._allowed:
                    found.append(other)
                other = self._links[other][at]
        self[word] = neighbors = tuple(sorted(found))
        return neighbors
