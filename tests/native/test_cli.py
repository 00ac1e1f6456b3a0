import json
import os
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

from poople_core import cli, get_dist, shortest_path, start_word
from poople_core.cli import commands
from poople_core.errors import MissingTableError
from poople_core.rules import daily

COMMAND = [sys.executable, "-m", "poople_core"]
ROOT = Path(__file__).parents[2]


@pytest.fixture
def poople(capsys):
    def run(*argv):
        return cli.main(list(argv)), *capsys.readouterr()

    return run


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.csv"
    path.write_text("word,tier\ncat,1\ncot,2\ncag,5\ncog,1\nbag,1\nemu,3\nhorse,1\n")
    return "--words", str(path)


def test_the_target_defaults_to_poop(poople):
    assert poople("solve", "COLD") == (0, " ".join(shortest_path("cold")) + "\n", "")
    assert poople("par", "cold") == (0, f"{get_dist('cold')}\n", "")


def test_solve_as_json(poople, words):
    best = ["cat", "cot", "cog"]
    answer = {"start": "cat", "target": "cog", "steps": 2, "count": 2, "ladder": best}
    assert json.loads(poople("solve", "cat", "cog", "--json", *words)[1]) == answer
    every = json.loads(poople("solve", "cat", "cog", "--json", "--all", *words)[1])
    assert every == {**answer, "ladders": [["cat", "c**", "cog"], best]}


def test_a_vulgar_word_is_masked_unless_typed_or_asked_for(poople, words):
    assert poople("solve", "cat", "bag", *words)[1] == "cat c** bag\n"
    assert poople("solve", "cat", "bag", "--unmask", *words)[1] == "cat cag bag\n"
    assert poople("solve", "cag", "bag", *words)[1] == "cag bag\n"


def test_field(poople, words):
    assert poople("field", "bag", *words)[1] == "word,distance\nbag,0\nc**,1\ncat,2\ncog,2\ncot,3\n"
    table = json.loads(poople("field", "emu", "--json", *words)[1])
    assert table == {"target": "emu", "field": [["emu", 0]]}


def test_stats(poople, words):
    assert json.loads(poople("stats", "--json", *words)[1]) == {
        "words": 7,
        "lengths": {"3": 6, "5": 1},
        "edges": 5,
        "components": 3,
        "isolated": 2,
        "largest_component": 5,
        "diameter": 3,
        "diameter_is_exact": True,
    }
    assert "components         2\n" in poople("stats", "--length", "3", *words)[1]


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_today_keeps_its_answer_until_asked(poople, monkeypatch, form):
    monkeypatch.setattr(commands.time, "time", lambda: daily.opens_at(40) / 1000)
    start, *between, _ = shortest_path(start_word(40))
    plain, spoiled = poople("today", *form)[1], poople("today", "--answer", *form)[1]
    assert start in plain.lower()
    assert "40" in plain
    assert not any(word in plain.lower() for word in between)
    assert all(word in spoiled for word in between)


@pytest.mark.parametrize(
    ("argv", "code", "message"),
    [
        ("solve cat emu", 1, "no route from 'cat' to 'emu'"),
        ("par cat horse", 1, "they have 3 and 5 letters"),
        ("solve cat bag --everyday", 1, "through everyday words"),
        ("solve cat dog", 2, "'dog' is not in the word list"),
        ("field", 2, "'poop' is not in the word list"),
        ("stats --length 9", 2, "no words of 9 letters"),
    ],
)
def test_a_failure_has_its_code_and_a_message_on_stderr(poople, words, argv, code, message):
    status, out, err = poople(*argv.split(), *words)
    assert (status, out) == (code, "")
    assert message in err


def test_no_route_is_still_json(poople, words):
    status, out, _ = poople("solve", "cat", "emu", "--json", "--all", *words)
    assert (status, json.loads(out)["ladder"], json.loads(out)["ladders"]) == (1, None, [])
    assert json.loads(poople("par", "cat", "emu", "--json", *words)[1])["par"] is None


def test_a_plain_list_reports_what_it_skipped_and_has_no_everyday_words(poople, tmp_path):
    path = tmp_path / "plain.txt"
    path.write_text("cat\ncot\ncat\n")
    status, out, err = poople("par", "cat", "cot", "--words", str(path))
    assert (status, out) == (0, "1\n")
    assert "skipped 1 entry" in err
    status, _, err = poople("solve", "cat", "cot", "--everyday", "--words", str(path))
    assert status == 2
    assert "--everyday needs tiers" in err


def test_a_damaged_install_is_not_blamed_on_the_input(poople, monkeypatch):
    def missing():
        raise MissingTableError("schedule.txt")

    monkeypatch.setattr(daily, "schedule", missing)
    assert poople("today")[0] == 3


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_endless_output_starts_at_once_and_a_closed_pipe_ends_it_quietly(tmp_path, form):
    path = tmp_path / "cube.txt"
    path.write_text("\n".join(map("".join, product("ab", repeat=12))))
    command = [*COMMAND, "solve", "a" * 12, "b" * 12, "--all", "--words", path, *form]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        assert b"a" * 11 + b"b" in run.stdout.read(1000)
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 141)


def test_a_console_without_the_alphabet_gets_escapes(tmp_path):
    path = tmp_path / "russian.txt"
    path.write_text("кот\nкит\n", encoding="utf-8")
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    command = [*COMMAND, "solve", "кот", "кит", "--words", path]
    output = subprocess.check_output(command, cwd=ROOT, env=environment)
    assert output.decode("unicode_escape").split() == ["кот", "кит"]
