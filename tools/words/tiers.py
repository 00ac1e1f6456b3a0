"""Decide which words are accepted, and give each its tier."""

from collections.abc import Mapping
from enum import IntEnum

from tools.words.curated import CuratedLists

WORD_LENGTHS = range(3, 8)

LARGEST_EVERYDAY_SIZE = 50
EVERYDAY_ZIPF = 2.5
COMMON_ZIPF = 3.3
COMMONEST_ZIPF = 4.2


class Tier(IntEnum):
    """How readily the game shows a word. The first three are the everyday words."""

    COMMONEST = 1
    COMMON = 2
    FAMILIAR = 3
    RARE = 4
    NEVER_SHOWN = 5


def accepted_words(sizes: Mapping[str, int], curated: CuratedLists) -> set[str]:
    """SCOWL's words and our additions, less the slurs, the non-words and those held out."""
    candidates = (sizes.keys() | curated.added) - curated.slurs - curated.removed - curated.held_out
    return {word for word in candidates if len(word) in WORD_LENGTHS}


def choose_tier(word: str, size: int | None, zipf: float, curated: CuratedLists) -> Tier:
    """The tier of an accepted word. Its size is None when SCOWL lacks it."""
    if word in curated.never_shown:
        return Tier.NEVER_SHOWN
    if word in curated.rare:
        return Tier.RARE
    if word in curated.familiar:
        return Tier.FAMILIAR
    if size is None or size > LARGEST_EVERYDAY_SIZE or zipf < EVERYDAY_ZIPF:
        return Tier.RARE
    if zipf >= COMMONEST_ZIPF:
        return Tier.COMMONEST
    return Tier.COMMON if zipf >= COMMON_ZIPF else Tier.FAMILIAR
