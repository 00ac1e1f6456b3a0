"""Games that version 1 kept under keys of their own, moved to their puzzles' records.

Each is written to its new key before its old one goes, so a move that is cut short loses nothing.
"""

from ...rules.puzzle import Puzzle, puzzle_of_day, puzzle_of_words
from ...rules.record import Record
from ..formats import read_record
from ..history import History
from ..keys import key_of, words_key
from ..merging import merge_record
from ..saved_json import JsonObject
from ..saves import Saves


def move_old_games(history: History) -> None:
    todays_words = words_key(puzzle_of_day(history.today))
    for key in history.saves.texts():
        if key.startswith(("archive:", "unlimited:")) or key in ("replay", todays_words):
            read = read_record if key.startswith("archive:") else _read_version_1
            if record := history.saves.read(key, read):
                _move(history, key, record)


def _move(history: History, key: str, record: Record) -> None:
    saves, game, today = history.saves, record.game, history.today
    kind, _, name = key.partition(":")
    if kind == "unlimited":  # The level's game itself, where now only its words are.
        if game.begun:
            merge_record(saves, words_key(Puzzle(game.start, game.target)), record)
        return saves.write(key, {"start": game.start, "target": game.target})
    if kind == "archive":  # A day that was played late.
        merge_record(saves, f"daily:{name}", record.as_late())
    elif kind == "replay":  # One for all puzzles.
        own_key = f"replay:{key_of(puzzle_of_words(game.start, game.target, today))}"
        saves.put(own_key, saves.text(own_key) or saves.text(key))
    elif game.gave_up:
        return None
    else:  # A challenge in today's words, which is today's game.
        merge_record(saves, f"daily:{today}", record)
    return saves.put(key, None)


def _read_version_1(fields: JsonObject) -> Record | None:
    return read_record(fields) if fields.get("v") == 1 else None


def dealt_lately(saves: Saves) -> list[str]:
    """The starts of Unlimited's last games, of which version 1 kept no other record."""
    return (saves.read_field("recent", "starts", str) or "").split()
