"""Moves, hard mode and the share text. Day 499 is SANG, par 6."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poople_core.rules.game import MAX_STEPS, Game, RefusedError, enter
from tests.support import oracle
from tests.support.histories import daily_history, saved, wandering
from tests.support.shell import SITE, Shell, words_of


@pytest.fixture
def shell():
    return Shell()


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("son", "Each word needs 4 letters."),
        ("", "Each word needs 4 letters."),
        ("songs", "Each word needs 4 letters."),
        ("sang", "You are already on SANG. Change one letter."),
        ("sxng", "SXNG is not in the word list."),
        ("sons", "SONS changes 2 letters of SANG. Change just one."),
    ],
)
def test_a_refusal_names_the_rule_and_saves_nothing(shell, word, reason):
    assert shell.ask("check", word=word)["refusal"] == reason
    assert shell.act("enter", word=word)["refusal"] == reason
    assert shell.storage == {}


def test_checking_a_legal_word_does_not_play_it(shell):
    assert shell.ask("check", word="song") == {"refusal": None}
    assert shell.storage == {}


@given(st.data())
def test_a_move_is_legal_exactly_when_the_oracle_has_that_edge(data):
    words = sorted(oracle.graph())
    here = data.draw(st.sampled_from(words).filter(lambda word: word != "poop"))
    at, letter = data.draw(st.integers(0, 3)), data.draw(st.sampled_from("aeiostlpq"))
    word = data.draw(st.sampled_from(words) | st.just(here[:at] + letter + here[at + 1 :]))
    game = Game("poop", (here,), 4)
    if oracle.graph().has_edge(here, word):
        assert enter(game, word.upper()).ladder == (here, word)
    else:
        with pytest.raises(RefusedError):
            enter(game, word)


def test_tiles_mark_the_changed_letter_and_the_matches(shell):
    assert shell.play("song sons")["rungs"] == [
        {"word": "sang", "changed": None, "matches": []},
        {"word": "song", "changed": 1, "matches": [1]},
        {"word": "sons", "changed": 3, "matches": [1]},
    ]


def test_words_may_repeat_and_undo_takes_back_a_rung(shell):
    assert shell.act("undo")["refusal"] == "There is nothing to undo."
    shell.play("song sang song")
    assert words_of(shell.act("undo")["board"]["rungs"]) == ["sang", "song", "sang"]


def test_a_ladder_has_a_stated_limit():
    game = Game("poop", ("sang", "song") * (MAX_STEPS // 2) + ("sang",), 6)
    with pytest.raises(RefusedError, match="at most 500 steps"):
        enter(game, "song")


@pytest.mark.parametrize("action", ["enter", "undo", "hint", "give_up"])
def test_a_finished_game_does_not_change(shell, action):
    shell.solve()
    before = dict(shell.storage)
    assert shell.act(action, word="coop")["refusal"] == "This game is over."
    assert shell.storage == before


def test_a_move_reads_no_history():
    shell = Shell(storage=saved(daily_history(range(450, 499))))
    shell.ask("board")
    shell.play("song")
    own = ["challenge:sang:poop", "daily:498", "daily:499"]  # Yesterday may be owed.
    assert sorted(shell.keys_read) == [*own, "early", "settings"]


def test_a_result_reads_no_more_of_a_long_history_than_of_a_short_one():
    shells = [Shell(499, saved(daily_history(range(first, 500)))) for first in (0, 450)]
    for shell in shells * 2:
        shell.ask("result")
    assert shells[0].keys_read == shells[1].keys_read
    assert "*" not in shells[0].keys_read


def test_the_share_has_the_score_a_row_for_each_rung_the_help_and_the_address(shell):
    shell.play("sing")
    shell.act("undo")
    shell.act("hint")
    board = shell.play("sing song sons cons coos coop poop")
    *lines, address = board["ending"]["share"].split("\n")
    assert address.startswith(f"{SITE}#/day/499/")
    assert lines == [
        "Poople #499: SANG → POOP 💩",
        "1 over par · 1 undo, 1 hint",
        *["⬜⬜⬜⬜"] * 2,
        *["⬜🟫⬜⬜"] * 3,
        "⬜🟫🟫⬜",
        "⬜🟫🟫🟫",
        "🟫🟫🟫🟫",
    ]


def test_a_long_games_share_stays_a_few_lines():
    shell = Shell(80, saved({"daily:80": (game := wandering(80, 60))}))
    lines = shell.ask("progress")["share"].split("\n")
    assert (len(lines), lines[5], lines[8]) == (10, f"⋮ +{game.steps + 1 - 6}", "🟫🟫🟫🟫")


def test_a_challenges_share_names_its_words_and_invites_the_friend(shell):
    lines = shell.play("cot cog dog", path="challenge/cat/dog")["ending"]["share"].split("\n")
    assert lines[0] == "Poople Challenge: CAT → DOG"
    assert lines[-2] == "Can you turn CAT into DOG, one letter at a time? Par is 3."
    assert shell.ask("invite", start="cold", target="")["distance"] == "COLD is 4 steps from POOP."


def test_the_words_only_share_has_no_squares(shell):
    shell.choose(words_only=True, bare_link=True)
    share = shell.solve()["ending"]["share"]
    assert (
        share
        == f"Poople #499: SANG to POOP\npar in 6 👑✨\nSolved in 6 steps, right on par.\n{SITE}"
    )


def test_giving_up_reveals_a_shortest_ladder(shell):
    shell.play("sing")
    assert shell.act("give_up")["board"]["ending"]["share"].split("\n")[1] == "gave up"
    assert words_of(shell.ask("result")["answer"]) in oracle.par_ladders("sang")


def test_hard_mode_has_no_help_and_is_fixed_once_begun(shell):
    shell.choose(hard=True)
    assert shell.act("hint")["refusal"] == "Hard mode has no hints."
    shell.play("song")
    shell.choose(hard=False)
    assert shell.act("undo")["refusal"] == "Hard mode has no undo."
    assert " · hard mode\n" in shell.solve()["ending"]["share"]


@pytest.mark.parametrize("actions", [["enter"], ["hint"], ["enter", "undo"]])
def test_hard_mode_cannot_be_claimed_for_a_game_already_begun(shell, actions):
    for action in actions:
        shell.act(action, word="song")
    shell.choose(hard=True)
    assert "hard" not in shell.solve()["ending"]["share"]
