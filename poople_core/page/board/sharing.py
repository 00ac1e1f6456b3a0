"""What a finished game is called, and the text and links that share it."""

from ...friends.anonymous_code import challenge_path
from ...friends.result_code import write_code
from ...history.board import Board
from ...modes.destination import Destination
from ...rules import share
from ...text import say
from ...words.letters import capitals
from ..request import Request


def label_of(destination: Destination, board: Board) -> str:
    game = board.game
    if game.replay:
        return say("Another try")
    counted = not game.late if game.finished else board.can_count
    name = destination.puzzle.name
    return destination.label or (name if counted else say("{puzzle} (archive)", puzzle=name))


def challenge_link(request: Request, board: Board) -> str:
    game = board.game
    if game.finished and not request.settings.bare_link:
        return f"{request.site}#/challenge/{game.start}/{game.target}/{_code(request, board)}"
    return f"{request.site}#/{challenge_path(game)}"


def challenge_text(request: Request, board: Board) -> str:
    game = board.game
    invitation = say(
        "Can you turn {start} into {target}, one letter at a time? Par is {par}.",
        start=capitals(game.start),
        target=capitals(game.target),
        par=game.par,
    )
    return f"{invitation}\n{challenge_link(request, board)}"


def share_text(
    request: Request, destination: Destination, board: Board, streak: int = 0, second: str = ""
) -> str:
    """`second` is the line for the day's Number Two."""
    day, address = destination.puzzle.day, request.site
    if destination.shares_ladder or day is None:
        address = challenge_text(request, board)
    elif not request.settings.bare_link:
        address += f"#/day/{day}/{_code(request, board)}"
    elif day != board.history.today:
        address += f"#/archive/{day}"
    label, words_only = label_of(destination, board), request.settings.words_only
    lines = share.share_lines(board.game, label, streak, words_only=words_only)
    return "\n".join(filter(None, [*lines, second, address]))


def _code(request: Request, board: Board) -> str:
    player = request.player
    own, *others = player.oldest_first
    return write_code(own, player.signature, board.puzzle.day, board.game, others)
