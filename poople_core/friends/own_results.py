"""Results that turn out to be the player's own, from another browser.

They become a backup, so that they reach the history as any other does: after a preview.
"""

from collections.abc import Mapping, Sequence

from ..history import backup
from ..history.formats import write_record
from ..history.history import History
from ..history.keys import PLAYER_KEY, key_of
from ..history.saved_json import VERSION, JsonObject
from ..rules.game import Game
from ..rules.puzzle import puzzle_of_day
from ..rules.record import Record
from .names import stamp_of
from .player import Player, write_player
from .results import game_in


def _missing_games(history: History, entries: Mapping[int, str]) -> dict[int, Game]:
    """The games, of these days' entries, that the history lacks."""
    history.saves.require(*(key_of(puzzle_of_day(day)) for day in entries))
    games = {}
    for day, entry in entries.items():
        puzzle = puzzle_of_day(day)
        record, game = history.record(puzzle), game_in(entry, puzzle.new_game())
        attempts = record.attempts if record else ()
        if game is None or day > history.today:
            continue
        # The same words, played late or before their day, do not stand in for a game on time.
        had = (it.ladder for it in attempts if it.finished and (game.late or not it.late))
        if game.ladder not in had:
            games[day] = game
    return games


def as_newest(player: Player, now: float) -> dict[str, JsonObject]:
    """Their record for another browser of theirs, which must keep its own id and name."""
    first = max(stamp_of(now), player.name.stamp) + 1
    ids = {each: stamp for stamp, each in enumerate(player.oldest_first, first)}
    visitor = Player(ids, player.name._replace(stamp=0))
    return {PLAYER_KEY: {**write_player(visitor), "v": VERSION}}


def import_path(
    history: History, entries: Mapping[int, str], ids: Sequence[str] = ()
) -> str | None:
    """Where the player can take on those games and `ids`. None if there is nothing to take."""
    games = {
        key_of(puzzle_of_day(day)): write_record(Record((game,)))
        for day, game in _missing_games(history, entries).items()
    }
    company = as_newest(Player(dict.fromkeys(ids, 0)), history.now) if ids else None
    link = backup.to_link(backup.Backup(games, None, company), "") if games or company else None
    return link and link.removeprefix("#/")
