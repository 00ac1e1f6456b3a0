"""The map to fill in. Day 499 is SANG, and day 498 is THIN."""

import copy
import json
import random
import re
from collections import Counter

import networkx as nx
import pytest

from poople_core import start_word
from poople_core.page.map_view import hunt_map_view, map_view
from poople_core.rules.game import Game
from poople_core.rules.hunt import hunt as hunt_of
from poople_core.rules.record import Record
from poople_core.solver.distances import distances_to
from tests.support import oracle
from tests.support.histories import as_played, at_par, saved, wandering
from tests.support.shell import SITE, CoreError, Shell, words_of


def fill_in(shell, words, **address):
    return [word for word in words if shell.ask("guess", word=word, **address) is None]


def revealed(shell):
    shell.ask("reveal")
    return shell.ask("hunt")["map"]


def standing(hunt, *kinds):
    return [word["word"] for word in hunt["map"]["words"] if word.get("standing") in kinds]


def found_on(hunt):
    return {*standing(hunt, "found"), *hunt["bonus"]}


def blanks(shell, kind="blank"):
    """The words behind one kind of blank, which a copy of the player reveals."""
    twin = copy.deepcopy(shell)
    now, then = twin.ask("hunt")["map"]["words"], revealed(twin)["words"]
    return [b["word"] for a, b in zip(now, then, strict=True) if a.get("standing") == kind]


def ladders_of(view, number=0):
    word = view["words"][number]
    rests = [rest for following in word["next"] for rest in ladders_of(view, following)]
    return [[word["word"], *rest] for rest in rests or [[]]]


def widest_row(view):
    return max(Counter(word["left"] for word in view["words"]).values())


def is_polite(ladder):
    return max(map(oracle.tiers().get, ladder[1:-1])) < 5


def has_helmet(shell):
    return any(hat["id"] == "explorer" and hat["earned"] for hat in shell.ask("collection")["hats"])


def at_par_on(day):
    """The shell, and the par ladders that its player has not made."""
    shell = Shell(day, saved({f"daily:{day}": at_par(day)}))
    own = list(at_par(day).ladder)
    return shell, [ladder for ladder in oracle.par_ladders(own[0]) if ladder != own]


def check_map(ladders, own, widest):
    """Of a player who made `own`, one of the par ladders."""
    game = Game(own[-1], tuple(own), len(own) - 1)
    state = hunt_of(Record((game,)))
    whole = hunt_map_view(hunt_of(Record((game,), revealed=True)), game)
    words = {word["word"] for word in whole["words"]}
    assert sorted(ladders_of(whole)) == [it for it in ladders if words.issuperset(it)]
    assert (whole["drawn"], whole["count"]) == (len(ladders_of(whole)), len(ladders))
    assert own in ladders_of(whole)
    assert widest_row(whole) <= widest
    polite = {word for ladder in filter(is_polite, ladders) for word in ladder}
    assert words <= polite.union(own)
    assert state.missing | state.bonus == polite.difference(own)
    assert state.missing == {word for word in words.difference(own) if oracle.tiers()[word] < 4}
    assert len(state.missing) <= 10 + len(own[1:-1])
    assert words - set(own) or not state.bonus  # If there is anything to find, there is a blank.


def downhill(word):
    """The oracle's ladders, found faster."""
    left = oracle.distances()
    closer = (near for near in sorted(oracle.graph()[word]) if left[near] < left[word])
    return [[word, *rest] for near in closer for rest in downhill(near)] or [[word]]


def test_every_days_map_is_true_and_polite_and_fits_a_phone_and_a_sitting():
    for day in range(980):
        ladders = downhill(start_word(day))
        check_map(ladders, random.Random(day).choice(ladders), widest=5)
        assert len(hunt_of(Record((at_par(day),))).missing) <= 10


@pytest.mark.parametrize(("length", "widest"), [(3, 5), (4, 5), (5, 5), (6, 4), (7, 4)])
def test_a_challenges_map_and_the_solvers_fit_at_any_length(length, widest):
    chance = random.Random(length)
    words = sorted(max(nx.connected_components(oracle.graph(length)), key=len))
    for target in chance.sample(words, 3):
        far = [word for word, steps in oracle.distances(target).items() if 3 <= steps <= 12]
        for start in chance.sample(far, 8):
            ladders, distances = oracle.par_ladders(start, target), distances_to(target)
            check_map(ladders, chance.choice(ladders), widest)
            solved = map_view(distances.route_map(start), distances.answer(start))
            assert solved["count"] == len(ladders)
            if solved["drawn"]:
                assert widest_row(solved) <= widest
                assert len(ladders_of(solved)) == solved["drawn"]
                assert all(it in ladders and is_polite(it) for it in ladders_of(solved))


@pytest.mark.parametrize("day", [*range(0, 980, 40), 506])
def test_no_view_holds_a_word_still_to_be_found_or_fills_one_in_unasked(day):
    game = as_played(day, random.Random(day))
    shell = Shell(day, saved({f"daily:{day}": game}))
    review, result = shell.ask("review", spoil=day % 80 == 0), shell.ask("result")
    review = None if "warning" in review else review
    hunt, hidden = shell.ask("hunt"), blanks(shell) + blanks(shell, "bonus blank")
    text = json.dumps([review, result | {"next": None}, hunt])  # Another puzzle may share a word.
    assert [word for word in hidden if f'"{word}"' in text.replace('":', "")] == []
    assert [word for word in hidden if word.upper() in text] == []

    told = words_of(result["answer"] or [])
    told += review["rest"]["way"] if review and review["rest"] else []
    for step in review["steps"] if review else []:
        told += step["way"] + re.findall("[A-Z]{4}", step["why"] or "")
    assert set(standing(hunt, "shown")) <= {word.lower() for word in told}
    ladders = oracle.par_ladders(game.start)
    assert found_on(hunt) == {word for it in ladders for word in it[1:-1]} & set(game.ladder)


def test_day_506_gives_no_ladder_away_round_its_impolite_words():
    hunt = Shell(506, saved({"daily:506": wandering(506, 9)})).ask("hunt")
    known = {word["word"] for word in hunt["map"]["words"]} - {""}
    assert known <= set(wandering(506, 9).ladder)
    assert hunt["map"]["drawn"] < hunt["map"]["count"]


def test_there_is_no_map_if_every_ladder_needs_an_impolite_word():
    [ladder] = oracle.par_ladders("bomb", "book")
    assert not is_polite(ladder)
    shell, where = Shell(), {"path": "challenge/bomb/book"}
    shell.act("give_up", **where)
    hunt = shell.ask("hunt", **where)
    assert (hunt["map"]["words"], hunt["map"]["count"], hunt["isOpen"]) == ([], 1, False)
    assert shell.ask("solve", start="bomb", target="book", spoil=True)["map"]["words"] == []


def test_the_order_of_the_blanks_is_no_clue_to_their_spelling():
    words = revealed(at_par_on(499)[0])["words"]
    rows = [[word["word"] for word in words if word["left"] == left] for left in (4, 5)]
    assert any(row not in (sorted(row), sorted(row, reverse=True)) for row in rows)


@pytest.mark.parametrize("day", [498, 499, 513, 79])
def test_the_everyday_words_fill_the_map_and_the_last_one_completes_it(day):
    shell = at_par_on(day)[0]
    before, (*words, last) = shell.ask("result"), blanks(shell)
    assert fill_in(shell, map(str.upper, words)) == [word.upper() for word in words]
    hunt = shell.ask("hunt")
    assert (hunt["tally"]["total"] - hunt["tally"]["found"], hunt["complete"]) == (1, False)
    fill_in(shell, [last])
    assert (shell.ask("hunt")["complete"], has_helmet(shell)) == (True, True)
    assert shell.ask("result") == before
    shell.ask("reveal")
    assert (shell.ask("hunt")["complete"], has_helmet(shell)) == (True, True)


def test_any_other_word_of_a_par_ladder_is_a_bonus_and_moves_nothing():
    shell, others = at_par_on(499)
    before, needed = shell.ask("hunt"), {*blanks(shell), *at_par(499).ladder}
    extras = sorted({word for ladder in others for word in ladder} - needed)
    assert set(extras) > set(blanks(shell, "bonus blank")) > set()
    assert fill_in(shell, extras) == extras
    after = shell.ask("hunt")
    assert (after["bonus"], after["tally"], after["complete"]) == (extras, before["tally"], False)
    assert [it["next"] for it in after["map"]["words"]] == [
        it["next"] for it in before["map"]["words"]
    ]
    assert standing(after, "bonus blank") == []


def test_where_only_rare_words_are_left_one_of_them_completes_the_map():
    states = ((day, hunt_of(Record((at_par(day),)))) for day in range(980))
    shell = at_par_on(next(day for day, it in states if len(it.bonus) > 1 and not it.missing))[0]
    hunt = shell.ask("hunt")
    assert (hunt["tally"], hunt["complete"], hunt["isOpen"]) == (None, False, True)
    fill_in(shell, blanks(shell, "bonus blank")[:1])
    assert (shell.ask("hunt")["complete"], shell.ask("hunt")["isOpen"]) == (True, True)


def test_a_wrong_guess_is_told_why_and_changes_nothing():
    shell = at_par_on(499)[0]
    before = dict(shell.storage)
    assert [shell.ask("guess", word=word) for word in ("song", "poop", "cold", "zzzz", "so")] == [
        "You have SONG already.",
        "You have POOP already.",
        "COLD is a word, but on no par ladder.",
        "ZZZZ is not in the word list.",
        "Each word needs 4 letters.",
    ]
    assert shell.storage == before


def test_a_word_played_in_another_try_is_found_whatever_help_was_taken():
    shell, (second, *_) = at_par_on(499)
    for _ in range(3):
        shell.act("hint", replay=True)
    shell.play(second[1:3], replay=True)
    shell.act("undo", replay=True)
    assert found_on(shell.ask("hunt")) == {*at_par(499).ladder[1:-1], *second[1:3]}


@pytest.mark.parametrize("form", ["file", "link"])
def test_found_words_are_backed_up_and_merged(form):
    (phone, (one, *_, other)), laptop = at_par_on(499), at_par_on(499)[0]
    found = {*at_par(499).ladder[1:-1], *fill_in(phone, one), *fill_in(laptop, other)}
    phone.ask("import_history", text=laptop.ask("export_history")[form], commit=True)
    assert found_on(phone.ask("hunt")) == found


def test_a_map_filled_half_on_each_of_two_devices_is_complete_and_stays_so():
    phone, laptop, third = (at_par_on(499)[0] for _ in range(3))
    words = blanks(phone)
    fill_in(phone, words[::2])
    fill_in(laptop, words[1::2])
    assert (has_helmet(phone), has_helmet(laptop)) == (False, False)
    third.ask("reveal")
    for other in (laptop, third):
        phone.take_in(other)
        assert (has_helmet(phone), phone.ask("hunt")["complete"]) == (True, True)


@pytest.mark.parametrize("first", ["collection", "hunt", "reveal"])
def test_a_map_that_version_3_left_unfinished_counts_if_it_has_the_everyday_words(first):
    found = "-".join(sorted(blanks(at_par_on(499)[0])))
    record = {"v": 3, "target": "poop", "par": 6, "ladder": "-".join(at_par(499).ladder)}
    shell = Shell(499, {"daily:499": json.dumps(record | {"found": found})})
    shell.ask(first)
    assert (has_helmet(shell), shell.ask("hunt")["complete"]) == (True, True)


def test_revealing_fills_every_blank_on_every_device_and_keeps_the_finds():
    shell, elsewhere = at_par_on(499)[0], at_par_on(499)[0]
    first, *rest = blanks(shell)
    fill_in(shell, [first])
    found = standing(shell.ask("hunt"), "found")
    shell.ask("reveal")
    assert fill_in(shell, rest) == []
    elsewhere.take_in(shell)
    for hunt in (shell.ask("hunt"), elsewhere.ask("hunt")):
        assert all(word["word"] for word in hunt["map"]["words"])
        assert (standing(hunt, "found"), hunt["canReveal"], hunt["complete"]) == (
            found,
            False,
            False,
        )


def test_a_map_that_version_2s_replays_filled_keeps_its_finds_and_is_complete():
    own, ladders = at_par(498).ladder, list(filter(is_polite, oracle.par_ladders("thin")))
    others = [
        {"ladder": "-".join(it), "par": 5, "replay": True} for it in ladders if tuple(it) != own
    ]
    record = {"v": 2, "target": "poop", "ladder": "-".join(own), "par": 5, "others": others}
    shell = Shell(498, {"daily:498": json.dumps(record)})
    hunt = shell.ask("hunt")
    assert (hunt["finds"], hunt["complete"], has_helmet(shell)) == (ladders, True, True)


def test_there_is_no_hunt_where_the_player_has_the_only_ladder():
    for day in range(0, 980, 14):
        shell, others = at_par_on(day)
        hunt = shell.ask("hunt")
        if not others:
            assert (hunt["tally"], hunt["isOpen"], hunt["complete"]) == (None, False, False)


def test_a_replay_in_play_survives_the_map_and_the_button_that_starts_one():
    shell = Shell()
    with pytest.raises(CoreError, match="Finish this puzzle first"):
        shell.ask("board", replay=True)
    shell.solve()
    shell.play("sand", replay=True)
    assert shell.ask("hunt")["retry"] == {"label": "Back to your try", "resumes": True}
    assert len(shell.ask("board", replay=True, fresh=True)["rungs"]) == 2


def test_a_blank_has_a_clue_that_does_not_spell_it():
    shell = at_par_on(499)[0]
    words = shell.ask("hunt")["map"]["words"]
    clues = {n: shell.ask("blank_clue", number=n) for n, w in enumerate(words) if not w["word"]}
    words = revealed(shell)["words"]
    assert len(set(clues.values())) == len(clues) > 0
    assert [n for n, clue in clues.items() if words[n]["word"] in clue.lower()] == []
    assert shell.ask("blank_clue", number=len(words)) is None


def test_a_word_with_no_meaning_has_a_letter_to_change_for_its_clue():
    own, other = oracle.par_ladders("better", "batted")
    [word], where = set(other) - set(own), {"path": "challenge/better/batted"}
    shell = Shell(0, saved({"challenge:better:batted": Game("batted", tuple(own), 2)}))
    words = shell.ask("hunt", **where)["map"]["words"]
    clue = shell.ask("blank_clue", number=[it["word"] for it in words].index(""), **where)
    assert (word, clue) == ("betted", "Change the sixth letter of BETTER.")


def test_only_a_long_ladders_steps_that_are_on_the_map_are_drawn():
    game = wandering(80, 60)
    drawn = Shell(80, saved({"daily:80": game})).ask("hunt")["map"]
    trail = {tuple(drawn["words"][number]["word"] for number in step) for step in drawn["trail"]}
    assert set() < trail < set(zip(game.ladder, game.ladder[1:], strict=False))
    assert len(drawn["words"]) <= game.par + 11


@pytest.mark.parametrize("words", [("sang", "poop"), ("poop", "sang")])
def test_the_solver_reveals_a_map_and_warns_whoever_is_uncovering_it(words):
    pair = dict(zip(("start", "target"), words, strict=True))
    idle, hunter = at_par_on(499)[0], at_par_on(499)[0]
    hunter.play("sand", replay=True)
    for shell in idle, hunter:
        assert "fill in the blanks" in shell.ask("solve", **pair)["warning"]
        assert shell.ask("solve", start="cold", target="poop")["notice"] is None
        assert shell.ask("hunt")["canReveal"]
        assert "filled in the blanks" in shell.ask("solve", **pair, spoil=True)["notice"]
        assert not shell.ask("hunt")["canReveal"]


def test_a_map_seen_in_the_solver_before_the_end_leaves_no_hunt():
    shell = Shell()
    shell.ask("solve", start="sang", target="poop", spoil=True)
    shell.solve()
    assert not shell.ask("hunt")["canReveal"]


def test_the_solvers_link_is_its_address():
    solution = Shell().ask("solve", start="COLD", target="warm", everyday=True)
    assert solution["link"] == f"{SITE}#/solver/cold/warm/everyday"


def test_a_challenge_has_a_hunt_of_its_own():
    first, second, *_ = filter(is_polite, oracle.par_ladders("cat", "dog"))
    where = {"path": "challenge/cat/dog"}
    shell = Shell(0, saved({"challenge:cat:dog": Game("dog", tuple(first), 3)}))
    shell.play(second[1:], replay=True, **where)
    assert shell.ask("hunt", **where)["finds"] == [first, second]
