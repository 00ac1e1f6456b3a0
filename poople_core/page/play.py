"""The board's operations: show a game, try a word, make a move."""

from ..modes import puzzles
from ..modes.puzzles import Puzzle
from ..rules import game as rules
from ..rules import hints
from ..rules.game import Game, RefusedError
from .board_view import board_view
from .request import Request, View


def board(request: Request) -> View:
    """The game at a path. `fresh` asks for the next practice puzzle, or to restart a replay."""
    args = request.args
    args["day"] = puzzles.day_to_show(args.get("day"), request.today, request.saves)
    scored, shown = _on_the_board(request)
    if args.get("fresh") and shown.mode == "replay":
        shown = puzzles.replay_of(scored, request.saves, fresh=True)
        request.saves.save_game(shown.key, shown.game)
    elif args.get("fresh") and shown.mode == "unlimited":
        level = shown.key.partition(":")[2]
        dealt = puzzles.unlimited_puzzle(
            level, request.saves, today=request.today, seed=request.seed, fresh=True
        )
        scored = shown = _in_chosen_mode(dealt, request)
    return board_view(request, shown, scored.game)


def check(request: Request) -> View:
    """Whether a word would be accepted, without playing it."""
    try:
        rules.enter(_on_the_board(request)[1].game, request.args["word"])
    except RefusedError as refusal:
        return {"refusal": str(refusal)}
    return {"refusal": None}


def move(request: Request) -> View:
    scored, shown = _on_the_board(request)
    try:
        game = _apply(request, shown.game)
    except RefusedError as refusal:
        return {"board": board_view(request, shown, scored.game), "refusal": str(refusal)}
    request.saves.save_game(shown.key, game)
    view = board_view(request, shown._replace(game=game), scored.game)
    if shown.mode == "replay" and game.solved and game.over_par == 0:
        request.saves.save_game(scored.key, rules.with_finds(scored.game, {game.ladder}))
    return {"board": view, "refusal": None}


def _apply(request: Request, game: Game) -> Game:
    action = request.args["action"]
    if action == "enter":
        return rules.enter(game, request.args["word"])
    return {"undo": rules.undo, "hint": hints.take_hint, "give_up": rules.give_up}[action](game)


def _on_the_board(request: Request) -> tuple[Puzzle, Puzzle]:
    """The puzzle that holds the score and the one being played. They differ in a replay."""
    scored = _in_chosen_mode(request.puzzle(), request)
    if request.args.get("path", "").rpartition("/")[2] == "replay":
        return scored, puzzles.replay_of(scored, request.saves, fresh=False)
    return scored, scored


def _in_chosen_mode(puzzle: Puzzle, request: Request) -> Puzzle:
    return puzzle._replace(game=rules.with_hard_mode(puzzle.game, request.settings.hard))
