"""Finished games side by side."""

from typing import TypedDict

from ..modes import challenge
from ..rules import share
from ..rules.game import Game
from .rungs import Rung, rungs


class Side(TypedDict):
    score: str
    extras: list[str]
    rungs: list[Rung]


class Versus(TypedDict):
    outcome: str
    ours: Side
    theirs: Side


def side(game: Game, *, own: bool = True) -> Side:
    return {
        "score": share.score(game) if game.finished else "unfinished",
        "extras": share.extras(game),
        "rungs": rungs(game.ladder, game.target, own=own),
    }


def versus(ours: Game, theirs: Game) -> Versus:
    outcome = challenge.outcome(ours, theirs)
    return {"outcome": outcome, "ours": side(ours), "theirs": side(theirs, own=False)}
