"""What each step of a ladder cost. In a solved game the costs add up to the steps over par."""

from itertools import pairwise
from typing import NamedTuple

from ..solver.course import Course
from .game import Game
from .puzzle import par_holds

KINDS = ("closer", "sideways", "away")  # Indexed by cost.


class Step(NamedTuple):
    word: str
    left: int  # The fewest steps from this word to the target.
    cost: int
    better: str | None  # For a slip, a word that would have been closer.


def review(game: Game, course: Course) -> list[Step] | None:
    """None if the word list has changed since, so that today's distances would misjudge it."""
    field = course.field
    if not par_holds(game) or any(word not in field for word in game.ladder):
        return None
    steps = []
    for before, word in pairwise(game.ladder):
        cost = field[word] - field[before] + 1
        steps.append(Step(word, field[word], cost, course.answer(before)[1] if cost else None))
    return steps
