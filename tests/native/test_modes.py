"""Unlimited, the archive, challenges and the solver page. Day 499 is SANG, par 6."""

import networkx as nx
import pytest

from poople_core import start_word
from poople_core.friends.anonymous_code import challenge_path
from poople_core.modes.levels import LEVELS
from poople_core.modes.unlimited import deal
from poople_core.rules.daily import schedule
from poople_core.rules.game import Game
from tests.support import oracle
from tests.support.histories import at_par, saved, streak
from tests.support.shell import SITE, CoreError, Shell, words_of


@pytest.fixture
def shell():
    return Shell(499, saved(streak([496, 498])))


@pytest.mark.parametrize("path", ["unlimited/easy", "archive/497", "challenge/term/poop"])
def test_no_other_mode_touches_the_daily_figures(shell, path):
    before = shell.ask("stats"), shell.ask("board")
    assert shell.solve(path=path)["ending"]["solved"]
    assert (shell.ask("stats"), shell.ask("board")) == before


@pytest.mark.parametrize(
    ("level", "pars"), [("easy", {4}), ("medium", {5}), ("hard", {6, 7, 8, 9})]
)
def test_unlimited_deals_fair_starts_with_no_repeat_or_upcoming_daily(shell, level, pars):
    path, boards = f"unlimited/{level}", []
    for _ in range(60):
        boards.append(shell.ask("board", path=path, fresh=True))
        shell.act("give_up", path=path)
    starts = {board["rungs"][0]["word"]: board["par"] for board in boards}
    assert len(starts) == 60
    assert starts.keys().isdisjoint([*schedule()[498:], start_word(496)])
    for start, par in starts.items():
        assert par == oracle.distances()[start] == oracle.distances(rarest=3)[start]
        assert par in pars


def test_unlimited_keeps_its_puzzle_until_asked_for_another(shell):
    first = shell.ask("board", path="unlimited/hard")
    assert shell.ask("board", path="unlimited/hard") == first
    assert len({deal(LEVELS["hard"], seed, 499, set()).start for seed in range(20)}) > 10


@pytest.mark.parametrize(
    ("level", "length", "pars", "rarest"),
    [
        ("starter", 3, {2, 3}, 3),
        ("three", 3, {3, 4, 5}, 3),
        ("four", 4, {4, 5, 6}, 3),
        ("five", 5, {4, 5, 6, 7}, 3),
    ],
)
def test_unlimited_deals_fair_puzzles_to_other_targets(shell, level, length, pars, rarest):
    graph, path, targets = oracle.graph(length), f"unlimited/{level}", set()
    familiar = nx.Graph(graph.subgraph(word for word in graph if oracle.tiers()[word] <= rarest))
    for _ in range(20):
        board = shell.ask("board", path=path, fresh=True)
        ends = board["rungs"][0]["word"], board["target"]
        assert board["par"] in pars
        assert (
            board["par"]
            == nx.shortest_path_length(graph, *ends)
            == nx.shortest_path_length(familiar, *ends)
        )
        assert [note[:3].lower() for note in board["notes"]] == (
            [*ends] if level == "starter" else []
        )
        targets.add(board["target"])
        shell.act("give_up", path=path)
    assert len(targets) > 15


def test_a_level_with_no_puzzle_left_goes_on_to_other_targets():
    every_one = {(word, "poop") for word in oracle.distances()}
    puzzle = deal(LEVELS["easy"], 1, 499, every_one)
    assert (puzzle.target != "poop", oracle.distances(puzzle.target, 3)[puzzle.start]) == (True, 4)


def test_the_doublets_keep_count_by_any_way_in(shell):
    first, second, third, *others = shell.ask("doublets")["doublets"]
    assert shell.ask("board", path=first["path"])["notes"] == ["Cover EYE with LID."]
    shell.play(oracle.par_ladders("eye", "lid")[0][1:], path="challenge/eye/lid")
    shell.act("give_up", path=second["path"])
    view = shell.ask("doublets")
    assert (view["solved"], view["next"], len(others)) == (1, third["path"], 21)
    result = shell.ask("result", path=first["path"])
    assert (result["title"], result["next"]["path"]) == ("Cover EYE with LID", third["path"])
    shell.play(oracle.par_ladders("tea", "hot")[0][1:], path=second["path"], replay=True)
    assert shell.ask("doublets")["solved"] == 2


def test_a_challenge_whose_par_needs_a_rare_word_gives_the_everyday_length(shell):
    par, everyday = (oracle.distances("tents", rarest)["pitch"] for rarest in (5, 3))
    note = f"Par needs a rare word. In everyday words it takes {everyday}."
    assert par < everyday
    assert shell.ask("board", path="challenge/pitch/tents")["notes"] == [note]
    assert shell.ask("invite", start="pitch", target="tents")["note"] == note
    assert shell.ask("board", path="challenge/cat/dog")["notes"] == []


def test_a_dealt_puzzles_address_names_it_for_good(shell):
    first = shell.ask("board", path="unlimited/starter")["address"]
    ended = shell.act("give_up", **first)["board"]
    second = shell.ask("board", fresh=True, **first)
    assert second["address"]["path"] == "/".join(
        ["unlimited/starter", second["rungs"][0]["word"], second["target"]]
    )
    assert (
        shell.ask("board", path="unlimited/starter")
        == second
        != ended
        == shell.ask("board", **first)
    )
    assert Shell().ask("board", **second["address"]) == second


def test_a_stale_next_puzzle_does_not_discard_a_game_in_play(shell):
    path = "unlimited/easy"
    shell.solve(path=path)
    [start] = words_of(shell.ask("board", path=path, fresh=True)["rungs"])
    in_play = shell.play([min(oracle.graph()[start])], path=path)
    assert shell.ask("board", path=path, fresh=True) == in_play


@pytest.mark.parametrize("op", ["board", "answer", "result"])
def test_no_future_day_opens(shell, op):
    with pytest.raises(CoreError, match="#500 is not out yet"):
        shell.ask(op, path="archive/500")


def test_the_archive_gives_a_past_answer_on_request_but_not_todays(shell):
    answer = shell.ask("answer", path="archive/3", spoil=True)["answer"]
    assert words_of(answer) in oracle.par_ladders(start_word(3))
    with pytest.raises(CoreError, match="Only a past puzzle"):
        shell.ask("answer", path="archive/499")


def test_the_calendar_shows_each_result_on_its_date(shell):
    shell.solve(path="archive/497")
    shell.act("give_up", path="archive/495")
    shell.act("hint")
    calendar = shell.ask("calendar")
    assert (calendar["month"], calendar["months"][-2:]) == ("2026-12", ["2026-11", "2026-12"])
    assert (calendar["firstWeekday"], len(calendar["days"])) == (1, 31)
    assert [(d["day"], d["state"], d["score"], d["late"]) for d in calendar["days"][20:26]] == [
        (494, "unplayed", None, False),
        (495, "gave-up", "X/4", True),
        (496, "par", "5/5", False),
        (497, "par", "5/5", True),
        (498, "par", "5/5", False),
        (499, "begun", None, False),
    ]
    assert calendar["days"][26:] == [None] * 5


def test_the_calendar_stops_at_both_ends(shell):
    first = shell.ask("calendar", month="1999-01")
    assert first["month"] == first["months"][0] == "2025-08"
    assert [cell and cell["day"] for cell in first["days"][12:15]] == [None, 0, 1]
    assert shell.ask("calendar", month="9999-12")["month"] == "2026-12"
    with pytest.raises(CoreError, match="no such month"):
        shell.ask("calendar", month="2026-13")


def test_a_day_finished_on_time_cannot_be_scored_again_in_the_archive(shell):
    board = shell.ask("board", path="archive/498")
    assert (board["label"], words_of(board["rungs"])) == ("#498", list(at_par(498).ladder))


def test_a_challenge_hides_the_senders_ladder_until_the_friend_finishes(shell):
    path = shell.ask("invite", start=" Cat", target="DOG")["path"]
    shell.play("cot cog bog dog", path=path)
    link = shell.ask("comparison", path=path)["challenge"]
    invitation, link = link.split("\n")
    assert invitation == "Can you turn CAT into DOG, one letter at a time? Par is 3."
    assert link.startswith(f"{SITE}#/challenge/cat/dog/")
    assert not any(word in link.lower() for word in ("cot", "cog", "bog"))

    friend, path = Shell(), link.partition("#/")[2]
    assert "bog" not in str(friend.play("cot dot", path=path))
    friend.play("dog", path=path)
    versus = friend.sender(path)
    assert (versus["outcome"], versus["score"]) == ("You win!", "4/3")
    assert words_of(versus["rungs"]) == ["cat", "cot", "cog", "bog", "dog"]


def test_a_senders_rude_or_made_up_words_are_masked():
    game = Game("poop", ("chit", "shit", "sqit"), 4, gave_up=True)
    friend, path = Shell(), challenge_path(game)
    friend.act("give_up", path=path)
    versus = friend.sender(path)
    assert words_of(versus["rungs"]) == ["chit", "s***", "s***"]
    assert versus["outcome"] == "It beat you both."


def test_a_challenge_ends_at_poop_unless_told_otherwise(shell):
    assert shell.ask("invite", start="cold", target=" ")["share"].endswith(
        f"\n{SITE}#/challenge/cold/poop"
    )
    assert shell.ask("board", path="challenge/COLD")["target"] == "poop"


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("challenge/cat/poop", "CAT has 3 letters and POOP has 4"),
        ("challenge/at/it", "3 to 7 letters"),
        ("challenge/zzzz/poop", "ZZZZ is not in the word list"),
        ("challenge/poop/poop", "two different words"),
        ("challenge/ugly/poop", "No ladder joins UGLY and POOP"),
        ("challenge/shit/poop", "too rude"),
        ("unlimited/brutal", "easy, medium, hard"),
        ("archive/-1", "no puzzle at this address"),
        ("archive/²", "no puzzle at this address"),
    ],
)
def test_a_bad_address_is_explained(shell, path, reason):
    with pytest.raises(CoreError, match=reason):
        shell.ask("board", path=path)


@pytest.mark.parametrize(
    ("start", "target"), [("cat", "dog"), ("cold", "warm"), ("black", "white")]
)
def test_the_solver_agrees_with_the_oracle(shell, start, target):
    solution = shell.ask("solve", start=start, target=target)
    assert words_of(solution["ladder"]) in oracle.par_ladders(start, target)
    assert solution["map"]["count"] == len(oracle.par_ladders(start, target))


def test_the_solver_can_keep_to_everyday_words(shell):
    longer = oracle.distances(rarest=3)
    start = min(word for word in longer if longer[word] > oracle.distances()[word])
    ladder = shell.ask("solve", start=start, target="poop", everyday=True, spoil=True)["ladder"]
    assert len(ladder) - 1 == longer[start]
    stranded = min(w for w in oracle.distances() if oracle.tiers()[w] <= 3 and w not in longer)
    with pytest.raises(CoreError, match="but one with rarer words does"):
        shell.ask("solve", start=stranded, target="poop", everyday=True)


@pytest.mark.parametrize("pair", ["sang poop", "poop sang", "sang coop", "song poop"])
def test_the_solver_warns_until_the_daily_puzzle_is_finished(shell, pair):
    words = dict(zip(("start", "target"), pair.split(), strict=True))
    assert shell.ask("solve", **words).keys() == {"warning", "path"}
    assert shell.ask("solve", start="cold", target="poop")["ladder"]
    assert Shell().ask("solve", **words, spoil=True)["ladder"]
    shell.solve()
    shell.ask("reveal")
    assert shell.ask("solve", **words)["ladder"]
