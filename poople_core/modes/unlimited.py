"""Practice puzzles: a fair start at a chosen difficulty that spoils no coming daily puzzle."""

import zlib
from collections.abc import Sequence

from ..errors import PoopleError
from ..rules import daily
from ..rules.game import Game
from ..solver.course import daily_course
from ..words import lexicon

LEVELS = {"easy": range(4, 5), "medium": range(5, 6), "hard": range(6, 1000)}  # By par.
REMEMBERED_STARTS = 1000


def deal(level: str, seed: int, today: int, recent: Sequence[str]) -> Game:
    """A start that is not in `recent` (oldest first), or failing that the one longest unseen."""
    course = daily_course()
    tiers = lexicon.tiers_of_length(len(course.target))
    # The schedule wraps, so every start is upcoming in the end. The nearer half is held back.
    upcoming = {daily.start_word(today + ahead) for ahead in range(len(daily.schedule()) // 2 + 1)}
    last_seen = {word: order for order, word in enumerate(recent)}
    candidates = [
        word
        for word, par in course.field.items()
        if par in LEVELS[level] and tiers[word] <= lexicon.EVERYDAY and word not in upcoming
    ]
    candidates.sort(key=lambda word: (last_seen.get(word, -1), _shuffled(word, seed)))
    for start in candidates:
        if all(tiers[word] <= lexicon.EVERYDAY for word in course.answer(start)[:-1]):
            return Game(course.target, (start,), course.field[start])
    raise PoopleError(f"There is no {level} puzzle to spare just now. Try another difficulty.")


def remember(recent: Sequence[str], start: str) -> list[str]:
    return [*(word for word in recent if word != start), start][-REMEMBERED_STARTS:]


def _shuffled(word: str, seed: int) -> int:
    # `random` would pull hashlib and more into every player's download.
    return hash((seed, zlib.crc32(word.encode())))
