"""Every shortest ladder between two words, held as a map and never as a list.

A route map gives, for each word on some shortest ladder, the sorted words that can follow it.
Its words are in order of their distance from the start: the start is first, the target last.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import groupby

from ..errors import DamagedTableError
from ..words.lexicon import RARE

RouteMap = dict[str, list[str]]
Layers = list[Collection[str]]  # For each step, the words that some shortest ladder has there.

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


def layers_of(routes: RouteMap, field: Mapping[str, int]) -> Layers:
    return [list(layer) for _, layer in groupby(routes, field.get)]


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
    `neighbors_of` gives a word's neighbours. It may leave out one that is alone in its layer.
    """
    base = len(layers)  # One word of a tier outweighs a whole ladder of the tier below.
    following: dict[str, str] = {}
    ranked = [(0, word) for word in layers[-1]]  # A layer's words, by the cost of going on.
    for layer in layers[-2::-1]:
        later, ranked = ranked, []
        costs = {near: cost for cost, near in later} if len(later) > _WIDE_LAYER else None
        for word in layer:
            neighbors = neighbors_of[word]
            if costs:
                cost, near = min((costs[near], near) for near in neighbors if near in costs)
            else:
                for cost, near in later:  # noqa: B007 - the first that fits is used below.
                    if near in neighbors:
                        break
            following[word] = near
            ranked.append((cost + base ** tiers.get(word, RARE), word))
        ranked.sort()
    ladder = list(layers[0])
    for _ in layers[1:]:
        ladder.append(following[ladder[-1]])
    return ladder
