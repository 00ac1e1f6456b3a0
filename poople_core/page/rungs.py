"""Words as rows of tiles."""

from collections.abc import Sequence
from typing import TypedDict

from ..rules.game import matches
from ..words import lexicon


class Rung(TypedDict):
    word: str
    changed: int | None
    matches: list[int]


def rungs(ladder: Sequence[str], target: str, *, own: bool = False) -> list[Rung]:
    """A player sees their `own` words as typed. Anyone else's are shown only if polite."""
    return [
        {
            "word": word if own else lexicon.masked(word),
            "changed": lexicon.differences(word, ladder[at - 1])[0] if at else None,
            "matches": matches(word, target),
        }
        for at, word in enumerate(ladder)
    ]
