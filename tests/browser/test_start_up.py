"""What the first paint needs, and how each failure to start or to save ends."""

import gzip
import re
from functools import partial
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from poople_core import shortest_path
from tests.support.histories import noon, saved, streak
from tests.support.host import empty, missing, mistyped, truncated
from tests.support.offline import until
from tests.support.player import PHONE, RUNTIME
from tools.server import Response

WATCH_LAYOUT = f"""
    Date.now = () => {noon(499)};
    window.shifts = [];
    new PerformanceObserver(list => shifts.push(...list.getEntries().map(shift => shift.value)))
        .observe({{ type: "layout-shift", buffered: true }});
"""
FILL_STORAGE = """() => {
    delete localStorage["poople:cache:daily-board"];  // Or the page would make room by dropping it.
    for (let size = 1 << 22, count = 0; size; ) {
        try { localStorage[count++] = "x".repeat(size) } catch { size >>= 1 }
    }
    try { for (;;) localStorage[0] += "x" } catch {}
}"""
BLOCK_STORAGE = """() => {
    const get = () => { throw new DOMException("Denied", "SecurityError") };
    for (const area of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, area, { get });
}"""
SHORTAGES = {
    "compiling": "WebAssembly.compileStreaming = () => Promise.reject('out of memory')",
    "decoding": "WebAssembly.instantiate = () => Promise.reject(new RangeError('Too big'))",
    "instantiating": """{
        const { instantiate, Module } = WebAssembly;  // The decoder's wasm comes as bytes.
        WebAssembly.instantiate = (wasm, imports) => wasm instanceof Module
            ? Promise.reject(new RangeError('Too big')) : instantiate(wasm, imports);
    }""",
    "reserving": "WebAssembly.Memory = class { constructor() { throw new RangeError('No room') } }",
}


def test_the_board_paints_on_50_kb_with_no_layout_shift(visitor, host, site):
    host.hold(*RUNTIME)
    player = visitor(day=None, script=WATCH_LAYOUT, **PHONE).open(wait=False)
    player.until("performance.getEntriesByName('board-painted').length")
    player.expect_rungs("sang")
    fetched = player.page.evaluate("performance.getEntriesByType('resource').map(it => it.name)")
    paths = [site / "index.html", *(site / url.removeprefix(host.url) for url in fetched)]
    assert {"app", "chunk", "facts", "styles"} <= {path.name.split(".")[0] for path in paths}
    assert sum(len(gzip.compress(path.read_bytes())) for path in paths) <= 50_000
    host.release()
    player.until("localStorage['poople:cache:daily-board']")
    assert player.page.evaluate("performance.getEntriesByName('core-ready').length") == 1
    assert player.page.evaluate("shifts") == []


def test_progress_counts_the_bytes_that_have_arrived(visitor, host, site):
    host.hold("wasm")
    player = visitor().open(wait=False)
    sizes = {
        role: len(gzip.compress(path.read_bytes()))
        for role in RUNTIME[1:]
        for path in site.glob(f"assets/{role}.*")
    }
    share = 1 - sizes["wasm"] / sum(sizes.values())
    player.until(
        "share => Math.abs(document.querySelector('progress').value - share) < 0.01", share
    )
    assert sum(sizes.values()) < 2_850_000


def flipped(place, response):
    body = bytearray(response.body)
    body[int(place * (len(body) - 1))] ^= 1
    return Response(200, bytes(body), response.headers)


@pytest.mark.parametrize("role", RUNTIME)
def test_each_kind_of_bad_file_ends_in_a_message_and_retrying_fetches_it_anew(visitor, host, role):
    is_packed = role in ("wasm", "library", "core")
    wrong_bits = [partial(flipped, place) for place in (0, 0.5, 1)]
    faults = [missing, truncated, empty, *(wrong_bits if is_packed else [mistyped])]
    host.faults[role] = faults[0]
    player = visitor(may_throw=True).open(wait=False)
    player.enter("song")

    def has_stalled():
        player.page.clock.fast_forward(21_000)
        return player.control("Retry").is_visible()

    # The type of a packed file is never looked at.
    for fault, following in pairwise([*faults, mistyped if is_packed else lambda same: same]):
        until(player, lambda: role in host.requests)
        if fault is empty and role == "worker":
            until(player, has_stalled)  # It runs, and says nothing.
        reason = "is missing" if fault is missing and is_packed else "Check your connection"
        expect(player.until_core("failed").status.get_by_role("alert")).to_contain_text(reason)
        host.faults[role] = following
        host.requests.clear()
        player.click("Retry")
    player.expect_saved("daily:499", "sang song")


def starve(player, shortage):
    def ahead_of_worker(route):
        response = route.fetch()
        route.fulfill(response=response, body=f"{shortage};{response.text()}")

    player.page.route("**/assets/worker.*.js", ahead_of_worker)
    return player


def test_too_little_memory_is_named_and_retrying_recovers(visitor):
    first, *others = SHORTAGES.values()
    player = starve(visitor(may_throw=True), first).open(wait=False)
    player.enter("song")
    for following in [*others, ""]:
        expect(player.until_core("failed").status).to_contain_text("lack of memory")
        player.page.unroute_all()
        starve(player, following).click("Retry")
    player.expect_saved("daily:499", "sang song")


def test_a_runtime_that_has_arrived_and_falls_silent_does_not_blame_the_connection(visitor):
    player = starve(visitor(), "WebAssembly.instantiate = () => new Promise(() => {})")
    player.open(wait=False).until("document.querySelector('#arrival').value === 1")
    player.page.clock.fast_forward(61_000)
    expect(player.status).to_contain_text("lack of memory")


def test_a_core_that_has_failed_promises_nothing(visitor, host):
    host.hold("wasm")
    host.faults["wasm"] = missing
    player = visitor(may_throw=True).open(wait=False)
    player.hint()
    expect(player.status).to_contain_text("Your hint is on its way.")
    host.release()
    expect(player.status).to_contain_text("Hints need the rest of the game.")
    player.enter(shortest_path("sang")[1:])
    expect(player.status).to_contain_text("The result waits until the game has loaded.")
    host.faults.clear()
    player.click("Retry")
    player.sees_result()


def test_a_download_that_hangs_ends_in_a_message(visitor, host):
    host.hold("wasm")
    player = visitor().open("stats", wait=False)
    player.until("document.querySelector('#sheet progress')?.value > 0.1")
    player.page.clock.fast_forward(21_000)
    expect(player.sheet).to_contain_text("stopped loading")
    host.release()
    player.click("Retry")
    expect(player.sheet).to_contain_text("Best streak")


@pytest.mark.parametrize(
    ("role", "fault"),
    [("app", missing), ("app", mistyped), ("chunk", truncated), ("facts", missing)],
)
def test_a_bad_page_script_ends_in_a_message(visitor, host, role, fault):
    host.faults[role] = fault
    player = visitor(may_throw=True).open(wait=False)
    expect(player.page.get_by_text("Poople has not started")).to_be_visible()


def test_sheets_that_did_not_arrive_say_so_and_retrying_recovers(visitor, host):
    host.faults["sheets"] = missing
    player = visitor().open("help", wait=False)
    expect(player.sheet).to_contain_text("could not be downloaded")
    host.faults.clear()
    player.click("Retry")
    expect(player.sheet).to_contain_text("Which words count")


@pytest.mark.parametrize("death", ["close()", "(() => { throw new Error('dead') })()"])
def test_a_worker_that_dies_mid_game_is_replaced_and_no_word_is_lost(visitor, death):
    player = visitor(may_throw=True).open("challenge/cat/dog")
    player.expect_rungs("cat")
    player.enter("cot")
    player.expect_rungs("cat cot")
    player.page.workers[0].evaluate(f"self.onmessage = () => {death}; 0")
    player.enter("dot dog")
    player.page.clock.fast_forward(5000)
    expect(player.sheet).to_contain_text("Solved in 3 steps")


def test_storage_that_fills_mid_game_loses_no_result(visitor):
    player = visitor(storage=saved(streak([498]))).open()
    player.enter("song")
    player.expect_saved("daily:499", "sang song")
    player.page.evaluate(FILL_STORAGE)
    player.solve()
    expect(player.page.locator("#notices")).to_contain_text("cannot save")
    assert "poop" not in player.stored()["daily:499"].partition('"par"')[0]
    player.reload().expect_figures(2, 2, 2, 2)
    player.page.evaluate("for (const key in localStorage) if (+key >= 0) delete localStorage[key]")
    player.reload()
    expect(player.page.locator("#notices")).to_be_empty()
    assert player.stored().items() >= saved(streak([498, 499])).items()


def test_storage_that_is_blocked_mid_game_keeps_the_board_and_says_so(player):
    player.enter("song")
    player.expect_saved("daily:499", "sang song")
    player.page.evaluate(BLOCK_STORAGE)
    player.enter("sons")
    expect(player.page.locator("#notices")).to_contain_text("cannot save")
    player.expect_rungs("sang song sons")
    player.solve().expect_figures(1, 1, 1, 1)


def test_a_newer_versions_save_in_another_tab_stops_all_saving_and_offers_the_update(player):
    player.enter("song")
    player.expect_saved("daily:499", "sang song")
    other = player.another_tab().page
    other.goto(player.url + "notices.txt")
    other.evaluate("localStorage['poople:pet'] = JSON.stringify({ v: 99 })")
    expect(player.page.locator("#notices")).to_contain_text("newer version")
    before = other.evaluate("({ ...localStorage })")
    player.enter("sons")
    player.page.reload()
    player.enter("sins")
    expect(player.until_core("ready").page.locator("#notices")).to_contain_text("newer version")
    assert other.evaluate("({ ...localStorage })") == before


def test_damaged_data_stays_in_place_if_there_is_no_room_to_set_it_aside(player):
    player.expect_rungs("sang")
    player.page.evaluate("localStorage['poople:daily:499'] = 'x'.repeat(3e6)")
    player.solve()
    assert player.page.evaluate("localStorage['poople:daily:499'].length") == 3e6
    expect(player.page.locator("#notices")).to_contain_text("cannot save")


def test_a_page_opened_from_disk_says_what_to_do(visitor, site):
    page = visitor().page
    page.goto((site / "index.html").as_uri())
    expect(page.get_by_text("cannot run from a file on disk")).to_be_visible()


def test_without_webassembly_the_page_says_so(visitor):
    player = visitor(script="delete window.WebAssembly").open(wait=False)
    expect(player.until_core("failed").status).to_contain_text(
        re.compile("needs WebAssembly.*Lockdown Mode")
    )


def test_without_javascript_the_page_says_so(visitor):
    page = visitor(day=None, java_script_enabled=False).open(wait=False).page
    expect(page.locator("noscript p")).to_be_visible()
    assert "needs JavaScript" in page.locator("noscript p").text_content()


def test_the_policy_holds_on_a_host_that_sends_no_headers(visitor, host):
    def bare(response):
        response.headers = {"Content-Type": response.headers["Content-Type"]}
        return response

    host.faults["*"] = bare
    player = visitor().open()
    player.solve()
    policy = player.page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    assert "default-src 'none'; script-src 'self' 'wasm-unsafe-eval';" in policy
    assert "'unsafe-" not in policy
    expect(player.page.locator("script:not([src]), style")).to_have_count(0)
