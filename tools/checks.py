"""`build.py test`: lint, types and every suite but that of the other browsers."""

import sys
import tempfile
from pathlib import Path

from . import browsers, steps
from .edition import game_data
from .site.assemble import build_site
from .steps import NODE_MODULES, ROOT, announce


def run_every_check() -> None:
    """Nothing here refreshes the committed tables, so a stale one fails its test."""
    pytest = (sys.executable, "-m", "pytest", "-q", "--numprocesses=auto", "--maxprocesses=4")
    announce("Lint")
    steps.run("ruff", "check")
    steps.run("ruff", "format", "--check")
    steps.run(NODE_MODULES / ".bin" / "biome", "ci", "--error-on-warnings")
    announce("Types")
    steps.run("mypy")
    for project in ("web", "web/workers", "tools"):
        steps.run(NODE_MODULES / ".bin" / "tsc", "--project", project)
    announce("Native tests")
    steps.run(*pytest, "tests/native")
    announce("The shell's tests")
    shell_tests = sorted((ROOT / "tests" / "shell").glob("*.test.js"))
    steps.run("node", "--test", "--test-reporter=dot", *shell_tests)
    announce("Packaging and browser tests")
    browsers.ensure_chromium()
    with tempfile.TemporaryDirectory() as scratch:  # Once, with progress, and not in every worker.
        build_site(game_data.load(), Path(scratch))
    steps.run(*pytest, "--dist=worksteal", "tests/packaging", "tests/browser")
