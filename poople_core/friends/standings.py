"""What a day's result is worth among friends, and who leads over a week or all time."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from ..rules import daily
from ..rules.game import Game

FULL_POINTS, LEAST_FOR_A_SOLVE, FOR_TRYING = 10, 2, 1
DAYS_A_WEEK = 5  # That count. An average needs as many before it earns a place.

Period = Literal["week", "all"]
Rank = tuple[float, ...]  # The least is first.


class Score(NamedTuple):
    """A finished game, less its words."""

    steps: int
    undos: int = 0
    hints: int = 0
    gave_up: bool = False
    hard: bool = False
    peeked: bool = False
    late: bool = False

    @property
    def rank(self) -> Rank:
        """Among players of one puzzle. Careful friends all make par, so undos part them."""
        if self.gave_up or self.peeked:
            return self.late, float("inf")
        return self.late, self.steps + self.hints, self.undos

    @property
    def merit(self) -> tuple[int, ...]:
        """Which of one player's results for a day stands. Their own record chooses alike."""
        worth = (-self.gave_up, -self.late, -self.peeked, -self.steps - self.hints)
        return *worth, -self.steps, -self.undos, self.hard

    def points(self, par: int) -> int | None:
        """None if it was played late, when the archive would have shown the answer."""
        if self.late:
            return None
        if self.gave_up or self.peeked:
            return FOR_TRYING
        return max(FULL_POINTS - max(self.steps - par, 0) - self.hints, LEAST_FOR_A_SOLVE)


class Tally(NamedTuple):
    played: int
    points: float
    undos: float  # On the days that count.
    is_placed: bool = True

    @property
    def rank(self) -> Rank:
        return not self.is_placed, -self.points, self.undos


def score_of(game: Game) -> Score:
    steps = len(game.ladder) - 1
    return Score(steps, game.undos, game.hints, game.gave_up, game.hard, game.peeked, game.late)


def days_of(period: Period, day: int) -> range:
    """Every day so far, or those of a day's week, from Monday."""
    monday = day - daily.weekday(day)
    return range(day + 1) if period == "all" else range(max(monday, 0), monday + 7)


def tally(period: Period, days: range, scores: Mapping[int, Score], pars: Sequence[int]) -> Tally:
    """`pars` are those of `days` so far. All time goes by the average, so newcomers can lead."""
    played = sorted(
        (-points, scores[day].undos)
        for day, par in zip(days, pars, strict=False)
        if day in scores and (points := scores[day].points(par))
    )
    counted = played if period == "all" else played[:DAYS_A_WEEK]
    total, undos = -sum(each[0] for each in counted), sum(each[1] for each in counted)
    if period != "all":
        return Tally(len(played), total, undos)
    count = len(played) or 1
    return Tally(len(played), round(total / count, 1), undos / count, count >= DAYS_A_WEEK)


def places(ranks: Sequence[Rank]) -> list[int]:
    """Equals share a place."""
    return [1 + sum(other < rank for other in ranks) for rank in ranks]


def head_to_head(ours: Mapping[int, Score], theirs: Mapping[int, Score]) -> tuple[int, int, int]:
    """Days won, tied and lost, of those that both played on time."""
    pairs = [
        (ours[day].rank, score.rank)
        for day, score in theirs.items()
        if day in ours and not (score.late or ours[day].late)
    ]
    won, lost = sum(us < them for us, them in pairs), sum(us > them for us, them in pairs)
    return won, len(pairs) - won - lost, lost
