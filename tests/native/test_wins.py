"""What sets one win apart from another: verdicts, the crown, marks and the statistics."""

import random
from collections import Counter

import pytest

from poople_core import shortest_path
from poople_core.rules.daily import weekday
from poople_core.rules.game import Game
from poople_core.rules.verdicts import PHRASES, verdict
from tests.support import oracle
from tests.support.friends import detour, link
from tests.support.histories import as_played, at_par, daily_history, late, saved, streak
from tests.support.shell import Shell, words_of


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
    assert result["ending"]["verdict"] in PHRASES[mark or "helped"][1].split("|")
    heading, *_, days, _ = result["share"].split("\n")
    assert (heading, days) == (f"Poople #499: {shared}", "🔥 3-day streak")


def test_verdicts_vary_by_puzzle_but_not_by_the_way_in():
    said = Counter(verdict(at_par(day)) for day in range(200))
    assert len(said) >= 5
    assert max(said.values()) < 60
    assert len({verdict(at_par(day)) for day in range(501, 508)}) == 7
    shell = Shell(499, saved(streak([498])))
    ways_in = ("archive/498", "challenge/thin/poop")
    endings = [shell.ask(op, path=path)["ending"] for op in ("board", "result") for path in ways_in]
    assert {ending["verdict"] for ending in endings} == {verdict(at_par(498))}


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


def test_the_result_offers_an_untouched_day_or_else_unlimited():
    played = {**streak([498]), "archive:497": at_par(497)}
    assert result_of(at_par(499), before=played)["next"]["path"] == "archive/496"
    assert result_of(at_par(499), before=streak(range(499)))["next"]["path"] == "unlimited"
    assert result_of(at_par(0), 0)["next"]["path"] == "unlimited"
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
    shell = Shell(499, saved({"daily:499": detour(at_par(499))}))
    assert shell.ask("result")["friends"] == "Compare with friends"
    shell.paste(link(1, 499))
    assert shell.ask("result")["friends"] == "2nd of 2 among friends"
    shell.paste(link(2, 499, detour(at_par(499))))
    assert shell.ask("result")["friends"] == "Joint 2nd of 3 among friends"


def test_the_average_and_the_unaided_pars_go_by_days_solved_on_time():
    games = daily_history(range(400, 499))
    stats = Shell(499, saved({**games, "daily:7": late(at_par(7))})).ask("stats")
    solved = [game for game in games.values() if game.ladder[-1] == "poop"]
    overs = [len(game.ladder) - 1 - game.par for game in solved]
    assert stats["averageOver"] == pytest.approx(sum(overs) / len(overs))
    assert stats["unaidedPars"] == sum(x.steps == x.par and not x.hints for x in solved)
    assert [len(week) for week in stats["weeks"]] == [7] * 5
    assert Shell().ask("stats")["averageOver"] is None


def test_recent_weeks_show_each_day_in_its_weekdays_place():
    games = {
        "daily:493": at_par(493),
        "daily:494": at_par(494)._replace(hints=1),
        "daily:495": at_par(495)._replace(ladder=at_par(495).ladder[:2], gave_up=True),
        "daily:496": late(at_par(496)),
        "daily:498": Game("poop", ("thin", "then", *shortest_path("thin")), 5),
    }
    weeks = Shell(499, saved(games)).ask("stats")["weeks"]
    days = [(at, day) for week in weeks for at, day in enumerate(week) if day]
    assert all(weekday(day["day"]) == at for at, day in days)
    assert [(day["day"], day["state"], day["over"]) for _, day in days] == [
        (493, "spotless", 0),
        (494, "solved", 0),
        (495, "gave-up", None),
        (496, "missed", None),
        (497, "missed", None),
        (498, "solved", 2),
        (499, "open", None),
    ]
