"""What a day's own screens say of its Number Two. They can do without its table."""

from typing import NamedTuple

from ..modes import two
from ..modes.destination import PageLink
from ..rules import share
from ..text import say
from .request import Request


class SecondPuzzle(NamedTuple):
    offer: PageLink | None  # Until it is finished.
    line: str  # For the day's share, once it is.


def number_two(request: Request, day: int | None) -> SecondPuzzle:
    if day is None or not (puzzle := request.if_available(lambda: two.puzzle_of(day))):
        return SecondPuzzle(None, "")
    record = request.history().record(puzzle)
    if not (record and record.game.finished):
        return SecondPuzzle({"label": two.name(), "path": f"two/{day}"}, "")
    words = share.two_words(record.game, words_only=request.settings.words_only)
    line = say(
        "{label}: {value}", label=two.name(), value=f"{words}, {share.headline(record.game)}"
    )
    return SecondPuzzle(None, line)
