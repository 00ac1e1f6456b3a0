"""Building from either end, and hints. Day 499 is SANG, par 6."""

import random
import re
from contextlib import suppress
from itertools import product

import networkx as nx
import pytest

from poople_core import shortest_path, start_word
from poople_core.rules.game import Game, RefusedError, enter, undo
from poople_core.rules.hints import current_hint, hint_between, take_hint
from poople_core.words.citing import uncited
from tests.support import oracle
from tests.support.shell import CoreError, Shell, words_of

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


def up(words):
    return [("enter", word, "target") for word in words.split()]


def down(words):
    return [("enter", word, "start") for word in words.split()]


JOINS = {
    "reaching the target": (up("pool") + down("song sons cons coos coop poop"), "1 undo"),
    "past two rungs": (up("prop prod") + down("song sons cons coos coop poop"), "2 undos"),
    "meeting partway": (down("song sons sins") + up("coop coos cons sons"), "1 undo"),
    "further back": (down("song sons sins sine") + up("coop coos cons sons"), "2 undos"),
    "a needless rung": (up("hoop") + down("song sons cons coos coop"), "1 undo"),
    "in the other order": (down("song sons cons coos coop") + up("hoop"), "1 undo"),
}


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("name", JOINS)
def test_ends_join_by_the_shortest_way_and_rungs_left_out_are_undos(shell, name, hard):
    shell.choose(hard=hard)
    moves, undos = JOINS[name]
    assert [shell.act(*move)["refusal"] for move in moves] == [None] * len(moves)
    assert words_of(shell.ask("board")["rungs"]) == LADDER
    assert (shell.ask("result")["extras"], shell.figures()) == ([undos], (1, 1, 1, 1))


def test_of_two_joins_as_short_the_one_with_fewer_rungs_from_the_start_is_taken():
    """Saved early moves are played again by later releases, so this must not change."""
    game = Game("dog", ("cat", "cot", "dot"), 3, back=("cog", "log", "lot"))
    assert undo(game._replace(back=(*game.back, "let")), "target").ladder == (
        "cat",
        "cot",
        "cog",
        "dog",
    )


def test_a_join_that_uses_every_rung_keeps_hard_mode(shell):
    shell.choose(hard=True)
    for move in up("coop coos") + down("song sons cons"):
        shell.act(*move)
    assert shell.ask("result")["extras"] == ["hard mode"]


def test_an_undo_that_leaves_the_ends_one_step_apart_joins_them(shell):
    for move in down("song sons sins") + up("coop coos cons"):
        shell.act(*move)
    assert words_of(shell.act("undo")["board"]["rungs"]) == LADDER


def test_par_is_par_whichever_rung_stands_beside_the_target():
    for start, beside in product(map(start_word, range(480, 500)), oracle.graph()["poop"]):
        game = enter(Game("poop", (start,), oracle.distances()[start]), beside, "target")
        for word in shortest_path(start)[1:]:
            game = game if game.solved else enter(game, word)
        assert (game.solved, game.over_par) == (True, 0)


def test_a_paid_clue_outlasts_any_move_at_the_other_end(shell):
    shell.play("song")
    shell.act("hint")
    paid = shell.act("hint")["board"]["hints"]["start"]
    for move in [*up("pool poll"), *[("undo", "", "target")] * 2, *up("coop")]:
        hint = shell.act(*move)["board"]["hints"]["start"]
        assert (hint["step"], hint["clue"]) == (2, paid["clue"])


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
        hint = current_hint(game := with_whole_hint(game, end), end)
        if hint.text.startswith("Undo"):
            game = undo(game, end)
        else:
            game = enter(game, word_in(hint, game.side(end)[-1]), end)
    assert (game.start, game.ladder[-1], game.back) == ("sang", "poop", ())
    assert oracle.is_ladder(game.ladder)


def with_whole_hint(game, end="start"):
    with suppress(RefusedError):
        while True:
            game = take_hint(game, end)
    return game


def test_a_hint_advises_undo_and_not_the_rung_above():
    shell = Shell(505)
    shell.play("lean mean meal")
    hint = shell.act("hint")["board"]["hints"]["start"]
    assert hint["text"] == "Undo back to LEAN. The way is better from there."
    assert shell.act("hint")["refusal"] == f"{hint['text']} That is the whole hint."
    shell.act("undo")
    shell.solve()
    assert shell.ask("result")["extras"] == ["1 undo", "1 hint"]


@pytest.mark.parametrize("end", ["start", "target"])
def test_no_hint_names_a_rung_that_the_player_is_past(end):
    chance, undos = random.Random(1), 0
    for start in map(start_word, range(0, 500, 10)):
        game = Game("poop", (start,), oracle.distances()[start])
        for _ in range(3):
            near = set(oracle.graph()[game.side(end)[-1]]) - {"poop", start}
            game = (
                enter(game, chance.choice(sorted(near)), end) if near and not game.solved else game
            )
        if not game.solved:
            hint = current_hint(with_whole_hint(game, end), end)
            undos += (is_undo := hint.text.startswith("Undo"))
            assert is_undo or word_in(hint, game.side(end)[-1]) not in game.side(end)
    assert 0 < undos < 50


def word_in(hint, here):
    said, at = uncited(hint.text).removesuffix(".").split()[-1].lower(), hint.position
    return said if len(said) > 1 else here[:at] + said + here[at + 1 :]


def test_hints_come_in_three_steps_with_a_clue_and_a_fourth_says_that_is_all(shell):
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
    assert shell.act("hint")["refusal"] == f"{hints[2]['text']} That is the whole hint."
    assert shell.play([word])["hints"]["start"] is None
    shell.solve()
    assert shell.ask("result")["extras"] == ["3 hints"]


def test_a_hint_once_paid_for_comes_back_free_after_an_undo(shell):
    for _ in range(3):
        paid = shell.act("hint")["board"]["hints"]
    shell.play("sing")
    assert shell.act("undo")["board"]["hints"] == shell.act("hint")["board"]["hints"] == paid
    shell.solve()
    assert shell.ask("result")["extras"] == ["1 undo", "2 hints"]


@pytest.mark.parametrize("end", ["start", "target"])
def test_the_first_hint_does_not_charge_for_repeating_par(shell, end):
    hint = shell.act("hint", end=end)["board"]["hints"][end]
    assert (hint["step"], bool(hint["clue"])) == (2, True)


def test_a_hint_is_free_when_the_next_word_is_on_the_board(shell):
    shell.play(LADDER[1:-1])
    assert shell.act("hint")["board"]["hints"]["start"]["text"].endswith("Try POOP.")
    assert shell.solve()["ending"]["mark"] == "spotless"


def test_a_held_out_word_is_told_so_wherever_it_is_typed(shell):
    refusal = shell.act("enter", "poot", "target")["refusal"]
    assert refusal.startswith("POOT is a real word")
    with pytest.raises(CoreError, match=refusal):
        shell.ask("solve", start="poot", target="poop")
    shell.solve()
    assert shell.ask("guess", word="poot") == refusal
    assert (
        "DEY is a real word" in shell.ask("check", path="challenge/bey/dry", word="dey")["refusal"]
    )
    assert oracle.tiers()["perm"] <= 3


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
        take_hint(Game("poop", ("sxng",), 6))
