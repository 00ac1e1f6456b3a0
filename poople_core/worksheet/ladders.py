"""Ladders whose blanks are a list's words, joined by words that a child knows.

A ladder's first word is printed. So is its last, unless that is one of the list's.
"""

from collections.abc import Collection, Iterable, Iterator, Set
from functools import cache
from itertools import pairwise, product

from ..rules.pairs import all_pairs
from ..solver.dealing import shuffled
from ..words.tact import tact
from . import clues
from .steps import Links, Step, step_between

Ladder = list[str]

_LONGEST_BRIDGE = 2  # The most other words between two of the list's.
_FEWEST_BLANKS = 2  # On a ready-made ladder.


@cache
def _links_at(age: int) -> Links:
    return Links(clues.known_at(age))


class Ladders:
    def __init__(self, listed: Iterable[str], age: int, avoided: Collection[str] = ()) -> None:
        """No word that is `avoided` is used, even if it is listed."""
        self._age, self._listed = age, frozenset(listed)
        self._most_blanks = 5 if age < 7 else 7
        self._wanted = {it for it in self._listed if clues.is_in_dictionary(it)} - set(avoided)
        self._ends = clues.known_at(age).difference(self._listed, avoided)
        self._fillers = frozenset(filter(clues.own_clue, self._ends))
        links, usable = (_links_at(age), Links(self._wanted)), self._ends | self._wanted
        self._near = cache(lambda word: (links[0].near(word) | links[1].near(word)) & usable)
        self.step = cache(self._step)

    def _step(self, last: str, word: str) -> Step | None:
        if word in self._wanted or word in self._fillers:
            return clues.fair_step(last, word, self._age, self._listed)
        return None

    def blanks(self, ladder: Ladder) -> Ladder:
        return ladder[1:] if ladder[-1] in self._listed else ladder[1:-1]

    def is_sound(self, ladder: Ladder) -> bool:
        """Whether a ladder, perhaps from an address, is one that could have been dealt."""
        if not (1 < len(set(ladder)) == len(ladder) <= self._most_blanks + 2):
            return False
        blanks = self.blanks(ladder)
        return (
            ladder[0] in self._ends
            and (ladder[-1] in self._ends or ladder[-1] in self._wanted)
            and any(word in self._listed or not self._listed for word in blanks)
            and all(map(self.step, ladder, blanks))
            and all(step_between(*pair) for pair in pairwise(ladder))
            and tact().allows(ladder[0], ladder[-1])
        )

    def for_list(self, seed: int, beside: Iterable[Ladder] = ()) -> list[Ladder]:
        """For the list's words that are not on the ladders `beside` them."""
        used, ladders = {word for ladder in beside for word in ladder}, []
        # A word with few neighbours must have them before another ladder does.
        for word in sorted(shuffled(self._wanted, seed), key=lambda word: len(self._near(word))):
            if word not in used and (ladder := self._round(word, used, seed)):
                ladders.append(ladder)
                used.update(ladder)
        return ladders

    def ready_made(self, seed: int, beside: Iterable[Ladder] = ()) -> Iterator[Ladder]:
        """Between related words while there are any, and with no word twice."""
        shortest = min(4, (self._age - 1) // 2)  # Older children would scorn MOO and BOO.
        unused = {word for word in self._fillers if len(word) >= shortest}.difference(*beside)
        related = {pair.start: pair.target for pair in all_pairs()}
        for is_related in True, False:
            for start in shuffled(related if is_related else unused, seed):
                if unused >= {start, related[start] if is_related else start}:
                    ways = self._ways([start], unused, self._most_blanks - 1, seed)
                    if is_related:
                        way = next((way for way in ways if way[-1] == related[start]), [])
                    else:
                        way = next((way for way in ways if len(way) == self._most_blanks), [])
                    if len(way) > _FEWEST_BLANKS and self.is_sound(ladder := [start, *way]):
                        unused -= set(ladder)
                        yield ladder

    def _round(self, word: str, used: set[str], seed: int) -> Ladder | None:
        """Grows both ways from a word to the nearest of the list's, while there is room."""
        chain, ladder = [word], self._with_ends([word], used, seed)
        fresh = (self._fillers | self._wanted) - used
        while room := min(self._most_blanks - len(chain), _LONGEST_BRIDGE + 1):
            after = self._ways(chain, fresh, room - 1, seed)
            before = self._ways(chain, fresh, room - 1, seed, upwards=True)
            longer = [chain + way for way in after if way[-1] in self._wanted]
            longer += [way[::-1] + chain for way in before if way[-1] in self._wanted]
            ended = ((it, self._with_ends(it, used, seed)) for it in sorted(longer, key=len))
            if not (found := next((it for it in ended if it[1]), None)):
                break
            chain, ladder = found
        return ladder

    def _with_ends(self, chain: Ladder, used: set[str], seed: int) -> Ladder | None:
        """With a word to start from, and one to finish on if there is any."""

        def ends(word: str) -> list[str]:
            # To print PLANTS would be to spell out PLANT.
            near = (self._near(word) & self._ends) - {f"{word}s", f"{word}d"}
            return sorted(
                shuffled(near, seed), key=lambda it: (it in used, it not in self._fillers)
            )

        # A word that has only the list's words beside it may need one of them again.
        room = min(self._most_blanks - len(chain), _LONGEST_BRIDGE)
        ways = [[], *self._ways(chain, self._wanted, room - 1, seed, upwards=True)]
        for blanks in ([*way[::-1], *chain] for way in ways):
            starts, finishes = ends(blanks[0]), ends(blanks[-1])
            pairs = ((a, b) for a, b in product(starts, finishes) if a.rstrip("s") != b.rstrip("s"))
            closed = ([start, *blanks, finish] for start, finish in pairs)
            for ladders in closed, ([start, *blanks] for start in starts):
                if ladder := next(filter(self.is_sound, ladders), None):
                    return ladder
        return None

    def _ways(
        self, chain: Ladder, through: Set[str], between: int, seed: int, *, upwards: bool = False
    ) -> Iterator[Ladder]:
        """From one end of a chain, a shortest way to each word with at most so many `between`."""
        seen, layer = set(chain), [[chain[0] if upwards else chain[-1]]]
        for _ in range(between + 1):
            ways, layer = layer, []
            for way in ways:
                for word in shuffled((self._near(way[-1]) & through) - seen, seed):
                    if self.step(word, way[-1]) if upwards else self.step(way[-1], word):
                        seen.add(word)
                        layer.append([*way, word])
                        yield layer[-1][1:]
