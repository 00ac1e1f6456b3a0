"""A game as the board draws it."""

from typing import TypedDict

from ...history.board import Board
from ...history.keys import key_of
from ...modes.destination import Destination
from ...rules import daily, hints, lessons
from ...rules.game import End, Game
from ...solver.distances import daily_distances
from ...text import say
from ...words import definitions
from ..other_days import Offer, board_offer
from ..request import Address, Request
from ..rungs import Rung, rungs
from .endings import Ending, ending
from .meanings import meanings_of
from .sharing import label_of

BEGINNERS_DAYS = 5  # A player who solved fewer of the last seven is given tips.
STEPS_TO_A_TIP = 3


class HintView(TypedDict):
    step: int
    text: str
    position: int | None
    clue: str | None


class BoardView(TypedDict):
    address: Address  # The canonical one.
    key: str  # Where the puzzle's record is saved.
    label: str
    opensAt: int | None
    target: str
    par: int | None  # The page alone leaves it out, for a challenge, until the core is up.
    rungs: list[Rung]
    back: list[Rung]  # Up from the target, nearest it first.
    forChild: bool
    hard: bool
    peeked: bool
    begun: bool
    canPeek: bool
    hints: dict[End, HintView | None]
    notes: list[str]  # For the status line, when nothing else is there.
    ending: Ending | None
    offer: Offer | None


def board_view(request: Request, destination: Destination, board: Board) -> BoardView:
    game, day = board.game, destination.puzzle.day
    is_dated = day is not None and destination.label is None
    return {
        "address": {"path": destination.path, "replay": game.replay},
        "key": key_of(destination.puzzle),
        "label": label_of(destination, board),
        "opensAt": daily.opens_at(day) if day is not None and is_dated else None,
        "target": game.target,
        "par": game.par,
        "rungs": rungs(game.ladder, game.target, own=True),
        "back": rungs(game.side("target"), game.target, own=True)[1:] if game.back else [],
        "forChild": destination.for_a_child,
        "hard": game.hard,
        "peeked": game.peeked,
        "begun": game.begun,
        "canPeek": is_dated and board.can_peek and not (game.replay or board.can_count),
        "hints": {"start": _hint(request, game, "start"), "target": _hint(request, game, "target")},
        "notes": [] if game.finished else _notes(request, destination, board),
        "ending": ending(request, destination, board) if game.finished else None,
        "offer": None if destination.for_a_child else board_offer(board),
    }


def _notes(request: Request, destination: Destination, board: Board) -> list[str]:
    if destination.for_a_child:
        return meanings_of(request, board.game.tips("start"))
    return [note] if (note := _tip(board) or destination.note) else []


def _tip(board: Board) -> str | None:
    """For a beginner who is past par. It is free, since it is the same whatever the start."""
    game, history = board.game, board.history
    if game.steps < game.par or game.hard or game.target != daily_distances().target:
        return None
    week = range(history.today - 7, history.today)
    history.saves.require(*(f"daily:{day}" for day in week))
    if sum(map(history.counts, week)) >= BEGINNERS_DAYS:
        return None
    tip = lessons.tip(history.today + (game.steps - game.par) // STEPS_TO_A_TIP)
    return say("Free tip: {tip}", tip=tip.headline) if tip else None


def _hint(request: Request, game: Game, end: End) -> HintView | None:
    if not (hint := hints.current_hint(game, end)):
        return None
    word = hint.clue_for
    clue = request.if_available(lambda: definitions.clue(word)) if word else None
    return {"step": hint.step, "text": hint.text, "position": hint.position, "clue": clue}
