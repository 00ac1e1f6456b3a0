"""Whether a player is improving, from what each solved day cost them."""

from collections.abc import Iterable
from typing import NamedTuple

from .game import Game

FEWEST_GAMES = 4
RECENT_GAMES = 14
MOST_BARS = 14
NOTICEABLE = 0.25  # In steps a game.


class Trend(NamedTuple):
    bars: list[float]  # The average cost of each run of games, oldest first.
    run: int
    recent_games: int
    recent: float
    before: float

    @property
    def change(self) -> int:
        """-1 for fewer steps, which is better, 1 for more, and 0 for much the same."""
        gap = self.recent - self.before
        return (gap >= NOTICEABLE) - (gap <= -NOTICEABLE)


def costs_of(games: Iterable[Game]) -> list[int]:
    """A hint costs as much as a step over par, as it does among friends."""
    return [max(game.over_par, 0) + game.hints for game in games if not game.peeked]


def trend(costs: list[int]) -> Trend | None:
    """It goes by whole weeks' worth once it can, since Mondays are easier than Sundays."""
    if len(costs) < FEWEST_GAMES:
        return None
    half = len(costs) // 2
    recent = min(half if half < 7 else half // 7 * 7, RECENT_GAMES)
    run = 1 if len(costs) <= 2 * MOST_BARS else -(-len(costs) // (7 * MOST_BARS)) * 7
    ends = range(len(costs), run - 1, -run)
    bars = [_mean(costs[end - run : end]) for end in reversed(ends)]
    return Trend(bars, run, recent, _mean(costs[-recent:]), _mean(costs[:-recent]))


def _mean(costs: list[int]) -> float:
    return sum(costs) / len(costs)
