"""What a way to play makes of an address: a puzzle, and how it is presented."""

from collections.abc import Callable
from typing import NamedTuple, TypedDict

from ..history.history import History
from ..rules.puzzle import Puzzle


class ModeContext(NamedTuple):
    """What a mode may know."""

    history: History
    seed: int = 0
    wants_next: bool = False


class PageLink(TypedDict):
    label: str
    path: str


class Destination(NamedTuple):
    """Nothing here bears on a score or a streak: those belong to the puzzle's record."""

    puzzle: Puzzle
    path: str  # The canonical address.
    label: str | None = None  # Follows the game's name. A day's puzzle may go by its number.
    exit: PageLink | None = None  # Where to go afterwards, besides today's puzzle.
    title: str | None = None  # The puzzle's own, if it has one.
    note: str | None = None  # Stands under the ladder.
    find_next: Callable[[], PageLink] | None = None  # Only a result pays for the search.
    for_a_child: bool = False  # It shows meanings, and no par, sharing or lavatory joke.
    deals: bool = False  # It has a next puzzle to deal.
    second_of: int | None = None  # The day whose Number Two it is.
    shares_ladder: bool = False  # Its share is a challenge.

    @property
    def day(self) -> int | None:
        return self.puzzle.day if self.second_of is None else self.second_of
