"""Moves that the page took from its step table before the core was up, now judged for real."""

from typing import cast

from ..errors import MissingTableError, PoopleError
from ..history.fields import DamagedError, Fields, take, version_of
from ..rules.game import with_hard_mode
from .moves import Move, after
from .request import Address, Request

EARLY_KEY = "early"


class EarlyMove(Move):
    address: Address
    puzzle: str  # The page's name for the board that it was made on.
    at: float
    hard: bool  # The setting at the time.


def confirm_early_moves(request: Request) -> list[str]:
    """Play each at the time that it was made. Gives the reasons for any that are refused."""
    moves = request.saves.read_if_known(EARLY_KEY, _read_moves)
    if moves is None:
        return []
    now, overruled, waiting = request.now, [], []
    for move in moves:
        request.now = move["at"]
        try:
            sitting = request.sitting(move["address"], request.place(move["address"]))
            sitting.keep(after(with_hard_mode(sitting.game, move["hard"]), move))
        except MissingTableError as need:
            if need.name not in request.unavailable:
                raise
            waiting.append(move)
        except PoopleError as refusal:
            overruled.append(str(refusal))
    request.now = now
    if not waiting:
        request.saves.put(EARLY_KEY, None)
    elif waiting != moves:
        request.saves.write(EARLY_KEY, {"moves": waiting})
    return overruled


def _read_moves(fields: Fields) -> list[EarlyMove]:
    version_of(fields, "list of moves")
    moves = take(fields, "moves", list)
    for move in moves:
        match move:
            case {
                "address": {"path": str(), "opened": int() | float(), "replay": bool()},
                "action": "enter" | "undo" | "give_up",
                "word": str(),
                "end": "start" | "target",
                "at": int() | float(),
                "hard": bool(),
            }:
                continue
        raise DamagedError("a move is garbled")
    return cast(list[EarlyMove], moves)
