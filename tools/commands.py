"""What each of build.py's commands does, once the environment is there."""

import argparse
import contextlib
import io
import json
import subprocess
import sys
import time
from importlib import import_module

from poople_core.words.definitions import DEFINITION_TABLES

from . import browsers, server, steps
from .checks import run_every_check
from .edition import game_data, publishing
from .edition.keeping import Occasion
from .edition.order import Order, order_from
from .site.assemble import build_site
from .site.output import check_output_folder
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
            _build(order_from(arguments), arguments.locked)
        case "serve":
            order = order_from(arguments)
            _build(order, arguments.locked)
            server.serve(order.out, order.port)
        case "days":
            publishing.list_days(
                order_from(arguments), time.time(), arguments.replan, arguments.add
            )
        case "lock":
            publishing.lock(order_from(arguments), time.time(), arguments.site)
        case "today":
            return _today(order_from(arguments), rest)
        case "test":
            run_every_check()
        case "browsers":
            browsers.ensure_firefox_and_webkit()
            steps.run(sys.executable, "-m", "pytest", "-v", "tests/other_browsers")
        case "bench":
            return _bench(arguments, rest)
    return 0


def _build(order: Order, locked: bool) -> None:
    check_output_folder(order.out)
    with publishing.building(order, time.time(), locked) as game:
        build_site(game, order.out, url=order.url)
    announce(f"Built {order.out}")


def _today(order: Order, options: list[str]) -> int:
    """In a new process, since this one's core has read Poople's tables. Only the post is output."""
    with contextlib.redirect_stdout(sys.stderr):
        no_meanings = dict.fromkeys(DEFINITION_TABLES.values(), "")
        game = game_data.load(order.recipe, Occasion(time.time(), order.out))
        tables = json.dumps(no_meanings | game.tables).encode()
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
