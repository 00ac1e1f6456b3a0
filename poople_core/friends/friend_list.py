"""The friends' ids, with what the player has done to each: renamed, joined or removed it.

Every field only grows, so two devices' lists merge to the same in any order.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ..errors import PoopleError
from ..history.saved_json import DamagedError, JsonObject, take, version_of
from ..solver.field import build_field
from ..text import figure, say
from .names import Name, read_name, write_name
from .player import ID

# Ids and joins, removed ones included. A friend in a private window adds one of each a day.
MAX_ENTRIES = 10_000


class Friend(NamedTuple):
    """One browser. A person is one of these, or several that are joined."""

    era: int = 0  # Each removal and each return begins a new one, in which all else starts afresh.
    name: Name = Name()  # From their links.
    alias: Name = Name()  # From the player.
    turn: int = 0  # Of friends with one name, those who came to it later get a number.

    @property
    def removed(self) -> bool:
        return self.era % 2 == 1


class FriendList(NamedTuple):
    friends: dict[str, Friend]
    joins: dict[tuple[str, str], int]  # Each joining and parting adds one, so odd means joined.

    @property
    def size(self) -> int:
        return len(self.friends) + len(self.joins)

    def groups(self, ids: Iterable[str]) -> list[list[str]]:
        """These ids as people, in order."""
        joined: dict[str, list[str]] = {}
        for (one, other), count in self.joins.items():
            if count % 2:
                joined.setdefault(one, []).append(other)
                joined.setdefault(other, []).append(one)
        left, groups = set(ids), []
        for first in sorted(left):
            if first in left:
                group = left.intersection(build_field(first, lambda each: joined.get(each, ())))
                left -= group
                groups.append(sorted(group))
        return groups


def merge_friend_lists(one: FriendList, other: FriendList) -> FriendList:
    friends, joins = dict(one.friends), dict(one.joins)
    for each, theirs in other.friends.items():
        ours = friends.get(each, theirs)
        names = max(ours.name, theirs.name), max(ours.alias, theirs.alias)
        both = Friend(ours.era, *names, max(ours.turn, theirs.turn))
        friends[each] = both if ours.era == theirs.era else max(ours, theirs)
    for pair, count in other.joins.items():
        joins[pair] = max(count, joins.get(pair, 0))
    return FriendList(friends, joins)


def write_friend_list(friend_list: FriendList) -> JsonObject:
    if friend_list.size > MAX_ENTRIES:
        raise PoopleError(
            say(
                "That would make too many friends: the limit is {limit} ids.",
                limit=figure(MAX_ENTRIES),
            )
        )
    return {
        "friends": {each: _write_friend(friend) for each, friend in friend_list.friends.items()},
        "joins": {"+".join(pair): count for pair, count in friend_list.joins.items()},
    }


def _write_friend(friend: Friend) -> JsonObject:
    names = {"name": write_name(friend.name), "alias": write_name(friend.alias)}
    fields = {"era": friend.era, **names, "turn": friend.turn}
    return {field: value for field, value in fields.items() if value not in (0, "0:")}


def read_friend_list(fields: JsonObject) -> FriendList:
    version_of(fields)
    friends, joins = take(fields, "friends", dict), take(fields, "joins", dict)
    pairs = {(key[:10], key[11:]): take(joins, key, int) for key in joins}
    ids = [*friends, *(each for pair in pairs for each in pair)]
    if len(friends) + len(joins) > MAX_ENTRIES or not all(map(ID.fullmatch, ids)):
        raise DamagedError(say("its friends are garbled"))
    return FriendList({each: _read_friend(take(friends, each, dict)) for each in friends}, pairs)


def _read_friend(fields: JsonObject) -> Friend:
    era, turn = take(fields, "era", int, 0), take(fields, "turn", int, 0)
    return Friend(era, read_name(fields, "name"), read_name(fields, "alias"), turn)
