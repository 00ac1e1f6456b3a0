"""What comes before any operation, so that its answer is true of all that the player has done."""

from contextlib import suppress
from typing import TypedDict

from ..errors import PoopleError
from ..history.formats import read_record, write_record
from ..history.keys import (
    EARLY_KEY,
    FRIEND_LIST_KEY,
    PLAYER_KEY,
    PUZZLE_KEY,
    SET_ASIDE_KEY,
    WAITING_KEY,
)
from ..history.merging import merge_record
from ..history.older.keys import move_old_games
from ..history.saved_json import loads, take, version_of
from ..history.saves import Saves
from .board.early import confirm_early_moves
from .request import Request

# The keys under which the page queues things for the core, and the field that holds each queue.
QUEUES = {EARLY_KEY: "moves", WAITING_KEY: "paths"}


class News(TypedDict):
    recovered: list[str]  # Puzzles whose games had been set aside.
    overruled: list[str]  # Why early moves were refused.


def catch_up(request: Request, conflicts: dict[str, str | None]) -> News:
    """A visit's first request has every key, which is when old ones are looked for."""
    saves, history = request.saves, request.history()
    for key, stored in conflicts.items():
        _reconcile(saves, key, stored)
    recovered = map(history.puzzle_at, _take_back(saves) if saves.is_complete else [])
    if saves.is_complete:
        move_old_games(history)
    return {
        "recovered": sorted({puzzle.name for puzzle in recovered if puzzle}),
        "overruled": confirm_early_moves(request),
    }


def _reconcile(saves: Saves, key: str, stored: str | None) -> None:
    """This tab could not write a key, and another then did. What a player did keeps both sides."""
    unsaved = saves.text(key)
    saves.put(key, stored)
    if unsaved is not None:
        try:
            _merge_any(saves, key, unsaved)
        except PoopleError:
            saves.set_text_aside(key, unsaved)


def _take_back(saves: Saves) -> list[str]:
    """Merge in whatever was set aside and can now be read. Gives the keys that it belonged to."""
    keys = []
    for set_aside, text in saves.texts().items():
        if (found := SET_ASIDE_KEY.fullmatch(set_aside)) and found[2] not in QUEUES:
            with suppress(PoopleError):
                if (_merge_replay if found[1] else _merge_any)(saves, found[2], text):
                    saves.put(set_aside, None)
                    keys.append(found[2])
    return keys


def _merge_any(saves: Saves, key: str, text: str) -> bool:
    """False for a key whose texts do not merge. Raises if either text cannot be read."""
    if PUZZLE_KEY.fullmatch(key):
        merge_record(saves, key, read_record(loads(text)))
    elif key in QUEUES:
        fields, name = loads(text), QUEUES[key]
        version_of(fields)
        queue = (saves.read_field(key, name, list) or []) + take(fields, name, list)
        saves.write(key, {name: queue})
    elif key == PLAYER_KEY or key.startswith(FRIEND_LIST_KEY):
        from ..friends.records import merge_saved

        merge_saved(saves, key, loads(text))
    else:
        return False
    return True


def _merge_replay(saves: Saves, key: str, text: str) -> bool:
    game = read_record(loads(text)).game
    if not (game.solved and PUZZLE_KEY.fullmatch(key) and (record := saves.read(key, read_record))):
        return False
    saves.write(key, write_record(record.with_replay(game)))
    return True
