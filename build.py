#!/usr/bin/env python3
"""Set up, build, serve, test and measure Poople. Needs only Python, Node and git."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from tools import environment
from tools.steps import BuildError

# Each command, and the group in pyproject.toml that it installs.
DEPENDENCY_GROUPS = {
    "build": "build",
    "serve": "build",
    "days": "build",
    "lock": "build",
    "today": "build",
    "test": "dev",
    "browsers": "browsers",
    "bench": "dev",
}
MAX_WEEKS_ADDED = 520


def parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "command",
        nargs="?",
        default="build",
        choices=DEPENDENCY_GROUPS,
        help="build the site (the default); build and serve it; list the days to proofread; "
        "write only the lock; run `poople today` for your game; run every check; "
        "play a game in Firefox and WebKit; run `bench site`, `bench solver` or `bench readers`",
    )
    parser.add_argument("--out", metavar="DIR", type=Path, help="where to build (default: _site)")
    parser.add_argument("--url", help="the site's public address, for link previews")
    parser.add_argument("--port", type=int, help="the port to serve on (default: 8000 if free)")
    add_game_options(parser)
    arguments, rest = parser.parse_known_args()
    if rest and arguments.command not in ("bench", "today"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    for flag, is_given, commands in (
        ("--replan", arguments.replan, ["days"]),
        ("--add", arguments.add is not None, ["days"]),
        ("--from", arguments.site is not None, ["lock"]),
        ("--locked", arguments.locked, ["build", "serve"]),
    ):
        if is_given and arguments.command not in commands:
            parser.error(f"{flag} applies only to the {' or '.join(commands)} command")
    if arguments.add is not None and not 1 <= arguments.add <= MAX_WEEKS_ADDED:
        parser.error(f"--add takes a number of weeks, from 1 to {MAX_WEEKS_ADDED}")
    return arguments, rest


def add_game_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("your own game (see docs/own-game.md)").add_argument
    add("--edition", metavar="FILE", type=Path, help="a TOML file of these options and more")
    add("--proof", metavar="FILE", type=Path, help="where to list the days (default: in _proofs)")
    add("--replan", action="store_true", help="plan afresh the days that have not opened")
    add("--add", metavar="WEEKS", type=int, help="plan more days after the last")
    add("--from", dest="site", metavar="SITE", help="take the lock of this address or folder")
    add("--locked", action="store_true", help="fail if the lock would change, as CI should")
    add("--target", metavar="WORD", help="make a game that ends at another word")
    add("--name", metavar="TEXT", help="what the game is called")
    add("--first-day", metavar="YYYY-MM-DD", help="the date of puzzle #0")
    add("--words", metavar="FILE", type=Path, help="use another word list")
    add("--encoding", metavar="NAME", help="the encoding of your files, such as cp1254")
    add("--format", metavar="NAME", help="the word list's form, as in docs/library.md")
    add("--skip-names", action="store_true", help="skip its capitalised entries")
    add("--language", metavar="TAG", help="the words' language, such as fr")
    add("--fold-accents", action="store_true", help="play accented letters as plain ones")
    add("--keep-letters", metavar="LETTERS", help="letters that are not folded")
    add("--frequencies", metavar="FILE", type=Path, help="words with counts, to set the tiers")
    add("--frequency-column", metavar="KIND[:COLUMN]", help="what it holds: rank, or count:3")
    add("--starts", metavar="FILE", type=Path, help="each day's start, in order")


def main() -> int:
    arguments, rest = parse_arguments()
    if not environment.is_active():
        return environment.set_up_and_rerun(DEPENDENCY_GROUPS[arguments.command])
    from tools import commands  # Its imports exist only in the environment.

    return commands.run(arguments, rest)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BuildError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
