"""Finding the layers between two words: the words at each step of their shortest ladders."""

from collections.abc import Mapping

from .routes import RouteMap

Near = Mapping[str, tuple[str, ...]]
Layers = list[set[str]]


def from_both_ends(start: str, target: str, near: Near) -> Layers | None:
    """Breadth-first search between words that are at least two steps apart."""
    around = near.__getitem__
    ahead, behind = [{start}, set(near[start])], [{target}, set(near[target])]
    growing, waiting = ahead, behind
    while growing[-1].isdisjoint(waiting[-1]):
        if len(growing[-1]) > len(waiting[-1]):
            growing, waiting = waiting, growing
        if not growing[-1]:
            return None
        reached = set().union(*map(around, growing[-1]))
        growing.append(reached - growing[-1] - growing[-2])
    ahead[-1] = behind[-1] = ahead[-1] & behind[-1]
    for side in ahead, behind:
        for at in range(len(side) - 2, 0, -1):
            side[at] = side[at] & set().union(*map(around, side[at + 1]))
    return ahead + behind[-2::-1]


def downhill(start: str, field: Mapping[str, int], near: Near) -> Layers:
    layers = [{start}]
    for distance in reversed(range(field[start])):
        layers.append({n for word in layers[-1] for n in near[word] if field[n] == distance})
    return layers


def route_map(layers: Layers, near: Near) -> RouteMap:
    return {
        word: [other for other in near[word] if other in following]
        for layer, following in zip(layers, [*layers[1:], set()], strict=True)
        for word in sorted(layer)
    }
