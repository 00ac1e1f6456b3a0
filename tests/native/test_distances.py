"""The shipped tables, and the look-ups on them."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poople_core import define, get_dist, is_word, neighbors, shortest_path, tables, tier
from poople_core.errors import DamagedTableError
from poople_core.solver import distances
from tests.support import oracle
from tools.edition import game_data


def test_the_committed_tables_are_fresh():
    assert game_data.stale_tables(game_data.load()) == [], "Run: python3 build.py"


def test_a_table_that_differs_counts_as_stale():
    game = game_data.load()
    game.tables["field.csv"] += "zzzz,3\n"
    assert game_data.stale_tables(game) == ["field.csv"]


def test_the_table_is_sorted_and_every_distance_is_the_oracles():
    header, *rows = (game_data.PACKAGE_DATA / "field.csv").read_text().splitlines()
    assert header == "word,distance"
    assert rows == [f"{word},{steps}" for word, steps in sorted(oracle.distances().items())]


def test_look_ups_agree_with_the_oracle_on_every_word():
    for word in oracle.graph():
        assert is_word(word)
        assert get_dist(word) == oracle.distances().get(word, -1)
        assert neighbors(word) == sorted(oracle.graph()[word])


def test_every_answer_is_a_shortest_ladder_and_everyday_where_one_is():
    everyday = oracle.distances(rarest=3)
    for word in oracle.graph():
        ladder = shortest_path(word)
        if word not in oracle.distances():
            assert ladder is None
            continue
        assert (ladder[0], ladder[-1], len(ladder) - 1) == (word, "poop", oracle.distances()[word])
        assert oracle.is_ladder(ladder)
        if everyday.get(word) == len(ladder) - 1:
            assert max(oracle.tiers()[rung] for rung in ladder) <= 3


@pytest.mark.parametrize("word", ["sang", "cold", "dice", "fibs", "term"])
def test_the_answer_is_in_the_commonest_words(word):
    def rarity(ladder):
        return sorted((oracle.tiers()[rung] for rung in ladder), reverse=True)

    assert shortest_path(word) == min(oracle.par_ladders(word), key=rarity)


def test_a_words_tier_and_meaning():
    assert {word: tier(word.upper()) for word in oracle.tiers()} == oracle.tiers()
    assert (
        f"\ncold\t{define(' Cold')}\n" in (game_data.PACKAGE_DATA / "definitions.txt").read_text()
    )
    assert (tier("zzzz"), tier(""), define("zzzz")) == (None, None, None)


def test_case_and_stray_space_do_not_matter():
    assert is_word(" Cold\n")
    assert get_dist("COLD") == get_dist("cold") > 0
    assert shortest_path("Poop") == ["poop"]


def test_words_of_other_lengths_are_accepted_but_have_no_par():
    assert is_word("cat")
    assert is_word("letters")
    assert "cot" in neighbors("cat")
    assert (get_dist("cat"), shortest_path("cat")) == (-1, None)


@given(st.text(st.characters(), max_size=9))
def test_no_string_raises(text):
    assert (get_dist(text) >= 0) == (shortest_path(text) is not None)
    assert is_word(text) or get_dist(text) == -1
    assert all(map(is_word, neighbors(text)))


@pytest.mark.parametrize(
    "damage", [{"cold": 1}, {"cold": 9}, {"cold": 10**12}, {"cold": 0}, {"cold": -3}, {"poop": 4}]
)
def test_a_damaged_field_is_an_error_and_never_a_loop(damage):
    damaged = distances.Distances("poop", {**distances.daily_distances().field, **damage})
    with pytest.raises(DamagedTableError, match="distance table is damaged"):
        damaged.answer("cold")


def test_an_unreadable_table_names_the_line():
    with pytest.raises(DamagedTableError, match=r"field\.csv is damaged at the line 'cold,x'"):
        tables.parse_numbers(["word,distance", "cold,x"], "field.csv")


def test_the_daily_game_parses_each_table_once_and_never_loads_the_search():
    script = """
import sys
from poople_core import tables
reads, read = [], tables.read_lines
tables.read_lines = lambda name: reads.append(name) or read(name)
from tests.support.shell import Shell
shell = Shell()
shell.play("song"), shell.act("hint"), shell.solve(), shell.ask("result"), shell.ask("review")
print(sorted(reads), "poople_core.solver.graph" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=oracle.ROOT, text=True)
    tables = ["edition.txt", "everyday.csv", "field.csv", "pairs.txt", "schedule.txt"]
    tables += ["text.txt", "words-4.csv"]
    assert printed == f"{tables} False\n"
