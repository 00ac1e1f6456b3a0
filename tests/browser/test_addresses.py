"""An address names one screen, however it is reached."""

import json
import random

from playwright.sync_api import expect

from poople_core.history.saved_json import VERSION
from tests.support import oracle
from tests.support.friends import detour, link
from tests.support.histories import at_par, saved, streak
from tests.support.player import SMALL_PHONE, Player
from tests.support.shell import path_of

SAFARIS_LIMIT = """window.calls = 0;
for (const name of ["pushState", "replaceState"]) {
    const call = history[name].bind(history);
    history[name] = (...args) => {
        if (++calls > 100) throw new DOMException("Too many calls", "SecurityError");
        call(...args);
    };
}"""
COUNT_REQUESTS = """{
    window.unanswered = 0;
    crypto.getRandomValues = (seeds) => seeds.fill(1); // The same deals on every run.
    const download = fetch;
    window.fetch = async (...request) => {
        unanswered++;
        const response = await download(...request);
        const text = await response.text();
        setTimeout(() => unanswered--);
        return { text: () => text };
    };
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
        if (typeof request === "string") unanswered++;
        else this.addEventListener("message", ({ data }) => unanswered -= data.kind === "reply");
        post.call(this, request);
    };
}"""
# Once nothing is awaited: the address, and all that it names. A prize is told only once.
SCREEN = """() => {
    const awaits = unanswered || document.querySelector(".patience, .loading, main.no-game");
    if (awaits) return null;
    const text = (part) => {
        const copy = document.querySelector(part).cloneNode(true);
        for (const told of copy.querySelectorAll(".news, #intro")) told.remove();
        return copy.textContent;
    };
    const namesGame = !sheet.open || /(result|review|map|table|answer)$/.test(location.hash);
    const parts = [...(namesGame ? ["#notices", "#facts", "#puzzle", "#controls"] : []), "#sheet"];
    return [location.hash.slice(2), parts.map(text).join(" | ")];
}"""
LINKS = """() => [...document.querySelectorAll(`${sheet.open ? "#sheet" : "#app"} a[href^="#/"]`)]
    .filter(link => link.checkVisibility()).map(link => link.getAttribute("href"))"""
STEPS = {"link": 30, "typed": 10, "close": 8, "back": 28, "forward": 20, "reload": 2}
PIG_TO_DOG = {"unlimited:starter": json.dumps({"start": "pig", "target": "dog", "v": VERSION})}


def solve_dealt(player, detours=0):
    """Gives the address of the puzzle that was solved."""
    player.until("location.hash.split('/').length === 5")
    path = player.path()
    ladder = oracle.par_ladders(*path.split("/")[2:])[0]
    player.expect_rungs(ladder[:1])
    player.enter([*[ladder[1], ladder[0]] * detours, *ladder[1:]])
    player.sees_result()
    return path


def deal_next(player):
    solved = player.path().removesuffix("/result")
    player.click("Next puzzle")
    player.until("solved => !location.hash.includes(solved)", solved)
    return player.path()


def test_a_random_walk_always_shows_the_same_screen_for_the_same_address(visitor):
    games = streak([480, 498]) | {"daily:499": detour(at_par(499))}
    player = visitor(storage=saved(games) | PIG_TO_DOG, script=COUNT_REQUESTS).open()
    page, chance, screens = player.page, random.Random(25), {}
    known = ["", "result", "map", "replay", "menu", "stats", "archive/480/map", "archive/4/result"]
    for level in ("starter", "medium"):
        player.go(f"unlimited/{level}")
        solved = solve_dealt(player, detours=1)
        known += [f"unlimited/{level}", f"{solved}/result", f"{solved}/replay", deal_next(player)]
    known += [path_of(link(1, 499, name="Ann")), "challenge/SANG"]
    player.go(known[-2])
    expect(player.sheet.locator(".day-table")).to_be_visible()

    def traverse(step):
        """Goes on only once the browser has arrived."""
        entry = page.evaluate("navigation.currentEntry.id")
        step()
        player.until("entry => navigation.currentEntry.id !== entry", entry)

    seen_again = set()
    for step in chance.choices(list(STEPS), list(STEPS.values()), k=180):
        if step == "link" and (links := page.evaluate(LINKS)):
            on_top = page.locator("body, #sheet[open]").last
            anchor = on_top.locator(f"a[href='{chance.choice(links)}']:visible").first
            is_idle = anchor.get_attribute("href") == f"#/{player.path()}"
            anchor.click() if is_idle else traverse(anchor.click)
        elif step == "typed":
            player.go(chance.choice(known))
        elif step == "close" and player.sheet.count():
            traverse(lambda: player.click("Close"))
        elif step in ("back", "forward") and page.evaluate(f"navigation.canGo{step.title()}"):
            traverse(getattr(page, f"go_{step}"))
        elif step == "reload":
            player.reload()
        path, screen = player.until(SCREEN)
        seen_again |= {step} if path in screens else set()
        assert screens.setdefault(path, screen) == screen, (step, path)
        assert page.locator(".problem").all_inner_texts() == [], path
    assert (len(screens) > 20, seen_again) == (True, set(STEPS))


def test_a_dealt_puzzle_keeps_its_address_and_its_level(visitor):
    player = visitor(storage=PIG_TO_DOG, **SMALL_PHONE).open("unlimited/medium")
    page = player.page
    solved = solve_dealt(player, detours=1)
    player.click("Try for 5")
    expect(page.locator("[data-rung]")).to_have_count(1)
    page.go_back()
    dealt = deal_next(player.sees_result())
    page.go_back()
    expect(player.sheet).to_contain_text("2 over par")
    assert player.path() == f"{solved}/result"
    player.go("unlimited/medium")
    expect(page).to_have_url(f"{player.url}#/{dealt}")

    player.go("unlimited/starter")
    assert solve_dealt(player) == "unlimited/starter/pig/dog"
    deal_next(player)
    for step in (page.go_back, page.go_back, page.go_forward):
        step()
    expect(player.sheet).to_contain_text("DOG: a four-legged pet")
    expect(page.locator(".mascot:visible, .name-field")).to_have_count(0)


def test_close_goes_back_over_what_the_game_opened_and_otherwise_replaces(visitor, host):
    player = visitor(storage=saved(streak([480])))
    page = player.page

    def closes_to(path, *, is_back):
        index = page.evaluate("navigation.currentEntry.index")
        player.click("Close")
        expect(page).to_have_url(f"{player.url}#/{path}")
        assert (page.evaluate("navigation.currentEntry.index") < index) == is_back

    page.goto(host.url + "notices.txt")
    player.open("archive/480/map")
    closes_to("archive/480", is_back=False)
    player.click("Menu")
    player.click("Settings")
    expect(player.reload().sheet).to_contain_text("Hard mode")
    closes_to("archive/480", is_back=True)
    page.go_forward()
    expect(player.sheet).to_contain_text("Unlimited")
    player.sheet.evaluate("sheet => sheet.close()")
    expect(page).to_have_url(f"{player.url}#/archive/480")

    player.go("archive/480/replay")
    player.click("Map")
    expect(player.sheet.locator(".map")).to_be_visible()
    closes_to("archive/480/replay", is_back=True)
    player.go("map")
    expect(page).to_have_url(f"{player.url}#/archive/480/replay/map")
    player.go("constructor")
    expect(player.sheet).to_contain_text("nothing at this address")
    closes_to("archive/480/replay", is_back=False)
    for path, shown in {
        "challenge/cat/map": "cat",
        "archive/4/result": "cold",
        "map": "cold",
    }.items():
        player.go(path)
        player.expect_rungs(shown)
        expect(player.sheet).to_be_hidden()


def test_safaris_limit_and_an_earlier_releases_entries_do_no_harm(visitor, host):
    host.hold("wasm")
    player = visitor(script=SAFARIS_LIMIT).open(wait=False)
    page = player.page
    old = {"path": "menu", "board": {"path": "", "opened": 1}, "at": 7, "depth": 3}
    page.evaluate("state => history.replaceState(state, '', '#/menu')", old)
    page.reload()
    player.click("Close")
    expect(page).to_have_url(f"{player.url}#/")

    page.evaluate("calls = 100")
    for name in ("Menu", "Settings", "Close", "Menu", "How to play"):
        player.click(name)
    expect(player.sheet).to_contain_text("Which words count")
    page.evaluate("calls = 0")
    player.click("Close")
    player.expect_rungs("sang")
    expect(page).to_have_url(f"{player.url}#/")


def test_a_frame_leaves_its_pages_history_alone(visitor, host):
    def framable(response):
        response.headers = {"Content-Type": "text/html"}
        return response

    host.faults["index"] = framable
    page = visitor().page
    article = f'<a href="#notes">Notes</a><iframe src="{host.url}" height="600"></iframe>'
    page.route("**/article", lambda route: route.fulfill(body=article, content_type="text/html"))
    page.goto(host.url + "article")
    player = Player(page.frames[1], host.url).until_core("ready")
    player.click("Menu")
    page.get_by_text("Notes").click()
    length = page.evaluate("history.length")
    player.click("Settings")
    expect(player.control("Backup")).to_be_visible()
    expect(player.control("Remind me")).to_have_count(0)
    for name in ("Close", "Menu", "Unlimited", "Easy", "Statistics", "Close"):
        player.click(name)
    expect(player.page.locator("#puzzle-name")).to_contain_text("easy")
    assert (page.url, page.evaluate("history.length")) == (f"{host.url}article#notes", length)
