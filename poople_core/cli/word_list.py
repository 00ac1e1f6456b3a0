"""The words that a command works on: the built-in ones, or those of `--words`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Collection

from ..errors import PoopleError
from ..words import lexicon
from ..words.wordfile import READERS, Reading, WordFile, read_word_file


def warn(message: object) -> None:
    print(f"poople: {message}", file=sys.stderr)


def add_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("your own word list")
    group.add_argument("--words", metavar="FILE", help="use this list, not the built-in one")
    group.add_argument("--encoding", metavar="NAME", help="its encoding, such as cp1254")
    group.add_argument("--format", choices=READERS, help="its form (default: told from the file)")
    group.add_argument("--skip-names", action="store_true", help="leave out capitalised entries")


def load(options: Namespace, lengths: Collection[int] | None = None) -> WordFile:
    """The list's words of `lengths`, or all of them. Notes on a file go to stderr."""
    reading = Reading(options.encoding, options.format, options.skip_names)
    if options.words is not None:
        listed = read_word_file(options.words, reading, lengths)
        for note in listed.notes:
            warn(f"{options.words}: {note}")
        return listed
    if reading != Reading():
        raise PoopleError("--encoding, --format and --skip-names apply only to a --words file")
    tiers: dict[str, int] = {}
    for length in lexicon.LENGTHS if lengths is None else lengths:
        tiers |= lexicon.tiers_of_length(length)
    return WordFile(list(tiers), tiers, meanings={}, other_lengths=0, notes=[], is_turkish=False)


def require_words(listed: WordFile, length: int | None) -> None:
    if not listed.words:
        raise PoopleError(f"the word list has no words of {length} letters")
