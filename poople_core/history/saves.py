"""A player's storage as the rules see it: saved text comes in, and a list of writes goes out.

Each puzzle has a key of its own. So a move costs the same however long the history is, and a
failed write or a damaged record touches one game and no other.
"""

import zlib
from collections.abc import Callable, Mapping
from typing import Any

from .saved_json import VERSION, DamagedError, JsonObject, Value, dumps, loads, take, version_of

EVERY_KEY = "*"


class KeysNeededError(Exception):
    """The request must be sent again with these keys' saved text, or with `EVERY_KEY`'s."""

    def __init__(self, keys: list[str]) -> None:
        super().__init__(keys)
        self.keys = keys


class Saves:
    def __init__(self, texts: Mapping[str, str | None], *, complete: bool = True) -> None:
        """`texts` has None for a key known to be empty. Unless `complete`, others are unknown."""
        self._texts = dict(texts)
        self.is_complete = complete
        self._decoded: dict[tuple[str, object], Any] = {}
        self.writes: list[tuple[str, str | None]] = []  # To be made in order. None deletes.
        self.set_aside = 0

    def draft(self, changes: Mapping[str, str | None] | None = None) -> "Saves":
        """A copy to try changes on. Its writes go nowhere."""
        copy = Saves({**self._texts, **(changes or {})}, complete=self.is_complete)
        copy._decoded = self._decoded
        return copy

    def require(self, *keys: str) -> None:
        """Asking for several keys at once saves the page a round trip for each."""
        if not self.is_complete and (unknown := [key for key in keys if key not in self._texts]):
            raise KeysNeededError(unknown)

    def keys(self) -> list[str]:
        return list(self.texts())

    def texts(self) -> dict[str, str]:
        self.require(EVERY_KEY)
        return {key: text for key, text in self._texts.items() if text is not None}

    def text(self, key: str) -> str | None:
        if key not in self._texts:
            self.require(key)
        return self._texts.get(key)

    def read(self, key: str, decode: Callable[[JsonObject], Value]) -> Value | None:
        """A damaged record is moved out of harm's way and then counts as absent."""
        text = self.text(key)
        if text is None:
            return None
        value: Value | None = self._decoded.get((text, decode))
        if value is None:
            try:
                value = self._decoded[text, decode] = decode(loads(text))
            except DamagedError:
                self.set_text_aside(key, text)
                self.put(key, None)
        return value

    def set_text_aside(self, key: str, text: str) -> None:
        fingerprint = zlib.crc32(text.encode(errors="replace"))
        self.put(f"damaged:{key}:{fingerprint:08x}", text)
        self.set_aside += 1

    def read_field(self, key: str, name: str, kind: type[Value]) -> Value | None:
        """The value of a record that has just one field."""

        def decode(fields: JsonObject) -> Value:
            version_of(fields)
            return take(fields, name, kind)

        return self.read(key, decode)

    def write(self, key: str, fields: JsonObject) -> None:
        self.put(key, dumps({**fields, "v": VERSION}))

    def put(self, key: str, text: str | None) -> None:
        self._texts[key] = text
        self.writes.append((key, text))
