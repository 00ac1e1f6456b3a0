import doctest
from pathlib import Path

import poople_core
from poople_core.words import wordfile

MANUAL = Path(__file__).parents[2] / "docs" / "library.md"


def test_the_examples_give_what_they_show():
    failed, attempted = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


def test_every_public_name_and_limit_is_documented():
    text = MANUAL.read_text(encoding="utf-8")
    methods = [name for name in vars(poople_core.WordGraph) if not name.startswith("_")]
    limits = [
        f"{wordfile.MAX_FILE_BYTES // 2**20} MiB",
        f"{wordfile.MAX_LINES:,} lines",
        f"{wordfile.MAX_WORD_LETTERS} letters",
    ]
    assert [name for name in [*poople_core.__all__, *methods, *limits] if name not in text] == []
