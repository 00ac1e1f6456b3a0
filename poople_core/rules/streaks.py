"""Statistics, always derived from the days' records and never counted up beside them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from .game import Game
from .record import Record
from .tally import Tally, carried_on, counts
from .timing import Moment

STREAK_WORTH_KEEPING = 5
DAYS_BETWEEN_REMINDERS = 30
EARLY_MILESTONES = (3, 7, 14, 30)


class Statistics(NamedTuple):
    tally: Tally
    streak: int
    hangs_on: int | None  # An earlier day that must still be solved, or the streak is lost.


def statistics(
    records: Mapping[int, Record], moment: Moment, earlier: Tally | None = None
) -> Statistics:
    """`earlier` stands in for the records of days that can no longer count."""
    today = moment.today
    tally = carried_on(earlier or Tally(), records, max(records, default=today) + 1, today)

    def game_of(day: int) -> Game | None:
        return records[day].game if day in records else None

    last_decided = _last_decided(today, game_of, moment)
    alive = last_decided != today or tally.streak_made(today)
    waiting = tally.streak_made(today - 2)
    if alive and waiting and moment.can_count(today - 1, game_of(today - 1)):
        return Statistics(tally, waiting, today - 1)
    return Statistics(tally, tally.streak_made(last_decided), None)


def is_milestone(streak: int) -> bool:
    return streak in EARLY_MILESTONES or (streak > 0 and 0 in (streak % 50, streak % 365))


def streak_is_at_stake(day: int, game_of: Callable[[int], Game | None], moment: Moment) -> bool:
    """Whether giving a day's puzzle up would end a streak."""
    if not moment.can_count(day, game_of(day)):
        return False
    before = game_of(_last_decided(day, game_of, moment))
    return before is not None and counts(before)


def _last_decided(day: int, game_of: Callable[[int], Game | None], moment: Moment) -> int:
    while moment.can_count(day, game_of(day)):
        day -= 1
    return day


def backup_is_due(streak: int, today: int, last_offered: int | None) -> bool:
    """An offer stays up for its whole day, then rests."""
    resting = last_offered is not None and 0 < today - last_offered < DAYS_BETWEEN_REMINDERS
    return streak >= STREAK_WORTH_KEEPING and not resting
