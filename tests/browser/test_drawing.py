"""Each screen follows its state, and keeps the focus and a browser's translation as it does."""

from playwright.sync_api import expect

from tests.support.player import SMALL_PHONE

# As Chrome does: each text node that may be translated is swapped for elements.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(({ parentElement }) => parentElement.translate)) {
        const font = document.createElement("font");
        font.append(text.data);
        text.replaceWith(font);
    }
}"""


def test_a_page_that_the_browser_translates_goes_on_changing(player):
    page = player.page

    def shows(part, text):
        expect(page.locator(part)).to_contain_text(text)
        page.evaluate(TRANSLATE)

    shows("#score", "0 steps · Par 6")
    for word, part, text in (
        ("song", "#score", "1 step · Par 6"),
        ("sxng", "#status", "SXNG is not in the word list."),
        ("sxnx", "#status", "SXNX is not in the word list."),
    ):
        player.draft.fill(word)
        player.press("Enter")
        shows(part, text)
    player.draft.fill("")
    player.control("Hint").focus()
    for label in ("Hint: clue", "Hint: word"):
        player.press("Space")
        shows("#hint", label)
        expect(player.control("Hint")).to_be_focused()
    player.draft.focus()
    player.solve()
    shows("#sheet", "20:00:00")
    player.set_clock(page.evaluate("Date.now()") + 60_000)
    shows("#sheet", "19:59:00")
    player.go("archive/4")
    shows("#facts", "#4 · 18 Aug0 steps · Par")


def test_an_open_sheet_follows_another_tab_and_keeps_the_focus(player):
    other = player.another_tab().open("settings")
    player.go("settings")
    sound = player.sheet.get_by_label("Sound")
    sound.focus()
    for choice in ("Hard mode", "Dark"):
        other.sheet.get_by_label(choice).check()
        expect(player.sheet.get_by_label(choice)).to_be_checked()
    names = [tab.sheet.get_by_label("Your name") for tab in (other, player)]
    names[0].fill("Zoë")
    expect(names[1]).to_have_value("Zoë")
    expect(sound).to_be_focused()
    names[1].fill("Al")
    expect(names[0]).to_have_value("Al")

    player.expect_figures(0, 0, 0, 0)
    other.click("Close")
    other.solve()
    player.expect_figures(1, 1, 1, 1)


def test_an_error_is_brought_into_view(visitor):
    short = {**SMALL_PHONE, "viewport": {"width": 320, "height": 300}}
    player = visitor(**short).open("backup")
    picked = {"name": "photo.png", "mimeType": "image/png", "buffer": b"\x89PNG\0"}
    for _ in range(2):
        player.sheet.evaluate("sheet => sheet.scrollTo(0, 0)")
        player.sheet.get_by_label("Choose a backup file").set_input_files(picked)
        expect(player.sheet.get_by_role("alert")).to_be_in_viewport(ratio=0.97)
    for path in ("solver/zzzz/poop", "solver/sang/poop"):
        player.go(path)
        expect(player.sheet.get_by_role("alert")).to_be_in_viewport(ratio=0.97)
