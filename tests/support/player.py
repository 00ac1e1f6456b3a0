"""A person at one tab of the built site."""

import re
import time

from playwright.sync_api import expect

from poople_core import shortest_path

from .histories import noon

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}}
RUNTIME = ("worker", "loader", "glue", "wasm", "library", "core")


class Player:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.status = page.locator("#status")
        self.sheet = page.locator("#sheet[open]")
        self.popup = page.locator(".popup")
        self.draft = page.get_by_role("textbox", name="Next word")

    def open(self, path="", *, wait=True):
        self.page.goto(f"{self.url}#/{path}" if path else self.url)
        return self.until_core("ready") if wait else self

    def go(self, path):
        self.page.evaluate("path => { location.hash = '#/' + path }", path)

    def path(self):
        return self.page.evaluate("location.hash.slice(2)")

    def reload(self):
        self.page.reload()
        return self.until_core("ready")

    def another_tab(self):
        return Player(self.page.context.new_page(), self.url)

    def until_core(self, state):
        expect(self.page.locator("html")).to_have_attribute("data-core", state, timeout=60_000)
        return self

    def until(self, script, *arguments):
        """Playwright's own waiting needs eval, which the page's policy forbids."""
        deadline = time.monotonic() + 30
        while not (value := self.page.evaluate(script, *arguments)):
            assert time.monotonic() < deadline, f"never true: {script}"
            self.page.wait_for_timeout(20)
        return value

    def set_clock(self, milliseconds):
        self.page.clock.set_fixed_time(milliseconds / 1000)

    def set_day(self, day):
        self.set_clock(noon(day))

    def type(self, text):
        self.page.keyboard.type(text)

    def press(self, key):
        self.page.keyboard.press(key)

    def enter(self, words):
        for word in words.split() if isinstance(words, str) else words:
            self.type(word + "\n")

    def key(self, name):
        return self.page.locator("#keyboard").get_by_role("button", name=name, exact=True)

    def tap_in(self, word):
        for name in [*word, "Enter"]:
            self.key(name).tap()

    def control(self, name):
        """A button or link in whatever is on top when the locator is used."""
        scope = self.page.locator("body, dialog[open]").last
        pattern = re.compile(f"^{re.escape(name)}")
        return scope.get_by_role("button", name=pattern).or_(
            scope.get_by_role("link", name=pattern)
        )

    def click(self, name):
        self.control(name).click()

    def confirm(self, name):
        """Presses a button, and its namesake in the question that follows."""
        self.click(name)
        self.popup.get_by_role("button", name=name).click()

    def hint(self):
        self.click("Hint")

    def double_tap(self, control, *, mouse=False, then=None, gap=0.15):
        """Two taps on one spot, `gap` seconds apart by their own timestamps. The second waits
        for `then` to show, so it meets the new screen however slow the machine."""
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        device, began = self.page.context.new_cdp_session(self.page), time.time()
        for count in (1, 2):
            moment = {"timestamp": began + gap * (count - 1)}
            if mouse:
                click = {**spot, **moment, "button": "left", "clickCount": count}
                for kind in ("mousePressed", "mouseReleased"):
                    device.send("Input.dispatchMouseEvent", {"type": kind, **click})
            else:
                for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
                    touch = {"type": kind, "touchPoints": points, **moment}
                    device.send("Input.dispatchTouchEvent", touch)
            if then:
                expect(then).to_be_visible()

    def solve(self):
        expect(self.draft).to_be_visible()
        self.enter(shortest_path(self.rungs()[-1])[1:])
        return self.sees_result()

    def sees_result(self):
        expect(self.sheet.locator(".trophy")).to_be_visible()
        return self

    def rungs(self):
        return self.page.locator("[data-rung]").evaluate_all("all => all.map(r => r.dataset.rung)")

    def expect_rungs(self, words):
        words = words.split() if isinstance(words, str) else words
        patterns = [re.compile(f": {word},") for word in words]
        expect(self.page.locator("[data-rung]")).to_have_text(patterns)
        assert self.rungs() == list(words)

    def expect_saved(self, key, words):
        """Only the core saves a game, so this waits for it."""
        ladder = "-".join(words.split() if isinstance(words, str) else words)
        is_saved = "([key, ladder]) => JSON.parse(localStorage[key] ?? '{}').ladder === ladder"
        self.until(is_saved, [f"poople:{key}", ladder])

    def expect_figures(self, played, solved, streak, best):
        if not self.sheet.locator("[data-stat]").count():
            self.go("stats")
        figures = [str(figure) for figure in (played, solved, streak, best)]
        expect(self.sheet.locator("[data-stat]")).to_have_text(figures)

    def copy_with(self, name):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.click(name)
        expect(self.control("Copied")).to_be_visible()
        return self.page.evaluate("navigator.clipboard.readText()")

    def store(self, items):
        """Puts these in place of all that is saved, as another tab might."""
        self.page.evaluate(
            """items => {
                localStorage.clear();
                for (const key in items) localStorage["poople:" + key] = items[key];
                dispatchEvent(new StorageEvent("storage"));
            }""",
            items,
        )

    def stored(self):
        """What the game has saved, less what the shell caches."""
        stored = self.page.evaluate("({ ...localStorage })")
        return {k.removeprefix("poople:"): v for k, v in stored.items() if ":cache:" not in k}
