"""The page's own performance marks."""

from playwright.sync_api import Page

UNTIL_MARK = """name => new Promise(resolve => new PerformanceObserver(list => {
    const [mark] = list.getEntriesByName(name);
    if (mark) resolve(mark.startTime);
}).observe({ type: "mark", buffered: true }))"""


def mark(page: Page, name: str) -> float:
    """When it was set, in milliseconds from the start of the visit. Waits for it."""
    return float(page.evaluate(UNTIL_MARK, name))
