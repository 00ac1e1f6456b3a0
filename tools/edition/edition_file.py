"""Reads an edition's TOML file into the options that build.py's flags would give, and more."""

import difflib
import tomllib
from collections.abc import Callable, Collection
from datetime import date, time
from pathlib import Path
from typing import NamedTuple

from ..steps import BuildError
from .colours import CHOICES, THEMES

MAX_BYTES = 2**20


class Kind(NamedTuple):
    wanted: str
    fits: Callable[[object], bool]


TEXT = Kind("text in quotation marks", lambda it: isinstance(it, str))
FILE = Kind("a path in quotation marks", lambda it: isinstance(it, str) and it.isprintable())
SWITCH = Kind("true or false, with no quotation marks", lambda it: isinstance(it, bool))
NUMBER = Kind("a whole number", lambda it: type(it) is int)
DATE = Kind("a date, such as 2027-01-04", lambda it: type(it) in (date, str))
TIME = Kind('a time, such as "06:00"', lambda it: type(it) in (time, str))
TEXTS = Kind(
    'a list of texts, such as ["one", "two"]',
    lambda it: isinstance(it, list) and all(map(TEXT.fits, it)),
)
FILES = Kind(
    f"{FILE.wanted}, or a list of them",
    lambda it: all(map(FILE.fits, it if isinstance(it, list) else [it])),
)
TABLE = Kind("a table, under a heading in square brackets", lambda it: isinstance(it, dict))

KEYS = {
    **dict.fromkeys(("name", "target", "language", "url", "encoding", "format"), TEXT),
    **dict.fromkeys(("keep-letters", "frequency-column", "dictionary", "licence", "credit"), TEXT),
    **dict.fromkeys(("words", "frequencies", "starts", "translation", "logo", "out"), FILE),
    **dict.fromkeys(("everyday", "not-everyday", "never-shown", "refused", "poor-starts"), FILES),
    **dict.fromkeys(("accepted", "group-words", "person-words", "lavatory-words"), FILES),
    **dict.fromkeys(("pairs", "licence-file", "proof"), FILE),
    **dict.fromkeys(("skip-names", "fold-accents", "lavatory"), SWITCH),
    **dict.fromkeys(("keyboard", "embed"), TEXTS),
    "first-day": DATE,
    "day-turns": TIME,
    "port": NUMBER,
    "colours": TABLE,
}


def read_options(path: Path) -> dict[str, object]:
    """By the names of `Recipe`'s fields and argparse's. Paths are relative to the file."""
    if not (document := _document(path)):
        raise BuildError(f"{path} is empty. docs/own-game.md lists its keys.")
    try:
        _check(document, KEYS, "")
        if isinstance(colours := document.get("colours"), dict):
            _check(colours, dict.fromkeys(THEMES, TABLE), "colours.")
            for theme, chosen in colours.items():
                _check(chosen, dict.fromkeys(CHOICES, TEXT), f"colours.{theme}.")
    except BuildError as error:
        raise BuildError(f"{path}: {error}") from None
    options: dict[str, object] = {"lock": path.with_suffix(".lock")}
    for key, value in document.items():
        if KEYS[key] is FILE:
            value = _beside(path, value)
        elif KEYS[key] is FILES:
            value = [_beside(path, it) for it in (value if isinstance(value, list) else [value])]
        elif KEYS[key] in (DATE, TIME):
            value = str(value)
        options[key.replace("-", "_")] = value
    return options


def _beside(path: Path, written: object) -> Path:
    return path.parent / str(written).replace("\\", "/")


def _document(path: Path) -> dict[str, object]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise BuildError(f"{path} is over the limit of 1 MiB for an edition file.")
        text = data.decode("utf-8-sig")
        return tomllib.loads("\n".join(text.splitlines()))
    except OSError as error:
        raise BuildError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise BuildError(f"{path} is not in UTF-8: save it again in that encoding.") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BuildError(
            f'{path} is not TOML: {error}. A line is like name = "Our game", in plain text with '
            "straight quotation marks, no no-break spaces, and / in paths."
        ) from None


def _check(table: dict[str, object], kinds: dict[str, Kind], heading: str) -> None:
    for key, value in table.items():
        if key not in kinds:
            raise BuildError(f"there is no key {heading + key!r}. {_advice(key, kinds)}")
        if not kinds[key].fits(value):
            raise BuildError(f"{heading}{key} must be {kinds[key].wanted}, not {value!r}.")


def _advice(key: str, known: Collection[str]) -> str:
    if key in KEYS:
        return "Move it above the first heading in square brackets."
    if near := difflib.get_close_matches(key.lower(), known, 1):
        return f"Did you mean {near[0]}?"
    return f"The keys are {', '.join(sorted(known))}."
