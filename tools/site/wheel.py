"""Builds a game's wheel, and proves it by installing it with micropip in a real Pyodide."""

import json
import re
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

from ..edition.credit import Credit
from ..edition.game_data import GameData
from ..steps import ROOT, cached, run, write_files
from .archives import Files, zipped

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
WHEEL_NAME = f"poople_core-{PROJECT['version']}-py3-none-any.whl"
INSTALLER = Path(__file__).with_name("install_wheel.js")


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
        install_with_micropip(scratch / WHEEL_NAME, scratch)
        return (scratch / WHEEL_NAME).read_bytes()

    inputs = [zipped(sources), INSTALLER.read_bytes()]
    return cached("Building the wheel and checking it with micropip", inputs, make)


def _credited(sources: Files, credit: Credit) -> Files:
    """With the licence and notices of another word list in place of those of Poople's."""
    texts = credit.files(sources["NOTICE.md"].decode())
    project = sources["pyproject.toml"].decode()
    fields = {"license": f"MIT AND ({credit.licence})", "license-files": ["LICENSE", *texts]}
    for key, value in fields.items():
        project = re.sub(f"(?m)^{key} = .*", f"{key} = {json.dumps(value)}", project)
    texts["pyproject.toml"] = project
    return sources | {name: text.encode() for name, text in texts.items()}


def install_with_micropip(wheel: Path, scratch: Path) -> None:
    write_files(scratch / "micropip", micropip_files())
    run("node", INSTALLER, scratch / "micropip", wheel)


def _modules(package: Path) -> list[Path]:
    """Only what can be imported. Systems and editors leave the likes of ._game.py and game 2.py."""
    return [
        path
        for path in package.rglob("*.py")
        if all(map(str.isidentifier, path.relative_to(package).with_suffix("").parts))
    ]


def micropip_files() -> Files:
    """The environment's copy, since Pyodide's npm package has none."""
    spec = find_spec("micropip")
    assert spec
    assert spec.origin
    installed = Path(spec.origin).parent.parent
    paths = [*installed.glob("micropip/**/*"), *installed.glob("micropip-*.dist-info/*")]
    return {
        path.relative_to(installed).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and path.suffix != ".pyc"
    }
