"""A sheet: a spelling list's ladders, or ready-made ones, with all that each rung tells a child."""

from collections.abc import Collection, Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from ..errors import PoopleError
from ..text import say
from ..words import classroom
from ..words.lexicon import normalize
from . import clues
from .ladders import Ladder, Ladders
from .steps import instruction, step_between

AGES = range(5, 12)
DEFAULT_AGE = 7
READY_MADE = 4  # They fill a page.
_DEALS_TRIED = 6
# With a capital these are names, which their clues would not fit.
NAMES = {"March", "May", "August", "China", "Turkey", "Polish", "Miss"}


class Rung(NamedTuple):
    word: str
    spelling: str
    is_listed: bool
    instruction: str  # Empty at the top.
    new_letter: int | None  # Its place.
    clue: str | None  # None where the word is printed.


class Sheet:
    def __init__(self, typed: list[str], age: int, avoided: Collection[str] = ()) -> None:
        if age not in AGES:
            raise PoopleError(say("Choose an age from 5 to 11."))
        self.age, self.is_for_infants = age, age < 7
        self._typed = {normalize(word): word for word in typed}
        unsuited = [word.lower() for word in typed if word in NAMES]
        unsuited += filter(classroom.is_unfit, self._typed)
        self._dealer = Ladders(self._typed, age, [*avoided, *unsuited])
        self.ladders: list[Ladder] = []

    def deal(self, seed: int, kept: Iterable[Ladder] = (), count: int = READY_MADE) -> None:
        """Keeps those of the `kept` ladders that are sound, and deals whatever else is needed."""
        self.ladders = list(filter(self._dealer.is_sound, kept))
        if self._typed:
            ladders = min(self._deals(seed, self.ladders), key=self._cost)
        else:
            more = max(0, count - len(self.ladders))
            ladders = list(islice(self._dealer.ready_made(seed, self.ladders), more))
        # Ladders stand two abreast, and those of one height waste no paper.
        self.ladders += sorted(ladders, key=lambda it: (self.is_wide(it), -len(it)))

    def is_wide(self, ladder: Ladder) -> bool:
        """Whether half a page would leave no room for its clues. The youngest have bigger boxes."""
        return max(map(len, ladder)) > (4 if self.is_for_infants else 5)

    def deal_again(self, index: int, seed: int) -> bool:
        """Another way through one ladder's listed words, if there is one. The rest stay."""
        old, others = self.ladders[index], self.ladders[:index] + self.ladders[index + 1 :]
        if self._typed:
            needed = self._typed.keys() & set(old).difference(*others)
            tries = (deal for at in range(3) for deal in self._deals(seed + at, others))
            deals = [it for it in tries if old not in it and not needed.difference(*it)]
        else:
            deals = [[it] for it in islice(self._dealer.ready_made(seed, self.ladders), 1)]
        if deals:
            deals.sort(key=len)
            self.ladders[index : index + 1] = deals[0]
        return bool(deals)

    def _deals(self, seed: int, beside: list[Ladder]) -> Iterable[list[Ladder]]:
        # A long list is slow to deal, and links well however it falls.
        tries = _DEALS_TRIED if len(self._typed) - sum(map(len, beside)) <= 30 else 1
        return (self._dealer.for_list(seed * _DEALS_TRIED + at, beside) for at in range(tries))

    def _cost(self, ladders: list[Ladder]) -> tuple[int, int]:
        """The most words practised, and then the least paper."""
        return len(set(self._typed).difference(*ladders)), sum(map(len, ladders)) + len(ladders)

    @property
    def apart(self) -> list[str]:
        """The list's words that are on no ladder, as they were typed."""
        placed = set().union(*self.ladders)
        return [typed for word, typed in self._typed.items() if word not in placed]

    def rungs(self, ladder: Ladder, own_clues: Mapping[str, str] | None = None) -> list[Rung]:
        rungs, blanks = [], self._dealer.blanks(ladder)
        for last, word in zip(["", *ladder], ladder, strict=False):
            step, clue = step_between(last, word) if last else None, None
            if word in blanks:
                step = self._dealer.step(last, word)
                clue = (own_clues or {}).get(word) or clues.clue(word, self.age)
                clue = clue or say("One of your spelling words")
            entry = clues.entries().get(word)
            rungs.append(
                Rung(
                    word,
                    entry.spelling if entry else word,
                    word in self._typed,
                    instruction(last, step) if step else "",
                    step.place if step and clue and step.kind in ("change", "add") else None,
                    clue,
                )
            )
        return rungs
