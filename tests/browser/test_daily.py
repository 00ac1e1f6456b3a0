"""Whole daily games, by keyboard and by touch."""

import pytest
from playwright.sync_api import expect

from poople_core import day_number, get_dist, shortest_path, start_word
from poople_core.rules.daily import opens_at
from tests.support import oracle
from tests.support.player import PHONE


def test_a_game_by_keyboard_across_a_reload_and_a_rollover(visitor):
    player = visitor(reduced_motion="no-preference").open()
    expect(player.page.locator("#intro")).to_contain_text("Turn SANG into POOP")
    player.enter("sing ring")
    player.click("Undo")
    player.enter("song")
    player.expect_rungs("sang sing song")
    player.reload().expect_rungs("sang sing song")
    expect(player.page.locator("#intro")).to_be_hidden()
    expect(player.page.locator("#score")).to_have_text("2 steps · Par 6")

    player.solve()
    expect(player.sheet).to_contain_text("Solved in 7 steps, 1 over par.")
    expect(player.sheet.get_by_role("timer")).to_have_text("20:00:00")
    expect(player.sheet.locator("[data-word]")).to_have_count(0)
    assert player.copy_with("Share").split()[-1].startswith(f"{player.url}#/day/499/")

    player.set_day(500)
    expect(player.page).to_have_url(f"{player.url}#/archive/499/result")
    player.go("")
    player.expect_rungs("term")
    player.solve().expect_figures(2, 2, 2, 2)


def test_a_game_by_touch(visitor):
    player = visitor(**PHONE).open()
    first, second, *rest = shortest_path("sang")
    player.key("x").tap()
    player.key("Backspace").tap()
    player.tap_in(second)
    player.expect_rungs([first, second])
    for word in rest:
        player.tap_in(word)
    player.sees_result().expect_figures(1, 1, 1, 1)


def test_giving_up_needs_a_confirmation_and_reveals_a_shortest_ladder(player):
    player.click("Give up")
    player.click("Keep playing")
    player.enter("sing")
    player.expect_rungs("sang sing")
    player.confirm("Give up")
    player.sees_result()
    shown = player.sheet.locator("[data-word]").evaluate_all("all => all.map(r => r.dataset.word)")
    assert shown in oracle.par_ladders("sang")
    player.expect_figures(1, 0, 0, 0)


@pytest.mark.parametrize("now", [0, opens_at(980) - 1, opens_at(5000)])
def test_the_board_painted_before_python_is_the_one_that_python_draws(visitor, host, now):
    host.hold("wasm")
    player = visitor()
    player.set_clock(now)
    start = start_word(day_number(now))
    player.open(wait=False).expect_rungs([start])
    expect(player.page.locator("#score")).to_contain_text(f"Par {get_dist(start)}")
    parts = ("#puzzle-name", "#score", "#puzzle", "#tools", "#status")
    painted = [player.page.inner_html(part) for part in parts]
    host.release()
    player.until("localStorage['poople:cache:daily-board']")
    assert [player.page.inner_html(part) for part in parts] == painted
