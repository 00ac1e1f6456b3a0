"""Which built-in words may be put before children. The labels are a model's."""

import re
from functools import cache

from .. import tables
from . import definitions, lexicon

UNFIT_TABLE = "unfit.txt"
CHILD_TABLE = "child.txt"
CLUES_TABLE = "clues.txt"  # Only a game in our words has it.


@cache
def unfit_words() -> frozenset[str]:
    """Those that a teacher would not hand out, besides the vulgar tier."""
    return frozenset(tables.read_lines(UNFIT_TABLE))


@cache
def child_words() -> frozenset[str]:
    """The short words that a child of seven knows."""
    return frozenset(tables.read_lines(CHILD_TABLE))


def is_unfit(word: str) -> bool:
    tier = lexicon.tiers_of_length(len(word)).get(word)
    return tier == lexicon.VULGAR or word in unfit_words()


def has_unfit_meaning(word: str) -> bool:
    return any(map(is_unfit, re.findall(r"\w+", (definitions.define(word) or "").lower())))
