"""Statistics, always derived from the days' records and never counted up beside them."""

from collections.abc import Mapping
from typing import NamedTuple

from .game import Game
from .record import Record
from .verdicts import is_unaided

HISTOGRAM_BARS = 6  # Par, 1 to 4 over, and 5 or more over.
EARLY_MILESTONES = (3, 7, 14, 30)


class Statistics(NamedTuple):
    played: int
    histogram: list[int]
    steps_over: int  # In all the solved games together.
    unaided_pars: int
    streaks: dict[int, int]  # For each day that counts, the streak that it made.
    streak: int

    @property
    def solved(self) -> int:
        return len(self.streaks)

    @property
    def best_streak(self) -> int:
        return max(self.streaks.values(), default=0)


def counts(game: Game) -> bool:
    return game.solved and not game.late


def bar_of(game: Game) -> int:
    return min(max(game.over_par, 0), HISTOGRAM_BARS - 1)


def statistics(records: Mapping[int, Record], today: int) -> Statistics:
    histogram = [0] * HISTOGRAM_BARS
    played = steps_over = unaided_pars = 0
    streaks: dict[int, int] = {}
    for day, record in sorted(records.items()):
        if counts(game := record.attempts[0]):
            played += 1
            streaks[day] = streaks.get(day - 1, 0) + 1
            histogram[bar := bar_of(game)] += 1
            if bar:
                steps_over += game.over_par
            else:
                unaided_pars += is_unaided(game)
        else:
            played += record.ended_in_time or (record.tried and day < today)
    # A streak lasts for as long as the day after it can be solved.
    streak = max(streaks.get(day, 0) for day in (today - 2, today - 1, today))
    return Statistics(played, histogram, steps_over, unaided_pars, streaks, streak)


def is_milestone(streak: int) -> bool:
    return streak in EARLY_MILESTONES or (streak > 0 and 0 in (streak % 50, streak % 365))
