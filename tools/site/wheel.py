"""Builds a game's wheel."""

import json
import re
import sys
import tomllib
from pathlib import Path

from ..edition.credit import Credit
from ..edition.game_data import GameData
from ..steps import ROOT, cached, run, write_files
from .archives import Files, zipped

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
WHEEL_NAME = f"poople_core-{PROJECT['version']}-py3-none-any.whl"


def build_wheel(game: GameData) -> bytes:
    """From a copy of the sources, so that another game's tables never enter the checkout."""
    paths = [ROOT / name for name in ("pyproject.toml", *PROJECT["license-files"])]
    paths += [*_modules(ROOT / "poople_core"), ROOT / "poople_core" / "py.typed"]
    sources = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}
    sources |= {f"poople_core/data/{name}": text.encode() for name, text in game.tables.items()}
    if game.credit:
        sources = _credited(sources, game.credit)

    def make(scratch: Path) -> bytes:
        write_files(scratch / "source", sources)
        # Without a file of its own, Hatch would obey the checkout's and leave out this folder.
        (scratch / "source" / ".gitignore").touch()
        build = f"from hatchling.build import build_wheel; build_wheel({str(scratch)!r})"
        run(sys.executable, "-c", build, cwd=scratch / "source", env={"SOURCE_DATE_EPOCH": "0"})
        return (scratch / WHEEL_NAME).read_bytes()

    return cached("Building the wheel", [zipped(sources)], make)


def _credited(sources: Files, credit: Credit) -> Files:
    """With the licence and notices of another word list in place of those of Poople's."""
    texts = credit.files(sources["NOTICE.md"].decode())
    project = sources["pyproject.toml"].decode()
    fields = {"license": f"MIT AND ({credit.licence})", "license-files": ["LICENSE", *texts]}
    for key, value in fields.items():
        project = re.sub(f"(?m)^{key} = .*", f"{key} = {json.dumps(value)}", project)
    texts["pyproject.toml"] = project
    return sources | {name: text.encode() for name, text in texts.items()}


def _modules(package: Path) -> list[Path]:
    """Only what can be imported. Systems and editors leave the likes of ._game.py and game 2.py."""
    return [
        path
        for path in package.rglob("*.py")
        if all(map(str.isidentifier, path.relative_to(package).with_suffix("").parts))
    ]
