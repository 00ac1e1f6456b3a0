"""A puzzle is a day's number or two words. Words that a day has had are that day's puzzle."""

from functools import cache, lru_cache
from typing import NamedTuple

from ..errors import DamagedTableError, PoopleError
from ..solver.distances import daily_distances, distances_to
from ..solver.everyday import everyday_way
from ..text import say
from ..words.citing import cited
from . import daily
from .game import Game


class Puzzle(NamedTuple):
    start: str
    target: str
    day: int | None = None

    @property
    def name(self) -> str:
        if self.day is not None:
            return f"#{self.day}"
        # Translators: The name of a puzzle, as in "CAT to DOG".
        return say("{start} to {target}", start=cited(self.start), target=cited(self.target))

    def new_game(self) -> Game:
        par = distances_to(self.target).field.get(self.start)
        if par is not None:
            return Game(self.target, (self.start,), par)
        if self.day is None:
            raise no_route(self.start, self.target)
        raise DamagedTableError(f"the distance table is damaged: it lacks the start {self.start!r}")


def no_route(start: str, target: str) -> PoopleError:
    return PoopleError(
        say("No ladder joins {start} and {target}.", start=cited(start), target=cited(target))
    )


def puzzle_of_day(day: int) -> Puzzle:
    return Puzzle(daily.start_word(day), daily_distances().target, day)


def puzzle_of_words(start: str, target: str, today: int) -> Puzzle:
    """The latest day so far that had these words, or else the words themselves."""
    days = [day for day in _days_of(start, target) if day <= today]
    latest = max((today - (today - day) % len(daily.schedule()) for day in days), default=None)
    return Puzzle(start, target, latest)


def first_day_of(start: str, target: str) -> int | None:
    return next(iter(_days_of(start, target)), None)


def _days_of(start: str, target: str) -> list[int]:
    """Within the schedule's first lap, where a start may stand more than once."""
    return _days_by_start().get(start, []) if target == daily_distances().target else []


@cache
def _days_by_start() -> dict[str, list[int]]:
    days: dict[str, list[int]] = {}
    for day, start in enumerate(daily.schedule()):
        days.setdefault(start, []).append(day)
    return days


def par_holds(game: Game) -> bool:
    """False if the word list has changed since, so that today's distances would misjudge it."""
    return distances_to(game.target).field.get(game.start) == game.par


@lru_cache(maxsize=8)
def rare_par_note(start: str, target: str) -> str | None:
    """Fair warning, for a puzzle that has no par ladder in everyday words."""
    if not (par := distances_to(target).field.get(start)):
        return None
    if not (way := everyday_way(start, target)):
        return say("Every ladder here needs a rare word.")
    if (steps := len(way) - 1) <= par:
        return None
    return say("Par needs a rare word. In everyday words it takes {steps}.", steps=steps)
