"""Which puzzle a moment belongs to. The day turns at one moment for everyone."""

import time
from functools import cache
from typing import TYPE_CHECKING

from .. import tables
from ..edition import edition
from ..errors import DamagedTableError

if TYPE_CHECKING:
    from datetime import datetime

DAY_MS = 86_400_000
SCHEDULE_TABLE = "schedule.txt"
_SECONDS = 1e9, 1e11  # The years 2001 to 5138. As milliseconds, these are all before 1974.


def day_number(now_ms: "datetime | float | None" = None) -> int:
    """Whole days since the first, which for Poople is 2025-08-14 08:00 UTC. 0 before then.

    The moment is a `datetime`, or milliseconds since 1970. It is now by default.
    """
    if now_ms is None:
        return day_at(time.time() * 1000)
    if hasattr(now_ms, "timestamp"):
        return day_at(now_ms.timestamp() * 1000)
    if hasattr(now_ms, "toordinal"):
        raise TypeError("a date spans two puzzles: give day_number a datetime")
    if _SECONDS[0] <= now_ms < _SECONDS[1]:
        raise ValueError(f"{now_ms} is a time in seconds: give a datetime, or milliseconds")
    return day_at(now_ms)


def day_at(now_ms: float) -> int:
    return max(0, int((now_ms - opens_at(0)) // DAY_MS))


def is_in_time(day: int, today: int) -> bool:
    """The one deadline: a day counts if it is solved before the next day ends."""
    return today <= day + 1


def opens_at(day: int) -> int:
    """The moment at which a day's puzzle opens, in milliseconds since 1970."""
    return dated_at(day) + edition().shift


def dated_at(day: int) -> int:
    """A moment whose date in UTC is the puzzle's, whenever and in whatever zone it opens."""
    return edition().epoch + day * DAY_MS


def weekday(day: int, epoch: int | None = None) -> int:
    """0 for a puzzle that opens on a Monday, up to 6 for a Sunday."""
    return ((epoch or edition().epoch) // DAY_MS + day + 3) % 7  # 1970 began on a Thursday.


@cache
def schedule() -> tuple[str, ...]:
    starts = tuple(tables.read_lines(SCHEDULE_TABLE))
    if not starts:
        raise DamagedTableError(f"{SCHEDULE_TABLE} is damaged: it has no start words")
    return starts


def start_word(day: int) -> str:
    """A day's start. The schedule wraps round, for negative days too."""
    return schedule()[day % len(schedule())]
