"""The board's operations: show a game, try a word, make a move."""

from typing import TypedDict

from ...modes.addresses import resolve
from ...modes.destination import ModeContext
from ...rules import game as rules
from ...rules.game import End, RefusedError
from ...text import say
from ..other_days import streak_hangs_on
from ..request import Address, Request
from .moves import Move, after
from .view import BoardView, board_view


class Ruling(TypedDict):
    refusal: str | None


class MoveView(Ruling):
    board: BoardView


def board(request: Request, *, address: Address, fresh: bool = False) -> BoardView:
    """`fresh` asks for the next practice puzzle, or the next replay, if this one is finished."""
    wants_next = fresh and not address.get("replay")
    destination = resolve(address["path"], ModeContext(request.history(), request.seed, wants_next))
    board = request.board(address, destination)
    if fresh:
        board.restart()
    return board_view(request, destination, board)


def check(request: Request, *, address: Address, word: str, end: End = "start") -> Ruling:
    """Whether a word would be accepted, without playing it."""
    try:
        rules.enter(request.board(address, request.destination(address)).game, word, end)
    except RefusedError as refusal:
        return {"refusal": str(refusal)}
    return {"refusal": None}


def move(request: Request, *, address: Address, move: Move) -> MoveView:
    destination = request.destination(address)
    board, reason = request.board(address, destination), None
    try:
        board.keep(after(board.game, move))
    except RefusedError as refusal:
        reason = str(refusal)
    return {"board": board_view(request, destination, board), "refusal": reason}


def give_up_warning(request: Request, *, address: Address) -> str:
    board = request.board(address, request.destination(address))
    warnings = [say("That ends this game, and shows you a shortest ladder.")]
    if board.puzzle.day is not None and streak_hangs_on(board.puzzle.day, board.history):
        warnings.append(say("To keep your streak, you must then solve it at another try."))
    for name in (twin.puzzle.name for twin in board.twins()):
        warnings.append(
            say("{puzzle} has the same words, and will say that you saw the answer.", puzzle=name)
        )
    return " ".join(warnings)
