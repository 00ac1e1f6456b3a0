"""Statistics, the rollover, and clocks that jump."""

from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poople_core.rules.daily import opens_at
from poople_core.rules.game import Game
from poople_core.rules.record import Record
from poople_core.rules.streaks import statistics
from tests.support.histories import at_par, noon, saved, streak
from tests.support.shell import Shell, words_of

SOLVED = Game("poop", ("coop", "poop"), 1)
OUTCOMES = {
    "s": SOLVED,
    "g": Game("poop", ("coop",), 1, gave_up=True),
    "b": SOLVED._replace(ladder=("coop", "coos")),
}


@given(st.text("sssgb.", min_size=1, max_size=40))
def test_statistics_agree_with_counting_letters(days):
    """A letter for each day up to today: solved, given up, begun, or a dot for not played."""
    games = {day: OUTCOMES[letter] for day, letter in enumerate(days) if letter != "."}
    records = {day: Record((game,), tried=not game.finished) for day, game in games.items()}
    stats = statistics(records, len(days) - 1)
    decided = days if days[-1] in "sg" else days[:-1]
    standing = [days, days[:-1], days[:-2]]  # The last two days can still be solved.
    assert stats.streak == max(len(each) - len(each.rstrip("s")) for each in standing)
    assert stats.best_streak == max(n for n in range(41) if "s" * n in days)
    assert stats.played == len(decided.replace(".", ""))
    assert stats.solved == days.count("s")


def test_a_game_finished_after_the_rollover_belongs_to_its_own_day():
    shell = Shell(499, saved(streak([498])))
    shell.play("song")
    shell.now = opens_at(500) + 60_000
    board = shell.solve(path="archive/499")
    assert board["ending"]["share"].startswith("Poople #499: ")
    assert board["ending"]["today"] == {"label": "Play today's puzzle", "path": ""}
    assert shell.ask("stats")["streak"] == 2
    assert words_of(shell.ask("board")["rungs"]) == ["term"]


def test_a_player_who_does_what_is_offered_each_morning_keeps_a_streak_when_the_clocks_change():
    shell, dealt = Shell(), []
    for morning in ("23T08:30+01", "24T08:30+01", "25T08:30+00", "26T08:30+00"):
        shell.now = datetime.fromisoformat(f"2026-10-{morning}").timestamp() * 1000
        board = shell.ask("board")
        dealt.append(board["label"])
        if board["offer"]:
            assert board["offer"]["label"] == "Play #436"
            shell.solve(path=board["offer"]["path"])
        shell.solve()
    assert (dealt, shell.figures()) == (["#434", "#435", "#437", "#438"], (5, 5, 5, 5))


@pytest.mark.parametrize("today_first", [False, True])
def test_a_missed_day_is_offered_wherever_the_player_looks_and_mends_the_streak(today_first):
    shell = Shell(500, saved(streak([497, 498])))
    offer = {"text": "Yesterday's can still save your streak.", "label": "Play #499"}
    offers = [shell.ask("board")["offer"], shell.ask("stats")["rescue"]]
    if today_first:
        offers += [shell.play("team")["offer"], shell.solve()["offer"], shell.ask("result")["owed"]]
        assert shell.ask("progress")["streak"] == 0  # Not yet 1, nor 4.
    assert offers == [offer | {"path": "archive/499"}] * len(offers)
    assert shell.figures()[2] == 2
    shell.solve(path="archive/499")
    assert shell.ask("progress", path="archive/499")["streak"] == 3 + today_first
    assert (shell.figures()[2], shell.ask("stats")["rescue"]) == (3 + today_first, None)
    assert shell.ask("standings", period="week")["rows"][0]["played"] == 3 + today_first


def test_yesterday_is_not_pressed_on_a_player_with_no_streak_to_save():
    shell = Shell(500, saved(streak([497])))
    assert (shell.ask("board")["offer"], shell.solve()["offer"]) == (None, None)


@pytest.mark.parametrize(("day", "figures"), [(500, (2, 2, 2, 2)), (501, (2, 1, 0, 1))])
def test_after_giving_up_another_try_in_time_counts_the_day_with_the_answer_seen(day, figures):
    shell = Shell(499, saved(streak([498])))
    assert "another try" in shell.ask("give_up_warning")
    assert shell.act("give_up")["board"]["offer"] == shell.ask("result")["owed"]
    assert (shell.ask("result")["owed"]["path"], shell.figures()[2]) == ("archive/499/replay", 1)
    shell.now, counts = noon(day), day == 500
    summary = shell.solve(path="archive/499", replay=True)["ending"]["summary"]
    assert summary.endswith("with the answer seen." if counts else "Your first score stands.")
    result = shell.outcome(path="archive/499")
    assert (result["score"], result["extras"]) == (
        ("6/6", ["saw the answer"]) if counts else ("X/6", [])
    )
    assert shell.figures() == figures


def test_clock_jumps_lose_nothing_and_count_nothing_twice():
    shell = Shell()
    for day in (499, 503, 499, 498, 500, 503):
        shell.now = noon(day)
        if not shell.ask("board")["ending"]:
            shell.solve()
    shell.now = noon(500)
    assert shell.storage == saved(streak([498, 499, 500, 503]))
    assert [shell.ask("stats")[figure] for figure in ("played", "streak")] == [4, 3]


def test_a_reminder_and_installing_are_offered_once_and_a_backup_now_and_then():
    shell, offers = Shell(), []
    everything = {"can_offer": ["reminder", "install", "backup"]}
    for day in range(400, 480):
        shell.now = noon(day)
        shell.storage |= saved({f"daily:{day}": at_par(day)})
        assert shell.ask("news")["nudge"] is None
        if nudge := (view := shell.ask("news", **everything))["nudge"]:
            offers.append((day, nudge))
            assert shell.ask("news", **everything) == view
    backups = [(day, "backup") for day in (404, 434, 464)]
    assert offers == [(401, "reminder"), (402, "install"), *backups]
