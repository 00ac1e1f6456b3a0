"""What the shell must know before the core is up: the core's own answers, written out once."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import TypedDict, cast

from poople_core.friends import chat
from poople_core.history.backup import MAX_FILE_BYTES
from poople_core.history.saved_json import VERSION
from poople_core.history.settings import Settings as SavedSettings
from poople_core.modes.addresses import MODES
from poople_core.modes.levels import LEVELS
from poople_core.page.rungs import Rung, rungs
from poople_core.rules import daily
from poople_core.rules.game import REFUSALS
from poople_core.rules.pairs import PAIRS_TABLE
from poople_core.words.definitions import DEFINITION_TABLES
from poople_core.words.letters import FINAL_FORMS, LOOK_ALIKES, capitals
from poople_core.words.lexicon import HELD_OUT_TABLE, LENGTHS, VULGAR

from ..edition.game_data import GameData

MIN_LEVEL_WORDS = 50


class Level(TypedDict):
    name: str
    title: str
    description: str
    anyTarget: bool


class GameFacts(TypedDict):
    name: str
    storagePrefix: str
    saveVersion: int
    settings: SavedSettings  # The defaults.
    maxBackupBytes: int
    maxChatBytes: int
    target: str
    lavatory: bool  # Whether the game makes lavatory jokes.
    language: str  # Of the words.
    locale: str  # Of the text.
    plurals: str
    letters: dict[str, str]  # Those of the words of each length, for the keyboard.
    alphabet: str  # Those of words of any length.
    capitals: dict[str, str] | None  # Each letter's. None if all the letters are from A to Z.
    finalForms: dict[str, str]  # Of the letters that have one.
    lookAlikes: list[tuple[str, str]]  # Letters that keyboards put for each other.
    foldsAccents: bool
    keyboard: list[str]  # The game's own rows, if it has any.
    definedLengths: list[int]  # Those of the words that may have a meaning.
    epoch: int  # When day 0 opens.
    shift: int  # Take it from a day's opening, and the date in UTC is the puzzle's.
    turningTime: str
    dayLength: int
    starts: str  # Each day's, run together, which compresses best.
    pars: list[int]
    rampsUp: bool
    hasPairs: bool  # For Number Two.
    words: str  # Of the target's length: see `_front_coded`.
    impolite: str  # Those of them that are never put before a player.
    impoliteTier: int  # How the tables for other lengths mark theirs.
    heldOut: list[str]
    refusals: dict[str, str]
    example: list[Rung]
    modes: list[str]
    levels: list[Level]


class RuntimeFile(TypedDict):
    url: str
    size: int


class Table(TypedDict):
    url: str
    integrity: str


class SiteFacts(GameFacts):
    mascot: str
    hats: str
    typeface: list[str]
    sheetStyles: str
    worker: str
    runtime: dict[str, RuntimeFile]
    lock: str
    tables: dict[str, Table]


def game_facts(game: GameData) -> GameFacts:
    field, tiers = game.graph.field(game.target), game.tiers_of_length(len(game.target))
    letters = {str(length): _letters_of(game.tiers_of_length(length)) for length in LENGTHS}
    alphabet, language = _letters_of(letters.values()), game.edition.language
    cased = dict(zip(alphabet, capitals(alphabet, language), strict=True))
    return {
        "name": game.edition.name,
        "storagePrefix": game.storage_prefix,
        "saveVersion": VERSION,
        "settings": cast(SavedSettings, SavedSettings()._asdict()),  # JSON would make it a list.
        "maxBackupBytes": MAX_FILE_BYTES,
        "maxChatBytes": chat.MAX_BYTES,
        "target": game.target,
        "lavatory": game.target == game.edition.lavatory,
        "language": language,
        "locale": game.catalogue.language["locale"],
        "plurals": game.catalogue.language["plurals"],
        "letters": letters,
        "alphabet": alphabet,
        "capitals": None if "".join(cased.values()).isascii() else cased,
        "finalForms": {a: b for a, b in FINAL_FORMS.items() if a in alphabet or b in alphabet},
        "lookAlikes": [pair for pair in LOOK_ALIKES if not set(pair).isdisjoint(alphabet)],
        "foldsAccents": game.folds_accents,
        "keyboard": game.keyboard,
        "definedLengths": _defined_lengths(game),
        "epoch": game.edition.epoch + game.edition.shift,
        "shift": game.edition.shift,
        "turningTime": game.edition.turning_time(),
        "dayLength": daily.DAY_MS,
        "starts": "".join(game.starts),
        "pars": [field[word] for word in game.starts],
        "hasPairs": bool(re.search("(?m)^[^#\n]", game.tables[PAIRS_TABLE])),
        "rampsUp": game.ramps_up,
        "words": _front_coded(tiers),
        "impolite": " ".join(sorted(word for word in tiers if tiers[word] == VULGAR)),
        "impoliteTier": VULGAR,
        "heldOut": [it for it in game.tables[HELD_OUT_TABLE].splitlines() if it.isalpha()],
        "refusals": {reason: game.catalogue.say(text) for reason, text in REFUSALS.items()},
        "example": rungs(_example(game), game.target, own=True),
        "modes": list(MODES),
        "levels": _levels(game),
    }


def _letters_of(words: Iterable[str]) -> str:
    return "".join(sorted(set("".join(words))))


def _defined_lengths(game: GameData) -> list[int]:
    lines = "".join(game.tables.get(name, "") for name in DEFINITION_TABLES.values()).splitlines()
    return sorted({line.index("\t") for line in lines if not line.startswith("#")})


def _levels(game: GameData) -> list[Level]:
    """Those that the game has the words for. Only ours are marked as a child's."""
    return [
        {
            "name": name,
            "title": game.catalogue.say(it.title),
            "description": game.catalogue.say(it.description),
            "anyTarget": bool(it.length),
        }
        for name, it in LEVELS.items()
        if len(game.tiers_of_length(it.length or len(game.target))) >= MIN_LEVEL_WORDS
        and (game.credit is None or not it.for_children)
    ]


def _front_coded(words: Iterable[str]) -> str:
    """For each stem: how many letters it shares with the one before, its other letters, then the
    last letters of its words. SAND, SANG, SAPS and SEAT are "0sandg2ps1eat"."""
    parts, before = [], ""
    for stem, group in groupby(sorted(words), key=lambda word: word[:-1]):
        shared = max(at for at in range(len(stem) + 1) if stem[:at] == before[:at])
        before = stem
        parts += [str(shared), stem[shared:], *(word[-1] for word in group)]
    return "".join(parts)


def _example(game: GameData) -> list[str]:
    """Two steps in the commonest words: too short ever to be a day's puzzle."""
    field = game.graph.field(game.target)
    ladders = (game.graph.ladder(word, game.target) or [] for word in field if field[word] == 2)
    return min(ladders, key=lambda words: (sum(game.tiers[word] for word in words), words))
