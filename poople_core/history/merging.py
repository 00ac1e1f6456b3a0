"""A puzzle's record from elsewhere, added to the one that is saved."""

from ..rules.hunt import with_completion
from ..rules.record import Record, merge
from .formats import read_record, write_record
from .saved_json import loads
from .saves import Saves


def merge_text(saves: Saves, key: str, text: str) -> None:
    if saves.read(key, read_record) is None:
        saves.put(key, text)
    elif saves.text(key) != text:
        merge_record(saves, key, read_record(loads(text)))


def merge_record(saves: Saves, key: str, record: Record) -> None:
    """Two halves of a map make a whole one, and one revealed elsewhere undoes none."""
    if ours := saves.read(key, read_record):
        record = with_completion(merge(with_completion(ours), with_completion(record)))
    if record != ours:
        saves.write(key, write_record(record))
