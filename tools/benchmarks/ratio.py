"""One measured figure and the limit that it must keep to."""

from collections.abc import Iterable, Iterator
from itertools import chain, cycle, islice, permutations
from statistics import median
from typing import NamedTuple, TypeVar

Contender = TypeVar("Contender")


class Ratio(NamedTuple):
    name: str
    value: float
    limit: float | None = None

    @property
    def missed(self) -> bool:
        return self.limit is not None and self.value > self.limit

    def __str__(self) -> str:
        line = f"  {self.name:<58}{self.value:8.3f}"
        if self.limit is None:
            return line
        return f"{line}  limit {self.limit:g}: {'MISSED' if self.missed else 'ok'}"


def in_turn(contenders: Iterable[Contender], rounds: int) -> Iterator[Contender]:
    """Each once a round, so that a busy spell slows all alike. None always follows the same one."""
    return chain.from_iterable(islice(cycle(permutations(contenders)), rounds))


def paired(ours: Iterable[float], theirs: Iterable[float]) -> float:
    """The median of each round's ratio, which a change of load between rounds leaves alone."""
    return median(one / other for one, other in zip(ours, theirs, strict=True))
