"""The archive's calendar. A puzzle sits on the date, in UTC, on which it opened."""

import re
from datetime import date, timedelta

from ..errors import PoopleError
from ..modes import puzzles
from ..rules import daily, share
from .request import Request, View

FIRST_DATE = date(1970, 1, 1) + timedelta(milliseconds=daily.EPOCH_MS)


def calendar(request: Request) -> View:
    """One month, named as in "2026-03". One outside the archive gives the nearest inside it."""
    request.saves.require_every_key()  # Quicker than asking for sixty in turn.
    earliest, latest = FIRST_DATE.replace(day=1), _date_of(request.today).replace(day=1)
    first = min(max(_parse_month(request.args.get("month")) or latest, earliest), latest)
    following = (first + timedelta(31)).replace(day=1)
    first_day = (first - FIRST_DATE).days
    return {
        "month": _name(first),
        "previous": _name(first - timedelta(1)) if first > earliest else None,
        "next": _name(following) if first < latest else None,
        "firstWeekday": first.weekday(),
        "days": [_cell(first_day + at, request) for at in range((following - first).days)],
    }


def _date_of(day: int) -> date:
    return FIRST_DATE + timedelta(day)


def _name(month: date) -> str:
    return f"{month.year}-{month.month:02}"


def _parse_month(text: str | None) -> date | None:
    if not text:
        return None
    if not re.fullmatch("[1-9][0-9]{3}-(0[1-9]|1[0-2])", text):
        raise PoopleError("There is no such month.")
    return date.fromisoformat(f"{text}-01")


def _cell(day: int, request: Request) -> View | None:
    if not 0 <= day <= request.today:
        return None
    key, game = puzzles.dated_game(day, request.saves)
    if game is None:
        state = "unplayed"
    elif game.solved:
        state = "par" if game.over_par <= 0 else "solved"
    else:
        state = "gave-up" if game.gave_up else "begun"
    return {
        "day": day,
        "today": day == request.today,
        "state": state,
        "score": share.score(game) if game and game.finished else None,
        "late": bool(game and game.finished and key.startswith("archive:")),
    }
