"""The time that a move takes in the real page."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from poople_core import neighbors, shortest_path, start_word
from poople_core.history.saved_json import VERSION, dumps
from poople_core.rules.daily import opens_at

from ..server import Site
from .ratio import Ratio, in_turn, paired

TEN_YEARS = 3653
BATCHES_PER_ROUND, MOVES_PER_BATCH = 12, 15
WORD = neighbors(start_word(TEN_YEARS))[0]

# Enters a word and takes it back, `count` times. Each time runs from Enter until the rung is laid
# out. A frame goes by first, as it would between a person's last letter and Enter.
PLAY = """async ({ word, count }) => {
    const ladder = document.getElementById("ladder");
    const press = key =>
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    const after = act => new Promise(resolve => {
        const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
        watcher.observe(ladder, { childList: true });
        act();
    });
    const times = [];
    while (times.length < count) {
        [...word].forEach(press);
        await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
        const began = performance.now();
        await after(() => press("Enter"));
        ladder.offsetHeight;
        times.push(performance.now() - began);
        await after(() => document.getElementById("undo").click());
    }
    return times;
}"""
SEED = "games => Object.entries(games).forEach(([key, text]) => localStorage.setItem(key, text))"


@contextmanager
def _visitor(browser: Browser, site: Site, days_won: range) -> Iterator[Page]:
    """On the day after ten years of puzzles, once the core is ready."""
    games = {}
    for day in days_won:
        ladder = tuple(shortest_path(start_word(day)) or ())
        record = {
            "v": VERSION,
            "target": ladder[-1],
            "ladder": "-".join(ladder),
            "par": len(ladder) - 1,
        }
        games[f"poople:daily:{day}"] = dumps(record)
    with site.running(), browser.new_context(service_workers="block") as context:
        context.add_init_script(f"Date.now = () => {opens_at(TEN_YEARS)}")
        page = context.new_page()
        page.goto(site.url + "notices.txt")
        page.evaluate(SEED, games)
        page.goto(site.url)
        page.wait_for_selector("html[data-core=ready]")
        yield page


def move_times(browser: Browser, ours: Path, baseline: Path, rounds: int) -> list[Ratio]:
    before: list[float] = []
    new: list[float] = []
    old: list[float] = []
    for _ in range(rounds):  # Two pages of one build can differ by a twentieth, so each is new.
        with (
            _visitor(browser, Site(baseline), range(0)) as earlier,
            _visitor(browser, Site(ours), range(0)) as newcomer,
            _visitor(browser, Site(ours), range(TEN_YEARS)) as veteran,
        ):
            times = {earlier: before, newcomer: new, veteran: old}
            for page in in_turn(times, BATCHES_PER_ROUND):
                times[page] += page.evaluate(PLAY, {"word": WORD, "count": MOVES_PER_BATCH})
    return [
        Ratio("median, ms", median(new)),
        Ratio("95th percentile, ms", quantiles(new, n=20)[-1]),
        Ratio("a move / the baseline's", paired(new, before), 1.1),
        Ratio("ten years of history / none", paired(old, new), 1.2),
    ]
