"""The operations on words that belong to no game: the solver, definitions and invitations."""

from typing import TypedDict

from ..errors import PoopleError
from ..modes import challenge
from ..modes.sitting import Sitting, sittings_that_can_count
from ..rules import spoilers
from ..rules.puzzle import no_route, puzzle_of_words, rare_par_note
from ..solver.course import daily_course, graph_of_length
from ..words import definitions
from .map_view import MapView, map_view
from .request import Request
from .rungs import Rung, rungs
from .sharing import challenge_link


class Solution(TypedDict):
    ladder: list[Rung]
    map: MapView


class Spoiler(TypedDict):
    warning: str
    path: str


class Invitation(TypedDict):
    start: str
    target: str
    par: int
    note: str | None
    path: str
    link: str
    played: bool  # Then the link carries the sender's ladder.


def solve(
    request: Request, *, start: str, target: str, everyday: bool = False, spoil: bool = False
) -> Solution | Spoiler:
    start, target = challenge.check_pair(start, target)
    graph = graph_of_length(len(start))
    route_map = graph.route_map(start, target, everyday=everyday)
    ladder = graph.ladder(start, target, everyday=everyday)
    if route_map is None or ladder is None:
        if graph.ladder(start, target):
            raise PoopleError(
                f"No ladder of everyday words joins {start.upper()} and {target.upper()}, "
                "but one with rarer words does."
            )
        raise no_route(start, target)
    for sitting in sittings_that_can_count(request.history()):
        if spoilers.might_spoil(route_map, sitting.game):
            if not spoil:
                return _spoiler(sitting)
            if spoilers.gives_answer(route_map, sitting.game):
                sitting.peek()
    shown = rungs(ladder, target)
    shown[0]["word"], shown[-1]["word"] = start, target  # The player typed these two.
    return {"ladder": shown, "map": map_view(route_map, ladder)}


def _spoiler(sitting: Sitting) -> Spoiler:
    day = sitting.puzzle.day
    is_today = day == sitting.history.moment.today
    return {
        "warning": f"This could spoil {'today' if is_today else 'yesterday'}'s puzzle, which you "
        "have not finished. If it gives the answer away, your result will say so.",
        "path": "" if is_today else f"archive/{day}",
    }


def define(request: Request, *, word: str) -> str | None:
    return definitions.define(word)


def invite(request: Request, *, start: str, target: str) -> Invitation:
    start, target = challenge.check_challenge(start, target.strip() or daily_course().target)
    history = request.history()
    sitting = Sitting(history, puzzle_of_words(start, target, history.moment.today))
    return {
        "start": start,
        "target": target,
        "par": sitting.game.par,
        "note": rare_par_note(start, target),
        "path": f"challenge/{start}/{target}",
        "link": challenge_link(request, sitting),
        "played": sitting.game.finished,
    }
