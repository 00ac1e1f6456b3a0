"""Every shortest ladder between two words, held as a map and never as a list.

A route map gives, for each word on some shortest ladder, the sorted words that can follow it.
Its words are in order of their distance from the start: the start is first, the target last.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping

from .errors import DamagedTableError
from .lexicon import RARE

RouteMap = dict[str, list[str]]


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


def commonest(routes: RouteMap, tiers: Mapping[str, int]) -> list[str]:
    """The ladder with the fewest words of the rarest tier, then of the next, then first in A-Z.

    Taking the commonest word at each step would not do: it can lead into a rare one later.
    """
    base = len(routes)  # One word of a tier outweighs a whole ladder of the tier below.
    cost: dict[str, int] = {}
    for word in reversed(routes):
        onward = min((cost[near] for near in routes[word]), default=0)
        cost[word] = onward + base ** tiers.get(word, RARE)
    ladder = [next(iter(routes))]
    while following := routes[ladder[-1]]:
        ladder.append(min(following, key=cost.__getitem__))
    return ladder
