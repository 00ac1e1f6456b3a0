"""The save format: small versioned JSON records, checked whole before any part is believed."""

import json
import re
from itertools import accumulate, pairwise
from typing import Any, NamedTuple, TypeVar

from ..errors import PoopleError
from ..rules.game import MAX_STEPS, Game, Ladder
from ..rules.hints import HINT_STEPS
from ..words import lexicon

VERSION = 1
MAX_NUMBER = 10**9
MAX_NESTING = 20

Record = dict[str, Any]
Value = TypeVar("Value")


class DamagedError(PoopleError):
    """Saved text that makes no sense. The message completes "It is damaged: ..."."""


class NewerError(PoopleError):
    """Saved text from a later release. It must be left exactly as it is."""

    def __init__(self, what: str) -> None:
        super().__init__(
            f"This {what} comes from a newer version of the game. "
            "Close all of the game's tabs, open it again while online, and retry."
        )


class Settings(NamedTuple):
    theme: str = "system"
    layout: str = "qwerty"
    contrast: bool = False
    hard: bool = False
    words_only: bool = False


def dumps(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


def loads(text: str) -> Record:
    if text.count("[") + text.count("{") > MAX_NESTING and _nests_too_deeply(text):
        raise DamagedError("it is garbled")
    try:
        value = json.loads(text)
    except ValueError:
        raise DamagedError("it is cut short or garbled") from None
    if not isinstance(value, dict):
        raise DamagedError("it is not a record")
    return value


def _nests_too_deeply(text: str) -> bool:
    """In a browser, the parser would overflow the stack before it raised RecursionError."""
    tokens = (found[0] for found in re.finditer(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', text))
    depths = accumulate((token in "[{") - (token in "]}") for token in tokens)
    return any(depth > MAX_NESTING for depth in depths)


def take(record: Record, name: str, kind: type[Value], default: Value | None = None) -> Value:
    """One field of a record, of exactly the right type. It is required if it has no default."""
    value = record.get(name, default)
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value <= MAX_NUMBER):
        raise DamagedError(f"the field {name[:40]!r} is missing or wrong")
    return value


def check_version(record: Record, what: str) -> None:
    version = take(record, "v", int)
    if version > VERSION:
        raise NewerError(what)
    if version < 1:
        raise DamagedError("it has no format version")


def game_to_record(game: Game) -> Record:
    """Fields at their defaults are left out. No field holds a space, so wrapping is harmless."""
    record: Record = {"v": VERSION, **game._asdict(), "ladder": "-".join(game.ladder)}
    record["finds"] = ["-".join(ladder) for ladder in game.finds]
    return {name: value for name, value in record.items() if value}


def game_from_record(record: Record) -> Game:
    """The word list is not consulted, so a later change to it cannot spoil a saved game."""
    check_version(record, "saved game")
    target = take(record, "target", str)
    game = Game(
        target=target,
        ladder=_ladder(record.get("ladder"), target),
        par=take(record, "par", int),
        undos=take(record, "undos", int, 0),
        hints=take(record, "hints", int, 0),
        hint_step=take(record, "hint_step", int, 0),
        hard=take(record, "hard", bool, False),
        gave_up=take(record, "gave_up", bool, False),
        finds=tuple(sorted({_ladder(find, target) for find in take(record, "finds", list, [])})),
    )
    if not game.par or game.hint_step > HINT_STEPS or game.start == target:
        raise DamagedError("a game is impossible")
    if (game.solved and game.gave_up) or any(find[-1] != target for find in game.finds):
        raise DamagedError("a game contradicts itself")
    return game


def _ladder(text: object, target: str) -> Ladder:
    if not isinstance(text, str) or text.count("-") > MAX_STEPS:
        raise DamagedError("a ladder is missing or too long")
    ladder = tuple(text.split("-"))
    if (
        len(target) not in lexicon.LENGTHS
        or not target.isalpha()
        or not all(len(word) == len(target) and word.isalpha() for word in ladder)
        or any(len(lexicon.differences(*step)) != 1 for step in pairwise(ladder))
        or target in ladder[:-1]
    ):
        raise DamagedError("a ladder's words do not follow from one another")
    return ladder


def settings_from_record(record: Record) -> Settings:
    check_version(record, "list of settings")
    fields = Settings._field_defaults.items()
    settings = Settings(*(take(record, name, type(default), default) for name, default in fields))
    if not all(name.isalpha() and len(name) < 20 for name in (settings.theme, settings.layout)):
        raise DamagedError("a setting is garbled")
    return settings


def settings_to_record(settings: Settings) -> Record:
    return {"v": VERSION, **settings._asdict()}
