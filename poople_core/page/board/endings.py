"""How a finished game is announced."""

from typing import TypedDict

from ...history.board import Board
from ...modes.destination import Destination, PageLink
from ...rules import daily, share
from ...rules.verdicts import Mark, childs_verdict, mark_of, verdict
from ...text import say
from ..other_days import todays_link
from ..request import Request
from .meanings import meanings_of
from .sharing import share_text


class Ending(TypedDict):
    solved: bool
    mark: Mark | None
    isFirst: bool
    verdict: str
    summary: str
    share: str | None  # Here ahead of the tap: Safari refuses a clipboard write that waited.
    deals: bool  # There is a next puzzle, or for a replay, another try.
    today: PageLink | None
    countdown: bool


def ending(request: Request, destination: Destination, board: Board) -> Ending:
    game, day = board.game, destination.day
    if destination.for_a_child and not game.replay:
        return {
            "solved": game.solved,
            "mark": None,
            "isFirst": False,
            "verdict": childs_verdict(game),
            "summary": "".join(meanings_of(request, [game.target] * game.solved)),
            "share": None,
            "deals": True,
            "today": None,
            "countdown": False,
        }
    if game.replay:
        is_par = game.solved and not game.over_par
        scored = board.record.game
        if scored.ladder == game.ladder and any(it.gave_up for it in board.record.attempts):
            standing = say("The day counts, with the answer seen.")
        else:
            standing = say("Your first score stands.")
        return {
            "solved": game.solved,
            "mark": None,
            "isFirst": False,
            "verdict": say("That's par!") if is_par else say("Not par yet."),
            "summary": f"{share.summary(game)} {standing}",
            "share": None,
            "deals": not is_par or board.can_count,
            "today": None,
            "countdown": False,
        }
    today, is_first = todays_link(board.history), board.is_first_win
    is_recent = day is not None and daily.is_in_time(day, board.history.today)
    return {
        "solved": game.solved,
        "mark": mark_of(game),
        "isFirst": is_first,
        "verdict": say("Your first ladder!") if is_first else verdict(game),
        "summary": share.summary(game),
        "share": share_text(request, destination, board),
        "deals": destination.deals,
        "today": today if is_recent else None,
        "countdown": is_recent and today is None,
    }
