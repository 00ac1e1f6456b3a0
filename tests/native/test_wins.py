"""What sets one win apart from another: verdicts, the crown, marks and the statistics."""

import random
from collections import Counter

import pytest

from poople_core import shortest_path
from poople_core.rules.difficulty import difficulty
from poople_core.rules.game import Game
from poople_core.rules.verdicts import PHRASES, verdict
from poople_core.solver.distances import daily_distances
from tests.support import oracle
from tests.support.friends import detour, link
from tests.support.histories import as_played, at_par, late, saved, streak
from tests.support.shell import Shell, path_of, words_of


def result_of(game, day=499, before=None):
    shell = Shell(day, saved({**(before or {}), f"daily:{day}": game}))
    return shell.ask("result") | shell.ask("progress")


@pytest.mark.parametrize(
    ("change", "mark", "shared"),
    [
        ({}, "spotless", "par in 6 👑✨"),
        ({"undos": 2}, "crown", "par in 6 👑"),
        ({"hints": 1}, None, "par in 6"),
        ({"peeked": True}, None, "par in 6"),
    ],
)
def test_an_unaided_par_is_crowned_and_one_with_no_undo_is_spotless(change, mark, shared):
    result = result_of(at_par(499)._replace(**change), before=streak([497, 498]))
    assert result["ending"]["mark"] == mark
    assert result["ending"]["verdict"] in PHRASES["mighty" if mark else "helped"][1].split("|")
    score, *_, days = result["share"].split("\n")[1].split(" · ")
    assert (score, days) == (shared, "🔥 3-day streak")


def test_verdicts_vary_by_puzzle_but_not_by_the_way_in():
    said = Counter(verdict(at_par(day)) for day in range(200))
    assert len(said) >= 5
    assert max(said.values()) < 60
    assert len({verdict(at_par(day)) for day in range(501, 508)}) == 7
    shell = Shell(499, saved(streak([497, 498])))
    ways_in = ("archive/498", "challenge/thin/poop")
    endings = [shell.ask(op, path=path)["ending"] for op in ("board", "result") for path in ways_in]
    assert {ending["verdict"] for ending in endings} == {verdict(at_par(498))}


def test_the_hardest_days_par_gets_the_highest_praise_and_no_praise_comes_back_weekly():
    said = {day: verdict(at_par(day)) for day in range(400, 600)}
    for day, phrase in said.items():
        level = difficulty(daily_distances().route_map(at_par(day).start), daily_distances()).level
        kind = {1: "gentle", 2: "spotless", 3: "spotless"}.get(level, "mighty")
        assert phrase in PHRASES[kind][1].split("|")
        assert phrase not in (said.get(day - 1), said.get(day - 7))


def test_a_first_win_is_celebrated_whatever_its_score_and_tells_of_no_friend_who_did_better():
    shell, sent = Shell(), path_of(link(1, 499, name="Al"))
    shell.ask("greet", path=sent)
    shell.play("sing sang sing")
    ending = shell.solve()["ending"]
    assert (ending["verdict"], ending["isFirst"]) == ("Your first ladder!", True)
    assert shell.ask("result", path=sent)["friends"] == "Al got there, and so did you."
    assert shell.ask("result")["friends"] == "Friends"
    assert not shell.play("cot cog dog", path="challenge/cat/dog")["ending"]["isFirst"]
    assert shell.ask("result", path=sent)["friends"] == "Al wins."


def test_another_target_gets_no_lavatory_verdict():
    lavatory = {phrase for _, own in PHRASES.values() for phrase in own.split("|")}
    said = {
        verdict(Game("dog", (start, *["cog"] * over, "dog"), 1, hints=hints))
        for start in list(oracle.graph(3))[:40]
        for over in range(7)
        for hints in (0, 1)
    }
    assert len(said) > 20
    assert not said & lavatory
    assert {verdict(as_played(day, random.Random(day))) for day in range(100)} <= lavatory


def test_a_streaks_milestone_is_marked_on_its_day_for_good():
    def is_marked(days):
        return result_of(at_par(499), before=streak(range(500 - days, 499)))["isMilestone"]

    tried = (1, 2, 3, 6, 7, 8, 30, 50, 99, 100, 365)
    assert [days for days in tried if is_marked(days)] == [3, 7, 30, 50, 100, 365]
    later = Shell(520, saved(streak(range(493, 502)))).ask("progress", path="archive/499")
    assert (later["streak"], later["isMilestone"]) == (7, True)
    assert result_of(late(at_par(499)), before=streak(range(493, 499)))["streak"] == 0


def test_one_over_par_keeps_the_answer_back_until_it_is_asked_for():
    shell = Shell(499, saved({"daily:499": Game("poop", ("sang", *shortest_path("sing")), 6)}))
    result = shell.ask("result")
    assert (result["answer"], result["retry"]["label"]) == (None, "Try for 6")
    assert shell.ask("review")["path"] == "replay"
    answer = shell.ask("review", spoil=True)["answer"]
    assert answer in oracle.par_ladders("sang")
    elsewhere = Shell()
    elsewhere.take_in(shell)
    for each in shell, elsewhere:
        assert (words_of(each.ask("result")["answer"]), each.ask("result")["retry"]) == (
            answer,
            None,
        )


def test_a_second_try_is_on_offer_until_it_makes_par_and_the_first_score_stands():
    shell = Shell()
    shell.play("sing")
    first = shell.solve()["ending"]
    shell.play("sing", replay=True)
    assert shell.ask("result")["retry"] == {"label": "Back to your try", "resumes": True}
    assert shell.solve(replay=True)["ending"]["deals"]
    shell.ask("board", replay=True, fresh=True)
    assert shell.solve(replay=True)["ending"]["verdict"] == "That's par!"
    result = shell.ask("result")
    assert (result["ending"], result["retry"], result["answer"]) == (first, None, None)
    before, review = dict(shell.storage), shell.ask("review")
    assert result["parLater"] == "You made par at another try."
    assert review["summary"].endswith(result["parLater"])
    assert (review["answer"], shell.storage) == (None, before)


def test_a_second_try_keeps_to_hard_mode():
    shell = Shell(499, saved(streak([499])))
    shell.choose(hard=True)
    assert shell.play("sing", replay=True)["hard"]
    shell.choose(hard=False)
    assert shell.act("undo", replay=True)["refusal"] == "Hard mode has no undo."


def test_the_result_offers_number_two_then_an_untouched_day_or_else_unlimited():
    def after_both(day, before):
        shell = Shell(day, saved({**before, f"daily:{day}": at_par(day)}))
        assert shell.ask("result")["next"]["path"] == f"two/{day}"
        shell.act("give_up", path="two")
        assert shell.ask("result")["next"] == shell.ask("result", path="two")["next"]
        return shell.ask("result")["next"]["path"]

    assert after_both(499, {**streak([498]), "archive:497": at_par(497)}) == "archive/496"
    assert after_both(499, streak(range(499))) == after_both(0, {}) == "unlimited"
    shell = Shell()
    shell.ask("board", path="unlimited/easy")
    shell.act("give_up", path="unlimited/easy")
    result = shell.ask("result", path="unlimited/easy")
    assert (result["next"], result["ending"]["deals"]) == (None, True)


def test_unlimited_says_when_it_deals_a_past_day():
    shell, said = Shell(), set()
    for _ in range(12):
        board = shell.ask("board", path="unlimited/medium", fresh=True)
        kind, _, day = board["key"].partition(":")
        assert (f"daily puzzle #{day}." in "".join(board["notes"])) == (kind == "daily")
        said.add(kind)
        shell.act("give_up", path="unlimited/medium")
    assert said == {"daily", "challenge"}


def test_the_friends_line_gives_the_players_place():
    shell = Shell(499, saved({"daily:499": detour(at_par(499)), **streak([498])}))
    assert shell.ask("result")["friends"] == "Friends"
    shell.paste(link(1, 499))
    assert shell.ask("result")["friends"] == "Friends: 2nd of 2"
    shell.paste(link(2, 499, detour(at_par(499))))
    assert shell.ask("result")["friends"] == "Friends: joint 2nd of 3"


def trend_of(hints):
    games = {f"daily:{day}": at_par(day)._replace(hints=it) for day, it in enumerate(hints, 300)}
    ignored = {"daily:7": late(detour(at_par(7))), "daily:8": at_par(8)._replace(peeked=True)}
    return Shell(499, saved(games | ignored)).ask("stats")["trend"]


@pytest.mark.parametrize(
    ("costs", "sentence"),
    [
        ([1], "Solve 3 more days to see whether you are improving."),
        ([3, 2, 1, 0], "You are improving: 0.5 over par in your last 2 games, and 2.5 before."),
        ([0] * 9, "Par in all 9 games. There is nothing to improve!"),
        ([1] * 20, "Holding steady: 1.0 over par in your last 7 games, and 1.0 before."),
        (
            [0] * 40 + [2] * 14,
            "A harder patch: 2.0 over par in your last 14 games, and 0.0 before.",
        ),
    ],
)
def test_one_sentence_says_whether_the_player_is_improving(costs, sentence):
    assert trend_of(costs)["sentence"] == sentence


def test_the_picture_has_a_bar_for_each_game_and_later_for_each_weeks_worth():
    assert trend_of([3, 2, 1, 0])["bars"] == [3, 2, 1, 0]
    weeks = trend_of([9] * 2 + [2] * 14 + [1] * 7 + [0] * 7)
    assert (weeks["bars"], weeks["recent"], "7 games" in weeks["caption"]) == (
        [2, 2, 1, 0],
        2,
        True,
    )
    assert len(trend_of([1] * 199)["bars"]) <= 14
