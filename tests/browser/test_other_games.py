"""A site built for other words, in another script."""

import subprocess
import sys
import unicodedata
from itertools import product

from playwright.sync_api import expect

from tests.support import oracle
from tests.support.histories import saved, streak
from tests.support.player import SMALL_PHONE
from tests.support.pseudo import write_catalogue

PERSIAN_KAF, ARABIC_KAF = "\u06a9", "\u0643"
STEM = f"{PERSIAN_KAF}א"


def lefts(locator):
    return [part.bounding_box()["x"] for part in locator.all()]


def test_a_right_to_left_game_has_its_own_name_days_letters_and_storage(visitor, host, tmp_path):
    """One build serves for every kind of letter, though no language has them all."""
    listed = [f"{STEM}{''.join(letters)},3" for letters in product("בйßıi\u093e", repeat=3)]
    words, starts = tmp_path / "words.csv", tmp_path / "starts.txt"
    words.write_text(unicodedata.normalize("NFD", "\n".join(["word,tier", *listed])), "utf-8")
    starts.write_text(f"{STEM}ßıi", "utf-8")
    write_catalogue(tmp_path / "text.po", translate=str, locale="fa")
    edition = tmp_path / "ours.toml"
    edition.write_text('translation = "text.po"', "utf-8")
    name = "<i>Our ladder game</i>"
    options = {
        "target": f"{STEM}בй\u093e",
        "words": words,
        "starts": starts,
        "name": name,
        "first-day": "2026-12-26",
        "language": "tr",
        "edition": edition,
        "out": tmp_path / "site",
    }
    flags = [f"--{flag}={value}" for flag, value in options.items()]
    subprocess.run([sys.executable, oracle.ROOT / "build.py", *flags], check=True, cwd=tmp_path)
    host.folder = tmp_path / "site"
    player = visitor(storage=saved(streak([498])), **SMALL_PHONE).open()
    page = player.page
    expect(page.locator("h1")).to_have_text(name)
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator("#puzzle-name")).to_have_text("#0 · 26 دسامبر")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    tiles = page.locator("[data-rung] .tile")
    assert tiles.all_inner_texts() == [*STEM, "ẞ", "I", "İ"]
    for row in (tiles, page.locator("header > *")):
        assert lefts(row) == sorted(lefts(row), reverse=True)
    keys = page.locator("#keyboard button:not(.wide)").all_inner_texts()
    assert sorted(keys) == sorted([*STEM, "ב", "Й", "ẞ", "I", "İ", "◌\u093e"])
    player.draft.fill(f"{ARABIC_KAF}אבIİ")
    player.press("Enter")
    for word in ("בйi", "בй\u093e"):
        player.tap_in(STEM + word)
    assert player.sees_result().copy_with("Share").startswith(f"{name} #0: ")
    player.expect_figures(1, 1, 1, 1)
    assert [key for key in player.stored() if not key.startswith("poople-")] == ["daily:498"]

    screens = {"": "#ending", "help": ".topic", "archive": ".calendar", "backup": "#sheet .primary"}
    for path, drawn in screens.items():
        player.go(path)
        expect(page.locator(drawn).first).to_be_visible()
        expect(page.locator("body")).not_to_contain_text("poop", ignore_case=True)
        if path == "archive":
            expect(player.sheet.locator("option")).to_have_text("دسامبر 2026")
