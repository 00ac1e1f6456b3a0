"""Statistics, always derived from the saved daily games and never counted up beside them."""

from collections.abc import Mapping
from typing import NamedTuple

from .game import Game

HISTOGRAM_BARS = 6  # Par, 1 to 4 over, and 5 or more over.
STREAK_WORTH_KEEPING = 5
DAYS_BETWEEN_REMINDERS = 30


class Stats(NamedTuple):
    played: int
    solved: int
    streak: int
    best_streak: int
    histogram: list[int]


def bar_of(game: Game) -> int:
    return min(max(game.over_par, 0), HISTOGRAM_BARS - 1)


def statistics(games: Mapping[int, Game], today: int) -> Stats:
    histogram = [0] * HISTOGRAM_BARS
    streak_ending: dict[int, int] = {}
    for day in sorted(games):
        if games[day].solved:
            histogram[bar_of(games[day])] += 1
            streak_ending[day] = streak_ending.get(day - 1, 0) + 1
    # Yesterday's streak lives on for as long as today's puzzle can still be solved.
    decided = today in games and games[today].finished
    return Stats(
        played=sum(game.finished or day < today for day, game in games.items()),
        solved=len(streak_ending),
        streak=streak_ending.get(today if decided else today - 1, 0),
        best_streak=max(streak_ending.values(), default=0),
        histogram=histogram,
    )


def backup_is_due(streak: int, today: int, last_offered: int | None) -> bool:
    """An offer stays up for its whole day, then rests."""
    resting = last_offered is not None and 0 < today - last_offered < DAYS_BETWEEN_REMINDERS
    return streak >= STREAK_WORTH_KEEPING and not resting
