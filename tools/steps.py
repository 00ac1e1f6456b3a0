"""What every build step shares: paths, progress, running a program and remembering a result."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
NODE_MODULES = ROOT / "node_modules"


class BuildError(Exception):
    """A failure whose message says what to do next."""


def announce(step: str) -> None:
    print(f"==> {step}", flush=True)


def find_program(program: str | Path) -> str | None:
    """By its name on PATH, or by its path. Either may leave out Windows' .exe or .cmd."""
    # Before Python 3.12, which() tries those endings only on a bare name.
    endings = os.environ.get("PATHEXT", "").split(";") if os.path.dirname(program) else []
    return next(filter(None, (shutil.which(f"{program}{end}") for end in [*endings, ""])), None)


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> None:
    """Run a program with its output showing, and stop the build if it fails."""
    words = [str(word) for word in command]
    program = find_program(words[0])
    if not program:
        raise BuildError(f"{words[0]} is not installed, or is not on PATH.")
    status = subprocess.call([program, *words[1:]], cwd=cwd, env={**os.environ, **(env or {})})
    if status:
        raise BuildError(f"`{' '.join(words)}` failed with status {status}.")


def digest(parts: Iterable[bytes]) -> str:
    """A short name for some content."""
    hashes = b"".join(hashlib.sha256(part).digest() for part in parts)
    return hashlib.sha256(hashes).hexdigest()[:12]


def cached(step: str, inputs: Iterable[bytes], make: Callable[[Path], bytes]) -> bytes:
    """What `make(scratch_folder)` returns, unless it has already run on the same inputs."""
    recipe = [make.__code__.co_filename, "tools/constraints.txt", "package-lock.json"]
    entry = CACHE / "steps" / digest([*((ROOT / name).read_bytes() for name in recipe), *inputs])
    if not entry.exists():
        announce(step)
        entry.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=entry.parent) as scratch:
            finished = Path(scratch, "finished")
            finished.write_bytes(make(Path(scratch)))
            finished.replace(entry)  # Builds may run side by side.
    return entry.read_bytes()


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
