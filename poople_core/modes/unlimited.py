"""Practice: puzzles that the player has not met, and that spoil no coming daily puzzle."""

from collections.abc import Container, Iterator, Mapping
from itertools import islice

from ..errors import PoopleError
from ..history.history import History
from ..history.keys import PUZZLE_KEY
from ..history.older.keys import dealt_lately
from ..history.saved_json import DamagedError, JsonObject, take, version_of
from ..rules import daily
from ..rules.puzzle import Puzzle, puzzle_of_words
from ..solver import dealing
from ..solver.distances import daily_distances, distances_to
from ..solver.starter import suits_a_child
from ..text import say
from ..words import classroom, lexicon
from ..words.tact import tact
from .challenge import challenge_between
from .destination import Destination, ModeContext
from .levels import LEVELS, Level

TARGETS_TRIED = 60  # Each costs a search, and in a poor word list none may have a fair start.


def find(words: list[str], context: ModeContext) -> Destination | None:
    """A level's bare address leads to its current puzzle, whose own address has its words."""
    if len(words) not in (2, 4):
        return None
    (_, level, *ends), history = words, context.history
    if level not in LEVELS:
        raise PoopleError(say("Choose a level: {levels}.", levels=", ".join(LEVELS)))
    puzzle = challenge_between(ends[0], ends[1], history) if ends else None
    if puzzle is None or (context.wants_next and _is_finished(history, puzzle)):
        puzzle = _current(level, context)
    is_past = puzzle.day is not None and puzzle.day < history.today
    return Destination(
        puzzle,
        f"unlimited/{level}/{puzzle.start}/{puzzle.target}",
        say(LEVELS[level].label),
        note=say("This was daily puzzle #{day}.", day=puzzle.day) if is_past else None,
        deals=True,
        shares_ladder=True,
        for_a_child=LEVELS[level].for_children,
    )


def _current(level: str, context: ModeContext) -> Puzzle:
    history = context.history
    dealt = history.saves.read(f"unlimited:{level}", _read_dealt)
    puzzle = puzzle_of_words(*dealt, history.today) if dealt else None
    # Another tab may have moved on already, and its game must not be dealt over.
    if puzzle is None or (context.wants_next and _is_finished(history, puzzle)):
        puzzle = deal(LEVELS[level], context.seed, history.today, _met(history))
        history.saves.write(f"unlimited:{level}", {"start": puzzle.start, "target": puzzle.target})
    return puzzle


def _read_dealt(fields: JsonObject) -> tuple[str, str]:
    version_of(fields)
    start, target = take(fields, "start", str), take(fields, "target", str)
    if len(start) != len(target) or start == target:
        raise DamagedError("its words make no puzzle")
    return start, target


def _is_finished(history: History, puzzle: Puzzle) -> bool:
    record = history.record(puzzle)
    return record is not None and record.game.finished


def _met(history: History) -> set[tuple[str, str]]:
    """The words of every puzzle that has a record, or was dealt lately."""
    target = daily_distances().target
    met = {(start, target) for start in dealt_lately(history.saves)}
    for found in filter(None, map(PUZZLE_KEY.fullmatch, history.saves.keys())):
        met.add((daily.start_word(int(found[1])), target) if found[1] else (found[2], found[3]))
    return met


def deal(level: Level, seed: int, today: int, met: Container[tuple[str, str]]) -> Puzzle:
    """A level that ends at the daily target goes on to other targets when it has none left."""
    daily_target = daily_distances().target
    length = level.length or len(daily_target)
    tiers = lexicon.tiers_of_length(length)
    # A game in other words than ours has no list of a child's.
    if known := level.for_children and classroom.child_words():
        tiers = {word: tier if word in known else lexicon.RARE for word, tier in tiers.items()}
    # The schedule wraps, so every start is upcoming in the end. The nearer half is held back, and
    # so is yesterday's, which still counts.
    days = range(today - 1, today + len(daily.schedule()) // 2 + 1)
    upcoming = set(map(daily.start_word, days))
    for target in islice(_targets(level, tiers, seed), TARGETS_TRIED):
        held_back = upcoming if target == daily_target else {daily_target}
        field = distances_to(target).field
        for start in dealing.fair_starts(
            field, tiers, lexicon.neighbors, level.pars, seed=seed, excluded=held_back
        ):
            is_new = (start, target) not in met and (target, start) not in met
            if (
                is_new
                and tact().allows(start, target)
                and (not known or suits_a_child(start, target))
            ):
                return puzzle_of_words(start, target, today)
    raise PoopleError(say("This level has no puzzle to spare just now. Try another."))


def _targets(level: Level, tiers: Mapping[str, int], seed: int) -> Iterator[str]:
    daily_target = daily_distances().target
    if level.length is None:
        yield daily_target
    everyday = (word for word, tier in tiers.items() if tier <= lexicon.EVERYDAY)
    yield from (
        word
        for word in dealing.shuffled(everyday, seed)
        if word != daily_target and word not in tact().groups
    )
