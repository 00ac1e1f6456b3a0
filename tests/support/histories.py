"""Plausible saved games, for tests and benchmarks that need a past."""

import random

from poople_core import get_dist, neighbors, shortest_path, start_word
from poople_core.history.formats import write_record
from poople_core.history.saved_json import dumps
from poople_core.rules.daily import opens_at
from poople_core.rules.game import Game
from poople_core.rules.hunt import with_found
from poople_core.rules.record import Record
from poople_core.solver.distances import daily_distances

HOUR = 3_600_000


def noon(day):
    return opens_at(day) + 4 * HOUR


def at_par(day):
    return Game("poop", tuple(shortest_path(start_word(day))), get_dist(start_word(day)))


def as_played(day, chance):
    """Like a person: a slip in about one step in six, an undo now and then, a rare give-up."""
    ladder = [start_word(day)]
    while ladder[-1] != "poop":
        here = ladder[-1]
        closer = [word for word in neighbors(here) if get_dist(word) < get_dist(here)]
        ladder.append(chance.choice(neighbors(here) if chance.random() < 0.2 else closer))
    gave_up = chance.random() < 0.03
    return Game(
        "poop",
        tuple(ladder[:3] if gave_up else ladder),
        get_dist(ladder[0]),
        undos=chance.choice([0] * 7 + [1, 1, 2]),
        hints=chance.choice([0] * 12 + [1, 3]),
        gave_up=gave_up,
    )


def wandering(day, steps):
    """A very long game, which roams within six steps of the target."""
    chance, ladder = random.Random(3), [start_word(day)]
    while len(ladder) + get_dist(ladder[-1]) <= steps:
        ladder.append(chance.choice([w for w in neighbors(ladder[-1]) if 2 <= get_dist(w) <= 6]))
    return Game("poop", (*ladder, *shortest_path(ladder[-1])[1:]), get_dist(ladder[0]))


def daily_history(days, seed=1):
    chance = random.Random(seed)
    return {f"daily:{day}": as_played(day, chance) for day in days}


def keen_history(days, seed=1):
    """Another try at each day that missed par, and two thirds of each map's blanks filled in."""
    chance, records = random.Random(seed), {}
    for day in days:
        record = Record((as_played(day, chance),))
        if not record.finds:
            record = record.with_replay(at_par(day))
        blanks = sorted(daily_distances().route_map(start_word(day)))
        found = {word for word in blanks if chance.random() < 2 / 3}
        records[f"daily:{day}"] = with_found(record, found)
    return records


def streak(days):
    return {f"daily:{day}": at_par(day) for day in days}


def late(game):
    return game._replace(late=game.finished)


def fields(games):
    """`games` gives each key a game or a whole record."""
    records = {k: Record((it,)) if isinstance(it, Game) else it for k, it in games.items()}
    return {key: write_record(record) for key, record in records.items()}


def saved(games):
    return {key: dumps(record) for key, record in fields(games).items()}
