"""Two texts for one storage key made one: from a backup, or from two tabs that both wrote it."""

from ..rules.record import merge
from .fields import DamagedError, NewerError, dumps, loads
from .formats import read_record, write_record
from .keys import PLAYER_KEY, PUZZLE_KEY, ROSTER_KEY
from .saves import Saves


def merge_text(saves: Saves, key: str, text: str) -> None:
    """Add a puzzle's record to what is saved. Raises NewerError if either cannot be read."""
    if saves.text(key) == text:
        return
    ours = saves.read(key, read_record)
    if ours is None:
        saves.put(key, text)
    elif (both := merge(ours, read_record(loads(text)))) != ours:
        saves.put(key, dumps(write_record(both)))


def reconcile(saves: Saves, key: str, stored: str | None) -> None:
    """This tab could not write a key, and another then did. Games and friends keep both sides."""
    unsaved = saves.text(key)
    saves.put(key, stored)
    if unsaved is None:
        return
    try:
        if PUZZLE_KEY.fullmatch(key):
            merge_text(saves, key, unsaved)
        elif key == PLAYER_KEY or key.startswith(ROSTER_KEY):
            from .company import merge_company  # A move never pays for this.

            merge_company(saves, key, loads(unsaved))
    except (NewerError, DamagedError):
        saves.set_text_aside(key, unsaved)
