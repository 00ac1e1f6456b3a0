"""Each browser has its own caches, and its own ways with a redirect."""

import time

import pytest

from tests.other_browsers.test_whole_game import ENTER, firefox, fix_the_clock, webkit
from tests.support.host import Host
from tests.support.offline import CACHED, IS_INSTALLED, UNPACKED
from tools.server import Response

# The drivers cannot await, so a promise's value is left for the next look.
NOTE = "document.body.dataset.files"
FILES = f"(({CACHED})().then(files => {NOTE} = files), {NOTE})"
RELOAD = "document.documentElement.dataset.core = 'old'; location.reload()"
IS_READY = "document.documentElement?.dataset.core === 'ready'"
HAS_GAME = "localStorage.getItem('poople:daily:499')?.includes('sang-song')"


@pytest.mark.filterwarnings("ignore::ResourceWarning", "ignore::DeprecationWarning")
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_an_emptied_copy_is_refilled_and_then_follows_a_move(launch, host, site, tmp_path):
    new_host = Host(site)
    for each in (host, new_host):
        fix_the_clock(each)
    with new_host.running(), launch(tmp_path) as (browser, _):

        def until(expression):
            deadline = time.monotonic() + 60
            while not browser.execute_script(f"return {expression}"):
                assert time.monotonic() < deadline, expression
                time.sleep(0.05)

        browser.get(host.url)
        until(f"{IS_READY} && {IS_INSTALLED}")
        browser.find_element("id", "entry").send_keys("song" + ENTER)
        until(HAS_GAME)
        for role in ("index", *UNPACKED):
            until(f"{FILES}?.includes('{role}')")
        whole = browser.execute_script(f"return {NOTE}")

        empty = "caches.keys().then(all => Promise.all(all.map(name => caches.delete(name))))"
        browser.execute_script(f"{empty}.then(() => {{ {RELOAD} }}); document.title = 'old'")
        until(f"document.title !== 'old' && {IS_READY}")
        until(f"{FILES} === '{whole}'")

        serve = host.respond
        host.respond = lambda name: (
            serve(name)
            if name == "clock.js"
            else Response(301, headers={"Location": new_host.url + name})
        )
        browser.execute_script(RELOAD)
        until(f"location.href.startsWith('{new_host.url}') && {HAS_GAME}")
