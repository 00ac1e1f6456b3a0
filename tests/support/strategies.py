"""Games and records in every state that play can leave them in."""

import random
from functools import cache

from hypothesis import strategies as st

from poople_core.rules.record import Record, merge

from . import oracle
from .histories import as_played

par_ladders = cache(oracle.par_ladders)


@cache
def played(day, seed):
    return as_played(day, random.Random(seed))


@st.composite
def games(draw, day):
    game = played(day, draw(st.integers(0, 3)))
    flags = draw(st.sets(st.sampled_from(["hard", "peeked"])))
    game = game._replace(**dict.fromkeys(flags, True))
    if draw(st.booleans()):
        return game._replace(late=draw(st.booleans()))
    ladder = game.ladder[: draw(st.integers(1, 3))]
    back = draw(st.sampled_from([(), (), ("coop",), ("pool", "poll")]))
    paid = draw(st.sampled_from([(), ((f"{ladder[-1]}-poop", 1),)]))
    return game._replace(ladder=ladder, back=back, paid=paid, gave_up=False)


@st.composite
def records(draw, day):
    first, *others = draw(st.lists(games(day), min_size=1, max_size=3))
    record = Record((), draw(st.booleans()), tried=draw(st.booleans())).with_attempts([first])
    for other in others:
        record = merge(record, Record((other,)))
    if record.game.finished:
        for ladder in draw(st.lists(st.sampled_from(par_ladders(first.start)), max_size=2)):
            record = record.with_replay(first._replace(ladder=tuple(ladder)))
        words = sorted({word for ladder in par_ladders(first.start) for word in ladder[1:-1]})
        found = draw(st.frozensets(st.sampled_from(words), max_size=2))
        record = record._replace(found=found, shown=draw(st.booleans()), completed=len(found) > 1)
    return record
