"""Statistics, always derived from the days' records and never counted up beside them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from .game import Game
from .record import Record
from .timing import Moment
from .verdicts import is_unaided

HISTOGRAM_BARS = 6  # Par, 1 to 4 over, and 5 or more over.
STREAK_WORTH_KEEPING = 5
DAYS_BETWEEN_REMINDERS = 30
EARLY_MILESTONES = (3, 7, 14, 30)


class Statistics(NamedTuple):
    played: int
    solved: int
    streak: int
    best_streak: int
    histogram: list[int]
    hangs_on: int | None  # An earlier day that must still be solved, or the streak is lost.
    steps_over: int  # In all the solved games together.
    unaided_pars: int
    streak_ending: Mapping[int, int]  # For each solved day, the streak that it made.


def counts(game: Game) -> bool:
    return game.solved and not game.late


def bar_of(game: Game) -> int:
    return min(max(game.over_par, 0), HISTOGRAM_BARS - 1)


def statistics(records: Mapping[int, Record], moment: Moment) -> Statistics:
    today, played, steps_over, unaided_pars = moment.today, 0, 0, 0
    histogram = [0] * HISTOGRAM_BARS
    streak_ending: dict[int, int] = {}
    for day in sorted(records):
        attempts = records[day].attempts
        game = attempts[0]
        if counts(game):
            played += 1
            if (over := game.over_par) > 0:
                steps_over += over
                histogram[min(over, HISTOGRAM_BARS - 1)] += 1
            else:
                unaided_pars += is_unaided(game)
                histogram[0] += 1
            streak_ending[day] = streak_ending.get(day - 1, 0) + 1
        elif day < today or game.finished:
            played += any(not (each.begun_late or each.replay) for each in attempts)

    def game_of(day: int) -> Game | None:
        return records[day].game if day in records else None

    last_decided = _last_decided(today, game_of, moment)
    streak, hangs_on = streak_ending.get(last_decided, 0), None
    alive = last_decided != today or today in streak_ending
    if alive and today - 2 in streak_ending and moment.can_count(today - 1, game_of(today - 1)):
        streak, hangs_on = streak_ending[today - 2], today - 1
    best = max(streak_ending.values(), default=0)
    solved = len(streak_ending)
    return Statistics(
        played, solved, streak, best, histogram, hangs_on, steps_over, unaided_pars, streak_ending
    )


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
