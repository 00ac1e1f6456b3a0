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
        case ["archive", number] if re.fullmatch("[0-9]{1,9}", number):
            day = int(number)
            if day > today:
                raise PoopleError(
                    say("Puzzle #{day} is not out yet. Today's is #{today}.", day=day, today=today)
                )
            if daily.is_in_time(day, today):
                return Destination(puzzle_of_day(day), f"archive/{day}")
            month = time.strftime("%Y-%m", time.gmtime(daily.dated_at(day) // 1000))
            back = PageLink(label=say("Back to the archive"), path=f"archive/{month}")
            return Destination(puzzle_of_day(day), f"archive/{day}", exit=back)
    return None


def path_of(day: int, today: int) -> str:
    return "" if day == today else f"archive/{day}"
