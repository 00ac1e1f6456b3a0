"""The `poople` command: its arguments, its errors and its exit codes."""

import argparse
import io
import os
import re
import sys
from collections.abc import Callable
from datetime import date

from ..errors import DamagedTableError, MissingTableError, PoopleError
from ..solver.checking import LadderError
from ..version import VERSION
from ..words.lexicon import EVERYDAY
from ..worksheet.sheet import AGES, DEFAULT_AGE
from . import commands, word_list
from .puzzles import DEFAULT_COUNT, DEFAULT_LENGTH, DEFAULT_PAR, puzzles
from .today import today

NO_ROUTE = 1
BAD_INPUT = 2  # As argparse has it.
FAILED = 3
INTERRUPTED = 130  # These two are what a shell reports for SIGINT and SIGPIPE.
PIPE_CLOSED = 141

_EPILOG = f"""\
examples:
  poople solve cold                   a shortest ladder to POOP
  poople solve cold warm --all        every shortest ladder
  poople check cat cot dot dog        your ladder's score against par
  poople stats --words my-words.txt   figures for your own word list
  poople puzzles --spelling week.txt  ladders for a spelling list; --html to print

exit codes: 0 done, {NO_ROUTE} no route or a bad step, {BAD_INPUT} bad input,
{FAILED} damaged install or output that could not be written"""


def main(argv: list[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every console has every alphabet.
    try:
        try:
            options.run(options)
        finally:
            sys.stdout.flush()
    except (commands.NoRouteError, LadderError) as error:
        return _fail(error, NO_ROUTE)
    except (DamagedTableError, MissingTableError) as error:
        return _fail(error, FAILED)
    except PoopleError as error:
        return _fail(error, BAD_INPUT)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes again as it exits, and that must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        return _fail(f"cannot write the output: {error.strerror}", FAILED)
    return 0


def _fail(cause: object, code: int) -> int:
    word_list.warn(cause)
    return code


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="poople",
        description="Word ladders: change one letter at a time, making a word at every step.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add(run: Callable[[argparse.Namespace], None], summary: str) -> argparse.ArgumentParser:
        command = subparsers.add_parser(run.__name__, help=summary, description=f"Print {summary}.")
        command.set_defaults(run=run)
        command.add_argument("--json", action="store_true", help="print one JSON object")
        return command

    solve = add(commands.solve, "a shortest ladder between two words")
    par = add(commands.par, "the fewest steps between two words")
    check = add(commands.check, "a ladder's score against par, or its first bad step")
    field = add(commands.field, "every word's distance from a target, as word,distance")
    stats = add(commands.stats, "a word list's graph figures")
    _add_today_options(add(today, "the day's puzzle, without its answer"))
    _add_puzzles_options(add(puzzles, "fair puzzles with their answers, or a worksheet"))

    for command in solve, par:
        command.add_argument("start", help="the first word")
        command.add_argument(
            "--avoid",
            action="append",
            default=[],
            metavar="WORD,WORD",
            help="do not pass through these words",
        )
        command.add_argument(
            "--any-start", action="store_true", help="the start need not be listed"
        )
        command.add_argument("--everyday", action="store_true", help="use everyday words only")
    for command in solve, par, field:
        command.add_argument("target", nargs="?", help="the last word (default: POOP)")
    for command in solve, par, check, field, stats:
        word_list.add_options(command)
    for command in solve, field, stats:
        command.add_argument("--unmask", action="store_true", help="spell out vulgar words")
    check.add_argument("ladder", nargs="+", metavar="WORD", help="its words, first to last")
    solve.add_argument("--all", action="store_true", help="print every shortest ladder")
    stats.add_argument("--length", type=int, metavar="N", help="only the words of N letters")
    return parser


def _add_today_options(command: argparse.ArgumentParser) -> None:
    when = command.add_mutually_exclusive_group()
    when.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="the date on which it opens")
    when.add_argument("--day", type=int, metavar="N", help="the puzzle's number")
    command.add_argument("--days", type=_positive, metavar="N", help="that day and those after it")
    command.add_argument("--hints", action="store_true", help="also print hints and a ladder count")
    command.add_argument("--answer", action="store_true", help="also print a shortest ladder")


def _add_puzzles_options(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--length", type=_positive, metavar="N", help=f"letters (default: {DEFAULT_LENGTH})")
    add("--par", type=_positive, metavar="N", help=f"steps (default: {DEFAULT_PAR})")
    add("--count", type=_positive, metavar="N", help=f"puzzles (default: {DEFAULT_COUNT})")
    add("--seed", type=int, metavar="N", help="the same seed deals the same puzzles")
    add("--target", metavar="WORD", help="end every puzzle at this word")
    add("--targets", metavar="FILE", help="make a puzzle for each word of this spelling list")
    add("--clues", action="store_true", help="give a clue to each word between the ends")

    add = command.add_argument_group("ladders that practise spelling").add_argument
    add("--spelling", metavar="FILE", help="make this list's words the blanks")
    add(
        "--age",
        type=int,
        choices=AGES,
        metavar="N",
        help=f"{AGES[0]} to {AGES[-1]} (default: {DEFAULT_AGE}); with no list, ready-made ladders",
    )

    add = command.add_argument_group(
        "the words, which by default are fit for children"
    ).add_argument
    add("--any-words", action="store_true", help="also deal words that are unfit for children")
    add("--classroom", action="store_true", help="only words that are known to be fit")
    add("--starter", action="store_true", help="as --classroom, in the words of a child of seven")
    add(
        "--max-tier",
        type=int,
        choices=range(1, EVERYDAY + 1),
        help=f"1 for only the commonest words (default: {EVERYDAY}, all everyday words)",
    )
    add("--avoid", action="append", default=[], metavar="WORD,WORD", help="never use these words")

    add = command.add_argument_group("the sheet").add_argument
    add("--html", action="store_true", help="print a worksheet, with answers on their own page")
    add("--title", metavar="TEXT", help="its heading")
    add("--lower-case", action="store_true", help="write the words in small letters")
    add("--large-print", action="store_true", help="with --html, larger boxes and text")
    add("--site", type=_site, metavar="URL", help="link each puzzle to the game at this address")
    word_list.add_options(command)


def _site(text: str) -> str:
    if not re.fullmatch(r"(?i)https?://[^\s/#]\S*", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as https://example.org/")
    return text.partition("#")[0]


def _positive(text: str) -> int:
    if not (text.isdecimal() and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date written YYYY-MM-DD") from None
