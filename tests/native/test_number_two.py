"""Number Two in play. The pairs and their schedule have tests of their own."""

import pytest

from poople_core.rules.pairs import pair_of_day
from poople_core.words.citing import uncited
from tests.support import oracle
from tests.support.histories import noon, saved, streak
from tests.support.shell import CoreError, Shell, path_of


def solve_two(shell, day):
    start, target, _ = pair_of_day(day)
    return shell.play(oracle.par_ladders(start, target)[0][1:], path=f"two/{day}")


def test_it_is_an_ordinary_challenge_with_a_prompt_and_no_streak_or_points():
    shell, (start, target, prompt) = Shell(499, saved(streak([498]))), pair_of_day(499)
    before, board = (
        (shell.ask("stats"), shell.ask("standings", period="week")),
        shell.ask("board", path="two"),
    )
    assert (board["address"]["path"], board["notes"]) == ("two/499", [uncited(prompt)])
    assert solve_two(shell, 499)["key"] == f"challenge:{start}:{target}"
    assert shell.ask("board", path=f"challenge/{start}/{target}")["ending"]["solved"]
    assert (shell.ask("stats"), shell.ask("standings", period="week")) == before
    result = shell.ask("result", path="two")
    assert (result["title"], result["next"]["path"]) == (uncited(prompt), "")


def test_it_has_a_share_of_its_own_and_adds_a_line_to_the_days():
    shell, (start, target, _) = Shell(499, saved(streak([499]))), pair_of_day(499)
    before, words = shell.ask("progress"), f"{start} → {target}".upper()
    assert before["two"] == {"label": f"Number Two: {words.replace('→', 'to')}", "path": "two/499"}
    board, after = solve_two(shell, 499), shell.ask("progress")
    *lines, line, link = after["share"].split("\n")
    assert ("\n".join([*lines, link]), after["two"]) == (before["share"], None)
    assert line == f"Number Two: {words}, par in {board['par']} 👑✨"
    own = board["ending"]["share"]
    assert own.startswith(f"Poople Number Two #499: {words}\n")
    assert Shell().ask("board", path=path_of(own))["key"] == board["key"]


def test_a_past_days_is_in_the_archive_and_none_opens_early():
    shell = Shell()
    solve_two(shell, 480)
    days = [day for day in shell.ask("calendar", second=True)["days"] if day]
    assert [day["path"] for day in days] == [f"two/{day}" for day in range(474, 500)]
    assert [bool(day["score"]) for day in days[5:8]] == [False, True, False]
    assert shell.ask("result", path="two/480")["next"]["path"] == "archive/2026-12/two"
    with pytest.raises(CoreError, match="#500 is not out yet"):
        shell.ask("board", path="two/500")
    shell.now = noon(500)
    assert shell.ask("board", path="two") == shell.ask("board", path="two/500")
