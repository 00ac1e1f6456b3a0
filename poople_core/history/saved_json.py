"""Saved text as versioned JSON objects, whose fields are checked before they are believed."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeVar

from ..errors import PoopleError
from ..text import say

VERSION = 4
MAX_NUMBER = 10**9
MAX_NESTING = 20

JsonObject = dict[str, Any]
Value = TypeVar("Value")

_VERSION = re.compile(r'"v":\s*([0-9]{1,9})')
_ENCODER = json.JSONEncoder(separators=(",", ":"), sort_keys=True)


class DamagedError(PoopleError):
    """Saved text that makes no sense. The message is a clause, to follow "It is damaged:"."""


class NewerError(PoopleError):
    """A link or a backup from a later release."""

    def __init__(self) -> None:
        advice = say("Reload the page while online, and try again.")
        super().__init__(f"{say('This comes from a newer version of the game.')} {advice}")


def dumps(value: object) -> str:
    return _ENCODER.encode(value)


def loads(text: str) -> JsonObject:
    try:
        if text.count("[") + text.count("{") > MAX_NESTING and not _is_shallow(text):
            raise ValueError
        value = json.loads(text)
    except ValueError:
        raise DamagedError(say("it is cut short or garbled")) from None
    if not isinstance(value, dict):
        raise DamagedError(say("it is not a record"))
    return value


def _is_shallow(text: str) -> bool:
    """In a browser, the parser would overflow the stack before it raised RecursionError."""
    brackets = re.sub(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++', "", text)
    for _ in range(MAX_NESTING):
        brackets = brackets.replace("[]", "").replace("{}", "")
    return not brackets


def take(fields: JsonObject, name: str, kind: type[Value], default: Value | None = None) -> Value:
    """One field, of exactly the right type. It is required if it has no default."""
    value = fields.get(name, default)
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value <= MAX_NUMBER):
        raise DamagedError(say("the field {field} is missing or wrong", field=repr(name[:40])))
    return value


def version_of(fields: JsonObject) -> int:
    version = take(fields, "v", int)
    if version > VERSION:
        raise NewerError
    if version < 1:
        raise DamagedError(say("it has no format version"))
    return version


def has_newer(texts: Mapping[str, str | None]) -> bool:
    """Whether a later release wrote any of these. What is set aside is never written over."""
    for key, text in texts.items():
        # Searching first is far quicker than parsing a whole history.
        versions = [] if key.startswith("damaged:") else _VERSION.findall(text or "")
        if text and any(int(version) > VERSION for version in versions):
            with suppress(DamagedError):
                if take(loads(text), "v", int) > VERSION:
                    return True
    return False
