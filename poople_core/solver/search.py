"""Finding the layers between two words, and making a route map of them.

Every search gives the same layers, so an answer does not depend on how it was found.
The searches take words at least two steps apart, and `junctions` need never lead to either of them.
"""

from .buckets import Junctions
from .routes import Layers, RouteMap


def from_both_ends(start: str, target: str, junctions: Junctions) -> Layers | None:
    """A breadth-first search from each word, growing the smaller frontier until the two meet."""

    def spread(frontier: set[str]) -> set[str]:
        return set().union(*map(junctions.__getitem__, frontier))

    ahead, behind = [{start}, set(junctions[start])], [{target}, set(junctions[target])]
    growing, waiting = ahead, behind
    while not (met := growing[-1] & waiting[-1]):
        if len(growing[-1]) > len(waiting[-1]):
            growing, waiting = waiting, growing
        if not growing[-1]:
            return None
        # A step leads back a layer, along one or on to the next: there is no set of all seen.
        growing.append(spread(growing[-1]) - growing[-1] - growing[-2])
    for side in ahead, behind:
        side[-1] = met
        for depth in range(len(side) - 2, 0, -1):
            side[depth] &= spread(side[depth + 1])
    return [*ahead, *behind[-2::-1]]


def route_map(layers: Layers, junctions: Junctions) -> RouteMap:
    routes: RouteMap = {}
    for depth, layer in enumerate(layers, 1):
        following = set(layers[depth]) if depth < len(layers) else set()
        for word in sorted(layer):
            if len(following) > 1:
                routes[word] = [near for near in junctions[word] if near in following]
            else:
                routes[word] = list(following)
    return routes
