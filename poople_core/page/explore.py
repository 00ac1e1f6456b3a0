"""The operations on words that belong to no game: the solver, definitions and invitations."""

from ..errors import PoopleError
from ..modes import challenge, puzzles
from ..rules.game import Game
from ..solver import routes
from ..solver.course import daily_course, graph_of_length
from ..words import definitions, lexicon
from .board_view import rungs
from .map_view import map_view
from .request import Request, View


def solve(request: Request) -> View:
    args = request.args
    start, target = challenge.check_pair(args["start"], args["target"])
    graph = graph_of_length(len(start))
    everyday = args.get("everyday", False)
    route_map = graph.route_map(start, target, everyday=everyday)
    ladder = graph.ladder(start, target, everyday=everyday)
    if route_map is None or ladder is None:
        if graph.ladder(start, target):
            raise PoopleError(
                f"No ladder of everyday words joins {start.upper()} and {target.upper()}, "
                "but one with rarer words does."
            )
        raise challenge.no_route(start, target)
    todays = puzzles.daily_puzzle(request.today, request.saves).game
    if not args.get("spoil") and _spoils(route_map, start, target, todays):
        return {"spoiler": True}
    shown = rungs(ladder, target)
    shown[0]["word"], shown[-1]["word"] = start, target  # The player typed these two.
    return {"spoiler": False, "ladder": shown, "map": map_view(route_map, ladder)}


def _spoils(route_map: routes.RouteMap, start: str, target: str, todays: Game) -> bool:
    """It goes by the words on the player's board, lest the warning itself be a clue."""
    if todays.finished:
        return False
    on_board = set(todays.ladder)
    if on_board & {start, target}:
        return True
    near_board = {near for word in on_board for near in lexicon.neighbors(word)}
    touches = bool(on_board & route_map.keys() or near_board & {start, target})
    return touches and todays.target in route_map


def define(request: Request) -> View:
    return {"definition": definitions.define(request.args["word"])}


def invite(request: Request) -> View:
    """A link to a challenge that the sender has not played."""
    target = request.args.get("target", "").strip() or daily_course().target
    game = challenge.new_challenge(request.args["start"], target)
    path = challenge.challenge_path(game, with_ladder=False)
    return {
        "start": game.start,
        "target": game.target,
        "par": game.par,
        "path": path,
        "link": f"{request.site}#/{path}",
    }
