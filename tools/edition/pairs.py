"""Brings Number Two's days up to date with a game's pairs and words. An opened day stays."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from poople_core import WordGraph
from poople_core.rules.pairs import Pair, PairDays
from poople_core.words import lexicon
from poople_core.words.tact import Tact

from ..steps import ROOT, BuildError
from .corrections import Corrections
from .days import some_of
from .pair_file import read_pairs
from .pair_planning import WEEK, Lap
from .recipe import Recipe

ENGLISH_PAIRS = ROOT / "editions" / "en" / "pairs.txt"
PARS = range(4, 9)


class PairJudge(NamedTuple):
    tiers: Mapping[str, int]  # Of every length, as is the graph.
    graph: WordGraph
    daily_target: str
    tact: Tact
    corrections: Corrections

    def objection(self, pair: Pair) -> str | None:
        start, target, prompt = pair
        if fault := self.why_unplayable(pair):
            return fault
        if self.daily_target in (start, target):
            return "has the daily target"
        if not self.tact.allows(start, target):
            return "could read as an insult"
        for word in re.findall(r"\w+", prompt.format(start="", target="")):
            if not self.corrections.allow(word):
                return f"has {word!r}, a refused or hidden word, in its prompt"
        if (par := self._par(pair)) not in PARS:
            return f"has par {par}, not {PARS[0]} to {PARS[-1]}"
        return None if self._par(pair, everyday=True) == par else "needs a rare word for par"

    def why_unplayable(self, pair: Pair) -> str | None:
        for word in pair[:2]:
            if word not in self.tiers:
                return f"needs {word}, which is not accepted"
            if self.tiers[word] == lexicon.VULGAR:
                return f"needs {word}, which is never shown"
        return None if self._par(pair) else "has no ladder"

    def hardness(self, pair: Pair) -> tuple[int, int]:
        """Of two with one par, the one with fewer everyday par ladders is the harder."""
        return self._par(pair), -self.graph.count_ladders(*pair[:2], everyday=True)

    def _par(self, pair: Pair, everyday: bool = False) -> int:
        """0 if there is no ladder."""
        return len(self.graph.ladder(*pair[:2], everyday=everyday) or [pair.start]) - 1


def offered_pairs(recipe: Recipe, spell: Callable[[str], str], judge: PairJudge) -> list[Pair]:
    """The edition's own, or else Poople's if it has Poople's words."""
    if not recipe.pairs:
        return [] if recipe.has_own_words else list(read_pairs(ENGLISH_PAIRS, None, spell))
    lines = read_pairs(recipe.pairs, recipe.reading.encoding, spell)
    faults = {pair: why for pair in lines if (why := judge.objection(pair))}
    for pair, why in faults.items():
        print(f"{recipe.pairs}: line {lines[pair]} is passed over, since {_name(pair)} {why}.")
    if lines and (count := len(lines) - len(faults)) < WEEK:
        raise BuildError(f"{recipe.pairs} needs a week of good pairs, and has {count}.")
    return list(lines)


def settle_pairs(
    locked: PairDays, offered: Sequence[Pair], judge: PairJudge, opened: int, weekday: int
) -> PairDays:
    """`opened` counts days, and `weekday` is day 0's. A prompt may be reworded at any time."""
    latest = {pair[:2]: pair for pair in offered}
    locked = PairDays(*(tuple(latest.get(it[:2], it) for it in part) for part in locked))
    good = {pair for pair in offered if not judge.objection(pair)}
    if not good.issuperset(locked.repeating) or len(good) >= len(locked.repeating) + WEEK:
        locked = _replanned(locked, good, judge, opened, weekday)
    spoiled = {
        _name(pair): day for day, pair in enumerate(locked.past) if judge.why_unplayable(pair)
    }
    if spoiled:
        days = [f"#{day} {name}" for name, day in spoiled.items()]
        print(f"Number Two has opened with words that no longer suit it: {some_of(days)}.")
    return locked


def _replanned(
    locked: PairDays, good: set[Pair], judge: PairJudge, opened: int, weekday: int
) -> PairDays:
    # A day that never had a pair is free to get one.
    first = max(len(locked.past), opened if locked.repeating else 0)
    days = [pair for day in range(first + len(locked.repeating)) if (pair := locked.day(day))]
    lap = Lap(days[:first], days[first:], judge.hardness, weekday)
    for day, pair in enumerate(days[first:], first):
        if pair not in good:
            why = judge.objection(pair) or "is no longer among the pairs"
            print(f"Number Two of #{day} is replaced, since {_name(pair)} {why}.")
            if pair in lap.days:
                lap.replace(lap.days.index(pair), sorted(good - set(lap.days)))
    lap.add_weeks(sorted(good - set(lap.days)))
    if crowded := lap.part_repeats():
        names = some_of(list(map(_name, crowded)))
        print(f"For want of other pairs, Number Two repeats words too soon in: {names}.")
    print(f"From #{first}, Number Two has {len(lap.days) // WEEK} weeks, out of {len(good)} pairs.")
    return PairDays(tuple(days[:first]), tuple(lap.days))


def _name(pair: Pair) -> str:
    return f"{pair.start} to {pair.target}"
