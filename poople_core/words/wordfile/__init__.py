"""Reading a word list as people save it. docs/library.md lists the forms.

`text` turns bytes into lines, `formats` picks one reader for the whole file, and the reader hands
its entries to a `Collector`.
"""

import os
from collections.abc import Collection
from typing import NamedTuple

from .collector import MAX_WORD_LETTERS, Collector, WordFile, spelling
from .formats import READERS, read_entries
from .hunspell import affixes_beside
from .text import MAX_FILE_BYTES, MAX_LINES, EncodingError, WordFileError, text_of

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_LINES",
    "MAX_WORD_LETTERS",
    "READERS",
    "EncodingError",
    "Reading",
    "WordFile",
    "WordFileError",
    "read_word_file",
    "spelling",
    "text_of",
]


class Reading(NamedTuple):
    """How to read a word file, as `--encoding`, `--format` and `--skip-names` have it."""

    encoding: str | None = None
    format: str | None = None
    skip_names: bool = False


def read_word_file(
    path: str | os.PathLike[str],
    reading: Reading | None = None,
    lengths: Collection[int] | None = None,
) -> WordFile:
    """A file's words, normalised and in the file's order. With `lengths`, no other is kept.

    The path "-" is standard input.
    """
    encoding, chosen_format, skip_names = reading or Reading()
    name = os.fspath(path)
    try:
        affixes = affixes_beside(name, encoding)
        text = text_of(path, affixes.encoding if affixes else encoding)
        collector = Collector(text, lengths, skip_names)
        read_entries(text, name, chosen_format, collector, affixes)
        return collector.finish()
    except OSError as error:
        raise WordFileError(f"cannot read {error.filename or name}: {error.strerror}") from None
    except WordFileError as error:
        error.args = (f"{name}: {error}",)
        raise
