"""Reading a word list as people save it. docs/library.md lists the forms."""

import codecs
import csv
import os
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import PoopleError
from . import lexicon

MAX_FILE_BYTES = 64 * 2**20
MAX_LINES = 2_000_000
MAX_WORD_LETTERS = 100

_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]")
_COMMENT = re.compile(r'^(?:\s*(?:#|//)|; ).*|^([^"]*?)\s(?:#|//).*')  # Not inside quotes.
_DELIMITER = re.compile(r"[,;\t|]")
_NUMBER = re.compile(r"[-+(]?\.?\d[\d.'’_]*(?:e[-+]?\d+)?[%)]?")
_TIER = re.compile(rf"0*([1-{lexicon.VULGAR}])(?:[.,]0+)?")
_PADDING = " \t\u00a0\"'“”‘’"
_WORD_COLUMNS = ("word", "words")

_HEADING = "taken as a title, header or total"
_PHRASE = "with a space inside"
_NOT_LETTERS = "not all letters"
_DUPLICATE = "listed before"


class WordFileError(PoopleError):
    """A word list that cannot be read, or that could be read in more than one way."""


class WordFile(NamedTuple):
    words: list[str]
    tiers: dict[str, int] | None
    skipped: dict[str, list[int]]  # Line numbers, by reason.

    def report(self) -> str:
        """How many entries were skipped and why; empty if none was."""
        if not self.skipped:
            return ""
        total = sum(map(len, self.skipped.values()))
        reasons = "; ".join(
            f"{len(lines)} {reason} ({'line' if len(lines) == 1 else 'first on line'} {lines[0]})"
            for reason, lines in self.skipped.items()
        )
        return f"skipped {total} {'entry' if total == 1 else 'entries'}: {reasons}"


class _Line(NamedTuple):
    number: int
    text: str


class _Entry(NamedTuple):
    line: int
    word: str
    tier: str | None = None
    is_heading: bool = False


def read_word_file(path: str | os.PathLike[str]) -> WordFile:
    """A file's words, normalised and in the file's order, with their tiers if it has them."""
    try:
        return _collect(_entries(_lines(_read_text(path))))
    except OSError as error:
        raise WordFileError(f"cannot read {os.fspath(path)}: {error.strerror}") from None
    except WordFileError as error:
        raise WordFileError(f"{os.fspath(path)}: {error}") from None


def _read_text(path: str | os.PathLike[str]) -> str:
    with open(path, "rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise WordFileError(f"the file is over the limit of {MAX_FILE_BYTES // 2**20} MiB")
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if is_utf16 else "utf-8")
    except UnicodeDecodeError as error:
        # Windows-1252 is only a fair guess if nothing in the file is accented UTF-8.
        if is_utf16 or not data.decode("utf-8", "ignore").isascii():
            line = data.count(b"\n", 0, error.start) + 1
            raise WordFileError(f"line {line} is not valid text: save it as UTF-8") from None
        return data.decode("cp1252", "replace")


def _lines(text: str) -> list[_Line]:
    """The lines that hold something, normalised and without comments."""
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise WordFileError(f"line {line} is not plain text: save the list as UTF-8 text or CSV")
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise WordFileError(f"the file is over the limit of {MAX_LINES:,} lines")
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text).lower())
    return [
        _Line(number, content)
        for number, line in enumerate(text.splitlines(), 1)
        if (content := line if line.isalpha() else _COMMENT.sub(r"\1", line)).strip(
            _PADDING + ",;|"
        )
    ]


def _entries(lines: list[_Line]) -> Iterator[_Entry]:
    """Read by columns if a header names them, and otherwise find the word in each line."""
    for at, line in enumerate(lines):
        cells = _cells(line.text)
        if len(cells) > 1 and any(cell in _WORD_COLUMNS for cell in cells) and _is_header(cells):
            yield from (_Entry(*title, is_heading=True) for title in lines[:at])
            yield from _table_entries(lines[at:])
            return
        if at >= 10:  # Further down, it is not a header.
            break
    yield from _list_entries(lines)


def _is_header(cells: list[str]) -> bool:
    # "word,12" is the word WORD and its count.
    return not any(map(_NUMBER.fullmatch, cells))


def _table_entries(lines: list[_Line]) -> Iterator[_Entry]:
    delimiter = _DELIMITER.findall(lines[0].text.strip())[0]
    texts = (line.text.strip(" ") + "\n" for line in lines)
    rows = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    at = 0
    try:
        header = [cell.strip(_PADDING) for cell in next(rows)]
        word_column = next((name for name in header if name in _WORD_COLUMNS), None)
        if word_column is None:
            raise csv.Error("its columns are not all separated in the same way")
        at = rows.line_num
        for row in rows:
            cells = dict(zip(header, (cell.strip(_PADDING) for cell in row), strict=False))
            tier = cells.get("tier", "") if "tier" in header else None
            is_header_again = (
                cells.get(word_column) == word_column and list(cells.values()) == header
            )
            yield _Entry(lines[at].number, cells.get(word_column, ""), tier, is_header_again)
            at = rows.line_num
    except csv.Error as error:
        raise WordFileError(f"line {lines[at].number} is not valid CSV: {error}") from None


def _list_entries(lines: list[_Line]) -> Iterator[_Entry]:
    headings = _count_headings(lines)
    yield from (_Entry(*line, is_heading=True) for line in lines[:headings])
    for number, text in lines[headings:]:
        found = [text] if text.isalpha() else _beside_numbers(text)
        if len(found) > 1:
            raise WordFileError(
                f"line {number} has both {found[0][:30]!r} and {found[1][:30]!r}: put one word on "
                "each line, or add a header that names one column 'word'"
            )
        is_total = found == ["total"] and number == lines[-1].number and _has_number(text)
        yield _Entry(number, found[0] if found else text, is_heading=is_total)


def _count_headings(lines: list[_Line]) -> int:
    """How many lines at the top are titles, or the header of a list with no named columns."""
    at = 0
    while at < len(lines) - 1 and _is_title(lines[at].text):
        at += 1
    first, *rest = [_has_number(line.text) for line in lines[at : at + 4]] or [False]
    if len(rest) > 1 and first not in rest:  # "Name,Count" over counts, or "Top 100" over none.
        return at + 1
    if rest and not first and _cells(lines[at].text) in (["word"], ["words"], ["wordlist"]):
        return at + 1
    return at


def _is_title(text: str) -> bool:
    found = _beside_numbers(text)
    return not found or not all(map(_is_letters, found))


def _cells(text: str) -> list[str]:
    return [cell for piece in _DELIMITER.split(text) if (cell := piece.strip(_PADDING))]


def _has_number(text: str) -> bool:
    return any(_NUMBER.fullmatch(piece) for cell in _cells(text) for piece in _pieces(cell))


def _pieces(cell: str) -> list[str]:
    return [piece.strip(_PADDING) for piece in cell.replace(":", " ").split()]


def _beside_numbers(text: str) -> list[str]:
    """A line's cells, less any count, distance or rank."""
    found = []
    for cell in _cells(text):
        pieces = _pieces(cell)
        kept = [piece for piece in pieces if not _NUMBER.fullmatch(piece)]
        if kept:
            found.append(cell if kept == pieces else " ".join(kept))
    return found


def _is_letters(word: str) -> bool:
    # Many scripts write vowels as combining marks, and some need joiners.
    return word.isalpha() or (
        word[:1].isalpha()
        and all(unicodedata.category(sign)[0] in "LM" or sign in "\u200c\u200d" for sign in word)
    )


def _collect(entries: Iterator[_Entry]) -> WordFile:
    words: dict[str, None] = {}
    tiers: dict[str, int] = {}
    skipped: dict[str, list[int]] = {}
    for entry in entries:
        word = lexicon.normalize(entry.word)
        if entry.is_heading:
            reason = _HEADING
        elif not _is_letters(word):
            reason = _PHRASE if len(word.split()) > 1 else _NOT_LETTERS
        else:
            if len(word) > MAX_WORD_LETTERS:
                raise WordFileError(
                    f"line {entry.line} has a word of {len(word):,} letters: "
                    f"the limit is {MAX_WORD_LETTERS}"
                )
            if entry.tier is not None:
                tiers[word] = _tier(entry, tiers.get(word))
            if word not in words:
                words[word] = None
                continue
            reason = _DUPLICATE
        skipped.setdefault(reason, []).append(entry.line)
    result = WordFile(list(words), tiers or None, skipped)
    if not words:
        raise WordFileError(f"there are no words, one to a line. {result.report()}".rstrip(". "))
    return result


def _tier(entry: _Entry, earlier: int | None) -> int:
    found = _TIER.fullmatch(entry.tier or "")
    if not found:
        raise WordFileError(
            f"line {entry.line} gives {entry.word!r} the tier {entry.tier!r}: "
            f"a tier is 1 to {lexicon.VULGAR}"
        )
    tier = int(found[1])
    if earlier not in (None, tier):
        raise WordFileError(
            f"line {entry.line} gives {entry.word!r} tier {tier}, but an earlier one gave {earlier}"
        )
    return tier
