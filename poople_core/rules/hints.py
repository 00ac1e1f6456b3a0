"""Hints from wherever the player stands: how far is left, which letter, then the word."""

from typing import NamedTuple

from ..solver.course import course_to
from ..words import lexicon
from .game import Game, RefusedError, plural, require_unfinished

HINT_STEPS = 3
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


class Hint(NamedTuple):
    text: str
    position: int | None = None


def take_hint(game: Game) -> Game:
    """Uncover one more step of the hint. Asking again after the last step is free."""
    require_unfinished(game)
    if game.hard:
        raise RefusedError("Hard mode has no hints.")
    if game.ladder[-1] not in course_to(game.target).field:
        raise RefusedError("The word list has changed, and no hint leads on from this word.")
    if game.hint_step == HINT_STEPS:
        return game
    return game._replace(hints=game.hints + 1, hint_step=game.hint_step + 1)


def current_hint(game: Game) -> Hint | None:
    """As much of the hint as the player has asked for."""
    here = game.ladder[-1]
    if not game.hint_step or here not in (course := course_to(game.target)).field:
        return None
    left = plural(course.field[here], "step")
    if game.hint_step == 1:
        return Hint(f"{here.upper()} is {left} from {game.target.upper()}.")
    following = course.answer(here)[1]
    [position] = lexicon.differences(here, following)
    if game.hint_step == 2:
        return Hint(f"{left} to go. Change the {ORDINALS[position]} letter.", position)
    if not lexicon.is_polite(following):  # Nothing politer is as short, so point without saying.
        letter = following[position].upper()
        return Hint(f"{left} to go. Make the {ORDINALS[position]} letter {letter}.", position)
    return Hint(f"{left} to go. Try {following.upper()}.", position)
