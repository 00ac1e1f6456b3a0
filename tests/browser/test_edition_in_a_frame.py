"""The edition and the frame that docs/own-game.md gives, in a page of another site."""

import io
import json
import re
import subprocess
import sys
import textwrap
import zipfile
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from poople_core import WordGraph
from tests.support.oracle import ROOT
from tests.support.player import Player
from tools.browsers import find_chromium
from tools.server import Site
from tools.site.wheel import WHEEL_NAME
from tools.steps import write_files

DOCS = (ROOT / "docs" / "own-game.md").read_text("utf-8")
LOGO = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 9h9L4 0z"/></svg>'
WORDS = ["cold", "bold", "bolt", "boat", "gold", "golf", "told"]
MORE_KEYS = """day-turns = "00:00 UTC+1"
logo = "logo.svg"
starts = "starts.txt"
words = "words.csv"
credit = "Words by the harbour office."
licence = "cc-by-4.0"
keyboard = ["abcd", "fglot"]
"""


def examples(kind):
    return [textwrap.dedent(it) for it in re.findall(f"(?s)```{kind}\n(.*?) *```", DOCS)]


@pytest.fixture
def paper(tmp_path):
    paper = Site(tmp_path / "paper")
    with paper.running():
        yield paper


@pytest.fixture
def context(playwright, tmp_path):
    """A profile that lets another site's frame store. A whole Chromium's default may not."""
    profile = tmp_path / "profile"
    write_files(profile, {"Default/Preferences": b'{"profile": {"cookie_controls_mode": 0}}'})
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(), reduced_motion="reduce", service_workers="block"
    ) as context:
        yield context


def test_an_edition_has_its_look_and_hour_and_saves_and_shares_in_a_frame(
    context, host, paper, tmp_path
):
    # To a browser, localhost and 127.0.0.1 are different sites.
    allowed = f"http://localhost:{paper.server_port}"
    (edition, colours), [frame] = examples("toml"), examples("html")
    files = {
        "harbour.toml": f'{edition}{MORE_KEYS}embed = ["{allowed}"]\n{colours}',
        "words.csv": "word,meaning\n" + "".join(f"{word},Sense {len(word)}\n" for word in WORDS),
        "starts.txt": "cold\ngold\n",
        "paper/index.html": re.sub('src="[^"]*"', f'src="{host.url}"', frame),
    }
    write_files(tmp_path, {"logo.svg": LOGO} | {name: it.encode() for name, it in files.items()})
    host.folder = site = tmp_path / "site"
    options = "--edition", tmp_path / "harbour.toml", "--out", site, "--proof", tmp_path / "proof"
    subprocess.run([sys.executable, ROOT / "build.py", *options], check=True)

    assert json.loads((site / "manifest.webmanifest").read_bytes())["theme_color"] == "#f4f8fb"
    notices = (site / "notices.txt").read_text("utf-8")
    assert ("harbour office" in notices, "SCOWL" in notices) == (True, False)
    with zipfile.ZipFile(io.BytesIO((site / WHEEL_NAME).read_bytes())) as wheel:
        [metadata] = (wheel.read(it).decode() for it in wheel.namelist() if "METADATA" in it)
    assert ("MIT AND (CC-BY-4.0)" in metadata, "scowl" in metadata) == (True, False)

    context.clock.set_fixed_time(datetime(2027, 3, 1, 23, 30, tzinfo=UTC))
    page = context.new_page()
    with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
        page.goto(paper.url)
    page.goto(allowed)
    player = Player(page.frames[1], host.url).until_core("ready")
    game = player.page
    expect(game.locator("#puzzle-name")).to_have_text("#1 · 2 Mar")
    expect(game.locator("#keyboard div")).to_have_text(["abcd", re.compile("fglot")])
    assert player.until("document.querySelector('#logo img').naturalWidth") == 288
    for scheme, colour in {"dark": "#0c1820", "light": "#f4f8fb"}.items():
        page.emulate_media(color_scheme=scheme)
        expect(game.locator("[name=theme-color]")).to_have_attribute("content", colour)

    game.locator("#draft").click()
    page.keyboard.type("\n".join([*WordGraph(WORDS).ladder("gold", "boat")[1:], ""]))
    player.sees_result()
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.click("Share")
    expect(player.control("Copied")).to_be_visible()
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith("Harbour Ladder #1: ")
    assert host.url in shared

    page.goto(f"{allowed}/?again")
    player = Player(page.frames[1], host.url).until_core("ready")
    player.expect_figures(1, 1, 1, 1)
    player.go("help")
    expect(player.sheet).to_contain_text("A new one opens at 00:00 UTC+1.")
