"""`build.py test`: lint, types and every suite but that of the other browsers."""

import sys
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from . import browsers, environment, steps
from .edition import game_data
from .site.assemble import build_site
from .steps import NODE_MODULES, ROOT, announce

BUILT_SITE = "POOPLE_SITE"  # Tells the tests where it is, so that no worker builds it again.


def run_every_check() -> None:
    """Nothing here refreshes the committed tables, so a stale one fails its test."""
    _lint()
    with tempfile.TemporaryDirectory() as site, ThreadPoolExecutor() as meanwhile:
        # Installs mostly wait for the network, and these checks each use only one core.
        jobs: list[Future[Any]] = [
            meanwhile.submit(browsers.ensure_chromium),
            meanwhile.submit(environment.packages_apart, "dictionaries"),
            meanwhile.submit(lambda: build_site(game_data.load(), Path(site))),
            meanwhile.submit(_check_types),
            meanwhile.submit(_test_the_shell),
        ]
        announce("Native tests")
        _pytest("tests/native")
        for job in jobs:
            job.result()
        announce("Packaging and browser tests")
        _pytest("tests/packaging", "tests/browser", env={BUILT_SITE: site})


def _lint() -> None:
    announce("Lint")
    steps.run("ruff", "check")
    steps.run("ruff", "format", "--check")
    steps.run(NODE_MODULES / ".bin" / "biome", "ci", "--error-on-warnings")


def _check_types() -> None:
    announce("Types")
    steps.run("mypy")
    for project in ("web", "web/workers", "tools"):
        steps.run(NODE_MODULES / ".bin" / "tsc", "--project", project)


def _test_the_shell() -> None:
    announce("The shell's tests")
    shell_tests = sorted((ROOT / "tests" / "shell").glob("*.test.js"))
    steps.run("node", "--test", "--test-reporter=dot", *shell_tests)


def _pytest(*folders: str, env: dict[str, str] | None = None) -> None:
    spread = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")
    steps.run(sys.executable, "-m", "pytest", "-q", *spread, *folders, env=env)
