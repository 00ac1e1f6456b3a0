"""A finished game's result, and a past puzzle's answer."""

from typing import TypedDict

from ...errors import PoopleError
from ...history.board import Board
from ...history.history import History
from ...history.keys import PLAYER_KEY
from ...modes.dated import path_of
from ...modes.destination import Destination, PageLink
from ...rules import share
from ...rules.game import Game
from ...rules.puzzle import par_holds
from ...rules.review import par_ladder
from ...solver.distances import distances_to
from ...text import say
from ..board.endings import Ending, ending
from ..board.meanings import meanings_of
from ..board.sharing import label_of
from ..friends.day_table import among_friends
from ..friends.identity import NameView, own_name
from ..looks import Spoiler, look
from ..number_two import second_offer
from ..other_days import Offer, rescue, todays_link
from ..request import Address, Request
from ..rungs import Rung, rungs
from .hunt import Retry, retry_of
from .review import DifficultyView, difficulty_view, par_later
from .versus import other_attempts

DAYS_SEARCHED = 30  # For an unplayed puzzle to offer.


class ResultView(TypedDict):
    ending: Ending
    meanings: list[str] | None  # For a child, whose result is only these and the verdict.
    title: str
    extras: list[str]
    difficulty: DifficultyView | None
    answer: list[Rung] | None  # Only once it has been asked for, or the game given up.
    retry: Retry | None  # While par is still to be made, and its ladder unseen.
    parLater: str | None
    owed: Offer | None  # What would save the streak. It comes before anything else to do.
    name: NameView | None  # To be asked for, once a link has gone out without one.
    friends: str | None
    next: PageLink | None  # None if the board has a next puzzle of its own.
    nextIsOwn: bool  # It is of this way to play, so it stays beside a retry.


class AnswerView(TypedDict):
    name: str
    par: int
    noted: bool
    answer: list[Rung] | None
    exit: PageLink | None


def result(request: Request, *, address: Address) -> ResultView:
    destination, board = request.finished(address)
    game, is_secret = board.game, board.record.keeps_a_secret
    end, label = ending(request, destination, board), label_of(destination, board)
    is_news = board.record.answer_is_out and not (game.solved and game.over_par <= 0)
    ladder = par_ladder(game) if is_news and not board.twins() else None
    taught = ladder if ladder and not game.solved else game.ladder
    own_next = destination.find_next() if destination.find_next else None
    second = second_offer(request, destination)
    onward = own_next or end["today"] or destination.exit or second or todays_link(board.history)
    return {
        "ending": end,
        "meanings": meanings_of(request, taught) if destination.for_a_child else None,
        "title": destination.title or label,
        "extras": share.extras(game),
        "difficulty": difficulty_view(game) if par_holds(game) else None,
        "answer": rungs(ladder, game.target) if ladder else None,
        "retry": retry_of(board) if is_secret else None,
        "parLater": par_later(board.record),
        "owed": None if destination.for_a_child else rescue(board.history),
        "name": own_name(request) if end["share"] and _shared_nameless(request) else None,
        "friends": _friends_line(request, destination, board),
        "next": None if destination.deals else onward or _another(board.history, destination.day),
        "nextIsOwn": destination.deals or own_next is not None,
    }


def _shared_nameless(request: Request) -> bool:
    has_shared = request.saves.text(PLAYER_KEY) is not None
    return has_shared and not (request.player.name.text or request.settings.bare_link)


def _friends_line(request: Request, destination: Destination, board: Board) -> str | None:
    if line := among_friends(request, destination, board):
        return line
    if board.puzzle.day is not None:
        return say("Friends")
    return say("Your other attempts") if other_attempts(board) else None


def answer(request: Request, *, address: Address, spoil: bool = False) -> AnswerView | Spoiler:
    """A past puzzle's answer."""
    destination = request.destination(address)
    board = Board(request.history(), destination.puzzle)
    if not board.can_peek:
        raise PoopleError(say("Only a past puzzle shows its answer on request."))
    if spoiler := look([*board.twins(), board], spoil=spoil):
        return spoiler
    game = board.game
    return {
        "name": destination.puzzle.name,
        "par": game.par,
        "noted": not game.finished,
        "answer": _par_ladder(game),
        "exit": destination.exit,
    }


def _another(history: History, day: int | None) -> PageLink:
    """After a day's puzzle, the nearest earlier one that is untouched. Failing that, Unlimited."""
    days = [] if day is None else range(day - 1, max(day - 1 - DAYS_SEARCHED, -1), -1)
    history.saves.require(*(f"daily:{each}" for each in days))
    for each in days:
        if history.saves.text(f"daily:{each}") is None and history.game_on(each) is None:
            path = path_of(each, history.today)
            return {"label": say("Play #{day}", day=each), "path": path}
    return {"label": say("Play Unlimited"), "path": "unlimited"}


def _par_ladder(game: Game) -> list[Rung] | None:
    if not par_holds(game):
        return None
    return rungs(distances_to(game.target).answer(game.start), game.target)
