"""No correction, option or passing of time changes a day that has opened."""

import random
import shutil
import string
from collections import Counter

import pytest

from poople_core.rules.daily import schedule
from tests.support import oracle
from tests.support.editor import Editor, played
from tests.support.own_game import every_word, play
from tools.edition import game_data
from tools.edition.keeping import Occasion
from tools.edition.recipe import Recipe
from tools.steps import BuildError

SMALL = "cold gold mold sold told bold bolt boat beat bond bend bent"


def english(letters):
    """Few letters make a small game, which loads fast."""
    return {w: tier for w, tier in oracle.tiers().items() if len(w) == 4 and set(w) <= set(letters)}


@pytest.fixture
def editor(tmp_path):
    return Editor(tmp_path, "love", english("adeflnorstv"))


@pytest.fixture
def small(tmp_path):
    editor = Editor(tmp_path, "beat", dict.fromkeys(SMALL.split(), 3))
    editor.write("starts", ["cold", "gold", "mold", "sold"])
    return editor


def changed(before, after):
    return [day for day, pair in enumerate(zip(before, after, strict=True)) if len(set(pair)) > 1]


def busiest_rung(game):
    ladders = (game.graph.ladder(start, game.target)[1:-1] for start in game.starts)
    return Counter(word for ladder in ladders for word in ladder).most_common(1)[0][0]


def test_an_editions_year_moves_no_opened_day_and_loses_no_history(tmp_path):
    words = english("abcdefhilmnoprstv")
    editor = Editor(tmp_path / "checkout", "love", words)
    seen, saved, solved = [], {}, 0

    def publish_and_play_until(today):
        """A player solves each stretch's last day, with what the last site left in storage."""
        nonlocal seen, saved, solved
        game = editor.build()
        assert played(game, today + 1)[: len(seen)] == seen
        assert game.storage_prefix == "poople-love-2027-01-04:"
        script = f"""
shell, new_phone = Shell({today}, {saved!r}), Shell({today})
shell.solve()
new_phone.ask("import_history", text=shell.ask("export_history")["link"], commit=True)
print(json.dumps([shell.storage, shell.figures()[1], new_phone.figures()[1]]))"""
        saved, *counts = play(game, script)
        editor.today, seen, solved = today, played(game, today + 1), solved + 1
        assert counts == [solved, solved]
        return game

    first = publish_and_play_until(90)
    editor.write("refused", [busiest_rung(first), first.starts[90]])
    publish_and_play_until(180)
    editor.days(weeks=4)
    longer = publish_and_play_until(270)
    assert len(longer.starts) == len(first.starts) + 28
    editor.days(replan=True)
    replanned = publish_and_play_until(364)
    assert replanned.starts[272:300] != longer.starts[272:300]
    shutil.copytree(editor.folder, tmp_path / "clone", ignore=shutil.ignore_patterns("site"))
    clone = Editor(tmp_path / "clone", "love", words)
    clone.keys, clone.today = editor.keys, 3_000
    assert clone.build(locked=True).tables == replanned.tables


def test_refusing_a_word_moves_none_of_a_years_opened_days(tmp_path, capsys):
    editor = Editor(tmp_path, "love", english(string.ascii_lowercase))
    editor.today = 500
    before = editor.build()
    needed, spare = busiest_rung(before), "ugly"
    editor.write("refused", [needed, spare])
    after = editor.build()
    assert played(after, 502) == played(before, 502)
    assert (after.tiers[needed], spare in after.tiers) == (5, False)
    assert f"published days need them: {needed}." in capsys.readouterr().out


@pytest.mark.parametrize("key", ["refused", "never-shown", "not-everyday", "poor-starts"])
def test_a_spoilt_day_to_come_is_replaced_alone(editor, capsys, key):
    editor.today = 3
    before = editor.build()
    rungs = {word for it in before.starts for word in list(before.graph.route_map(it, "love"))[1:]}
    day = next(day for day in range(10, 50) if before.starts[day] not in rungs)
    editor.write(key, [before.starts[day]])
    after = editor.build()
    assert changed(played(before), played(after)) == [day]
    assert len(set(after.starts)) == len(after.starts)
    said = capsys.readouterr().out
    assert f"#{day} is now {after.starts[day]}, since {before.starts[day]} " in said
    assert f"first day to change is #{day}, so build and publish before 2027-" in said


def test_tomorrow_counts_as_opened_even_if_the_hour_is_then_moved(small, capsys):
    small.keys["day-turns"] = "00:00 UTC+12"  # So that day 1 has just opened.
    small.build()
    small.keys["day-turns"] = "23:00"
    small.build()
    small.write("poor-starts", ["mold", "sold"])
    assert small.build().starts[:3] == ["cold", "gold", "mold"]
    said = capsys.readouterr().out
    assert ("Too late to replace: #2 mold." in said, "#3 is now " in said) == (True, True)


def test_a_shortcut_waits_only_if_its_day_has_opened(tmp_path, capsys):
    games = []
    for today in (0, -7):
        tiers = dict.fromkeys(["cold", "bold", "bolt", "boat", "coat", "chat"], 3)
        editor = Editor(tmp_path / str(today), "chat", tiers)
        editor.write("starts", ["cold"])
        editor.today = today
        assert played(editor.build()) == [("cold", 5)]
        editor.write("everyday", ["colt", "gold"])
        games.append(editor.build())
    assert [played(game) for game in games] == [[("cold", 5)], [("cold", 3)]]
    assert [game.tables["held-out.txt"] for game in games] == ["colt\n", ""]
    assert all("gold" in game.tiers for game in games)
    said = capsys.readouterr().out
    assert ("par would fall: colt." in said, "#0 cold now has par 3, not 5" in said) == (True, True)


def test_a_day_whose_start_was_refused_can_still_be_played(small):
    small.build()
    small.write("refused", ["cold"])
    script = """shell = Shell(0)
board = shell.solve()
shell.ask("result"), shell.ask("review"), shell.ask("hunt")
print(json.dumps([board["rungs"][0]["word"], board["par"], board["ending"]["solved"]]))"""
    assert play(small.build(), script) == ["cold", 4, True]


def test_a_starts_file_governs_only_the_days_to_come(small, capsys):
    small.build()
    small.write("starts", ["told", "gold", "sold"])
    assert small.build().starts == ["cold", "gold", "sold"]
    assert "whatever the starts file has: #0 cold." in capsys.readouterr().out
    small.write("starts", ["told", "gold", "sold", "zzzz"])
    with pytest.raises(BuildError, match="#3 zzzz is not in the word list"):
        small.build()


def test_a_start_appended_after_the_wrap_follows_the_days_that_repeated(small):
    before = small.build()
    small.today = 5
    small.write("starts", [*before.starts, "told"])
    assert small.build().starts == [*before.starts, *before.starts[:3], "told"]
    small.write("starts", [*before.starts, "told", "bold"])
    assert small.build().starts[7:] == ["told", "bold"]


def test_a_start_that_stands_twice_is_the_latest_of_its_days_so_far(small):
    before = small.build()
    small.today = 5
    small.write("starts", [*before.starts, "told"])
    script = """from poople_core.rules.puzzle import puzzle_of_words
print(json.dumps([puzzle_of_words("gold", "beat", today).day for today in (0, 1, 4, 5, 8, 9)]))"""
    assert play(small.build(), script) == [None, 1, 1, 5, 5, 9]


def test_days_added_after_the_wrap_are_whole_weeks_and_follow_the_repeats(tmp_path, capsys):
    editor = Editor(tmp_path, "dddd", dict.fromkeys(every_word("abcd"), 3))
    before = editor.build()
    editor.today = 100
    after = editor.days(weeks=2)
    assert (len(before.starts), len(after)) == (77, 119)
    assert after[:102] == played(before, 102)
    assert "13 of the new days repeat distant ones" in capsys.readouterr().out


def test_added_days_are_no_harder_than_the_games_own(editor):
    editor.write("starts", [start for start, par in editor.days() if par == 4][:7])
    assert {par for _, par in editor.days(weeks=1)} == {4}


def test_days_added_to_poople_are_new_fair_and_tactful():
    after = game_data.load(Recipe(), Occasion(more_weeks=2))
    added = after.starts[len(schedule()) :]
    assert after.starts == [*schedule(), *added]
    assert len(set(added) - {*schedule(), "girl", "deaf"}) == 14
    assert all(oracle.distances(rarest=3)[word] == oracle.distances()[word] >= 4 for word in added)
    assert after.ramps_up


@pytest.mark.parametrize("is_built", [True, False])
def test_replanning_keeps_the_opened_days_of_a_starts_file(editor, is_built):
    ours = sorted(dict(editor.days()))[:5]
    editor.write("starts", ours)
    editor.today = 1
    if is_built:
        editor.build()
    days = editor.days(replan=True)
    _, *written = (editor.folder / "starts").read_text().splitlines()
    assert (written[:3], written[3:5] == ours[3:]) == (ours[:3], False)
    assert (len(days) % 7, editor.lock.exists()) == (0, is_built)
    assert [start for start, _ in days] == written == editor.build().starts


def test_a_game_is_a_draft_until_it_is_built_even_if_its_first_day_is_past(editor):
    editor.today = 100
    first, _ = editor.days()[0]
    editor.write("refused", [first])
    assert first not in dict(editor.days(replan=True))
    assert (editor.lock.exists(), editor.out.exists()) == (False, False)
    assert editor.days() == played(editor.build())


def test_no_plan_has_a_tactless_start(editor):
    first, *_ = dict(editor.days())
    editor.write("group-words", [first])
    assert dict(editor.days()).keys().isdisjoint({first, "deaf"})


@pytest.mark.parametrize("key", ["starts", "never_shown"])
def test_poople_with_an_option_keeps_its_days_and_its_players_histories(tmp_path, key):
    (tmp_path / "list").write_text("cold")
    recipe = Recipe(**{key: tmp_path / "list" if key == "starts" else [tmp_path / "list"]})
    game = game_data.load(recipe)
    assert game.storage_prefix == "poople:"
    assert played(game) == [(start, oracle.distances()[start]) for start in schedule()]


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_edits_keeps_opened_days_and_leaves_a_lock_that_time_does_not_change(
    tmp_path, seed
):
    chance, words = random.Random(seed), every_word("abcde")[:-1]
    tiers = {word: chance.choice([3] * 6 + [4]) for word in chance.sample(words, 150)}
    editor = Editor(tmp_path, "eeee", tiers | dict.fromkeys(["eeee", "eeea", "eeba", "ecba"], 3))
    if seed % 2:
        editor.keys["starts"] = "starts"
        editor.days(replan=True)
    game = editor.build()
    for _ in range(8):
        editor.today += chance.choice([0, 3, 40])
        seen = played(game, editor.today + 2)
        key = chance.choice(["everyday", "not-everyday", "never-shown", "refused", "poor-starts"])
        editor.write(key, chance.sample(words, 30))
        editor.days(**chance.choice([{}, {}, {"replan": True}, {"weeks": 1}]))
        game = editor.build()
        assert played(game, editor.today + 2) == seen
        assert played(game) == [day[:2] for day in game.lock.days]
        for later in (0, 2_000):
            editor.today += later
            editor.build(locked=True)
            editor.today -= later
