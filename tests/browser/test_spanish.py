"""The Spanish edition, built from its file as an editor builds it, and played on a phone."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.oracle import ROOT
from tests.support.player import SMALL_PHONE
from tools.text import catalogue

EDITION = ROOT / "editions" / "es.toml"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("spanish")
    options = "--edition", EDITION, "--out", folder / "site", "--proof", folder / "proof.txt"
    subprocess.run([sys.executable, ROOT / "build.py", *options], check=True)
    return folder / "site"


def words_in(*texts):
    return set(re.findall(r"[^\W\d]{3,}", re.sub(r"\{\w+\}|http\S+", "", " ".join(texts).lower())))


def only_in_english():
    messages = catalogue.load(EDITION.with_suffix("") / "text.po").language["messages"]
    return words_in(*messages) - words_in(*map(" ".join, messages.values()))


def test_a_day_is_won_by_taps_shared_and_pasted_all_in_spanish(visitor, site):
    proof = (site.parent / "proof.txt").read_text("utf-8")
    day, date, par, answer = re.search(r"(?m)^(\d+)\t(.+)\t.+\t(\d+)\t(\w+ .*ñ.*)$", proof).groups()
    ladder = answer.split()
    english = only_in_english() - set(ladder)

    def arrive(path):
        player = visitor(day=None, **SMALL_PHONE)
        player.page.clock.set_fixed_time(f"{date}T12:00:00Z")
        return player.open(path)

    def english_on(player):
        return english & words_in(player.page.title(), player.page.inner_text("body"))

    ana = arrive("")
    expect(ana.page.locator("html")).to_have_attribute("lang", "es")
    ana.expect_rungs(ladder[:1])
    assert not english_on(ana)
    for word in ladder[1:]:
        for key in [*word, "Enviar"]:
            ana.key(key).tap()
    expect(ana.sees_result().sheet).to_contain_text(f"Resuelto en {par} pasos, justo el par.")
    assert not english_on(ana)

    ana.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    ana.control("Compartir").tap()
    expect(ana.control("Copiado")).to_be_visible()
    shared = ana.page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith(f"Cacalera #{day}: {ladder[0].upper()} → CACA 💩\npar en {par}")
    assert not english & words_in(shared)

    luis = arrive("paste")
    luis.sheet.get_by_role("textbox").fill(shared)
    luis.control("Buscar resultados").tap()
    expect(luis.sheet).to_contain_text("1 resultado añadido.")
    assert not english_on(luis)
    luis.go("friends")
    expect(luis.sheet.locator("table")).to_contain_text(re.compile("Puntos.*Alguien"))
    assert not english_on(luis)
