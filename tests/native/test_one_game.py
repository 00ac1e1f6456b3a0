"""Every way in reaches one game, and the clock alone decides the streak. Day 499 is SANG, par 6."""

import networkx as nx
import pytest

from poople_core import start_word
from poople_core.rules.daily import opens_at
from tests.support import oracle
from tests.support.friends import link
from tests.support.histories import at_par, noon, saved, streak
from tests.support.shell import CoreError, Shell, path_of, words_of

MINUTE = 60_000
WAYS_IN = ["", "archive/499", "challenge/sang", "challenge/SANG/poop"]


@pytest.fixture
def shell():
    return Shell(499, saved(streak([497, 498])))


@pytest.mark.parametrize("path", WAYS_IN)
def test_todays_puzzle_counts_by_any_way_in_and_shows_on_every_other(shell, path):
    ladder = words_of(shell.solve(path=path)["rungs"])
    assert [words_of(shell.ask("board", path=way)["rungs"]) for way in WAYS_IN] == [ladder] * 4
    assert shell.storage == saved(streak([497, 498, 499]))
    assert shell.figures() == (3, 3, 3, 3)


@pytest.mark.parametrize("path", ["archive/499", "challenge/sang/poop"])
@pytest.mark.parametrize(
    ("finished_at", "figures"), [(opens_at(501) - 1, (3, 3, 3, 3)), (opens_at(501), (3, 2, 0, 2))]
)
def test_a_game_begun_on_its_day_counts_until_the_next_ends(shell, path, finished_at, figures):
    shell.play("song")
    shell.now = finished_at
    shell.solve(path=path)
    assert shell.figures() == figures


@pytest.mark.parametrize("path", WAYS_IN[1:3])
@pytest.mark.parametrize(("now", "counts"), [(opens_at(501) - 1, True), (opens_at(501), False)])
def test_it_is_no_matter_when_a_game_was_begun(shell, path, now, counts):
    shell.now = now
    assert shell.solve(path=path)["label"] == ("#499" if counts else "#499 (archive)")
    assert shell.figures()[:2] == ((3, 3) if counts else (2, 2))
    assert shell.ask("standings", period="all")["rows"][0]["played"] == 2 + counts


def test_a_tab_left_open_on_an_unfinished_game_fills_no_day_late(shell):
    shell.play("song")
    shell.now = noon(504)
    assert shell.ask("board", path="archive/499")["offer"] == {
        "text": "This one no longer counts.",
        "label": "Play today's puzzle",
        "path": "",
    }
    shell.solve(path="archive/499")
    assert shell.figures() == (3, 2, 0, 2)


def test_a_streak_that_can_be_saved_is_kept_and_the_page_says_how(shell):
    shell.now = opens_at(500) - MINUTE
    shell.play("song")
    shell.now = opens_at(500) + MINUTE
    assert shell.figures() == (3, 2, 2, 2)
    assert shell.ask("stats")["rescue"] == {
        "text": "Yesterday's can still save your streak.",
        "label": "Finish it",
        "path": "archive/499",
    }
    assert shell.solve()["offer"]["text"] == "Yesterday's can still save your streak."
    assert shell.figures()[2] == 2
    shell.solve(path="archive/499")
    assert (shell.figures(), shell.ask("stats")["rescue"]) == ((4, 4, 4, 4), None)


def test_giving_up_in_a_challenge_with_todays_words_gives_up_today(shell):
    shell.act("give_up", path="challenge/sang/poop")
    assert shell.figures() == (3, 2, 2, 2)
    assert shell.ask("board")["ending"]["solved"] is False


@pytest.mark.parametrize(
    "look",
    [
        lambda shell: shell.act("give_up", path="challenge/poop/sang"),
        lambda shell: shell.ask("solve", start="sang", target="poop", spoil=True),
        lambda shell: shell.ask("solve", start="poop", target="sang", spoil=True),
    ],
    ids=["a challenge backwards", "the solver", "the solver backwards"],
)
def test_a_look_at_todays_answer_is_recorded(shell, look):
    look(shell)
    assert shell.ask("board")["peeked"]
    assert " · saw the answer\n" in shell.solve()["ending"]["share"]


@pytest.mark.parametrize(("path", "step"), [("challenge/cat/dog", "cot"), ("archive/4", "cord")])
def test_the_solver_warns_of_any_game_in_play_in_its_two_words_and_then_records_it(
    shell, path, step
):
    board = shell.play(step, path=path)
    words = {"start": board["rungs"][0]["word"], "target": board["target"]}
    assert shell.ask("solve", **words)["path"] == path
    assert not shell.ask("board", path=path)["peeked"]
    assert shell.ask("solve", **words, spoil=True)["ladder"]
    assert shell.ask("board", path=path)["peeked"]


def test_a_solution_that_only_touches_the_board_is_not_recorded(shell):
    shell.ask("solve", start="sang", target="sing", spoil=True)
    assert not shell.ask("board")["peeked"]


def test_a_game_copied_from_the_answer_says_so_and_is_not_hard(shell):
    shell.choose(hard=True)
    answer = words_of(shell.ask("answer", path="archive/480", spoil=True)["answer"])
    assert shell.ask("calendar")["days"][6]["state"] == "seen"
    shell.play(answer[1:], path="archive/480")
    result = shell.outcome(path="archive/480")
    assert result["extras"] == ["saw the answer"]
    assert shell.ask("calendar")["days"][6]["peeked"]
    friend, sent = Shell(), path_of(result["challenge"])
    friend.act("give_up", path=sent)
    assert friend.sender(sent)["notes"][0] == "saw the answer"


@pytest.mark.parametrize("path", ["archive/480", path_of(link(1, 480))])
def test_an_answer_asks_before_it_is_noted_and_only_once(shell, path):
    before = dict(shell.storage)
    assert (shell.ask("answer", path=path)["path"], shell.storage) == ("archive/480", before)
    assert shell.ask("answer", path=path, spoil=True) == shell.ask("answer", path=path)


@pytest.mark.parametrize("path", ["challenge/cat/dog", "unlimited/three", "archive/4"])
def test_the_solver_guards_a_board_that_is_open_but_not_begun(shell, path):
    board = shell.ask("board", path=path)
    words = {"start": board["rungs"][0]["word"], "target": board["target"]}
    boards = [{"path": "nowhere/1"}, board["address"]]
    assert "could spoil" in shell.ask("solve", **words, open_at=boards)["warning"]
    ladder = words_of(shell.ask("solve", **words, open_at=boards, spoil=True)["ladder"])
    shell.play(ladder[1:], path=path)
    assert shell.ask("result", path=path)["extras"] == ["saw the answer"]


def test_every_doublet_that_was_given_up_can_be_solved_in_a_replay_over_par():
    shell = Shell()
    for doublet in shell.ask("doublets")["doublets"]:
        path, (_, start, target) = doublet["path"], doublet["path"].split("/")
        shell.act("give_up", path=path)
        assert shell.ask("hunt", path=path)["retry"]
        ladder = nx.shortest_path(oracle.graph(len(start)), start, target)
        shell.play([ladder[1], *ladder], path=path, replay=True)
        assert shell.ask("hunt", path=path)["finds"] == []
    assert {each["standing"] for each in shell.ask("doublets")["doublets"]} == {
        "Solved at another try"
    }


def test_a_look_after_the_end_records_nothing(shell):
    before = dict(shell.storage)
    assert not shell.ask("answer", path="archive/498")["noted"]
    assert shell.storage == before


@pytest.mark.parametrize("path", ["", "archive/30", "unlimited/easy", "challenge/cold/poop"])
def test_a_friends_reply_shows_both_ladders(shell, path):
    ours = words_of(shell.solve(path=path)["rungs"])
    sent, friend = path_of(shell.ask("comparison", path=path)["challenge"]), Shell()
    shell.ask("board", path=path, fresh=True)
    friend.act("give_up", path=sent)
    reply = path_of(friend.ask("comparison", path=sent)["challenge"])
    both = shell.ask("comparison", path=reply)
    assert (words_of(both["ours"]["rungs"]), shell.sender(reply)["outcome"]) == (ours, "You win!")


def test_a_days_words_played_ahead_of_it_neither_take_the_day_nor_get_lost(shell):
    early = words_of(shell.play("team", path="challenge/term/poop")["rungs"])
    shell.act("give_up", path="challenge/term/poop")
    shell.solve()
    shell.now = noon(500)
    shell.solve(path="challenge/term/poop")
    assert shell.figures() == (4, 4, 4, 4)
    assert [words_of(other["rungs"]) for other in shell.ask("comparison")["others"]] == [early]


def test_when_the_schedule_wraps_words_mean_their_latest_day():
    assert Shell(1500).ask("board", path="challenge/sang/poop")["key"] == "daily:1479"
    assert Shell(1478).ask("board", path=f"challenge/{start_word(499)}")["key"] == "daily:499"


@pytest.mark.parametrize("today", [1479, 1480])
@pytest.mark.parametrize(
    ("op", "old_game"),
    [("answer", None), ("answer", at_par(499)), ("review", at_par(499)), ("hunt", at_par(499))],
)
def test_when_the_schedule_wraps_an_old_days_answer_is_a_look_at_the_new_ones(today, op, old_game):
    shell = Shell(today, saved({"daily:499": old_game} if old_game else {}))
    before, new = dict(shell.storage), {"path": "archive/1479"}
    assert "could spoil" in shell.ask(op, path="archive/499")["warning"]
    assert shell.storage == before
    assert "warning" not in shell.ask(op, path="archive/499", spoil=True)
    assert shell.solve(**new)["ending"]["mark"] is None
    assert shell.ask("result", **new)["extras"] == ["saw the answer"]


def test_when_the_schedule_wraps_giving_an_old_day_up_warns_and_an_old_result_keeps_its_answer():
    shell, old = Shell(1479), {"path": "archive/499"}
    assert "#1479 has the same words" in shell.ask("give_up_warning", **old)
    shell.act("give_up", **old)
    assert (shell.ask("board")["peeked"], len(shell.ask("result", **old)["answer"])) == (True, 7)
    long_ago = Shell(1479, {"daily:499": shell.storage["daily:499"]})
    assert long_ago.ask("result", **old)["answer"] is None


def test_todays_puzzle_is_offered_only_while_it_is_open(shell):
    shell.play("song")
    shell.now = noon(500)
    old = {"path": "archive/499"}
    offer = {"text": "Solve this one, and you keep your streak.", "path": ""}
    assert shell.ask("board", **old)["offer"] == offer | {"label": "Play today's puzzle"}
    shell.play("team")
    assert shell.ask("board", **old)["offer"] == offer | {"label": "Finish today's puzzle"}
    shell.solve()
    assert shell.ask("board", **old)["offer"] is None


def test_a_countdown_stands_only_under_a_finished_today(shell):
    assert shell.ask("stats")["today"]["label"] == "Play today's puzzle"
    assert shell.solve()["ending"]["countdown"]
    assert shell.ask("stats")["today"] is None
    shell.now = noon(500)
    ending = shell.ask("board", path="archive/499")["ending"]
    assert (ending["countdown"], ending["today"]["path"]) == (False, "")


@pytest.mark.parametrize(
    ("days", "path", "at_stake"),
    [
        ([], "", False),
        ([497], "", False),
        ([498], "", True),
        ([497], "archive/498", True),
        ([496], "archive/497", False),
    ],
)
def test_giving_up_threatens_a_streak_only_when_there_is_one(days, path, at_stake):
    assert (
        "streak" in Shell(499, saved(streak(days))).ask("give_up_warning", path=path)
    ) is at_stake


def test_an_invitation_carries_a_ladder_exactly_when_it_says_so(shell):
    blank = shell.ask("invite", start="cat", target="dog")
    assert (blank["played"], path_of(blank["share"])) == (False, "challenge/cat/dog")
    shell.play("cot cog dog", path=blank["path"])
    played, friend = shell.ask("invite", start="cat", target="dog"), Shell()
    friend.act("give_up", path=blank["path"])
    assert played["played"]
    assert friend.sender(path_of(played["share"]))["score"] == "3/3"


def test_the_core_gives_each_address_its_canonical_form(shell):
    canonical = {
        "challenge/COLD": "challenge/cold/poop",
        "archive/499": "archive/499",
        "unlimited/easy/FOLD/poop": "unlimited/easy/fold/poop",
        "archive/007": "archive/7",
    }
    assert {
        path: shell.ask("board", path=path)["address"]["path"] for path in canonical
    } == canonical
    shell.storage |= saved({"daily:30": at_par(30)})
    assert shell.ask("result", path="archive/30")["next"]["path"] == "archive/2025-09"
    with pytest.raises(CoreError, match="no puzzle at this address"):
        shell.ask("board", path="nowhere/1")
