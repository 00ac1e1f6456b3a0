"""What adding a backup to a history would change, worked out on a copy before anything is."""

from typing import NamedTuple

from ..rules.puzzle import Puzzle
from ..rules.record import Record
from .backup import Backup
from .company import merge_company, tidy
from .fields import NewerError, dumps
from .history import History
from .merging import merge_text
from .saves import Saves


class Change(NamedTuple):
    puzzle: Puzzle
    before: Record | None
    after: Record


class Import(NamedTuple):
    history: History  # As it would then be.
    texts: dict[str, str | None]  # What to save, to make it so.
    changes: list[Change]
    known: int
    carried: list[Puzzle]  # From a newer version: kept, though they cannot be shown yet.
    clashes: list[Puzzle]  # A newer version has played them on one side, so they cannot merge.


def plan_import(ours: History, backup: Backup) -> Import:
    merged = History(ours.saves.draft(), ours.moment)
    keys_of: dict[Puzzle, list[str]] = {}
    clashes = []
    for key, fields in backup.games.items():
        try:
            merge_text(merged.saves, key, dumps(fields))
        except NewerError:
            clashes.append(key)
    for key in backup.games:
        if puzzle := merged.puzzle_at(key):
            keys_of.setdefault(puzzle, []).append(key)
    plan = Import(merged, {}, [], 0, [], [])
    known = 0
    for puzzle, keys in sorted(keys_of.items(), key=lambda item: (item[0].day or 0, item[0][:2])):
        texts = {key: text for key in keys if (text := merged.saves.text(key))}
        texts = {key: text for key, text in texts.items() if text != ours.saves.text(key)}
        if clashes and not set(keys).isdisjoint(clashes):
            plan.clashes.append(puzzle)
        elif not texts:
            known += 1
        elif (after := merged.record_if_known(puzzle)) is None:
            plan.carried.append(puzzle)
        elif (before := ours.record_if_known(puzzle)) != after:
            plan.changes.append(Change(puzzle, before, after))
        else:
            known += 1
            continue
        plan.texts.update(texts)
    return plan._replace(known=known)


def plan_company(ours: Saves, backup: Backup) -> tuple[Saves, bool]:
    """A copy with the backup's player and friends, and whether a newer version kept any out."""
    merged, clashed = ours.draft(), False
    for key, fields in (backup.company or {}).items():
        try:
            merge_company(merged, key, fields)
        except NewerError:
            clashed = True
    if merged.writes:
        tidy(merged)
    return merged, clashed
