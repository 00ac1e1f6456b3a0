"""Whether a day's game counts: begun on its day, and solved before the next day ends."""

from typing import NamedTuple

from . import daily
from .game import Game

GRACE_MS = 3_600_000


class Moment(NamedTuple):
    now: float
    opened: float  # When the board in front of the player was opened.

    @property
    def today(self) -> int:
        return daily.day_number(self.now)

    @property
    def opened_on(self) -> int:
        return min(daily.day_number(self.opened), self.today)

    def begins_on_time(self, day: int) -> bool:
        """A board opened on its day may still be begun in the first hour of the next."""
        in_grace = day == self.opened_on and self.now < daily.opens_at(day + 1) + GRACE_MS
        return day == self.today or in_grace

    def can_count(self, day: int, game: Game | None) -> bool:
        """Whether solving a day's puzzle now would count for the streak."""
        if game is None or not game.begun:
            return self.begins_on_time(day)
        return not (game.finished or game.begun_late) and self.today <= day + 1

    def stamped(self, day: int, before: Game, after: Game) -> Game:
        """A game after a move, with what the clock says of it. That is never judged again."""
        begun_late = before.begun_late if before.begun else not self.begins_on_time(day)
        finished_late = after.finished and (begun_late or self.today > day + 1)
        return after._replace(begun_late=begun_late, finished_late=finished_late)
