"""The standings for a week or all time."""

import time
from typing import TypedDict

from ...edition import edition
from ...friends import standings as scoring
from ...friends.names import isolated, told_apart
from ...friends.people import Person, you
from ...friends.standings import Period, Score, Tally
from ...history.history import History
from ...rules import daily, share
from ...rules.puzzle import puzzle_of_day
from ...text import counted, say, tenths
from ..request import Request


class Standing(TypedDict):
    place: int | None  # None while an average rests on too few days.
    name: str
    own: bool
    played: int
    points: str
    note: str | None  # What broke a tie.


class StandingsView(TypedDict):
    first: str  # As 2026-12-21.
    last: str
    rule: str
    smallPrint: str
    rows: list[Standing]
    hasEarlier: bool
    share: str


def standings(request: Request, *, period: Period, back: int = 0) -> StandingsView:
    """`back` counts periods before the present one."""
    history, friends = request.history(), request.friends()
    ours, days = own_scores(history), scoring.days_of(period, history.today)
    for _ in range(back):
        days = scoring.days_of(period, max(days.start - 1, 0))
    so_far = range(days.start, min(days.stop, history.today + 1))
    pars = [puzzle_of_day(day).new_game().par for day in so_far]
    player = friends.player
    own = Person([player.id], you(), player.name.text or say("Me"))
    tallies = []
    # In order of id, so that everyone lists a tie alike.
    people = sorted([own, *friends.people()])
    for person, given in zip(people, told_apart([it.given for it in people]), strict=True):
        scores = ours if person is own else friends.scores(person, so_far)
        if (tally := scoring.tally(period, days, scores, pars)).played or person is own:
            tallies.append((person, tally, given))
    tallies.sort(key=lambda each: each[1].rank)
    ranks = [tally.rank for _, tally, _ in tallies]
    rows: list[Standing] = [
        {
            "place": place if tally.is_placed else None,
            "name": person.name,
            "own": person is own,
            "played": tally.played,
            "points": _points(period, tally),
            "note": _tie_break(period, tally, ranks),
        }
        for (person, tally, _), place in zip(tallies, scoring.places(ranks), strict=True)
    ]
    lines = [_line(period, row, each[2]) for row, each in zip(rows, tallies, strict=True)]
    heading = say(
        "{game} standings, #{first} to #{last}",
        game=edition().name,
        first=so_far[0],
        last=so_far[-1],
    )
    return {
        "first": _date_of(days[0]),
        "last": _date_of(days[-1]),
        "rule": _rule(period),
        "smallPrint": say(
            "A solve scores at least {solve}, and giving up or seeing the answer scores {tried}. "
            "A late game scores nothing. Fewer undos break a tie.",
            solve=scoring.LEAST_FOR_A_SOLVE,
            tried=scoring.FOR_TRYING,
        ),
        "rows": rows,
        "hasEarlier": days.start > 0,
        "share": "\n".join([heading, *lines, request.site]),
    }


def own_scores(history: History) -> dict[int, Score]:
    games = {day: record.game for day, record in history.daily_records().items()}
    return {day: scoring.score_of(game) for day, game in games.items() if game.finished}


def _date_of(day: int) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(daily.dated_at(day) // 1000))


def _rule(period: Period) -> str:
    if period == "week":
        return say(
            "10 points, less 1 for each hint or step over par; "
            "your best five days of the week count."
        )
    return say(
        "Your average points for a day, so it is no matter when you joined. Five days earn a place."
    )


def _points(period: Period, tally: Tally) -> str:
    return tenths(tally.points) if period == "all" else str(tally.points)


def _tie_break(period: Period, tally: Tally, ranks: list[scoring.Rank]) -> str | None:
    if not any(rank[:-1] == tally.rank[:-1] and rank != tally.rank for rank in ranks):
        return None
    if period == "all":
        return say("{average} undos a day", average=tenths(tally.undos))
    return share.undos(int(tally.undos))


def _line(period: Period, row: Standing, given: str) -> str:
    """A nickname is private, so everyone goes by the name that they gave."""
    slots = {"place": row["place"] or "–", "name": isolated(given), "points": row["points"]}
    if period == "all":
        line = counted(
            "{place}. {name}: {points} a day over {count} day",
            "{place}. {name}: {points} a day over {count} days",
            row["played"],
            **slots,
        )
    else:
        line = counted(
            "{place}. {name}: {points} from {count} day",
            "{place}. {name}: {points} from {count} days",
            row["played"],
            **slots,
        )
    return f"{line} ({row['note']})" if row["note"] else line
