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
    group.add_argument("--encoding", metavar="NAME", help="its encoding, if that is not UTF-8")
    group.add_argument("--format", choices=READERS, help="its form (default: told from the file)")
    group.add_argument("--skip-names", action="store_true", help="leave out capitalised entries")


def reading(options: Namespace) -> Reading:
    return Reading(options.encoding, options.format, options.skip_names)


def read(path: str, how: Reading, lengths: Collection[int] | None = None) -> WordFile:
    """Notes on the file go to stderr."""
    listed = read_word_file(path, how, lengths)
    for note in listed.notes:
        warn(f"{path}: {note}")
    return listed


def load(options: Namespace, lengths: Collection[int] | None = None) -> WordFile:
    """The list's words of `lengths`, or all of them."""
    if options.words is not None:
        return read(options.words, reading(options), lengths)
    if reading(options) != Reading() and not getattr(options, "targets", None):
        raise PoopleError("--encoding, --format and --skip-names apply only to a --words file")
    tiers: dict[str, int] = {}
    for length in lexicon.LENGTHS if lengths is None else lengths:
        tiers |= lexicon.tiers_of_length(length)
    return WordFile(list(tiers), tiers, meanings={}, other_lengths=0, notes=[], is_turkish=False)


def avoided(options: Namespace, listed: WordFile) -> list[str]:
    return [listed.spell(word) for each in options.avoid for word in each.replace(",", " ").split()]


def require_words(listed: WordFile, length: int | None) -> None:
    if not listed.words:
        raise PoopleError(f"the word list has no words of {length} letters")
