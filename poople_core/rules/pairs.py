"""Number Two: each day's second puzzle, between two words that belong together."""

from functools import cache
from typing import NamedTuple

from .. import tables
from ..words.citing import cited

PAIRS_TABLE = "pairs.txt"  # A line to a day. It is empty in a game that has no Number Two.
_REPEAT = "repeat"  # A line of the table. The days below it come round for ever.


class Pair(NamedTuple):
    start: str
    target: str
    prompt: str  # It has {start} and {target} in it, and no final full stop.

    def worded(self) -> "Pair":
        """With the words cited in its prompt."""
        prompt = self.prompt.format(start=cited(self.start), target=cited(self.target))
        return self._replace(prompt=prompt)


class PairDays(NamedTuple):
    past: tuple[Pair, ...] = ()  # The days that had opened when the pairs last changed.
    repeating: tuple[Pair, ...] = ()

    def day(self, number: int) -> Pair | None:
        if 0 <= number < len(self.past):
            return self.past[number]
        lap = self.repeating
        return lap[(number - len(self.past)) % len(lap)] if lap else None

    def as_table(self) -> str:
        rows = [*self.past, [_REPEAT], *self.repeating] if any(self) else []
        return "".join("\t".join(row) + "\n" for row in rows)


@cache
def _days() -> PairDays:
    lines = tables.read_lines(PAIRS_TABLE)
    pairs = tuple(Pair(*line.split("\t")) for line in lines if line != _REPEAT)
    past = lines.index(_REPEAT) if _REPEAT in lines else 0
    return PairDays(pairs[:past], pairs[past:])


def has_pairs() -> bool:
    return any(_days())


def pair_of_day(day: int) -> Pair | None:
    pair = _days().day(day)
    return pair and pair.worded()


def all_pairs() -> list[Pair]:
    """Those that are still in use, once each."""
    return [pair.worded() for pair in _days().repeating]
