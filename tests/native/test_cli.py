import io
import json
import os
import re
import subprocess
import sys
import time
import tomllib
from itertools import product
from pathlib import Path

import pytest

from poople_core import cli, define, get_dist, shortest_path, start_word
from poople_core.errors import MissingTableError
from poople_core.rules import daily
from poople_core.rules.pairs import pair_of_day
from poople_core.words.definitions import clue
from tests.support import oracle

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


def test_the_version_is_the_packages(poople, capsys):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    with pytest.raises(SystemExit, match="0"):
        poople("--version")
    assert capsys.readouterr().out == f"poople {version}\n"
    assert f"poople_core-{version}-" in (ROOT / "docs" / "library.md").read_text()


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
        "hardest_pair": ["bag", "cot"],
    }
    assert "components         2\n" in poople("stats", "--length", "3", *words)[1]


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_today_keeps_its_answer_until_asked(poople, monkeypatch, form):
    monkeypatch.setattr(time, "time", lambda: daily.opens_at(40) / 1000)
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
        ("solve cat bag --avoid cag,cog", 1, "that avoids cag, cog"),
        ("solve dog cog", 2, "'dog' is not in the word list"),
        ("solve cat dog --any-start", 2, "'dog' is not in the word list"),
        ("stats --encoding klingon", 2, "'klingon' is not a known text encoding"),
        ("field yak", 2, "'yak' is not in the word list"),
        ("field", 2, "no words of 4 letters: it has 7 of other lengths"),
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


def test_avoid_and_a_start_outside_the_list(poople, words):
    assert poople("solve", "cat", "cog", "--avoid", "COT", "--unmask", *words)[1] == "cat cag cog\n"
    assert poople("par", "dog", "cat", "--any-start", *words)[1] == "3\n"
    _, out, err = poople("solve", "cat", "cog", "--avoid=cag,cta", "--avoid=cat", "--json", *words)
    assert json.loads(out)["count"] == 1
    assert "'cta' changes nothing: it is not in the word list" in err
    assert "'cat' changes nothing: it is an end" in err


@pytest.mark.parametrize("flag", ["--skip-names", "--encoding=cp1254", "--format=json"])
def test_a_word_files_options_need_a_word_file(poople, flag):
    status, out, err = poople("solve", "cold", flag)
    assert (status, out) == (2, "")
    assert "only to a --words file" in err


NAMES = "ape\napt\nApr\nair\nMir\nopt\noat\nmat\nmar\nman\n"
TURKISH = "sis\nsiş\nşiş\n".encode("cp1254")


@pytest.mark.parametrize(
    ("content", "argv", "printed", "noted"),
    [
        ("3\nseen\nseed/SG\nsend/SG\n", "solve seen send", "seen seed send", "only its stems"),
        (NAMES, "solve ape man", "ape apr air mir mar man", "2 capitalised .*--skip-names"),
        (NAMES, "solve ape man --skip-names", "ape apt opt oat mat man", "skipped 2 capitalised"),
        ("word,count\ntonal,5\nTotal,5\n", "field tonal", "word,distance tonal,0", "total .line 3"),
        ("KIZ\nKAZ\nDİZ\nBİZ\nBAZ\n", "solve DİZ KAZ", "diz biz baz kaz", "^$"),
        ("kız\nkaz\nsiz\n", "solve KIZ KAZ", "kız kaz", "^$"),
        ("kız\nsaz\nsiz\n", "solve SIZ SAZ", "siz saz", "^$"),
        ("word,tier\ncat,1\ncot,\ncog,3\n", "solve cat cog", "cat cot cog", "no tier to 1 of"),
        ("word\nward\n", "solve word ward --format lines", "word ward", "^$"),
        (TURKISH, "solve sis şiş --encoding cp1254", "sis siş şiş", "^$"),
        ("cat cot\ncog horse\n", "solve cat cog --format spaced", "cat cot cog", "^$"),
    ],
)
def test_a_real_file_gives_the_right_answer(poople, tmp_path, content, argv, printed, noted):
    path = tmp_path / "list.txt"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    status, out, err = poople(*argv.split(), "--words", str(path))
    assert (status, out.split()) == (0, printed.split())
    assert re.search(noted, err)


def test_a_list_in_another_encoding_is_refused_until_that_is_named(poople, tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("кит\nкот\nкод\n", "cp1251")
    status, out, err = poople("stats", f"--words={path}")
    assert (status, out) == (2, "")
    assert "--encoding" in err
    assert "кит код" in poople("stats", f"--words={path}", "--encoding=cp1251")[1]


def test_a_date_and_its_number_give_one_puzzle_with_hints_and_meanings(poople):
    flags = "--hints", "--answer"
    by_date = poople("today", "--date", "2025-09-23", "--json", *flags)
    assert by_date == poople("today", "--day", "40", "--json", *flags)
    post, ladders = json.loads(by_date[1]), oracle.par_ladders(start_word(40))
    assert (post["day"], post["date"], post["next"]) == (40, "2025-09-23", "2025-09-24T08:00:00Z")
    assert (post["count"], post["par"]) == (len(ladders), len(ladders[0]) - 1)
    assert post["ladder"] in ladders
    assert post["meanings"] == list(map(define, post["ladder"]))
    assert [post["ladder"][1].upper() in hint for hint in post["hints"]] == [False, False, True]
    text = poople("today", "--day", "40", *flags)[1]
    assert all(part in text for part in [*post["hints"], *post["meanings"], "Tuesday 2025-09-23"])


def test_hints_give_away_no_more_than_the_first_step(poople):
    text = poople("today", "--day", "40", "--hints")[1]
    assert not any(word.upper() in text for word in shortest_path(start_word(40))[2:-1])


@pytest.mark.parametrize(
    ("when", "message"),
    [("--date=2025-08-13", "before #0"), ("--day=-1", "before #0"), ("--day=9999999", "calendar")],
)
def test_a_day_with_no_puzzle_is_refused(poople, when, message):
    status, out, err = poople("today", when)
    assert (status, out) == (2, "")
    assert message in err


def test_the_second_hint_has_the_clue_that_the_page_gives(poople):
    hints = json.loads(poople("today", "--day", "40", "--hints", "--json")[1])["hints"]
    assert hints[1].endswith(f" Clue: {clue(shortest_path(start_word(40))[1])}")


def test_several_days_are_each_days_post(poople):
    days = [poople("today", f"--day={day}", "--json")[1] for day in (40, 41, 42)]
    together = json.loads(poople("today", "--day=40", "--days=3", "--json")[1])
    assert together == {"days": list(map(json.loads, days))}
    posts = poople("today", "--day=40", "--days=2")[1]
    assert posts == poople("today", "--day=40")[1] + "\n" + poople("today", "--day=41")[1]
    assert "at most 1,000" in poople("today", "--days=1001")[2]


def test_a_days_post_has_its_number_two(poople):
    two, pair = json.loads(poople("today", "--day=600", "--json")[1])["two"], pair_of_day(600)
    par = len(oracle.par_ladders(pair.start, pair.target)[0]) - 1
    assert two == {"start": pair.start, "target": pair.target, "par": par, "prompt": two["prompt"]}
    assert pair.start.upper() in two["prompt"]
    assert f"Number Two: {two['prompt']} (par {par})" in poople("today", "--day=600")[1]


def test_words_can_come_from_standard_input(poople, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("кот\r\nкит\r\n".encode())))
    assert poople("par", "кот", "кит", "--words", "-") == (0, "1\n", "")


def test_check_scores_a_ladder_against_par(poople):
    assert poople("check", "CAT", "cot", "dot", "dog") == (0, "3 steps, par 3: at par\n", "")
    assert poople("check", "cat → bat, cat -> cot")[1] == "3 steps, par 1: 2 over par\n"
    score = json.loads(poople("check", "cat", "bat", "hat", "--json")[1])
    assert (score["legal"], score["steps"], score["par"], score["over_par"]) == (True, 2, 1, 1)
    assert poople("check", "cat")[0] == 2


def test_check_names_the_first_bad_step(poople, words):
    status, out, err = poople("check", "cat", "cot", "dot", "bag", "--json", *words)
    assert (status, json.loads(out)["legal"], json.loads(out)["step"]) == (1, False, 2)
    assert "step 2, from 'cot' to 'dot': 'dot' is not in the word list" in err
