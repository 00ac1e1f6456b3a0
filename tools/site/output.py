"""Writes a built site into a folder that may hold other things."""

import shutil
from pathlib import Path

from ..steps import BuildError, write_files
from .archives import Files

WHEELS = "poople_core-*.whl"


def check_output_folder(out: Path) -> None:
    if out.exists() and not (out.is_dir() and (not any(out.iterdir()) or any(out.glob(WHEELS)))):
        raise BuildError(f"{out} holds something other than a built site. Choose another --out.")


def write_site(out: Path, files: Files) -> None:
    try:
        # Only what a build wrote is removed: a CNAME file or a .git folder there is kept.
        shutil.rmtree(out / "assets", ignore_errors=True)
        for wheel in out.glob(WHEELS):
            wheel.unlink()
        write_files(out, files)
    except OSError as error:
        raise BuildError(f"Cannot write the site to {out}: {error}") from None
