"""Statistics, always derived from the days' records and never counted up beside them."""

from collections.abc import Mapping
from typing import NamedTuple

from .game import Game
from .record import Record

EARLY_MILESTONES = (3, 7, 14, 30)


class Statistics(NamedTuple):
    played: int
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


def statistics(records: Mapping[int, Record], today: int) -> Statistics:
    played, streaks = 0, dict[int, int]()
    for day, record in sorted(records.items()):
        if counts(record.attempts[0]):
            streaks[day] = streaks.get(day - 1, 0) + 1
        played += day in streaks or record.ended_in_time or (record.tried and day < today)
    # A streak lasts for as long as the day after it can be solved.
    streak = max(streaks.get(day, 0) for day in (today - 2, today - 1, today))
    return Statistics(played, streaks, streak)


def is_milestone(streak: int) -> bool:
    return streak in EARLY_MILESTONES or (streak > 0 and 0 in (streak % 50, streak % 365))
