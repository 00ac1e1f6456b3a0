"""A double tap acts once, and quick taps that are each meant all count."""

import pytest
from playwright.sync_api import expect

from poople_core import shortest_path
from poople_core.history import backup
from tests.support.histories import fields, noon, streak
from tests.support.player import PHONE

# Listens on the document, where only the clicks that are let through arrive.
COUNT_CLICKS = "clicks = 0; document.addEventListener('click', () => clicks++, true)"


@pytest.fixture
def tapper(visitor):
    """Playwright's clock overwrites events' timestamps, so here the date alone is fixed."""
    script = f"Date.now = () => {noon(499)}; {COUNT_CLICKS}"
    return lambda **options: visitor(day=None, script=script, **options).open()


@pytest.mark.parametrize("mouse", [False, True], ids=["finger", "mouse"])
def test_the_second_tap_hits_nothing_that_the_first_brought_up(tapper, mouse):
    player = tapper(**PHONE)
    page, sheet = player.page, player.sheet

    def acts_once(control, then):
        before = page.evaluate("clicks")
        player.double_tap(control, mouse=mouse, then=then)
        assert page.evaluate("clicks") == before + 1
        assert page.evaluate("String(getSelection())") == ""
        expect(then).to_be_visible()

    acts_once(player.control("Menu"), player.control("Solver"))
    acts_once(player.control("Unlimited"), player.control("Easy"))
    acts_once(player.control("Close"), page.locator("#sheet:not([open]) >> .."))
    acts_once(player.control("Give up"), player.popup)
    acts_once(player.control("Keep playing"), page.locator("#app:not(:has(.popup))"))
    acts_once(player.control("Hint"), player.status.get_by_text("6 steps to go. Change"))
    acts_once(player.control("Target"), player.control("Go on from sang"))
    expect(player.draft).to_have_value("")
    player.press("ArrowUp")
    player.enter(shortest_path("sang")[1:-1])
    player.type("poop")
    acts_once(player.key("Enter"), page.locator("#ending"))
    expect(sheet).to_contain_text("1 hint")
    player.go("backup")
    link = backup.to_link(backup.Backup(fields(streak(range(490, 499)))), "")
    sheet.get_by_label("Or paste a backup link").fill(link)
    player.click("Check the link")
    expect(player.control("Add to my history")).to_be_in_viewport()
    acts_once(player.control("Add to my history"), sheet.get_by_text("Imported"))


def test_a_double_click_is_no_click_on_the_backdrop_and_still_selects_a_word(tapper):
    player = tapper()
    player.double_tap(player.control("Menu"), mouse=True, then=player.control("Solver"))
    player.control("Solver").press("Enter")
    field = player.sheet.get_by_label("From")
    field.fill("COLD")
    field.dblclick()
    player.type("WARM")
    expect(field).to_have_value("WARM")


def test_keys_undo_and_month_arrows_repeat_and_slower_taps_each_count(tapper):
    player = tapper(**PHONE)
    player.enter("song sons sins")
    player.expect_rungs("sang song sons sins")
    player.double_tap(player.control("Undo"), mouse=True)
    player.expect_rungs("sang song")
    player.double_tap(player.control("Hint"), gap=0.6)
    expect(player.control("Hint")).to_have_text("Hint: word")
    player.type("s")
    player.double_tap(player.key("o"))
    expect(player.draft).to_have_value("soo")
    player.double_tap(player.key("Backspace"))
    expect(player.draft).to_have_value("s")
    player.go("archive")
    earlier = player.control("Previous month")
    player.double_tap(earlier, then=earlier)
    expect(player.sheet.get_by_label("Month", exact=True)).to_have_value("2026-10")
