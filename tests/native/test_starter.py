"""The Starter level's screens."""

import json
import re
from itertools import product

import pytest

from poople_core import define
from poople_core.modes.levels import LEVELS
from poople_core.modes.unlimited import deal
from poople_core.words import classroom, lexicon
from tests.support import oracle
from tests.support.shell import Shell

STARTER = "unlimited/starter"


@pytest.fixture
def child():
    return Shell(499, {"unlimited:starter": '{"start":"pig","target":"dog","v":2}'})


def meanings(words):
    return [f"{word.upper()}: {define(word)}" for word in words.split()]


def test_each_word_is_explained_as_it_is_played_unless_it_is_unfit(child):
    assert child.play("pie", path=STARTER)["notes"] == meanings("pie dog")
    assert child.play("die", path=STARTER)["notes"] == meanings("dog")
    assert [child.play("dig dog", path=STARTER)["ending"]["summary"]] == meanings("dog")
    assert child.ask("result", path=STARTER)["meanings"] == meanings("pig pie dig dog")


def test_a_result_asks_for_no_name_and_speaks_of_no_par(child):
    child.ask("enrol")
    child.play("big dig dog", path=STARTER)
    result = child.ask("result", path=STARTER)
    assert (result["name"], result["ending"]["share"]) == (None, None)
    assert not re.search(r"\bpar\b", json.dumps(result["ending"]), re.IGNORECASE)
    assert child.ask("result", path="challenge/pig/dog")["name"]


def test_giving_up_shows_the_answer_and_earns_no_star(child):
    child.act("give_up", path=STARTER)
    assert child.ask("result", path=STARTER)["meanings"] == meanings("pig dig dog")
    assert child.ask("stars")["count"] == 0


def test_the_stars_count_what_they_say_and_survive_a_backup():
    shell, lit = Shell(), []
    shell.solve()
    shell.play("bat bag", path="challenge/cat/bag")
    shell.play("pie lie lip dip dig dog", path="challenge/pig/dog")
    shell.play("pie lie lye", path="challenge/pig/lye")
    assert shell.ask("stars")["text"] == "Three-letter puzzles solved: 3"
    for _ in range(5):
        board = shell.ask("board", path=STARTER, fresh=True)
        ladder = oracle.par_ladders(board["rungs"][0]["word"], board["target"])[0]
        shell.play(ladder[1:], path=STARTER)
        lit.append(shell.ask("stars")["count"])
    assert lit == [4, 5, 6, 7, 8]
    other = Shell()
    other.take_in(shell)
    assert other.ask("stars") == shell.ask("stars")


def test_starter_ignores_hard_mode(child):
    child.choose(hard=True)
    reply = child.act("hint", path=STARTER)
    assert (reply["refusal"], reply["board"]["hard"]) == (None, False)


def slips():
    yield "pig", "dog", ("pie", "lie", "lip")
    for seed in range(12):
        start, target, _ = deal(LEVELS["starter"], seed, 499, set())
        known = sorted(classroom.child_words() - {target})
        for one, two in product(set(lexicon.neighbors(start)).intersection(known), known):
            if len(two) == 3 and len(lexicon.differences(one, two)) == 1:
                yield start, target, (one, two)


def test_the_coach_names_no_unfit_word_after_a_slip():
    for start, target, words in slips():
        shell, path = Shell(), f"challenge/{start}/{target}"
        shell.play(words, path=path)
        shell.act("give_up", path=path)
        review = shell.ask("review", path=path)
        said = re.findall(r"[a-z*]+", json.dumps(review).lower())
        assert [it for it in said if classroom.is_unfit(it) or "*" in it] == [], (path, words)
        assert all(len(step["way"]) <= step["left"] for step in review["steps"])
