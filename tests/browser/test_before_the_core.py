"""Playing while the runtime is still on its way."""

from playwright.sync_api import expect

from poople_core import shortest_path, start_word
from tests.support.histories import saved, streak
from tests.support.player import RUNTIME

LADDER = ["sang", "song", "sons", "cons", "coos", "coop", "poop"]
WATCH_FOR_CONFETTI = """new MutationObserver(() => {
    window.celebrated ||= Boolean(document.querySelector(".confetti"));
}).observe(document.body, { childList: true })"""


def test_a_whole_game_with_the_wasm_held_back_is_saved_once_it_arrives(visitor, host):
    host.hold("wasm")
    player = visitor(storage=saved(streak([498])), reduced_motion="no-preference").open(wait=False)
    player.enter("song sing")
    expect(player.page.locator("[data-rung=song] .match.changed")).to_have_text("o")
    player.click("Undo")
    player.enter("sonx")
    expect(player.status).to_have_text("SONX is not in the word list.")
    expect(player.page.locator("#legality")).to_have_text("✕")
    player.press("Backspace")
    player.type("s")
    expect(player.page.locator("#legality")).to_have_text("✓")
    player.press("Enter")
    player.press("ArrowUp")
    player.enter("coop coos")
    player.expect_rungs("sang song sons coos coop")
    player.enter("cons")
    expect(player.status).to_contain_text("The result waits until the game has loaded.")
    player.enter("cans")
    player.until_core("loading").expect_rungs(LADDER[:-1])
    assert "daily:499" not in player.stored()

    player.page.evaluate(WATCH_FOR_CONFETTI)
    host.release()
    player.until("window.celebrated")
    expect(player.sees_result().sheet).to_contain_text("1 undo")
    player.expect_saved("daily:499", LADDER)
    player.expect_figures(2, 2, 2, 2)
    assert "early" not in player.stored()


def test_every_way_in_plays_early_and_a_closed_tab_loses_nothing(visitor, host):
    host.hold(*RUNTIME)
    player = visitor(storage=saved(streak([498])))
    games = {
        "": LADDER,
        "archive/3": shortest_path(start_word(3))[:3],
        "challenge/cat/dog": ["cat", "cot"],
        "challenge/setters/letters": ["setters", "betters"],
    }
    player.open(wait=False)
    for path, words in games.items():
        player.go(path)
        player.expect_rungs(words[:1])
        player.enter(words[1:])
    expect(player.page.locator("#score")).to_have_text("1 step · Par –")

    later = player.another_tab()
    player.page.close()
    later.set_day(503)
    later.open("archive/499", wait=False).expect_rungs(LADDER)
    host.release()
    later.expect_figures(2, 2, 0, 2)
    keys = ["daily:499", "daily:3", "challenge:cat:dog", "challenge:setters:letters"]
    for key, words in zip(keys, games.values(), strict=True):
        later.expect_saved(key, words)


def test_taps_on_hint_while_loading_say_so_and_cost_one_hint(visitor, host):
    host.hold("wasm")
    player = visitor().open(wait=False)
    for _ in range(3):
        player.hint()
    expect(player.status).to_contain_text("Your hint is on its way.")
    player.type("so")
    host.release()
    expect(player.status).to_contain_text("6 steps to go. Change the")
    expect(player.draft).to_have_value("so")
    assert '"hints":1' in player.stored()["daily:499"]


def test_giving_up_while_loading_says_that_it_waits(visitor, host):
    host.hold("wasm")
    player = visitor().open(wait=False)
    player.confirm("Give up")
    expect(player.status).to_contain_text("Giving up waits until the game has loaded.")
    host.release()
    expect(player.sees_result().sheet.locator("[data-word]")).to_have_count(7)


def test_when_the_list_and_the_core_disagree_the_core_wins_and_says_so(visitor, host):
    def with_a_false_word(facts):
        facts.body = facts.body.replace(b'"words":"', b'"words":"0sxng')
        return facts

    host.faults["facts"] = with_a_false_word
    host.hold("wasm")
    player = visitor().open(wait=False)
    player.enter("sxng")
    player.expect_rungs("sang sxng")
    host.release()
    expect(player.page.locator("#notices")).to_contain_text(
        "taken back. SXNG is not in the word list."
    )
    player.expect_rungs("sang")
