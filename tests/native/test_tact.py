"""No dealer pairs two words that read as an insult."""

import json

import pytest

from poople_core import cli
from poople_core.edition import edition
from poople_core.modes import doublets
from poople_core.modes.levels import LEVELS
from poople_core.modes.unlimited import deal
from poople_core.rules.daily import schedule
from poople_core.words.tact import tact
from tests.support.own_game import every_word, play
from tools.edition import game_data
from tools.edition.recipe import Recipe
from tools.edition.tact import tact_for


def tact_in(language, target="boat", lavatory="", **lists):
    game = edition()._replace(language=language, lavatory=lavatory)
    return tact_for(Recipe(**lists), str, game, target)


@pytest.mark.parametrize(
    ("language", "barred", "allowed"),
    [
        ("en", "deaf-poop girl-poop pope-cake boy-pee black-trash", "girl-cake cake-poop ape-man"),
        ("und", "jews-news girl-poop", "news-poop"),
        ("es-MX", "judío-barco niña-caca ciego-cielo mujer-heces", "niña-casa casa-caca"),
        ("fr", "nasse-juive dame-pets sourd-lourd mère-caca", "dame-rame rame-pets"),
        ("de", "frau-mist jude-haus taub-laub mann-furz", "frau-haus haus-mist"),
    ],
)
def test_each_language_has_its_lists_and_they_hold_either_way_round(language, barred, allowed):
    rule = tact_in(language)
    for pair in f"{barred} {allowed}".split():
        ends = pair.split("-")
        assert rule.allows(*ends) == rule.allows(*ends[::-1]) == (pair in allowed.split()), pair


def test_a_games_target_is_a_lavatory_word_if_it_has_the_jokes_and_is_never_barred():
    assert tact_in("en", "boat").allows("girl", "boat")
    assert not tact_in("en", "boat", lavatory="boat").allows("girl", "boat")
    assert tact_in("en", "deaf").allows("sign", "deaf")


def test_an_editor_adds_to_the_lists_and_is_told_when_a_language_has_none(tmp_path, capsys):
    (tmp_path / "groups").write_text("Sordo cieco # And more to come.\n")
    assert tact_in("en", group_words=[tmp_path / "groups"]).groups > {"cieco", "deaf"}
    assert capsys.readouterr().out == ""
    assert tact_in("it").allows("deaf", "poop")
    assert "come for it: see group-words" in capsys.readouterr().out


DEAL_EVERYTHING = """
from poople_core.modes.levels import LEVELS
from poople_core.modes.unlimited import deal
levels = LEVELS["easy"], LEVELS["four"]
print(json.dumps([deal(it, seed, 0, set())[:2] for it in levels for seed in range(30)]))
"""


def test_an_editions_own_lists_bind_its_plan_and_its_levels(tmp_path):
    words = every_word("abcde")
    kinds = {f"{kind}_words": first for kind, first in zip(("group", "person"), "bc", strict=True)}
    for name, first in {**kinds, "lavatory_words": "d", "words": ""}.items():
        (tmp_path / name).write_text("\n".join(it for it in words if it.startswith(first)))
    lists = {name: [tmp_path / name] for name in (*kinds, "lavatory_words")}
    game = game_data.load(Recipe("aaaa", tmp_path / "words", lavatory=True, **lists))
    assert {start[0] for start in game.starts} == set("de")
    initials = {start[0] + target[0] for start, target in play(game, DEAL_EVERYTHING)}
    assert len(initials) > 5
    assert not [it for it in initials if "b" in it or set(it) == set("cd")]


def test_starter_passes_over_a_pair_that_the_rule_bars(monkeypatch):
    first = deal(LEVELS["starter"], 1, 499, set())
    rule = tact()._replace(persons={first.start}, lavatory={first.target})
    monkeypatch.setattr("poople_core.modes.unlimited.tact", lambda: rule)
    assert deal(LEVELS["starter"], 1, 499, set()) != first


def test_no_day_is_tactless_that_had_not_opened_when_the_rule_came():
    assert [it for it in schedule()[505:] if not tact().allows(it, "poop")] == []


def test_every_doublet_passes():
    assert [tact().allows(it.start, it.target) for it in doublets.prompts(499)] == [True] * 24


@pytest.fixture
def dealt(tmp_path, capsys):
    """The ends of puzzles from a list in which each word is one step from the next."""
    (tmp_path / "words").write_text("deaf\ndear\npear\npeer\npees\nfees\nfens\nhens\nhers\n")

    def run(*argv):
        argv = [
            "puzzles",
            "--any-words",
            "--json",
            "--seed",
            "1",
            "--words",
            tmp_path / "words",
            *argv,
        ]
        status, out = cli.main(list(map(str, argv))), capsys.readouterr().out
        return status or [{it["start"], it["target"]} for it in json.loads(out)["puzzles"]]

    return run


def test_the_command_deals_every_pair_but_the_barred_ones(dealt):
    pairs = dealt("--par", 4, "--count", 3)
    assert sorted(map(sorted, pairs)) == [["dear", "fees"], ["fens", "pear"], ["hens", "peer"]]
    assert dealt("--par", 4, "--count", 4) == 2  # Not DEAF to PEES, nor PEES to HERS.


def test_a_target_that_was_asked_for_stands_but_its_start_is_still_judged(dealt, tmp_path):
    assert dealt("--par", 2, "--count", 1, "--target", "deaf") == [{"pear", "deaf"}]
    assert dealt("--par", 4, "--count", 1, "--target", "pees") == 2
    (tmp_path / "list").write_text("hers\ndeaf\n")
    ends = dealt("--par", 4, "--targets", tmp_path / "list")
    assert ends == [{"fees", "hers"}, {"pees", "deaf"}]
