"""The collection, what a result says is new, and the calendar reminder."""

import re

import pytest

from poople_core import shortest_path
from poople_core.rules.collection import HATS
from poople_core.rules.game import Game
from tests.support import oracle
from tests.support.histories import at_par, daily_history, late, noon, saved, streak
from tests.support.shell import SITE, Shell


def earned(shell):
    return [hat["id"] for hat in shell.ask("collection")["hats"] if hat["earned"]]


def test_old_games_count_whichever_way_they_were_played():
    games = daily_history(range(440, 499)) | {"daily:7": late(at_par(7))}
    games["challenge:cool:poop"] = Game("poop", ("cool", "pool", "pooh", "poop"), 2)
    games["challenge:pomp:poop"] = Game("poop", ("pomp", "poop"), 1, hints=1)
    games["challenge:poop:sang"] = Game("sang", ("poop",), 6, back=("song", "sons"))
    had = Shell(499, saved(games)).ask("collection")
    solved = [game for game in games.values() if game.solved]
    ways = sorted({game.ladder[-2] for game in solved if len(game.ladder) > 2})
    assert had["waysIn"] == ways + [None] * (13 - len(ways))
    played = {word for game in games.values() for word in game.ladder[1:]}
    assert had["rare"] == sorted(word for word in played if oracle.tiers()[word] == 4)


def test_each_hat_can_be_earned_and_has_a_picture():
    assert earned(Shell()) == []
    shell = Shell(499, saved(daily_history(range(300)) | streak(range(400, 500))))
    for word in {word for ladder in oracle.par_ladders("sang") for word in ladder}:
        shell.ask("guess", word=word)
    assert earned(shell) == list(HATS)
    pictures = re.findall(r'<view id="(\w+)"', (oracle.ROOT / "web/art/hats.svg").read_text())
    assert pictures == ["crown", "spotless", *HATS]


def test_each_prize_is_named_once_by_the_result_that_earned_it():
    shell, seen, told = Shell(), set(), {}
    for day in range(470, 500):
        shell.now = noon(day)
        hats, way_in = earned(shell), shortest_path(at_par(day).start)[-2]
        shell.solve()
        new = ", ".join(HATS[hat].name for hat in earned(shell) if hat not in hats)
        told[day] = shell.ask("news")["lines"]
        assert told[day] == [f"New to wear: {new}"] * bool(new) + [
            f"New way in: {way_in.upper()}"
        ] * (way_in not in seen)
        seen.add(way_in)
    assert (told[472][0], told[499][0]) == ("New to wear: Party hat, Cap", "New to wear: Top hat")
    assert [day for day in told if shell.ask("news", path=f"archive/{day}")["lines"]] == []


def test_a_maps_last_word_earns_its_hat_there_and_then():
    shell = Shell(498, saved(streak([498])))
    shell.ask("news")
    told = []
    for word in sorted({word for ladder in oracle.par_ladders("thin") for word in ladder}):
        if shell.ask("guess", word=word) is None:
            told.append(shell.ask("news")["lines"])
    assert [lines[:1] == ["New to wear: Sun helmet"] for lines in told][-2:] == [False, True]


def test_a_second_try_over_par_keeps_its_way_in_and_its_rare_words():
    shell = Shell(499, saved(streak([499])))
    shell.ask("news")
    shell.play("song sons cons coos poos pool poop", replay=True)
    assert shell.ask("news")["lines"] == ["New way in: POOL", "New rare word: POOS"]
    shell.ask("board", replay=True, fresh=True)
    had = shell.ask("collection")
    assert (had["waysIn"][:3], had["rare"]) == (["coop", "pool", None], ["poos"])


@pytest.mark.parametrize("replay", [False, True])
def test_a_rare_word_stays_when_it_is_undone(replay):
    shell = Shell(499, saved(streak([499] * replay)))
    shell.play("poos", end="target", replay=replay)
    shell.act("undo", end="target", replay=replay)
    assert shell.ask("collection")["rare"] == ["poos"]


def test_one_puzzle_is_spotless_once_though_it_was_played_before_its_day_and_on_it():
    games = streak([498, 499]) | {"challenge:sang:poop": at_par(499)}
    assert "cap" not in earned(Shell(499, saved(games)))
    assert "cap" in earned(Shell(499, saved(games | streak([1]))))


def test_the_reminder_is_a_daily_calendar_event_from_tomorrow_by_the_players_own_clock():
    file = Shell().ask("reminder", local="2026-12-26T12:20")
    lines = file["text"].split("\r\n")
    assert (file["name"], lines[0], lines[-2:]) == (
        "poople-reminder.ics",
        "BEGIN:VCALENDAR",
        ["END:VCALENDAR", ""],
    )
    assert {"DTSTART:20261227T121500", "RRULE:FREQ=DAILY", f"URL:{SITE}"} <= set(lines)
    assert max(len(line.encode()) for line in lines) <= 75
