"""Every screen in a made-up language that is a third longer, on the smallest phone."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from poople_core import shortest_path
from tests.browser.test_accessibility import HISTORY, SCREENS
from tests.support.friends import link
from tests.support.histories import saved
from tests.support.host import missing
from tests.support.player import SMALL_PHONE
from tests.support.pseudo import pseudo, write_catalogue
from tests.support.shell import path_of
from tools.edition import game_data
from tools.edition.recipe import Recipe
from tools.site.assemble import build_site

TEXT_FAULTS = Path(__file__).with_name("text_faults.js").read_text("utf-8")
# The game's name, its example, words that the tour types, the keyboard's layouts, and UTC.
NOT_TEXT = [
    "poople",
    "poop",
    "coop",
    "cool",
    "sing",
    "sxng",
    "zzzz",
    "qwerty",
    "azerty",
    "qwertz",
    "utc",
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    game = game_data.load(Recipe(translation=write_catalogue(folder / "text.po")))
    for name in ("definitions.txt", "doublets.txt", "pairs.txt"):  # Their last columns are prose.
        game.tables[name] = re.sub(
            r"(?m)(?<=\t)[^\t\n]+$", lambda it: pseudo(it[0]), game.tables[name]
        )
    build_site(game, folder / "site")
    return folder / "site"


def faults(player):
    script = f"allowed => {{ {TEXT_FAULTS}; return textFaults(allowed) }}"
    return player.page.evaluate(script, NOT_TEXT)


def tour(player):
    page = player.page

    def sees(selector):
        expect(page.locator(selector).first).to_be_visible()

    yield "first visit"
    player.enter("sing sxng")
    sees("#status .problem")
    yield "refused"
    page.fill("#entry", "")
    for label in ("Hint: clue", "Hint: word", "Hint"):
        page.click("#hint")
        expect(page.locator("#hint")).to_have_text(pseudo(label))
        yield label
    page.click("#goal button")
    player.enter("coop")
    sees("#back [data-rung]")
    yield "both ends"
    page.click("#undo")
    page.click("#ladder .turn")
    for opener, drawn in (("#give-up", ".actions"), ("#ladder .define", ".stack > p")):
        page.click(opener)
        sees(f".popup {drawn}")
        yield opener
        player.press("Escape")
    page.focus("#entry")
    player.enter(shortest_path("sing")[1:])
    player.sees_result()
    yield "result"
    player.go("map")
    page.locator("button.blank").first.click()
    player.enter("zzzz")
    expect(player.sheet.locator(".problem")).to_contain_text("ZZZZ")
    yield "a blank"
    board = {"review": ".actions", "archive/3/review": ".steps", "": "#ending", "replay": "#detour"}
    for path, drawn in {**board, **SCREENS}.items():
        player.go(path)
        sees(drawn)
        expect(page.locator(".patience")).to_have_count(0)
        page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
        yield path[:30]
    player.go("paste")
    page.fill("#sheet textarea", f"{link(7, 498)} {link(7, 600)} {link(7, 3)[:-4]}")
    page.click("#sheet form .primary")
    sees("#sheet li")
    yield "a chat's report"
    player.go(path_of(link(7, 12)))
    sees("#greeting i")
    yield "an old link"


def test_no_screen_has_english_or_spills(visitor):
    player = visitor(storage=saved(HISTORY), **SMALL_PHONE).open()
    first_seen = {}
    for screen in tour(player):
        for fault in faults(player):
            first_seen.setdefault(fault, screen)
    assert not first_seen, "\n".join(f"{screen}: {fault}" for fault, screen in first_seen.items())


def test_nor_do_loading_and_failing_and_both_kinds_of_fault_are_noticed(visitor, host):
    host.hold("wasm")
    host.faults["wasm"] = missing
    player = visitor(may_throw=True, user_agent="(Linux; Android 15; wv)", **SMALL_PHONE).open(
        wait=False
    )
    player.page.click("#hint")
    assert faults(player) == []
    host.release()
    assert faults(player.until_core("failed")) == []
    player.page.evaluate("long => { undo.textContent = 'Undo'; hint.append(long) }", "é" * 60)
    assert {"English: Undo", f"spills: {'é' * 60}"} <= set(faults(player))
