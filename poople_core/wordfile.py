"""Reading a word list as people save it. docs/library.md lists the forms."""

import os
import re
from typing import NamedTuple

from . import lexicon
from .errors import PoopleError

MAX_FILE_BYTES = 64 * 2**20
MAX_ENTRIES = 2_000_000
MAX_WORD_LETTERS = 100

_COMMENT = re.compile(r"(?:^|\s)(?:#|//).*")
_COLUMN_BREAK = re.compile(r"[,;\t|]")
_NUMBER = r"[-+]?\d[\d.,'’_\s]*(?:e[-+]?\d+)?%?"
_NUMBER_AFTER_WORD = re.compile(rf"(?<=[^\s:=])[\s:=]+(?={_NUMBER}$)")
_COLUMN_NAMES = frozenset({"word", "words"})
_TIERS = {str(tier): tier for tier in range(1, lexicon.VULGAR + 1)}


class WordFileError(PoopleError):
    """A word list that cannot be read, or could be read in more than one way."""


class WordFile(NamedTuple):
    words: list[str]
    tiers: dict[str, int] | None
    skipped: dict[str, list[int]]  # Line numbers, by reason.

    def report(self) -> str:
        """How many entries were skipped and why; empty if none was."""
        total = sum(map(len, self.skipped.values()))
        reasons = "; ".join(f"{len(v)} {k} (line {v[0]})" for k, v in self.skipped.items())
        return f"skipped {total}: {reasons}" if total else ""


def read_word_file(path: str | os.PathLike[str]) -> WordFile:
    try:
        with open(path, encoding="utf-8-sig") as file:
            lines = file.read().splitlines()
    except (OSError, UnicodeError) as error:
        raise WordFileError(f"{path}: {error}") from None
    rows = [lexicon.normalize(x).split(",") for x in lines if x.strip() and x[0] != "#"]
    if rows and rows[0] == ["word", "tier"]:
        tiers = {word: int(tier) for word, tier in rows[1:]}
        return WordFile(list(tiers), tiers, {})
    return WordFile(list(dict.fromkeys(row[0] for row in rows)), None, {})
