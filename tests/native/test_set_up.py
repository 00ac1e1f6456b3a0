"""Set-up on Windows with Python 3.11. There, as here, which() adds no ending to a whole path."""

import os
import subprocess
from pathlib import Path

import pytest

from tools import browsers, environment, steps


def install(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(0o755)
    return str(path)


@pytest.fixture
def started(tmp_path, monkeypatch):
    """The commands that were run, by programs that only leave their files as on Windows."""
    commands = []

    def call(command, **_):
        commands.append([Path(command[0]).name, *command[1:]])
        if "venv" in command:
            install(Path(command[-1], "Scripts", "python.EXE"))
        elif environment.UV_REQUIREMENT in command:
            install(Path(command[0]).with_name("uv.EXE"))
        return 0

    monkeypatch.setattr(os, "environ", {"PATH": "", "PATHEXT": ".COM;.EXE;.BAT;.CMD"})
    monkeypatch.setattr(os, "execv", lambda *_: None)
    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(environment, "_succeeds", lambda *command: call(command) == 0)
    monkeypatch.setattr(environment, "_install_node_packages", lambda: None)
    monkeypatch.setattr(environment, "SCRIPTS", "Scripts")
    monkeypatch.setattr(environment, "CACHE", tmp_path / ".cache")
    monkeypatch.setattr(environment, "VENV", tmp_path / ".venv")
    return commands


def test_set_up_finishes_and_is_not_done_twice(started):
    assert environment.set_up_and_rerun("build") == 0
    programs = [command[0] for command in started]
    assert programs[1:] == ["python.EXE", "uv.EXE", "uv.EXE", "python.EXE"]
    started.clear()
    assert environment.set_up_and_rerun("build") == 0
    assert [command[0] for command in started] == ["python.EXE", "python.EXE"]


def test_a_node_tool_is_run_by_its_batch_file_and_not_its_shell_script(started, tmp_path):
    install(tmp_path / "esbuild.CMD")
    steps.run(install(tmp_path / "esbuild"), "--version")
    assert started == [["esbuild.CMD", "--version"]]


@pytest.mark.usefixtures("started")
@pytest.mark.parametrize("setting", ["chrome", "chrome.EXE"])
def test_the_browser_setting_may_have_the_ending_or_not(tmp_path, setting):
    chrome = install(tmp_path / "chrome.EXE")
    os.environ[browsers.SETTING] = str(tmp_path / setting)
    assert browsers.find_chromium() == chrome
