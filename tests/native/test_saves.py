"""The save format: what every release wrote still opens, and damage is set aside."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from poople_core.friends import result_code
from poople_core.friends.names import MAX_NAME
from poople_core.history import backup, formats
from poople_core.history.saved_json import VERSION, dumps
from poople_core.page import bridge
from poople_core.rules.game import MAX_STEPS
from poople_core.rules.hints import HINT_STEPS
from poople_core.words.lexicon import LENGTHS
from tests.support.friends import detour
from tests.support.histories import at_par, fields, noon, saved, streak
from tests.support.oracle import ROOT
from tests.support.shell import CoreError, Shell, path_of, words_of

FIXTURES = ROOT / "tests" / "fixtures"


def test_every_format_version_has_a_fixture():
    assert sorted(path.name for path in FIXTURES.glob("v*")) == [
        f"v{version}" for version in range(1, VERSION + 1)
    ]


def restored_from(name, version="v1"):
    shell = Shell(499)
    text = (FIXTURES / version / name).read_text()
    if name == "storage.json":
        shell.storage = json.loads(text)
    else:
        shell.ask("import_history", text=text, commit=True)
    return shell


@pytest.mark.parametrize("name", ["storage.json", "backup.json", "backup-link.txt"])
def test_a_version_1_history_opens_whole(name):
    shell = restored_from(name)
    assert shell.figures() == (4, 3, 2, 2)
    today = shell.ask("board")
    assert (words_of(today["rungs"]), today["hints"]["start"]["step"]) == (["sang", "song"], 2)
    assert shell.ask("result", path="archive/495")["extras"] == ["hard mode"]
    assert shell.ask("comparison", path="archive/496")["ours"]["score"] == "X/5"
    assert shell.ask("result", path="archive/498")["ending"]["share"].split("\n")[:3] == [
        "Poople #498: THIN to POOP",
        "2 over par · 1 undo, 1 hint",
        "Solved in 7 steps, 2 over par.",
    ]
    assert len(shell.ask("hunt", path="archive/497")["finds"]) == 2
    assert shell.ask("comparison", path="archive/4")["ours"]["score"] == "4/4"
    assert shell.ask("comparison", path="challenge/cat/dog")["ours"]["score"] == "3/3"
    assert json.loads(shell.storage["settings"])["layout"] == "azerty"
    assert shell.set_aside == 0


def test_version_1_practice_games_and_challenge_links_open():
    shell = restored_from("storage.json")
    assert words_of(shell.ask("board", path="unlimited/easy")["rungs"]) == ["fold", "food"]
    assert shell.ask("board", path="archive/497", replay=True)["ending"]["solved"]
    assert shell.ask("board", path="unlimited/hard")["par"] >= 6
    path = (FIXTURES / "v1" / "challenge-link.txt").read_text().strip().partition("#/")[2]
    theirs = shell.sender(path)
    assert words_of(theirs["rungs"]) == ["cat", "cot", "dot", "dog"]
    assert shell.set_aside == 0


@pytest.mark.parametrize("name", ["storage.json", "backup.json", "backup-link.txt"])
def test_a_version_2_history_opens_whole(name):
    shell = restored_from(name, "v2")
    assert shell.figures() == (4, 3, 2, 2)
    today = shell.ask("board")
    assert (words_of(today["rungs"]), words_of(today["back"])) == (["sang", "song"], ["coop"])
    assert today["hints"]["start"]["step"] == 2
    assert shell.ask("result", path="archive/4")["extras"] == ["saw the answer"]
    assert shell.ask("result", path="archive/495")["extras"] == ["hard mode"]
    assert shell.ask("comparison", path="archive/496")["ours"]["score"] == "X/5"
    assert not shell.ask("hunt", path="archive/497")["canReveal"]
    assert len(shell.ask("comparison", path="archive/498")["others"]) == 1
    assert shell.ask("comparison", path="challenge/cat/dog")["ours"]["score"] == "3/3"
    assert json.loads(shell.storage["settings"])["layout"] == "azerty"
    assert shell.ask("own_name")["name"] == "Zoë"
    friends = [
        (row["name"], row["score"]) for row in shell.ask("day_table", path="archive/498")["rows"]
    ]
    expected = [("Anna", "5/5"), ("You", "5/5"), ("Ben", "7/5")]
    assert friends == ([] if "link" in name else expected)
    assert shell.set_aside == 0


def test_version_2_practice_games_and_links_open():
    shell = restored_from("storage.json", "v2")
    assert words_of(shell.ask("board", path="unlimited/five")["rungs"]) == ["burnt"]
    assert words_of(shell.ask("board", path="archive/495", replay=True)["rungs"])[-1] == "flap"
    challenge, result = (
        path_of((FIXTURES / "v2" / f"{kind}-link.txt").read_text().strip())
        for kind in ("challenge", "result")
    )
    friend = Shell(499)
    friend.play("cot cog dog", path=challenge)
    theirs = friend.sender(challenge)
    assert words_of(theirs["rungs"]) == ["cat", "cot", "dot", "dog"]
    friend.paste(f"#/{result}")
    friend.solve(path=result)
    rows = friend.ask("day_table", path=result)["rows"]
    assert [(row["score"], row["notes"]) for row in rows if row["name"] == "Zoë"] == [
        ("5/5", ["1 undo"])
    ]


@pytest.mark.parametrize("name", ["storage.json", "backup.json", "backup-link.txt"])
@pytest.mark.parametrize("version", ["v3", "v4"])
def test_a_version_3_or_4_history_opens_whole(version, name):
    shell = restored_from(name, version)
    assert shell.figures() == (5, 4, 2, 2)
    assert shell.ask("result", path="archive/494")["ending"]["mark"] == "spotless"
    assert shell.ask("board")["hints"]["start"]["step"] == 2
    assert not shell.ask("hunt", path="archive/497")["canReveal"]
    assert shell.ask("own_name")["name"] == "Zoë"
    assert shell.ask("hunt", path="archive/498")["tally"]["text"] == "5 of 5 words found"
    assert shell.ask("collection")["hats"][2]["earned"]
    assert shell.ask("result", path="challenge/bat/dog")["answer"]
    assert json.loads(shell.storage["settings"])["hat"] == "explorer"
    assert len(shell.ask("friends")["friends"]) == (0 if "link" in name else 2)
    early = words_of(shell.ask("board", path="challenge/cold/warm")["rungs"])
    assert (early[1:], shell.set_aside) == (["cord"] * (name == "storage.json"), 0)


ERASED = json.loads((FIXTURES / "v2" / "erased-wins.json").read_text())


def test_wins_that_version_2_set_aside_come_back_with_their_streak():
    shell = Shell(499, ERASED["storage"])
    assert shell.ask("board")["ending"]["solved"]
    assert (shell.figures(), shell.recovered) == ((5, 5, 5, 5), ["#497", "#499"])
    today, replayed_late = shell.outcome(), shell.outcome(path="archive/497")
    assert [(each["score"], each["crown"]) for each in (today, replayed_late)] == [
        ("6/6", True),
        ("5/5", True),
    ]
    assert [other["extras"] for other in replayed_late["others"]] == [["1 hint"]]
    assert not any(key.startswith("damaged:") for key in shell.storage)


@pytest.mark.parametrize("form", ["file", "link"])
def test_such_a_win_that_was_not_yet_set_aside_reads_in_place_and_in_a_backup(form):
    storage = {key[8:17]: text for key, text in ERASED["storage"].items() if "damaged" in key}
    shell, other = Shell(499, storage), Shell()
    other.ask("import_history", text=shell.ask("export_history")[form], commit=True)
    assert (
        shell.ask("comparison")["ours"]["score"]
        == other.ask("comparison")["ours"]["score"]
        == "6/6"
    )
    assert (other.figures(), shell.set_aside) == ((2, 2, 1, 1), 0)


@pytest.mark.parametrize(("kind", "score"), [("result", "6/6"), ("challenge", "2/2")])
def test_the_link_to_such_a_win_opens(kind, score):
    friend, path = Shell(), path_of(ERASED["links"][kind])
    friend.act("give_up", path=path)
    assert friend.sender(path)["score"] == score


def test_a_replay_and_a_list_of_friends_come_back_too_and_real_damage_stays_aside():
    lap = ERASED["storage"]["damaged:daily:499:14e188fe"]
    roster = {"v": 2, "friends": {f"{number:010x}": {} for number in range(1001)}, "joins": {}}
    damaged = {
        f"damaged:{key}:00000000": "{}" for key in ("daily:4", "early", "player", "settings")
    }
    mended = {"damaged:replay:daily:499:00000000": lap, "damaged:friends:00000000": dumps(roster)}
    shell = Shell(499, damaged | mended | saved({"daily:499": detour(at_par(499))}))
    shell.ask("board")
    assert shell.recovered == ["#499"]
    assert (len(shell.ask("hunt")["finds"]), len(shell.ask("friends")["friends"])) == (1, 1001)
    assert {key: text for key, text in shell.storage.items() if "damaged" in key} == damaged


def test_a_history_played_on_the_first_releases_site_shows_what_that_site_showed():
    played = json.loads((FIXTURES / "v1" / "played.json").read_text())
    shell, shown = Shell(499, played["storage"]), played["shown"]
    assert list(map(str, shell.figures())) == shown.pop("stats")
    for path, words in shown.items():
        address = {"path": path.removesuffix("/replay"), "replay": path.endswith("/replay")}
        assert words_of(shell.ask("board", **address)["rungs"]) == words
    assert shell.set_aside == 0


@pytest.mark.parametrize("form", ["storage", "link"])
def test_a_history_played_in_version_3_keeps_every_result_and_its_streaks_only_rise(form):
    played = json.loads((FIXTURES / "v3" / "played.json").read_text())
    shell = Shell(played["today"], played["storage"] if form == "storage" else {})
    if form == "link":
        shell.ask("import_history", text=played["link"], commit=True)
    for path, words in played["boards"].items():
        assert "-".join(words_of(shell.ask("board", path=path)["rungs"])) == words
    assert shell.ask("collection")["waysIn"] == played["waysIn"]
    assert {it["id"] for it in shell.ask("collection")["hats"] if it["earned"]} >= {*played["hats"]}
    # Two of its days were solved on the next, and now count.
    assert (played["figures"], shell.figures(), shell.set_aside) == (
        [11, 8, 1, 2],
        (13, 10, 4, 5),
        0,
    )


def test_the_games_limits_fit_the_formats():
    assert MAX_STEPS <= formats.MOST_STEPS < result_code.STEP_COUNTS
    assert HINT_STEPS <= formats.MOST_PAID
    assert MAX_NAME < result_code.NAME_LENGTHS
    assert set(LENGTHS) <= set(formats.WORD_LENGTHS)


def test_a_change_to_the_games_limits_damages_no_link_and_no_saved_game(tmp_path):
    shutil.copytree(ROOT / "poople_core", tmp_path / "poople_core")
    for path in (tmp_path / "poople_core").rglob("*.py"):
        source = path.read_text("utf-8")
        path.write_text(re.sub(r"(?m)^(MAX_STEPS|MAX_NAME) = \d+", r"\1 = 4", source), "utf-8")
    link = (FIXTURES / "v2" / "result-link.txt").read_text().strip()
    asked = {"op": "greet", "args": {"address": {"path": path_of(link)}}, "now": noon(499)}
    script = f"from poople_core.page.bridge import handle; print(handle({json.dumps(asked)!r}))"
    reply = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path)
    assert json.loads(reply)["view"]["text"] == "{name} solved this in 5 steps (1 undo)."


GOOD = {"v": 1, "target": "poop", "ladder": "sang-song", "par": 6}
WRONG_FIELDS = [
    {"v": 0},
    {"v": "1"},
    {"par": 0},
    {"par": True},
    {"undos": -1},
    {"hints": 1.5},
    {"hint_step": 4},
    {"target": "po"},
    {"ladder": ""},
    {"ladder": "sang-poop"},
    {"ladder": "sang-<b>g"},
    {"ladder": "coop-poop-coop"},
    {"ladder": "coop-poop", "gave_up": True},
    {"finds": ["sang-song"]},
    {"finds": [None]},
    {"ladder": "sang-sang-sons"},
    {"ladder": "san-gsong"},
    {"v": 2, "back": "coop-poop"},
    {"v": 2, "back": "cold"},
    {"v": 2, "ladder": "coop-poop", "back": "pool"},
    {"v": 2, "paid": {"song-poop": 4}},
    {"v": 2, "others": [3]},
    {"v": 2, "peeked": "yes"},
]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "null",
        '{"v":41,"lad',
        "[]",
        "[" * 9999,
        "\ud800",
        *(json.dumps(GOOD | bad) for bad in WRONG_FIELDS),
    ],
    ids=lambda text: ascii(text[-40:]),
)
def test_a_damaged_game_is_set_aside_and_no_other_is_touched(text):
    shell = Shell(499, {**saved(streak([498])), "daily:499": text})
    shell.solve()
    assert [kept for key, kept in shell.storage.items() if key.startswith("damaged:")] == [text]
    assert (shell.set_aside, shell.ask("stats")["streak"]) == (1, 2)


NEWER = dumps({"v": VERSION + 1})
KEYS = ["daily:3", "challenge:cat:dog", "settings", "early", "player", "friends:15", "unheard of"]


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("where", ["saved", "conflicts"])
def test_a_page_that_meets_newer_data_does_nothing_but_ask_for_the_update(key, where):
    for op in bridge.MODULES:
        request = {"op": op, "now": noon(499), "saved": saved(streak([498])), "conflicts": {}}
        request[where][key] = NEWER
        reply = json.loads(bridge.handle(json.dumps(request)))
        assert (reply.keys(), "newer version" in reply["error"]) == ({"error", "newer"}, True)


def test_a_backup_with_a_newer_record_is_refused_whole():
    games = {"daily:498": fields(streak([498]))["daily:498"], "daily:499": json.loads(NEWER)}
    shell = Shell()
    with pytest.raises(CoreError, match="newer version"):
        shell.ask("import_history", text=backup.to_file(backup.Backup(games)), commit=True)
    assert shell.solve()["ending"]["solved"]
    assert shell.storage.keys() == {"daily:499"}


def version_1(ladder, par, **more):
    return dumps({"v": 1, "target": "poop", "ladder": "-".join(ladder), "par": par, **more})


SPLIT = {
    "daily:497": version_1(at_par(497).ladder[:2], 5, gave_up=True),
    "archive:497": version_1(at_par(497).ladder, 5),
    "daily:498": version_1(at_par(498).ladder[:2], 5),
    "archive:498": version_1(at_par(498).ladder[:3], 5),
    "challenge:sang:poop": version_1(at_par(499).ladder, 6),
    "challenge:cold:poop": version_1(at_par(4).ladder, 4),
    "unlimited:easy": version_1(["fold", "food"], 4),
}


def play_on(shell):
    shell.ask("board")
    yield
    shell.play(at_par(498).ladder[3:4], path="archive/498")
    yield


def expect_whole(storage):
    shell = Shell(499, storage)
    assert shell.ask("comparison", path="archive/497")["ours"]["score"] == "5/5"
    assert shell.ask("comparison", path="archive/497")["others"][0]["score"] == "X/5"
    assert words_of(shell.ask("board", path="archive/498")["rungs"])[:3] == [
        *at_par(498).ladder[:3]
    ]
    assert shell.ask("comparison", path="archive/4")["ours"]["score"] == "4/4"
    assert words_of(shell.ask("board", path="unlimited/easy")["rungs"]) == ["fold", "food"]
    shell.solve(path="archive/498")
    assert (shell.figures(), shell.set_aside) == ((3, 2, 2, 2), 0)


def test_games_that_version_1_split_are_joined_and_a_migration_cut_short_loses_nothing():
    shell, storage, cuts = Shell(499, SPLIT), dict(SPLIT), 0
    expect_whole(storage)
    for _ in play_on(shell):
        for key, text in shell.writes:
            storage = {k: v for k, v in (storage | {key: text}).items() if v is not None}
            expect_whole(storage)
            cuts += 1
    assert cuts >= 6
