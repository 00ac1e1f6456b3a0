"""A day's puzzle: today's or any that is past, by its own address or by a friend's link."""

import re
import time

from ..errors import PoopleError
from ..friends.result_code import trimmed
from ..rules import daily
from ..rules.puzzle import puzzle_of_day
from ..text import say
from .destination import Destination, ModeContext, PageLink


def find(words: list[str], context: ModeContext) -> Destination | None:
    today = context.history.today
    match words:
        case [""]:
            return Destination(puzzle_of_day(today), "")
        case ["day", number, *code] if destination := find(["archive", number], context):
            # The code is not read here, so no move pays for it and no damage to it stops the game.
            return (
                Destination(destination.puzzle, f"day/{int(number)}/{trimmed(code[0])}")
                if code
                else destination
            )
        case ["archive", number] if (day := day_at(number, today)) is not None:
            back = None if daily.is_in_time(day, today) else archive_link(day)
            return Destination(puzzle_of_day(day), f"archive/{day}", exit=back)
    return None


def day_at(number: str, today: int) -> int | None:
    """None if that part of an address is no number."""
    if not re.fullmatch("[0-9]{1,9}", number):
        return None
    if (day := int(number)) > today:
        raise PoopleError(
            say("Puzzle #{day} is not out yet. Today's is #{today}.", day=day, today=today)
        )
    return day


def archive_link(day: int, tab: str = "") -> PageLink:
    month = time.strftime("%Y-%m", time.gmtime(daily.dated_at(day) // 1000))
    return PageLink(label=say("Back to the archive"), path=f"archive/{month}{tab}")


def path_of(day: int, today: int) -> str:
    return "" if day == today else f"archive/{day}"
