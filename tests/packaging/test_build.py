"""build.py as a developer uses it."""

import os
import re
import shutil
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

import pytest

from tests.support.oracle import ROOT
from tools import browsers
from tools.steps import BuildError

BUILD = [sys.executable, ROOT / "build.py"]


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_a_copy_elsewhere_with_no_cache_builds_the_same_bytes(site, tmp_path):
    copy = tmp_path / "another place"
    generated = shutil.ignore_patterns(".*", "node_modules", "_site", "__pycache__")
    shutil.copytree(ROOT, copy, ignore=generated, copy_function=shutil.copy)
    (copy / "node_modules").symlink_to(ROOT / "node_modules")
    environment = {**os.environ, "TZ": "Asia/Tokyo", "POOPLE_ENVIRONMENT": "1"}
    subprocess.run([sys.executable, "build.py"], cwd=copy, env=environment, check=True, umask=0o077)
    built = contents(copy / "_site")
    lock = {Path("poople-poop-2025-08-14.lock"): (ROOT / "editions" / "poople.lock").read_bytes()}
    expected = contents(site) | lock  # The command publishes it, and the fixture does not.
    assert built.keys() == expected.keys()
    assert [name for name, content in expected.items() if built[name] != content] == []


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--target", "zzzz"], "'zzzz' is not in words.txt"),
        (["--target", "at"], "3 to 7 letters"),
        (["--target", "ugly"], "UGLY has too few starts"),
        (["--words", "absent.txt"], "cannot read absent.txt"),
        (["--words", "notes.txt", "--encoding", "klingon"], "not a known text encoding"),
        (["--words", "notes.txt", "--format", "json"], "not valid JSON"),
        (["--url", "example.org"], "must be a whole address"),
        (["--out", "."], "something other than a built site"),
    ],
)
def test_a_bad_request_is_a_clear_error_and_writes_nothing(arguments, reason, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    command = [*BUILD, "--out", "site", *arguments]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert reason in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_a_console_without_the_words_alphabet_still_gets_its_notes(tmp_path):
    (tmp_path / "слова.txt").write_text("кот\nкит\n", encoding="utf-8")
    command = [*BUILD, "--out", "site", "--words", "слова.txt", "--target", "кот"]
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert ("has no tiers" in done.stdout, "too few starts" in done.stderr) == (True, True)


def test_serve_rebuilds_in_place_and_prints_an_address_that_works(site, tmp_path):
    out = shutil.copytree(site, tmp_path / "site")
    (out / "CNAME").write_text("example.org")
    (out / "assets" / "mine.js").touch()
    (tmp_path / "secret.txt").write_text("mine")
    command = [*BUILD, "serve", "--port", "0", "--out", out, "--url", "https://example.org/a"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            line = next(line for line in server.stdout if "Play at" in line)
            address = re.search(r"http://127\.0\.0\.1:\d+/", line)[0]
            with urllib.request.urlopen(address) as response:
                page, headers = response.read().decode(), response.headers
            with pytest.raises(urllib.error.HTTPError, match="404") as refusal:
                urllib.request.urlopen(address + "%2e%2e/secret.txt")
            refusal.value.close()
        finally:
            server.terminate()
    assert headers["Cache-Control"] == "no-cache"
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    image = re.search('og:image" content="https://example.org/a/(.*?)"', page)[1]
    assert (out / image).read_bytes().startswith(b"\x89PNG")
    assert (out / "CNAME").exists()
    assert (out / "assets" / "mine.js").exists()


def test_a_browser_setting_that_names_no_program_is_an_error(monkeypatch):
    monkeypatch.setenv(browsers.SETTING, "no-such-browser")
    with pytest.raises(BuildError, match="no-such-browser"):
        browsers.ensure_chromium()


def test_with_no_way_to_get_chromium_the_message_gives_the_command(monkeypatch):
    monkeypatch.delenv(browsers.SETTING, raising=False)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(browsers, "_playwright_has_chromium", lambda: False)
    monkeypatch.setattr(subprocess, "call", lambda _: 1)
    with pytest.raises(BuildError, match="-m playwright install --with-deps chromium"):
        browsers.ensure_chromium()
