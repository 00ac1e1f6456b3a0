"""Our site against the stock Pyodide recipe, in Chromium. docs/performance.md gives the method."""

import argparse
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from .. import browsers, game_data
from ..site.assemble import build_site
from ..site.wheel import WHEEL_NAME
from .link import LOOPBACK, THROTTLED, Link, MeteredSite
from .moves import memory_growth, move_times
from .ratio import Ratio
from .stock import add_stock_page

RUNTIME = ("worker", "loader", "glue", "wasm", "library", "core")

UNTIL_MARK = """name => new Promise(resolve => new PerformanceObserver(list => {
    const [mark] = list.getEntriesByName(name);
    if (mark) resolve(mark.startTime);
}).observe({ type: "mark", buffered: true }))"""
LAYOUT_SHIFT = """() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="build.py bench site", description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, choices=range(1, 100), metavar="N")
    rounds = parser.parse_args(argv).rounds
    browsers.ensure_chromium()
    figures: list[Ratio] = []

    def report(heading: str, found: list[Ratio]) -> None:
        print(heading, *found, sep="\n", flush=True)
        figures.extend(found)

    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        ours, stock = Path(scratch, "ours"), Path(scratch, "stock")
        build_site(game_data.load(), ours)
        add_stock_page(stock, ours / WHEEL_NAME)
        browser = playwright.chromium.launch(executable_path=browsers.find_chromium())
        print(f"Chromium {browser.version}; medians of {rounds}")
        for link in (LOOPBACK, THROTTLED):
            report(f"First visit, {link.name}", _first_visits(browser, ours, stock, link, rounds))
        report(f"Return visit, {THROTTLED.name}", _return_visits(browser, ours, rounds))
        report("A move, from Enter to judged and laid out", move_times(browser, ours))
        report("Memory", memory_growth(browser, ours))
    misses = sum(figure.missed for figure in figures)
    print(f"Limits missed: {misses}.")
    return 1 if misses else 0


def _mark(page: Page, name: str) -> float:
    return float(page.evaluate(UNTIL_MARK, name))


def _role(name: str) -> str:
    return name.rpartition("/")[2].partition(".")[0]


def _first_visits(
    browser: Browser, ours: Path, stock: Path, link: Link, rounds: int
) -> list[Ratio]:
    our_site, stock_site = MeteredSite(ours, link), MeteredSite(stock, link)
    ready: dict[MeteredSite, list[float]] = {our_site: [], stock_site: []}
    painted, shifts = [], []
    with our_site.running(), stock_site.running():
        for site in [our_site, stock_site] * rounds:
            site.sent.clear()
            # The service worker starts only after the core is ready, and would blur the count.
            with browser.new_context(service_workers="block") as context:
                page = context.new_page()
                page.goto(site.url)
                ready[site].append(_mark(page, "core-ready"))
                if site is our_site:
                    painted.append(_mark(page, "board-painted"))
                    page.wait_for_timeout(200)
                    shifts.append(page.evaluate(LAYOUT_SHIFT))
    our_time, stock_time = median(ready[our_site]), median(ready[stock_site])
    figures = [
        Ratio("board painted, s", median(painted) / 1000),
        Ratio("core ready, s", our_time / 1000),
        Ratio("stock recipe ready, s", stock_time / 1000),
        Ratio(
            "core ready / stock recipe", our_time / stock_time, 0.4 if link is LOOPBACK else None
        ),
        Ratio("layout shift", max(shifts), 0),
    ]
    if link is not LOOPBACK:
        return figures
    shell = sum(size for name, size in our_site.sent if _role(name) not in RUNTIME)
    return [
        *figures,
        Ratio("download for the board, KB", shell / 1e3, 40),
        Ratio("download until the core is ready, MB", sum(n for _, n in our_site.sent) / 1e6, 3.7),
        Ratio("download for the stock recipe, MB", sum(n for _, n in stock_site.sent) / 1e6),
    ]


def _return_visits(browser: Browser, ours: Path, rounds: int) -> list[Ratio]:
    site = MeteredSite(ours, THROTTLED)
    with site.running(), browser.new_context() as context:
        page = context.new_page()
        page.goto(site.url)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        installing = sum(size for _, size in site.sent)
        site.sent.clear()
        marks = []
        for _ in range(rounds):
            page.close()
            page = context.new_page()
            page.goto(site.url)
            marks.append((_mark(page, "board-painted"), _mark(page, "core-ready")))
    painted, ready = map(median, zip(*marks, strict=True))
    return [
        Ratio("the first visit's download with offline copies, MB", installing / 1e6),
        Ratio("requests other than the update check", sum(n != "sw.js" for n, _ in site.sent), 0),
        Ratio("board painted, s", painted / 1000),
        Ratio("core ready, s", ready / 1000),
        Ratio("board painted / core ready", painted / ready, 1),
    ]
