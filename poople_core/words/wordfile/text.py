"""From a word file's bytes to its lines."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import islice

from ...errors import PoopleError

MAX_FILE_BYTES = 256 * 2**20
MAX_LINES = 10_000_000
STANDARD_INPUT = "-"

PADDING = " \t\u00a0\"'“”‘’"

Line = tuple[int, str]  # Its number and its text.

_DOCUMENTS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf"
_SAMPLE_LINES = 500
_PIECE_LETTERS = 2**16
_LINE_END = re.compile(r"\r\n?|\n")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]")
_COMMENT = re.compile(r'^(?:\s*(?:#|//)|; ).*|^([^"]*?)\s(?:#|//).*')  # Not inside quotes.


class WordFileError(PoopleError, ValueError):
    """A word list that cannot be read, or that could be read in more than one way."""


class EncodingError(WordFileError):
    """One that naming its encoding may mend. A caller with another way to name it adds that."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"{cause}: save the file as UTF-8 text, or name its encoding with --encoding, "
            "such as cp1252 (Western), cp1251 (Cyrillic) or utf-16"
        )


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    is_huge = path != STANDARD_INPUT and os.path.getsize(path) > MAX_FILE_BYTES
    with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else open(path, "rb") as file:
        # A pipe has no size to ask for, so there is a limit on the read as well.
        data = b"" if is_huge else file.read(MAX_FILE_BYTES + 1)
    if is_huge or len(data) > MAX_FILE_BYTES:
        raise WordFileError(f"the file is over the limit of {MAX_FILE_BYTES // 2**20} MiB")
    return data


def text_of(path: str | os.PathLike[str], encoding: str | None = None) -> str:
    """A file's text, in UTF-8 unless another encoding is named, and without any BOM."""
    data, encoding = read_bytes(path), encoding or "UTF-8"
    if data.startswith(_DOCUMENTS):
        raise WordFileError(
            "it is a Word, Excel or PDF file, or an archive: open it, copy the words, "
            "and paste them into a plain text file"
        )
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise EncodingError(f"{encoding!r} is not a known text encoding") from None
    except ValueError as error:
        before = data[: getattr(error, "start", 0)]
        line = max(before.count(b"\n"), before.count(b"\r")) + 1
        raise EncodingError(f"line {line} is not valid {encoding}") from None
    if "\0" in text:
        raise EncodingError(f"it is not plain text in {encoding}")
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise WordFileError(f"the file is over the limit of {MAX_LINES:,} lines")
    return text


def cleaned(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def top_lines(text: str) -> list[Line]:
    """Enough of a file to tell its format by."""
    return list(islice(lines_of(text), _SAMPLE_LINES))


def lines_of(text: str) -> Iterator[Line]:
    """The lines that hold something, without comments. A long text is split a piece at a time."""
    begin = number = 0
    while begin < len(text):
        line_end = _LINE_END.search(text, begin + _PIECE_LETTERS)
        end = line_end.end() if line_end else len(text)
        for line in cleaned(text[begin:end]).splitlines():
            number += 1
            if line.isalpha():
                yield number, line
            elif (content := _COMMENT.sub(r"\1", line)).strip(PADDING + ",;|"):
                yield number, content
        begin = end
