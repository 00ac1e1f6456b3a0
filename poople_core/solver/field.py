"""The distance field: one breadth-first search, outwards from the target."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def build_field(target: Node, neighbors: Callable[[Node], Iterable[Node]]) -> dict[Node, int]:
    """The fewest steps to `target` from every node that can reach it, nearest first.

    `neighbors(node)` gives the nodes from which one step leads to `node`.
    """
    field = {target: 0}
    frontier = [target]
    distance = 0
    while frontier:
        distance += 1
        reached = []
        for node in frontier:
            for neighbor in neighbors(node):
                if neighbor not in field:
                    field[neighbor] = distance
                    reached.append(neighbor)
        frontier = reached
    return field
