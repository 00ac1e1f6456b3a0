"""Playing with no network, and moving from one real build to the next."""

import json
import shutil
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from poople_core import start_word
from tests.support.host import missing, mistyped, severed, truncated
from tests.support.offline import (
    IS_INSTALLED,
    LOOK_IT_OVER,
    UNPACKED,
    cached,
    cut_off,
    until,
    with_a_copy,
)
from tests.support.oracle import ROOT
from tools.browsers import find_chromium
from tools.edition import game_data
from tools.server import Response
from tools.site import assemble, shell

CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const arriving = registration.installing ?? registration.waiting;
    while (arriving?.state === "installing") await new Promise(go => arriving.onstatechange = go);
    return arriving?.state;
}"""
PUT_AWAY = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
KEEP_WORKER_BUSY = "void fetch('assets/spare.txt')"
# Changes the files at some addresses, and leaves their headers. `flip` changes one bit.
SPOIL = """async ([pattern, how]) => {
    let spoilt = 0;
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const key of (await cache.keys()).filter(({ url }) => url.match(pattern))) {
            const copy = await cache.match(key);
            const bytes = new Uint8Array(await copy.arrayBuffer());
            bytes[bytes.length >> 1] ^= 1;
            const body = how === "flip" ? bytes : bytes.slice(0, bytes.length >> 1);
            await cache.put(key, new Response(body, { headers: copy.headers }));
            spoilt++;
        }
    }
    return spoilt;
}"""
EMPTY_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
BECOME_TAB = """tab => {
    Object.assign(localStorage, tab.localStorage);
    Object.assign(sessionStorage, tab.sessionStorage);
    history.replaceState(tab.state, "", "./");
}"""
PAPER = "https://paper.example"
WATCH_RELOADS = """() => {
    window.reloading = false;
    navigation.onnavigate = event => {
        if (event.navigationType !== "reload") return;
        window.reloading = true;
        event.preventDefault();
    };
}"""


@pytest.fixture
def player(visitor):
    player = with_a_copy(visitor(service_workers="allow").open())
    player.enter("song")
    player.expect_saved("daily:499", "sang song")
    return player


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """Its page, its script and its core all differ: its page is marked, and it has another word."""
    web = shutil.copytree(ROOT / "web", tmp_path_factory.mktemp("source") / "web")
    for name in ("node_modules", "package.json", "tsconfig.base.json"):
        (web.parent / name).symlink_to(ROOT / name)
    (web / "index.html").write_text(
        (web / "index.html").read_text().replace("<body", "<body data-next")
    )
    game = game_data.load()
    game.tables["words-4.csv"] += "sonx,4\n"
    game.tables["words-5.csv"] += "sonxs,4\n"
    with pytest.MonkeyPatch.context() as patch:
        for module in (assemble, shell):
            patch.setattr(module, "WEB", web)
        assemble.build_site(game, web.parent / "site")
    return web.parent / "site"


def expect_release(player, *, new):
    """The page and the core must be of the same build."""
    expect(player.page.locator("body[data-next]")).to_have_count(int(new))
    player.expect_rungs("sang song")
    player.draft.fill("")
    player.type("sonx")
    expect(player.page.locator("#draft")).to_have_attribute("data-legal", str(new).lower())


@contextmanager
def handover(player):
    """Ends when a new service worker has taken over. Chromium may put that off for minutes if the
    old one gets a request at the wrong moment, so it is then stopped, as it would be in the end."""
    session, versions = player.page.context.new_cdp_session(player.page), {}
    session.on(
        "ServiceWorker.workerVersionUpdated",
        lambda news: versions.update({it["versionId"]: it["status"] for it in news["versions"]}),
    )
    session.send("ServiceWorker.enable")
    until(player, lambda: "activated" in versions.values())
    [old] = [version for version, status in versions.items() if status == "activated"]
    yield

    def has_happened():
        if "installed" in versions.values():
            player.page.wait_for_timeout(500)
        if "installed" in versions.values():
            session.send("ServiceWorker.stopWorker", {"versionId": old})
        return versions[old] == "redundant" and "activated" in versions.values()

    until(player, has_happened)


@pytest.fixture
def publish(host, next_release):
    def publish(player):
        with handover(player):
            host.folder = next_release
            player.page.evaluate(CHECK_FOR_UPDATE)
        expect(player.page.locator("#update")).to_be_visible()

    return publish


def reloads(player):
    return player.page.expect_event("load")


def expect_every_length(player):
    for pair in ("cat/dog", "black/white", "better/butter", "setters/letters"):
        player.go(f"solver/{pair}")
        expect(player.sheet.locator("[data-word]").first).to_have_attribute(
            "data-word", pair.split("/")[0]
        )


def test_after_one_visit_by_any_link_everything_works_with_no_network(visitor, host):
    player = visitor(service_workers="allow").open("challenge/flour/bread")
    player.until(IS_INSTALLED)
    cut_off(player, host)
    for day, address in ((500, "?utm_source=friend"), (1500, "index.html")):
        player.set_day(day)
        player.page.goto(host.url + address)
        player.expect_rungs([start_word(day)])
        player.solve()
    player.click("Close")
    player.click("Define poop")
    expect(player.popup.locator("#popup-body p:not([class])")).to_be_visible()
    player.click("Close")
    player.go("challenge/flour/bread")
    player.click("Define flour")
    expect(player.popup).to_contain_text("powder ground from grain")
    player.click("Close")
    expect_every_length(player)


def test_a_return_visit_downloads_nothing_and_paints_the_saved_board_first(player, host):
    player.page.add_init_script(
        """addEventListener("DOMContentLoaded", () => window.first = [
            document.documentElement.dataset.core,
            document.querySelectorAll("[data-rung]").length])"""
    )
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    host.requests.clear()
    assert player.reload().page.evaluate("first") == ["loading", 2]
    assert set(host.requests) <= {"sw"}
    assert any("/glue." in url for url in asked)
    assert [url for url in asked if url.endswith(".bin")] == []


def test_a_bad_unpacked_runtime_is_decoded_again_with_no_network(player, host):
    cut_off(player, host)
    assert player.page.evaluate(SPOIL, ["/unpacked/.*/library", "cut"]) == 1
    assert player.page.evaluate(SPOIL, ["/unpacked/.*/(wasm|core)", "flip"]) == 2
    decoded = []
    player.page.on("request", lambda it: it.url.endswith(".bin") and decoded.append(it.url))
    player.reload().solve()
    assert len(decoded) == len(UNPACKED)

    def decodes_nothing():
        decoded.clear()
        return player.reload() and not decoded

    until(player, decodes_nothing)


def test_a_copy_that_another_app_empties_is_refilled_by_the_next_visit(player, host):
    whole = cached(player)
    player.page.evaluate(EMPTY_CACHES)
    player.reload()
    until(player, lambda: cached(player) == whole)
    cut_off(player, host)
    player.reload().expect_rungs("sang song")
    expect_every_length(player)


def test_damaged_files_in_the_copy_are_never_run_and_are_replaced(player, host):
    assert player.page.evaluate(SPOIL, [r"/\?|/(app|glue|core|words-7)\.", "cut"]) == 6
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.reload().expect_rungs("sang song")
    assert player.page.evaluate(LOOK_IT_OVER)
    cut_off(player, host)
    expect_every_length(player.reload())


def test_a_change_to_the_sites_that_may_frame_it_reaches_a_returning_player(player, host, tmp_path):
    def policy():
        return player.page.reload().headers["content-security-policy"]

    game = game_data.load()
    assemble.build_site(game._replace(look=game.look._replace(embedders=(PAPER,))), tmp_path)
    assert PAPER not in policy()
    player.until_core("ready")
    with handover(player):
        host.folder = tmp_path
        player.page.evaluate(CHECK_FOR_UPDATE)
    assert f"frame-ancestors {PAPER}" in policy()


def test_the_app_is_installable(playwright, host):
    """Only a whole browser can tell: the headless shell finds no fault with any page."""
    program = find_chromium(whole=True)
    with playwright.chromium.launch(executable_path=program, channel="chromium") as browser:
        page = browser.new_page()
        page.goto(host.url)
        session = page.context.new_cdp_session(page)
        manifest_errors = session.send("Page.getAppManifest")["errors"]
        errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert manifest_errors == []
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_a_first_visit_that_loses_files_tries_again(visitor, host):
    """The page asks for the sheets itself, and leaves a bad copy in the browser's cache."""
    lost = {"words-7": severed, "sw": missing, "notices": severed, "sheets": truncated}
    for role, fault in lost.items():
        host.fail_once(role, fault)
    player = visitor(service_workers="allow").open()

    def is_installed_later():
        player.page.clock.fast_forward(2000)
        return player.page.evaluate(IS_INSTALLED)

    until(player, is_installed_later)
    assert not host.faults
    assert host.requests.count("wasm") == 1
    cut_off(player, host)
    expect_every_length(player.reload())


def test_a_file_that_the_browser_drops_without_a_word_is_fetched_again(visitor, host):
    drop_words = b"""{
        const { put } = Cache.prototype;
        Cache.prototype.put = async function (request, response) {
            if (!request.url.includes("words-7")) await put.call(this, request, response);
        };
    }"""
    host.fail_once("sw", lambda it: Response(200, drop_words + it.body, it.headers))
    player = visitor(service_workers="allow").open()
    player.until(IS_INSTALLED)
    assert host.requests.count("words-7") == 2


def test_the_offline_copy_is_tried_again_as_the_connection_returns(visitor, host):
    no_retry_timer = """{
        const set = setTimeout;
        window.setTimeout = (task, delay) => delay === 2000 ? window.gaveUp = 1 : set(task, delay);
    }"""
    host.faults["words-7"] = missing
    player = visitor(service_workers="allow", day=None, script=no_retry_timer).open()
    player.until("window.gaveUp")
    host.faults.clear()
    player.page.evaluate("dispatchEvent(new Event('online'))")
    player.until(IS_INSTALLED)
    expect(player.page.locator("#update")).to_be_hidden()


def test_a_forgotten_tab_holds_no_update_back_and_keeps_its_own_build(player, host, publish):
    forgotten = player.another_tab().open()
    forgotten.type("so")
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    host.requests.clear()
    publish(player)
    assert set(host.requests) == {"sw", "index", "facts", "core", "words-5"}
    cut_off(player, host)
    with reloads(player):
        player.click("Update ready")
    expect_release(player.until_core("ready"), new=True)
    expect_every_length(player)

    expect(forgotten.draft).to_have_value("so")
    with forgotten.page.expect_worker():  # Its successor must find the old core again.
        forgotten.page.workers[0].evaluate("close()")
        forgotten.type("nx")
    expect_release(forgotten, new=False)
    expect_every_length(forgotten)
    assert cached(player).count("core") == 2


def test_an_old_build_is_dropped_once_no_tab_can_be_running_it(player, host, publish):
    one_build = cached(player)
    player.another_tab().page.goto(host.url + "notices.txt")
    publish(player)
    assert cached(player).count("core") == 2
    expect_release(player.reload(), new=True)
    until(player, lambda: cached(player) == one_build)
    cut_off(player, host)
    expect_every_length(player.reload())


def test_a_tab_left_open_finds_an_update_as_the_day_changes(player, host, next_release):
    with handover(player):
        host.folder = next_release
        player.set_day(500)
    expect(player.control("Update ready")).to_be_visible()


def leave(player, how):
    """Gives whether the page then tried to reload, which it is not allowed to do."""
    player.page.evaluate(WATCH_RELOADS)
    if how == "put away":
        player.page.evaluate(PUT_AWAY)
    player.page.clock.fast_forward(1000 if how == "put away" else 60_000)
    player.page.evaluate("delete document.hidden")
    return player.page.evaluate("reloading")


def test_an_update_applies_itself_once_nothing_is_typed(player, publish):
    def ways_that_reload():
        return [how for how in ("put away", "left idle") if leave(player, how)]

    player.type("so")
    publish(player)
    assert ways_that_reload() == []
    player.draft.fill("")
    player.go("paste")
    player.sheet.get_by_role("textbox").fill("Half a message")
    assert ways_that_reload() == []
    player.go("backup")
    expect(player.sheet).to_contain_text("Choose a backup file")
    assert ways_that_reload() == []
    player.go("")
    expect(player.sheet).to_be_hidden()
    assert ways_that_reload() == ["put away", "left idle"]


def test_an_open_result_holds_no_update_back_and_is_there_after_it(player, publish):
    player.solve()
    publish(player)
    with reloads(player):
        player.page.evaluate(PUT_AWAY)
    expect(player.sees_result().page.locator("body[data-next]")).to_be_attached()
    expect(player.page.locator("#update")).to_be_hidden()


def test_a_tab_that_ran_an_earlier_release_reloads_with_its_game_whole(visitor, host):
    """The file is all that a real tab held as it was told of the update: yesterday's win, a saved
    step and hint, two early moves, a typed letter, and that release's last view."""
    tab = json.loads(Path(__file__).with_name("tab_of_db08844.json").read_text("utf-8"))
    player = visitor()
    player.page.goto(host.url + "notices.txt")
    player.page.evaluate(BECOME_TAB, tab)
    player.reload().expect_saved("daily:499", "sang song sons cons")
    player.expect_rungs("sang song sons cons")
    expect(player.draft).to_have_value("c")
    expect(player.page.locator("#notices")).to_be_empty()
    player.draft.fill("")
    expect(player.solve().sheet).to_contain_text("1 hint")
    player.expect_figures(2, 2, 2, 2)


def test_a_late_handover_neither_holds_up_the_game_nor_costs_a_typed_word(
    player, host, next_release
):
    bystander = player.another_tab().page
    bystander.goto(host.url + "notices.txt")
    host.hold("spare")
    bystander.evaluate(KEEP_WORKER_BUSY)
    until(player, lambda: "spare" in host.requests)
    with handover(player):
        host.folder = next_release
        assert player.page.evaluate(CHECK_FOR_UPDATE) == "installed"
        expect_release(player.reload(), new=False)
        expect(player.page.locator("#update")).to_be_hidden()
        host.release()
    with reloads(player):
        player.click("Update ready")
    expect(player.draft).to_have_value("sonx")
    expect_release(player, new=True)


def test_an_update_with_a_bad_file_is_dropped_whole_and_tried_again(player, host, next_release):
    def is_refused_for(role):
        return player.page.evaluate(CHECK_FOR_UPDATE) == "redundant" and role in host.requests

    faults = {"index": truncated, "core": truncated, "facts": mistyped}  # In the order of fetching.
    host.faults.update(faults)
    host.folder = next_release
    for role in faults:
        host.requests.clear()
        until(player, partial(is_refused_for, role))
        assert cached(player).count(role) == 1
        if role != "facts":
            del host.faults[role]
    expect_release(player.reload(), new=False)
    expect(player.page.locator("#update")).to_be_hidden()
    with handover(player):
        host.faults.clear()
    expect_release(player.reload(), new=True)
