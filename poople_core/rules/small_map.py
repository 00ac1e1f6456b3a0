"""Which of a route map's ladders are drawn: the commonest polite ones, as many as fit a phone."""

from collections.abc import Iterable, Sequence
from math import inf

from ..solver.routes import RouteMap
from ..words import lexicon
from .game import Ladder


def abreast(length: int) -> int:
    """How many words of a length can be read side by side on a screen 320 px wide."""
    return 5 if length <= 5 else 4


def commonest_first(route_map: RouteMap) -> list[Ladder]:
    """The commonest ladder through each word, of those with no rude word between their ends."""
    start, target = next(iter(route_map)), next(reversed(route_map))
    tiers = lexicon.tiers_of_length(len(start))
    rarity = {word: 10 ** tiers[word] for word in route_map}
    onward: dict[str, tuple[int, Ladder]] = {target: (0, (target,))}
    for word in reversed(route_map):
        ways = [onward[near] for near in route_map[word] if near in onward]
        if ways and (word == start or lexicon.is_polite(word)):
            cost, way = min(ways)
            onward[word] = cost + rarity[word], (word, *way)
    ways_to: dict[str, list[tuple[int, Ladder]]] = {start: [(0, ())]}
    through = set()
    for word in route_map:
        if word in ways_to and word in onward:
            cost, way = min(ways_to[word])
            through.add((cost + onward[word][0], way + onward[word][1]))
            for near in route_map[word]:
                ways_to.setdefault(near, []).append((cost + rarity[word], (*way, word)))
    return [ladder for _, ladder in sorted(through)]


def that_fit(ladders: Iterable[Ladder], widest: int, most_words: float = inf) -> list[Ladder]:
    """Each in its turn, unless it would make a row too wide or the words too many."""
    kept: list[Ladder] = []
    for ladder in ladders:
        widths = [len(set(row)) for row in zip(ladder, *kept, strict=True)]
        if max(widths) <= widest and sum(widths) <= most_words:
            kept.append(ladder)
    return kept


def map_of(ladders: Sequence[Ladder], route_map: RouteMap) -> RouteMap:
    """The part of a route map that has only these ladders' words. It is empty if they are none."""
    words = set[str]().union(*ladders)
    return {
        word: [near for near in following if near in words]
        for word, following in route_map.items()
        if word in words
    }
