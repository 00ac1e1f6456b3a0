"""The map to fill in. Day 499 is SANG, and day 498 is THIN."""

import json
import random
import re

import pytest

from poople_core.rules.game import Game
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


def is_polite(ladder):
    return max(map(oracle.tiers().get, ladder)) < 5


def has_helmet(shell):
    return any(hat["id"] == "explorer" and hat["earned"] for hat in shell.ask("collection")["hats"])


def at_par_on(day):
    """The shell, and the par ladders that its player has not made."""
    shell = Shell(day, saved({f"daily:{day}": at_par(day)}))
    own = list(at_par(day).ladder)
    return shell, [ladder for ladder in oracle.par_ladders(own[0]) if ladder != own]


@pytest.mark.parametrize("day", range(0, 980, 20))
def test_the_map_has_the_true_shape_and_no_view_holds_a_word_still_to_be_found(day):
    game = as_played(day, random.Random(day))
    shell = Shell(day, saved({f"daily:{day}": game}))
    review, result = shell.ask("review", spoil=day % 40 == 0), shell.ask("result")
    review = None if "warning" in review else review
    hunt, ladders = shell.ask("hunt"), oracle.par_ladders(game.start)
    whole = revealed(shell)
    words = whole["words"]

    def ladders_from(word):
        rests = [rest for number in word["next"] for rest in ladders_from(words[number])]
        return [[word["word"], *rest] for rest in rests or [[]]]

    def shown(word):
        return word if oracle.tiers()[word] < 5 or word in game.ladder else word[0] + "***"

    start = next(word for word in words if word["word"] == game.start)
    assert sorted(ladders_from(start)) == sorted([*map(shown, ladder)] for ladder in ladders)
    assert whole["count"] == len(ladders)
    assert [word["next"] for word in hunt["map"]["words"]] == [word["next"] for word in words]

    pairs = zip(hunt["map"]["words"], words, strict=True)
    blanks = {then["word"] for now, then in pairs if not now["word"]}
    told = [*game.ladder, *words_of(result["answer"] or [])]
    told += review["rest"]["way"] if review and review["rest"] else []
    for step in review["steps"] if review else []:
        told += step["way"] + re.findall("[A-Z]{4}", step["why"] or "")
    polite = {word for ladder in filter(is_polite, ladders) for word in ladder}
    assert blanks == polite - {word.lower() for word in told}
    text = json.dumps([review, result, hunt])
    assert [word for word in blanks if f'"{word}"' in text.replace('":', "")] == []
    assert [word for word in blanks if word.upper() in text] == []
    own = {word for ladder in ladders for word in ladder[1:-1]} & set(game.ladder)
    assert set(standing(hunt, "found")) == own
    assert (hunt["tally"] or {"total": len(own)})["total"] == len(own) + len(blanks)


def test_the_order_of_the_blanks_is_no_clue_to_their_spelling():
    words = revealed(at_par_on(499)[0])["words"]
    row = [word["word"] for word in words if word["left"] == 3]
    assert row not in (sorted(row), sorted(row, reverse=True))


@pytest.mark.parametrize("day", [498, 499, 79])
def test_typing_the_polite_words_fills_the_map_and_the_last_one_completes_it(day):
    shell, others = at_par_on(day)
    before, own = shell.ask("result"), set(at_par(day).ladder)
    *words, last = sorted({word for ladder in filter(is_polite, others) for word in ladder} - own)
    assert fill_in(shell, map(str.upper, words)) == [word.upper() for word in words]
    hunt = shell.ask("hunt")
    assert (hunt["tally"]["total"] - hunt["tally"]["found"], hunt["complete"]) == (1, False)
    fill_in(shell, [last])
    hunt = shell.ask("hunt")
    assert (hunt["complete"], hunt["canReveal"], has_helmet(shell)) == (True, False, True)
    assert shell.ask("result") == before


def test_a_wrong_guess_is_told_why_and_changes_nothing():
    shell = at_par_on(499)[0]
    before = dict(shell.storage)
    assert [shell.ask("guess", word=word) for word in ("song", "cold", "zzzz", "so")] == [
        "SONG is on the map already.",
        "COLD is a word, but not on this map.",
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
    assert set(standing(shell.ask("hunt"), "found")) == {*at_par(499).ladder[1:-1], *second[1:3]}


@pytest.mark.parametrize("form", ["file", "link"])
def test_found_words_are_backed_up_and_merged(form):
    (phone, (one, *_, other)), laptop = at_par_on(499), at_par_on(499)[0]
    found = {*at_par(499).ladder[1:-1], *fill_in(phone, one), *fill_in(laptop, other)}
    phone.ask("import_history", text=laptop.ask("export_history")[form], commit=True)
    assert set(standing(phone.ask("hunt"), "found")) == found


def test_a_map_filled_half_on_each_of_two_devices_is_complete_and_stays_so():
    (phone, others), laptop, third = at_par_on(499), at_par_on(499)[0], at_par_on(499)[0]
    words = sorted({word for ladder in others for word in ladder})
    found = fill_in(phone, words[::2]) + fill_in(laptop, words[1::2])
    assert not (has_helmet(phone) or has_helmet(laptop))
    third.ask("reveal")
    for other in (laptop, third):
        phone.take_in(other)
        assert (has_helmet(phone), phone.ask("hunt")["complete"]) == (True, True)
    stuck = {"v": 3, "target": "poop", "par": 6, "ladder": "-".join(at_par(499).ladder)}
    old = Shell(499, {"daily:499": json.dumps(stuck | {"found": "-".join(sorted(found))})})
    assert (old.ask("hunt")["complete"], has_helmet(old)) == (True, True)


def test_revealing_fills_every_blank_on_every_device_and_keeps_the_finds():
    (shell, (second, third, *_)), elsewhere = at_par_on(499), at_par_on(499)[0]
    fill_in(shell, second)
    found = standing(shell.ask("hunt"), "found")
    shell.ask("reveal")
    assert fill_in(shell, third) == []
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
            assert (hunt["tally"], hunt["canReveal"], hunt["complete"]) == (None, False, False)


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
    assert sum(map(bool, clues.values())) > 0.8 * len(clues) > 0
    assert [n for n, clue in clues.items() if words[n]["word"] in (clue or "")] == []
    assert shell.ask("blank_clue", number=len(words)) is None


def test_a_very_long_ladder_is_drawn_without_its_detours():
    game = wandering(80, 60)
    drawn = Shell(80, saved({"daily:80": game})).ask("hunt")["map"]
    trail = [game.start, *(drawn["words"][to]["word"] for _, to in drawn["trail"])]
    assert oracle.is_ladder(trail)
    assert trail[-1] == "poop"
    assert set(trail) <= set(game.ladder)
    assert drawn["stepsCut"] == game.steps - len(drawn["trail"]) > 40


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
