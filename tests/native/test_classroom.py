"""The lists for children, and the worksheets and the starter level that are dealt from them."""

import html
import json
import re

import networkx as nx
import pytest

from poople_core import cli, define
from poople_core.modes.levels import LEVELS
from poople_core.modes.unlimited import deal
from poople_core.words import classroom
from tests.support import oracle
from tests.support.shell import Shell
from tools.words.curated import read_curated_lists

CURATED = read_curated_lists()
UNFIT = CURATED.unfit | CURATED.never_shown


@pytest.fixture
def puzzles(capsys):
    def run(argv, *more):
        return cli.main(
            ["puzzles", "--seed=1", *argv.split(), *map(str, more)]
        ), *capsys.readouterr()

    return run


@pytest.fixture
def spellings(tmp_path):
    path = tmp_path / "week.txt"
    path.write_text(
        "Spellings for week 3\n1. cat\n2. LIGHT\n3. because\n4. beer\n5. elephants\n6. butter\n"
    )
    return path


def words_in(text):
    return set(re.findall("[a-z]+", text.lower()))


def test_the_lists_are_of_accepted_words_and_the_core_has_them():
    assert (classroom.unfit_words(), classroom.child_words()) == (CURATED.unfit, CURATED.child)
    assert CURATED.unfit <= oracle.tiers().keys()
    assert {"poop", "fart", "bras", "grope", "lust", "beer"} <= CURATED.unfit
    assert {(len(word) in (3, 4), oracle.tiers()[word] <= 3) for word in CURATED.child} == {
        (True, True)
    }
    assert CURATED.child.isdisjoint(UNFIT)


def test_no_meaning_that_the_starter_level_may_show_of_a_childs_word_is_unfit():
    assert [
        word for word in CURATED.child if len(word) == 3 and words_in(define(word)) & UNFIT
    ] == []


@pytest.mark.parametrize(("length", "par"), [(3, 3), (4, 4), (5, 3)])
def test_a_classroom_puzzle_has_a_true_par_and_no_unfit_word_on_any_par_ladder(
    puzzles, length, par
):
    argv = f"--classroom --length {length} --par {par} --count 60 --json"
    for start, target, steps, ladder in map(dict.values, json.loads(puzzles(argv)[1])["puzzles"]):
        ladders = oracle.par_ladders(start, target)
        assert (ladder in ladders, steps) == (True, par)
        assert UNFIT.isdisjoint(word for each in ladders for word in each)


def test_no_unfit_word_is_in_a_clue_or_an_answer_unless_asked_for(puzzles):
    assert words_in(puzzles("--count 60 --clues --any-words")[1]) & UNFIT
    plain = puzzles("--count 60 --clues")[1]
    assert (words_in(plain) & UNFIT, plain) == (
        set(),
        puzzles("--count 60 --clues --classroom")[1],
    )
    assert puzzles("--target POOP") == puzzles("--target poop --any-words")


def test_a_list_of_ones_own_keeps_its_other_words_and_loses_the_unfit(puzzles, spellings):
    spellings.write_text("lust\nlost\nzost\nzast\n")
    out = puzzles("--count 1 --par 2 --json --words", spellings)[1]
    assert set(json.loads(out)["puzzles"][0]["ladder"]) == {"lost", "zost", "zast"}
    assert puzzles("--count 2 --par 2 --words", spellings)[0] == 2
    assert puzzles("--count 2 --par 2 --any-words --words", spellings)[0] == 0


@pytest.mark.parametrize(
    ("flags", "is_allowed"),
    [
        ("--max-tier 1", lambda word: oracle.tiers()[word] == 1),
        ("--starter", CURATED.child.__contains__),
        ("--avoid CAT,bat --avoid hat", lambda word: word not in ("cat", "bat", "hat")),
    ],
)
def test_narrowing_the_words_leaves_par_true(puzzles, flags, is_allowed):
    for puzzle in json.loads(puzzles(f"{flags} --length 3 --count 100 --json")[1])["puzzles"]:
        assert all(map(is_allowed, puzzle["ladder"]))
        assert puzzle["ladder"] in oracle.par_ladders(puzzle["start"], puzzle["target"])


def test_a_spelling_list_gives_a_puzzle_for_each_word_or_says_why_not(puzzles, spellings):
    status, out, err = puzzles("--classroom --json --targets", spellings)
    dealt = json.loads(out)["puzzles"]
    assert (status, [puzzle["target"] for puzzle in dealt]) == (0, ["cat", "light", "butter"])
    for start, target, par, ladder in map(dict.values, dealt):
        assert ladder in oracle.par_ladders(start, target)
        assert 2 <= par <= 4
    assert "'because': no ladder" in err
    assert "'beer': it is not on the list of words fit" in err
    assert "'elephants': it is not in the word list" in err


def test_targets_are_read_as_a_spelling_list(puzzles, spellings):
    spellings.write_text("Week 3\nword\nmeet/meat\n")
    _, out, err = puzzles("--json --targets", spellings)
    assert [it["target"] for it in json.loads(out)["puzzles"]] == ["word", "meet", "meat"]
    assert "'Week 3'" in err


def test_a_sheet_takes_a_title_small_letters_and_links_and_they_stay_text(puzzles):
    flags = '--count 1 --target dog --lower-case --html --site https://example.org/"x/#/stats'
    out = puzzles(flags, "--title", "<b>Año</b> 2")[1]
    start = "".join(re.findall("<td>(.)</td>", out)[:3])
    assert "<h1>&lt;b&gt;A&#241;o&lt;/b&gt; 2</h1>" in out
    assert f'href="https://example.org/&quot;x/#/challenge/{start}/dog"' in out
    assert "→ dog" in html.unescape(out)
    assert Shell().ask("board", path=f"challenge/{start}/dog")["par"] == 4


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        ("--classroom --target poop", "no puzzle for 'poop'"),
        ("--target dog --avoid dog", "--avoid names it"),
        ("--starter --length 5", "0 fair puzzles of 5 letters and par 4 in the words allowed"),
        ("--any-words --starter", "cannot go with"),
        ("--large-print", "add --html"),
        ("--target cat --targets {}", "choose one"),
        ("--targets {} --avoid cat,light,beer,butter", "no word of"),
        ("--targets {}.gone", "cannot read"),
        ("--words {} --length 3 --max-tier 2", "--max-tier needs tiers"),
    ],
)
def test_what_cannot_be_dealt_is_explained(puzzles, spellings, argv, message):
    status, out, err = puzzles("", *(part.format(spellings) for part in argv.split()))
    assert (status, out) == (2, "")
    assert message in err


def test_the_starter_level_is_direct_in_a_childs_words_with_a_fit_map():
    known = nx.Graph(oracle.graph(3).subgraph(CURATED.child))
    for seed in range(100):
        start, target, _ = deal(LEVELS["starter"], seed, 499, set())
        ladders = oracle.par_ladders(start, target)
        par = sum(map(str.__ne__, start, target))
        assert par == len(ladders[0]) - 1 == nx.shortest_path_length(known, start, target)
        assert UNFIT.isdisjoint(word for ladder in ladders for word in ladder)


def hinted(shell, path):
    board = shell.ask("board", path=path)
    while not board["ending"]:
        for _ in range(3):
            hint = shell.act("hint", path=path)["board"]["hints"]["start"]
        board = shell.play([hint["text"].split()[-1].strip(".")], path=path)
    return [rung["word"] for rung in board["rungs"]]


def test_a_starter_puzzles_hints_go_round_unfit_words_after_a_slip():
    shell, path = Shell(), "challenge/pit/dog"
    shell.play(["pie"], path=path)
    assert oracle.par_ladders("pie", "dog")[0] == ["pie", "die", "dig", "dog"]
    assert UNFIT.isdisjoint(hinted(shell, path))


def test_a_starter_deal_of_an_earlier_release_still_opens():
    shell = Shell(499, {"unlimited:starter": '{"start":"rod","target":"sue","v":2}'})
    for path in "unlimited/starter", "challenge/rod/sue":
        assert shell.ask("board", path=path)["target"] == "sue"
