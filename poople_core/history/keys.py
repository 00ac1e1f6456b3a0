"""Which storage key holds which puzzle."""

import re

from ..rules.puzzle import Puzzle

# Only version 1 wrote `archive:`, for a day played late.
PUZZLE_KEY = re.compile(r"(?:daily|archive):(0|[1-9][0-9]{0,5})|challenge:([^:]{3,7}):([^:]{3,7})")


def key_of(puzzle: Puzzle) -> str:
    return words_key(puzzle) if puzzle.day is None else f"daily:{puzzle.day}"


def words_key(puzzle: Puzzle) -> str:
    return f"challenge:{puzzle.start}:{puzzle.target}"
