"""Spelling lists as teachers type them."""

import pytest

from poople_core import cli
from poople_core.errors import PoopleError
from poople_core.worksheet.spelling_list import read_spelling_list


@pytest.mark.parametrize(
    "text",
    [
        "ship\nshop\nchip",
        "\ufeffship\r\n\r\n shop \r\nchip\u200b\r\nShip",
        "ship shop chip",
        "ship\u00a0shop\nchip",
        "ship, shop,\nchip.",
        "ship; shop | chip",
        "ship/shop / chip",
        "ship\tshop\nchip\t",
        "- ship\n• shop\n*chip",
        "\uf0b7\tship\no\tshop\n☐ chip",
        "1. ship\n2) shop\n(3) chip",
        "1.ship 2.shop 3.chip",
        "1 ship 2 shop 3 chip",
        "1 - ship\n2: shop\n3\tchip",
        "ship 9\nshop 4\nchip 1",
        "| ship | shop |\n|---|---|\n| chip | |",
        '["ship", "shop", "chip"]',
        "‘ship’, “shop” & chip",
        "ship, shop and chip",
        "ship ______\nshop ______\nchip ______",
    ],
)
def test_the_words_are_found_and_nothing_is_skipped(text):
    assert read_spelling_list(text) == (["ship", "shop", "chip"], [])


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("Week 3\nship\nshop\nchip", ["Week 3"]),
        ("Week 3\nship shop chip", ["Week 3"]),
        ("Week 3: ship, shop, chip", ["Week 3"]),
        ("Monday: ship, shop, chip", ["Monday"]),
        ("ship\nshop\nWeek 4\nchip", ["Week 4"]),
        ("Spellings\nship\nshop\nchip", ["Spellings"]),
        ("Autumn term spellings\nship shop chip", ["Autumn term spellings"]),
        ("Year 1 week 2: sh and ch\nship\nshop\nchip", ["Year 1 week 2", "sh and ch"]),
        ("Week 1 – adding -ed, -er\nship\nshop\nchip", ["Week 1 – adding -ed, -er"]),
        ("Red group (harder):\nship, shop,\nchip", ["Red group (harder):"]),
        ("Name: ______\nship\nshop\nchip", ["Name: ______"]),
        ("# to learn\nship\nshop\nchip", ["# to learn"]),
        ("Word\tLook\tCover\tWrite\nship\nshop\nchip", ["Word Look Cover Write"]),
        ("word,tier\nship,1\nshop,1\nchip,2", ["word,tier"]),
        ("ship, ice cream, shop, chip", ["ice cream"]),
        ("ship\nice cream\nshop\nchip", ["ice cream"]),
        ("1. ship\n2. ice cream\n3. shop\n4. chip", ["ice cream"]),
        ("ship: a boat\nshop - a store, or buy\nchip", ["a boat", "a store, or buy"]),
        ("ship (a boat)\nshop (noun)\nchip", ["(a boat)", "(noun)"]),
        ("ship\tThe ship sailed.\nshop\nchip\nb4", ["The ship sailed", "b4"]),
    ],
)
def test_whatever_is_skipped_is_named(text, skipped):
    assert read_spelling_list(text) == (["ship", "shop", "chip"], skipped)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("word\nwork", "word work"),
        ("week, year, list, group", "week year list group"),
        ("group guard guide\nfather class grass", "group guard guide father class grass"),
        ("sad(ly)\nforward (s)\n(un)do", "sad sadly forward forwards do undo"),
        ("can’t, co-own, Mrs, I, café", "can't co-own Mrs I café"),
        ("\ufb01nd, \ufb02oor, \uff43at", "find floor cat"),
        ("in, and, on", "in and on"),
    ],
)
def test_a_word_is_a_word(text, words):
    assert read_spelling_list(text) == (words.split(), [])


def test_a_list_past_the_limit_is_refused_with_the_reason():
    words = [a + b + c for a in "abc" for b in "abcdefghij" for c in "abcdefghij"]
    assert len(read_spelling_list(" ".join(words[:200])).words) == 200
    for text in " ".join(words[:201]), "a" * 10**7:
        with pytest.raises(PoopleError, match="up to 200 words"):
            read_spelling_list(text)


@pytest.mark.parametrize("flag", ["--spelling", "--targets"])
@pytest.mark.parametrize("start", [b"PK\x03\x04\x14\0", b"\xd0\xcf\x11\xe0\xa1"])
def test_a_word_or_excel_file_is_to_be_pasted(tmp_path, capsys, flag, start):
    (path := tmp_path / "week.docx").write_bytes(start)
    assert cli.main(["puzzles", flag, str(path)]) == 2
    error = capsys.readouterr().err
    assert ("paste" in error, "encoding" in error) == (True, False)
