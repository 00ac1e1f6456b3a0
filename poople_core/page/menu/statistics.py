"""The statistics, and what the player can do about the streak."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from ...modes.destination import PageLink
from ...rules import daily, streaks
from ...rules.record import Record
from ...rules.verdicts import mark_of
from ..other_days import Offer, rescue, todays_link
from ..request import Request

RECENT_WEEKS = 5


class RecentDay(TypedDict):
    day: int
    state: Literal["spotless", "crown", "solved", "gave-up", "open", "missed"]
    over: int | None


class StatsView(TypedDict):
    played: int
    solved: int
    streak: int
    bestStreak: int
    averageOver: float | None
    unaidedPars: int
    histogram: list[int]
    weeks: list[list[RecentDay | None]]  # Each from its Monday.
    rescue: Offer | None
    today: PageLink | None


def stats(request: Request) -> StatsView:
    history = request.history()
    records = history.daily_records()
    figures = streaks.statistics(records, history.today)
    return {
        "played": figures.played,
        "solved": figures.solved,
        "streak": figures.streak,
        "bestStreak": figures.best_streak,
        "averageOver": figures.steps_over / figures.solved if figures.solved else None,
        "unaidedPars": figures.unaided_pars,
        "histogram": figures.histogram,
        "weeks": _weeks(records, history.today),
        "rescue": rescue(history),
        "today": todays_link(history),
    }


def _weeks(records: Mapping[int, Record], today: int) -> list[list[RecentDay | None]]:
    """This week and those before it, but none from before the player's first daily game."""
    played = (day for day in sorted(records) if records[day].tried or records[day].ended_in_time)
    first = min(next(played, today), today)
    first_monday = today - daily.weekday(today) - 7 * (RECENT_WEEKS - 1)
    return [
        [
            _recent_day(day, records.get(day), today) if first <= day <= today else None
            for day in range(monday, monday + 7)
        ]
        for monday in range(first_monday, today + 1, 7)
        if monday + 7 > first
    ]


def _recent_day(day: int, record: Record | None, today: int) -> RecentDay:
    game = record.game if record else None
    if game and streaks.counts(game):
        over = max(game.over_par, 0)
        return {"day": day, "state": mark_of(game) or "solved", "over": over}
    if record and record.ended_in_time:
        return {"day": day, "state": "gave-up", "over": None}
    return {"day": day, "state": "open" if daily.is_in_time(day, today) else "missed", "over": None}
