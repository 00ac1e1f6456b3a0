"""How a finished game is announced."""

from typing import TypedDict

from ..modes.place import Place
from ..modes.sitting import Sitting
from ..rules import share
from ..rules.game import plural
from ..rules.verdicts import verdict
from .offers import Link, todays_link
from .request import Request
from .sharing import share_text


class Ending(TypedDict):
    solved: bool
    verdict: str
    summary: str
    share: str | None  # Here ahead of the tap: Safari refuses a clipboard write that waited.
    deals: bool
    today: Link | None
    countdown: bool


def ending(request: Request, place: Place, sitting: Sitting) -> Ending:
    game, moment = sitting.game, sitting.history.moment
    today = None if game.replay else todays_link(sitting.history)
    is_current = place.puzzle.day in (moment.today, moment.opened_on) and not game.replay
    is_recent = is_current or (place.puzzle.day == moment.today - 1 and not game.late)
    return {
        "solved": game.solved,
        "verdict": _replay_verdict(sitting) if game.replay else verdict(game),
        "summary": share.summary(game),
        "share": None if game.replay else share_text(request, place, sitting),
        "deals": place.deals,
        "today": today if is_recent else None,
        "countdown": is_current and today is None,
    }


def _replay_verdict(sitting: Sitting) -> str:
    if not sitting.game.solved or sitting.game.over_par:
        return "Not a par ladder."
    news = "You have that one." if sitting.is_repeat else "A new find!"
    return f"{news} {plural(len(sitting.record.finds), 'par ladder')} so far."
