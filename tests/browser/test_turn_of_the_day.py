"""What an open page does at 08:00 UTC, and how it offers yesterday's puzzle."""

from playwright.sync_api import expect

from poople_core import shortest_path, start_word
from poople_core.rules.daily import opens_at
from tests.support.histories import saved, streak

MINUTE = 60_000


def test_what_is_in_use_stays_under_its_own_address_and_the_rest_moves_on(visitor):
    player = visitor(storage=saved(streak([498])))
    page = player.page

    def turn_to(day, path):
        player.set_clock(opens_at(day) + MINUTE)
        player.until("path => location.hash.slice(2) === path", path)

    player.set_clock(opens_at(500) - MINUTE)
    player.open().enter("song")
    player.click("Statistics")
    expect(player.sheet).to_contain_text("Finish today's puzzle")
    turn_to(500, "stats")
    expect(player.sheet).to_contain_text("Yesterday's can still save your streak.")
    player.click("Close")
    expect(page).to_have_url(f"{player.url}#/archive/499")
    expect(player.status).to_contain_text("Solve this one, and you keep your streak.")
    player.solve().click("Play today's puzzle")

    player.expect_rungs("term")
    expect(player.solve().sheet.locator(".streak")).to_have_text("3-day streak")
    turn_to(501, "archive/500/result")
    player.click("Play today's puzzle")

    player.expect_rungs([start_word(501)])
    player.type("ab")
    turn_to(502, "archive/501")
    expect(player.draft).to_have_value("ab")
    player.click("Play today's puzzle")

    player.expect_rungs([start_word(502)])
    player.set_day(503)
    player.expect_rungs([start_word(503)])
    player.solve().click("Close")
    expect(page).to_have_url(f"{player.url}#/")
    player.set_day(504)
    player.expect_rungs([start_word(504)])

    # A clock that is set back loses nothing, and shows no day that is not out.
    player.enter(shortest_path(start_word(504))[1:2])
    player.expect_saved("daily:504", shortest_path(start_word(504))[:2])
    player.set_day(499)
    player.expect_rungs(shortest_path("sang"))
    assert (player.path(), "daily:504" in player.stored()) == ("", True)


def test_yesterday_is_offered_first_and_a_second_try_saves_a_day_that_was_given_up(visitor):
    player = visitor(storage=saved(streak([496, 497]))).open()
    offer = "Yesterday's can still save your streak."
    expect(player.status).to_contain_text(offer)
    expect(player.solve().sheet).to_contain_text(offer)
    expect(player.sheet.locator(".actions > *").first).to_have_text("Play #498")
    player.click("Close")
    player.click("Play #498")
    player.expect_rungs("thin")
    player.click("Give up")
    expect(player.popup).to_contain_text("streak")
    player.click("Give up")
    player.sees_result().click("Try again")
    player.expect_rungs("thin")
    player.enter(shortest_path("thin")[1:])
    expect(player.page.locator("#ending")).to_contain_text("That's par!")
    player.expect_figures(4, 4, 4, 4)


def test_the_players_own_zone_changes_only_the_reminder(visitor):
    player = visitor(timezone_id="America/Los_Angeles", storage=saved(streak([575, 576, 577])))
    player.set_clock(opens_at(577) + 90 * MINUTE)  # Half an hour before it springs forward.
    player.open().expect_rungs(shortest_path(start_word(577)))
    expect(player.page.locator("#puzzle-name")).to_have_text("#577 · 14 Mar")
    player.expect_figures(3, 3, 3, 3)
    expect(player.sheet.get_by_role("timer")).to_have_text("22:30:00")
    player.go("settings")
    with player.page.expect_download() as download:
        player.click("Remind me daily")
    assert "\nDTSTART:20270315T013000\n" in download.value.path().read_text()
    expect(player.popup).to_contain_text("each day at 01:30")
