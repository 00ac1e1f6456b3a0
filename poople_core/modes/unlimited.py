"""Practice: puzzles that the player has not met, and that spoil no coming daily puzzle."""

import zlib
from collections.abc import Container

from ..errors import PoopleError
from ..history import practice
from ..history.history import History
from ..history.keys import PUZZLE_KEY
from ..rules import daily
from ..rules.puzzle import Puzzle, puzzle_of_words
from ..solver.course import daily_course
from ..words import lexicon
from .levels import LEVELS
from .place import Place, Visit


def find(words: list[str], visit: Visit) -> Place | None:
    if len(words) != 2:
        return None
    level, history = words[1], visit.history
    if level not in LEVELS:
        raise PoopleError(f"Choose a difficulty: {', '.join(LEVELS)}.")
    puzzle = practice.dealt(history, level)
    # Another tab may have moved on already, and its game must not be dealt over.
    if puzzle is None or (visit.wants_next and _is_finished(history, puzzle)):
        puzzle = deal(level, visit.seed, history.moment.today, _met(history))
        practice.save_dealt(history.saves, level, puzzle)
    label = f"Unlimited ({level})"
    return Place(puzzle, f"unlimited/{level}", label, deals=True, shares_ladder=True)


def _is_finished(history: History, puzzle: Puzzle) -> bool:
    record = history.record(puzzle)
    return record is not None and record.game.finished


def _met(history: History) -> set[tuple[str, str]]:
    """The words of every puzzle that has a record, or that release 1 dealt lately."""
    target = daily_course().target
    met = {(start, target) for start in practice.recent_starts(history.saves)}
    for found in filter(None, map(PUZZLE_KEY.fullmatch, history.saves.keys())):
        met.add((daily.start_word(int(found[1])), target) if found[1] else (found[2], found[3]))
    return met


def deal(level: str, seed: int, today: int, met: Container[tuple[str, str]]) -> Puzzle:
    course = daily_course()
    tiers = lexicon.tiers_of_length(len(course.target))
    # The schedule wraps, so every start is upcoming in the end. The nearer half is held back.
    upcoming = {daily.start_word(today + ahead) for ahead in range(len(daily.schedule()) // 2 + 1)}
    candidates = [
        word
        for word, par in course.field.items()
        if par in LEVELS[level].pars
        and tiers[word] <= lexicon.EVERYDAY
        and word not in upcoming
        and (word, course.target) not in met
    ]
    for start in sorted(candidates, key=lambda word: hash((seed, zlib.crc32(word.encode())))):
        if all(tiers[word] <= lexicon.EVERYDAY for word in course.answer(start)[:-1]):
            return puzzle_of_words(start, course.target, today)
    raise PoopleError(f"There is no {level} puzzle to spare just now. Try another difficulty.")
