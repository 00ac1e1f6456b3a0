"""The committed words.txt: its format, its contents, and the game that it makes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import pytest

from tools.words import scowl, wordnet
from tools.words.curated import CuratedLists, read_curated_lists
from tools.words.errors import RecipeError
from tools.words.output import format_words
from tools.words.tiers import Tier

WORDS_FILE = Path(__file__).resolve().parents[2] / "words.txt"


@pytest.fixture(scope="module")
def rows() -> list[str]:
    lines = WORDS_FILE.read_text(encoding="ascii").splitlines()
    return lines[lines.index("word,tier") + 1 :]


@pytest.fixture(scope="module")
def tiers(rows: list[str]) -> dict[str, int]:
    return {word: int(tier) for word, tier in (row.split(",") for row in rows)}


@pytest.fixture(scope="module")
def curated() -> CuratedLists:
    return read_curated_lists()


def four_letter_words(tiers: dict[str, int], up_to: Tier) -> set[str]:
    return {word for word, tier in tiers.items() if len(word) == 4 and tier <= up_to}


def distances_to_poop(words: Iterable[str]) -> dict[str, int]:
    """A search of our own, so that these tests judge the list and not the solver."""

    def patterns(word: str) -> list[str]:
        return [f"{word[:place]}_{word[place + 1 :]}" for place in range(len(word))]

    matches = defaultdict(list)
    for word in words:
        for pattern in patterns(word):
            matches[pattern].append(word)
    distances = {"poop": 0}
    queue = ["poop"]
    for word in queue:
        for pattern in patterns(word):
            for neighbor in matches[pattern]:
                if neighbor not in distances:
                    distances[neighbor] = distances[word] + 1
                    queue.append(neighbor)
    return distances


def test_every_row_is_a_word_and_a_tier(rows: list[str]) -> None:
    assert [row for row in rows if not re.fullmatch("[a-z]{3,7},[1-5]", row)] == []


def test_the_file_is_in_the_form_that_the_recipe_writes(tiers: dict[str, int]) -> None:
    assert list(tiers) == sorted(tiers, key=lambda word: (len(word), word))
    assert WORDS_FILE.read_bytes() == format_words(tiers).encode()


@pytest.mark.parametrize("credit", ["SCOWL", "wordfreq", "Robyn Speer", "CC BY-SA 4.0"])
def test_the_comment_credits_the_sources(credit: str) -> None:
    comment, _, _ = WORDS_FILE.read_text(encoding="ascii").partition("word,tier\n")
    assert credit in comment


@pytest.mark.parametrize(
    ("length", "least"), [(3, 650), (4, 2_600), (5, 5_000), (6, 8_000), (7, 11_000)]
)
def test_each_length_has_enough_words(tiers: dict[str, int], length: int, least: int) -> None:
    assert Counter(map(len, tiers))[length] >= least


@pytest.mark.parametrize(
    "words",
    [
        "cat app gif poo",
        "fire fake tech yoga grey gray vlog orca wifi cafe poop goop boop pooh",
        "house emoji ramen color",
        "selfie colour hoodie",
        "podcast website",
    ],
)
def test_ordinary_and_modern_words_are_everyday(tiers: dict[str, int], words: str) -> None:
    everyday = {word for word, tier in tiers.items() if tier <= Tier.FAMILIAR}
    assert set(words.split()) - everyday == set()


@pytest.mark.parametrize(
    "words",
    [
        "eggy oaky brio dosa guac ukes icks",
        "aww dal eww mag pec",
        "aioli bhaji latke penne vibed",
        "bestie paneer upvote",
        "barcode calzone pierogi",
    ],
)
def test_words_that_an_adult_would_defend_are_accepted(tiers: dict[str, int], words: str) -> None:
    assert set(words.split()) - tiers.keys() == set()


def test_the_four_letter_list_fits_the_first_download(tiers: dict[str, int]) -> None:
    assert Counter(map(len, tiers))[4] <= 3_250


@pytest.mark.parametrize("word", ["bra", "gin", "gun", "pol", "sox", "hod"])
def test_the_starter_level_is_spared_unfit_and_obscure_words(
    tiers: dict[str, int], word: str
) -> None:
    assert tiers[word] == Tier.RARE


@pytest.mark.parametrize("word", ["poos", "john", "matt", "khan", "adze"])
def test_names_and_obscure_words_are_not_everyday(tiers: dict[str, int], word: str) -> None:
    assert tiers[word] == Tier.RARE


@pytest.mark.parametrize("word", ["paul", "nasa", "html", "dont", "xiii"])
def test_proper_names_and_abbreviations_are_refused(tiers: dict[str, int], word: str) -> None:
    assert word not in tiers


@pytest.mark.parametrize("word", ["rape", "porn", "suicide"])
def test_distressing_words_are_never_shown(tiers: dict[str, int], word: str) -> None:
    assert tiers[word] == Tier.NEVER_SHOWN


def test_no_slur_is_accepted(tiers: dict[str, int], curated: CuratedLists) -> None:
    assert len(curated.slurs) > 100
    assert curated.slurs & tiers.keys() == set()


def test_no_plural_of_a_slur_is_accepted(tiers: dict[str, int], curated: CuratedLists) -> None:
    assert {f"{slur}s" for slur in curated.slurs} & tiers.keys() == set()


def test_added_and_removed_words_agree(tiers: dict[str, int], curated: CuratedLists) -> None:
    assert curated.added - tiers.keys() == set()
    assert (curated.removed | curated.held_out) & tiers.keys() == set()


def test_curated_tiers_agree(tiers: dict[str, int], curated: CuratedLists) -> None:
    def words_in(wanted: Tier) -> set[str]:
        return {word for word, tier in tiers.items() if tier == wanted}

    assert curated.familiar - words_in(Tier.FAMILIAR) == set()
    assert curated.rare - words_in(Tier.RARE) == set()
    assert curated.never_shown == words_in(Tier.NEVER_SHOWN)


def test_there_are_enough_fair_starts(tiers: dict[str, int]) -> None:
    pars = distances_to_poop(four_letter_words(tiers, up_to=Tier.NEVER_SHOWN))
    everyday = distances_to_poop(four_letter_words(tiers, up_to=Tier.FAMILIAR))
    fair_starts = [word for word, steps in everyday.items() if steps == pars[word] >= 4]
    assert len(fair_starts) >= 960


def test_no_par_needs_a_strongly_vulgar_word(tiers: dict[str, int]) -> None:
    showable = four_letter_words(tiers, up_to=Tier.RARE) | {"pimp", "boob"}
    pars = distances_to_poop(four_letter_words(tiers, up_to=Tier.NEVER_SHOWN))
    assert distances_to_poop(showable) == {word: pars[word] for word in showable & pars.keys()}


def test_a_missing_source_says_what_to_install(tmp_path: Path) -> None:
    with pytest.raises(RecipeError, match="install scowl"):
        scowl.read_sizes(tmp_path)
    with pytest.raises(RecipeError, match="install wordnet-base"):
        wordnet.read_wordnet(tmp_path)
