"""Word ladders: a solver for any word list, and the rules of the daily game Poople.

The names in `__all__` are the public interface. Everything else may change.
"""

from .course import get_dist, shortest_path
from .daily import day_number, start_word
from .errors import UnknownWordError
from .field import build_field
from .lexicon import is_word, neighbors

__all__ = [
    "UnknownWordError",
    "build_field",
    "day_number",
    "get_dist",
    "is_word",
    "neighbors",
    "shortest_path",
    "start_word",
]
