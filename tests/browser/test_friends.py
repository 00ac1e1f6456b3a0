"""Friends' links between real profiles. Days 494 to 500 are one week."""

import io
import json
import re
import zipfile
from urllib.parse import urlencode

from playwright.sync_api import expect

from poople_core import shortest_path
from tests.support.friends import chat_of, detour, id_of, link
from tests.support.histories import at_par, saved, streak
from tests.support.player import PHONE, SMALL_PHONE
from tests.support.shell import SITE, path_of

NO_ROOM_FOR_FRIENDS = """() => {
    const store = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
        if (key.includes(":friends")) throw new DOMException("full", "QuotaExceededError");
        store.call(this, key, text);
    };
}"""


def rows(table):
    return table.locator("tbody tr").evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    )


def paste(player, text):
    player.go("paste")
    player.sheet.get_by_role("textbox").fill(text)
    player.click("Find the results")


def test_a_chat_fills_the_standings_and_friends_can_be_renamed_joined_and_removed(visitor):
    player = visitor(storage=saved(streak([493, 498, 499]))).open()
    sheet, days = player.sheet, {"Ann": [493, 497], "Bo": [497, 498, 499], "Cy": [499], "Di": [496]}
    links = [link(at, day, name=name) for at, name in enumerate(days) for day in days[name]]
    paste(player, "\n".join(links[:2]))
    expect(sheet).to_contain_text("Added 2 results.")
    paste(player, "\n".join([*links, links[0].replace(SITE, player.url)[:-9]]))
    expect(sheet).to_contain_text(re.compile("Added 5 results.*2 .*already.*1 link"))
    player.click("Standings")
    expect(sheet.locator("tbody tr")).to_have_count(5)
    assert rows(sheet)[:2] == [["1", "Bo", "3", "30"], ["2", "You", "2", "20"]]
    player.click("Earlier")
    expect(sheet.locator("tbody bdi")).to_contain_text(["Ann"])
    expect(sheet.locator(".month h3")).to_have_text(re.compile(r"14\s*–\s*20 Dec"))
    expect(sheet.get_by_role("radio")).to_have_count(2)
    sheet.get_by_role("radio", name="All time").check()
    expect(sheet.locator("thead")).to_contain_text("Average")
    assert "Bo" in player.copy_with("Share the standings")

    sheet.get_by_role("link", name="Bo").click()
    expect(sheet.locator(".record dd")).to_have_text(["0", "2", "0"])
    rename = sheet.get_by_label("Rename")
    rename.fill("Robert the Very Magnificent")
    expect(rename).to_have_value("Robert the Very Magn")
    expect(sheet).to_contain_text("Cut to fit.")
    rename.fill("")
    rename.press_sequentially("Robert\n")
    expect(sheet.get_by_role("heading", name="Robert", exact=True)).to_be_visible()
    sheet.get_by_label("The same person as").select_option(label="Di")
    player.click("Join")
    expect(player.control("Separate these 2")).to_be_visible()
    player.confirm("Remove")
    expect(sheet.locator("nav.menu b")).to_have_text(["Ann", "Cy"])

    sheet.get_by_role("link", name="Ann").click()
    sheet.get_by_label("The same person as").select_option(label="Me, in another browser")
    player.click("Join")
    expect(player.popup).to_contain_text("The results of Ann")
    player.click("That's me")
    player.click("Add to my history")
    expect(sheet).to_contain_text("Imported")
    player.expect_figures(4, 4, 3, 3)

    player.page.evaluate(NO_ROOM_FOR_FRIENDS)
    player.go(path_of(link(9, 499, name="Eve")))
    expect(player.page.locator("#greeting")).to_contain_text("could not save it")
    expect(sheet).to_have_count(0)


def test_a_first_visit_by_a_link_is_greeted_before_the_core_and_outlives_the_tab(visitor, host):
    name = "<img src=x>שרה 🎉"
    anna = link(1, 499, detour(at_par(499))._replace(hints=1), name)
    host.hold("wasm")
    first = visitor(**SMALL_PHONE).open(path_of(anna) + ").", wait=False)
    greeting = first.page.locator("#greeting")
    expect(greeting).to_have_text("This link carries a result.")
    expect(greeting).to_be_in_viewport(ratio=1)
    second_word = shortest_path("sang")[1]
    first.tap_in(second_word)
    first.expect_rungs(["sang", second_word])
    player = first.another_tab()
    first.page.close()
    host.release()

    player.open().expect_rungs(["sang", second_word])
    player.solve()
    own = player.copy_with("Share")
    player.click("Friends: 1st of 2")
    expect(player.sheet.locator(".day-table .row bdi")).to_have_text(["You", name])
    player.go(path_of(own))
    greeting = player.page.locator("#greeting")
    expect(greeting).to_have_text("This is your own link.")

    # Once the player has finished, a link goes straight to the comparison, and only once.
    player.go(path_of(link(2, 499, name="Bo")))
    expect(player.sheet.get_by_role("heading", name="tied with you")).to_be_in_viewport()
    player.click("Close")
    player.reload()
    player.until("localStorage['poople:friends:links'] === undefined")
    expect(greeting).to_contain_text("Bo solved this in 6 steps.")
    expect(player.sheet).to_have_count(0)

    player.go(path_of(link(3, 4))[:-7])
    expect(greeting).to_contain_text("damaged")
    expect(greeting).to_contain_text("This is a past puzzle, so it earns no streak or points.")
    player.expect_rungs("cold")

    # Nothing opens over the news that a result was not kept.
    player.go(f"friends/{id_of(2)}")
    player.confirm("Remove")
    expect(player.sheet.get_by_role("table")).to_be_visible()
    player.go(path_of(link(2, 499, name="Bo")) + "?utm_source=chat")
    expect(greeting).to_contain_text("not kept")
    player.click("Add back")
    expect(greeting).not_to_contain_text("not kept")

    player.set_day(500)
    player.go("archive/499/table")
    expect(player.sheet.locator(".day-table")).to_be_visible()


def test_twenty_friends_with_awkward_names_fit_a_small_phone(visitor):
    names = ["W" * 20, "﷽" * 20, "\u202eSam", "👩\u200d👧" * 6, *"ABCDEFGHIJKLMNOP"]
    player = visitor(storage=saved(streak([499])), **SMALL_PHONE).open("paste")
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.page.evaluate("text => navigator.clipboard.writeText(text)", chat_of(names, [499]))
    player.sheet.get_by_role("textbox").press("ControlOrMeta+v")
    expect(player.sheet).to_contain_text("Added 20 results.")
    fits = "sheet => sheet.scrollWidth <= sheet.clientWidth"
    assert player.sheet.evaluate(fits)
    player.click("See the table")
    expect(player.sheet.locator(".day-table > li")).to_have_count(21)
    assert player.sheet.evaluate(fits)

    player.sheet.locator("summary").last.click()
    expect(player.sheet.locator(".small-ladder")).to_have_count(2)
    assert player.sheet.evaluate(fits)
    player.click("Standings")
    expect(player.sheet.locator("nav.menu a")).to_have_count(20)
    player.click("Show all 21")
    expect(player.sheet.locator(".day-table > li:visible")).to_have_count(21)
    assert player.sheet.evaluate(fits)


def test_a_chat_comes_in_as_html_as_a_zip_and_by_sharing(visitor, host):
    player = visitor().open("paste")
    html = f'<a href="{link(1, 499, name="Ada")}">example.org/poople/#/day...</a>'
    player.sheet.get_by_role("textbox").evaluate(
        """(box, html) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", "example.org/poople/#/day...");
            clipboardData.setData("text/html", html);
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
        }""",
        html,
    )
    expect(player.sheet).to_contain_text("Ada: #499")
    assert "unzip" not in host.requests

    def choose(files):
        with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in files.items():
                archive.writestr(name, text)
        file = {"name": "Chat.zip", "mimeType": "application/zip", "buffer": packed.getvalue()}
        player.sheet.get_by_label("Choose a file").set_input_files(file)

    chatter = "\n[10:32] Bo: ça va? 🎉" * 150 + " "
    choose({"WhatsApp Chat": chat_of("AB", range(400, 499)).replace("\n", chatter), "a.txt": b"\0"})
    expect(player.sheet).to_contain_text("Added 198 results.")
    choose({"film.mp4": bytes(100_000_001), "chat.md": link(8, 499)})
    expect(player.sheet).to_contain_text("Added 1 result.")
    choose({"_chat.txt": b" " * 100_000_001})
    expect(player.sheet).to_contain_text("the limit is 100 MB")

    target = json.loads((host.folder / "manifest.webmanifest").read_text())["share_target"]
    query = urlencode({target["params"]["text"]: f"Poople #3\n{link(9, 3, name='Cy')}"})
    player.page.goto(f"{host.url}{target['action']}?{query}")
    expect(player.until_core("ready").sheet).to_contain_text("Cy: #3")
    expect(player.page).to_have_url(f"{host.url}#/paste")


def test_a_game_in_a_messengers_browser_is_carried_home_and_friends_see_one_person(visitor):
    agent = "Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0 Mobile Safari/537.36 [WA4A/2.25.14;]"
    # Stands in for the app, which hands the address on to the phone's browser.
    hand_on = """navigation.onnavigate = (event) => {
        if (!event.destination.url.startsWith("intent:")) return;
        window.handedOn = event.destination.url;
        event.preventDefault();
    }"""
    home = visitor(storage=saved(streak([497, 498]))).open("archive/498/result")
    shares = [home.copy_with("Share")]
    home.sheet.get_by_label("Your name").fill("Dee")

    sent = path_of(link(1, 499, name="Al"))
    inside = visitor(user_agent=agent, script=hand_on, **PHONE).open(sent)
    expect(inside.page.locator("#in-app")).to_contain_text("separate streak")
    inside.click("OK")
    expect(inside.page.locator("#in-app")).to_have_count(0)
    inside.solve().copy_with("Share")
    inside.sheet.get_by_label("Your name").fill("Dee")
    shares.append(inside.copy_with("Share"))
    inside.click("Take this to my usual browser")
    address = inside.copy_with("Copy the link")
    assert inside.page.evaluate("window.handedOn") is None
    inside.click("Try to open it")
    assert inside.until("window.handedOn") == f"intent{address[4:]}#Intent;scheme=http;end"

    home.go(path_of(address))
    home.click("Add to my history")
    home.click("Back to the puzzle")
    expect(home.sheet.get_by_role("heading", name="tied with you")).to_be_visible()
    home.go(path_of(shares[1]))
    expect(home.page.locator("#greeting")).to_have_text("This is your own link.")
    home.expect_figures(3, 3, 3, 3)
    home.set_day(500)
    home.go("")
    home.expect_rungs("term")
    shares.append(home.solve().copy_with("Share"))

    al = visitor(day=500).open()
    for share in shares:
        al.go(path_of(share))
        expect(al.page.locator("#greeting")).to_contain_text("solved this")
    al.go("friends")
    expect(al.sheet.locator("nav.menu b")).to_have_text(["Dee"])
    assert ["1", "Dee", "3", "30"] in rows(al.sheet)
