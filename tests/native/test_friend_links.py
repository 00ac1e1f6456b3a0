"""The result in a link: its code, and opening it. Day 499 is SANG, par 6."""

import json
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poople_core.errors import PoopleError
from poople_core.friends.anonymous_code import challenge_path
from poople_core.friends.digits import DIGITS, Reader, Writer
from poople_core.friends.names import MAX_NAME, Name, clean_name, read_name, write_name
from poople_core.friends.result_code import CHECKS, Sent, read_code, write_code
from poople_core.rules.daily import opens_at
from poople_core.rules.game import Game
from tests.support import oracle
from tests.support.friends import detour, link
from tests.support.histories import at_par, saved, streak
from tests.support.shell import SITE, CoreError, Shell, path_of, words_of

ANNA = link(1, 499, detour(at_par(499))._replace(hints=2), "Anna")


@st.composite
def results(draw):
    """Of any length and alphabet, since a code knows nothing of the word list."""
    letters = st.sampled_from(draw(st.sampled_from(["abcxyz", "aéñßz", "абйё", "日本語あ", "a𐐨𐐩"])))
    length = draw(st.integers(3, 7))
    ladder = [draw(st.text(letters, min_size=length, max_size=length))]
    for at, letter in draw(st.lists(st.tuples(st.integers(0, length - 1), letters), max_size=30)):
        if (word := ladder[-1][:at] + letter + ladder[-1][at + 1 :]) not in ladder:
            ladder.append(word)
    solved = len(ladder) > 1 and draw(st.booleans())
    aided = {"undos": st.integers(0, 9999), "hints": st.integers(0, 999), "peeked": st.booleans()}
    manner = draw(st.just({"hard": True}) | st.fixed_dictionaries(aided))
    game = Game(ladder[-1] if solved else "q" * length, tuple(ladder), 1, **manner)
    return Sent(
        f"{draw(st.integers(0, 16**10 - 1)):010x}",
        Name(draw(st.integers(0, 10**8)), clean_name(draw(st.text()))),
        draw(st.none() | st.integers(0, 99_999)),
        game._replace(gave_up=not solved, late=draw(st.booleans())),
        tuple(f"{each:010x}" for each in draw(st.lists(st.integers(0, 16**10 - 1), max_size=3))),
    )


@given(results(), st.text())
def test_a_code_comes_back_whole_whatever_follows_it(sent, after):
    code = write_code(*sent)
    assert re.fullmatch("[0-9A-Za-z]+", code)
    assert not re.search("[aeiouy]", code, re.IGNORECASE)
    assert read_code(code + after, sent.game.start, sent.game.target) == sent


@given(results(), st.data())
def test_a_mangled_code_gives_the_same_result_or_a_message(sent, data):
    code = write_code(*sent)
    at = data.draw(st.integers(0, len(code)))
    put = data.draw(st.text(DIGITS + "0a", max_size=3) | st.text(max_size=2))
    mangled = code[:at] + put + code[at + data.draw(st.integers(0, 60)) :]
    with suppress(PoopleError):
        assert read_code(mangled, sent.game.start, sent.game.target) == sent


@given(st.integers(0, 2**500))
def test_any_code_with_a_true_check_gives_a_finished_game_or_a_message(rest):
    writer = Writer()
    writer.put(Reader(ANNA.rpartition("/")[2][1:-1]).take(CHECKS), CHECKS)
    writer.put(rest, 1)
    with suppress(PoopleError):
        sent = read_code(f"2{writer.digits()}0", "sang", "poop")
        assert (sent.game.start, sent.game.finished) == ("sang", True)
        assert sent.name.text == clean_name(sent.name.text)


@pytest.mark.parametrize("name", ["Jennifer", "Zoë-Anaé", "Светлана"])
def test_ten_steps_and_an_eight_letter_name_add_at_most_80_characters(name):
    game = detour(at_par(499), 2)._replace(undos=12, hints=9)
    shell = Shell(499, saved({"daily:499": game}))
    shell.ask("own_name", name=name)
    address = shell.ask("board")["ending"]["share"].split("\n")[-1]
    assert game.steps == 10
    assert address.startswith(f"{SITE}#/day/499/")
    assert len(address) - len(SITE) <= 80


@given(st.text(st.characters(exclude_categories=[])))
def test_any_name_becomes_one_short_line_that_saves_as_it_is(text):
    name = Name(5, clean_name(text))
    assert len(name.text) <= MAX_NAME
    assert not re.search("[\x00-\x1f\u200e\u200f\u2028\u202a-\u202e\u2066-\u2069]", name.text)
    assert read_name({"name": write_name(name)}, "name") == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Aunt \n May ", "Aunt May"),
        ("\u202eAnna", "Anna"),
        ("👩\u200d👧", "👩\u200d👧"),
        ("\u3164\u200d", ""),
        ("x" + "\u0336" * 50, "x" + "\u0336" * 3),
        ("<b>" * 9, "<b>" * 6 + "<b"),
    ],
)
def test_a_name_keeps_what_can_be_seen(typed, kept):
    assert Shell().ask("own_name", name=typed)["name"] == kept


def test_a_link_opens_the_players_own_game_and_hides_the_ladder_until_it_ends():
    shell, path = Shell(499, saved(streak([498]))), path_of(ANNA)
    greeting = shell.ask("greet", path=path)
    assert greeting["text"].format(**greeting) == "Anna solved this in 8 steps (2 hints)."
    assert (greeting["dare"], "past" in greeting) == (True, False)
    assert not greeting["compare"]
    seen = [greeting, shell.ask("board", path=path), shell.ask("friends"), shell.storage["friends"]]
    seen.append(shell.ask("day_table", path=path))
    assert [row["score"] for row in seen[-1]["rows"]] == ["8/6"]
    assert not re.search(rf"\b({'|'.join(at_par(499).ladder[1:-1])})\b", str(seen))
    board = shell.solve(path=path)
    assert f"{SITE}#/day/499/" in board["ending"]["share"]
    assert path not in board["ending"]["share"]
    assert shell.figures() == (2, 2, 2, 2)
    assert shell.ask("greet", path=path)["compare"]
    versus = shell.sender(path)
    assert (versus["name"], versus["outcome"]) == ("Anna", "You win!")
    assert shell.ask("review", path=path) == shell.ask("review")
    assert shell.ask("board", path=path, replay=True)["label"] == "Another try"


def test_a_move_reads_no_friend_and_writes_only_its_game():
    shell, path = Shell(499, saved(streak([498]))), path_of(ANNA)
    shell.ask("board")
    assert shell.ask("greet") is None
    assert shell.writes == []
    shell.ask("greet", path=path)
    for word in at_par(499).ladder[1:]:
        shell.play(word, path=path)
        assert not any(key.startswith(("friends", "*")) for key in shell.keys_read)
        assert [key for key, _ in shell.writes] == ["daily:499"]


def test_opening_a_link_twice_changes_nothing():
    shell = Shell(499, saved(streak([499])))
    shell.ask("greet", path=path_of(ANNA))
    assert shell.storage.keys() == {"daily:499", "friends", "friends:15"}
    shell.ask("greet", path=path_of(ANNA))
    assert shell.writes == []


def test_a_players_own_link_is_known_before_and_after_their_id_is_saved():
    shell = Shell()
    path = path_of(shell.solve()["ending"]["share"])
    assert shell.ask("greet", path=path)["text"] == "This is your own link."
    shell.ask("enrol")
    shell.spare_id += 1
    assert path_of(shell.ask("board")["ending"]["share"]) == path
    assert shell.ask("greet", path=path)["text"] == "This is your own link."
    assert shell.sender(path) is None
    assert shell.ask("friends")["friends"] == []


def test_the_bare_setting_shares_no_id_name_or_daily_ladder():
    shell = Shell()
    shell.choose(bare_link=True)
    assert shell.solve()["ending"]["share"].endswith(f"\n{SITE}")
    assert shell.solve(path="archive/3")["ending"]["share"].endswith("#/archive/3")
    assert path_of(shell.ask("comparison")["challenge"]) == challenge_path(at_par(499))
    assert shell.ask("result")["name"] is None


def test_the_result_asks_for_a_name_from_the_first_share_until_there_is_one():
    shell, friend = Shell(499, saved(streak([499]))), Shell()
    assert (shell.ask("result")["name"], shell.writes) == (None, [])
    shell.ask("enrol")
    assert shell.ask("result")["name"] == shell.ask("own_name")
    assert friend.ask("greet", path=path_of(shell.ask("progress")["share"]))["name"] == "A friend"
    shell.ask("own_name", name="Bo")
    assert shell.ask("result")["name"] is None


@pytest.mark.parametrize("day", [400, 497])
def test_an_old_days_link_says_that_it_will_not_count_and_offers_todays(day):
    shell, path = Shell(), path_of(link(1, day, detour(at_par(day))))
    greeting = shell.ask("greet", path=path)
    assert (greeting["past"], greeting["dare"], greeting["offer"]["path"]) == (True, False, "")
    assert shell.solve(path=path)["label"] == f"#{day} (archive)"
    assert "past" not in shell.ask("greet", path=path)
    rows = shell.ask("day_table", path=f"archive/{day}")["rows"]
    assert [(row["points"], row["notes"]) for row in rows] == [(8, []), (None, ["played later"])]


def test_yesterdays_link_is_no_past_puzzle():
    assert Shell().ask("greet", path=path_of(link(1, 498)))["dare"]


def test_a_link_for_tomorrow_says_nothing_of_it_and_is_kept_for_then():
    shell, path = Shell(498, saved(streak([498]))), path_of(ANNA)
    with pytest.raises(CoreError, match="#499 is not out yet"):
        shell.ask("board", path=path)
    assert not re.search(r"\d", shell.ask("greet", path=path)["text"])
    assert len(shell.ask("standings", period="week")["rows"]) == 1
    assert shell.ask("friends")["friends"][0]["last"] is None
    shell.now = opens_at(499)
    assert len(shell.ask("standings", period="week")["rows"]) == 2


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        (ANNA[:-9], "its end was cut off"),
        (ANNA[:-9] + ANNA[-8:], "characters were changed"),
        (link(1, 498).replace("/498/", "/499/"), "characters were changed"),
        (ANNA.replace("499/2", "499/3"), "newer version"),
        (link(1, 499, Game("poop", ("sang", "pang", "pong", "poog", "poop"), 4)), "word list"),
        ("#/challenge/sang/poop/1abc", "its end was cut off"),
    ],
    ids=range(6),
)
def test_a_bad_link_is_explained_and_not_kept_and_the_puzzle_still_plays(address, reason):
    shell, path = Shell(), path_of(address)
    assert reason in shell.ask("greet", path=path)["text"]
    assert shell.storage == {}
    shell.solve(path=path)
    assert shell.sender(path) is None
    assert shell.figures() == (1, 1, 1, 1)


def test_a_claim_to_have_solved_it_counts_for_nothing():
    class Boast(Game):
        solved = True

    boast = link(1, 499, Boast("poop", ("sang", "song"), 1), "Bo")
    assert Shell().ask("greet", path=path_of(boast))["text"] == "{name} gave up on this."


def test_links_opened_before_the_core_was_up_are_kept_later():
    paths = [path_of(ANNA), path_of(ANNA)[:-5], 7, "challenge/cat/dog/20", path_of(link(2, 3))]
    shell = Shell(499, {"friends:links": json.dumps({"v": 2, "paths": paths})})
    shell.ask("greet")
    assert shell.storage.keys() == {"friends", "friends:0", "friends:15"}


def test_a_challenge_has_its_senders_name_and_joins_the_table_if_it_is_a_days():
    sender, shell = Shell(), Shell(499, saved(streak([498])))
    sender.ask("own_name", name="Bo")
    sender.play("cot dot dog", path="challenge/cat/dog")
    path = path_of(sender.ask("comparison", path="challenge/cat/dog")["challenge"])
    assert shell.ask("greet", path=path)["name"] == "Bo"
    shell.play("cot cog bog dog", path=path)
    versus = shell.sender(path)
    assert versus["outcome"] == "Bo wins."
    assert words_of(versus["rungs"]) == ["cat", "cot", "dot", "dog"]
    assert shell.ask("friends")["friends"] == []
    sender.solve()
    shell.ask("greet", path=path_of(sender.ask("comparison")["challenge"]))
    assert shell.ask("friends")["friends"][0]["last"] == 499


def test_a_released_challenge_link_is_greeted():
    released = (oracle.ROOT / "tests/fixtures/v1/challenge-link.txt").read_text().strip()
    greeting = Shell().ask("greet", path=path_of(released))
    assert greeting["text"].format(**greeting).startswith("A friend solved this in ")
