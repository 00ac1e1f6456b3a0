"""The coach, difficulty and definitions. Day 499 is SANG, par 6."""

import random
from fractions import Fraction
from itertools import pairwise
from math import prod
from statistics import median

import networkx as nx
import pytest

from poople_core import shortest_path, start_word
from poople_core.rules.daily import schedule, weekday
from poople_core.rules.difficulty import GRADES, difficulty
from poople_core.rules.game import Game
from poople_core.solver.distances import daily_distances
from tests.support import oracle
from tests.support.histories import as_played, saved
from tests.support.shell import CoreError, Shell


def review_of(game):
    path = f"challenge/{game.start}/{game.target}"
    return Shell(0, saved({path.replace("/", ":"): game})).ask("review", path=path, spoil=True)


def given_up(words):
    ladder = tuple(words.split())
    return Game("poop", ladder, oracle.distances()[ladder[0]], gave_up=True)


def in_place(word):
    return sum(map(str.__eq__, word, "poop"))


def test_a_slip_says_why_and_shows_the_way_on_from_the_better_word():
    shell = Shell()
    shell.play("sing song sons cons cops caps cops coos coop poop")
    slips = [step for step in shell.ask("review", spoil=True)["steps"] if step["cost"]]
    assert [(s["word"], s["kind"], s["cost"], " ".join(s["way"])) for s in slips] == [
        ("sing", "sideways", 1, "song sons cons coos coop poop"),
        ("cops", "sideways", 1, "coos coop poop"),
        ("caps", "away", 2, "coos coop poop"),
    ]
    assert slips[0]["why"] == "SING leaves 6 steps to POOP. SONG leaves 5:"


@pytest.mark.parametrize("day", range(0, 980, 20))
def test_every_cost_way_and_word_of_praise_is_true(day):
    game = as_played(day, random.Random(day))
    steps = Shell(day, saved({f"daily:{day}": game})).ask("review", spoil=True)["steps"]
    left = oracle.distances()
    assert [step["left"] for step in steps] == [left[word] for word in game.ladder[1:]]
    assert sum(step["cost"] for step in steps) == game.over_par + left[game.ladder[-1]]
    merits = []
    for before, step in zip(game.ladder, steps, strict=False):
        word, way = step["word"], step["way"]
        moves = list(oracle.graph()[before])
        closer = [near for near in moves if left[near] < left[before]]
        is_only = closer == [word] and word != "poop" and len(moves) > 2
        merits.append((len(moves) * is_only, word in closer and in_place(word) < in_place(before)))
        assert not step["praise"] or (f"Of {len(moves)} words" in step["praise"]) == is_only
        assert bool(way) == bool(step["why"]) == bool(step["cost"])
        if way and "*" not in "".join(way):
            back_to = step["why"].startswith("Undo") and step["why"][-5:-1].lower()
            assert oracle.is_ladder([back_to or before, *way])
            assert way[-1] == "poop"
            assert len(way) == left[before] or back_to or "In everyday words" in step["why"]
    starred = [merit for merit, step in zip(merits, steps, strict=True) if step["praise"]]
    assert starred == [max(merits)] * (any(max(merits)) and not game.hints)


def test_giving_up_a_matching_letter_to_get_closer_is_praised():
    left = oracle.distances()
    before, word = next(
        (before, word)
        for before in ("plot", "pond", "port", "slip", "snap")
        for word in oracle.graph()[before]
        if left[word] < left[before] and in_place(word) < in_place(before)
    )
    [step] = review_of(given_up(f"{before} {word}"))["steps"]
    assert "give up a matching letter" in step["praise"]


def test_nobody_is_faulted_for_missing_a_rare_word():
    left, everyday, tiers = oracle.distances(), oracle.distances(rarest=3), oracle.tiers()
    needing_rare = sorted(word for word in everyday if everyday[word] > left[word])
    excuses = set()
    for before in needing_rare[::25]:
        for word in oracle.graph()[before]:
            if word not in everyday or left[word] < left[before]:
                continue
            [step] = review_of(given_up(f"{before} {word}"))["steps"]
            excuses.add(step["excused"])
            assert step["excused"] == (everyday[word] < everyday[before])
            assert "no fault of yours" in step["why"].lower()
            named = step["why"].split("needed ")[1][:4].lower()
            assert "*" in named or (tiers[named] == 4 and "a rare word" in step["why"])
            if not step["excused"]:
                assert len(step["way"]) == everyday[before]
                assert max(tiers[each] for each in step["way"]) <= 3
    assert excuses == {True, False}


def test_a_game_given_up_at_both_ends_is_reviewed_from_each():
    shell = Shell()
    shell.play("song")
    shell.play("coop coup", end="target")
    shell.act("give_up")
    review = shell.ask("review")
    to_start = oracle.distances("sang")
    assert [(s["word"], s["left"]) for s in review["back"]] == [
        (word, to_start[word]) for word in ("coop", "coup")
    ]
    assert review["back"][1]["way"][-1] == "sang"
    gap = review["rest"]["way"]
    assert gap in nx.all_shortest_paths(oracle.graph(), "song", "coup")
    assert review["rest"]["text"] == f"Your two ends were {len(gap) - 1} steps apart:"
    words = [word["word"] for word in shell.ask("hunt")["map"]["words"]]
    trail = [(words[a], words[b]) for a, b in shell.ask("hunt")["map"]["trail"]]
    assert trail == [("sang", "song"), ("coop", "poop")]


def test_the_coach_never_recommends_the_target_at_its_own_end():
    said = []
    for beside in sorted(oracle.graph()["poop"]):
        for word in sorted(set(oracle.graph()[beside]) - {"poop"})[:4]:
            review = review_of(Game("poop", ("term", "team"), 6, gave_up=True, back=(beside, word)))
            assert not any("poop" in step["way"] for step in review["back"])
            assert "poop" not in review["rest"]["way"][:-1]
            said += (step["why"] for step in review["back"])
    assert "Undo is free, and the way was better from POOP:" in said


def difficulty_of(start):
    return difficulty(daily_distances().route_map(start), daily_distances())


@pytest.mark.parametrize("day", range(0, 980, 70))
def test_difficulty_is_the_documented_guessers_chance_of_par(day):
    def weight(word):
        return Fraction(4 ** in_place(word), 10 if oracle.tiers()[word] > 3 else 1)

    ladders = oracle.par_ladders(start_word(day))
    chance = sum(
        prod(weight(b) / sum(map(weight, oracle.graph()[a])) for a, b in pairwise(ladder[:-1]))
        for ladder in ladders
    )
    found = difficulty_of(start_word(day))
    assert found.odds == pytest.approx(1 / chance)
    assert found.everyday_ladders == sum(max(map(oracle.tiers().get, x)) <= 3 for x in ladders)
    assert found.needs_sacrifice == all(
        any(in_place(b) < in_place(a) for a, b in pairwise(ladder)) for ladder in ladders
    )


def test_every_grade_is_in_use_and_the_week_grows_harder():
    found = [difficulty_of(start) for start in schedule()[:350]]
    for grade in GRADES:
        assert 0.12 < sum(each.grade == grade for each in found) / len(found) < 0.28
    odds = [median(x.odds for day, x in enumerate(found) if weekday(day) == w) for w in range(7)]
    assert odds == sorted(odds)


@pytest.mark.parametrize("op", ["result", "review", "hunt", "reveal", "progress", "comparison"])
def test_nothing_is_revealed_before_the_end(op):
    with pytest.raises(CoreError, match="Finish the puzzle first"):
        Shell().ask(op)


def test_a_game_in_words_since_dropped_keeps_its_score():
    game = Game("poop", ("sang", "pang", "pong", "poog", "poop"), 4)
    shell = Shell(499, saved({"daily:499": game}))
    result = shell.outcome() | shell.ask("progress")
    assert (result["score"], result["streak"], result["answer"]) == ("4/4", 1, None)
    with pytest.raises(CoreError, match="word list has changed"):
        shell.ask("review")
    assert shell.solve(replay=True)["ending"]["verdict"] == "Not par yet."


def test_every_word_of_every_scheduled_answer_is_defined():
    shell = Shell()
    words = {word for start in schedule() for word in shortest_path(start)}
    assert [word for word in words if not shell.ask("define", word=word)] == []
    assert shell.ask("define", word="zzzz") is None
