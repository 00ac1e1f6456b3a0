"""The first release's site, built from git, as the yardstick that ours must not fall behind."""

import sys
import tarfile
from pathlib import Path

from ..steps import CACHE, NODE_MODULES, announce, run

COMMIT = "f484f73"


def first_release_site() -> Path:
    source = CACHE / f"release-{COMMIT}"
    if not (source / "_site" / "sw.js").exists():
        announce("Building the first release")
        source.mkdir(parents=True, exist_ok=True)
        run("git", "archive", f"--output={source / 'source.tar'}", COMMIT)
        with tarfile.open(source / "source.tar") as archive:
            archive.extractall(source, filter="data")
        if not (source / "node_modules").exists():
            (source / "node_modules").symlink_to(NODE_MODULES, target_is_directory=True)
        run(sys.executable, "build.py", cwd=source)
    return source / "_site"
