"""After the game: the review, the map, replays and definitions. Day 499 is SANG, par 6."""

import random

import pytest

from poople_core import shortest_path
from poople_core.rules.daily import schedule
from poople_core.rules.game import Game
from tests.support import oracle
from tests.support.histories import as_played, saved
from tests.support.shell import CoreError, Shell


def test_each_step_is_closer_sideways_or_away_with_a_better_word_for_a_slip():
    shell = Shell()
    shell.play("sing song sons cons cops caps cops coos coop poop")
    slips = [step for step in shell.ask("review")["steps"] if step["better"]]
    assert [(s["word"], s["kind"], s["cost"], s["better"]) for s in slips] == [
        ("sing", "sideways", 1, "song"),
        ("cops", "sideways", 1, "coos"),
        ("caps", "away", 2, "coos"),
    ]


@pytest.mark.parametrize("day", range(0, 980, 20))
def test_costs_add_up_and_the_map_holds_every_par_ladder_and_the_players(day):
    game = as_played(day, random.Random(day))
    review = Shell(day, saved({f"daily:{day}": game})).ask("review")
    left = [oracle.distances()[word] for word in game.ladder]
    assert [step["left"] for step in review["steps"]] == left[1:]
    assert sum(step["cost"] for step in review["steps"]) == game.over_par + left[-1]

    words = review["map"]["words"]

    def shown(word):
        return word if oracle.tiers()[word] < 5 or word in game.ladder else word[0] + "***"

    def ladders_from(word):
        rests = [rest for number in word["next"] for rest in ladders_from(words[number])]
        return [[word["word"], *rest] for rest in rests or [[]]]

    start = next(word for word in words if word["word"] == game.start)
    expected = [[shown(word) for word in ladder] for ladder in oracle.par_ladders(game.start)]
    assert sorted(ladders_from(start)) == sorted(expected)
    assert review["map"]["count"] == len(expected)
    assert [words[to]["word"] for _, to in review["map"]["trail"]] == list(game.ladder[1:])


@pytest.mark.parametrize("op", ["result", "review"])
def test_nothing_is_revealed_before_the_end(op):
    with pytest.raises(CoreError, match="Finish the puzzle first"):
        Shell().ask(op)


def test_a_replay_keeps_new_par_ladders_and_leaves_the_score():
    first, second, *others = oracle.par_ladders("sang")
    shell = Shell()
    with pytest.raises(CoreError, match="Finish this puzzle first"):
        shell.ask("board", replay=True)
    shell.play(first[1:])
    before = shell.ask("result")
    assert before["ladders"] == f"Yours is one of {len(others) + 2} par ladders."

    def replay(words):
        shell.ask("board", replay=True, fresh=True)
        return shell.play(words, replay=True)["ending"]["verdict"]

    assert replay(second[1:]) == "A new find! 2 par ladders so far."
    assert shell.ask("board", replay=True)["ending"]["verdict"].startswith("A new find!")
    assert replay(second[1:]) == replay(first[1:]) == "You have that one. 2 par ladders so far."
    assert replay(["sing", *shortest_path("sing")[1:]]) == "Not a par ladder."
    assert shell.ask("review")["finds"] == [first, second]
    assert shell.ask("result") == {**before, "ladders": f"{before['ladders']} You have found 2."}


def test_a_par_ladder_found_by_replaying_does_not_mend_the_first_score():
    shell = Shell()
    shell.act("give_up")
    shell.solve(replay=True)
    result = shell.ask("result")
    assert (result["score"], result["stats"]["solved"]) == ("X/6", 0)
    assert result["ladders"].endswith("You have found 1.")


def test_a_game_in_words_since_dropped_keeps_its_score():
    game = Game("poop", ("sang", "pang", "pong", "poog", "poop"), 4)
    shell = Shell(499, saved({"daily:499": game}))
    result = shell.ask("result")
    assert (result["score"], result["stats"]["streak"], result["answer"]) == ("4/4", 1, None)
    with pytest.raises(CoreError, match="word list has changed"):
        shell.ask("review")


def test_every_word_of_every_scheduled_answer_is_defined():
    shell = Shell()
    words = {word for start in schedule() for word in shortest_path(start)}
    assert [word for word in words if not shell.ask("define", word=word)] == []
    assert shell.ask("define", word="zzzz") is None


def test_a_replay_in_play_survives_the_button_that_starts_one():
    shell = Shell()
    shell.solve()
    shell.play("song", replay=True)
    assert len(shell.ask("board", replay=True, fresh=True)["rungs"]) == 2
