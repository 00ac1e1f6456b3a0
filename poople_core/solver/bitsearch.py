"""A search from both ends for a much-used component that is small enough to afford its tables.

A set of words is an int with one bit for each, so joining two sets costs the same however full
they are. A ball is the set of words within so many steps of one word. Each word has its balls up
to some reach, so a side grows by joining the balls of a layer that far back, and the outermost
layers, which are the largest, are never gone through word by word. The reach grows with use.
"""

from collections.abc import Iterable

from .buckets import Bucket, Links
from .routes import Layers

MAX_WORDS = 8192  # Memory grows with the square of this, to about 40 MB.
_MAX_REACH = 4
# Searches go through each word this many times in about the time that one more step of reach takes.
_PAYS_AFTER = 2
_STEP_COST = 8  # What a step costs beyond the words that it goes through, counted in words.


class BitSearch:
    def __init__(self, passable: Iterable[str], buckets: Iterable[Bucket], links: Links) -> None:
        """`passable` is the words that a ladder may pass through, and `buckets` holds them all."""
        self._links = links
        # Numbers start at 1, so that `bit_length` gives the number of a set's last word.
        self._words = ["", *passable]
        self._numbers = numbers = {word: number for number, word in enumerate(self._words)}
        self._bits = [0] + [1 << shift for shift in range(len(self._words) - 1)]
        self._balls = [self._bits]  # By radius, then by word.
        self._buckets = [[numbers[word] for word in each if word in numbers] for each in buckets]
        self._credit = 0

    def _reach_further(self) -> None:
        by_radius = self._balls
        smaller = by_radius[-1]
        balls = smaller.copy()
        for bucket in self._buckets:
            if len(bucket) == 2:  # As most are.
                one, other = bucket
                balls[one] |= smaller[other]
                balls[other] |= smaller[one]
            elif len(bucket) > 2:
                joined = 0
                for number in bucket:
                    joined |= smaller[number]
                for number in bucket:
                    balls[number] |= joined
        self._balls = [*by_radius, balls]  # Not appended: another thread may be doing the same.
        self._credit = _PAYS_AFTER * len(balls)

    def from_both_ends(self, start: str, target: str) -> Layers | None:
        if self._credit <= 0 and len(self._balls) <= _MAX_REACH:
            self._reach_further()
        # A side is the balls round one end, by radius.
        ahead, behind = self._first_step(start), self._first_step(target)
        growing, waiting = ahead, behind
        bits, by_radius = self._bits, self._balls
        reach = len(by_radius) - 1
        frontier, other_frontier = _first_frontier(ahead, reach), _first_frontier(behind, reach)
        size, other_size = frontier.bit_count(), other_frontier.bit_count()
        while not (met := growing[-1] & waiting[-1]):
            if size > other_size:
                growing, waiting = waiting, growing
                frontier, other_frontier = other_frontier, frontier
                size, other_size = other_size, size
            self._credit -= size + _STEP_COST
            radius = len(growing) if growing[0] else len(growing) - 1
            balls, reached, words = by_radius[min(radius, reach)], growing[-1], frontier
            while words:
                number = words.bit_length()
                words ^= bits[number]
                reached |= balls[number]
            if reached == growing[-1]:
                return None
            growing.append(reached)
            if radius >= reach:
                frontier = growing[-reach] ^ growing[-reach - 1]
                size = frontier.bit_count()
        to_start, to_target = self._trace_back(met, ahead), self._trace_back(met, behind)
        return [[start], *reversed(to_start), *to_target[1:], [target]]

    def _first_step(self, end: str) -> list[int]:
        if number := self._numbers.get(end):
            return [self._bits[number], self._balls[1][number]]
        # No ladder passes through this end, so it has no bit and no balls of its own.
        return [0, sum(self._bits[self._numbers[near]] for near in self._links[end])]

    def _trace_back(self, words: int, side: list[int]) -> list[list[str]]:
        """The layers from where the sides met back to one step short of this side's end."""
        bits, balls, names = self._bits, self._balls[1], self._words
        layers = []
        for closer in side[-2::-1]:
            number = words.bit_length()
            layer, around = [names[number]], balls[number]
            while words != bits[number]:
                words ^= bits[number]
                number = words.bit_length()
                around |= balls[number]
                layer.append(names[number])
            layers.append(layer)
            words = around & closer
        return layers


def _first_frontier(side: list[int], reach: int) -> int:
    """The words whose balls first widen a side: its end, or else the words next to it."""
    return side[0] if side[0] and reach > 1 else side[1]
