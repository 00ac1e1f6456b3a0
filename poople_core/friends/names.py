"""Players' names, which come from links and so from anyone."""

import re
import unicodedata
from typing import NamedTuple

from ..edition import POOPLE_EPOCH_MS
from ..history.saved_json import DamagedError, JsonObject, take
from ..text import say

MAX_NAME = 20  # In code points.

_JOINERS = "\u200c\u200d"  # Persian and emoji need them.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and signs that draw nothing.
_MARKS_IN_A_ROW = 3  # Enough for any script, and too few to pile into the line above.
_SAVED = re.compile(r"([0-9]{1,10}):((?:[0-9A-Za-z]|~(?:10[0-9a-f]{4}|[0-9a-f]{1,5})\.){0,99})")


class Name(NamedTuple):
    """Of two, the greater was chosen later, whichever device has it."""

    stamp: int = 0
    text: str = ""


def stamp_of(now_ms: float) -> int:
    """Minutes since the first puzzle opened."""
    return max(0, int((now_ms - POOPLE_EPOCH_MS) // 60_000))


def renamed(before: Name, text: str, now_ms: float) -> Name:
    """It outranks the name before it even if the clock has gone back."""
    text = clean_name(text)
    return before if text == before.text else Name(max(stamp_of(now_ms), before.stamp + 1), text)


def write_name(name: Name) -> str:
    """Reading a backup drops spaces and joiners, so all but letters and digits is spelled out."""
    return f"{name.stamp}:" + re.sub("[^0-9A-Za-z]", lambda it: f"~{ord(it[0]):x}.", name.text)


def read_name(fields: JsonObject, field: str) -> Name:
    found = _SAVED.fullmatch(take(fields, field, str, "0:"))
    if not found or int(found[1]) >= 2**31:
        raise DamagedError(say("its friends are garbled"))
    text = re.sub(r"~(\w+)\.", lambda it: chr(int(it[1], 16)), found[2])
    return Name(int(found[1]), clean_name(text))


def clean_name(text: str) -> str:
    """One short line, with nothing unseen that could turn or break the text around it."""
    name = _visible(text)[:MAX_NAME].strip(" " + _JOINERS)
    is_seen = any(unicodedata.category(character)[0] in "LNPS" for character in name)
    return unicodedata.normalize("NFC", name) if is_seen else ""


def is_cut(text: str) -> bool:
    return len(_visible(text)) > MAX_NAME


def _visible(text: str) -> str:
    kept, marks = [], 0
    for character in unicodedata.normalize("NFC", text[: 10 * MAX_NAME]):
        kind = unicodedata.category(character)
        if character.isspace() or character in _BLANKS:
            character = " "
        elif kind in ("Cc", "Cf", "Cs") and character not in _JOINERS:
            continue
        marks = marks + 1 if kind[0] == "M" or character in _JOINERS else 0
        if marks <= _MARKS_IN_A_ROW:
            kept.append(character)
    return re.sub(" +", " ", "".join(kept)).strip()


def stand_in() -> str:
    """What a friend is called until they give a name."""
    return say("A friend")


def told_apart(names: list[str]) -> list[str]:
    """Each that is taken by an earlier one gets a number."""
    taken: dict[str, str] = {}
    numbers: dict[str, int] = {}
    for name in names:
        called = name
        while called.casefold() in taken:
            numbers[name] = numbers.get(name, 1) + 1
            called = f"{name} ({numbers[name]})"
        taken[called.casefold()] = called
    return list(taken.values())


def isolated(name: str) -> str:
    """For plain text, where a right-to-left name would otherwise take the figures beside it."""
    turns = any(unicodedata.bidirectional(character) in ("R", "AL") for character in name)
    return f"\u2068{name}\u2069" if turns else name
