"""Statistics, the rollover, and clocks that jump."""

from hypothesis import given
from hypothesis import strategies as st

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
    stats = statistics({d: OUTCOMES[c] for d, c in enumerate(days) if c != "."}, len(days) - 1)
    decided = days if days[-1] in "sg" else days[:-1]
    assert stats.streak == len(decided) - len(decided.rstrip("s"))
    assert stats.best_streak == max(n for n in range(41) if "s" * n in days)
    assert stats.played == len(decided.replace(".", ""))
    assert stats.solved == sum(stats.histogram) == days.count("s")


def test_the_histogram_counts_steps_over_the_par_that_held():
    ladders = [("coop", "coos") * detours + ("coop", "poop") for detours in (0, 1, 1, 2, 3, 9)]
    games = {day: Game("poop", ladder, 1) for day, ladder in enumerate(ladders)}
    assert statistics(games, 9).histogram == [1, 0, 2, 0, 1, 2]


def test_a_game_finished_after_the_rollover_belongs_to_its_own_day():
    shell = Shell(499, saved(streak([498])))
    shell.play("song")
    shell.now = opens_at(500) + 60_000
    board = shell.solve(day=499)
    assert board["ending"]["share"].startswith("Poople #499 ")
    assert board["offer"]["day"] == 500
    assert shell.ask("stats")["streak"] == 2
    assert words_of(shell.ask("board")["rungs"]) == ["term"]


def test_a_reload_keeps_a_game_under_way_for_an_hour_past_the_rollover():
    shell = Shell()
    assert shell.ask("board")["keepUntil"] == opens_at(500)
    assert shell.play("song")["keepUntil"] == opens_at(500) + HOUR
    assert shell.solve()["keepUntil"] == opens_at(500)


def test_yesterdays_unfinished_game_is_offered_until_it_goes_to_the_archive():
    shell = Shell()
    shell.play("song")
    shell.now = noon(500)
    assert shell.ask("board")["offer"]["day"] == 499
    shell.play("sons", path="archive/499")
    assert shell.ask("board")["offer"] is None


def test_a_board_left_untouched_for_days_or_set_in_the_future_becomes_todays():
    shell = Shell(505)
    assert [shell.ask("board", day=day)["day"] for day in (499, 504, 506)] == [505, 504, 505]


def test_clock_jumps_lose_nothing_and_count_nothing_twice():
    shell = Shell()
    for day in (499, 503, 499, 498, 500, 503):
        shell.now = noon(day)
        if not shell.ask("board")["ending"]:
            shell.solve()
    shell.now = noon(500)
    assert shell.storage == saved(streak([498, 499, 500, 503]))
    assert [shell.ask("stats")[figure] for figure in ("played", "streak")] == [4, 3]


def test_a_backup_is_offered_now_and_then_once_the_streak_is_worth_keeping():
    shell, offers = Shell(), []
    for day in range(400, 470):
        shell.now = noon(day)
        shell.storage |= saved({f"daily:{day}": at_par(day)})
        if shell.ask("result")["offerBackup"]:
            offers.append(day)
            assert shell.ask("result")["offerBackup"]
    assert offers == [404, 434, 464]
