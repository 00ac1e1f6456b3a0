"""editions/classroom.toml, which has no unfit word anywhere."""

import re

import networkx as nx
import pytest

from poople_core.words import definitions
from tests.support import oracle
from tests.support.own_game import play
from tools.edition import game_data
from tools.edition.edition_file import read_options
from tools.edition.order import recipe_from
from tools.site.facts import game_facts
from tools.words.curated import read_curated_lists

CURATED = read_curated_lists()
UNFIT = CURATED.unfit | CURATED.never_shown


@pytest.fixture(scope="module")
def game():
    return game_data.load(recipe_from(read_options(oracle.ROOT / "editions" / "classroom.toml")))


def unfit_in(text):
    return UNFIT.intersection(re.findall("[a-z]+", str(text).lower()))


def test_its_lock_is_up_to_date(game):
    assert game.lock == game.earlier_lock, "Run: build.py lock --edition editions/classroom.toml"


def test_no_table_has_an_unfit_word(game):
    facts = game_facts(game)
    # Its front-coded words spell others by accident, and are those of the tables.
    tables = {**game.tables, "facts": {**facts, "words": ""}}
    assert {name: found for name, table in tables.items() if (found := unfit_in(table))} == {}
    assert (facts["lavatory"], game.tables["held-out.txt"]) == (False, "")


def test_no_everyday_word_loses_its_meaning(game):
    for length, table in definitions.DEFINITION_TABLES.items():
        defined = {line.partition("\t")[0] for line in game.tables[table].splitlines()}
        everyday = {word for word, tier in game.tiers_of_length(length).items() if tier <= 3}
        assert everyday - defined == set()


def test_every_day_can_be_solved_at_par_in_a_childs_words(game):
    known = nx.shortest_path_length(oracle.graph(4).subgraph(CURATED.child), game.target)
    pars = game.graph.field(game.target)
    assert [start for start in game.starts if known[start] != pars[start]] == []


def test_the_game_refuses_unfit_words_and_its_solver_goes_round_poop(game):
    assert ["pool", "poop", "coop"] in oracle.par_ladders("pool", "coop")
    script = """
shell, path = Shell(0), "challenge/pool/coop"
refusals = [shell.ask("check", path=path, word=it)["refusal"] for it in ("poop", "poot", "shit")]
solved = shell.ask("solve", start="pool", target="coop")
print(json.dumps([refusals, solved, shell.solve()["ending"]["share"]]))
"""
    refusals, solved, share = play(game, script)
    assert refusals == [f"{word} is not in the word list." for word in ("POOP", "POOT", "SHIT")]
    assert ("cool" in str(solved), unfit_in(solved)) == (True, set())
    assert ("🟦🟦🟦🟦" in share, "🟫" in share) == (True, False)
