"""Any keyboard, any screen, and both ends of the ladder."""

import pytest
from playwright.sync_api import expect

from poople_core.history import backup
from tests.support.histories import daily_history, fields, saved, streak
from tests.support.player import PHONE, RUNTIME, SMALL_PHONE

IPHONE = {**PHONE, "user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari"}


@pytest.fixture
def coreless(visitor, host):
    """Input and layout are the shell's alone, so these tests need not wait for Python."""
    host.hold(*RUNTIME)

    def make(path="", **options):
        player = visitor(**options).open(path, wait=False)
        expect(player.draft).to_be_attached()
        return player

    return make


def press(player, key, code, **more):
    player.page.dispatch_event("body", "keydown", {"key": key, "code": code, **more})


def test_other_layouts_accents_and_full_width_letters_give_the_word_meant(coreless):
    player = coreless("challenge/thin/chip")
    for keys in ("СРШТ", "chın", "CHİN", "ψηιν"):
        for key, letter in zip(keys, "CHIN", strict=True):
            press(player, key, f"Key{letter}")
        expect(player.draft).to_have_value("chin")
        player.draft.fill("")
    player.draft.fill("сршт")
    expect(player.status).to_contain_text("Switch your keyboard's layout")
    player.go("challenge/cake/care")
    for text in ("CAFÉ", "ｃａｆｅ"):
        player.draft.fill("")
        player.draft.fill(text)
        expect(player.draft).to_have_value("cafe")
    player.press("Enter")
    player.expect_rungs("cake cafe")


def test_shortcuts_are_left_to_the_browser(coreless):
    player = coreless()
    player.page.evaluate(
        "taken = []; addEventListener('keydown', e => e.defaultPrevented && taken.push(e.key))"
    )
    for chord in ("Control+a", "Meta+c", "Alt+d", "s"):
        player.press(chord)
    expect(player.draft).to_have_value("s")
    assert player.page.evaluate("taken") == ["s"]


def test_a_clicked_key_or_tool_does_not_fire_again_on_enter(coreless):
    player = coreless()
    player.key("s").click()
    player.enter("ong")
    player.expect_rungs("sang song")
    player.click("Undo")
    player.expect_rungs("sang")
    player.type("sin")
    player.key("g").click()
    player.press("Enter")
    player.expect_rungs("sang sing")
    expect(player.draft).to_have_value("")


def test_caps_lock_other_layouts_and_pasting_give_the_letters_meant(coreless):
    player = coreless()
    player.type("SO")
    for key, code in (("n", "KeyL"), ("g", "KeyU")):  # Where Dvorak has them.
        player.page.dispatch_event("body", "keydown", {"key": key, "code": code, "bubbles": True})
    player.press("Enter")
    player.expect_rungs("sang song")
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.page.evaluate("navigator.clipboard.writeText(' Sons\\n')")
    player.type("x")
    player.press("ControlOrMeta+v")
    expect(player.draft).to_have_value("sons")
    player.expect_rungs("sang song")


@pytest.mark.parametrize(
    ("word", "reason"), [("sxng", "not in the word list"), ("sons", "2 letters"), ("so", "needs 4")]
)
def test_a_refused_word_stays_for_editing_with_the_reason(coreless, word, reason):
    player = coreless()
    player.enter(word)
    expect(player.status).to_contain_text(reason)
    expect(player.draft).to_have_value(word)
    player.press("Backspace")
    expect(player.draft).to_have_value(word[:-1])


def test_a_double_tap_is_two_letters_and_pinch_zoom_is_allowed(coreless):
    player = coreless(**PHONE)
    box = player.key("o").bounding_box()
    for _ in range(2):
        player.page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    expect(player.draft).to_have_value("oo")
    expect(player.key("o")).to_have_css("touch-action", "manipulation")
    assert player.page.evaluate("visualViewport.scale") == 1
    zoom = player.page.context.new_cdp_session(player.page)
    zoom.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    assert player.page.evaluate("visualViewport.scale") == 2


def test_the_row_and_keyboard_stay_in_view_under_a_toolbar_with_thirty_rungs(coreless):
    player = coreless(**SMALL_PHONE)
    player.enter("song sang " * 15)
    expect(player.page.locator("[data-rung]")).to_have_count(31)
    player.page.set_viewport_size({"width": 320, "height": 454})
    for part in ("#draft-tiles", "[data-rung] >> nth=-1", "#goal", "#keyboard", "#score"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=0.97)


def test_tiles_differ_in_lightness_and_shape_and_not_by_hue_alone(coreless):
    player = coreless()
    player.enter("song")
    player.expect_rungs("sang song")
    plain, marked = player.page.locator("[data-rung=song] .tile").evaluate_all(
        """tiles => tiles.slice(0, 2).map(tile => ({
            light: getComputedStyle(tile).backgroundColor.match(/\\d+/g)
                .reduce((sum, channel) => sum + channel / 3, 0),
            bar: getComputedStyle(tile, "::after").content !== "none",
        }))"""
    )
    assert plain["light"] - marked["light"] > 128
    assert (plain["bar"], marked["bar"]) == (False, True)


def test_no_rung_hides_while_there_is_room_and_a_fold_shows_when_there_is_not(coreless):
    player = coreless(**{**PHONE, "viewport": {"width": 390, "height": 664}})
    puzzle, advice = player.page.locator("#puzzle"), player.page.get_by_text("from here")
    expect(advice).to_be_visible()
    player.enter("song sons")
    player.press("ArrowDown")
    player.enter("loop loot poot")
    expect(player.status).to_contain_text("POOT is a real word")
    for rung in player.page.locator("[data-rung]").all():
        expect(rung).to_be_in_viewport(ratio=0.99)
    row, refusal = (player.page.locator(it).bounding_box() for it in ("#draft", "#status"))
    assert abs(row["y"] - refusal["y"] - refusal["height"]) < 12
    expect(puzzle).not_to_have_attribute("data-fold-below", "")
    player.draft.fill("")
    player.enter("loft lift gift gilt tilt wilt will")
    player.press("ArrowDown")
    expect(puzzle).to_have_attribute("data-fold-below", "")
    player.go("archive/3")
    expect(player.control("Target")).to_be_visible()
    expect(advice).to_have_count(0)


def test_a_letter_that_is_played_as_two_is_never_cut_in_half(coreless):
    player = coreless("challenge/weir/poop")
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.page.evaluate("navigator.clipboard.writeText('Weiß')")

    def by_key():
        player.type("wei")
        press(player, "ß", "Minus")

    for way in (by_key, lambda: player.press("ControlOrMeta+v"), lambda: player.draft.fill("Weiß")):
        player.draft.fill("")
        way()
        expect(player.status).to_have_text("That letter is played as SS, which does not fit.")
        expect(player.draft).to_have_value("wei")


def test_text_shows_while_an_input_method_composes_it(coreless):
    player = coreless()
    player.type("so")
    method = player.page.context.new_cdp_session(player.page)
    for text in ("ｎ", "ｎｇ"):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        method.send("Input.imeSetComposition", {"text": text, **caret})
        expect(player.page.locator("#draft-tiles")).to_have_text(f"so{text}")
    method.send("Input.insertText", {"text": "ｎｇ"})
    expect(player.page.locator("#draft-tiles")).to_have_text("song")
    player.press("Enter")
    player.expect_rungs("sang song")


def test_at_400_percent_the_row_can_be_read_and_every_key_reached(coreless):
    player = coreless("day/499/2abc", viewport={"width": 320, "height": 256})
    player.enter("song sons sins")
    for key in "pins":
        player.key(key).click()
        for part in ("[data-rung=sins]", "#draft-tiles"):
            expect(player.page.locator(part)).to_be_in_viewport(ratio=0.97)
    player.key("Enter").click()
    player.expect_rungs("sang song sons sins pins")


def test_keys_grow_with_a_tablet_either_way_up(coreless):
    player = coreless(**PHONE)
    small = player.key("q").bounding_box()
    for width, height in ((820, 1180), (1180, 820)):
        player.page.set_viewport_size({"width": width, "height": height})
        key = player.key("q").bounding_box()
        assert key["width"] > 1.7 * small["width"]
        assert key["height"] > 1.15 * small["height"]
    player.go("settings")
    expect(player.sheet.get_by_role("switch", name="Vibration")).to_be_visible()


def test_a_tool_acts_once_and_enter_then_plays_the_word(player):
    player.type("song")
    player.control("Hint").dblclick()
    expect(player.status).to_contain_text("6 steps to go. Change the")
    player.press("Enter")
    player.expect_rungs("sang song")
    player.type("sing")
    player.click("Undo")
    player.expect_rungs("sang")
    player.press("Enter")
    player.expect_rungs("sang sing")
    player.control("Hint").focus()
    for _ in range(4):
        player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    expect(player.solve().sheet).to_contain_text("1 undo, 2 hints")


def test_both_ends_by_touch_with_hints_undo_a_reload_and_the_screen_reader(visitor):
    player = visitor(**SMALL_PHONE).open()
    expect(player.control("Target")).to_contain_text("build up")
    player.control("Target").tap()
    player.tap_in("coop")
    expect(player.page.get_by_role("log")).to_contain_text("Step 1 up from the target: coop")
    player.tap_in("coot")
    player.expect_rungs("sang coot coop")
    player.control("Undo").tap()
    player.control("Hint").tap()
    expect(player.status).to_contain_text("COOP is 5 steps from SANG")
    player.reload().tap_in("coos")
    player.control("Go on from sang").tap()
    for word in ("song", "sons", "cons"):
        player.tap_in(word)
    expect(player.sees_result().sheet).to_contain_text("Solved in 6 steps, right on par.")
    player.expect_rungs("sang song sons cons coos coop poop")


@pytest.mark.parametrize("end", ["start", "target"])
def test_with_text_at_twice_its_size_the_last_rung_and_the_row_stay_in_view(coreless, end):
    player = coreless(**{**PHONE, "viewport": {"width": 360, "height": 640}})
    player.page.evaluate("document.documentElement.style.fontSize = '32px'")
    player.enter("song sang song sons")
    if end == "target":
        player.press("ArrowDown")
        player.enter("pool poll pole pile")
    player.enter("xxxx")
    tip = "[data-rung=sons]" if end == "start" else "[data-rung=pile]"
    for part in (tip, "#draft-tiles", "#goal", "#status", "#tools", "#keyboard"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=0.97)
    spills = (
        "all => all.filter(it => it.scrollWidth > it.clientWidth + 1).map(it => it.textContent)"
    )
    assert player.page.locator("#tools > *, #keyboard button, .tile").evaluate_all(spills) == []


def test_the_intro_fits_a_short_screen_and_the_tools_are_a_fingers_height(coreless):
    player = coreless(**{**PHONE, "viewport": {"width": 320, "height": 454}})
    for part in ("#intro", "[data-rung]", "#draft-tiles"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=0.99)
    for size in (SMALL_PHONE, PHONE):
        player.page.set_viewport_size(size["viewport"])
        tool, key = player.control("Hint").bounding_box(), player.key("q").bounding_box()
        assert tool["height"] >= 44
        assert key["y"] - tool["y"] - tool["height"] >= 10


def test_translation_forced_colours_and_safaris_reader_are_provided_for(coreless):
    player = coreless(forced_colors="active")
    player.enter("song sxng")
    player.press("Backspace")
    expect(player.page.locator(".caret")).to_have_css("outline-style", "solid")
    player.press("Enter")
    player.draft.fill("sxng")
    player.press("Enter")
    words = player.page.locator(".tile, #keyboard button").or_(
        player.page.get_by_text("SXNG", exact=True)
    )
    assert words.evaluate_all("all => all.length > 40 && all.every(it => !it.translate)")
    assert player.status.evaluate("status => status.translate")
    expect(player.page.locator("ol:not([role=list])")).to_have_count(0)


def test_an_empty_iphone_app_says_why_and_a_long_preview_keeps_its_button_in_view(visitor):
    script = "Object.defineProperty(navigator, 'standalone', { value: true })"
    ours = saved(daily_history(range(440, 499), seed=2))
    player = visitor(script=script, **IPHONE).open(wait=False)
    expect(player.page.locator("#notices")).to_contain_text("storage of its own")
    player.page.evaluate(
        "all => { for (const key in all) localStorage['poople:' + key] = all[key] }", ours
    )
    player.click("Restore")
    expect(player.sheet).to_contain_text("apart from Safari's")
    link = backup.to_link(backup.Backup(fields(streak(range(440, 499)))), "")
    player.sheet.get_by_label("Or paste a backup link").fill(link)
    player.click("Check the link")
    expect(player.control("Add to my history")).to_be_in_viewport(ratio=1)
    player.click("Add to my history")
    expect(player.page.locator("#notices")).to_be_empty()
