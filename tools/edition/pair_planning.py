"""Gives Number Two's pairs their days: harder towards Sunday, and with repeats far apart."""

import random
from collections.abc import Callable, Sequence

from poople_core.rules.pairs import Pair

WEEK = 7
PAIR_GAP = 365  # Days before a pair may come again, if there are that many pairs.
WORD_GAP = 31  # And before one of its words may.
EFFORT = 50_000  # Bounds the search, since too few pairs cannot all be kept apart.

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
        self._pair_gap = min(PAIR_GAP, len(days) or PAIR_GAP)  # New weeks must not move old ones.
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
        """By swapping days of one weekday. Returns the pairs that still repeat too soon."""
        shuffler, best = random.Random(len(self._past)), list(self.days)
        clashing = fewest = self._clashing()
        for _ in range(EFFORT // max(1, len(self.days))):
            if not clashing:
                break
            for at in filter(self._clashes, shuffler.sample(clashing, min(len(clashing), WEEK))):
                others = sorted(range(at % WEEK, len(best), WEEK), key=lambda it: abs(it - at))
                # Where no one swap mends a day, a blind one may lead to another that does.
                mending = next((it for it in others if self._would_mend(at, it)), None)
                self._swap(at, shuffler.choice(others) if mending is None else mending)
            if len(clashing := self._clashing()) < len(fewest):
                best, fewest = list(self.days), clashing
        self.days = best
        return [best[at] for at in fewest]

    def _swap(self, at: int, other: int) -> None:
        self.days[at], self.days[other] = self.days[other], self.days[at]

    def _would_mend(self, at: int, other: int) -> bool:
        self._swap(at, other)
        is_mended = not self._clashes(at) and not self._clashes(other)
        self._swap(at, other)
        return is_mended

    def _clashing(self) -> list[int]:
        return list(filter(self._clashes, range(len(self.days))))

    def _clashes(self, at: int) -> bool:
        words, day, lap = frozenset(self.days[at][:2]), len(self._past) + at, len(self.days)
        if day - self._last_played.get(words, -PAIR_GAP) < min(self._pair_gap, lap):
            return True
        nearby = {(at + offset) % lap for offset in range(1 - WORD_GAP, WORD_GAP)} - {at}
        others = [*self._past[max(0, day + 1 - WORD_GAP) :], *(self.days[it] for it in nearby)]
        return any(not words.isdisjoint(other[:2]) for other in others)
