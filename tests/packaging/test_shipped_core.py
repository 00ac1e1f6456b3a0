"""The core as the site ships it: in bytecode for the page, and as a wheel for other pages."""

import lzma
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

from tools.site.archives import unzipped
from tools.site.wheel import WHEEL_NAME
from tools.steps import ROOT

PAGE_LAYERS = ("rules", "history", "friends", "modes", "page")


def test_the_page_has_every_module_of_its_layers_and_no_command_line(site):
    [core] = site.glob("assets/core.*")
    shipped = unzipped(lzma.decompress(core.read_bytes())).keys()
    modules = {
        path.relative_to(ROOT).with_suffix(".pyc").as_posix()
        for layer in PAGE_LAYERS
        for path in (ROOT / "poople_core" / layer).rglob("*.py")
    }
    assert len(modules) > 50
    assert modules - shipped == set()
    assert [name for name in shipped if "/cli/" in name or "/wordfile/" in name] == []


def test_micropip_installs_the_wheel_in_a_stock_pyodide(site, tmp_path):
    """With the environment's micropip, since Pyodide's npm package has none."""
    for folder in Path(find_spec("micropip").origin).parents[1].glob("micropip*"):
        shutil.copytree(folder, tmp_path / folder.name)
    installer = Path(__file__).with_name("install_wheel.js")
    subprocess.run(["node", installer, tmp_path, site / WHEEL_NAME], check=True)
