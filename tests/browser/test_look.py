"""The pipe, the win, the face and the mascot."""

from playwright.sync_api import expect

from poople_core import neighbors, start_word
from tests.support.player import SMALL_PHONE

WATCH_FOR_SHIFTS = """
window.shifted = 0;
new PerformanceObserver((all) => all.getEntries().forEach((it) => (window.shifted += it.value)))
  .observe({ type: "layout-shift" });
"""


def expect_left(player, count):
    expect(player.page.locator("#pipe")).to_have_text(f"{count} left for par")
    expect(player.page.locator("#pipe i")).to_have_count(count)


def test_the_pipe_has_the_steps_that_par_leaves_wherever_they_lead(visitor, host):
    host.hold("wasm")
    player = visitor().open("challenge/cold/warm", wait=False)
    pipe = player.page.locator("#pipe")
    player.expect_rungs("cold")
    expect(pipe).to_have_text("")  # Only the core knows a challenge's par.
    player.go("")
    expect_left(player, 6)
    player.enter("sing")
    expect_left(player, 5)
    host.release()
    player.until_core("ready").press("ArrowUp")
    player.enter("poor pour sour")
    expect_left(player, 2)
    player.enter("soup coup")
    expect(pipe).to_have_text("Par is used up")
    expect(pipe.locator("i")).to_have_count(0)
    player.click("Undo")
    expect_left(player, 1)


def test_a_win_flushes_the_ladder_and_leaves_it_whole_with_hat_and_crown(visitor):
    hatted = {"settings": '{"hat":"top","v":3}'}
    player = visitor(storage=hatted, reduced_motion="no-preference").open()
    page = player.page
    player.solve().click("Close")
    expect(page.locator(".confetti")).to_have_count(0)
    assert page.evaluate("document.querySelector('#ladder').getAnimations({subtree: true})") == []
    expect(page.locator("[data-rung=poop]")).to_be_in_viewport(ratio=0.97)
    worn = page.locator("#stand-in .hat").evaluate_all("all => all.map((it) => it.src)")
    assert [address.partition("#")[2] for address in worn] == ["top", "spotless"]


def test_nothing_waits_for_the_face_and_it_moves_nothing(visitor, host):
    host.hold("typeface")
    player = visitor(day=None, script=WATCH_FOR_SHIFTS, **SMALL_PHONE).open()
    title = "document.querySelector('h1 a').offsetWidth"
    before = player.page.evaluate(title)
    host.release()
    player.until(f"{title} !== {before}")
    player.page.evaluate("new Promise((it) => requestAnimationFrame(() => setTimeout(it)))")
    assert player.page.evaluate("window.shifted") == 0


def test_the_advice_to_build_up_gives_way_to_a_hint_and_retires(player):
    advice = player.page.get_by_text("or tap to")
    for day in (1, 2, 3):
        player.go(f"archive/{day}")
        player.expect_rungs([start_word(day)])
        player.enter(neighbors(start_word(day))[0])
        expect(player.page.locator("[data-rung]")).to_have_count(2)
        expect(advice).to_be_visible()
    player.hint()
    expect(advice).to_be_hidden()
    player.go("archive/4")
    player.reload().expect_rungs([start_word(4)])
    expect(advice).to_have_count(0)


def test_starter_has_no_lavatory_or_par_from_its_first_paint_and_shows_its_stars(visitor, host):
    host.hold("wasm")
    player = visitor().open("unlimited/starter/pig/dog", wait=False)
    page = player.page
    expect(page.locator("h1")).to_be_visible()
    expect(page.locator(".mascot:visible")).to_have_count(0)
    host.release()
    player.until_core("ready").expect_rungs("pig")
    expect(page.locator("#pipe")).to_have_text("")
    player.enter("dig dog")
    player.sees_result().click("Next puzzle")
    expect(player.draft).to_be_visible()
    expect(page.locator("#facts .stars")).to_contain_text("★ 1")
