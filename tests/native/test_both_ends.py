"""Building from either end, and hints. Day 499 is SANG, par 6."""

import random
import re
from contextlib import suppress

import networkx as nx
import pytest

from poople_core.rules.game import Game, RefusedError, enter, undo
from poople_core.rules.hints import current_hint, hint_between, take_hint
from tests.support import oracle
from tests.support.shell import Shell, words_of

LADDER = ["sang", "song", "sons", "cons", "coos", "coop", "poop"]


@pytest.fixture
def shell():
    return Shell()


@pytest.mark.parametrize("down", range(5))
def test_ends_one_step_apart_join_and_are_scored_and_saved_like_any_ladder(shell, down):
    plain = Shell()
    plain.spare_id = shell.spare_id
    plain.play(LADDER[1:])
    if down:
        shell.play(LADDER[1 : down + 1])
    board = shell.play(LADDER[-2:down:-1], end="target")
    assert board == plain.ask("board")
    assert shell.storage == plain.storage


def test_with_no_rung_at_the_target_it_is_typed_as_ever(shell):
    assert shell.play(LADDER[1:-1])["ending"] is None
    assert words_of(shell.play("coop", end="target")["rungs"]) == LADDER


def test_each_end_has_its_own_undo_and_its_own_last_word(shell):
    shell.play("song")
    assert shell.act("undo", end="target")["refusal"] == "There is nothing to undo."
    shell.play("pool poll", end="target")
    assert "letters of POLL" in shell.ask("check", word="sons", end="target")["refusal"]
    board = shell.act("undo", end="target")["board"]
    assert (words_of(board["rungs"]), words_of(board["back"])) == (["sang", "song"], ["pool"])
    assert "already the end" in shell.act("enter", word="poop", end="target")["refusal"]
    assert shell.act("give_up")["board"]["ending"]["summary"].startswith("Gave up after 2 steps")


@pytest.mark.parametrize("hard", [False, True])
def test_meeting_partway_counts_the_rungs_left_out_as_undos(shell, hard):
    shell.choose(hard=hard)
    shell.play("song sons sins sine")
    shell.play("coop coos cons", end="target")
    reply = shell.act("enter", word="sons", end="target")
    if hard:
        assert "hard mode has no undo. Aim for SINE." in reply["refusal"]
    else:
        assert words_of(reply["board"]["rungs"]) == LADDER
        assert shell.ask("result")["extras"] == ["2 undos"]


def test_reaching_the_target_from_the_start_always_wins(shell):
    shell.choose(hard=True)
    shell.play("prop prod", end="target")
    assert words_of(shell.play(LADDER[1:])["rungs"]) == LADDER
    assert shell.ask("result")["extras"] == ["hard mode"]


@pytest.mark.parametrize("seed", range(30))
def test_random_play_from_both_ends_then_hints_make_a_legal_ladder(seed):
    chance, graph = random.Random(seed), oracle.graph()
    game = Game("poop", ("sang",), 6)
    for _ in range(chance.randrange(12)):
        end = chance.choice(["start", "target"])
        try:
            near = sorted(graph[game.side(end)[-1]])
            game = (
                undo(game, end) if chance.random() < 0.2 else enter(game, chance.choice(near), end)
            )
        except RefusedError:
            continue
    for _ in range(40):
        if game.solved:
            break
        end = chance.choice(["start", "target"])
        with suppress(RefusedError):  # A way from the target may lead back through it.
            game = take_hint(take_hint(take_hint(game, end), end), end)
        if (hint := current_hint(game, end)) or end == "start":
            game = enter(game, word_in(hint, game.side(end)[-1]), end)
    assert (game.start, game.ladder[-1], game.back) == ("sang", "poop", ())
    assert oracle.is_ladder(game.ladder)


def word_in(hint, here):
    said, at = hint.text.removesuffix(".").split()[-1].lower(), hint.position
    return said if len(said) > 1 else here[:at] + said + here[at + 1 :]


def test_hints_come_in_three_steps_with_a_clue_and_a_fourth_is_free(shell):
    shell.play("song sons")
    hints = [shell.act("hint")["board"]["hints"]["start"] for _ in range(4)]
    word = hints[2]["text"].removesuffix(".").split()[-1].lower()
    assert [(hint["text"], hint["position"]) for hint in hints] == [
        ("SONS is 4 steps from POOP.", None),
        ("4 steps to go. Change the first letter.", 0),
        *[(f"4 steps to go. Try {word.upper()}.", 0)] * 2,
    ]
    assert [bool(hint["clue"]) for hint in hints] == [False, True, False, False]
    assert word[:3] not in hints[1]["clue"].lower().split()
    assert shell.play([word])["hints"]["start"] is None
    shell.solve()
    assert shell.ask("result")["extras"] == ["3 hints"]


def test_a_hint_once_paid_for_comes_back_free_after_an_undo(shell):
    for _ in range(3):
        paid = shell.act("hint")["board"]["hints"]
    shell.play("sing")
    assert shell.act("undo")["board"]["hints"] == shell.act("hint")["board"]["hints"] == paid
    shell.solve()
    assert shell.ask("result")["extras"] == ["1 undo", "3 hints"]


def test_from_every_word_the_hint_leads_by_everyday_words_if_any_do_and_says_when_it_is_longer():
    graph, shortest, everyday = oracle.graph(), oracle.distances(), oracle.distances(rarest=3)
    for here in shortest.keys() - {"poop"}:
        hint = hint_between(here, "poop", 3)
        word, left = word_in(hint, here), int(re.match(r"\d+", hint.text)[0])
        ways_on = [everyday[near] for near in graph[here] if near in everyday]
        assert graph.has_edge(here, word)
        assert (oracle.tiers()[word] == 5) == ("Try" not in hint.text)
        assert left == 1 + (min(ways_on) if ways_on else shortest[word])
        assert left == 1 + (everyday if ways_on else shortest)[word]
        assert left == shortest[here] or (ways_on and "longer, everyday way" in hint.text)


def test_a_hint_between_two_ends_gives_their_true_distance(shell):
    shell.play("pool poll", end="target")
    steps = nx.shortest_path_length(oracle.graph(), "poll", "sang")
    hint = shell.act("hint", end="target")["board"]["hints"]["target"]
    assert hint["text"].startswith(f"POLL is {steps} steps from SANG")


def test_a_word_since_dropped_from_the_list_costs_no_hint():
    with pytest.raises(RefusedError, match="word list has changed"):
        take_hint(Game("poop", ("sang", "sxng"), 6))
