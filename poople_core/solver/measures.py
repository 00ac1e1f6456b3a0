"""A word list's graph figures, as `poople stats` prints them."""

from collections import Counter
from itertools import cycle
from typing import NamedTuple

from .field import build_field
from .graph import WordGraph

# Where all words are alike, as in a list of every string, each needs a search of its own.
MAX_EDGE_VISITS = 50_000_000


class Figures(NamedTuple):
    words: int
    lengths: dict[int, int]
    edges: int
    components: int
    isolated: int
    largest_component: int
    diameter: int
    diameter_is_exact: bool


def measure(graph: WordGraph) -> Figures:
    neighbors = {word: graph.neighbors(word) for word in graph}
    components = graph.components()
    diameter, is_exact = _diameter(components, neighbors)
    return Figures(
        words=len(graph),
        lengths=dict(sorted(Counter(map(len, neighbors)).items())),
        edges=sum(map(len, neighbors.values())) // 2,
        components=len(components),
        isolated=sum(not near for near in neighbors.values()),
        largest_component=max(map(len, components), default=0),
        diameter=diameter,
        diameter_is_exact=is_exact,
    )


def _diameter(components: list[list[str]], neighbors: dict[str, list[str]]) -> tuple[int, bool]:
    """The steps of the longest shortest ladder, and whether the search for it finished.

    One field bounds how far every word is from its own farthest, which rules most of them out.
    """
    longest = visits = 0
    for component in components:
        edge_visits = sum(len(neighbors[word]) for word in component)
        at_most = dict.fromkeys(component, len(component) - 1)
        # An outlying word raises the record, and a central one lowers the bounds.
        choices = cycle([max, min])
        while at_most := {word: bound for word, bound in at_most.items() if bound > longest}:
            if visits > MAX_EDGE_VISITS:
                return longest, False
            visits += edge_visits
            source = next(choices)(at_most, key=at_most.__getitem__)
            field = build_field(source, neighbors.__getitem__)
            farthest = max(field.values())
            longest = max(longest, farthest)
            at_most = {word: min(bound, field[word] + farthest) for word, bound in at_most.items()}
    return longest, True
