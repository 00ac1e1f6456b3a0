"""What each of build.py's commands does, once the environment is there."""

import argparse
import contextlib
import io
import json
import subprocess
import sys
from importlib import import_module

from poople_core.words.definitions import DEFINITION_TABLES

from . import browsers, server, steps
from .checks import run_every_check
from .edition import game_data
from .edition.order import Order, order_from
from .edition.proof import write_proof
from .edition.recipe import Recipe
from .site.assemble import build_site
from .steps import ROOT, BuildError, announce

BENCHMARKS = ("site", "solver", "readers")
WITH_TABLES = """import json, sys
from poople_core import tables
for name, text in json.load(sys.stdin).items(): tables.supply(name, text)
from poople_core.cli import main
sys.exit(main())"""


def run(arguments: argparse.Namespace, rest: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every console has every alphabet.
    match arguments.command:
        case "build":
            _build(order_from(arguments))
        case "serve":
            order = order_from(arguments)
            _build(order)
            server.serve(order.out, order.port)
        case "days":
            order = order_from(arguments)
            if arguments.replan:
                _replan(order.recipe)
            write_proof(game_data.load(order.recipe), order.proof)
        case "today":
            return _today(order_from(arguments).recipe, rest)
        case "test":
            run_every_check()
        case "browsers":
            browsers.ensure_firefox_and_webkit()
            steps.run(sys.executable, "-m", "pytest", "-v", "tests/other_browsers")
        case "bench":
            return _bench(arguments, rest)
    return 0


def _build(order: Order) -> None:
    game = game_data.load(order.recipe)
    if order.recipe == game_data.POOPLE:
        game_data.refresh_package_data(game)
    write_proof(game, order.proof)
    build_site(game, order.out, url=order.url)
    announce(f"Built {order.out}")


def _replan(recipe: Recipe) -> None:
    if not recipe.starts:
        raise BuildError("--replan writes the starts file, so name one: see starts in the docs.")
    with contextlib.redirect_stdout(io.StringIO()):  # The same notes come again with the proof.
        starts = game_data.load(recipe._replace(starts=None)).starts
    heading = (
        "# Each day's start, from day 0. Once the game is public, add or replace but never move.\n"
    )
    try:
        recipe.starts.write_text(heading + "\n".join([*starts, ""]), "utf-8", newline="\n")
    except OSError as error:
        raise BuildError(f"cannot write {recipe.starts}: {error.strerror}") from None
    announce(f"Wrote {len(starts):,} starts to {recipe.starts}")


def _today(recipe: Recipe, options: list[str]) -> int:
    """In a new process, since this one's core has read Poople's tables. Only the post is output."""
    with contextlib.redirect_stdout(sys.stderr):
        no_meanings = dict.fromkeys(DEFINITION_TABLES.values(), "")
        tables = json.dumps(no_meanings | game_data.load(recipe).tables).encode()
    command = [sys.executable, "-c", WITH_TABLES, "today", *options]
    return subprocess.run(command, input=tables, cwd=ROOT).returncode


def _bench(arguments: argparse.Namespace, rest: list[str]) -> int:
    if not rest or rest[0] not in BENCHMARKS:
        raise BuildError(f"Name a benchmark: {', '.join(BENCHMARKS)}.")
    given = {name: getattr(arguments, name) for name in ("words", "encoding", "format")}
    words = [f"--{name}={value}" for name, value in given.items() if value]
    words += ["--skip-names"] if arguments.skip_names else []
    status: int = import_module(f"tools.benchmarks.{rest[0]}").main([*rest[1:], *words])
    return status
