"""Number Two: a day's second puzzle. It is the same game as a challenge in its words."""

from ..rules import daily
from ..rules.pairs import pair_of_day
from ..rules.puzzle import Puzzle
from ..rules.verdicts import has_jokes
from ..text import say
from .dated import archive_link, day_at
from .destination import Destination, ModeContext


def name() -> str:
    # Translators: The day's second puzzle: first as a lavatory joke, then with none. Keep it short.
    return say("Number Two") if has_jokes() else say("Bonus pair")


def find(words: list[str], context: ModeContext) -> Destination | None:
    today = context.history.today
    day = day_at(words[1], today) if len(words) == 2 else today
    if day is None or len(words) > 2 or not (pair := pair_of_day(day)):
        return None
    return Destination(
        Puzzle(pair.start, pair.target),
        f"two/{day}",
        f"{name()} #{day}",
        exit=None if daily.is_in_time(day, today) else archive_link(day, "/two"),
        title=pair.prompt,
        note=pair.prompt,
        shares_ladder=True,
        second_of=day,
    )


def puzzle_of(day: int) -> Puzzle | None:
    pair = pair_of_day(day)
    return Puzzle(pair.start, pair.target) if pair else None
