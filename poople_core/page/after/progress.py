"""What a finished game added to the history. It reads every game, so the result does not wait."""

from typing import Literal, TypedDict

from ...history.board import Board
from ...history.keys import key_of, words_key
from ...history.saves import Saves
from ...modes.destination import PageLink
from ...rules import collection, streaks
from ...solver.starter import LENGTH
from ...text import say
from ..board.sharing import share_text
from ..number_two import second_line, second_offer
from ..other_days import streak_hangs_on
from ..request import Address, Request

Nudge = Literal["reminder", "install", "backup"]

# For each: the key that holds the day on which it was last offered, the streak that makes it
# worth offering, and the days until it is offered again.
NUDGES: dict[Nudge, tuple[str, int, float]] = {
    "backup": ("reminder", 5, 30),
    "reminder": ("offered:calendar", 2, float("inf")),
    "install": ("offered:install", 3, float("inf")),
}
TOLD_KEY = "told"  # The prizes that have been announced.


class ProgressView(TypedDict):
    streak: int  # That this game made, or 0.
    isMilestone: bool
    share: str  # With the streak, and the day's Number Two.
    two: PageLink | None


class NewsView(TypedDict):
    lines: list[str]
    nudge: Nudge | None


class StarsView(TypedDict):
    count: int
    text: str


def progress(request: Request, *, address: Address) -> ProgressView:
    request.saves.keys()
    destination, board = request.finished(address)
    made = _streak_made(board, board.history.statistics())
    return {
        "streak": made,
        "isMilestone": streaks.is_milestone(made),
        "share": share_text(request, destination, board, made, second_line(request, destination)),
        "two": second_offer(request, destination),
    }


def news(request: Request, *, address: Address, can_offer: list[Nudge] | None = None) -> NewsView:
    """The prizes that the player owes to this puzzle and has not been told of. They and the nudge
    are noted as told, so the caller says which nudges it `can_offer`."""
    request.saves.keys()
    board = request.finished(address)[1]
    history, puzzle, saves = board.history, board.puzzle, request.saves
    figures, days = history.statistics(), history.daily_records()
    others = {day: record for day, record in days.items() if day != puzzle.day}
    own_keys = key_of(puzzle), words_key(puzzle)
    rest = [record for key, record in history.all_records().items() if key not in own_keys]
    without = collection.collect(rest, streaks.statistics(others, history.today).best_streak)
    had = collection.collect([*rest, board.record], figures.best_streak)
    told = (saves.read_field(TOLD_KEY, "prizes", str) or "").split()
    if new := collection.prizes(had).difference(collection.prizes(without), told):
        saves.write(TOLD_KEY, {"prizes": " ".join(sorted([*told, *new]))})
    has_room = puzzle.day == history.today and not new
    streak = _streak_made(board, figures)
    return {
        "lines": collection.announced(new),
        "nudge": _nudge(saves, can_offer or [], streak, history.today) if has_room else None,
    }


def _streak_made(board: Board, figures: streaks.Statistics) -> int:
    """0 while the day before may yet join it to a longer one."""
    day = board.puzzle.day
    if day is None or streak_hangs_on(day - 1, board.history):
        return 0
    # Yesterday's, solved after today's, makes the streak that runs through both.
    is_joined = day + 1 == board.history.today and day + 1 in figures.streaks
    return figures.streaks.get(day + is_joined, 0) if day in figures.streaks else 0


def stars(request: Request) -> StarsView:
    """One for each solved puzzle in words as short as the Starter level's."""
    records = request.history().all_records().values()
    count = sum(len(it.game.target) == LENGTH and it.was_ever_solved for it in records)
    return {"count": count, "text": say("Three-letter puzzles solved: {count}", count=count)}


def _nudge(saves: Saves, wanted: list[Nudge], streak: int, today: int) -> Nudge | None:
    """At most one a day, which stays up for that day."""
    days = {nudge: saves.read_field(NUDGES[nudge][0], "day", int) for nudge in NUDGES}
    for nudge, day in days.items():
        if day == today:
            return nudge if nudge in wanted else None
    for nudge, (key, least, rest) in NUDGES.items():
        day = days[nudge]
        if nudge in wanted and streak >= least and (day is None or today - day >= rest):
            saves.write(key, {"day": today})
            return nudge
    return None
