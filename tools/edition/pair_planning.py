"""Gives Number Two's pairs their days: harder towards Sunday, and with repeats far apart."""

import random
from collections.abc import Callable, Sequence

from poople_core.rules.pairs import Pair

WEEK = 7
PAIR_GAP = 365  # Days before a pair may come again, if there are that many pairs.
WORD_GAP = 31  # And before one of its words may.

Hardness = Callable[[Pair], tuple[int, int]]


class Lap:
    """The days that follow the `past` ones, and then repeat. They are always whole weeks."""

    def __init__(
        self, past: Sequence[Pair], days: Sequence[Pair], hardness: Hardness, weekday: int
    ) -> None:
        """`weekday` is day 0's."""
        self.days = list(days)
        self._first_weekday = weekday + len(past)
        self._past, self._hardness = past, hardness
        self._last_played = {frozenset(pair[:2]): day for day, pair in enumerate(past)}

    def replace(self, at: int, spare: Sequence[Pair]) -> None:
        """By a spare pair that suits the weekday. With none, the day's week is taken out."""
        if not spare:
            first = at - at % WEEK
            del self.days[first : first + WEEK]
            return
        weekday = (self._first_weekday + at) % WEEK
        ranked = sorted(spare, key=self._hardness)
        ideal = (len(ranked) - 1) * weekday / (WEEK - 1)

        def misfit(rank: int) -> tuple[bool, float]:
            self.days[at] = ranked[rank]
            return self._clashes(at), abs(rank - ideal)

        self.days[at] = ranked[min(range(len(ranked)), key=misfit)]

    def add_weeks(self, spare: Sequence[Pair]) -> None:
        """As many as the spare pairs fill."""
        weeks, shuffler = len(spare) // WEEK, random.Random(len(self._past))
        easiest_first = sorted(shuffler.sample(sorted(spare), weeks * WEEK), key=self._hardness)
        bands = [easiest_first[weekday * weeks :][:weeks] for weekday in range(WEEK)]
        for band in bands:
            shuffler.shuffle(band)
        self.days += [bands[(self._first_weekday + at) % WEEK].pop() for at in range(weeks * WEEK)]

    def part_repeats(self) -> list[Pair]:
        """Swap days of one weekday. Returns the pairs that no swap could part from their like."""
        days = self.days
        for at in filter(self._clashes, range(len(days))):
            for other in sorted(range(at % WEEK, len(days), WEEK), key=lambda it: abs(it - at)):
                days[at], days[other] = days[other], days[at]
                if not self._clashes(at) and not self._clashes(other):
                    break
                days[at], days[other] = days[other], days[at]
        return [pair for at, pair in enumerate(days) if self._clashes(at)]

    def _clashes(self, at: int) -> bool:
        words, day, lap = frozenset(self.days[at][:2]), len(self._past) + at, len(self.days)
        if day - self._last_played.get(words, -PAIR_GAP) < min(PAIR_GAP, lap):
            return True
        nearby = {(at + offset) % lap for offset in range(1 - WORD_GAP, WORD_GAP)} - {at}
        others = [*self._past[max(0, day + 1 - WORD_GAP) :], *(self.days[it] for it in nearby)]
        return any(not words.isdisjoint(other[:2]) for other in others)
