"""The statistics, and what the player can do about the streak."""

from typing import TypedDict

from ..errors import PoopleError
from ..history.history import History
from ..modes.dated import path_of
from ..rules import streaks
from .offers import Link, todays_link
from .request import Address, Request


class Rescue(TypedDict):
    text: str
    path: str | None  # None if the puzzle is the one on the board beneath.


class StatsView(TypedDict):
    played: int
    solved: int
    streak: int
    bestStreak: int
    histogram: list[int]
    rescue: Rescue | None
    today: Link | None


def stats(request: Request, *, address: Address | None = None) -> StatsView:
    """`address` is that of the board beneath, whose hour of grace may be keeping the streak."""
    day_on_board = _day_on_board(request, address) if address else None
    history = request.history(address)
    if day_on_board != history.moment.opened_on:
        history = request.history()
    figures = streaks.statistics(history.daily_records(), history.moment)
    day = figures.hangs_on
    return {
        "played": figures.played,
        "solved": figures.solved,
        "streak": figures.streak,
        "bestStreak": figures.best_streak,
        "histogram": figures.histogram,
        "rescue": None if day is None else _rescue(history, day, on_board=day == day_on_board),
        "today": todays_link(history),
    }


def _day_on_board(request: Request, address: Address) -> int | None:
    try:
        return request.place(address).puzzle.day
    except PoopleError:  # A missing table too, which no day's puzzle needs.
        return None


def _rescue(history: History, day: int, *, on_board: bool) -> Rescue:
    how = "before the next puzzle opens" if history.game_on(day) else "starting before 09:00 UTC,"
    return {
        "text": f"Solve #{day} {how} to keep your streak.",
        "path": None if on_board else path_of(day, history.moment.today),
    }
