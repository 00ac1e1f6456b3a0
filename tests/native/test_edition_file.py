"""A game from one file: its keys, its hour, its colours and the corrections to its words."""

import json
from argparse import Namespace
from datetime import UTC, datetime

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from poople_core import start_word
from poople_core.solver.distances import daily_distances
from poople_core.words.wordfile import Reading
from tests.support.editor import played
from tests.support.oracle import ROOT
from tests.support.own_game import every_word, play
from tools.edition import colours, game_data
from tools.edition.edition_file import KEYS
from tools.edition.order import order_from
from tools.edition.proof import proof
from tools.edition.recipe import Recipe
from tools.site.facts import game_facts
from tools.site.notices import notices
from tools.steps import BuildError

SMALL = 'target = "dddd"\nwords = "words"\n'
WORDS = "\n".join(every_word("abcd"))
THEMES = """[colours.light]
paper = "#FFF"
ink = "#111111"
accent = "#0a5c8a"
[colours.dark]
paper = "#000000"
ink = "#eeeeee"
accent = "#5db4e4"
"""


@pytest.fixture
def order(tmp_path):
    def order(text, **flags):
        (tmp_path / "ours.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return order_from(Namespace(edition=tmp_path / "ours.toml", **flags))

    return order


@pytest.fixture
def load(order, tmp_path):
    def load(text, **files):
        for name, content in {"words": WORDS, **files}.items():
            (tmp_path / name).write_text(content, "utf-8")
        return game_data.load(order(text).recipe)

    return load


def test_every_option_has_a_key_and_every_key_is_documented():
    options = {*Recipe._fields, *Reading._fields, "out", "proof", "url", "port"}
    options -= {"reading", "lock"}
    assert {key.replace("-", "_") for key in KEYS} == options
    docs = (ROOT / "docs" / "own-game.md").read_text("utf-8")
    assert [key for key in KEYS if f"`{key}`" not in docs] == []


def test_paths_start_at_the_file_and_a_flag_overrules_it(order, tmp_path):
    text = "name = 'Ours'\ntarget = 'love'\nwords = 'a\\b.txt'\nskip-names = true\nout = 'site'"
    given = order(text, name="Theirs", target=None, skip_names=False)
    reading = Reading(skip_names=True)
    words, lock = tmp_path / "a" / "b.txt", tmp_path / "ours.lock"
    assert given.recipe == Recipe("love", words, reading, "Theirs", lock=lock)
    assert given.out == tmp_path / "site"


@pytest.mark.parametrize(("opening", "end"), [("\ufeff", "\r\n"), ("", "\r"), ("\n", " \n\n")])
def test_the_file_may_be_saved_by_any_editor(order, opening, end):
    saved = opening + end.join(['name = "Échelle"', "first-day = 2027-01-04", ""])
    assert order(saved).recipe._replace(lock=None) == Recipe(name="Échelle", first_day="2027-01-04")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("first_day = 2027-01-04", "no key 'first_day'. Did you mean first-day"),
        ("", "is empty"),
        ("[colors.light]", "Did you mean colours"),
        (THEMES + "name = 'Ours'", "Move it above the first heading"),
        ("[colours]\npaper = '#fff'", "The keys are dark, light"),
        ("lavatory = 'no'", "lavatory must be true or false"),
        ("embed = 'https://example.org'", "embed must be a list"),
        ("day-turns = 6", "day-turns must be a time"),
        ("day-turns = '6 pm'", "24-hour clock"),
        ("name = “Ours”", r"line 1, column 8.*straight quotation marks"),
        ("name = 'Échelle'".encode("cp1252"), "not in UTF-8"),
        ("name = 'Ours'".encode("utf-16"), "not in UTF-8"),
        ("proof = 'site/days.txt'\nout = 'site'", "would publish every answer"),
        ("embed = ['https://example.org/games']", "sites with no path"),
        ('embed = ["https://example.org\\nX-Other: 1"]', "sites with no path"),
        ("dictionary = 'dictionary-es'\nlanguage = 'es'", "with its version"),
        ("dictionary = 'dictionary-es@4.0.0'", "needs a --language"),
        ("licence = 'MIT'", "apply only to --words"),
        (SMALL + "licence = 'GPL v3'", "must be an SPDX name"),
        (SMALL + "keyboard = ['ab', 'c']", "lacks d for dddd"),
        (SMALL + "keyboard = ['abc', 'cd']", "has c twice"),
        (SMALL + "keyboard = ['abcdefghij']", "would not fit a phone"),
        (SMALL + "refused = 'words'", "cannot be refused"),
        (SMALL + "refused = 'absent'", "cannot read"),
        (SMALL + "refused = 'ours.toml'", "line 1 has '=', which is not a word"),
        (THEMES.partition("[colours.dark]")[0], r"colours.dark\] needs paper, ink, accent"),
        (THEMES.replace("#FFF", "white"), "colours.light.paper must be like"),
        (THEMES.replace("#111111", "#999999"), "ink #999999 on paper #ffffff.*least is 4.5"),
        (THEMES.replace("#5db4e4", "#0a3c5a"), r"(?s)dark\].*accent #0a3c5a on paper #000000: 1.8"),
        (THEMES.replace("#000000", "#ffffff"), "paper must be darker than its ink"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_mistake_is_named(load, text, reason):
    with pytest.raises(BuildError, match=reason):
        load(text)


def test_a_name_may_have_a_joiner_but_not_only_that(load):
    assert load(SMALL + "name = 'واژه\u200cبازی'").edition.name == "واژه\u200cبازی"
    with pytest.raises(BuildError, match="visible characters"):
        load(SMALL + "name = '\u200c'")


def shades(lowest, highest):
    channel = st.integers(lowest, highest)
    return st.tuples(channel, channel, channel).map(lambda rgb: f"#{bytes(rgb).hex()}")


@given(shades(190, 255), shades(0, 70), shades(90, 150))
def test_whatever_colours_pass_the_check_are_readable_everywhere(pale, deep, accent):
    light = {"paper": pale, "ink": deep, "accent": accent}
    try:
        themes = colours.palettes({"light": light, "dark": light | {"paper": deep, "ink": pale}})
    except BuildError:
        assume(False)
    for theme in themes.values():
        assert theme.keys() == colours.standard("light").keys()
        texts = ("ink", "muted", "mark", "good", "bad")
        pairs = [(it, on) for it in texts for on in ("paper", "card", "soft", "gold-wash")]
        pairs.append(("on-brown", "brown"))
        assert min(colours.contrast(theme[it], theme[on]) for it, on in pairs) >= 4.5


def test_contrast_is_as_wcag_defines_it():
    assert colours.contrast("#ffffff", "#000000") == pytest.approx(21)
    assert colours.contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize(
    ("written", "opens", "grace_ends"),
    [
        ("'00:00 UTC+1'", (2, 28, 23, 0), "01:00 UTC+1"),
        ("'23:30-03:30'", (3, 2, 3, 0), "00:30 UTC−3:30"),
        ("06:00:00", (3, 1, 6, 0), "07:00 UTC"),
    ],
)
def test_the_day_turns_at_the_editions_hour_and_keeps_its_date(load, written, opens, grace_ends):
    plain = load(SMALL + "first-day = 2027-03-01")
    game = load(SMALL + f"first-day = 2027-03-01\nday-turns = {written}")
    opening = datetime(2027, *opens, tzinfo=UTC).timestamp() * 1000
    assert (game_facts(game)["epoch"], game.edition.turning_time(3_600_000)) == (
        opening,
        grace_ends,
    )
    assert (game.starts, game.storage_prefix) == (plain.starts, plain.storage_prefix)
    backup = play(plain, "it = Shell(0); it.solve(); print(json.dumps(it.ask('export_history')))")
    script = f"""
from poople_core import day_number
shell = Shell(0)
shell.ask("import_history", text={backup["file"]!r}, commit=True)
days = [day_number({opening} + 86_400_000 + late) for late in (-1, 0)]
print(json.dumps([days, shell.ask("calendar")["days"][0]["day"], shell.figures()]))
"""
    assert play(game, script) == [[0, 1], 0, [1, 1, 1, 1]]


def test_lavatory_says_which_word_gets_the_jokes(load):
    games = map(load, ("name = 'Ours'", "lavatory = false", SMALL, SMALL + "lavatory = true"))
    script = "from poople_core.edition import edition; print(json.dumps(edition().lavatory))"
    assert [play(game, script) for game in games] == ["poop", "", "", "dddd"]


def test_corrections_set_the_tiers_and_the_last_one_wins(load):
    keys = ("everyday", "not-everyday", "never-shown", "refused", "poor-starts")
    text = SMALL + "fold-accents = true\n" + "".join(f"{key} = '{key}'\n" for key in keys)
    lists = ("# New\nCAT, cot\r\ncut;cad", "cot cut cad", '"cüt"\ncad # rude', "cad", "aaaa")
    game = load(text, **dict(zip(keys, lists, strict=True)))
    assert game.tiers_of_length(3) == {"cat": 3, "cot": 4, "cut": 5}
    assert "aaaa" not in game.starts


def test_hiding_a_word_moves_no_fixed_day_even_if_par_needs_it(load, capsys):
    files = {"words": "cold bold bolt boat gold", "starts": "cold\ngold", "hidden": "bolt"}
    text = "target = 'boat'\nwords = 'words'\nstarts = 'starts'\nnever-shown = 'hidden'"
    game = load(text, **files)
    assert played(game) == [("cold", 3), ("gold", 3)]
    assert "have a starred word: #0 cold, #1 gold." in capsys.readouterr().out
    script = """shell = Shell(0)
hints = [shell.act("hint") for _ in range(3)] + [shell.act("enter", word="bold")]
hints += [shell.act("hint") for _ in range(3)] + [shell.act("give_up"), shell.ask("result")]
print(json.dumps(hints))"""
    assert "bolt" not in json.dumps(play(game, script)).lower()


def test_a_classroom_game_has_no_trace_of_a_refused_word(load):
    game = load("target = 'star'\nlavatory = false\nrefused = 'no'", no="poop beer tea poot")
    for name, table in game.tables.items():
        words = set(table.lower().replace(",", " ").split())
        assert words.isdisjoint({"poop", "beer", "tea", "poot"}), name
    assert "\ncold\t" in game.tables["definitions.txt"]
    assert 10 < game.tables["doublets.txt"].count("\t") / 2 < 24
    assert game.credit is None


def test_a_word_files_meanings_are_kept_but_not_those_of_hidden_words(load):
    rows = [f"{word},Sense of {word[::-1]}" for word in [*every_word("abcd"), "abcde"]]
    game = load(SMALL + "never-shown = 'no'", words="\n".join(["word,meaning", *rows]), no="abba")
    script = "from poople_core import define; print(json.dumps([define('abcde'), define('abba')]))"
    assert play(game, script) == ["Sense of edcba", None]
    assert game_facts(game)["definedLengths"] == [4, 5]


def test_a_list_is_published_under_its_own_licence_or_none(load):
    text = SMALL + "credit = 'By us.'\nlicence = 'GPL-3.0-only'\nlicence-file = 'terms'"
    stated = notices(credit=load(text, terms="Our terms.").credit).decode()
    unstated = notices(credit=load(SMALL).credit).decode()
    assert all(part in stated for part in ("By us.", "GPL-3.0-only", "Our terms.", "Pyodide"))
    assert "licence is not stated" in unstated
    assert not any(name in stated + unstated for name in ("SCOWL", "WordNet", "CC BY-SA"))


def test_the_proof_has_the_answers_that_the_game_gives():
    heading, _, *days = proof(game_data.load()).partition("\n\n")[0].splitlines()
    assert heading == "# Poople. The 980 days repeat from 2028-04-20."
    assert days[499].startswith("499\t2026-12-26\tsang\t6\t")
    answers = [daily_distances().answer(start_word(day)) for day in range(980)]
    assert [day.split("\t")[-1].split() for day in days] == answers


def test_fixed_starts_are_said_to_ramp_up_only_if_they_do(load):
    text = "target = 'love'\nfirst-day = 2027-03-03\n"
    starts = load(text).starts
    orders = ("\n".join(it) for it in (starts, sorted(starts)))
    assert [load(text + "starts = 's'", s=it).ramps_up for it in orders] == [True, False]
