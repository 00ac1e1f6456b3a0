"""The Doublets, and how far the player has got with them."""

from typing import TypedDict

from ...modes.doublets import path_of, prompts
from ...rules import share
from ...rules.game import Game
from ...text import say
from ..request import Request


class Doublet(TypedDict):
    prompt: str
    path: str
    standing: str
    solved: bool


class DoubletsView(TypedDict):
    doublets: list[Doublet]
    solved: int
    next: str | None  # The first that is still to be finished.


def doublets(request: Request) -> DoubletsView:
    history = request.history()
    request.saves.keys()  # Quicker than asking for each in turn.
    rows: list[Doublet] = []
    open_paths = []
    for puzzle, prompt in prompts(history.today).items():
        record = history.record(puzzle)
        game, path = record.game if record else None, path_of(puzzle)
        solved = bool(record and record.was_ever_solved)
        standing = (
            _standing(game, solved) if game else say("{length} letters", length=len(puzzle.start))
        )
        rows.append({"prompt": prompt, "path": path, "standing": standing, "solved": solved})
        if not (game and game.finished):
            open_paths.append(path)
    done = sum(row["solved"] for row in rows)
    return {"doublets": rows, "solved": done, "next": next(iter(open_paths), None)}


def _standing(game: Game, ever_solved: bool) -> str:
    if game.solved:
        return say("Solved, {score}", score=share.score(game))
    if game.gave_up:
        return (
            say("Solved at another try")
            if ever_solved
            else say("Given up. Its map offers another try")
        )
    return say("Under way")
