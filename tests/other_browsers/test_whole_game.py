"""A whole game in Firefox and in WebKit, which Playwright can drive only in its own builds.

Run it with: python3 build.py browsers
"""

import os
import subprocess
import time
from contextlib import contextmanager

import pytest
from marionette_driver.marionette import Marionette
from selenium import webdriver

from poople_core import shortest_path
from tests.support.histories import noon
from tests.support.host import unreachable
from tools.browsers import OTHER_BROWSERS, on_path
from tools.server import Response

ENTER = "\ue007"


@contextmanager
def firefox(folder):
    program = on_path(OTHER_BROWSERS["firefox-esr"])
    browser = Marionette(bin=program, headless=True, port=0, gecko_log=str(folder / "gecko.log"))
    browser.start_session()
    browser.get = browser.navigate
    try:
        yield browser, browser.session_capabilities["browserVersion"]
    finally:
        browser.quit(clean=True, in_app=False)
        browser.cleanup()


@contextmanager
def webkit(_folder):
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            driver = on_path(OTHER_BROWSERS["webkit2gtk-driver"])
            service = webdriver.webkitgtk.service.Service(driver, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser, browser.capabilities["browserVersion"]
        finally:
            screen.terminate()


def fix_the_clock(host):
    def with_clock(page):
        page.body = page.body.replace(b"<script ", b'<script src="clock.js"></script><script ')
        return page

    headers = {"Content-Type": "text/javascript", "Cache-Control": "max-age=3600"}
    host.faults["index"] = with_clock
    host.faults["clock"] = lambda _: Response(200, b"Date.now = () => %d" % noon(499), headers)


# The drivers' own libraries leave sockets and files open.
@pytest.mark.filterwarnings("ignore::ResourceWarning", "ignore::DeprecationWarning")
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_whole_game_with_a_reload(launch, host, tmp_path, capsys):
    fix_the_clock(host)
    ladder = shortest_path("sang")
    with launch(tmp_path) as (browser, version):

        def until(expression, wanted):
            deadline = time.monotonic() + 60
            while (found := browser.execute_script(f"return {expression}")) != wanted:
                assert time.monotonic() < deadline, (expression, found)
                time.sleep(0.05)

        def until_text(selector, wanted):
            until(f"document.querySelector('{selector}')?.textContent", wanted)

        rungs = "[...document.querySelectorAll('[data-rung]')].map(rung => rung.dataset.rung)"
        browser.get(host.url)
        until(rungs, ladder[:1])
        browser.find_element("id", "entry").send_keys(ladder[1] + ENTER + ladder[2] + ENTER)
        until(rungs, ladder[:3])
        until("navigator.serviceWorker.controller?.state", "activated")

        host.faults |= dict.fromkeys(["wasm", "core", "index"], unreachable)
        # Firefox's driver would make its own refresh a forced one, which skips the service worker.
        browser.execute_script("document.documentElement.dataset.core = 'old'; location.reload()")
        until("document.documentElement?.dataset.core", "ready")
        until(rungs, ladder[:3])
        for word in ladder[3:]:
            for key in [*word, "Enter"]:
                browser.find_element("xpath", f"//*[@id='keyboard']//button[.='{key}']").click()
        until_text(".trophy .streak", "1-day streak")
        browser.get(f"{host.url}#/solver/cat/dog")
        until_text(".map > :last-child", "dog")
    with capsys.disabled():
        print(f"(version {version}) ", end="")
