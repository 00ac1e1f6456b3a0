"""From a recipe to the tables that one daily game runs on."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from poople_core import WordGraph
from poople_core.edition import EDITION_TABLE, Edition
from poople_core.modes.doublets import DOUBLETS_TABLE
from poople_core.rules.daily import SCHEDULE_TABLE
from poople_core.rules.pairs import PAIRS_TABLE
from poople_core.solver.distances import FIELD_TABLE
from poople_core.solver.everyday import EVERYDAY_TABLE, search_everyday
from poople_core.tables import format_numbers, parse_numbers
from poople_core.text import TEXT_TABLE
from poople_core.words import lexicon
from poople_core.words.classroom import CLUES_TABLE
from poople_core.words.definitions import DEFINITION_TABLES, table_of
from poople_core.words.tact import TACT_TABLE, Tact

from ..steps import ROOT, BuildError, announce
from ..text import catalogue
from ..text.catalogue import Catalogue
from ..words.classroom import classroom_tables
from ..words.curated import read_curated_lists
from . import dictionary, planning
from .corrections import Corrections
from .credit import Credit, credit_for
from .keeping import Occasion, find_lock
from .lock import Identity, Lock
from .look import Look, key_rows, look_of
from .pairs import PairJudge, offered_pairs, settle_pairs
from .recipe import STANDARD_TARGET, Recipe
from .settling import Wishes, settle
from .starts import Starts
from .tact import tact_for
from .vocabulary import Vocabulary, is_playable

PACKAGE_DATA = ROOT / "poople_core" / "data"
POOPLE = Recipe()
AS_LOCKED = Occasion()


class GameData(NamedTuple):
    target: str
    edition: Edition
    tiers: dict[str, int]  # Of the words as long as the target.
    graph: WordGraph
    whole_graph: WordGraph  # Of every length.
    lock: Lock
    earlier_lock: Lock | None  # As it was found, unless the game has never been built.
    tables: dict[str, str]  # The package data, by file name.
    ramps_up: bool  # Each week runs from easy to hard, as an editor's own starts need not.
    catalogue: Catalogue
    look: Look
    keyboard: list[str]  # Its own rows, if it has any.
    folds_accents: bool
    credit: Credit | None  # None for Poople's words.

    @property
    def starts(self) -> list[str]:
        return [day.start for day in self.lock.days]

    @property
    def storage_prefix(self) -> str:
        return self.lock.storage_prefix

    def tiers_of_length(self, length: int) -> dict[str, int]:
        """From the very table that the core will read."""
        name = f"words-{length}.csv"
        return parse_numbers(self.tables[name].splitlines(), name)


def load(recipe: Recipe = POOPLE, occasion: Occasion = AS_LOCKED) -> GameData:
    """It writes nothing: the caller saves the lock."""
    recipe.check()
    look, text = look_of(recipe), catalogue.load(recipe.translation)
    if recipe.translation and (missing := text.missing()):
        print(f"{recipe.translation}: {len(missing)} messages stay in English, from {missing[0]!r}")
    vocabulary, credit = _words(recipe)
    corrections = Corrections.read(recipe, vocabulary)
    every_word = corrections.applied(vocabulary.tiers)
    target = _target(recipe, vocabulary, every_word, corrections)
    edition = recipe.edition(target, vocabulary.likely_language)
    identity = Identity(target, datetime.fromtimestamp(edition.epoch // 1000, UTC).date())
    tact = tact_for(recipe, vocabulary.spell, edition, target)
    earlier = find_lock(recipe, identity, occasion)
    held_out = set() if credit else read_curated_lists().held_out - corrections.refused
    wishes = Wishes(
        vocabulary.tiers,
        corrections,
        held_out - every_word.keys(),
        tact.allows,
        _chosen_starts(recipe, vocabulary, occasion),
    )
    lock, starts = settle(_on_its_clock(earlier, identity, edition), wishes, occasion)
    every_word = {word: tier for word, tier in every_word.items() if len(word) != len(target)}
    every_word |= starts.tiers
    graph, weekday = WordGraph(every_word, every_word), identity.first_day.weekday()
    judge = PairJudge(every_word, graph, target, tact, corrections)
    offered = offered_pairs(recipe, vocabulary.spell, judge)
    pairs = settle_pairs(lock.pairs, offered, judge, occasion.opened(lock), weekday)
    lock = lock._replace(pairs=pairs)
    tables = _word_tables(every_word, starts) | {
        SCHEDULE_TABLE: "".join(f"{day.start}\n" for day in lock.days),
        lexicon.HELD_OUT_TABLE: "".join(f"{word}\n" for word in sorted(lock.held_out)),
        EDITION_TABLE: edition.as_table(),
        TACT_TABLE: Tact(*(words - corrections.refused for words in tact)).as_table(),
        TEXT_TABLE: text.as_table(),
        PAIRS_TABLE: lock.pairs.as_table(),
    }
    tables |= classroom_tables(() if recipe.has_own_words else every_word)
    tables |= _prose_tables(recipe, vocabulary, corrections, every_word, graph, tact)
    return GameData(
        target,
        edition,
        dict(starts.tiers),
        starts.graph,
        graph,
        lock,
        earlier,
        tables,
        planning.ramps_up([day.par for day in lock.days], weekday),
        text,
        look,
        key_rows(recipe.keyboard, vocabulary.spell, every_word),
        recipe.fold_accents,
        credit,
    )


def _words(recipe: Recipe) -> tuple[Vocabulary, Credit | None]:
    language = recipe.language_tag() or ""
    found = dictionary.fetch(recipe.dictionary, language) if recipe.dictionary else None
    vocabulary = Vocabulary(recipe, found)
    return vocabulary, credit_for(recipe, found, vocabulary.uses_wordfreq)


def _target(
    recipe: Recipe, vocabulary: Vocabulary, tiers: Mapping[str, int], corrections: Corrections
) -> str:
    target = vocabulary.spell(STANDARD_TARGET if recipe.target is None else recipe.target)
    if not is_playable(target):
        raise BuildError(f"The target must be a word of 3 to 7 letters, and {target!r} is not.")
    if not corrections.allow(target):
        raise BuildError(f"The target {target!r} cannot be refused or never shown.")
    if target not in tiers:
        source = vocabulary.path if recipe.has_own_words else "words.txt"
        raise BuildError(
            f"The target {target!r} is not in {source}. To add it, put it in a file such as "
            'more.txt, and write everyday = "more.txt" in an edition file: see docs/own-game.md.'
        )
    return target


def _chosen_starts(recipe: Recipe, vocabulary: Vocabulary, occasion: Occasion) -> list[str] | None:
    if not recipe.starts:
        return None
    is_yet_to_write = occasion.replan and not recipe.starts.exists()
    return [] if is_yet_to_write else vocabulary.read_starts(recipe.starts)


def _on_its_clock(lock: Lock | None, identity: Identity, edition: Edition) -> Lock:
    """Moving the hour either way must not free a day that players have seen."""
    opens = (edition.epoch + edition.shift) // 1000
    if lock:
        return lock._replace(opens=min(opens, lock.opens))
    return Lock(identity, identity.storage_prefix, opens, (), frozenset(), frozenset())


def _word_tables(every_word: Mapping[str, int], starts: Starts) -> dict[str, str]:
    tables = {}
    for length in lexicon.LENGTHS:
        tiers = {word: tier for word, tier in every_word.items() if len(word) == length}
        tables[f"words-{length}.csv"] = format_numbers(tiers, "tier")
    everyday = search_everyday(starts.target, starts.tiers, starts.graph.neighbors)
    tables[FIELD_TABLE] = format_numbers(dict(starts.pars), "distance")
    tables[EVERYDAY_TABLE] = format_numbers(everyday, "distance")
    return tables


def _prose_tables(
    recipe: Recipe,
    vocabulary: Vocabulary,
    corrections: Corrections,
    tiers: Mapping[str, int],
    graph: WordGraph,
    tact: Tact,
) -> dict[str, str]:
    """The meanings and the Doublets. Ours go only with our words: others may not be English."""
    if recipe.has_own_words:
        tables = dict.fromkeys(DEFINITION_TABLES.values(), "")
        for word, meaning in sorted(vocabulary.meanings.items()):
            if tiers.get(word, lexicon.VULGAR) < lexicon.VULGAR:
                tables[table_of(word)] += f"{word}\t{meaning}\n"
    else:
        names = (*DEFINITION_TABLES.values(), DOUBLETS_TABLE, CLUES_TABLE)
        tables = {name: _committed(name) for name in names}
    for name, table in tables.items():
        lines = filter(corrections.allow, table.splitlines(keepends=True))
        tables[name] = "".join(
            _fair_doublets(lines, graph, tact) if name == DOUBLETS_TABLE else lines
        )
    return {name: table for name, table in tables.items() if table}


def _fair_doublets(lines: Iterable[str], graph: WordGraph, tact: Tact) -> Iterator[str]:
    def is_fair(start: str, target: str) -> bool:
        if not (start in graph and target in graph and tact.allows(start, target)):
            return False
        way = graph.ladder(start, target, everyday=True)
        return way is not None and len(way) == len(graph.ladder(start, target) or ())

    return (line for line in lines if line.startswith("#") or is_fair(*line.split("\t")[:2]))


def _committed(name: str) -> str:
    return (PACKAGE_DATA / name).read_text("utf-8")


def stale_tables(game: GameData) -> list[str]:
    """The committed tables that no longer follow from words.txt."""
    return [
        name
        for name, text in game.tables.items()
        if not (PACKAGE_DATA / name).exists() or _committed(name) != text
    ]


def refresh_package_data(game: GameData) -> None:
    for name in stale_tables(game):
        announce(f"Rewriting poople_core/data/{name}")
        (PACKAGE_DATA / name).write_bytes(game.tables[name].encode())
