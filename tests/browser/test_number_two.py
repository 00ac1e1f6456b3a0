"""The day's second puzzle, by every way in."""

from playwright.sync_api import expect

from poople_core.rules.pairs import pair_of_day
from tests.support import oracle
from tests.support.histories import saved, streak


def test_the_result_offers_it_and_its_share_leads_a_friend_to_the_same_pair(visitor):
    start, target, _ = pair_of_day(499)
    player = visitor(storage=saved(streak([498, 499]))).open("result")
    player.click("Number Two")
    player.expect_rungs(start)
    player.enter(oracle.par_ladders(start, target)[0][1:])
    link = player.sees_result().copy_with("Share").split()[-1]
    player.go("result")
    expect(player.sheet.locator(".streak")).to_have_text("2-day streak")
    assert f"\nNumber Two: {start.upper()} → {target.upper()}, par" in player.copy_with("Share")

    friend = visitor(day=500)
    friend.page.goto(link)
    friend.expect_rungs(start)


def test_its_address_is_todays_and_a_past_days_is_in_the_archive(visitor):
    player = visitor().open("two")
    player.expect_rungs(pair_of_day(499).start)
    assert player.path() == "two/499"
    player.go("archive")
    player.sheet.get_by_role("radio", name="Number Two").click()
    player.sheet.locator("a[href='#/two/490']").click()
    player.expect_rungs(pair_of_day(490).start)
