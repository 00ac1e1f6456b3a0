"""Moves that the page took from its step table before the core was up, now judged for real."""

from typing import NotRequired, cast

from ...errors import MissingTableError, PoopleError
from ...history.history import History
from ...history.keys import EARLY_KEY, PUZZLE_KEY
from ...history.merging import merge_text
from ...history.saved_json import DamagedError, JsonObject, take, version_of
from ...history.saves import Saves
from ...modes.addresses import resolve
from ...modes.destination import ModeContext
from ...rules.game import RefusedError, with_hard_mode
from ..request import Address, Request, board_of
from .moves import Move, after

LATEST_TIME = 8.64e15  # That a browser's clock can give.


class EarlyMove(Move):
    address: Address
    puzzle: str  # The key of the board that it was made on.
    at: float
    hard: bool  # The setting at the time.
    base: NotRequired[dict[str, str | None]]  # On a run's first: the saved text under the board.


def confirm_early_moves(request: Request) -> list[str]:
    """Play each at the time that it was made. Gives the reasons for any that are refused."""
    moves = request.saves.read(EARLY_KEY, _read_moves)
    if moves is None:
        return []
    overruled, waiting = [], []
    for run in _runs(moves):
        try:
            overruled += _confirm(request.saves, run)
        except MissingTableError as need:
            if need.name not in request.unavailable:
                raise
            waiting += run
        except PoopleError as refusal:
            overruled.append(str(refusal))
    if not waiting:
        request.saves.put(EARLY_KEY, None)
    elif waiting != moves:
        request.saves.write(EARLY_KEY, {"moves": waiting})
    return overruled


def _runs(moves: list[EarlyMove]) -> list[list[EarlyMove]]:
    """Each run is the moves that one tab made on one board."""
    runs: list[list[EarlyMove]] = []
    latest: dict[tuple[str, bool], list[EarlyMove]] = {}
    for move in moves:
        board = move["puzzle"], move["address"]["replay"]
        if "base" in move or board not in latest:
            latest[board] = []
            runs.append(latest[board])
        latest[board].append(move)
    return runs


def _confirm(saves: Saves, run: list[EarlyMove]) -> list[str]:
    """Moves are played on the board that the player saw. If the saved game has moved on since, by
    another tab or by these very moves, the two are merged, so none is lost or played twice."""
    base = run[0].get("base", {})
    saves.require(*base)
    if all(saves.text(key) == text for key, text in base.items()):
        return _play(saves, run)
    draft = saves.draft(base)
    overruled = _play(draft, run)
    for key, text in dict(draft.writes).items():
        if text and PUZZLE_KEY.fullmatch(key):
            merge_text(saves, key, text)
    return overruled


def _play(saves: Saves, run: list[EarlyMove]) -> list[str]:
    """By the board's key, since what an address leads to may have changed."""
    history, key = History(saves, run[0]["at"]), run[0]["puzzle"]
    path = key.replace("daily:", "archive:").replace(":", "/")
    board = board_of(history, resolve(path, ModeContext(history)).puzzle, run[0]["address"])
    before, overruled = board.game, []
    for move in run:
        if board.game.finished:  # The page cannot tell when two ends have joined.
            break
        history.set_clock(move["at"])
        try:
            board.advance(after(with_hard_mode(board.game, move["hard"]), move))
        except RefusedError as refusal:
            overruled.append(str(refusal))
    if board.game != before:
        board.save()
    return overruled


def _read_moves(fields: JsonObject) -> list[EarlyMove]:
    version_of(fields)
    moves = take(fields, "moves", list)
    for move in moves:
        match move:
            case {
                "address": {"replay": bool()},
                "action": "enter" | "undo" | "give_up",
                "word": str(),
                "end": "start" | "target",
                "puzzle": str(),
                "at": int() | float() as at,
                "hard": bool(),
            } if abs(at) <= LATEST_TIME and _is_base(move.get("base", {})):
                continue
        raise DamagedError("a move is garbled")
    return cast(list[EarlyMove], moves)


def _is_base(base: object) -> bool:
    return isinstance(base, dict) and all(isinstance(text, str | None) for text in base.values())
