"""Who the player is to their friends: a random id, and a name if they gave one."""

import re
from typing import NamedTuple

from ..history.saved_json import DamagedError, JsonObject, take, version_of
from ..text import say
from .names import Name, read_name, write_name

ID = re.compile("[0-9a-f]{10}")


class Player(NamedTuple):
    ids: dict[str, int]  # Every id that is theirs, with the stamp of its first use.
    name: Name = Name()

    @property
    def oldest_first(self) -> list[str]:
        return sorted(self.ids, key=lambda each: (self.ids[each], each))

    @property
    def id(self) -> str:
        """The one that links are sent under: the oldest, which friends are likeliest to know."""
        return self.oldest_first[0]

    @property
    def signature(self) -> Name:
        """Their name, dated to outrank any that another of their browsers went by."""
        return self.name._replace(stamp=max(self.name.stamp, *self.ids.values()))


def merge_players(one: Player, other: Player) -> Player:
    ids = {**one.ids, **other.ids}
    ids = {each: min(stamp, one.ids.get(each, stamp)) for each, stamp in ids.items()}
    return Player(ids, max(one.name, other.name))


def write_player(player: Player) -> JsonObject:
    return {"ids": player.ids, "name": write_name(player.name)}


def read_player(fields: JsonObject) -> Player:
    version_of(fields)
    ids = take(fields, "ids", dict)
    if not ids or not all(map(ID.fullmatch, ids)):
        raise DamagedError(say("its friends are garbled"))
    return Player({each: take(ids, each, int) for each in ids}, read_name(fields, "name"))
