"""Two histories made one: by an import, or by two tabs that both wrote a game."""

import json

import pytest
from hypothesis import given

from poople_core.friends import results
from poople_core.rules.game import Game
from poople_core.rules.record import Record, merge
from poople_core.rules.streaks import counts
from tests.support import strategies
from tests.support.friends import detour
from tests.support.histories import at_par, late, noon, saved, streak
from tests.support.shell import Shell, words_of

records = strategies.records(499)
SANG, PAR = Game("poop", ("sang",), 6), at_par(499)


@given(records, records, records)
def test_merging_twice_or_in_any_order_gives_the_same_record(a, b, c):
    assert merge(a, a) == a
    assert merge(a, b) == merge(b, a) == merge(merge(a, b), b)
    assert merge(merge(a, b), c) == merge(a, merge(b, c))


@given(records, records)
def test_merging_drops_no_ladder_no_find_and_no_day_of_a_streak(ours, theirs):
    merged = merge(ours, theirs)
    assert merged.finds >= ours.finds
    assert merged.found >= ours.found
    assert counts(merged.game) >= counts(ours.game)
    for game in ours.attempts:
        if game.finished:
            assert game in merged.attempts
        assert any(kept.ladder[: len(game.ladder)] == game.ladder for kept in merged.attempts)


def test_a_late_solve_shows_over_the_other_devices_give_up_and_mends_no_streak():
    gave_up = SANG._replace(ladder=("sang", "sing"), gave_up=True)
    shell = Shell(505, saved({"daily:499": late(at_par(499))}))
    view = shell.take_in(Shell(505, saved({"daily:499": gave_up})))
    assert view["changed"] == [
        "#499: stays solved 6/6 (played later), and keeps the backup's attempt too"
    ]
    result = shell.outcome(path="archive/499")
    assert (result["score"], [other["score"] for other in result["others"]]) == ("6/6", ["X/6"])
    assert shell.figures() == (1, 0, 0, 0)


@pytest.mark.parametrize("merges_first", [False, True])
@pytest.mark.parametrize(("solved_on", "best"), [(499, 7), (500, 5)])
def test_a_day_begun_on_one_device_and_solved_on_another_counts(solved_on, best, merges_first):
    phone, laptop = Shell(498, saved(streak([*range(493, 498), 499]))), Shell(solved_on)
    phone.play(at_par(498).ladder[1:2])
    if merges_first:
        laptop.take_in(phone)
    laptop.solve(path="archive/498")
    phone.now = laptop.now
    phone.take_in(laptop)
    laptop.take_in(phone)
    assert phone.figures()[3] == laptop.figures()[3] == best


@pytest.mark.parametrize("merges_first", [False, True])
@pytest.mark.parametrize(
    ("actions", "extras"), [(["hint"] * 3, ["2 hints"]), (["give_up"], ["saw the answer"])]
)
def test_help_taken_on_another_device_follows_a_game_in_play_and_not_a_solve(
    actions, extras, merges_first
):
    phone, laptop = Shell(499, saved(streak([498]))), Shell()
    for action in actions:
        laptop.act(action)
    phone.choose(hard=True)
    phone.play("song sons")
    if merges_first:
        phone.take_in(laptop)
        assert phone.figures()[2] == 1
    phone.solve()
    phone.take_in(laptop)
    result = phone.outcome()
    expected = (extras, False) if merges_first else (["hard mode"], True)
    assert (result["extras"], result["crown"], phone.figures()[2]) == (*expected, 2)


def test_giving_up_elsewhere_takes_no_point_and_no_hat_from_a_win():
    home, messenger = Shell(499, saved(streak([497, 498]))), Shell()
    home.solve()
    before = [home.ask("result"), home.ask("standings", period="week"), home.ask("collection")]
    messenger.act("give_up")
    home.follow(messenger.ask("carry_home"))
    assert [
        home.ask("result"),
        home.ask("standings", period="week"),
        home.ask("collection"),
    ] == before
    assert (before[1]["rows"][0]["points"], before[2]["hats"][1]["earned"]) == ("30", True)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (detour(PAR), PAR._replace(peeked=True)),
        (detour(PAR), PAR._replace(hints=3)),
        (detour(PAR, 3), late(PAR)),
        (PAR._replace(hints=2), detour(PAR)),
        (PAR, PAR._replace(undos=1)),
        (PAR._replace(hard=True), PAR),
    ],
)
def test_of_two_solves_the_better_stands_for_the_player_and_for_their_friends(better, worse):
    assert merge(Record((worse,)), Record((better,))).game == better
    assert results.better(results.entry_of(worse), results.entry_of(better)) == results.entry_of(
        better
    )


def test_a_give_up_from_elsewhere_leaves_the_streak_and_the_chance_to_count():
    home, messenger = Shell(499, saved(streak([498]))), Shell()
    messenger.act("give_up")
    home.take_in(messenger)
    assert home.figures()[2] == 1
    home.solve(replay=True)
    assert home.figures()[2] == 2


def test_a_look_at_yesterdays_answer_takes_nothing_from_a_win_on_its_day():
    phone, laptop = Shell(500, saved(streak([499]))), Shell(500)
    laptop.ask("answer", path="archive/499", spoil=True)
    phone.take_in(laptop)
    assert phone.outcome(path="archive/499")["crown"]


@pytest.mark.parametrize("steps", [1, 6])
def test_giving_up_ends_a_day_whose_words_were_played_before_it(steps):
    shell = Shell(498)
    shell.play(at_par(499).ladder[1 : steps + 1], path="challenge/sang/poop")
    shell.now = noon(499)
    board = shell.act("give_up")["board"]
    assert board["ending"]
    assert (shell.ask("board"), shell.figures()) == (board, (1, 0, 0, 0))


def test_an_old_backup_does_not_reopen_a_game_that_was_given_up():
    shell = Shell()
    shell.play("song")
    old = Shell(499, shell.storage)
    shell.act("give_up")
    shell.take_in(old)
    assert shell.ask("board")["ending"]


def test_hints_with_no_steps_do_not_replace_a_game_two_steps_along():
    shell, other = Shell(), Shell()
    shell.play("song sons")
    for _ in range(3):
        other.act("hint")
    shell.take_in(other)
    other.take_in(shell)
    for each in shell, other:
        assert words_of(each.ask("board")["rungs"]) == ["sang", "song", "sons"]


def test_an_old_backup_does_not_bring_back_what_was_undone():
    shell = Shell()
    shell.play("song sons")
    old = Shell(499, shell.storage)
    shell.act("undo")
    shell.take_in(old)
    assert words_of(shell.act("undo")["board"]["rungs"]) == ["sang"]


def test_the_preview_names_every_game_that_changes_and_its_totals_come_true():
    begun = at_par(497)._replace(ladder=at_par(497).ladder[:2])
    shell = Shell(499, saved({**streak([400, 498]), "daily:497": begun}))
    other = Shell(499, saved({**streak(range(495, 499)), "daily:7": late(at_par(7))}))
    other.play("cot", path="challenge/cat/dog")
    file = other.ask("export_history")["file"]

    before = dict(shell.storage)
    preview = shell.ask("import_history", text=file)
    assert shell.storage == before
    names = [line.partition(":")[0] for line in preview["added"]]
    assert names == ["CAT to DOG", "#7", "#495", "#496"]
    assert preview["changed"] == ["#497: solved 5/5, in place of 1 step in"]
    assert (preview["known"], tuple(preview["before"].values())) == (1, shell.figures())
    assert shell.ask("import_history", text=file, commit=True) == preview
    assert tuple(preview["after"].values()) == shell.figures() == (5, 5, 4, 4)
    again = shell.ask("import_history", text=file)
    assert (again["known"], again["added"], again["changed"]) == (6, [], [])


def test_settings_are_taken_by_a_device_with_none_and_otherwise_when_asked_for():
    new, old, other = Shell(), Shell(), Shell()
    old.choose(theme="light")
    other.choose(theme="dark")
    assert (new.take_in(other)["settings"], new.take_in(other)["settings"]) == ("taken", None)
    assert old.take_in(other)["settings"] == "offered"
    assert json.loads(old.storage["settings"])["theme"] == "light"
    assert old.take_in(other, take_settings=True)["settings"] == "taken"
    assert json.loads(old.storage["settings"])["theme"] == "dark"


def test_a_write_that_failed_is_merged_with_what_another_tab_stored():
    [stored] = saved({"daily:499": SANG._replace(ladder=("sang", "sing"))}).values()
    shell = Shell(499, saved(streak([499])))
    shell.conflicts = {"daily:499": stored}
    result = shell.ask("comparison")
    assert result["ours"]["score"] == "6/6"
    assert words_of(result["others"][0]["rungs"]) == ["sang", "sing"]
    assert shell.writes[-1] == ["daily:499", shell.storage["daily:499"]]
