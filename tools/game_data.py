"""From a word list and a target to the tables that one daily game runs on."""

from pathlib import Path
from typing import NamedTuple

from poople_core import WordGraph
from poople_core.errors import PoopleError
from poople_core.modes.doublets import DOUBLETS_TABLE
from poople_core.rules.daily import SCHEDULE_TABLE
from poople_core.solver.course import FIELD_TABLE
from poople_core.solver.everyday import EVERYDAY_TABLE, search_everyday
from poople_core.tables import format_numbers
from poople_core.words import lexicon
from poople_core.words.definitions import DEFINITIONS_TABLE
from poople_core.words.wordfile import Reading, WordFile, read_word_file, spelling

from . import planning
from .steps import ROOT, BuildError, announce

STANDARD_TARGET = "poop"
STANDARD_WORDS = ROOT / "words.txt"
PACKAGE_DATA = ROOT / "poople_core" / "data"


class GameData(NamedTuple):
    target: str
    tiers: dict[str, int]  # Of the words as long as the target.
    graph: WordGraph
    starts: list[str]
    tables: dict[str, str]  # The package data, by file name.
    definitions: str | None  # Ours define our words only: another list may not be English.
    is_standard: bool


def load(
    target: str | None = None, words: Path | None = None, reading: Reading | None = None
) -> GameData:
    typed = STANDARD_TARGET if target is None else target
    target = spelling(typed)
    if len(target) not in lexicon.LENGTHS or not target.isalpha():
        raise BuildError(f"The target must be a word of 3 to 7 letters, and {target!r} is not.")
    listed = _read(words or STANDARD_WORDS, reading)
    target, every_tier = listed.spell(typed), _playable_tiers(listed)
    if target not in every_tier:
        raise BuildError(f"The target {target!r} is not in {words or STANDARD_WORDS.name}.")
    by_length = {
        length: {word: tier for word, tier in every_tier.items() if len(word) == length}
        for length in lexicon.LENGTHS
    }
    tiers = by_length[len(target)]
    graph = WordGraph(tiers, tiers)
    is_standard = target == STANDARD_TARGET and words is None
    if is_standard:
        starts_text = (PACKAGE_DATA / SCHEDULE_TABLE).read_text("utf-8")
    else:
        starts_text = "".join(f"{start}\n" for start in planning.plan(graph, tiers, target))
    tables = {f"words-{n}.csv": format_numbers(table, "tier") for n, table in by_length.items()}
    tables[FIELD_TABLE] = format_numbers(dict(graph.field(target)), "distance")
    everyday = search_everyday(target, tiers, graph.neighbors)
    tables[EVERYDAY_TABLE] = format_numbers(everyday, "distance")
    tables[SCHEDULE_TABLE] = starts_text
    starts = [line for line in starts_text.splitlines() if not line.startswith("#")]
    definitions = None if words else (PACKAGE_DATA / DEFINITIONS_TABLE).read_text("utf-8")
    if definitions:
        tables[DEFINITIONS_TABLE] = definitions
        tables[DOUBLETS_TABLE] = (PACKAGE_DATA / DOUBLETS_TABLE).read_text("utf-8")
    return GameData(target, tiers, graph, starts, tables, definitions, is_standard)


def stale_tables(game: GameData) -> list[str]:
    """The committed tables that no longer follow from words.txt."""
    return [
        name
        for name, text in game.tables.items()
        if not (PACKAGE_DATA / name).exists() or (PACKAGE_DATA / name).read_text("utf-8") != text
    ]


def refresh_package_data(game: GameData) -> None:
    for name in stale_tables(game):
        announce(f"Rewriting poople_core/data/{name}")
        (PACKAGE_DATA / name).write_bytes(game.tables[name].encode())


def _read(path: Path, reading: Reading | None) -> WordFile:
    try:
        listed = read_word_file(path, reading, lexicon.LENGTHS)
    except PoopleError as error:
        raise BuildError(str(error)) from None
    for note in listed.notes:
        print(f"{path}: {note}")
    return listed


def _playable_tiers(listed: WordFile) -> dict[str, int]:
    """In a list without tiers, every word counts as everyday."""
    playable = [word for word in listed.words if word.isalpha()]
    if unplayable := listed.other_lengths + len(listed.words) - len(playable):
        print(f"Left out {unplayable:,} entries that are not plain words of 3 to 7 letters.")
    return {word: (listed.tiers or {}).get(word, lexicon.EVERYDAY) for word in playable}
