"""The archive's calendar. A puzzle sits on the date on which it opened."""

import re
from datetime import date, timedelta
from typing import Literal, TypedDict

from ...errors import PoopleError
from ...history.history import History
from ...modes import two
from ...modes.dated import path_of
from ...rules import daily, share
from ...rules.game import Game
from ...rules.puzzle import puzzle_of_day
from ...rules.verdicts import earns_crown
from ...text import say
from ..request import Request

FIRST_DATE = date(1970, 1, 1) + timedelta(milliseconds=daily.dated_at(0))

State = Literal["unplayed", "seen", "begun", "par", "solved", "gave-up"]


class CalendarDay(TypedDict):
    day: int
    path: str
    today: bool
    state: State
    score: str | None
    late: bool
    peeked: bool


class CalendarView(TypedDict):
    month: str
    months: list[str]  # Every month that has a puzzle, in order.
    firstWeekday: int
    days: list[CalendarDay | None]


def calendar(request: Request, *, month: str = "", second: bool = False) -> CalendarView:
    """One month, named as in "2026-03", of the daily puzzles or the `second` ones. A month outside
    the archive gives the nearest inside it."""
    history = request.history()
    request.saves.keys()  # Quicker than asking for each day's in turn.
    months = [FIRST_DATE.replace(day=1)]
    while _following(months[-1]) <= _date_of(history.today):
        months.append(_following(months[-1]))
    first = min(max(_parse_month(month) or months[-1], months[0]), months[-1])
    first_day = (first - FIRST_DATE).days
    return {
        "month": _name(first),
        "months": list(map(_name, months)),
        "firstWeekday": first.weekday(),
        "days": [
            _cell(first_day + at, history, second) for at in range((_following(first) - first).days)
        ],
    }


def _following(month: date) -> date:
    return (month + timedelta(31)).replace(day=1)


def _date_of(day: int) -> date:
    return FIRST_DATE + timedelta(day)


def _name(month: date) -> str:
    return f"{month.year}-{month.month:02}"


def _parse_month(text: str) -> date | None:
    if not text:
        return None
    if not re.fullmatch("[1-9][0-9]{3}-(0[1-9]|1[0-2])", text):
        raise PoopleError(say("There is no such month."))
    return date.fromisoformat(f"{text}-01")


def _cell(day: int, history: History, second: bool) -> CalendarDay | None:
    today = history.today
    if not (0 <= day <= today and (puzzle := (two.puzzle_of if second else puzzle_of_day)(day))):
        return None
    game = record.game if (record := history.record(puzzle)) else None
    return {
        "day": day,
        "path": f"two/{day}" if second else path_of(day, today),
        "today": day == today,
        "state": _state(game),
        "score": share.score(game) if game and game.finished else None,
        "late": bool(game and game.late),
        "peeked": bool(game and game.peeked),
    }


def _state(game: Game | None) -> State:
    if game is None:
        return "unplayed"
    if game.solved:
        return "par" if earns_crown(game) else "solved"
    if game.gave_up:
        return "gave-up"
    return "seen" if game.peeked and not game.steps else "begun"
