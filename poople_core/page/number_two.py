"""What a day's own screens say of its Number Two. They can do without its table."""

from ..modes import two
from ..modes.destination import Destination, PageLink
from ..rules import daily, share
from ..rules.game import Game
from ..rules.puzzle import Puzzle
from ..text import say
from .request import Request


def second_offer(request: Request, destination: Destination) -> PageLink | None:
    """Until it is finished. After yesterday's puzzle, played to catch up, it is today's."""
    day, today = destination.puzzle.day, request.history().today
    if day is None or destination.deals:
        return None
    day = today if daily.is_in_time(day, today) else day
    if not (puzzle := _puzzle_of(request, day)) or _finished(request, puzzle):
        return None
    label = say("{label}: {value}", label=two.name(), value=puzzle.name)
    return {"label": label, "path": f"two/{day}"}


def second_line(request: Request, destination: Destination) -> str:
    """For the day's share, once it is finished."""
    day = destination.puzzle.day
    puzzle = None if day is None or destination.deals else _puzzle_of(request, day)
    if not (puzzle and (game := _finished(request, puzzle))):
        return ""
    words = share.two_words(game, words_only=request.settings.words_only)
    return say("{label}: {value}", label=two.name(), value=f"{words}, {share.headline(game)}")


def _puzzle_of(request: Request, day: int) -> Puzzle | None:
    return request.if_available(lambda: two.puzzle_of(day))


def _finished(request: Request, puzzle: Puzzle) -> Game | None:
    record = request.history().record(puzzle)
    return record.game if record and record.game.finished else None
