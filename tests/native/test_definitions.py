"""The committed definitions.txt: its format, its coverage, its good manners and its clues."""

import re
from pathlib import Path

import pytest

from poople_core.words.definitions import clue
from tools.words.curated import read_curated_lists
from tools.words.output import format_definitions
from tools.words.tiers import Tier

REPOSITORY = Path(__file__).resolve().parents[2]


def read_table(name: str, separator: str) -> dict[str, str]:
    lines = (REPOSITORY / name).read_text(encoding="ascii").splitlines()
    return dict(line.split(separator) for line in lines if not line.startswith("#"))


@pytest.fixture(scope="module")
def definitions() -> dict[str, str]:
    return read_table("poople_core/data/definitions.txt", "\t")


@pytest.fixture(scope="module")
def tiers() -> dict[str, int]:
    """The tiers of the words of three and four letters."""
    table = read_table("words.txt", ",")
    return {word: int(tier) for word, tier in table.items() if len(word) <= 4 and tier.isdigit()}


def test_the_file_is_in_the_form_that_the_recipe_writes(definitions: dict[str, str]) -> None:
    assert list(definitions) == sorted(definitions)
    written = (REPOSITORY / "poople_core/data/definitions.txt").read_bytes()
    assert written == format_definitions(definitions).encode()


def test_each_definition_is_one_short_phrase(definitions: dict[str, str]) -> None:
    malformed = {
        word: text
        for word, text in definitions.items()
        if not 2 <= len(text) <= 90
        or text != " ".join(text.split())
        or not text[0].islower()
        or text.endswith((".", ",", ":", ";"))
    }
    assert malformed == {}


def test_only_accepted_short_words_are_defined(
    definitions: dict[str, str], tiers: dict[str, int]
) -> None:
    assert definitions.keys() - tiers.keys() == set()


def test_every_word_that_may_be_shown_is_defined(
    definitions: dict[str, str], tiers: dict[str, int]
) -> None:
    showable = {word for word, tier in tiers.items() if tier != Tier.NEVER_SHOWN}
    assert showable - definitions.keys() == set()


def test_never_shown_words_are_defined_only_in_an_innocent_sense(
    definitions: dict[str, str], tiers: dict[str, int]
) -> None:
    assert {word for word in definitions if tiers[word] == Tier.NEVER_SHOWN} == {"dike", "dong"}


def test_every_override_is_in_the_file(definitions: dict[str, str]) -> None:
    assert read_curated_lists().definitions.items() - definitions.items() == set()


@pytest.mark.parametrize(
    ("word", "everyday_sense"),
    [
        ("ant", "insect"),
        ("are", "form of be:"),
        ("man", "male person"),
        ("does", "form of do:"),
        ("eels", "fish"),
        ("taco", "tortilla"),
        ("poof", "vanishing"),
        ("poop", "toilet"),
        ("bonk", "to hit"),
        ("cola", "drink"),
        ("lynx", "cat"),
        ("seed", "plant"),
        ("tuna", "fish"),
    ],
)
def test_words_that_trip_wordnet_have_their_everyday_sense(
    definitions: dict[str, str], word: str, everyday_sense: str
) -> None:
    assert everyday_sense in definitions[word]


def test_no_definition_uses_a_slur_or_a_never_shown_word(definitions: dict[str, str]) -> None:
    curated = read_curated_lists()
    banned = curated.slurs | curated.never_shown
    offending = {
        word: text
        for word, text in definitions.items()
        if not banned.isdisjoint(re.findall("[a-z]+", text.lower()))
    }
    assert offending == {}


def test_every_defined_word_has_a_clue_that_does_not_spell_it(definitions: dict[str, str]) -> None:
    clues = {word: clue(word) for word in definitions}
    assert {word: text for word, text in clues.items() if not text or word in text.lower()} == {}


def test_no_clue_names_a_base_word_or_another_spelling(definitions: dict[str, str]) -> None:
    inflections = 0
    for word, text in definitions.items():
        assert not re.search("(plural|form|spelling) of|short for", clue(word)), word
        if base := re.match(r"(?:plural|form|past form) of (\w+):", text):
            inflections += 1
            assert not re.search(rf"\b{base[1]}(s|es|d|ed|ing)?\b", clue(word)), word
    assert inflections > 600


def test_every_clue_keeps_the_first_sense(definitions: dict[str, str]) -> None:
    for word, text in definitions.items():
        first_sense = re.sub(r"^(plural|form|past form) of \w+: ", "", text).split(";")[0]
        assert clue(word).startswith(first_sense), word


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        (" Pond ", "a small lake"),
        ("cons", "a swindle, or an argument against (plural)"),
        ("sang", "to make music with the voice (past form)"),
        ("owns", "to have as property (present tense)"),
        ("arms", "the limb from shoulder to hand (plural); also, weapons"),
        ("limo", "a long, luxurious car"),
        ("grey", "the color between black and white"),
        ("saw", "a cutting tool with teeth"),
        ("house", None),
        ("qzqz", None),
        ("", None),
    ],
)
def test_clues(word: str, expected: str | None) -> None:
    assert clue(word) == expected
