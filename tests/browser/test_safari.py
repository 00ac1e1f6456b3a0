"""What Safari does differently, played out in Chromium under its name."""

import pytest
from playwright.sync_api import expect

from tests.support.histories import saved, streak

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"
SAFARI = f"{MAC} {WEBKIT}"
CHROME = f"{MAC} AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36"
FIREFOX = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:140.0) Gecko/20100101 Firefox/140.0"

STANDALONE = "Object.defineProperty(navigator, 'standalone', { value: true })"
OWN_WINDOW = """{
    const match = matchMedia;
    window.matchMedia = query => match(query === "(display-mode: standalone)" ? "all" : query);
}"""
# A page hears of no write of its own, just as one in the back/forward cache hears of none at all.
COME_BACK_TO = """stored => {
    for (const key in stored) localStorage["poople:" + key] = stored[key];
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
}"""


@pytest.mark.parametrize(("touch", "place"), [(False, "in your Dock"), (True, "on your Home")])
def test_a_safari_tab_warns_of_the_seven_days(visitor, touch, place):
    history = saved(streak(range(480, 500)))
    player = visitor(user_agent=SAFARI, has_touch=touch, storage=history).open("result")
    expect(player.sheet).to_contain_text("Safari forgets in seven days")
    for sheet in ("backup", "import/0", "help"):
        player.go(sheet)
        expect(player.sheet).to_contain_text(f"game {place}")


@pytest.mark.parametrize("script", [STANDALONE, OWN_WINDOW], ids=["flag", "display mode"])
def test_an_empty_game_in_the_dock_says_why(visitor, host, script):
    host.hold("wasm")
    player = visitor(user_agent=SAFARI, script=script).open(wait=False)
    expect(player.page.locator("#notices")).to_contain_text("storage of its own")
    player.click("Restore")
    expect(player.sheet).to_contain_text("apart from Safari's, and links may open in either")


@pytest.mark.parametrize("user_agent", [CHROME, FIREFOX], ids=["Chrome", "Firefox"])
@pytest.mark.parametrize("script", [None, OWN_WINDOW], ids=["tab", "installed"])
def test_other_browsers_on_a_mac_hear_nothing_of_safari(visitor, host, user_agent, script):
    host.hold("wasm")
    player = visitor(user_agent=user_agent, script=script).open("backup", wait=False)
    expect(player.sheet).to_contain_text("Choose a backup file")
    expect(player.page.locator("#app")).not_to_contain_text("Safari")


def test_coming_back_shows_what_was_played_meanwhile_and_the_new_day(player):
    player.expect_figures(0, 0, 0, 0)
    player.page.evaluate(COME_BACK_TO, saved(streak([498, 499])))
    player.expect_figures(2, 2, 2, 2)
    player.click("Close")
    expect(player.page.locator("#ending")).to_contain_text("Solved in 6 steps")
    player.set_day(500)
    player.page.evaluate(COME_BACK_TO, {})
    player.expect_rungs("term")
