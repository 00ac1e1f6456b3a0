"""Which two words may be dealt as a puzzle's ends. "Turn this into that" can read as an insult."""

from functools import cache
from typing import NamedTuple

from .. import tables

TACT_TABLE = "tact.txt"
_HEADING = "# Model-labelled. Edit tools/words/lists/tact/, not this file."


class Tact(NamedTuple):
    groups: frozenset[str] = frozenset()  # Words for a people, a faith or a disability.
    persons: frozenset[str] = frozenset()  # Words for a person by sex or colour.
    lavatory: frozenset[str] = frozenset()

    def allows(self, start: str, target: str) -> bool:
        """No end is a word for a group, and no person is paired with the lavatory."""
        ends = {start, target}
        return not (ends & self.groups or (ends & self.persons and ends & self.lavatory))

    def choosing(self, target: str) -> "Tact":
        """For a target that someone asked for, and so is not dealt."""
        return self._replace(groups=self.groups - {target})

    def as_table(self) -> str:
        lines = (" ".join([kind, *sorted(words)]) for kind, words in self._asdict().items())
        return "\n".join([_HEADING, *lines, ""])


@cache
def tact() -> Tact:
    rows = map(str.split, tables.read_lines(TACT_TABLE))
    return Tact(**{kind: frozenset(words) for kind, *words in rows})
