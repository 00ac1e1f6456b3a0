"""`search.from_both_ends`, several times faster, for a component small enough to afford it.

A set of words is an int with one bit for each, so joining two sets costs the same however full
they are. A ball is the set of words within so many steps of one word. Each word remembers its
balls up to `_REACH` steps, so a side grows by joining the balls of a layer that far back, and
the outermost layers, which are the largest, are never gone through word by word.
"""

from collections.abc import Iterable

from .buckets import Junctions
from .routes import Layers

MAX_WORDS = 8192  # Memory grows with the square of this, to about 40 MB.
_REACH = 4


class BitSearch:
    def __init__(self, component: Iterable[str], junctions: Junctions) -> None:
        self._junctions = junctions
        # Numbers start at 1, so that `bit_length` gives the number of a set's last word.
        self._words = ["", *component]
        self._numbers = {word: number for number, word in enumerate(self._words)}
        self._bits = [1 << number >> 1 for number in range(len(self._words))]
        # By radius, then by word; 0 until first wanted.
        self._balls = [self._bits] + [[0] * len(self._words) for _ in range(_REACH)]

    def from_both_ends(self, start: str, target: str) -> Layers | None:
        # A side is the balls round one end, by radius.
        ahead, behind = self._first_step(start), self._first_step(target)
        growing, waiting = ahead, behind
        frontier, other_frontier = ahead[0], behind[0]
        size = other_size = 1
        while not (met := growing[-1] & waiting[-1]):
            if size > other_size:
                growing, waiting = waiting, growing
                frontier, other_frontier = other_frontier, frontier
                size, other_size = other_size, size
            radius = len(growing)
            growing.append(self._spread(frontier, min(radius, _REACH), growing[-1]))
            if growing[-1] == growing[-2]:
                return None
            if radius >= _REACH:
                frontier = growing[-_REACH] ^ growing[-_REACH - 1]
                size = frontier.bit_count()
        to_start, to_target = self._trace_back(met, ahead), self._trace_back(met, behind)
        return [[start], *reversed(to_start), *to_target[1:], [target]]

    def _first_step(self, end: str) -> list[int]:
        number = self._numbers[end]
        return [self._bits[number], self._balls[1][number] or self._new_ball(number, 1)]

    def _spread(self, words: int, radius: int, reached: int) -> int:
        """`reached`, joined with the ball of each of `words`."""
        bits, balls = self._bits, self._balls[radius]
        while words:
            number = words.bit_length()
            words ^= bits[number]
            reached |= balls[number] or self._new_ball(number, radius)
        return reached

    def _new_ball(self, number: int, radius: int) -> int:
        ball, smaller = self._bits[number], self._balls[radius - 1]
        for near in map(self._numbers.__getitem__, self._junctions[self._words[number]]):
            ball |= smaller[near] or self._new_ball(near, radius - 1)
        self._balls[radius][number] = ball
        return ball

    def _trace_back(self, words: int, side: list[int]) -> list[list[str]]:
        """The layers from where the sides met back to one step short of this side's end."""
        bits, balls = self._bits, self._balls[1]
        layers = []
        for closer in side[-2::-1]:
            layer = []
            around = 0
            while words:
                number = words.bit_length()
                words ^= bits[number]
                around |= balls[number] or self._new_ball(number, 1)
                layer.append(self._words[number])
            layers.append(layer)
            words = around & closer
        return layers
