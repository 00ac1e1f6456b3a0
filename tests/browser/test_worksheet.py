"""The teacher's page, and worksheets as a browser prints them."""

import lzma
import re

import pytest
from playwright.sync_api import expect

from poople_core import cli
from tests.support.offline import cut_off, with_a_copy
from tests.support.player import SMALL_PHONE
from tools.site.archives import unzipped

from .test_accessibility import violations_in_any_theme

TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}
WEEK = "Week 3\nfind\nkind\nmind\nmost\nold\nbecause"
ON_DEMAND = re.compile(r"/assets/(editor|worksheet|clues)")
NOTE_PRINTS = "window.print = () => window.paper = document.querySelector('#printed').textContent"


def pages(page):
    return [len(re.findall(rb"/Type /Page\b", page.pdf(format=it))) for it in ("A4", "Letter")]


def answers(player):
    return player.sheet.locator(".key li")


def fill(player, text, word):
    player.sheet.locator("textarea").fill(text)
    expect(player.control(f"Remove {word}")).to_be_visible()


def test_a_teacher_makes_a_sheet_and_a_colleague_gets_the_same(visitor):
    teacher, requested = visitor(script=NOTE_PRINTS, color_scheme="dark", **TABLET), []
    teacher.page.on("request", lambda request: requested.append(request.url))
    teacher.open("help")
    expect(teacher.control("For teachers")).to_be_visible()
    assert list(filter(ON_DEMAND.search, requested)) == []
    teacher.click("For teachers")
    expect(answers(teacher)).to_have_count(4)
    assert pages(teacher.page) == [2, 2]

    fill(teacher, WEEK, "because")
    expect(teacher.sheet.get_by_role("status")).to_contain_text("not single words: Week 3")
    expect(teacher.sheet.locator("textarea")).to_be_focused()
    teacher.click("Remove most")
    expect(teacher.sheet.locator("textarea")).to_have_value("find\nkind\nmind\nold\nbecause")
    first = answers(teacher).first.text_content()
    teacher.click("Deal again: Ladder 1")
    expect(answers(teacher).first).not_to_have_text(first)
    assert violations_in_any_theme(teacher) == []

    teacher.click("Caring and helpful")
    teacher.type("dropped")
    teacher.press("Escape")
    teacher.click("Caring and helpful")
    teacher.type("Like <b>Miss Lee</b>")
    teacher.sheet.get_by_label("Title").fill("Owls")
    teacher.click("Print")  # Before the title has reached the core.
    printed = teacher.until("window.paper")
    assert all(part in printed for part in ("OwlsName", "Like <b>Miss Lee</b>", "because"))
    assert pages(teacher.page) == [2, 2]
    teacher.page.emulate_media(media="print")
    shown = teacher.page.locator("body").inner_text()
    assert (shown.split()[0], re.findall("(?i)poop|deal again", shown)) == ("Owls", [])
    teacher.page.emulate_media(media="screen")

    paper, path = teacher.sheet.locator(".paper").text_content(), teacher.path()
    assert teacher.copy_with("Share") == f"{teacher.url}#/{path}"
    teacher.page.go_back()
    expect(teacher.control("For teachers")).to_be_visible()
    expect(teacher.page.locator("#printed")).to_have_count(0)
    teacher.page.go_forward()
    expect(teacher.sheet.locator(".paper")).to_have_text(paper)
    teacher.click("Close")
    expect(teacher.sheet).to_have_count(0)
    teacher.until("!location.hash.includes('worksheet')")
    teacher.go("worksheet")
    expect(teacher.sheet.locator(".paper")).to_have_text(paper)

    colleague = visitor(day=600, **SMALL_PHONE).open(path)
    expect(colleague.sheet.locator(".paper")).to_have_text(paper)
    expect(colleague.sheet.get_by_label("Title")).to_have_value("Owls")
    assert colleague.path() == path
    assert colleague.sheet.evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")


def test_no_player_downloads_the_worksheets_python(site):
    [core] = site.glob("assets/core.*")
    shipped = unzipped(lzma.decompress(core.read_bytes()))
    assert {name.split("/")[1] for name in shipped} & {"rules", "worksheet"} == {"rules"}


def test_it_works_offline_and_recovers_from_a_bad_link_or_list(visitor, host):
    teacher = with_a_copy(visitor(service_workers="allow").open())
    cut_off(teacher, host)
    teacher.go("worksheet/1abc")
    expect(teacher.reload().sheet.get_by_role("alert")).to_contain_text("cut short")
    fill(teacher, WEEK, "kind")
    too_many = " ".join(a + b for a in "abcdefghijklmno" for b in "abcdefghijklmno")
    teacher.sheet.locator("textarea").fill(too_many)
    expect(teacher.sheet.get_by_role("alert")).to_contain_text("up to 200 words")
    expect(teacher.control("Print")).to_have_count(0)
    expect(teacher.sheet.locator("textarea")).to_have_value(too_many)
    fill(teacher, "cat", "cat")


@pytest.mark.parametrize(
    "flags", ["", "--length 7 --par 6", "--length 5 --par 6 --site https://example.org/poople/"]
)
def test_twelve_puzzles_take_one_page_and_their_answers_another(browser, capsys, flags):
    cli.main(["puzzles", "--html", "--seed=1", *flags.split()])
    with browser.new_page() as page:
        page.set_content(capsys.readouterr().out)
        assert pages(page) == [2, 2]
