"""Plans daily starts: fair, easiest on Monday and hardest on Sunday, with look-alikes apart."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice, pairwise
from statistics import mean

from poople_core.solver import dealing
from poople_core.words import lexicon

from .starts import MIN_PAR, Starts

DAYS_APART = 14
RAMP_SLACK = 0.25  # Of a step. A replaced day or a part week must not hide the ramp.


def look_alike(word: str, other: str) -> bool:
    return len(lexicon.differences(word, other)) <= 1 or sorted(word) == sorted(other)


def plan(
    starts: Starts, earlier: Sequence[str], pool: Sequence[str], count: int, first_weekday: int
) -> list[str]:
    """`count` of the `pool`, to follow the `earlier` days."""
    shuffler = random.Random(f"{starts.target} {len(earlier)}")
    chosen = shuffler.sample(pool, count)

    def hardness(word: str) -> tuple[int, int]:
        """Of two starts with one par, the one with fewer everyday par ladders is the harder."""
        return starts.pars[word], -starts.graph.count_ladders(word, starts.target, everyday=True)

    days = range(len(earlier), len(earlier) + count)
    weekdays = [(first_weekday + day) % 7 for day in days]
    easiest_first, counts = iter(sorted(chosen, key=hardness)), Counter(weekdays)
    by_weekday = [list(islice(easiest_first, counts[weekday])) for weekday in range(7)]
    for band in by_weekday:
        shuffler.shuffle(band)
    schedule = [*earlier, *(by_weekday[weekday].pop() for weekday in weekdays)]
    _part_look_alikes(schedule, days, sorted(set(pool) - set(chosen)), starts.pars)
    return schedule[len(earlier) :]


def replacement(starts: Starts, schedule: Sequence[str], day: int, par: int) -> str | None:
    """An unused start of about that par if any is left, or else one from a distant day."""
    good = starts.good(MIN_PAR)
    if unused := dealing.shuffled(set(good) - set(schedule), seed=day):
        return min(unused, key=lambda it: (_clashes(schedule, day, it), abs(starts.pars[it] - par)))
    distant = furthest_from(day, schedule, good)
    return min(distant[:DAYS_APART], key=lambda it: abs(starts.pars[it] - par), default=None)


def furthest_from(day: int, schedule: Sequence[str], words: Sequence[str]) -> list[str]:
    """The scheduled `words`, furthest from a day first, either way round the wrap."""
    gaps: dict[str, int] = {}
    for other, start in enumerate(schedule):
        gap = min(abs(day - other), len(schedule) - abs(day - other))
        gaps[start] = min(gap, gaps.get(start, gap))
    return sorted((word for word in words if word in gaps), key=lambda word: -gaps[word])


def ramps_up(pars: Sequence[int], first_weekday: int) -> bool:
    """Whether Monday is easiest and Sunday hardest, as in a plan. An editor's days need not be."""
    if len(pars) % 7:
        return False
    means = [mean(pars[(weekday - first_weekday) % 7 :: 7]) for weekday in range(7)]
    never_falls = all(later > earlier - RAMP_SLACK for earlier, later in pairwise(means))
    return never_falls and means[-1] > means[0] + RAMP_SLACK


def _clashes(schedule: Sequence[str], day: int, start: str) -> bool:
    nearby = (day + offset for offset in range(-DAYS_APART, DAYS_APART + 1) if offset)
    return any(look_alike(start, schedule[other % len(schedule)]) for other in nearby)


def _part_look_alikes(
    schedule: list[str], movable: range, unused: list[str], pars: Mapping[str, int]
) -> None:
    """Swap or replace starts until none is near its like. A tiny list may keep a few."""

    def clashes(day: int) -> bool:
        return _clashes(schedule, day, schedule[day])

    for day in filter(clashes, movable):
        for other in movable[(day - movable.start) % 7 :: 7]:
            schedule[day], schedule[other] = schedule[other], schedule[day]
            if not clashes(day) and not clashes(other):
                break
            schedule[day], schedule[other] = schedule[other], schedule[day]
        else:  # A short run has too few days to swap with, so try other starts of the same par.
            for word in unused:
                if pars[word] == pars[schedule[day]] and not _clashes(schedule, day, word):
                    unused.remove(word)
                    schedule[day] = word
                    break
