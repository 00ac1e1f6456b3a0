"""The command and the library, installed as users install them and run outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from poople_core import define, shortest_path

ROOT = Path(__file__).parents[2]
UV = os.environ.get("UV") or "uv"


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(UV, "build", "--wheel", "--python", sys.executable, "--out-dir", folder, ROOT, cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(_folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this copy of the project is not a git repository")
    return f"git+{ROOT.as_uri()}"  # This installs what is committed, as a user's would.


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_installed_package_works_outside_the_checkout(source, tmp_path):
    venv = tmp_path / "venv"
    run(UV, "venv", "--python", sys.executable, venv, cwd=tmp_path)
    run(UV, "pip", "install", "--python", venv, source(tmp_path), cwd=tmp_path)
    scripts = venv / ("Scripts" if os.name == "nt" else "bin")
    poople, python = (shutil.which(name, path=scripts) for name in ("poople", "python"))

    assert run(poople, "solve", "cold", cwd=tmp_path).split() == shortest_path("cold")
    assert json.loads(run(poople, "today", "--json", cwd=tmp_path))["target"] == "poop"
    lengths = json.loads(run(poople, "stats", "--json", cwd=tmp_path))["lengths"]
    assert list(lengths) == list("34567")
    meaning = run(python, "-c", "from poople_core import *; print(define('cold'))", cwd=tmp_path)
    assert meaning.strip() == define("cold")
    where = run(python, "-c", "import poople_core; print(poople_core.__file__)", cwd=tmp_path)
    assert Path(where.strip()).resolve().is_relative_to(venv.resolve())
