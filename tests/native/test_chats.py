"""Results in a conversation, and the report on them. Day 499 is SANG, par 6."""

import json
import random
import re
import textwrap
from base64 import b64encode
from urllib.parse import quote

import pytest

from poople_core.friends import chat
from poople_core.friends.names import Name
from poople_core.friends.result_code import write_code
from poople_core.rules.game import Game
from tests.support.friends import chat_of, detour, id_of, link
from tests.support.histories import at_par, saved, streak
from tests.support.shell import SITE, CoreError, Shell, path_of

ANNA = link(1, 499, detour(at_par(499))._replace(hints=2), "Anna")
CACA = Game("caca", ("casa", "caca"), 1)
CHAT = f"""[26/12/2026, 10:32:01] Anna: Poople #499 8/6
⬜⬜⬜⬜
{ANNA}
10:33 - +44 7700 900123: nice!! ({link(2, 499, name="Bo")}).
Cy <cy@example.org> wrote: Poople #498 5/5 {link(3, 498, name="Cy")}
0 hints, honest"""


@pytest.mark.parametrize(
    "text",
    [
        CHAT,
        CHAT.replace("\n", "\r\n") * 2,
        CHAT.replace("\n", ""),
        textwrap.indent(textwrap.fill(CHAT, 23), "> > "),
        "=\n".join(textwrap.wrap(CHAT, 30)),
        "\u200b".join(CHAT),
        "\u200e\n│ ".join(textwrap.wrap(CHAT, 17)),
        json.dumps({"text": textwrap.fill(CHAT, 40)}).replace("/", r"\/"),
        re.sub(r"https\S+", lambda it: f"https://example.com/?u={quote(it[0], '')}&a=1", CHAT),
        f"{CHAT}\n> Poople #499 8/6\n> ⬜⬜…\nWell done! https://example.com/cake",
        f"Re: Poople #498 5/5\n⬜⬜⬜⬜\nBo: Poople #499: so hard\n{CHAT}",
        re.sub(r"https\S+", lambda it: quote(quote(it[0], ""), ""), CHAT),
        re.sub(r"https\S+", lambda it: re.sub("[/#]", "_", it[0]) + "&d=DwMFaQ", CHAT),
        re.sub(r"https\S+", lambda it: f'<a href="{it[0]}">{it[0][:35]}...</a>', CHAT),
        re.sub(r"https\S+/", "", CHAT),
        "\0".join(CHAT),
        f"{CHAT}\nPoople #499: 2 over par\n⬜⬜...\nseen this? https://example.com/day/12/25",
    ],
    ids=range(17),
)
@pytest.mark.parametrize("piece", [250_000, 37])
def test_a_chat_gives_the_same_results_however_it_was_copied(text, piece):
    report = Shell().paste(text, piece)
    assert report["summary"] == "Added 3 results."
    found = [(each["name"], each["days"]) for each in report["found"]]
    assert found == [("Anna", "#499"), ("Bo", "#499"), ("Cy", "#498")]
    assert (skipped(report), report["unread"], report["known"]) == ([], None, None)
    assert report["links"] == [{"label": "Play #499", "path": ""}]


def skipped(report):
    return [
        (" ".join(each["reason"].split()[:4]), finding["name"], finding["days"])
        for each in report["skipped"]
        for finding in each["findings"]
    ]


@pytest.mark.parametrize("path", ["", "archive/3"])
@pytest.mark.parametrize(
    "form", [str, lambda it: json.dumps({"text": it}).replace("/", r"\/"), lambda it: f"<{it}>"]
)
def test_a_bare_share_of_any_day_is_not_taken_for_a_cut_one(path, form):
    sender = Shell()
    sender.choose(bare_link=True)
    share = sender.solve(path=path)["ending"]["share"]
    assert Shell().paste(form(share))["unread"].startswith("A bare address holds no result.")


@pytest.mark.parametrize("end", ["", "…", "... and so on"])
def test_a_cut_link_is_counted_though_another_friend_played_the_same_ladder(end):
    whole, cut = (f"Poople #499: par in 6\n⬜⬜⬜⬜\n{link(who, 499)}" for who in (1, 2))
    report = Shell().paste(f"{whole}\n{cut[:-9]}{end}\n{SITE}#/day...")
    assert report["summary"] == "Added 1 result."
    assert report["unread"] == "2 links were cut short or changed. Ask for them again."


@pytest.mark.parametrize(
    "address",
    [
        "https://another-ladder.example/",
        f"{SITE}es/#/day/499/{write_code(id_of(1), Name(), 499, CACA)}",
        f"{SITE.replace('//', '//es.')}#/day/499/{write_code(id_of(1), Name(), 499, CACA)}",
    ],
)
def test_another_sites_share_is_no_business_of_ours(address):
    report = Shell().paste(f"Poople #499 7/5\n⬜⬜⬜⬜\n🟫🟫🟫🟫\n\n{address}")
    assert (report["summary"][:20], report["unread"]) == ("There are no results", None)


def test_a_chat_that_was_pasted_before_says_how_many_were_known():
    shell = Shell()
    shell.paste(CHAT)
    report = shell.paste(CHAT)
    assert (report["summary"], report["known"]) == (
        "No new results.",
        "3 results were here already.",
    )


def test_each_skipped_line_names_its_day_and_its_sender_if_that_can_be_known():
    shell = Shell()
    own = shell.solve()["ending"]["share"]
    shell.paste(ANNA + link(5, 499))
    shell.ask("change_friend", friend=id_of(5), change="remove")
    parts = [
        f"Poople #497 X/6\n{SITE}",
        own,
        ANNA,
        link(5, 499, name="Gone"),
        link(2, 600, name="Fast"),
        link(3, 7)[:-3],
        link(4, 499, Game("poop", ("sang", "sanq"), 6), "Cheat"),
        link(6, 496).replace("496/2", "496/3"),
        link(7, 499, name="New"),
        f"{SITE}#/challenge/cat/dog?utm_source=chat try it",
    ]
    report = shell.paste("\n".join(parts))
    assert report["summary"] == "Added 1 result."
    assert report["known"] == "2 results were here already."
    assert re.fullmatch("1 link was cut short.*newer version.*bare address.*", report["unread"])
    assert skipped(report) == [
        ("From someone you removed.", "Gone", "#499"),
        ("For a day that", "Fast", "#600"),
        ("The ladder has a", "Cheat", "#499"),
    ]
    assert [each["path"] for each in report["links"]] == ["table", "challenge/cat/dog"]
    assert "no results" in shell.paste("Hello")["summary"]


def test_a_challenge_is_a_result_if_it_is_a_days_and_is_otherwise_offered():
    sender, challenge = Shell(), "challenge/cat/dog"
    sender.solve()
    sender.play("cot dot dog", path=challenge)
    texts = [sender.ask("comparison", path=path)["challenge"] for path in ("", challenge)]
    report = Shell().paste("\n".join(texts))
    assert (len(report["found"]), report["skipped"]) == (1, [])
    assert [each["path"] for each in report["links"]] == ["", path_of(texts[1])]


def test_a_backup_leads_to_its_import():
    exported, shell = Shell(499, saved(streak([498, 499]))).ask("export_history"), Shell()
    shell.follow(shell.paste(f"Here: {textwrap.fill(exported['link'], 30)} enjoy")["leadsTo"])
    assert shell.figures() == (2, 2, 2, 2)
    assert shell.paste(f"{exported['link']} {ANNA}")["leadsTo"] is None
    assert [each["path"] for each in shell.paste(exported["file"])["links"]] == ["backup"]


def test_a_megabyte_of_pictures_holds_no_result():
    report = Shell().paste(b64encode(random.Random(1).randbytes(750_000)).decode())
    assert (report["found"], report["skipped"], report["links"]) == ([], [], [])


def test_six_friends_for_a_year_come_in_at_once():
    links = chat_of("ABCDEF", range(135, 500)).split("\n")
    report = Shell().paste(("\nAl: what a day it has been" * 24 + " ").join(links))
    assert report["summary"] == "Added 2,190 results."
    assert report["found"][0] == {"name": "A", "days": "365 days, #135 to #499"}


def test_a_chat_past_a_limit_is_refused_before_any_result_is_read():
    with pytest.raises(CoreError, match="limit is 100 MB"):
        Shell().ask("sift_chat", text=ANNA, size=chat.MAX_BYTES + 1)
    with pytest.raises(CoreError, match="limit is 50,000"):
        Shell().paste(" ".join(f"{SITE}#/day/{n}/20" for n in range(50_001)))
