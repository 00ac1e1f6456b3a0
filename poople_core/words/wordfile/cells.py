"""The parts of a line, for the readers and for choosing between them."""

import re

from .text import PADDING

DELIMITER = re.compile(r"[,;\t|]")
NUMBER = re.compile(r"[-+(]?\.?\d[\d.'’_]*(?:e[-+]?\d+)?[%)]?", re.IGNORECASE)


def cells_of(text: str) -> list[str]:
    return [cell for piece in DELIMITER.split(text) if (cell := piece.strip(PADDING))]


def has_number(text: str) -> bool:
    return bool(numbers_in(text))


def numbers_in(text: str) -> list[str]:
    return [piece for cell in cells_of(text) for piece in _pieces(cell) if NUMBER.fullmatch(piece)]


def beside_numbers(text: str) -> list[str]:
    """A line's cells, less any count, distance or rank."""
    found = []
    for cell in cells_of(text):
        pieces = _pieces(cell)
        kept = [piece for piece in pieces if not NUMBER.fullmatch(piece)]
        if kept:
            found.append(cell if kept == pieces else " ".join(kept))
    return found


def _pieces(cell: str) -> list[str]:
    return [piece.strip(PADDING) for piece in cell.replace(":", " ").split()]
