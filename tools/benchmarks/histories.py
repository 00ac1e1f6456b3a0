"""The time that the statistics and a backup link take over a long history, in the real page."""

from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from poople_core import get_dist, neighbors, start_word
from poople_core.history import backup

from ..server import Site
from .moves import TEN_YEARS, open_with_history
from .ratio import Ratio

ROUNDS = 5

UNTIL_DRAWN = """([path, selector]) => new Promise(resolve => {
    const began = performance.now();
    new MutationObserver((_, watcher) => {
        if (!document.querySelector(selector)) return;
        resolve(performance.now() - began);
        watcher.disconnect();
    }).observe(document.getElementById("sheet-body"), { childList: true, subtree: true });
    location.hash = `#/${path}`;
})"""


def _open_sheet(page: Page, path: str, selector: str) -> float:
    time = float(page.evaluate(UNTIL_DRAWN, [path, selector]))
    page.get_by_role("button", name="Close").click()
    page.wait_for_timeout(100)
    return time


def _reloaded(page: Page) -> Page:
    page.reload()
    page.wait_for_selector("html[data-core=ready]")
    page.wait_for_timeout(500)
    return page


def _statistics_times(page: Page) -> tuple[float, float, float]:
    """With no tally of old days kept, then first in the next visit, then again in that visit."""
    page.evaluate("localStorage.removeItem('poople:cache:tally')")
    untallied = _open_sheet(_reloaded(page), "stats", ".figures")
    first = _open_sheet(_reloaded(page), "stats", ".figures")
    return untallied, first, _open_sheet(page, "stats", ".figures")


def _fullest_link() -> str:
    """As many games as a link may hold, with as many steps."""
    games = {}
    for day in range(backup.MAX_LINK_GAMES - 10):
        start = start_word(day)
        there_and_back = [neighbors(start)[0], start]
        ladder = [start, *there_and_back * (backup.MAX_LINK_STEPS // backup.MAX_LINK_GAMES // 2)]
        record = {"v": 2, "target": "poop", "ladder": "-".join(ladder), "par": get_dist(start)}
        games[f"daily:{day}"] = {**record, "gave_up": True}
    link = backup.to_link(backup.Backup(games), "")
    assert link
    return link.removeprefix("#/")


def long_histories(browser: Browser, ours: Path, yardstick: Path) -> list[Ratio]:
    with ExitStack() as stack:

        def visitor(folder: Path, days_played: int) -> Page:
            site = Site(folder)
            stack.enter_context(site.running())
            context = stack.enter_context(browser.new_context(service_workers="block"))
            return open_with_history(context, site, days_played)

        pages = visitor(ours, TEN_YEARS), visitor(yardstick, TEN_YEARS)
        newcomer, code = visitor(ours, 0), _fullest_link()
        rounds = [
            (
                *_statistics_times(pages[0]),
                *_statistics_times(pages[1]),
                _open_sheet(_reloaded(newcomer), code, "#sheet .primary"),
            )
            for _ in range(ROUNDS)
        ]
    untallied, first, again, _, before, before_again, link = map(median, zip(*rounds, strict=True))
    return [
        Ratio("statistics, a visit's first, s", first / 1000),
        Ratio("that / the first release's", first / before, 0.25),
        Ratio("statistics again, s", again / 1000),
        Ratio("that / the first release's", again / before_again, 0.25),
        Ratio("statistics with no tally kept / the first release's", untallied / before),
        Ratio("the fullest backup link is previewed, s", link / 1000),
        Ratio("that link / the first release's statistics", link / before, 2),
    ]
