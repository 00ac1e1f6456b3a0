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
    "test": "dev",
    "browsers": "browsers",
    "bench": "dev",
}


def parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "command",
        nargs="?",
        default="build",
        choices=DEPENDENCY_GROUPS,
        help="build the site (the default); build and serve it; run every check; "
        "play a game in Firefox and WebKit; run `bench site` or `bench solver`",
    )
    parser.add_argument("--target", metavar="WORD", help="make a game that ends at another word")
    parser.add_argument("--words", metavar="FILE", type=Path, help="use another word list")
    parser.add_argument("--encoding", metavar="NAME", help="that list's encoding, such as cp1254")
    parser.add_argument("--format", metavar="NAME", help="its form, as in docs/library.md")
    parser.add_argument("--skip-names", action="store_true", help="skip its capitalised entries")
    parser.add_argument("--out", metavar="DIR", type=Path, help="where to build (default: _site)")
    parser.add_argument("--url", default="", help="the site's public address, for link previews")
    parser.add_argument("--port", type=int, help="the port to serve on (default: 8000 if free)")
    arguments, rest = parser.parse_known_args()
    if rest and arguments.command != "bench":
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if not arguments.words and (arguments.encoding or arguments.format or arguments.skip_names):
        parser.error("--encoding, --format and --skip-names apply only to a --words file")
    return arguments, rest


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
