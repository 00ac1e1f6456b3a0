"""When a solution between two words gives away a game that is still in play."""

from ..solver.routes import RouteMap
from ..words import lexicon
from .game import Game


def might_spoil(route_map: RouteMap, game: Game) -> bool:
    """It goes by the words on the player's board, lest the warning itself be a clue."""
    if game.finished or game.peeked:
        return False
    ends = {next(iter(route_map)), next(reversed(route_map))}
    on_board = set(game.ladder)
    if on_board & ends:
        return True
    near_board = {near for word in on_board for near in lexicon.neighbors(word)}
    touches = bool(on_board & route_map.keys() or near_board & ends)
    return touches and not route_map.keys().isdisjoint(game.side("target"))


def gives_answer(route_map: RouteMap, game: Game) -> bool:
    """Whether it shows a whole way between the game's two ends."""
    return not any(route_map.keys().isdisjoint(game.side(end)) for end in ("start", "target"))
