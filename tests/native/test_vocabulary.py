"""From a site owner's files to a game's words: their meanings, letters and starts."""

import pytest

from tools.edition.corrections import Corrections
from tools.edition.recipe import Recipe
from tools.edition.vocabulary import Vocabulary
from tools.steps import BuildError


@pytest.fixture
def vocabulary(tmp_path):
    def read(words, **options):
        path = tmp_path / "words.txt"
        path.write_text(words, "utf-8")
        return Vocabulary(Recipe(words=path, **options))

    return read


def test_meanings_are_kept_for_the_words_as_they_are_played(vocabulary):
    words = "word,meaning\nbebe,\nbébé,a baby\npâle,wan\npale,a blade\nou,or\nmer,\n"
    assert vocabulary(words, fold_accents=True).meanings == {"bebe": "a baby", "pale": "wan"}


def test_a_word_with_no_tier_in_a_tiered_list_is_rare(vocabulary):
    assert vocabulary('[{"word": "cat", "tier": 1}, {"word": "cot"}]').tiers == {"cat": 1, "cot": 4}


def test_a_list_in_no_known_language_has_english_obscenities_hidden(tmp_path):
    (tmp_path / "more").write_text("cot wank cat")
    recipe = Recipe("cat", tmp_path / "words", accepted=[tmp_path / "more"])
    recipe.words.write_text("word,tier\ncat,1\nshit,1\n")
    listed = Vocabulary(recipe)
    tiers = Corrections.read(recipe, listed).applied(listed.tiers)
    assert tiers == {"cat": 1, "cot": 4, "shit": 5, "wank": 5}


@pytest.mark.parametrize(
    ("written", "played"),
    [
        ("май", "май"),
        ("їжак", "їжак"),
        ("ёлка", "елка"),
        ("мо\u0301й", "мой"),
        ("καλός", "καλος"),
        ("かがみ", "かがみ"),
        ("सत्य", "सत्य"),
        ("บ้าน", "บ้าน"),
    ],
)
def test_folding_takes_off_accents_but_erases_no_letter(vocabulary, written, played):
    assert list(vocabulary(written, fold_accents=True).tiers) == [played]


GREEK = "μας\nσας\nσαν\nκαν\nκαι\n"


def test_stray_latin_entries_are_left_out_of_another_alphabets_game(vocabulary, capsys):
    assert list(vocabulary(GREEK + "wow\nyes\n", target="ΚΑΙ").tiers) == GREEK.split()
    assert "Left out 2 entries in Latin letters, such as wow." in capsys.readouterr().out
    assert "wow" in vocabulary(GREEK + "wow\nyes\n", target="yes").tiers


def test_a_latin_letter_inside_a_word_is_warned_of(vocabulary, capsys):
    vocabulary(GREEK + "τoν\n", target="και")
    assert "such as τoν, put Latin letters on the keyboard: o" in capsys.readouterr().out


@pytest.fixture
def starts(vocabulary, tmp_path):
    def read(first_line):
        (tmp_path / "starts.txt").write_text(f"{first_line}\ncold\nwarm\nmilk\n", "utf-8")
        return vocabulary("cold\nsang\nword\n").read_starts(tmp_path / "starts.txt")[:-3]

    return read


@pytest.mark.parametrize(
    "line",
    [
        "sang (launch day)",
        "sang - launch",
        "sagn for launch",
        "Day 0: sang",
        "SANG 1",
        "sang!",
        "word",
    ],
)
def test_a_first_line_that_may_be_a_start_is_refused(starts, line):
    with pytest.raises(BuildError, match=r"line 1, .* may be a start or a title"):
        starts(line)


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("sang # launch day", ["sang"]),
        ("0 word", ["word"]),
        ("# Days of 2027", []),
        ("Our starts for next year", []),
        ("Word", []),
    ],
)
def test_a_plain_title_or_a_marked_note_moves_no_day(starts, line, read):
    assert starts(line) == read
