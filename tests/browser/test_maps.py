"""Maps on a phone. Day 513 is BAKE, which has the most ladders."""

import re

from playwright.sync_api import expect

from poople_core.rules.game import Game
from poople_core.rules.hunt import hunt
from poople_core.rules.record import Record
from poople_core.solver.distances import distances_to
from tests.support.histories import at_par, saved, streak
from tests.support.player import SMALL_PHONE

FITS = """() => {
    const words = [...document.querySelectorAll(".map .word")];
    const boxes = words.map(word => word.getBoundingClientRect());
    const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right
        && a.top < b.bottom && b.top < a.bottom;
    const holdsItsText = (word, at) => {
        const text = document.createRange();
        text.selectNodeContents(word);
        return text.getBoundingClientRect().width <= boxes[at].width;
    };
    return words.length > 0 && words.every(holdsItsText)
        && boxes.every(box => box.left >= 0 && box.right <= innerWidth && box.height >= 24)
        && !boxes.some(a => boxes.some(b => overlap(a, b)));
}"""


def challenge(start, target):
    ladder = tuple(distances_to(target).answer(start))
    return {f"challenge:{start}:{target}": Game(target, ladder, len(ladder) - 1)}


def test_a_map_is_filled_in_by_every_way_of_typing_and_earns_a_hat(visitor):
    player = visitor(day=513, storage=saved(streak([513])), **SMALL_PHONE).open("result")
    page, state = player.page, hunt(Record((at_par(513),)))
    tapped, pasted, composed, *typed, last = sorted(state.missing)
    extra = min(state.bonus - state.drawn.keys())
    news, row = player.sheet.get_by_role("status"), player.sheet.locator(".tiles")
    player.click("Map")
    for part in (".map", ".tiles", "#keyboard"):
        expect(player.sheet.locator(part)).to_be_in_viewport(ratio=0.99)
    assert not any(f">{word}<" in player.sheet.inner_html() for word in state.missing)

    player.control("Blank, 5 to go. One letter from bake.").tap()
    expect(news).to_contain_text("baked")
    player.tap_in(tapped)
    expect(news).to_contain_text(f"{tapped.upper()} is in: 6 of {5 + len(state.missing)} words")
    player.enter("cold")
    expect(news).to_have_text("COLD is a word, but on no par ladder.")
    expect(row).to_have_text("cold")
    player.enter(extra)  # It is typed over the refused word.
    expect(news).to_contain_text(f"{extra.upper()} makes par too")

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", f" {pasted.title()}\n")
    player.press("ControlOrMeta+v")
    expect(row).to_have_text(pasted)
    player.press("Enter")
    method = page.context.new_cdp_session(page)
    method.send("Input.imeSetComposition", {"text": "ｃ", "selectionStart": 1, "selectionEnd": 1})
    expect(row).to_have_text("ｃ")
    method.send("Input.insertText", {"text": composed})
    player.press("Enter")
    player.enter(typed)
    expect(player.control("Blank")).to_have_count(1)
    expect(player.popup).to_have_count(0)

    player.enter(last)
    expect(news).to_contain_text("Map complete!")
    expect(news).to_contain_text("New to wear: Sun helmet")
    player.click("Reveal the rest")
    expect(player.sheet.locator(".blank, #keyboard")).to_have_count(0)
    expect(player.sheet.locator(".bonus-words")).to_contain_text(extra)
    player.go("stats")
    player.click("Sun helmet")
    player.go("archive/400")
    expect(page.locator("#logo .hat")).to_have_attribute("src", re.compile("#explorer$"))
    player.type("ab")  # The board has the keys again.
    expect(player.draft).to_have_value("ab")


def test_every_map_fits_a_phone_either_way_up_and_a_word_lands_in_view(visitor):
    far = challenge("black", "white") | challenge("flowing", "wishing")
    games = streak([79]) | challenge("cat", "dog") | far
    player = visitor(storage=saved(games), **SMALL_PHONE, reduced_motion="no-preference").open()
    maps = [f"challenge/{game.start}/{game.target}/map" for game in games.values()]
    for path in ["archive/79/map", *maps[1:], "solver/black/white"]:
        player.go("menu")
        expect(player.sheet.locator(".map")).to_have_count(0)
        player.go(path)
        if path == "solver/black/white":
            player.click("Show it anyway")
        for width, height in ((568, 320), (320, 568)):
            player.page.set_viewport_size({"width": width, "height": height})
            player.until(FITS)
        if "flowing" in path:
            state = hunt(Record((far["challenge:flowing:wishing"],)))
            lowest = [word for word in state.drawn if word in state.missing][-1]
            player.enter(lowest)
            expect(player.sheet.locator(f".map [data-word={lowest}]")).to_be_in_viewport(ratio=0.99)
            expect(player.sheet.locator("#keyboard")).to_be_in_viewport(ratio=0.99)
    player.page.evaluate("delete Navigator.prototype.share")
    assert player.copy_with("Share") == f"{player.url}#/solver/black/white"
