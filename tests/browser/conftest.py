"""The real built site, on real Pyodide, in Chromium. The clock is at noon on day 499: SANG."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.histories import noon
from tests.support.player import Player
from tools.browsers import find_chromium

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    # No page here lives long enough to repay optimising its wasm, which is a third of each load.
    baseline_wasm = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
    return playwright.chromium.launch(executable_path=find_chromium(), args=[baseline_wasm])


@pytest.fixture
def addresses(host):
    """Those that a page may ask for. A test that runs a second host adds its address."""
    return [host.url]


@pytest.fixture
def visitor(browser, host, addresses):
    """Makes players, each in a profile of their own. Any uncaught error, breach of the security
    policy or request to another origin fails the test."""
    contexts, faults = [], []
    origin = host.url.removesuffix(host.prefix)

    def note_request(request):
        if not request.url.startswith((*addresses, f"blob:{origin}", "file:")):
            faults.append(f"requested {request.url}")

    def note_message(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def make(*, day=499, storage=None, script=None, may_throw=False, **options):
        """`day=None` leaves the clock alone, since faking it also fakes `performance`."""
        items = [{"name": f"poople:{key}", "value": text} for key, text in (storage or {}).items()]
        context = browser.new_context(
            storage_state={"cookies": [], "origins": [{"origin": origin, "localStorage": items}]},
            **{"service_workers": "block", "reduced_motion": "reduce", **options},
        )
        contexts.append(context)
        context.set_default_timeout(20_000)
        context.on("request", note_request)
        context.on("console", note_message)
        if not may_throw:
            context.on("weberror", lambda error: faults.append(error.error.stack))
        if day is not None:
            context.clock.set_fixed_time(noon(day) / 1000)
        if script:
            context.add_init_script(script)
        return Player(context.new_page(), host.url)

    yield make
    host.release()
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def player(visitor):
    return visitor().open()
