"""What adding a backup to a history would change, worked out on a copy before anything is."""

from collections.abc import Iterable
from typing import NamedTuple

from ...rules.puzzle import Puzzle
from ...rules.record import Record
from ..history import History
from ..merging import merge_text
from ..older.keys import move_old_games
from ..saved_json import dumps
from . import Backup


class Change(NamedTuple):
    puzzle: Puzzle
    before: Record | None
    after: Record


class Import(NamedTuple):
    history: History  # As it would then be. Its writes make it so.
    changes: list[Change]
    known: int


def plan_import(ours: History, backup: Backup) -> Import:
    merged = History(ours.saves.draft(), ours.now)
    for key, fields in backup.games.items():
        merge_text(merged.saves, key, dumps(fields))
    move_old_games(merged)

    def puzzles_at(keys: Iterable[str]) -> set[Puzzle]:
        return {puzzle for puzzle in map(merged.puzzle_at, keys) if puzzle}

    written = sorted(puzzles_at(dict(merged.saves.writes)), key=lambda it: (it.day or 0, it[:2]))
    changes = [
        Change(puzzle, before, after)
        for puzzle in written
        if (after := merged.record(puzzle)) and (before := ours.record(puzzle)) != after
    ]
    return Import(merged, changes, max(len(puzzles_at(backup.games)) - len(changes), 0))
