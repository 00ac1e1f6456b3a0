"""What a first visit downloads, and how soon it and a return visit can be played."""

from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Page

from poople_core import neighbors, start_word
from poople_core.rules.daily import opens_at

from .connection import POOR, MeteredSite
from .ratio import Ratio, in_turn, paired

DAY = 499
PUZZLES = {"daily": ("", start_word(DAY)), "challenge link": ("#/challenge/cold/warm", "cold")}

# Types as soon as the board is there, and marks the frame in which the word is on the ladder.
PLAYER = """
    Date.now = () => %d;
    const rungs = () => document.querySelectorAll("[data-rung]").length;
    (function look() {
        if (rungs() === 2) return performance.mark("word-judged");
        for (const key of rungs() ? [..."%s", "Enter"] : [])
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        requestAnimationFrame(look);
    })();
"""
UNTIL_MARK = """name => new Promise(resolve => new PerformanceObserver(list => {
    const [mark] = list.getEntriesByName(name);
    if (mark) resolve(mark.startTime / 1000);
}).observe({ type: "mark", buffered: true }))"""
BYTES_BEFORE = """seconds => ["navigation", "resource"]
    .flatMap(type => performance.getEntriesByType(type))
    .filter(entry => entry.responseEnd <= seconds * 1000)
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""


def _mark(page: Page, name: str) -> float:
    """When it was set, in seconds from the start of the visit. Waits for it."""
    return float(page.evaluate(UNTIL_MARK, name))


def first_word(browser: Browser, ours: Path, baseline: Path, rounds: int) -> list[Ratio]:
    figures = []
    for name, puzzle in PUZZLES.items():
        visits: dict[Path, list[tuple[float, int]]] = {ours: [], baseline: []}
        for folder in in_turn(visits, rounds):
            visits[folder].append(_until_judged(browser, folder, *puzzle))
        now, before = ([time for time, _ in each] for each in visits.values())
        size = median(size for _, size in visits[ours])
        figures += [
            Ratio(f"{name}: first word judged, s", median(now)),
            Ratio(f"{name}: that / the baseline's", paired(now, before), 1.05),
            Ratio(f"{name}: download until then, headers included, KB", size / 1e3, 50),
        ]
    return figures


def _until_judged(browser: Browser, folder: Path, address: str, start: str) -> tuple[float, int]:
    site = MeteredSite(folder, POOR)
    with site.running(), browser.new_context() as context:
        context.add_init_script(PLAYER % (opens_at(DAY), neighbors(start)[0]))
        page = context.new_page()
        page.goto(site.url + address, wait_until="commit")
        judged = _mark(page, "word-judged")
        return judged, page.evaluate(BYTES_BEFORE, judged)


def first_core(browser: Browser, ours: Path, _baseline: Path, _rounds: int) -> list[Ratio]:
    site = MeteredSite(ours, POOR)
    # The service worker starts only after the core is ready, and would blur the count.
    with site.running(), browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(site.url)
        return [
            Ratio("core ready, s", _mark(page, "core-ready")),
            Ratio("download until then, MB", site.bytes_sent / 1e6, 2.85),
        ]


def return_visit(browser: Browser, ours: Path, baseline: Path, rounds: int) -> list[Ratio]:
    site, earlier = MeteredSite(ours), MeteredSite(baseline)
    times: dict[MeteredSite, list[float]] = {site: [], earlier: []}
    with site.running(), earlier.running(), browser.new_context() as context:
        for each in times:
            _until_ready(context, each)
        kept = site.bytes_sent
        for each in in_turn(times, 4 * rounds):
            times[each].append(_until_ready(context, each))
    now, before = times.values()
    return [
        Ratio("the first visit's download with the offline copy, MB", kept / 1e6),
        Ratio("core ready, s", median(now)),
        Ratio("that / the baseline's", paired(now, before), 0.8),
    ]


def _until_ready(context: BrowserContext, site: MeteredSite) -> float:
    with context.new_page() as page:
        page.goto(site.url)
        ready = _mark(page, "core-ready")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.wait_for_timeout(500)  # So that its caching does not slow the next visit.
        return ready
