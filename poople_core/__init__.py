"""Word ladders: a solver for any word list, and the rules of the daily game Poople.

The names in `__all__` are the public interface. Everything else may change.
"""

from typing import TYPE_CHECKING

from .errors import UnknownWordError
from .rules.daily import day_number, start_word
from .solver.checking import check_ladder
from .solver.distances import get_dist, shortest_path
from .solver.field import build_field
from .words.definitions import define
from .words.lexicon import is_word, neighbors
from .words.tiers import tier

if TYPE_CHECKING:
    from .solver.graph import WordGraph
else:

    def __getattr__(name: str) -> type:
        # The game starts without the solver, so the page should not wait for its import.
        if name == "WordGraph":
            from .solver.graph import WordGraph

            return WordGraph
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "UnknownWordError",
    "WordGraph",
    "build_field",
    "check_ladder",
    "day_number",
    "define",
    "get_dist",
    "is_word",
    "neighbors",
    "shortest_path",
    "start_word",
    "tier",
]
