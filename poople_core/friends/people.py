"""The player's friends as people: who they are, what they scored, and changes to either."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from ..errors import PoopleError
from ..history.keys import FRIEND_LIST_KEY, results_key
from ..history.saves import Saves
from ..text import say
from . import records, results
from .friend_list import MAX_ENTRIES, Friend, FriendList, read_friend_list, write_friend_list
from .names import Name, renamed, stand_in, told_apart
from .player import Player
from .results import BATCH_DAYS, Batch
from .standings import Score

MAX_FRIENDS = 50

Fate = Literal["new", "known", "own", "removed", "full"]


class Person(NamedTuple):
    ids: list[str]
    name: str  # What the player calls them. No other friend has it.
    given: str  # What they call themselves.


def you() -> str:
    return say("You")


class Friends:
    """Changes are saved together, by `save`."""

    def __init__(self, saves: Saves, player: Player) -> None:
        self._saves = saves
        self.player = player
        self._saved = saves.read(FRIEND_LIST_KEY, read_friend_list) or FriendList({}, {})
        self._list = FriendList(dict(self._saved.friends), dict(self._saved.joins))
        self._changed_batches: dict[int, Batch] = {}
        self._own: set[str] | None = None
        self._count: int | None = None

    def own_ids(self) -> set[str]:
        """The player's, and those that they have said are their other browsers."""
        if self._own is None:
            groups = self._list.groups([*self.player.ids, *self._list.friends])
            own = (group for group in groups if not self.player.ids.keys().isdisjoint(group))
            self._own = {each for group in own for each in group}
        return self._own

    def _groups(self) -> list[list[str]]:
        friends, own = self._list.friends, self.own_ids()
        present = (each for each in friends if not friends[each].removed and each not in own)
        return self._list.groups(present)

    def _make_room(self) -> bool:
        """Count one more person in, if there is room. A paste must not count everyone each time."""
        if self._count is None:
            self._count = len(self._groups())
        has_room = self._count < MAX_FRIENDS and self._list.size < MAX_ENTRIES
        self._count += has_room
        return has_room

    def people(self) -> list[Person]:
        groups, friends = sorted(self._groups(), key=self._turn), self._list.friends
        names = ([friends[each].name for each in ids if friends[each].name.text] for ids in groups)
        given = [max(each, default=Name()).text or stand_in() for each in names]
        called = [self.alias(ids) or name for ids, name in zip(groups, given, strict=True)]
        return list(map(Person, groups, told_apart([you(), *called])[1:], given))

    def _turn(self, ids: list[str]) -> tuple[int, bool]:
        return min(self._list.friends[each].turn for each in ids), bool(self.alias(ids))

    def alias(self, ids: list[str]) -> str:
        return max(self._list.friends[each].alias for each in ids).text

    def listed(self, player: str | None) -> Person:
        if not (person := self.person(player)):
            raise PoopleError(say("This friend is no longer in your list."))
        return person

    def person(self, player: str | None) -> Person | None:
        return next((person for person in self.people() if player in person.ids), None)

    def name_of(self, player: str | None, in_link: Name) -> str:
        person = self.person(player)
        return person.name if person else in_link.text or stand_in()

    def keep(
        self, player: str, name: Name, day: int, entry: str, other_ids: Sequence[str] = ()
    ) -> Fate:
        """`other_ids` are the same person's, unless the player has parted them."""
        friends = self._list.friends
        if player in self.own_ids():
            return "own"
        if friends.keys().isdisjoint([player, *other_ids]) and not self._make_room():
            return "full"
        friend = friends.get(player, Friend())
        if friend.removed:
            return "removed"
        friends[player] = friend._replace(name=max(friend.name, name))
        for other in set(other_ids) - self.own_ids() - {player}:
            if _pair(player, other) not in self._list.joins and self._list.size < MAX_ENTRIES:
                self.join(player, other)
        number, at = divmod(day, BATCH_DAYS)
        batch = self._batch(number)
        line = list(batch.get((player, friend.era), [""] * BATCH_DAYS))
        before, line[at] = line[at], results.better(line[at], entry)
        if line[at] == before:
            return "known"
        self._changed_batches[number] = {**batch, (player, friend.era): line}
        return "new"

    def entries(self, ids: Iterable[str], days: range) -> dict[int, str]:
        """Each day's best, of a person's browsers."""
        friends = self._list.friends
        owners = [(each, friends[each].era) for each in ids if each in friends]
        found: dict[int, str] = {}
        for number in _batches_of(days) if owners else ():
            batch = self._batch(number)
            for line in filter(None, map(batch.get, owners)):
                for day, entry in enumerate(line, number * BATCH_DAYS):
                    if entry and day in days:
                        found[day] = results.better(found[day], entry) if day in found else entry
        return found

    def scores(self, person: Person, days: range) -> dict[int, Score]:
        entries = self.entries(person.ids, days)
        return {day: results.score_in(entry) for day, entry in entries.items()}

    def _batch(self, number: int) -> Batch:
        changed = self._changed_batches.get(number)
        return changed or self._saves.read(results_key(number), results.read_batch) or {}

    def rename(self, person: Person, text: str, now_ms: float) -> None:
        """An empty name goes back to the one in their links."""
        friends, first = self._list.friends, person.ids[0]
        latest = max(friends[each].alias for each in person.ids)
        friends[first] = friends[first]._replace(alias=renamed(latest, text, now_ms))

    def join(self, one: str, other: str) -> None:
        pair = _pair(one, other)
        self._list.joins[pair] = self._list.joins.get(pair, 0) | 1
        self._own = self._count = None

    def separate(self, ids: Iterable[str]) -> None:
        joins, parted = self._list.joins, set(ids)
        for pair in joins:
            if not parted.isdisjoint(pair):
                joins[pair] += joins[pair] % 2
        self._own = self._count = None

    def remove(self, person: Person) -> None:
        for each in person.ids:
            self._list.friends[each] = Friend(self._list.friends[each].era + 1)
        self.save()
        records.tidy(self._saves)

    def welcome_back(self, player: str) -> None:
        """With every browser that was joined to that one."""
        friends = self._list.friends
        if player not in friends or not friends[player].removed:
            return
        if not self._make_room():
            full = say("Your list is full: it holds up to {limit} friends.", limit=MAX_FRIENDS)
            raise PoopleError(full)
        [ids] = (group for group in self._list.groups(friends) if player in group)
        for each in ids:
            if friends[each].removed:
                friends[each] = Friend(friends[each].era + 1)

    def _queue_namesakes(self) -> None:
        """Whoever has just taken a name goes behind those who had it, or were called by it."""
        had, last_turns = {}, dict[str, int]()
        for each, friend in self._saved.friends.items():
            if not friend.removed:
                had[each] = _plain(friend.name.text or stand_in())
                for name in had[each], _plain(friend.alias.text):
                    last_turns[name] = max(last_turns.get(name, 0), friend.turn)
        friends = self._list.friends
        for each, friend in friends.items():
            name = _plain(friend.name.text or stand_in())
            if name in last_turns and name != had.get(each) and not friend.removed:
                friends[each] = friend._replace(turn=max(friend.turn, last_turns[name] + 1))

    def save(self) -> None:
        if self._list != self._saved:
            self._queue_namesakes()
            self._saves.write(FRIEND_LIST_KEY, write_friend_list(self._list))
            self._saved = FriendList(dict(self._list.friends), dict(self._list.joins))
        for number, batch in self._changed_batches.items():
            self._saves.write(results_key(number), results.write_batch(batch))
        self._changed_batches = {}


def _pair(one: str, other: str) -> tuple[str, str]:
    return min(one, other), max(one, other)


def _plain(name: str) -> str:
    """Alike for two names that would clash."""
    return re.sub(r" \(\d+\)$", "", name).casefold()


def _batches_of(days: range) -> range:
    return range(days.start // BATCH_DAYS, (days.stop - 1) // BATCH_DAYS + 1)
