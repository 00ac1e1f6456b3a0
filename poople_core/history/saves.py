"""A player's storage as the rules see it: saved text comes in, and a list of writes goes out.

Each game has a key of its own. So a move costs the same however long the history is, and a
failed write or a damaged record touches one game and no other.
"""

import re
import zlib
from collections.abc import Callable, Mapping

from ..rules.game import Game
from . import records
from .records import DamagedError, NewerError, Record, Settings, Value

HISTORY_KEY = re.compile(r"(daily|archive):(0|[1-9][0-9]{0,5})|challenge:\w{3,7}:\w{3,7}")
SETTINGS_KEY = "settings"
EVERY_KEY = "*"


class KeyNeededError(Exception):
    """The request must be sent again with this key's saved text, or with `EVERY_KEY`'s."""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.key = key


def daily_by_day(games: Mapping[str, Game]) -> dict[int, Game]:
    """The daily games of a history, by their puzzle's number."""
    parted = ((key.partition(":"), game) for key, game in games.items())
    return {int(day): game for (mode, _, day), game in parted if mode == "daily"}


class Saves:
    def __init__(self, texts: Mapping[str, str | None], *, complete: bool = True) -> None:
        """`texts` has None for a key known to be empty. Unless `complete`, others are unknown."""
        self._texts = dict(texts)
        self._complete = complete
        self.writes: list[tuple[str, str | None]] = []  # To be made in order. None deletes.
        self.set_aside = 0

    def read(self, key: str, decode: Callable[[Record], Value]) -> Value | None:
        """A damaged record is moved out of harm's way and then counts as absent."""
        if key not in self._texts and not self._complete:
            raise KeyNeededError(key)
        text = self._texts.get(key)
        if text is None:
            return None
        try:
            return decode(records.loads(text))
        except DamagedError:
            fingerprint = zlib.crc32(text.encode(errors="replace"))
            self._put(f"damaged:{key}:{fingerprint:08x}", text)
            self._put(key, None)
            self.set_aside += 1
            return None

    def write(self, key: str, fields: Record) -> None:
        self._put(key, records.dumps({"v": records.VERSION, **fields}))

    def read_field(self, key: str, name: str, kind: type[Value]) -> Value | None:
        """The value of a record that has just one field."""

        def decode(record: Record) -> Value:
            records.check_version(record, "saved record")
            return records.take(record, name, kind)

        return self.read(key, decode)

    def game(self, key: str) -> Game | None:
        return self.read(key, records.game_from_record)

    def save_game(self, key: str, game: Game) -> None:
        self.write(key, records.game_to_record(game))

    def settings(self) -> Settings | None:
        return self.read(SETTINGS_KEY, records.settings_from_record)

    def require_every_key(self) -> None:
        if not self._complete:
            raise KeyNeededError(EVERY_KEY)

    def history(self, prefix: str = "") -> dict[str, Game]:
        """The daily, archive and challenge games, or those of them whose keys have a prefix."""
        self.require_every_key()
        games = {}
        for key in sorted(self._texts):
            if key.startswith(prefix) and HISTORY_KEY.fullmatch(key):
                try:
                    if game := self.game(key):
                        games[key] = game
                except NewerError:
                    continue  # Not ours to read, and not ours to touch.
        return games

    def daily_games(self) -> dict[int, Game]:
        return daily_by_day(self.history("daily:"))

    def _put(self, key: str, text: str | None) -> None:
        self._texts[key] = text
        self.writes.append((key, text))
