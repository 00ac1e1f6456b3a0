"""Which words may start a day."""

from collections.abc import Callable, Iterable, Mapping, Set
from functools import cached_property
from itertools import islice

from poople_core import WordGraph
from poople_core.solver import dealing
from poople_core.words import lexicon

from ..steps import BuildError
from ..words.curated import read_curated_lists

MIN_PLANNED_PAR = 4
MIN_PAR = 3  # The rules' example is a ladder of two steps, and must spoil no day.
FAULTS_SHOWN = 20


class Starts:
    def __init__(
        self,
        tiers: Mapping[str, int],
        target: str,
        allows: Callable[[str, str], bool],
        poor: Set[str],
    ) -> None:
        """`allows` says whether two words may be a puzzle's ends. `poor` is an editor's list."""
        self.tiers, self.target, self._allows, self._poor = tiers, target, allows, poor
        self.graph = WordGraph(tiers, tiers)
        self.pars = self.graph.field(target)
        every_par = range(len(tiers))
        self._fair = set(dealing.fair_starts(self.pars, tiers, self.graph.neighbors, every_par))

    def good(self, least_par: int = MIN_PLANNED_PAR) -> list[str]:
        """Those that a plan may use, sorted."""
        return [start for start in self._good if self.pars[start] >= least_par]

    @cached_property
    def _good(self) -> list[str]:
        fair = self._fair - read_curated_lists().poor_starts
        return sorted(start for start in fair if not self.objection(start))

    def fault(self, start: str) -> str | None:
        """Why it makes no fair puzzle."""
        if len(start) != len(self.target):
            return f"has {len(start)} letters, not {len(self.target)}"
        if start not in self.tiers:
            return "is not in the word list"
        if start not in self.pars:
            return f"has no ladder to {self.target}"
        if self.pars[start] < MIN_PAR:
            return f"has par {self.pars[start]}, and the least is {MIN_PAR}"
        if self.tiers[start] > lexicon.EVERYDAY:
            return "is not an everyday word"
        if start not in self._fair:
            ladder = self.graph.ladder(start, self.target) or ()
            rare = (word for word in ladder if self.tiers[word] > lexicon.EVERYDAY)
            return f"needs a rare word for par, such as {next(rare)}"
        return None

    def objection(self, start: str) -> str | None:
        """Why a day to come must not have it."""
        if start in self._poor:
            return "is a poor start"
        if not self._allows(start, self.target):
            return "would make a tactless puzzle"
        return self.fault(start)

    def check_chosen(self, chosen: Mapping[int, str], used: Iterable[str]) -> None:
        """An editor's own starts, by day. Nothing is dropped, since that would move days."""
        faults = [f"\n  #{day} {it} {why}" for day, it in chosen.items() if (why := self.fault(it))]
        if faults:
            spare = sorted(set(self.good(MIN_PAR)).difference(used))
            raise BuildError(
                f"{len(faults):,} of the starts cannot be used. If the game is public, take its "
                "days with `build.py lock --from SITE`. If not, replace each, or delete the file "
                "and run `build.py days --replan`. Unused fair starts include: "
                f"{' '.join(islice(spare, FAULTS_SHOWN)) or 'none'}{''.join(faults[:FAULTS_SHOWN])}"
            )
