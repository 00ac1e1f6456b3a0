import doctest
import inspect
import re
from pathlib import Path

import pytest

import poople_core
from poople_core import WordGraph, cli
from poople_core.words import wordfile

MANUAL = Path(__file__).parents[2] / "docs" / "library.md"
TEXT = MANUAL.read_text(encoding="utf-8")


def section(title):
    return TEXT.split(f"\n## {title}\n")[1].split("\n## ")[0]


def test_the_examples_give_what_they_show():
    failed, attempted = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


def test_every_public_name_has_its_call_in_the_manual():
    called = set(re.findall(r"`(?:WordGraph\.)?(\w+)[(`]", TEXT))
    assert set(poople_core.__all__) - called == set()
    # The module has a `neighbors` too, so a method must be in the solver's own table.
    rows = re.findall(r"^\| `(?:WordGraph\.)?(\w+)\(", section("The solver"), re.MULTILINE)
    assert {name for name in vars(WordGraph) if not name.startswith("_")} - set(rows) == set()
    options = inspect.signature(WordGraph.ladder).parameters.values()
    named = {option.name for option in options if option.kind is option.KEYWORD_ONLY}
    assert named == set(re.findall(r"^\| `(\w+)=", section("The solver"), re.MULTILINE))


@pytest.mark.parametrize("command", ["solve", "par", "check", "today", "field", "stats", "puzzles"])
def test_every_command_and_flag_is_in_the_manual(command, capsys):
    with pytest.raises(SystemExit):
        cli.main([command, "--help"])
    flags = set(re.findall(r"--[a-z-]+", capsys.readouterr().out)) - {"--help"}
    text = TEXT + MANUAL.with_name("classroom.md").read_text(encoding="utf-8")
    assert flags - set(re.findall(r"`(--[a-z-]+)[ `]", text)) == set()
    assert re.search(rf"^\| `{command}[ `]", TEXT, re.MULTILINE)


def test_every_format_and_limit_of_a_word_file_is_in_the_manual():
    text = section("Word files")
    assert re.findall(r"^\| `(\w+)` \|", text, re.MULTILINE) == list(wordfile.READERS)
    assert f"over {wordfile.MAX_FILE_BYTES // 2**20} MiB" in text
    assert f"over {wordfile.MAX_LINES:,} lines" in text
    assert f"over {wordfile.MAX_WORD_LETTERS} letters" in text
