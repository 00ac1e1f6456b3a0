"""The save format: what every release wrote still opens, and damage is set aside."""

import json

import pytest

from poople_core.history import records
from tests.support.histories import saved, streak
from tests.support.oracle import ROOT
from tests.support.shell import CoreError, Shell, words_of

FIXTURES = ROOT / "tests" / "fixtures"


def test_every_format_version_has_a_fixture():
    assert sorted(path.name for path in FIXTURES.glob("v*")) == [
        f"v{version}" for version in range(1, records.VERSION + 1)
    ]


def restored_from(name):
    shell = Shell(499)
    text = (FIXTURES / "v1" / name).read_text()
    if name == "storage.json":
        shell.storage = json.loads(text)
    else:
        shell.ask("import_history", text=text, commit=True)
    return shell


@pytest.mark.parametrize("name", ["storage.json", "backup.json", "backup-link.txt"])
def test_a_version_1_history_opens_whole(name):
    shell = restored_from(name)
    stats = {"played": 4, "solved": 3, "streak": 2, "best_streak": 2}
    assert shell.ask("stats") == {**stats, "histogram": [2, 0, 1, 0, 0, 0]}
    today = shell.ask("board")
    assert (words_of(today["rungs"]), today["hint"]["step"]) == (["sang", "song"], 2)
    assert shell.ask("result", path="archive/495")["extras"] == ["hard mode"]
    assert shell.ask("result", path="archive/496")["score"] == "X/5"
    assert shell.ask("result", path="archive/498")["share"].split("\n")[:3] == [
        "Poople #498 7/5",
        "Solved in 7 steps, 2 over par.",
        "1 undo, 1 hint",
    ]
    assert len(shell.ask("review", path="archive/497")["finds"]) == 2
    assert shell.ask("result", path="archive/4")["score"] == "4/4"
    assert shell.ask("result", path="challenge/cat/dog")["score"] == "3/3"
    assert json.loads(shell.storage["settings"])["layout"] == "azerty"
    assert shell.set_aside == 0


def test_version_1_practice_games_and_challenge_links_open():
    shell = restored_from("storage.json")
    assert words_of(shell.ask("board", path="unlimited/easy")["rungs"]) == ["fold", "food"]
    assert shell.ask("board", path="archive/497/replay")["ending"]["solved"]
    assert shell.ask("board", path="unlimited/hard")["par"] >= 6
    path = (FIXTURES / "v1" / "challenge-link.txt").read_text().strip().partition("#/")[2]
    theirs = shell.ask("result", path=path)["versus"]["theirs"]
    assert words_of(theirs["rungs"]) == ["cat", "cot", "dot", "dog"]
    assert shell.set_aside == 0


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
]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "null",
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


def test_a_newer_versions_game_is_left_exactly_as_it_is():
    storage = {**saved(streak([498])), "daily:499": '{"v":2,"later":true}', "settings": '{"v":2}'}
    shell = Shell(499, storage)
    with pytest.raises(CoreError, match="newer version"):
        shell.play("song")
    link = Shell(499, saved(streak([497, 499]))).ask("export_history")["link"]
    with pytest.raises(CoreError, match="newer version"):
        shell.ask("import_history", text=link, commit=True)
    assert shell.ask("stats")["solved"] == 1
    assert shell.ask("board", path="archive/1")["day"] == 1
    assert shell.storage == storage
