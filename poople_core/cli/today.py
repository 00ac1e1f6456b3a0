"""`poople today`: a day's puzzle, with all that a post about it needs."""

import json
from argparse import Namespace
from collections.abc import Callable
from datetime import UTC, date, datetime

from ..edition import edition
from ..errors import MissingTableError, PoopleError
from ..modes import two
from ..rules import daily, hints
from ..rules.pairs import pair_of_day
from ..rules.puzzle import Puzzle
from ..solver import distances, routes
from ..text import counted, language, say
from ..words import lexicon
from ..words.citing import uncited
from ..words.definitions import clue, define
from ..words.letters import capitals

MAX_DAYS = 1000


def today(options: Namespace) -> None:
    posts = [_post(day, options) for day in _chosen_days(options)]
    if not options.json:
        print(*("\n".join(lines) for _, lines in posts), sep="\n\n")
    elif options.days is None:
        print(json.dumps(posts[0][0]))
    else:
        print(json.dumps({"days": [puzzle for puzzle, _ in posts]}))


def _post(day: int, options: Namespace) -> tuple[dict[str, object], list[str]]:
    """A day as JSON, and as lines of text."""
    daily_distances, start = distances.daily_distances(), daily.start_word(day)
    target, par = daily_distances.target, distances.get_dist(start)
    puzzle: dict[str, object] = {
        "day": day,
        "start": start,
        "target": target,
        "par": par,
        "next": f"{_moment(daily.opens_at(day + 1)):%Y-%m-%dT%H:%M:%SZ}",
    }
    lines = [
        say(
            "{name} #{day}: {start} to {target}, par {par}",
            name=edition().name,
            day=day,
            start=capitals(start),
            target=capitals(target),
            par=par,
        )
    ]
    if options.hints:
        opens, count = _date_of(day), routes.count(daily_distances.route_map(start))
        graded = _graded_hints(start, target)
        puzzle |= {"date": opens.isoformat(), "count": count, "hints": graded}
        # Translators: A date in figures, as in 2026-12-26.
        dated = say("{year}-{month}-{day}", year=opens.year, month=f"{opens:%m}", day=f"{opens:%d}")
        when = say(
            "Opens {weekday} {date} at {time}.",
            weekday=language()["weekdays"][opens.weekday()],
            date=dated,
            time=edition().turning_time(),
        )
        ladders = counted("{count} ladder at par.", "{count} ladders at par.", count)
        lines.append(f"{when} {ladders}")
        lines += (
            say("Hint {number}: {hint}", number=number, hint=hint)
            for number, hint in enumerate(graded, 1)
        )
    if options.answer:
        answer = daily_distances.answer(start)
        ladder = [lexicon.masked(word) for word in answer]
        meanings = [
            _looked_up(define, word) if lexicon.is_polite(word) else None for word in answer
        ]
        puzzle |= {"ladder": ladder, "meanings": meanings}
        lines.append(" ".join(ladder))
        if options.hints:
            rungs = zip(ladder, meanings, strict=True)
            lines += (f"  {capitals(word)}  {meaning or ''}".rstrip() for word, meaning in rungs)
    puzzle["two"] = second = _number_two(day)
    if second:
        lines.append(say("{name}: {prompt} (par {par})", name=two.name(), **second))
    return puzzle, lines


def _number_two(day: int) -> dict[str, object] | None:
    if not (pair := pair_of_day(day)):
        return None
    try:
        par = Puzzle(pair.start, pair.target).new_game().par
    except PoopleError:  # An editor has refused one of its words since that day.
        return None
    return {"start": pair.start, "target": pair.target, "par": par, "prompt": uncited(pair.prompt)}


def _graded_hints(start: str, target: str) -> list[str]:
    graded = (hints.hint_between(start, target, step + 1) for step in range(hints.HINT_STEPS))
    return [_with_clue(hint) for hint in graded if hint]


def _with_clue(hint: hints.Hint) -> str:
    meaning = _looked_up(clue, hint.clue_for) if hint.clue_for else None
    text = uncited(hint.text)
    return say("{hint} Clue: {meaning}", hint=text, meaning=meaning) if meaning else text


def _looked_up(look_up: Callable[[str], str | None], word: str) -> str | None:
    try:
        return look_up(word)
    except MissingTableError:  # A game need have no meanings.
        return None


def _chosen_days(options: Namespace) -> range:
    first, count = _date_of(0), options.days or 1
    day: int | None = options.day if options.date is None else (options.date - first).days
    if day is None:
        day = daily.day_number()
    if count > MAX_DAYS:
        raise PoopleError(f"--days is at most {MAX_DAYS:,}")
    if day < 0:
        raise PoopleError(f"there is no puzzle before #0, which opened on {first}")
    if day + count > (date.max - first).days - (edition().shift > 0):
        raise PoopleError("that day is past the end of the calendar")
    return range(day, day + count)


def _date_of(day: int) -> date:
    return _moment(daily.dated_at(day)).date()


def _moment(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds // 1000, UTC)
