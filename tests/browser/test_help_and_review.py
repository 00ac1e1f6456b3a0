"""Help while playing, the coach afterwards, and the settings."""

from playwright.sync_api import expect

from poople_core.rules.game import Game
from tests.support.histories import saved, streak
from tests.support.host import truncated
from tests.support.player import PHONE


def test_three_hints_lead_to_a_word_and_show_in_the_share(player):
    player.enter("song sons")
    for advice in ("SONS is 4 steps from POOP.", "Change the first letter.", "Try CONS."):
        player.hint()
        expect(player.status).to_contain_text(advice)
    expect(player.page.locator(".hinted")).to_have_text("s")
    player.hint()
    expect(player.status.locator(".problem")).to_be_visible()
    expect(player.solve().sheet).to_contain_text("3 hints")
    assert " · 3 hints\n" in player.copy_with("Share")


def test_tapping_a_tile_and_typing_one_letter_shows_legality_before_enter(visitor):
    player = visitor(**PHONE).open()
    player.control("Change letter 2").tap()
    for letter, legal in (("x", "false"), ("o", "true")):
        player.key(letter).tap()
        expect(player.draft).to_have_value(f"s{letter}ng")
        expect(player.page.locator("#draft")).to_have_attribute("data-legal", legal)
    player.expect_rungs("sang")
    player.key("Enter").tap()
    player.expect_rungs("sang song")


def test_hard_mode_is_fixed_once_begun_and_marked_in_the_share(player):
    def toggle():
        player.go("settings")
        player.sheet.get_by_role("switch", name="Hard mode").click()
        player.click("Close")

    toggle()
    player.enter("song")
    player.expect_rungs("sang song")
    toggle()
    for tool in ("Undo", "Hint"):
        expect(player.control(tool)).to_be_disabled()
        player.control(tool).click(force=True)
        expect(player.status).to_contain_text(f"Hard mode has no {tool.lower()}")
    assert " · hard mode\n" in player.solve().copy_with("Share")


def test_the_review_prices_each_step_and_the_map_draws_the_ladder(player):
    player.enter("sing song sons cons cops caps cops coos coop poop")
    player.sees_result().click("Coach")
    player.click("Show every step")
    slips = player.sheet.locator(".steps li:has(.better)")
    expect(slips).to_contain_text(
        ["SONG leaves 5:songsonscons", "a step", "capscost you two steps"]
    )
    expect(player.sheet).to_contain_text("Fiendish")
    player.click("Map")
    expect(player.sheet.locator(".map")).to_be_visible()

    player.store(saved(streak([498])))
    player.go("archive/498/review")
    expect(player.sheet.locator(".praise")).to_have_count(1)
    expect(player.sheet.locator(".steps")).to_contain_text("poopmade it")


def test_definitions_load_on_the_first_tap_and_say_when_there_is_none(visitor, host):
    game = Game("poop", ("sang", "sank", "wank"), 6, gave_up=True)
    player = visitor(storage=saved({"daily:499": game})).open()
    player.expect_rungs(game.ladder)
    assert "definitions" not in host.requests
    host.faults["definitions"] = truncated
    for word, meaning in (
        ("sang", "could not be downloaded"),
        ("sang", "sing"),
        ("wank", "no def"),
    ):
        player.click(f"Define {word}")
        expect(player.popup).to_contain_text(meaning)
        player.click("Close")
        host.faults.clear()

    player.go("doublets/flour/bread")
    player.expect_rungs("flour")
    assert "definitions-5" not in host.requests
    player.hint()
    expect(player.status).to_contain_text("the part of a room that you walk on")


def test_settings_apply_at_once_and_are_kept(visitor):
    player = visitor(storage=saved(streak([499]))).open("settings")
    for choice in ("Dark", "High contrast", "Share in words"):
        player.sheet.get_by_label(choice).check()
    expect(player.page.locator("html")).to_have_css("background-color", "rgb(0, 0, 0)")
    player.reload().click("Close")
    expect(player.page.locator("html")).to_have_css("background-color", "rgb(0, 0, 0)")
    assert player.copy_with("Share").split("\n")[2] == "Solved in 6 steps, right on par."


def test_the_keyboard_layout_can_be_changed(visitor, host):
    host.hold("wasm")
    player = visitor().open("settings", wait=False)
    player.sheet.get_by_label("AZERTY").check()
    player.click("Close")
    letters = player.page.locator("#keyboard button:not(.wide)").all_text_contents()
    assert "".join(letters).startswith("azerty")
    assert len(set(letters)) == 26


def test_help_covers_the_rules_and_leads_to_the_notices(visitor, host):
    host.hold("wasm")
    player = visitor().open(wait=False)
    player.click("Rules")
    headings = ["Moves", "Scoring", "Which words count", "Friends", "Your data"]
    expect(player.sheet.locator("summary")).to_have_text(headings)
    player.click("Credits and licences")
    for notice in ("MIT License", "SCOWL", "WordNet", "CC BY-SA 4.0", "Mozilla Public License"):
        expect(player.page.locator("body")).to_contain_text(notice)
