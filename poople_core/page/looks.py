"""A screen that would give a game away asks first, and the game then notes the look."""

from collections.abc import Iterable
from typing import TypedDict

from ..history.board import Board
from ..modes.dated import path_of
from ..text import say


class Spoiler(TypedDict):
    warning: str
    path: str  # To the game that would be spoiled.


def look(boards: Iterable[Board], *, spoil: bool) -> Spoiler | None:
    """None if the screen may be shown."""
    for board in boards:
        if board.can_be_spoiled and not spoil:
            return spoiler_of(board, say("If you look, your result will say so."))
        board.peek()
    return None


def spoiler_of(board: Board, cost: str) -> Spoiler:
    puzzle, today = board.puzzle, board.history.today
    if puzzle.day == today:
        risk = say("This could spoil today's puzzle, which you have not finished.")
    elif puzzle.day == today - 1:
        risk = say("This could spoil yesterday's puzzle, which you have not finished.")
    else:
        risk = say("This could spoil {puzzle}, which you have not finished.", puzzle=puzzle.name)
    words = f"challenge/{puzzle.start}/{puzzle.target}"
    path = words if puzzle.day is None else path_of(puzzle.day, today)
    return {"warning": f"{risk} {cost}", "path": path}
