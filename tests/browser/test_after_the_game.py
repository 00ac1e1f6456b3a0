"""What follows a win: the result's budgets, a second try, sound and nudges."""

from itertools import product

from playwright.sync_api import expect

from poople_core import shortest_path
from poople_core.rules.game import Game
from tests.support.friends import friends_saved
from tests.support.histories import at_par, saved, streak
from tests.support.player import PHONE
from tests.support.shell import Shell, path_of

SHORT_PHONE = {**PHONE, "viewport": {"width": 390, "height": 664}}
ONE_OVER = Game("poop", ("sang", *shortest_path("sing")), 6)
ENDINGS = {
    "par": ONE_OVER._replace(ladder=("sang", "song", "sons", "cons", "coos", "coop", "poop")),
    "over par": ONE_OVER._replace(undos=2, hints=3),
    "given up": ONE_OVER._replace(ladder=("sang", "sing", "sine"), hints=2, gave_up=True),
}
MEASURE = """sheet => ({
    words: sheet.innerText.split(/\\s+/).filter(word => /[\\p{L}\\p{N}]/u.test(word)).length,
    controls: sheet.querySelectorAll("a, button, input, select, textarea, summary").length,
    scroll: sheet.scrollHeight - sheet.clientHeight + sheet.scrollWidth - sheet.clientWidth,
})"""
LISTEN = """{
    window.heard = [];
    const start = AudioScheduledSourceNode.prototype.start;
    OscillatorNode.prototype.start = function () { heard.push("tone"); start.call(this) };
    AudioBufferSourceNode.prototype.start = function () { heard.push("water"); start.call(this) };
    navigator.vibrate = () => heard.push("buzz");
}"""


def test_the_result_fits_a_phone_in_50_words_and_8_controls(visitor):
    player = visitor(**SHORT_PHONE).open("help")
    friends = friends_saved(20, [499])
    for ending, company, last_day in product(ENDINGS, ({}, friends), (498, 497)):
        games = streak(range(492, last_day + 1)) | {"daily:499": ENDINGS[ending]}
        player.go("help")
        player.store(saved(games) | company)
        expect(player.page.locator("#ending")).to_be_attached()
        player.go("result")
        last_to_come = ".owed" if last_day == 497 or ending == "given up" else ".news"
        expect(player.sheet.locator(last_to_come).first).to_be_visible()
        player.copy_with("Share")  # It waits for all that the core has to say.
        for width, height in ((390, 664), (320, 568)):
            player.page.set_viewport_size({"width": width, "height": height})
            size = player.sheet.evaluate(MEASURE)
            fits = 20 < size["words"] <= 50, size["controls"] <= 8, size["scroll"]
            assert fits == (True, True, 0), (ending, last_day, width, player.sheet.inner_text())


def test_a_result_marks_what_was_earned(visitor):
    games = {**streak(range(493, 500)), "daily:498": at_par(498)._replace(hints=15)}
    player = visitor(storage=saved(games)).open("archive/498/result")
    expect(player.sheet).to_contain_text("15 hints")
    expect(player.sheet.locator("[data-rays]")).to_have_count(0)
    player.go("result")
    expect(player.sheet.locator(".milestone")).to_have_text("7-day streak")
    expect(player.sheet.locator("[data-rays]")).to_be_visible()


def test_the_lesson_is_one_tap_from_the_result_and_the_statistics_show_a_trend(visitor):
    games = streak(range(480, 499)) | {"daily:499": ONE_OVER}
    player = visitor(**SHORT_PHONE, storage=saved(games)).open("result")
    player.click("Coach")
    expect(player.sheet.locator(".lesson")).to_be_in_viewport(ratio=1)
    expect(player.sheet.locator(".lesson h3")).to_contain_text("steps from home")
    player.go("stats")
    expect(player.sheet.locator(".trend")).to_be_visible()


def test_the_menu_and_the_helps_first_screen_fit_a_phone(visitor, host):
    host.hold("wasm")
    player = visitor(**SHORT_PHONE).open("menu", wait=False)
    expect(player.sheet.locator(".menu-item")).to_have_count(7)
    assert player.sheet.evaluate(MEASURE)["scroll"] == 0
    player.click("How to play")
    expect(player.control("Credits")).to_be_visible()
    assert player.sheet.evaluate(MEASURE)["scroll"] == 0


def test_a_second_try_shows_no_answer_and_leaves_the_score(visitor):
    player = visitor(storage=saved({"daily:499": ONE_OVER})).open("review")
    expect(player.sheet).to_contain_text("gives away a par ladder")
    player.go("result")
    player.click("Try for 6")
    player.expect_rungs("sang")
    player.enter(shortest_path("sang")[1:])
    expect(player.page.locator("#ending")).to_contain_text("That's par!")
    player.click("Result")
    expect(player.sheet).to_contain_text("1 over par")
    expect(player.sheet.locator(".trophy small")).to_contain_text("try")
    expect(player.sheet.locator("[data-word]").or_(player.control("Try for"))).to_have_count(0)


def test_the_mascot_reacts_to_all_but_the_worth_of_a_move(player):
    mascot = player.page.locator("#logo .mascot")
    for word, mood in (("sing", ""), ("sxng", "oops")):
        player.enter(word)
        expect(mascot).to_have_attribute("data-mood", mood)
    player.draft.fill("")
    player.enter("song")
    player.expect_rungs("sang sing song")
    expect(mascot).to_have_attribute("data-mood", "")
    expect(player.solve().sheet.locator(".mascot")).to_have_attribute("data-mood", "happy")
    for day, mood in ((3, "sad"), (4, "proud")):
        player.go(f"archive/{day}")
        expect(player.page.locator("#puzzle-name")).to_contain_text(f"#{day}")
        player.confirm("Give up") if mood == "sad" else player.solve()
        expect(mascot).to_have_attribute("data-mood", mood)


def test_sound_is_off_until_it_is_turned_on_and_reduced_motion_stops_the_buzz(visitor):
    player = visitor(script=LISTEN, reduced_motion="no-preference").open("challenge/cat/dog")
    player.expect_rungs("cat")
    player.enter("cot")
    assert player.until("heard.length && heard.splice(0)") == ["buzz"]
    player.page.emulate_media(reduced_motion="reduce")
    player.go("settings")
    player.sheet.get_by_role("switch", name="Sound").click()
    expect(player.sheet.get_by_role("switch", name="Vibration")).to_have_count(0)  # A desktop.
    player.click("Close")
    player.enter("cog dog")
    assert player.sees_result().page.evaluate("heard") == ["tone", "water"]


def test_the_first_share_asks_for_a_name_and_the_next_carries_it(visitor):
    player = visitor(storage=saved(streak([498, 499]))).open("result")
    name = player.sees_result().sheet.get_by_label("Your name")
    expect(name).to_have_count(0)
    assert Shell().ask("greet", path=path_of(player.copy_with("Share")))["name"] == "A friend"
    name.press_sequentially("Zoë")
    text = player.copy_with("Share")
    expect(name).to_have_value("Zoë")
    player.click("Close")
    player.click("Result")
    expect(player.control("Share")).to_be_visible()
    expect(name).to_have_count(0)
    assert "🔥 2-day streak\n" in text
    assert Shell().ask("greet", path=path_of(text))["name"] == "Zoë"


def test_a_reminder_and_installing_are_each_offered_on_one_day(visitor):
    offer = """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
        prompt: () => document.title = "installing" }))"""
    storage = saved(streak(range(410, 500))) | {"reminder": '{"v":2,"day":490}'}
    player = visitor(day=497, storage=storage).open("result")
    expect(player.control("Remind me daily")).to_be_visible()
    player.page.evaluate(offer)
    player.set_day(498)
    player.click("Close")
    player.go("")
    player.expect_rungs(shortest_path("thin"))
    player.click("Result")
    player.click("Install the game")
    expect(player.page).to_have_title("installing")
