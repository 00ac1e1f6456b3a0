"""The streak, what the player can do about it, and whether they are improving."""

from typing import TypedDict

from ...modes.destination import PageLink
from ...rules import streaks, trend
from ...text import counted, say, tenths, to_say
from ..other_days import Offer, rescue, todays_link
from ..request import Request

CHANGES = {
    -1: to_say(
        "You are improving: {recent} over par in your last {games} games, and {before} before."
    ),
    0: to_say("Holding steady: {recent} over par in your last {games} games, and {before} before."),
    1: to_say("A harder patch: {recent} over par in your last {games} games, and {before} before."),
}


class TrendView(TypedDict):
    sentence: str
    bars: list[float]  # Empty until there are games enough.
    recent: int  # How many of the bars the sentence calls recent.
    caption: str


class StatsView(TypedDict):
    played: int
    solved: int
    streak: int
    bestStreak: int
    trend: TrendView
    rescue: Offer | None
    today: PageLink | None


def stats(request: Request) -> StatsView:
    history = request.history()
    records = history.daily_records()
    figures = streaks.statistics(records, history.today)
    return {
        "played": figures.played,
        "solved": figures.solved,
        "streak": figures.streak,
        "bestStreak": figures.best_streak,
        "trend": _trend(trend.costs_of(records[day].game for day in figures.streaks)),
        "rescue": rescue(history),
        "today": todays_link(history),
    }


def _trend(costs: list[int]) -> TrendView:
    if not (found := trend.trend(costs)):
        sentence = counted(
            "Solve {count} more day to see whether you are improving.",
            "Solve {count} more days to see whether you are improving.",
            trend.FEWEST_GAMES - len(costs),
        )
        return {"sentence": sentence, "bars": [], "recent": 0, "caption": ""}
    figures = {"recent": tenths(found.recent), "before": tenths(found.before)}
    if any(costs):
        sentence = say(CHANGES[found.change], games=found.recent_games, **figures)
    else:
        sentence = say("Par in all {games} games. There is nothing to improve!", games=len(costs))
    return {
        "sentence": sentence,
        "bars": found.bars,
        "recent": max(found.recent_games // found.run, 1),
        "caption": counted(
            "Steps over par, with a hint as one, game by game.",
            "Steps over par, with a hint as one, {count} games to a bar.",
            found.run,
        ),
    }
