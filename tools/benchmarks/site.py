"""Our site against an earlier commit's, built from git. See docs/performance.md."""

import argparse
import sys
import tarfile
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from .. import browsers
from ..edition import game_data
from ..site.assemble import build_site
from ..steps import CACHE, NODE_MODULES, announce, run
from .connection import POOR
from .moves import move_times
from .visits import first_core, first_word, return_visit

BASELINE = "db08844"
PARTS = {
    "first-word": (f"The first word, {POOR.name}", first_word),
    "visits": (f"A first visit, {POOR.name}", first_core),
    "return": ("A return visit", return_visit),
    "moves": ("A move, from Enter until laid out", move_times),
}


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="build.py bench site", description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="run one part")
    parser.add_argument("--rounds", type=int, default=7, choices=range(1, 100), metavar="N")
    arguments = parser.parse_args(argv)
    browsers.ensure_chromium()
    baseline, misses = _site_at(BASELINE), 0
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build_site(game_data.load(), Path(scratch))
        browser = playwright.chromium.launch(executable_path=browsers.find_chromium())
        print(f"Chromium {browser.version}, against {BASELINE}")
        for heading, measure in [PARTS[arguments.only]] if arguments.only else PARTS.values():
            figures = measure(browser, Path(scratch), baseline, arguments.rounds)
            print(heading, *figures, sep="\n", flush=True)
            misses += sum(figure.missed for figure in figures)
    print(f"Limits missed: {misses}.")
    return 1 if misses else 0


def _site_at(commit: str) -> Path:
    source = CACHE / f"release-{commit}"
    if not (source / "_site" / "sw.js").exists():
        announce(f"Building commit {commit}")
        source.mkdir(parents=True, exist_ok=True)
        run("git", "archive", f"--output={source / 'source.tar'}", commit)
        with tarfile.open(source / "source.tar") as archive:
            archive.extractall(source, filter="data")
        if not (source / "node_modules").exists():
            (source / "node_modules").symlink_to(NODE_MODULES, target_is_directory=True)
        run(sys.executable, "build.py", cwd=source)
    return source / "_site"
