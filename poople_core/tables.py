"""The one seam between the rules and the files that they read."""

import os

from .errors import DamagedTableError, MissingTableError

_supplied: dict[str, str] = {}


def supply(name: str, text: str) -> None:
    """Hand over a table that the page fetched because it was wanted."""
    _supplied[name] = text


def read_lines(name: str) -> list[str]:
    """A table's lines, less its comments."""
    text = _supplied.get(name)
    if text is None:
        # The loader reads folders and zip archives alike, and costs the page no import.
        path = os.path.join(os.path.dirname(__file__), "data", name)
        try:
            text = __spec__.loader.get_data(path).decode()  # type: ignore[union-attr]
        except OSError:
            raise MissingTableError(name) from None
    return [line for line in text.splitlines() if line and line[0] != "#"]


def parse_numbers(lines: list[str], name: str) -> dict[str, int]:
    """A `word,number` table, whose first line is its header."""
    table = {}
    for line in lines[1:]:
        word, _, number = line.partition(",")
        try:
            table[word] = int(number)
        except ValueError:
            raise DamagedTableError(f"{name} is damaged at the line {line!r}") from None
    return table


def format_numbers(table: dict[str, int], column: str) -> str:
    """The text that `parse_numbers` reads, sorted by word."""
    return f"word,{column}\n" + "".join(f"{word},{table[word]}\n" for word in sorted(table))
