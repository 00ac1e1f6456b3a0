"""A link's games, where a day no longer has the start that its steps were packed from.

Such a day's steps spell no words, and do not say where they end. So reading goes on from the first
place at which the games after it make sense again.
"""

from itertools import product
from operator import length_hint

from ...words import lexicon
from ..formats import read_record
from ..saved_json import DamagedError, JsonObject
from .packing import Packed, unpack

MOST_LEFT_OUT = 20
MOST_IN_A_ROW = 3
LONGEST_SKIP = 400  # In codes: a long ladder, and a large map.
GAMES_AS_PROOF = 2


def salvage(packed: list[Packed], steps: bytes) -> tuple[dict[str, JsonObject], list[str]] | None:
    """The games that can be read and the keys of the rest, or None if too many cannot."""
    games, left_out, number, at = {}, [], 0, 0
    while number < len(packed):
        if read := _read(packed[number], steps, at):
            games[packed[number].key], at = read
            number += 1
            continue
        for count, skip in product(range(1, MOST_IN_A_ROW + 1), range(LONGEST_SKIP)):
            if _make_sense(
                packed[number + count : number + count + GAMES_AS_PROOF], steps, at + skip
            ):
                break
        else:
            return None
        left_out += [each.key for each in packed[number : number + count]]
        number, at = number + count, at + skip
        if len(left_out) > MOST_LEFT_OUT:
            return None
    return games, left_out


def _make_sense(packed: list[Packed], steps: bytes, at: int) -> bool:
    for each in packed:
        if not (read := _read(each, steps, at)):
            return False
        at = read[1]
    return True


def _read(packed: Packed, steps: bytes, at: int) -> tuple[JsonObject, int] | None:
    """A record in listed words, and where the next one's steps begin."""
    ahead = steps[at : at + LONGEST_SKIP]
    codes = iter(ahead)
    try:
        record = read_record(fields := unpack(packed, codes))
    except DamagedError:
        return None
    is_listed = all(map(lexicon.is_word, record.words))
    return (fields, at + len(ahead) - length_hint(codes)) if is_listed else None
