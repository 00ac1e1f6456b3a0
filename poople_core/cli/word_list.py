"""The words that a command works on: the built-in ones, or those of `--words`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Collection

from ..errors import PoopleError
from ..words import lexicon
from ..words.wordfile import READERS, Reading, WordFile, read_word_file, text_of
from ..worksheet.spelling_list import SpellingList, read_spelling_list


def warn(message: object) -> None:
    print(f"poople: {message}", file=sys.stderr)


def add_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("your own word list")
    group.add_argument("--words", metavar="FILE", help="use this list; - is standard input")
    group.add_argument("--encoding", metavar="NAME", help="its encoding, if that is not UTF-8")
    group.add_argument("--format", choices=READERS, help="its form (default: told from the file)")
    group.add_argument("--skip-names", action="store_true", help="leave out capitalised entries")


def reading(options: Namespace) -> Reading:
    return Reading(options.encoding, options.format, options.skip_names)


def spelling_list(path: str, encoding: str | None, most: int) -> SpellingList:
    try:
        listed = read_spelling_list(text_of(path, encoding), most)
    except OSError as error:
        raise PoopleError(f"cannot read {path}: {error.strerror}") from None
    except PoopleError as error:
        error.args = (f"{path}: {error}",)
        raise
    if listed.skipped:
        warn(f"{path}: skipped, as not single words: {', '.join(map(repr, listed.skipped))}")
    if not listed.words:
        raise PoopleError(f"{path} has no words")
    return listed


def load(options: Namespace, lengths: Collection[int] | None = None) -> WordFile:
    """The list's words of `lengths`, or all of them. Notes on a file go to stderr."""
    if options.words is not None:
        listed = read_word_file(options.words, reading(options), lengths)
        for note in listed.notes:
            warn(f"{options.words}: {note}")
        return listed
    if reading(options) != Reading() and not getattr(options, "targets", None):
        raise PoopleError("--encoding, --format and --skip-names apply only to a --words file")
    tiers: dict[str, int] = {}
    for length in lexicon.LENGTHS if lengths is None else lengths:
        tiers |= lexicon.tiers_of_length(length)
    return WordFile(list(tiers), tiers, meanings={}, other_lengths=0, notes=[], is_turkish=False)


def avoided(options: Namespace, listed: WordFile) -> list[str]:
    return list(map(listed.spell, named_in(options.avoid)))


def named_in(flags: list[str]) -> list[str]:
    return [word for flag in flags for word in flag.replace(",", " ").split()]


def require_words(listed: WordFile, length: int | None) -> None:
    if not listed.words:
        raise PoopleError(f"the word list has no words of {length} letters")
