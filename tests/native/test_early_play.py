"""The core's confirmation of the moves that the page took before it was up."""

import json

import pytest

from tests.support.histories import noon, saved, streak
from tests.support.shell import Shell, words_of


def early(words, at, path="", **more):
    address = {"path": path, "replay": False}
    move = {"action": "enter", "end": "start", "address": address, "at": at, "hard": False}
    move |= {"puzzle": "daily:499", **more}
    return {"early": json.dumps({"v": 2, "moves": [{**move, "word": w} for w in words.split()]})}


def test_early_moves_count_for_the_day_on_which_they_were_made_and_only_once():
    moves = early("song sons cons coos coop poop", noon(499), hard=True)
    shell = Shell(505, saved(streak([498])) | moves)
    assert shell.figures() == shell.figures() == (2, 2, 0, 2)
    assert shell.ask("result", path="archive/499")["extras"] == ["hard mode"]
    assert (shell.storage.keys(), shell.overruled) == ({"daily:498", "daily:499"}, [])


def test_the_core_wins_over_the_table_and_says_why():
    shell = Shell(499, early("song sxng sons", noon(499)))
    assert words_of(shell.ask("board")["rungs"]) == ["sang", "song", "sons"]
    assert shell.overruled == ["SXNG is not in the word list."]


@pytest.mark.parametrize("text", ["[", '{"v":2,"moves":[3]}', '{"v":2,"moves":[{"at":"x"}]}'])
def test_damaged_early_moves_are_set_aside(text):
    shell = Shell(499, {"early": text})
    assert shell.solve()["ending"]["solved"]
    assert [kept for key, kept in shell.storage.items() if key.startswith("damaged:")] == [text]


def test_early_ends_that_touch_are_joined_and_later_moves_are_dropped_without_a_word():
    shell = Shell()
    shell.play("coop coos", end="target")
    shell.storage |= early("song sons cons cone", noon(499))
    assert (shell.ask("board")["ending"]["mark"], shell.overruled) == ("spotless", [])


def test_early_moves_go_to_the_board_that_they_were_made_on_though_its_day_had_turned():
    shell = Shell(500, early("song", noon(500)))
    assert words_of(shell.ask("board", path="archive/499")["rungs"]) == ["sang", "song"]
