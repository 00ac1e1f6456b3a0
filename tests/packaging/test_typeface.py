"""The display face has all of a game's letters, or is left out."""

import io

import pytest
from fontTools.ttLib import TTFont

from tools.site.typeface import files_for


def characters_in(files):
    return sorted(chr(code) for file in files for code in TTFont(io.BytesIO(file)).getBestCmap())


@pytest.mark.parametrize("text", ["POOP", "añoÑ", "żółwŻÓŁW", "đường"])
def test_it_holds_each_character_once_and_no_other(text):
    assert characters_in(files_for(text)) == sorted(set(text))
    assert files_for(text) == files_for(text[::-1])


@pytest.mark.parametrize("text", ["кот", "Poople שלום", "ɓaba"])
def test_one_letter_that_it_lacks_leaves_all_to_the_system(text):
    assert files_for(text) == []


def test_a_symbol_that_it_lacks_does_not():
    assert characters_in(files_for("a💩")) == ["a"]
