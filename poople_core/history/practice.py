"""Which puzzle each of Unlimited's levels has on its board. The game is in the puzzle's record."""

from ..rules.puzzle import Puzzle, puzzle_of_words
from ..rules.record import Record, merge
from .fields import DamagedError, Fields, NewerError, take, version_of
from .formats import read_record
from .history import History
from .saves import Saves

VERSION_1_LEVELS = ("easy", "medium", "hard")


def dealt(history: History, level: str) -> Puzzle | None:
    found = history.saves.read(f"unlimited:{level}", _read_dealt)
    if found is None:
        return None
    start, target, played = found
    puzzle = puzzle_of_words(start, target, history.moment.today)
    if played:
        if played.game.begun:
            _keep(history, Puzzle(start, target), played)
        save_dealt(history.saves, level, puzzle)
    return puzzle


def save_dealt(saves: Saves, level: str, puzzle: Puzzle) -> None:
    saves.write(f"unlimited:{level}", {"start": puzzle.start, "target": puzzle.target})


def gather_version_1_games(history: History) -> None:
    """Version 1 kept the game itself under the level's key, where no link or backup found it."""
    history.saves.require(*(f"unlimited:{level}" for level in VERSION_1_LEVELS))
    for level in VERSION_1_LEVELS:
        try:
            dealt(history, level)
        except NewerError:
            continue


def recent_starts(saves: Saves) -> list[str]:
    """What version 1 dealt last. It kept no record of those games."""
    return (saves.read_field("recent", "starts", str) or "").split()


def _keep(history: History, puzzle: Puzzle, played: Record) -> None:
    history.save(puzzle, merge(history.record(puzzle) or played, played))


def _read_dealt(fields: Fields) -> tuple[str, str, Record | None]:
    if version_of(fields, "practice game") == 1:
        played = read_record(fields)
        return played.game.start, played.game.target, played
    start, target = take(fields, "start", str), take(fields, "target", str)
    if len(start) != len(target) or start == target:
        raise DamagedError("its words make no puzzle")
    return start, target, None
