"""The operations on words that belong to no game: the solver, definitions and invitations."""

from contextlib import suppress
from typing import TypedDict

from ...errors import PoopleError
from ...history.board import Board, boards_that_can_count
from ...history.history import History
from ...modes import challenge
from ...rules import spoilers
from ...rules.hunt import hunt
from ...rules.puzzle import Puzzle, no_route, puzzle_of_words, rare_par_note
from ...rules.review import can_review
from ...solver.distances import daily_distances, graph_of_length
from ...solver.routes import RouteMap
from ...text import counted, say
from ...words import definitions
from ...words.citing import cited
from ..board.sharing import challenge_text
from ..looks import Spoiler, spoiler_of
from ..map_view import MapView, map_view
from ..request import Address, Request
from ..rungs import Rung, rungs


class Solution(TypedDict):
    ladder: list[Rung]
    map: MapView
    link: str
    notice: str | None


class Invitation(TypedDict):
    distance: str
    note: str | None
    path: str
    share: str
    played: bool  # Then the link carries the sender's ladder.


def solve(
    request: Request,
    *,
    start: str,
    target: str,
    everyday: bool = False,
    spoil: bool = False,
    open_at: list[Address] | None = None,
) -> Solution | Spoiler:
    """It changes a game only if told to `spoil` it. Boards are `open_at` some addresses."""
    start, target = challenge.check_pair(start, target)
    graph = graph_of_length(len(start))
    route_map = graph.route_map(start, target, everyday=everyday)
    ladder = graph.ladder(start, target, everyday=everyday)
    if route_map is None or ladder is None:
        if graph.ladder(start, target):
            raise PoopleError(
                say(
                    "No ladder of everyday words joins {start} and {target}, "
                    "but one with rarer words does.",
                    start=cited(start),
                    target=cited(target),
                )
            )
        raise no_route(start, target)
    for board in _games_at_risk(request, route_map, open_at or []):
        if spoilers.might_spoil(route_map, board.game):
            if not spoil:
                cost = say("If it gives the answer away, your result will say so.")
                return spoiler_of(board, cost)
            if spoilers.gives_answer(route_map, board.game):
                board.peek()
    hunts = _hunts_given_away(request.history(), route_map)
    if hunts and not spoil:
        return _hunt_spoiler(hunts[0])
    for board in hunts:
        board.history.save(board.puzzle, board.record.as_revealed())
    notice = say("This has filled in the blanks on your own map of the puzzle.")
    shown = rungs(ladder, target)
    shown[0]["word"], shown[-1]["word"] = start, target  # The player typed these two.
    return {
        "ladder": shown,
        "map": map_view(route_map, ladder),
        "link": f"{request.site}#/solver/{start}/{target}{'/everyday' * everyday}",
        "notice": notice if hunts else None,
    }


def _in_the_same_words(history: History, route_map: RouteMap) -> list[Board]:
    """The puzzles between this map's two ends, either way round, that the player has touched."""
    ends = next(iter(route_map)), next(reversed(route_map))
    puzzles = (puzzle_of_words(*words, history.today) for words in (ends, ends[::-1]))
    return [Board(history, puzzle) for puzzle in puzzles if history.record(puzzle)]


def _games_at_risk(request: Request, route_map: RouteMap, open_at: list[Address]) -> list[Board]:
    history = request.history()
    boards = [*boards_that_can_count(history), *_in_the_same_words(history, route_map)]
    for address in open_at:
        with suppress(PoopleError):  # A missing table too, which is for words of another length.
            boards.append(Board(request.history(), request.destination(address).puzzle))
    at_risk: dict[Puzzle, Board] = {}
    for board in boards:
        at_risk.setdefault(board.puzzle, board)
    return list(at_risk.values())


def _hunts_given_away(history: History, route_map: RouteMap) -> list[Board]:
    """Puzzles in the same two words, finished or peeked at, whose blanks this map fills in."""
    given_away = []
    for board in _in_the_same_words(history, route_map):
        record = board.record
        if not (record.game.finished or record.game.peeked):
            continue
        if can_review(record.game) and not hunt(record).missing.isdisjoint(route_map):
            given_away.append(board)
    return given_away


def _hunt_spoiler(board: Board) -> Spoiler:
    puzzle = board.puzzle
    return {
        "warning": say(
            "This would fill in the blanks on your map of {puzzle}.", puzzle=puzzle.name
        ),
        "path": f"challenge/{puzzle.start}/{puzzle.target}" + "/map" * board.game.finished,
    }


def define(request: Request, *, word: str) -> str | None:
    return definitions.define(word)


def invite(request: Request, *, start: str, target: str) -> Invitation:
    start, target = challenge.check_challenge(start, target.strip() or daily_distances().target)
    history = request.history()
    board = Board(history, puzzle_of_words(start, target, history.today))
    return {
        "distance": counted(
            "{word} is {count} step from {goal}.",
            "{word} is {count} steps from {goal}.",
            board.game.par,
            word=cited(start),
            goal=cited(target),
        ),
        "note": rare_par_note(start, target),
        "path": f"challenge/{start}/{target}",
        "share": challenge_text(request, board),
        "played": board.game.finished,
    }
