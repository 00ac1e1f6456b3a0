"""The ways in which daily word games have let their players down."""

import json

from playwright.sync_api import expect

from poople_core import shortest_path
from tests.support.histories import saved, streak
from tests.support.host import severed
from tests.support.oracle import ROOT
from tests.support.player import PHONE


def test_a_button_reached_by_tab_acts_and_no_word_is_submitted(player):
    player.type("song")
    for _ in ("the target", "Undo", "Hint"):
        player.press("Tab")
    expect(player.control("Hint")).to_be_focused()
    for key in ("Enter", "Space"):
        label = player.control("Hint").inner_text()
        player.press(key)
        expect(player.control("Hint")).not_to_have_text(label)
    player.expect_rungs("sang")
    expect(player.draft).to_have_value("song")


def test_typing_behind_a_dialog_or_after_winning_changes_nothing(player):
    for opener in ("Menu", "Give up"):
        player.click(opener)
        expect(player.page.locator("dialog[open]")).to_be_visible()
        player.type("song")
        player.press("Escape")
        expect(player.draft).to_have_value("")
    player.solve().click("Close")
    before = player.stored()
    player.page.locator("#facts").click()
    player.enter("coop")
    player.expect_rungs(shortest_path("sang"))
    assert player.stored() == before


def test_copied_is_said_only_if_it_was_and_cancelling_is_no_error(visitor):
    player = visitor(storage=saved(streak([499])), **PHONE).open()
    for obstacle in (
        "navigator.clipboard.writeText = () => Promise.reject(new DOMException())",
        "delete Navigator.prototype.clipboard",
        "navigator.share = () => Promise.reject(Error())",
    ):
        player.page.evaluate(f"() => {{ {obstacle} }}")
        player.click("Share")
        box = player.popup.get_by_role("textbox")
        expect(box).to_be_focused()
        assert box.input_value().startswith("Poople #499")
        expect(player.page.get_by_text("Copied")).to_have_count(0)
        player.click("Close")
    player.page.evaluate(
        """() => { navigator.share = async ({ text }) => {
            window.offered = text;
            throw new DOMException("", "AbortError");
        } }"""
    )
    player.click("Share")
    assert player.until("window.offered").startswith("Poople #499")
    expect(player.popup).to_have_count(0)
    expect(player.control("Share")).to_be_focused()


def test_a_result_that_lands_while_a_move_is_being_judged_is_not_overwritten(player):
    [result] = saved(streak([499])).values()
    player.page.evaluate(
        """result => {
            const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (request) {
                post.call(this, request);
                if (request.includes('"move"')) localStorage["poople:daily:499"] = result;
            };
        }""",
        result,
    )
    player.enter("sing")
    player.expect_rungs(shortest_path("sang"))
    assert player.stored() == {"daily:499": result}


def test_with_storage_blocked_the_game_plays_and_says_so(visitor):
    script = """for (const area of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, area, { get() { throw new DOMException("blocked") } })"""
    player = visitor(script=script).open()
    expect(player.page.locator("#notices")).to_contain_text("cannot save")
    player.solve().expect_figures(1, 1, 1, 1)


def test_damaged_data_is_set_aside_and_the_game_plays(visitor):
    junk = {"daily:499": '{"v":1,"ladd', "settings": "\0", "cache:daily-board": '{"view":3}'}
    player = visitor(storage={**saved(streak([498])), **junk}).open()
    expect(player.page.locator("#notices")).to_contain_text("set aside")
    player.solve().expect_figures(2, 2, 2, 2)
    kept = {text for key, text in player.stored().items() if key.startswith("damaged:")}
    assert kept == {junk["daily:499"], junk["settings"]}


def test_wins_that_an_older_release_erased_come_back_with_a_notice(visitor):
    erased = json.loads((ROOT / "tests" / "fixtures" / "v2" / "erased-wins.json").read_text())
    player = visitor(storage=erased["storage"]).open()
    player.expect_rungs("sang song sons cons coos coop poop")
    expect(player.page.locator("#notices")).to_contain_text("back in your history: #497, #499")
    player.click("OK")
    expect(player.page.locator("#notices")).to_be_empty()


def test_the_game_can_be_finished_by_ear(player):
    spoken = player.page.get_by_role("log")
    expect(spoken).to_contain_text("sang to poop, par 6")
    player.enter("song")
    expect(spoken).to_contain_text("Step 1: song, S O N G. Letter 2 changed. Letters in place: 2.")
    player.enter("sonx")
    expect(spoken).to_contain_text("SONX is not in the word list.")
    player.press("Backspace")
    player.type("s")
    expect(spoken.locator("p").last).to_have_text("Valid.")
    player.press("Enter")
    player.click("Hint")
    expect(spoken).to_contain_text("SONS is 4 steps from POOP.")
    player.solve()
    expect(player.page.locator("#announcer")).to_contain_text("Solved in 6 steps, right on par.")


def test_losing_the_connection_while_loading_keeps_what_was_typed(visitor, host):
    host.faults["wasm"] = severed
    player = visitor(may_throw=True).open(wait=False)
    player.enter("song")
    player.type("so")
    expect(player.status).to_contain_text("could not load. Check your connection.")
    host.faults.clear()
    player.click("Retry")
    player.expect_saved("daily:499", "sang song")
    expect(player.draft).to_have_value("so")


def test_the_targets_tiles_act_like_any_last_rungs_while_building_up_from_it(visitor):
    player = visitor(**PHONE).open()
    player.control("Target").tap()
    for _ in range(2):
        player.hint()
    player.page.locator("#goal .hinted").tap()
    expect(player.page.get_by_role("log")).to_contain_text("Letter 1 of poop.")
    player.tap_in("c")
    player.expect_rungs("sang coop")
    player.click("Undo")
    expect(player.page.locator("#goal").get_by_role("button", name="Change letter")).to_have_count(
        4
    )
    player.click("Go on from sang")
    expect(player.control("Target")).to_have_attribute("aria-pressed", "false")
    player.enter("song")
    player.expect_rungs("sang song")
