"""Writes a built site into a folder that may hold other things.

A build records the files that it writes, and the next one replaces or removes only those.
"""

import json
import re
from fnmatch import fnmatch
from pathlib import Path

from ..steps import BuildError, announce, digest, write_files
from .archives import Files

RECORD = ".poople-build.json"
WHEELS = "poople_core-*.whl"
# What git and file managers leave in a folder that its owner would call empty.
CLUTTER = {".git", ".gitkeep", ".DS_Store", "Thumbs.db", "desktop.ini"}

Record = dict[str, str]  # Each file's digest, by its name.

_UNRECORDED_FILES = (
    "index.html",
    "manifest.webmanifest",
    "notices.txt",
    "sw.js",
    "_headers",
    "poople_core-1.0.0-py3-none-any.whl",
)
_ASSET = re.compile(r"assets/[\w-]+\.([0-9a-f]{12})\.\w+")


def check_output_folder(out: Path) -> None:
    try:
        is_empty = not out.exists() or (out.is_dir() and {p.name for p in out.iterdir()} <= CLUTTER)
        is_ours = is_empty or _earlier_build(out)
    except OSError as error:
        raise BuildError(f"Cannot read {out}: {error}") from None
    if not is_ours:
        raise BuildError(f"{out} holds something other than a built site. Choose another --out.")


def write_site(out: Path, files: Files) -> None:
    try:
        earlier = _earlier_build(out)
        ours = {}
        for name, content in files.items():
            if name in earlier or not (out / name).exists() or (out / name).read_bytes() == content:
                ours[name] = content
            else:
                announce(f"Keeping your own {out / name} in place of the build's")
        record = {name: digest([content]) for name, content in ours.items()}
        # Pages elsewhere install a wheel by its address, so an older one stays.
        record = {name: earlier[name] for name in earlier if fnmatch(name, WHEELS)} | record
        _write_record(out, earlier | record)  # First, so that a build cut short can be run again.
        write_files(out, ours)
        for name in earlier.keys() - record.keys():
            if _is_as_written(out, name, earlier[name]):
                (out / name).unlink()
        _write_record(out, record)
    except OSError as error:
        raise BuildError(f"Cannot write the site to {out}: {error}") from None


def _earlier_build(out: Path) -> Record:
    if not (out / RECORD).is_file():
        return _unrecorded_build(out)
    try:
        return dict(json.loads((out / RECORD).read_bytes())["files"].items())
    except (ValueError, LookupError, TypeError, AttributeError):
        raise BuildError(f"{out / RECORD} is damaged. Choose another --out.") from None


def _unrecorded_build(out: Path) -> Record:
    """Release 1 wrote no record, but its page and service worker name every asset and digest."""
    paths = out / "index.html", out / "sw.js"
    if not all(path.is_file() for path in paths):
        return {}
    in_page, in_worker = (
        {found[0]: found[1] for found in _ASSET.finditer(path.read_text("latin-1"))}
        for path in paths
    )
    shares_script = any(name.startswith("assets/app.") for name in in_page.keys() & in_worker)
    if not (shares_script and any(name.startswith("assets/wasm.") for name in in_worker)):
        return {}
    return in_page | in_worker | dict.fromkeys(_UNRECORDED_FILES, "")


def _is_as_written(out: Path, name: str, written: str) -> bool:
    path = out / name
    is_inside = path.resolve().is_relative_to(out.resolve())
    return is_inside and path.is_file() and digest([path.read_bytes()]) == written


def _write_record(out: Path, record: Record) -> None:
    write_files(out, {RECORD: json.dumps({"files": record}, indent=1, sort_keys=True).encode()})
