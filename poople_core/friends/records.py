"""The saved records of the player and their friends, as a whole: merged and backed up."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..errors import PoopleError
from ..history.keys import FRIEND_LIST_KEY, PLAYER_KEY, RESULTS_KEY
from ..history.saved_json import VERSION, DamagedError, JsonObject, dumps, loads, take
from ..history.saves import Saves
from ..text import say
from .friend_list import merge_friend_lists, read_friend_list, write_friend_list
from .player import merge_players, read_player, write_player
from .results import merge_batches, read_batch, write_batch


class Kind(NamedTuple):
    read: Callable[[JsonObject], Any]
    write: Callable[[Any], JsonObject]
    merge: Callable[[Any, Any], Any]


def kind_of(key: str) -> Kind | None:
    if key == PLAYER_KEY:
        return Kind(read_player, write_player, merge_players)
    if key == FRIEND_LIST_KEY:
        return Kind(read_friend_list, write_friend_list, merge_friend_lists)
    return Kind(read_batch, write_batch, merge_batches) if RESULTS_KEY.fullmatch(key) else None


def all_saved(saves: Saves) -> dict[str, JsonObject]:
    """Each record just as it was saved, bar any that is damaged."""
    keys = sorted(saves.keys())
    kinds = {key: kind for key in keys if (kind := kind_of(key))}
    for key, kind in kinds.items():
        saves.read(key, kind.read)
    return {key: loads(text) for key in kinds if (text := saves.text(key))}


def merge_saved(saves: Saves, key: str, fields: JsonObject) -> None:
    if not (kind := kind_of(key)):
        raise DamagedError(say("{key} names no record of friends", key=repr(key[:40])))
    theirs = kind.read(fields)
    if (ours := saves.read(key, kind.read)) is None:
        saves.put(key, dumps(fields))
    elif (both := kind.merge(ours, theirs)) != ours:
        saves.write(key, kind.write(both))


def with_backup(ours: Saves, records: dict[str, JsonObject]) -> Saves:
    """A copy with a backup's player and friends."""
    merged = ours.draft()
    try:
        for key in records:
            merge_saved(merged, key, take(records, key, dict))
    except DamagedError as error:
        raise PoopleError(say("This backup is damaged: {reason}.", reason=error)) from None
    if merged.writes:
        tidy(merged)
    return merged


def tidy(saves: Saves) -> None:
    """Erase the results of whoever has been removed."""
    friend_list = saves.read(FRIEND_LIST_KEY, read_friend_list)
    eras = {each: friend.era for each, friend in friend_list.friends.items()} if friend_list else {}
    for key in filter(RESULTS_KEY.fullmatch, sorted(saves.keys())):
        batch = saves.read(key, read_batch) or {}
        kept = {owner: line for owner, line in batch.items() if owner[1] >= eras.get(owner[0], 0)}
        if len(kept) < len(batch):
            saves.put(key, dumps({**write_batch(kept), "v": VERSION}) if kept else None)
