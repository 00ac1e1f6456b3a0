"""The site moves, and its old address redirects to the new one."""

import pytest
from playwright.sync_api import expect

from poople_core.history.backup import MAX_LINK_STEPS
from tests.support.friends import detour, friends_saved, link
from tests.support.histories import at_par, saved, streak
from tests.support.host import Host, missing
from tests.support.offline import LOOK_IT_OVER, cached, cut_off, until, with_a_copy
from tests.support.player import Player
from tools.server import Response

HISTORY = saved(streak(range(496, 499))) | friends_saved(2, range(497, 499))
REDRAW_AS_IT_LEADS_ON = """new MutationObserver((_, watcher) => {
    if (!document.body?.textContent.includes("This backup adds no games")) return;
    watcher.disconnect();
    dispatchEvent(new StorageEvent("storage"));
}).observe(document, { childList: true, subtree: true })"""
HOLD_THE_CACHE = """() => new Promise(held => navigator.locks.request(
    new URL(".", location).href,
    () => new Promise(release => held(void (window.releaseTheCache = release))),
))"""


@pytest.fixture
def new_host(site, addresses):
    new_host = Host(site)
    addresses.append(new_host.url)
    with new_host.running():
        yield new_host


def redirect(host, location, status=301):
    """`location` gives the new address of each old name, or None for one that is still served."""
    serve = host.respond

    def respond(name):
        target = location(name)
        return Response(status, headers={"Location": target}) if target else serve(name)

    host.respond = respond


def regular(visitor, storage):
    return with_a_copy(visitor(service_workers="allow", storage=storage).open())


def arrives(player, url):
    player.page.wait_for_url(lambda now: now.split("#")[0] == url)
    return Player(player.page, url).until_core("ready")


def games(player):
    return {key: text for key, text in player.stored().items() if key.startswith("daily:")}


def test_a_player_is_taken_along_with_everything_and_again_on_a_later_return(
    visitor, host, new_host
):
    player = regular(visitor, HISTORY | {"settings": '{"v":3,"theme":"dark"}'})
    player.enter("song")
    player.expect_saved("daily:499", "sang song")
    played = games(player)
    redirect(host, lambda name: f"{new_host.url}{name}?moved=1")  # It keeps the path and query.

    player.page.reload(wait_until="commit")
    moved = arrives(player, new_host.url)
    expect(moved.sheet).to_contain_text("Your games came with you")
    assert games(moved) == played
    expect(moved.page.locator("html")).to_have_attribute("data-theme", "dark")
    moved.go("friends")
    expect(moved.sheet).to_contain_text("Friend 1")
    moved.go("")
    moved.enter("sons")
    moved.expect_saved("daily:499", "sang song sons")

    player.page.context.add_init_script(REDRAW_AS_IT_LEADS_ON)
    later = arrives(player.another_tab().open("archive/3", wait=False), new_host.url)
    expect(later.page).to_have_url(f"{new_host.url}#/archive/3")
    expect(later.sheet).to_be_hidden()
    later.expect_saved("daily:499", "sang song sons")


def test_games_at_the_new_address_are_joined_by_one_tap(visitor, host, new_host):
    player = regular(visitor, HISTORY)
    Player(player.page, new_host.url).open().solve()
    redirect(host, lambda _: new_host.url)  # It drops the path.
    moved = arrives(player.open(wait=False), new_host.url)
    moved.click("Add to my history")
    expect(moved.sheet).to_contain_text("Your games came with you")
    moved.expect_figures(4, 4, 4, 4)


def test_a_player_with_no_history_just_follows_their_link(visitor, host, new_host):
    player = regular(visitor, {})
    redirect(host, lambda name: new_host.url + name)
    moved = arrives(player.another_tab().open("challenge/cat/dog", wait=False), new_host.url)
    moved.expect_rungs("cat")
    expect(moved.sheet).to_be_hidden()


def test_a_move_within_one_origin_needs_no_tap_and_keeps_a_friends_link(visitor, host):
    player = regular(visitor, HISTORY)
    serve, new_url = host.respond, f"{host.url}new/"
    host.respond = lambda name: serve(name.removeprefix("new/"))
    redirect(host, lambda name: None if name.startswith("new/") else new_url + name)
    path = link(7, 499, name="Dee").partition("#/")[2]
    moved = arrives(player.another_tab().open(path, wait=False), new_url)
    expect(moved.page.locator("main")).to_contain_text("Dee")
    expect(moved.page).to_have_url(f"{new_url}#/{path}")
    moved.expect_figures(3, 3, 3, 3)


def test_a_passing_redirect_costs_nothing_and_back_leads_to_the_game(visitor, host, new_host):
    player = regular(visitor, HISTORY)
    stored, copy, notice = player.stored(), cached(player), player.page.locator("#moved")
    player.type("so")
    redirect(host, lambda _: new_host.url + "notices.txt", 302)
    player.page.evaluate("dispatchEvent(new Event('online'))")
    expect(notice).to_be_visible()
    expect(player.draft).to_have_value("so")  # Nobody is taken away in the middle of a word.

    player.click("Take my games there")
    player.page.wait_for_url(lambda now: "notices.txt" in now)
    player.page.go_back()
    expect(notice).to_be_visible()
    player.draft.fill("")
    player.page.clock.fast_forward(60_000)
    player.expect_figures(3, 3, 3, 3)
    assert (player.stored(), cached(player)) == (stored, copy)

    del host.respond
    player.page.evaluate("dispatchEvent(new Event('online'))")
    expect(notice).to_be_hidden()


def test_a_slow_check_from_before_the_move_does_not_unsay_it(visitor, host, new_host):
    player = regular(visitor, HISTORY)
    player.type("so")
    player.page.evaluate(HOLD_THE_CACHE)
    player.page.evaluate("dispatchEvent(new Event('online'))")
    player.until("async () => (await navigator.locks.query()).pending.length")
    redirect(host, lambda name: new_host.url + name)
    player.page.evaluate("dispatchEvent(new Event('online'))")
    expect(player.page.locator("#moved")).to_be_visible()
    player.page.evaluate("releaseTheCache()")
    player.page.evaluate(LOOK_IT_OVER)  # It is answered after the slow check is.
    player.type("n")
    expect(player.draft).to_have_value("son")
    expect(player.page.locator("#moved")).to_be_visible()


def test_a_host_that_is_down_or_tidies_its_addresses_has_not_moved(visitor, host):
    def is_asked(role):
        host.requests.clear()
        player.page.evaluate("dispatchEvent(new Event('online'))")
        until(player, lambda: role in host.requests)

    player = regular(visitor, HISTORY)
    host.faults["index"] = lambda _: Response(301, headers={"Location": "index.html"})
    is_asked("sw")
    player.expect_figures(3, 3, 3, 3)
    host.faults = {"*": missing}
    is_asked("index")
    cut_off(player, host)
    is_asked("index")
    player.go("")
    player.solve()
    expect(player.page.locator("#moved")).to_be_hidden()
    assert player.page.url.startswith(f"{host.url}#")


def test_a_history_that_no_link_will_hold_is_offered_as_a_file(visitor, host, new_host):
    days = range(450)
    detours = MAX_LINK_STEPS // len(days) // 2 + 1
    history = {f"daily:{day}": detour(at_par(day), detours) for day in days}
    player = regular(visitor, saved(history))
    redirect(host, lambda name: new_host.url + name)
    expect(player.reload().page.locator("#moved")).to_contain_text("could not be taken along")
    player.click("Back up")
    with player.page.expect_download() as download:
        player.click("Save a file")
    assert '"daily:449"' in download.value.path().read_text()
    player.go("")
    player.click("Go without them")
    arrives(player, new_host.url)
