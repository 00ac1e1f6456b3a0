"""One-line definitions of the shorter words."""

from functools import cache

from .. import tables
from . import lexicon

DEFINITIONS_TABLE = "definitions.txt"


@cache
def _definitions() -> dict[str, str]:
    lines = (line.partition("\t") for line in tables.read_lines(DEFINITIONS_TABLE))
    return {word: definition for word, _, definition in lines}


def define(word: str) -> str | None:
    return _definitions().get(lexicon.normalize(word))
