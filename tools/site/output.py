"""Writes a built site into a folder that may hold other things.

A build records the files that it writes, and the next one replaces or removes only those.
"""

import json
from fnmatch import fnmatch
from pathlib import Path

from ..steps import BuildError, announce, digest, write_files
from .archives import Files

RECORD = ".poople-build.json"
# What may lie in a folder that its owner would call empty. A game's lock may come before its site.
CLUTTER = (".git", ".gitkeep", ".DS_Store", "Thumbs.db", "desktop.ini", "poople-*.lock")

Record = dict[str, str]  # Each file's digest, by its name.


def check_output_folder(out: Path) -> None:
    try:
        is_ours = not out.exists() or _is_empty(out) or _earlier_build(out)
    except OSError as error:
        raise BuildError(f"Cannot read {out}: {error}") from None
    if not is_ours:
        raise BuildError(f"{out} holds something other than a built site. Choose another --out.")


def write_site(out: Path, files: Files) -> None:
    try:
        earlier = _earlier_build(out)
        ours = _ours_to_write(out, files, earlier)
        record = {name: digest([content]) for name, content in ours.items()}
        # First, and with both digests, so that a build cut short can be run again.
        both = {name: f"{earlier.get(name, '')} {record[name]}" for name in record}
        _write_record(out, earlier | both)
        write_files(out, ours)
        for name in earlier.keys() - record.keys():
            if _is_as_written(out, name, earlier[name]):
                (out / name).unlink()
        _write_record(out, record)
    except OSError as error:
        raise BuildError(f"Cannot write the site to {out}: {error}") from None


def _ours_to_write(out: Path, files: Files, earlier: Record) -> Files:
    there = (name for name in files if (out / name).exists())
    differing = [name for name in there if (out / name).read_bytes() != files[name]]
    recorded = (name for name in differing if name in earlier)
    if edited := [name for name in recorded if not _is_as_written(out, name, earlier[name])]:
        raise BuildError(
            f"These files in {out} were edited, and a build would overwrite them: "
            f"{', '.join(sorted(edited))}. Move them away, build, and make your changes again."
        )
    theirs = [name for name in differing if name not in earlier]
    for name in theirs:
        announce(f"Keeping your own {out / name} in place of the build's")
    return {name: content for name, content in files.items() if name not in theirs}


def _is_empty(out: Path) -> bool:
    return out.is_dir() and all(
        any(fnmatch(path.name, pattern) for pattern in CLUTTER) for path in out.iterdir()
    )


def _earlier_build(out: Path) -> Record:
    if not (out / RECORD).is_file():
        return {}
    try:
        files = json.loads((out / RECORD).read_bytes())["files"]
        return {name: str(written) for name, written in files.items()}
    except (ValueError, LookupError, TypeError, AttributeError):
        raise BuildError(f"{out / RECORD} is damaged. Choose another --out.") from None


def _is_as_written(out: Path, name: str, written: str) -> bool:
    """Or as git checks it out on Windows, where the folder may be a branch of its own."""
    path = out / name
    if not (path.resolve().is_relative_to(out.resolve()) and path.is_file()):
        return False
    content = path.read_bytes()
    return any(digest([it]) in written.split() for it in (content, content.replace(b"\r\n", b"\n")))


def _write_record(out: Path, record: Record) -> None:
    write_files(out, {RECORD: json.dumps({"files": record}, indent=1, sort_keys=True).encode()})
