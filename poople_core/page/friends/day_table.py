"""A puzzle's table: everyone's score, and once the player has finished, their ladders."""

from typing import NamedTuple, TypedDict

from ...errors import MissingTableError, PoopleError
from ...friends import links, standings
from ...friends.names import isolated
from ...friends.people import Friends, you
from ...friends.result_code import Sent
from ...friends.results import game_in
from ...history.board import Board
from ...modes.destination import Destination
from ...rules import share
from ...rules.game import Game
from ...text import say
from ..request import Address, Request
from ..rungs import Rung, rungs


class Entrant(NamedTuple):
    name: str
    game: Game
    own: bool = False
    is_sender: bool = False  # Of the link that led here.
    is_kept: bool = True


class TableRow(TypedDict):
    place: int
    name: str
    own: bool
    isSender: bool
    score: str
    notes: list[str]
    points: int | None
    rungs: list[Rung] | None


class DayTableView(TypedDict):
    name: str
    day: int | None
    finished: bool
    outcome: str | None  # Against the link's sender.
    rows: list[TableRow]  # Empty until a friend's result is in.


def day_table(request: Request, *, address: Address) -> DayTableView:
    destination = request.destination(address)
    board = Board(request.history(), destination.puzzle)
    day, finished = board.puzzle.day, board.game.finished
    placed = _placed(request, destination, board)
    sender = next((each for _, each in placed if each.is_sender), None)
    return {
        "name": board.puzzle.name,
        "day": day,
        "finished": finished,
        "outcome": _outcome(board, sender) if sender and finished else None,
        "rows": [
            {
                "place": place,
                "name": name,
                "own": own,
                "isSender": is_sender,
                "score": share.score(game),
                "notes": share.notes(game) + [say("not kept")] * (not is_kept),
                "points": None if day is None else standings.score_of(game).points(game.par),
                "rungs": rungs(game.ladder, game.target, own=own) if finished else None,
            }
            for place, (name, game, own, is_sender, is_kept) in placed
        ],
    }


def among_friends(request: Request, destination: Destination, board: Board) -> str | None:
    """A finished game's table in one line. None until a friend's result is in."""
    placed = _placed(request, destination, board)
    sender = next((each for _, each in placed if each.is_sender), None)
    if sender and not sender.is_kept:
        return say("Not kept: the result from {name}", name=isolated(sender.name))
    if sender and len(placed) == 2 and board.game.late == sender.game.late:
        return _outcome(board, sender)
    if not placed or board.game.late or (board.is_first_win and not placed[0][1].own):
        return say("Friends") if placed else None
    [place] = (place for place, each in placed if each.own)
    if sum(other == place for other, _ in placed) > 1:
        return say("Friends: joint {place} of {count}", place=_nth(place), count=len(placed))
    return say("Friends: {place} of {count}", place=_nth(place), count=len(placed))


def _nth(place: int) -> str:
    # Translators: Places in a table. This is for 21st, 31st and so on.
    endings = {1: say("{place}st"), 2: say("{place}nd"), 3: say("{place}rd")}
    ordinal = endings.get(0 if 10 < place % 100 < 14 else place % 10, say("{place}th"))
    return say("1st") if place == 1 else ordinal.replace("{place}", str(place))


def _placed(request: Request, destination: Destination, board: Board) -> list[tuple[int, Entrant]]:
    if not (entrants := _friends_games(request.friends(), destination, board)):
        return []
    entrants[:0] = [Entrant(you(), board.game, own=True)] * board.game.finished
    entrants.sort(key=lambda each: (standings.score_of(each.game).rank, each.game.gave_up))
    ranks = [standings.score_of(each.game).rank for each in entrants]
    return list(zip(standings.places(ranks), entrants, strict=True))


def _friends_games(friends: Friends, destination: Destination, board: Board) -> list[Entrant]:
    day, sent, entrants = board.puzzle.day, _sent(friends, destination), []
    if day is not None:
        for person in friends.people():
            entry = friends.entries(person.ids, range(day, day + 1)).get(day)
            if entry and (game := game_in(entry, board.puzzle.new_game())):
                is_sender = sent is not None and sent.player in person.ids
                entrants.append(Entrant(person.name, game, is_sender=is_sender))
    if sent and not any(each.is_sender for each in entrants):
        name, game = friends.name_of(sent.player, sent.name), sent.game._replace(par=board.game.par)
        was_refused = sent.day is not None and friends.person(sent.player) is None
        if sent.day is None:  # It does not say when it was played, so neither has the advantage.
            game = game._replace(late=board.game.late)
        entrants.append(Entrant(name, game, is_sender=True, is_kept=not was_refused))
    return entrants


def _sent(friends: Friends, destination: Destination) -> Sent | None:
    """The board's greeting says why, if a link brings no one."""
    if not (link := links.link_at(destination.path)):
        return None
    try:
        sent = links.read_link(link)
    except MissingTableError:
        raise
    except PoopleError:
        return None
    return None if sent.player in friends.own_ids() else sent


def _outcome(board: Board, sender: Entrant) -> str:
    name, ours, theirs = isolated(sender.name), board.game, sender.game
    if ours.late != theirs.late:
        if ours.late:
            return say("You played it late, so this one is just for fun.")
        return say("{name} played it late, so this one is just for fun.", name=name)
    us, them = (standings.score_of(game).rank[1:] for game in (ours, theirs))
    if us == them:
        is_solved = ours.solved or theirs.solved
        return say("{name} tied with you.", name=name) if is_solved else say("It beat you both.")
    if us > them and board.is_first_win:  # No time to hear that someone did better.
        return say("{name} got there, and so did you.", name=name)
    if us[0] == them[0]:
        if us < them:
            return say("You win, on fewer undos!")
        return say("{name} wins, on fewer undos.", name=name)
    return say("You win!") if us < them else say("{name} wins.", name=name)
