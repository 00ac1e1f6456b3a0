"""The coach's one lesson, and a beginner's tip. Day 499 is SANG, par 6."""

import random
import re

import pytest

from tests.support import oracle
from tests.support.histories import as_played, at_par, saved, streak
from tests.support.shell import Shell


def lesson_of(words, **more):
    game = at_par(499)._replace(ladder=("sang", *words.split()), **more)
    return Shell(499, saved({"daily:499": game}))


@pytest.mark.parametrize("day", range(0, 980, 14))
def test_every_daily_game_has_a_true_lesson_that_gives_away_nothing_unasked(day):
    game = as_played(day, random.Random(day))
    shell = Shell(day, saved({f"daily:{day}": game}))
    before, first = dict(shell.storage), shell.ask("lesson")
    assert shell.storage == before
    if game.solved:
        on_map = {word for ladder in oracle.par_ladders(game.start) for word in ladder}
        assert on_map.intersection([*first["words"], *first["way"]]) <= {*game.ladder}
    shell.ask("review", spoil=True)
    lesson = shell.ask("lesson")
    steps = int(re.search(r"are (\d+) step", lesson["headline"])[1])
    assert re.findall("[A-Z]{4}", lesson["headline"]) == [word.upper() for word in lesson["words"]]
    for word in lesson["words"]:
        assert oracle.distances()[word] == steps == len(lesson["way"])
        assert "*" in "".join(lesson["way"]) or oracle.is_ladder([word, *lesson["way"]])


def test_a_slip_near_home_is_the_lesson_and_its_way_waits_until_the_player_asks():
    shell = lesson_of("song sons cons cops caps cops coos coop poop")
    assert shell.ask("lesson") == {
        "headline": "From COPS you are 3 steps from home.",
        "detail": "You took 5 from there.",
        "words": ["cops"],
        "way": [None, None, "poop"],
    }
    shell.ask("review", spoil=True)
    assert shell.ask("lesson")["way"] == ["coos", "coop", "poop"]


def test_a_slip_far_out_teaches_what_to_aim_for_and_par_teaches_another_approach():
    far = lesson_of("sing song sons cons coos coop poop").ask("lesson")
    assert (far["words"][0], far["way"]) == ("cons", ["coos", "coop", "poop"])
    assert "lost ground on leaving SANG" in far["detail"]
    par = lesson_of("song sons cons coos coop poop").ask("lesson")
    assert len(par["words"]) > 1
    assert not {*par["words"], par["way"][0]} & {*at_par(499).ladder}


def test_par_to_a_target_that_will_not_come_again_has_nothing_to_teach():
    shell = Shell()
    shell.play("cot cog dog", path="challenge/cat/dog")
    assert shell.ask("lesson", path="challenge/cat/dog") is None


def test_a_beginner_past_par_gets_a_free_tip_that_is_the_same_whatever_the_puzzle():
    shell, regular = Shell(), Shell(499, saved(streak(range(492, 499))))
    assert shell.play("sing sang sing sang sing")["notes"] == []
    [tip] = shell.play("sang")["notes"]
    assert shell.play("hold cold hold cold", path="archive/4")["notes"] == [tip]
    assert {oracle.distances()[word.lower()] for word in re.findall("[A-Z]{4}", tip)} == {2}
    assert regular.play("sing sang " * 3)["notes"] == []
    shell.solve()
    assert shell.ask("result")["extras"] == []
