"""Number Two: each day's second puzzle, between two words that belong together."""

from functools import cache
from typing import NamedTuple

from .. import tables
from ..words.citing import cited

PAIRS_TABLE = "pairs.txt"  # A line to a day. It is empty in a game that has no Number Two.


class Pair(NamedTuple):
    start: str
    target: str
    prompt: str  # It cites both words, and has no final full stop.


@cache
def _days() -> tuple[Pair, ...]:
    rows = (line.split("\t") for line in tables.read_lines(PAIRS_TABLE))
    return tuple(
        Pair(start, target, prompt.format(start=cited(start), target=cited(target)))
        for start, target, prompt in rows
    )


def has_pairs() -> bool:
    return bool(_days())


def pair_of_day(day: int) -> Pair | None:
    """The schedule wraps round."""
    days = _days()
    return days[day % len(days)] if days else None


def all_pairs() -> list[Pair]:
    """Each once, in the order of their first days."""
    return list(dict.fromkeys(_days()))
