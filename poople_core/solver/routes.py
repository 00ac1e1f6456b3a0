"""Every shortest ladder between two words, held as a map and never as a list.

A route map gives, for each word on some shortest ladder, the sorted words that can follow it.
Its words are in order of their distance from the start: the start is first, the target last.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import groupby, pairwise

from ..errors import DamagedTableError
from ..words.lexicon import RARE, VULGAR

RouteMap = dict[str, list[str]]
Layers = list[Collection[str]]  # For each step, the words that some shortest ladder has there.
_Way = tuple[int, str, "_Way | None"]  # The cost of going on from a word, the word, and the rest.

_WIDE_LAYER = 24  # Past this, going through a word's neighbours beats going through the layer.


def downhill(
    start: str, target: str, field: Mapping[str, int], neighbors: Callable[[str], Iterable[str]]
) -> RouteMap:
    """The route map from a word in `field`, found by only ever stepping closer."""
    routes: RouteMap = {}
    layer = [start]
    # No ladder has more steps than there are words, whatever a damaged table claims.
    for distance in reversed(range(min(field[start], len(field)))):
        for word in layer:
            routes[word] = sorted(near for near in neighbors(word) if field.get(near) == distance)
            if not routes[word]:
                raise DamagedTableError(f"the distance table is damaged: no step from {word!r}")
        layer = sorted({near for word in layer for near in routes[word]})
    if layer != [target]:
        raise DamagedTableError(f"the distance table is damaged: {start!r} misses {target!r}")
    routes[target] = []
    return routes


def from_layers(layers: Layers, links: Mapping[str, Collection[str]]) -> RouteMap:
    """The route map through `layers`. `links` is as `neighbors_of` is for `commonest`."""
    routes: RouteMap = {}
    for layer, following in pairwise([*map(sorted, layers), []]):
        if len(layer) == 1 or len(following) == 1:
            for word in layer:
                routes[word] = following.copy()
        elif len(following) <= _WIDE_LAYER:
            for word in layer:
                routes[word] = [*filter(links[word].__contains__, following)]
        else:
            later = set(following)
            routes |= {word: sorted(later.intersection(links[word])) for word in layer}
    return routes


def layers_of(routes: RouteMap, field: Mapping[str, int]) -> Layers:
    return [list(layer) for _, layer in groupby(routes, field.get)]


def shortest_after(start: str, onward: Iterable[Layers]) -> Layers | None:
    """The layers from `start`, given those from each word that can follow it."""
    by_length = groupby(sorted(onward, key=len), len)
    for _, shortest in by_length:
        return [[start], *(set().union(*layers) for layers in zip(*shortest, strict=True))]
    return None


def count(routes: RouteMap) -> int:
    """How many ladders a route map holds."""
    ways: dict[str, int] = {}
    for word in reversed(routes):
        ways[word] = sum(ways[near] for near in routes[word]) or 1
    return ways[next(iter(routes))]


def ladders(routes: RouteMap) -> Iterator[list[str]]:
    """Each ladder in a route map, in sorted order."""
    ladder: list[str] = []
    untried = [iter([next(iter(routes))])]  # A stack: a ladder can outgrow the recursion limit.
    while untried:
        for word in untried[-1]:
            if following := routes[word]:
                ladder.append(word)
                untried.append(iter(following))
                break
            yield [*ladder, word]
        else:
            untried.pop()
            del ladder[-1:]


def commonest(
    layers: Layers, neighbors_of: Mapping[str, Collection[str]], tiers: Mapping[str, int]
) -> list[str]:
    """The ladder with the fewest words of the rarest tier, then of the next, then first in A-Z.

    Taking the commonest word at each step would not do: it can lead into a rare one later.
    `neighbors_of` gives a word's neighbours. A word alone in its layer is next to all of the
    layers on either side, so it need not be there, as a key or as a neighbour.
    """
    if not tiers:
        return _first(layers, neighbors_of)
    weights, tier_of = _weights(len(layers)), tiers.get
    ranked: list[_Way] = [(0, word, None) for word in layers[-1]]
    for layer in layers[-2::-1]:
        if len(layer) == 1:
            [word] = layer
            ranked = [(0, word, ranked[0])]
            continue
        later, ranked = ranked, []
        if len(later) == 1:
            [way] = later
            for word in layer:
                ranked.append((way[0] + weights[tier_of(word, RARE)], word, way))
        elif len(later) <= _WIDE_LAYER:
            for word in layer:
                neighbors = neighbors_of[word]
                for way in later:
                    if way[1] in neighbors:
                        break
                ranked.append((way[0] + weights[tier_of(word, RARE)], word, way))
        else:
            ways = {way[1]: way for way in later}
            for word in layer:
                way = min(filter(None, map(ways.get, neighbors_of[word])))
                ranked.append((way[0] + weights[tier_of(word, RARE)], word, way))
        ranked.sort()
    ladder: list[str] = []
    rest: _Way | None = ranked[0]
    while rest:
        _, word, rest = rest
        ladder.append(word)
    return ladder


@lru_cache(maxsize=64)
def _weights(words: int) -> list[int]:
    """By tier. One word of a tier outweighs a whole ladder of the tier below."""
    return [words**tier for tier in range(VULGAR + 1)]


def _first(layers: Layers, neighbors_of: Mapping[str, Collection[str]]) -> list[str]:
    """The ladder that sorts first. Every word in a layer leads on, so none needs looking past."""
    ladder: list[str] = []
    for earlier, layer in pairwise([[], *layers]):
        if len(earlier) > 1 and len(layer) > 1:
            ladder.append(min(filter(neighbors_of[ladder[-1]].__contains__, layer)))
        else:
            ladder.append(min(layer))
    return ladder
