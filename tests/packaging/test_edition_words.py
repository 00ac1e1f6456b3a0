"""What an edition's words get from the open lists: dictionaries, wordfreq and naughty-words."""

import functools
import json

import pytest

from poople_core.words import lexicon
from poople_core.words.tact import TACT_TABLE
from tools.edition import game_data
from tools.edition.corrections import Corrections
from tools.edition.dictionary import Dictionary
from tools.edition.edition_file import read_options
from tools.edition.order import recipe_from
from tools.edition.recipe import Recipe
from tools.edition.vocabulary import Vocabulary
from tools.site.notices import notices
from tools.steps import NODE_MODULES, ROOT

ITALIAN = "casa cosa rosa rasa roso culo figa fava smusa"


@functools.cache
def shipped(language):
    return game_data.load(recipe_from(read_options(ROOT / "editions" / f"{language}.toml")))


def tiers_in(game, words):
    return {word: game.tiers_of_length(len(word)).get(word) for word in words.split()}


@pytest.mark.parametrize(
    ("language", "in_use", "unused", "hidden", "refused"),
    [
        ("es", "kiwi judo jeep", "azoe urdi", "cagad", "ltdo afmo"),
        ("fr", "papi yoyo wesh", "yawl erse", "niqua", "goim kvar xxiᵉ"),
        ("de", "pups patt mami fete kitz", "gäbt ölst", "kack", "nsec agfas"),
    ],
)
def test_a_readers_own_words_are_accepted(language, in_use, unused, hidden, refused):
    game = shipped(language)
    assert set(tiers_in(game, in_use).values()) <= {1, 2, 3, lexicon.RARE}
    assert set(tiers_in(game, unused).values()) == {lexicon.RARE}
    assert set(tiers_in(game, hidden).values()) == {lexicon.VULGAR}
    assert set(tiers_in(game, refused).values()) == {None}
    assert len(game.tiers) <= 3_250, "They ride in the first download."


@pytest.mark.parametrize(("language", "word"), [("es", "judio"), ("fr", "juive"), ("de", "jüdin")])
def test_the_lists_of_tact_are_spelled_as_the_edition_is(language, word):
    assert word in shipped(language).tables[TACT_TABLE].split()


@pytest.fixture
def italian(tmp_path):
    (tmp_path / "words").write_text(ITALIAN.replace(" ", "\n"))
    return Recipe("casa", tmp_path / "words", language="it-CH")


def tiers_from(recipe):
    vocabulary = Vocabulary(recipe)
    return Corrections.read(recipe, vocabulary).applied(vocabulary.tiers)


def test_an_untiered_list_is_tiered_and_its_obscenities_are_hidden(italian, capsys):
    tiers = tiers_from(italian)
    assert [tiers[it] for it in ("casa", "rasa", "smusa", "culo", "figa")] == [1, 3, 4, 5, 5]
    assert "Warning" not in capsys.readouterr().out


def test_the_target_and_an_editors_choice_overrule_the_open_list(italian, tmp_path):
    assert "fava" in json.loads((NODE_MODULES / "naughty-words" / "it.json").read_bytes())
    (tmp_path / "beans").write_text("fava")
    assert tiers_from(italian._replace(target="FAVA"))["fava"] <= lexicon.EVERYDAY
    assert tiers_from(italian._replace(everyday=[tmp_path / "beans"]))["fava"] <= lexicon.EVERYDAY


def test_the_forms_of_an_obscenity_are_hidden_with_it(italian):
    words = dict.fromkeys(["culo", "culi", "fava", "fave", "porci"], 3.0)
    vocabulary = Vocabulary(italian, Dictionary("", words, {"culi": "culo", "fave": "fava"}))
    hidden = Corrections.read(italian._replace(target="fava"), vocabulary).never_shown
    assert hidden & words.keys() == {"culo", "culi"}


@pytest.mark.parametrize("words", ["qzxa\nqzxb\nqzxc", "word,tier\ncasa,3\nsmusa,3"])
def test_a_list_that_is_tiered_or_not_of_the_language_is_left_as_it_is(italian, words):
    italian.words.write_text(words)
    assert set(tiers_from(italian).values()) == {lexicon.EVERYDAY}


def test_both_sources_are_credited(italian, tmp_path):
    (tmp_path / "starts").write_text("roso\n")
    italian.words.write_text("casa\ncosa\nrosa\nroso\n")
    recipe = italian._replace(starts=tmp_path / "starts", everyday=[tmp_path / "starts"])
    credit = game_data.load(recipe).credit
    assert "CC-BY-SA-4.0" in credit.licence
    assert all(it in notices(credit=credit).decode() for it in ("Robyn Speer", "Shutterstock"))
