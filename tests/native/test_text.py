"""How messages are found and checked, the shipped catalogues, and the core in another language."""

import json
import re

import pytest

from poople_core import cli, tables, text
from poople_core.edition import EDITION_TABLE, edition
from poople_core.errors import MissingTableError
from poople_core.rules.pairs import pair_of_day
from poople_core.rules.verdicts import PHRASES
from poople_core.words import definitions
from tests.support.oracle import ROOT
from tests.support.pseudo import pseudo, write_catalogue
from tests.support.shell import Shell
from tools.steps import BuildError
from tools.text.__main__ import update
from tools.text.catalogue import load, read_catalog
from tools.text.messages import READERS, template

UNLISTED = "{word} is not in the word list."


@pytest.fixture
def po(tmp_path):
    return tmp_path / "text.po"


@pytest.fixture
def supply(monkeypatch):
    """Gives the core another table for the length of a test."""

    def forget():
        text.language.cache_clear()
        edition.cache_clear()

    def give(name, table):
        monkeypatch.setitem(tables._supplied, name, table)
        forget()

    yield give
    forget()


def changing(message, translation):
    return lambda english: translation if english == message else pseudo(english)


def out_of_date(path):
    gone = [it.id for it in read_catalog(path) if it.id and it.id not in template()]
    return load(path).missing() + gone


def test_every_shipped_catalogue_is_complete_and_up_to_date():
    folder = ROOT / "editions"
    paths = sorted(folder.rglob("*.po"))
    assert {path: out_of_date(path) for path in paths} == {path: [] for path in paths}
    named = re.findall(
        r'"(.+\.po)"', "".join(it.read_text("utf-8") for it in folder.glob("*.toml"))
    )
    assert {folder / name for name in named} <= set(paths)


def test_a_missing_fuzzy_or_leftover_message_is_noticed(po):
    whole = write_catalogue(po).read_text("utf-8")
    assert out_of_date(po) == []
    po.write_text(whole.replace('msgid "Undo"', '#, fuzzy\nmsgid "Undo"'), "utf-8")
    assert out_of_date(po) == ["Undo"]
    po.write_text(whole.replace('msgid "Undo"', 'msgid "Gone"'), "utf-8")
    assert out_of_date(po) == ["Undo", "Gone"]
    assert out_of_date(write_catalogue(po, changing("{count} steps", ""))) == ["{count} step"]


@pytest.mark.parametrize("wrong", ["{mot} manque.", "Inconnu.", "{word} {count}"])
def test_a_wrong_slot_is_refused_by_name(po, wrong):
    with pytest.raises(BuildError, match=re.escape(f"{UNLISTED!r} is given as {wrong!r}")):
        load(write_catalogue(po, changing(UNLISTED, wrong)))


def test_a_catalogue_is_begun_with_no_placeholder_and_keeps_its_work_when_updated(po):
    update(po, "pt-BR")
    begun = po.read_text("utf-8")
    assert not re.search("@|NAME|AUTHOR|YEAR|PROJECT|ORGANIZATION|fuzzy", begun)
    assert "#. A verb.\n" in begun
    worked_on = begun.replace('msgid "Undo"\nmsgstr ""', 'msgid "Undo"\nmsgstr "Desfazer"')
    po.write_text(f'{worked_on}msgid "Gone"\nmsgstr "Foi"\n', "utf-8")
    update(po, None)
    assert po.read_text("utf-8") == worked_on
    assert (load(po).language["locale"], load(po).say("Undo")) == ("pt-BR", "Desfazer")


def test_every_message_is_one_that_the_build_can_find():
    unfound = {
        ("web", "*.js"): r"""\b(?:say|counted)\(\s*(?:['`]|"(?:[^"\\]|\\.)*"\s*\+|[^"(),]*\? )""",
        ("poople_core", "*.py"): r"""\b(?:say|to_say|counted)\(\s*(?:f"|"[^"]*" if )""",
    }
    sources = (
        (path, it) for (top, kind), it in unfound.items() for path in (ROOT / top).rglob(kind)
    )
    assert [path for path, it in sources if re.search(it, path.read_text("utf-8"))] == []


def test_no_two_messages_share_a_singular():
    paths = [*(ROOT / "web").rglob("*.js"), *(ROOT / "poople_core").rglob("*.py")]
    found = {it.forms for path in paths for it in READERS[path.suffix](path.read_text("utf-8"))}
    singulars = [forms[0] for forms in found]
    assert len(found) > 300
    assert {one for one in singulars if singulars.count(one) > 1} == set()


def test_a_language_may_have_three_plural_forms(po, supply):
    catalogue = load(write_catalogue(po, locale="pl"))
    catalogue.language["messages"]["{count} step"] = ["krok", "{count} kroki", "{count} kroków"]
    supply(text.TEXT_TABLE, catalogue.as_table())
    said = [text.counted("{count} step", "{count} steps", count) for count in (1, 22, 5, 1012)]
    assert said == ["krok", "22 kroki", "5 kroków", "1\xa0012 kroków"]
    script = catalogue.in_script('counted("{count} step", "{count} steps", 2)')
    assert json.loads(f"[{script[8:-1]}]") == ["krok", ["{count} kroki", "{count} kroków"], 2]


def english(text):
    return set(re.findall("[a-z]+", text.lower()))


def test_the_daily_post_is_translated_and_needs_no_meanings(po, supply, monkeypatch, capsys):
    def no_table(_name):
        raise MissingTableError(definitions.DEFINITIONS_TABLE)

    supply(text.TEXT_TABLE, load(write_catalogue(po)).as_table())
    monkeypatch.setattr(definitions, "_definitions", no_table)
    assert cli.main(["today", "--day", "499", "--hints", "--answer"]) == 0
    post = capsys.readouterr().out
    *_, ladder = (line for line in post.splitlines() if line.startswith("sang "))
    data = {"poople", "utc", "bang", *ladder.split(), *english(pair_of_day(499).prompt)}
    assert english(post) == data
    assert "Σάββατο 2026-12-26" in post
    assert post.replace("\n", "").isprintable()


def test_a_game_without_lavatory_jokes_has_none(supply):
    supply(EDITION_TABLE, edition()._replace(lavatory="").as_table())
    shell = Shell()
    shell.solve(path="archive/30")  # A first win has a verdict of its own.
    assert shell.solve()["ending"]["verdict"] in PHRASES["mighty"][0].split("|")
    assert "plunger" not in [hat["id"] for hat in shell.ask("collection")["hats"]]
