"""Number Two's pairs: those that come with the games, an editor's own, and their lock."""

import re
import shutil
from itertools import combinations

import networkx as nx
import pytest

from poople_core.rules.pairs import Pair, all_pairs, has_pairs, pair_of_day
from poople_core.words.citing import cited
from poople_core.words.classroom import is_unfit
from poople_core.words.tact import tact
from tests.support import oracle
from tests.support.editor import Editor
from tests.support.own_game import play
from tests.support.pairs import check_schedule, too_soon, word_graph
from tools.edition import game_data
from tools.edition.edition_file import read_options
from tools.edition.keeping import Occasion
from tools.edition.order import recipe_from
from tools.edition.pair_file import read_pairs
from tools.edition.pairs import ENGLISH_PAIRS
from tools.edition.proof import proof
from tools.edition.recipe import Recipe
from tools.steps import ROOT, BuildError

PROMPT = "Make {start} into {target}"
WORDS = {w: 3 for w in oracle.tiers() if len(w) == 4 and set(w) <= set("adeflnorstv")}


@pytest.fixture(scope="module")
def poople():
    return game_data.load()


@pytest.fixture(scope="module")
def ends():
    """Sixty fair pairs, which share no word."""
    graph, used, found = word_graph(WORDS), {"love", *tact().groups}, []
    distances = dict(nx.all_pairs_shortest_path_length(graph, 6))
    for start, target in combinations(sorted(graph), 2):
        if used.isdisjoint((start, target)) and distances[start].get(target) == 4 + len(found) % 3:
            used |= {start, target}
            found.append((start, target))
    return found[:60]


@pytest.fixture
def editor(tmp_path, ends):
    editor = Editor(tmp_path, "love", WORDS)
    offer(editor, ends[:43])
    return editor


def offer(editor, ends, prompt=PROMPT):
    editor.write("pairs", [f"{start} {target} {prompt}" for start, target in ends])


def days(game, count):
    return [pair and pair[:2] for pair in map(game.lock.pairs.day, range(count))]


def read(tmp_path, text):
    (tmp_path / "pairs.txt").write_bytes(text.encode())
    return list(read_pairs(tmp_path / "pairs.txt", None, str.lower))


def test_poople_has_more_than_a_year_of_good_pairs_in_its_lock(poople):
    assert poople.lock.pairs == poople.earlier_lock.pairs, "Run: python3 build.py lock"
    check_schedule(poople, 371)


def test_no_english_pair_is_a_doublet_and_each_answer_is_in_everyday_words(poople):
    doublets = [set(line.split("\t")[:2]) for line in poople.tables["doublets.txt"].splitlines()]
    for start, target, _ in read_pairs(ENGLISH_PAIRS, None, str):
        assert {start, target} not in doublets
        assert max(map(oracle.tiers().get, poople.whole_graph.ladder(start, target))) <= 3


def test_the_core_gives_the_locks_pairs_with_their_words_cited(poople):
    lap = len(all_pairs())
    assert has_pairs()
    assert pair_of_day(5000) == pair_of_day(5000 + lap)
    assert [pair_of_day(day)[:2] for day in range(1000)] == days(poople, 1000)
    assert Pair("seed", "tree", f"Grow a {cited('seed')} into a {cited('tree')}") in all_pairs()


def test_the_proof_lists_the_pairs_below_the_days(poople):
    rows = [line.split("\t") for line in proof(poople).splitlines() if line.startswith("two ")]
    assert len(rows) == sum(map(len, poople.lock.pairs))
    assert ["Chart the RISE and FALL", "4", "rise rile file fill fall"] in [it[2:] for it in rows]


def test_cake_ladder_has_a_year_of_the_fit_pairs():
    game = game_data.load(recipe_from(read_options(ROOT / "editions" / "classroom.toml")))
    assert game.lock.pairs == game.earlier_lock.pairs, "Run: python3 build.py lock --edition FILE"
    check_schedule(game, 371)
    for start, target, prompt in game.lock.pairs.repeating:
        shown = *game.whole_graph.route_map(start, target), *re.findall(r"\w+", prompt.lower())
        assert not any(map(is_unfit, shown)), prompt


def test_a_game_in_pooples_words_gets_the_pairs_that_suit_it():
    game = game_data.load(Recipe(target="tree"))
    assert len(game.lock.pairs.repeating) >= 371
    check_schedule(game, 371)


def test_a_correction_to_poople_keeps_the_opened_days_and_the_gaps(poople, tmp_path):
    (tmp_path / "hidden").write_text("home moon bird")
    now = poople.lock.opening(600).timestamp()
    game = game_data.load(Recipe(never_shown=[tmp_path / "hidden"]), Occasion(now))
    assert days(game, 602) == days(poople, 602)
    assert not {"home", "moon", "bird"} & {w for it in game.lock.pairs.repeating for w in it}
    assert too_soon(game.lock.pairs, 365) == []


def test_a_game_with_no_pairs_has_no_number_two(editor):
    del editor.keys["pairs"]
    script = """from poople_core.rules.pairs import *
print(json.dumps([has_pairs(), pair_of_day(3), all_pairs()]))"""
    assert play(editor.build(), script) == [False, None, []]


def test_an_empty_file_turns_number_two_off(tmp_path):
    (tmp_path / "none").write_text("# No pairs.\n")
    assert game_data.load(Recipe(target="boat", pairs=tmp_path / "none")).tables["pairs.txt"] == ""


def test_pairs_added_after_the_wrap_leave_every_planned_day_as_it_was(editor, ends):
    before = editor.build()
    editor.today = 100
    offer(editor, reversed(ends))
    after = editor.build()
    assert days(after, 102 + 42) == days(before, 102 + 42)
    assert len(after.lock.pairs.repeating) == 56
    assert too_soon(after.lock.pairs, 42) == []
    script = """from poople_core.rules.pairs import pair_of_day
print(json.dumps([pair_of_day(day)[:2] for day in range(300)]))"""
    assert list(map(tuple, play(after, script))) == days(after, 300)
    editor.today = 500
    assert editor.build(locked=True).lock == after.lock


def test_a_spoiled_pair_gives_its_day_to_a_spare_one_and_the_build_says_so(editor, capsys):
    before = days(editor.build(), 42)
    editor.today = 10
    editor.write("never-shown", [before[20][1]])
    capsys.readouterr()
    after = days(editor.build(), 42)
    assert [day for day in range(42) if before[day] != after[day]] == [20]
    said = capsys.readouterr().out
    assert f"Number Two of #20 is replaced, since {' to '.join(before[20])} needs" in said
    assert "The first day to change is #" in said


def test_an_opened_pair_stays_when_it_is_spoiled_but_never_comes_again(editor, capsys):
    before = days(editor.build(), 12)
    editor.today = 10
    editor.write("refused", [before[3][0], before[11][0]])
    game = editor.build()
    after = days(game, 200)
    assert after[:12] == before
    assert {before[3], before[11]}.isdisjoint(after[12:])
    assert len(game.lock.pairs.repeating) == 35
    assert f"no longer suit it: #3 {' to '.join(before[3])}, #11" in capsys.readouterr().out


def test_rewording_prompts_moves_no_pair(editor, ends):
    before = days(editor.build(), 100)
    editor.today = 10
    offer(editor, ends[:43], "From {start} to {target}")
    game = editor.build()
    assert days(game, 100) == before
    assert game.lock.pairs.day(0).prompt == "From {start} to {target}"


def test_pairs_can_be_withdrawn_and_brought_back(editor, ends):
    before = days(editor.build(), 12)
    editor.today = 10
    del editor.keys["pairs"]
    assert days(editor.build(), 14) == [*before, None, None]
    editor.today = 30
    offer(editor, ends)
    after = days(editor.build(), 100)
    assert after[:12] == before
    assert all(after)


def test_a_lock_that_lacks_the_sites_pairs_is_refused(editor, ends):
    del editor.keys["pairs"]
    editor.build()
    stale = shutil.copy(editor.lock, editor.folder / "stale")
    offer(editor, ends)
    published = days(editor.build(), 50)
    shutil.copy(stale, editor.lock)
    with pytest.raises(BuildError, match="disagree on days that have opened"):
        editor.build()
    editor.take_lock(editor.out)
    assert days(editor.build(), 50) == published


def test_a_pair_that_does_not_suit_is_named_with_its_line(editor, ends, capsys):
    editor.write("not-everyday", sorted(word_graph(WORDS)[ends[0][0]].keys() - {"love"}))
    offer(editor, [("lend", "land"), ("love", "dart"), ("zzzz", "land"), *ends])
    editor.build()
    said = capsys.readouterr().out
    for number, why in enumerate(
        ["has par 1, not 4 to 8", "has the daily target", "needs zzzz", "needs a rare word"], 1
    ):
        assert re.search(rf"pairs: line {number} is passed over, since \w+ to \w+ {why}", said)


def test_less_than_a_week_of_pairs_is_refused(editor, ends):
    offer(editor, ends[:6])
    with pytest.raises(BuildError, match="needs a week of good pairs, and has 6"):
        editor.build()


def test_pairs_that_cannot_be_kept_apart_are_named(editor, capsys):
    distances = nx.single_source_shortest_path_length(word_graph(WORDS), "land")
    offer(editor, [("land", word) for word in distances if distances[word] == 4][:14])
    assert len(editor.build().lock.pairs.repeating) == 14
    assert "repeats words too soon in: land to" in capsys.readouterr().out


@pytest.mark.parametrize(
    "text",
    [
        "seed\ttree\tWait, and {start} is {target}\n",
        "# Ours\n\n  SEED  Tree  Wait, and {start} is {target}.  # The first.",
        '\ufeffStart,Target,Prompt\r\nseed,tree,"Wait, and {start} is {target}",\r\n,,,\r\n',
        '"seed"; "tree"; Wait, and {start} is {target}',
        "seed\xa0tree\xa0Wait,\xa0and\xa0{START}\xa0is\xa0{Target}",
    ],
)
def test_a_file_is_read_as_people_save_it(tmp_path, text):
    assert read(tmp_path, text) == [("seed", "tree", "Wait, and {start} is {target}")]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("Our pairs", "Put a # before a title"),
        ("rise fall", "is not a start, a target and a prompt"),
        ("rise fall Chart RISE and FALL", "needs {start} and {target}"),
        ("rise fall {start} {target} {start.title}", "no other braces"),
        ("rise,fall,{start}, then {target}", "in quotation marks"),
        ("rise falls {start} {target}", "two different words of one length"),
        ("rise fall {start} {target}" + "!" * 80, "more than 80 characters"),
        ("tree seed {start} {target}", "the same two words as line 1"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, fault):
    with pytest.raises(BuildError, match=f"pairs.txt: line 3, .*{re.escape(fault)}"):
        read(tmp_path, f"seed tree {PROMPT}\n\n{line}\n")
