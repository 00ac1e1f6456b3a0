"""A day's puzzle, reached by a friend's link. The game is the player's own, like any other."""

from ..history.result_code import trimmed
from . import dated
from .place import Place, Visit


def find(words: list[str], visit: Visit) -> Place | None:
    place = dated.find(["archive", *words[1:2]], visit)
    if place is None or len(words) < 3:
        return place
    # The code is not read here, so no move pays for it and no damage to it stops the game.
    return Place(place.puzzle, f"day/{place.puzzle.day}/{trimmed(words[2])}")
