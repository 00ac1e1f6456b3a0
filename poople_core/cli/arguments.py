"""The `poople` command: its arguments, its errors and its exit codes."""

import argparse
import io
import os
import sys
from collections.abc import Callable

from ..errors import DamagedTableError, MissingTableError, PoopleError
from . import commands

NO_ROUTE = 1
BAD_INPUT = 2  # As argparse has it.
FAILED = 3
INTERRUPTED = 130  # These two are what a shell reports for SIGINT and SIGPIPE.
PIPE_CLOSED = 141

_EPILOG = f"""\
examples:
  poople solve cold                   a shortest ladder to POOP
  poople solve cold warm --all        every shortest ladder
  poople stats --words my-words.txt   figures for your own word list

exit codes: 0 done, {NO_ROUTE} no route, {BAD_INPUT} bad input, \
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
    except commands.NoRouteError as error:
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
    commands.warn(cause)
    return code


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="poople",
        description="Word ladders: change one letter at a time, making a word at every step.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add(run: Callable[[argparse.Namespace], None], summary: str) -> argparse.ArgumentParser:
        command = subparsers.add_parser(run.__name__, help=summary, description=f"Print {summary}.")
        command.set_defaults(run=run)
        command.add_argument("--json", action="store_true", help="print one JSON object")
        return command

    solve = add(commands.solve, "a shortest ladder between two words")
    today = add(commands.today, "the day's puzzle, without its answer")
    par = add(commands.par, "the fewest steps between two words")
    field = add(commands.field, "every word's distance from a target, as word,distance")
    stats = add(commands.stats, "a word list's graph figures")

    for command in solve, par:
        command.add_argument("start", help="the first word")
    for command in solve, par, field:
        command.add_argument("target", nargs="?", help="the last word (default: POOP)")
    for command in solve, par, field, stats:
        command.add_argument("--words", metavar="FILE", help="use this list: one word on each line")
    for command in solve, field:
        command.add_argument("--unmask", action="store_true", help="spell out vulgar words")
    solve.add_argument("--all", action="store_true", help="print every shortest ladder")
    solve.add_argument("--everyday", action="store_true", help="pass through everyday words only")
    today.add_argument("--answer", action="store_true", help="also print a shortest ladder")
    stats.add_argument("--length", type=int, metavar="N", help="only the words of N letters")
    return parser
