"""The Starter level, as a child on a small phone meets it."""

from playwright.sync_api import expect

from tests.support import oracle
from tests.support.player import SMALL_PHONE

PIG_TO_DOG = {"unlimited:starter": '{"start":"pig","target":"dog","v":2}'}


def test_a_child_finds_it_wins_twice_and_goes_on(visitor):
    player = visitor(storage=PIG_TO_DOG, **SMALL_PHONE).open("menu")
    page, ending = player.page, player.page.locator("#ending")
    player.click("Starter")
    expect(player.status).to_contain_text("PIG: a farm animal")
    for part in ("[data-rung]", "#draft-tiles", "#goal"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.97)
    expect(page.locator("#intro")).not_to_contain_text("poop", ignore_case=True)
    expect(page.locator(".mascot:visible")).to_have_count(0)

    player.enter("pie lie lip dip dig big bog log dog")
    player.sees_result()
    expect(player.sheet).to_contain_text("puzzles solved: 1")
    expect(player.sheet).to_contain_text("DOG: a four-legged pet")
    controls = ["Next puzzle", "For teachers: print a worksheet"]
    expect(player.sheet.locator("#sheet-body :is(a, button, input)")).to_have_text(controls)
    expect(player.control("Next puzzle")).to_be_in_viewport(ratio=0.97)
    page.go_back()
    expect(player.sheet).to_have_count(0)
    expect(ending).to_contain_text("puzzles solved: 1")
    expect(ending.locator(".primary")).to_have_text("Next puzzle")

    player.double_tap(player.control("Next puzzle"), then=player.draft)
    expect(player.draft).to_have_value("")
    start, target = player.path().split("/")[2:]
    player.enter(oracle.par_ladders(start, target)[0][1:])
    expect(player.sees_result().sheet).to_contain_text("puzzles solved: 2")
    player.double_tap(player.control("Next puzzle"), then=player.draft)
    expect(player.sheet).to_have_count(0)
    expect(player.draft).to_have_value("")
    expect(page.locator("[data-rung]")).to_have_count(1)
