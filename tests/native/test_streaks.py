"""Statistics, the rollover, and clocks that jump."""

from hypothesis import given
from hypothesis import strategies as st
from poople_core.rules.timing import Moment

from poople_core.rules.daily import opens_at
from poople_core.rules.game import Game
from poople_core.rules.streaks import statistics
from tests.support.histories import HOUR, at_par, noon, saved, streak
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
    at = Moment(noon(len(days) - 1), noon(len(days) - 1))
    stats = statistics({d: OUTCOMES[c] for d, c in enumerate(days) if c != "."}, at)
    decided = days if days[-1] in "sg" else days[:-1]
    hangs = days[-3:-1] == "sb" and days[-1] != "g"
    standing = days[:-2] if hangs or days[-2:] in ("bb", "b.") else decided
    assert stats.streak == len(standing) - len(standing.rstrip("s"))
    assert stats.hangs_on == (len(days) - 2 if hangs else None)
    assert stats.best_streak == max(n for n in range(41) if "s" * n in days)
    assert stats.played == len(decided.replace(".", ""))
    assert stats.solved == sum(stats.histogram) == days.count("s")


def test_the_histogram_counts_steps_over_the_par_that_held():
    ladders = [("coop", "coos") * detours + ("coop", "poop") for detours in (0, 1, 1, 2, 3, 9)]
    games = {day: Game("poop", ladder, 1) for day, ladder in enumerate(ladders)}
    assert statistics(games, Moment(noon(9), noon(9))).histogram == [
        1,
        0,
        2,
        0,
        1,
        2,
    ]


def test_a_game_finished_after_the_rollover_belongs_to_its_own_day():
    shell = Shell(499, saved(streak([498])))
    shell.play("song")
    shell.now = opens_at(500) + 60_000
    board = shell.solve(opened=noon(499))
    assert board["ending"]["share"].startswith("Poople #499: ")
    assert board["ending"]["today"] == {"label": "Play today's puzzle", "path": ""}
    assert shell.ask("stats")["streak"] == 2
    assert words_of(shell.ask("board")["rungs"]) == ["term"]


def test_a_board_untouched_past_its_grace_or_set_in_the_future_becomes_todays():
    shell = Shell(505)
    labels = [shell.ask("board", opened=noon(day))["label"] for day in (499, 504, 506)]
    assert labels == ["#505"] * 3
    shell.now = opens_at(505) + HOUR - 1
    assert shell.ask("board", opened=noon(504))["label"] == "#504"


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
        assert shell.ask("progress")["nudge"] is None
        if nudge := (view := shell.ask("progress", **everything))["nudge"]:
            offers.append((day, nudge))
            assert shell.ask("progress", **everything) == view
    backups = [(day, "backup") for day in (404, 434, 464)]
    assert offers == [(401, "reminder"), (402, "install"), *backups]
