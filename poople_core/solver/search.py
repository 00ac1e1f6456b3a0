"""Finding the layers between two words, with nothing prepared until it pays.

Every search gives the same layers, so an answer does not depend on how it was found.
The searches take words at least two steps apart, and `links` need never lead to either of them.
"""

from collections.abc import Set

from .bitsearch import MAX_WORDS, BitSearch
from .buckets import Index, Links
from .routes import Layers

# Plain searches go on until they have reached each passable word this many times. Where there are
# too many for one bit search, the components must be labelled first, and may still be too large.
BITS_PAY_AFTER = 0.25
BITS_BY_COMPONENT_PAY_AFTER = 40
LABELS_PAY_AFTER = 50  # Searches that found no route.


class Searcher:
    """Searches the words of one length, through `passable` ones only."""

    def __init__(self, index: Index, passable: Set[str]) -> None:
        self._index = index
        self.links = Links(index, passable)
        self._fits_whole = len(passable) <= MAX_WORDS
        times = BITS_PAY_AFTER if self._fits_whole else BITS_BY_COMPONENT_PAY_AFTER
        self._credit = times * len(passable)
        self._failures = 0
        self._bit_searches: dict[str, BitSearch | None] = {}  # By a component's first word.

    def layers(self, start: str, target: str, avoid: Set[str]) -> Layers | None:
        if self._failures >= LABELS_PAY_AFTER and self._are_apart(start, target):
            return None
        if self._credit <= 0 and not avoid and (bit_search := self._bit_search(start, target)):
            found = bit_search.from_both_ends(start, target)
        else:
            found = self._from_both_ends(start, target, avoid)
        self._failures += found is None
        return found

    def _are_apart(self, start: str, target: str) -> bool:
        return self._index.component_of[start] is not self._index.component_of[target]

    def _bit_search(self, start: str, target: str) -> BitSearch | None:
        index, links = self._index, self.links
        if not self._fits_whole and self._are_apart(start, target):
            return None
        group = index.words if self._fits_whole else index.component_of[start]
        if group[0] not in self._bit_searches:
            words = list(filter(links.passable.__contains__, group))
            self._bit_searches[group[0]] = None
            if len(words) <= MAX_WORDS:
                buckets = index.buckets if self._fits_whole else index.buckets_of(words)
                self._bit_searches[group[0]] = BitSearch(words, buckets, links)
        return self._bit_searches[group[0]]

    def _from_both_ends(self, start: str, target: str, avoid: Set[str]) -> Layers | None:
        """A breadth-first search from each word, growing the smaller frontier until they meet."""
        links_of, nothing = self.links.__getitem__, set[str]()
        ahead = [{start}, nothing.union(links_of(start)) - avoid - {start}]
        behind = [{target}, nothing.union(links_of(target)) - avoid - {target}]
        growing, waiting = ahead, behind
        frontier, other = ahead[1], behind[1]
        while frontier and frontier.isdisjoint(other):
            if len(frontier) > len(other):
                growing, waiting, frontier, other = waiting, growing, other, frontier
            # A step leads back a layer, along one or on to the next: there is no set of all seen.
            reached = nothing.union(*map(links_of, frontier))
            reached.difference_update(frontier, growing[-2], avoid)
            growing.append(frontier := reached)
        self._credit -= sum(map(len, ahead + behind))
        if not (met := frontier & other):
            return None
        for side in ahead, behind:
            side[-1] = later = met
            for depth in range(len(side) - 2, 0, -1):
                side[depth] = later = side[depth] & nothing.union(*map(links_of, later))
        return [*ahead, *behind[-2::-1]]
