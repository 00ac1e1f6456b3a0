"""Every screen, for everyone."""

import pytest
from playwright.sync_api import expect

from poople_core import shortest_path
from poople_core.friends.anonymous_code import challenge_path
from poople_core.history import backup
from poople_core.rules.game import Game
from tests.support.friends import id_of, link
from tests.support.histories import at_par, daily_history, fields, late, saved, streak
from tests.support.host import missing
from tests.support.oracle import ROOT
from tests.support.player import SMALL_PHONE
from tests.support.shell import path_of

AXE = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text()
WEAR = """([theme, contrast]) => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.toggleAttribute("data-contrast", contrast);
}"""
RIVAL = Game("dog", ("cat", "cot", "cog", "bog", "dog"), 3, undos=1)
HISTORY = {
    **daily_history(range(470, 490)),
    **streak(range(492, 499)),
    "daily:490": late(at_par(490)),
    "challenge:cat:dog": RIVAL,
    "daily:3": late(at_par(3)._replace(ladder=at_par(3).ladder[:2], gave_up=True)),
}
# Each address, and something that is there only once it has been drawn.
SCREENS = {
    "map": ".blank",
    "menu": ".menu",
    "stats": ".hats",
    "archive": ".calendar",
    "archive/5": "#detour",
    "archive/5/answer": ".actions",
    "archive/3/result": ".trophy",
    "archive/900": "#status .button",
    "two/490": "#keyboard",
    "unlimited": ".menu",
    "unlimited/easy": "#keyboard",
    "doublets": ".tally",
    "challenge": ".pair",
    f"{challenge_path(RIVAL)}/table": ".versus",
    "solver/term/poop": ".map",
    "solver/black/white": ".map",
    "solver/zzzz/poop": ".problem",
    f"{path_of(link(1, 489, name='<b>שרה'))}/table": ".day-table .versus",
    "friends": "nav.menu",
    f"friends/{id_of(1)}": ".record",
    "paste": "textarea",
    "backup": "textarea",
    backup.to_link(backup.Backup(fields(streak([1]))), "").removeprefix("#/"): "#sheet li",
    "settings": ".choice",
    "help": ".topic",
    "nowhere": "#sheet .button",
}


def tour(player):
    """Stops, with a name, at every screen and at each state of the board."""
    page = player.page
    yield "first visit"
    player.enter("sing sxng")
    expect(player.status).to_contain_text("SXNG")
    yield "refused"
    player.draft.fill("")
    for _ in range(2):
        player.hint()
    expect(page.locator(".hinted")).to_be_visible()
    yield "hint"
    player.click("Target")
    player.enter("coop")
    player.expect_rungs("sang sing coop")
    yield "both ends"
    player.click("Undo")
    player.click("Go on from sing")
    player.expect_rungs("sang sing")
    for opener, text in (("Give up", "ends this game"), ("Define sing", "voice")):
        player.click(opener)
        expect(player.popup).to_contain_text(text)
        yield opener
        player.press("Escape")
    player.solve()
    yield "result"
    player.click("Map")
    player.control("Blank").first.click()
    player.enter("zzzz")
    expect(player.sheet).to_contain_text("ZZZZ is not in the word list")
    yield "a blank"
    for path, drawn in {
        "review": ".actions",
        "archive/3/review": ".steps",
        "": "#ending",
        "replay": "#detour",
        **SCREENS,
    }.items():
        player.go(path)
        expect(page.locator(drawn).first).to_be_visible()
        yield path


def violations(player, *rules):
    options = {"resultTypes": ["violations"], **({"runOnly": rules} if rules else {})}
    script = f"options => {{ if (!window.axe) {{ {AXE} }}; return axe.run(options) }}"
    if player.page.evaluate("Boolean(window.axe)"):
        script = "options => axe.run(options)"
    found = player.page.evaluate(f"async it => (await ({script})(it)).violations", options)
    return [(v["id"], [node["html"][:120] for node in v["nodes"]]) for v in found]


def violations_in_any_theme(player):
    """A theme changes only the colours."""
    found = violations(player)
    for theme, contrast in (("dark", False), ("dark", True), ("light", True), ("light", False)):
        player.page.evaluate(WEAR, [theme, contrast])
        found += violations(player, "color-contrast") if contrast or theme == "dark" else []
    return found


def test_no_screen_has_an_axe_violation(visitor):
    player = visitor(storage=saved(HISTORY), **SMALL_PHONE).open()
    assert {it: found for it in tour(player) if (found := violations_in_any_theme(player))} == {}


def test_loading_and_failing_have_no_axe_violation(visitor, host):
    host.hold("wasm")
    host.faults["wasm"] = missing
    player = visitor(may_throw=True).open(wait=False)
    player.enter("song")
    assert violations_in_any_theme(player) == []
    host.release()
    assert violations_in_any_theme(player.until_core("failed")) == []


def test_every_screen_fits_without_scrolling_sideways(visitor):
    """On a narrow phone, on its side, and on a desktop at 200% and 400%."""
    player = visitor(storage=saved(HISTORY)).open()
    fits = """() => [document.documentElement, ...document.querySelectorAll("dialog[open], #climb")]
        .every(part => part.scrollWidth <= part.clientWidth)"""
    for screen in tour(player):
        for width, height in ((320, 568), (568, 320), (640, 400), (320, 256)):
            player.page.set_viewport_size({"width": width, "height": height})
            assert player.page.evaluate(fits), (screen, width, height)
            parts = ["[data-rung] >> nth=-1", "#draft-tiles", "#goal"]
            parts += ["#tools", "#keyboard"] * (height > 256)
            for part in parts * (screen in ("first visit", "refused", "hint")):
                expect(player.page.locator(part)).to_be_in_viewport(ratio=0.97)


def test_everything_can_be_reached_by_keyboard_alone(player):
    def activate(name):
        expect(player.control(name)).to_be_visible()
        for _ in range(80):
            if player.control(name).evaluate("control => control === document.activeElement"):
                return player.press("Enter")
            player.press("Tab")
        return pytest.fail(f"Tab never reaches {name}")

    activate("Change letter 2")
    player.enter("i")
    player.expect_rungs("sang sing")
    activate("Undo")
    player.enter(shortest_path("sang")[1:])
    player.sees_result()
    activate("Map")
    expect(player.sheet.get_by_role("heading", name="Map")).to_be_focused()
    player.press("Escape")
    for name in ("Menu", "Archive", "1 December"):
        activate(name)
    expect(player.page.locator("#puzzle-name")).to_contain_text("#474")


def test_reduced_motion_is_respected(visitor):
    script = """
        window.moved = false;
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
            moved = true;
            return animate.apply(this, how);
        };
        addEventListener("animationstart", event => { moved ||= event.animationName !== "wait" });
    """
    player = visitor(script=script).open()
    for day, motion in ((4, "reduce"), (499, "no-preference")):
        player.page.emulate_media(reduced_motion=motion)
        player.go(f"archive/{day}")
        player.enter("sxng")
        expect(player.status).to_contain_text("SXNG")
        player.draft.fill("")
        assert player.solve().page.evaluate("moved") == (motion != "reduce")
