"""Backups as files and links."""

import json
import textwrap
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poople_core.errors import PoopleError
from poople_core.friends.anonymous_code import senders_game
from poople_core.history import backup, codes
from poople_core.history.backup import Backup
from poople_core.history.formats import read_record
from poople_core.history.saved_json import VERSION
from poople_core.rules import daily
from poople_core.rules.game import Game
from tests.support import strategies
from tests.support.histories import at_par, daily_history, fields, keen_history, late, saved, streak
from tests.support.shell import SITE, CoreError, Shell

SETTINGS = {"v": 2, "theme": "dark"}
SAMPLE = Backup(
    fields(
        {
            **daily_history(range(490, 499)),
            "daily:7": late(at_par(7)),
            "challenge:été:ôté": Game("ôté", ("été", "ôté"), 1),
        }
    ),
    SETTINGS,
)
FILE, LINK = backup.to_file(SAMPLE), backup.to_link(SAMPLE, SITE)

histories = st.fixed_dictionaries(
    {},
    optional={
        **{f"daily:{day}": strategies.records(day) for day in (0, 497, 499, 1480)},
        "archive:497": strategies.records(497),
        "challenge:term:poop": strategies.records(500),
        "daily:12": strategies.records(500),  # Not that day's start, as after a list is changed.
    },
).map(fields)


@given(histories)
def test_a_history_comes_back_whole_from_a_file_and_from_a_link(history):
    assert backup.from_text(backup.to_file(Backup(history))) == Backup(history)
    assert backup.from_text(backup.to_link(Backup(history), SITE)) == Backup(history)


@pytest.mark.parametrize(
    "change", [{"v": 1}, {"mood": ["a new field"]}, {"undos": 0}, {"others": []}]
)
def test_a_record_of_any_version_or_with_a_new_field_comes_back_as_it_was(change):
    contents = Backup({key: record | change for key, record in SAMPLE.games.items()})
    assert backup.from_text(backup.to_link(contents, SITE)) == contents


def test_a_year_of_play_fits_in_one_4096_character_message():
    year = Backup(fields(daily_history(range(365))), SETTINGS)
    assert len(backup.to_link(year, SITE)) < 3000
    assert backup.from_text(backup.to_link(year, SITE)) == year


def test_second_tries_and_map_finds_pack_so_that_ten_keen_years_have_a_way_home():
    games = fields(keen_history(range(365)))
    assert len(backup.to_link(Backup(games), SITE)) < 8000
    laps = {
        f"daily:{day + 980 * lap}": it for lap in range(10) for day, it in enumerate(games.values())
    }
    path = Shell(9999, {key: json.dumps(it) for key, it in laps.items()}).ask("carry_home")
    assert backup.from_text(f"#/{path}").games == laps


def test_a_history_too_long_for_a_link_gets_none_and_is_told_to_go_by_file(monkeypatch):
    monkeypatch.setattr(codes, "MAX_CODE_LENGTH", 100)
    assert backup.to_link(SAMPLE, SITE) is None
    with pytest.raises(CoreError, match="backup file"):
        Shell(499, saved(streak(range(490, 499)))).ask("carry_home")


@pytest.mark.parametrize("replaced", [[440], [452], [470, 471], [445, 460, 498]])
@pytest.mark.parametrize("start", ["pond", "wiry"])
def test_a_link_brings_every_game_but_those_whose_start_was_replaced_and_names_them(
    monkeypatch, replaced, start
):
    history = saved(keen_history(range(440, 499)))
    link, shell = Shell(499, history).ask("export_history")["link"], Shell()
    starts = [start if day in replaced else word for day, word in enumerate(daily.schedule())]
    monkeypatch.setattr(daily, "schedule", lambda: starts)
    view = shell.ask("import_history", text=link, commit=True)
    assert f"changed: {', '.join(f'#{day}' for day in replaced)}." in view["leftOut"]
    assert shell.storage == {key: it for key, it in history.items() if int(key[6:]) not in replaced}


def chopped(text, joint):
    return joint.join(text[at : at + 37] for at in range(0, len(text), 37))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + FILE.replace("\n", "\r\n"),
        chopped(FILE, "\r\n"),
        textwrap.indent(FILE, "\t"),
        json.dumps(json.loads(FILE), indent=2),
        f"My backup:\n{FILE}\nSent from my phone",
        *(LINK + mark for mark in ("\r\n", ".", ").", "!?", "…", "\n\nSee you soon")),
        f"<{chopped(LINK, chr(10))}>",
        chopped(LINK, "%0A"),
    ],
    ids=range(13),
)
def test_a_resaved_backup_still_imports(text):
    assert backup.from_text(text) == SAMPLE


def test_a_file_whose_accents_an_editor_unescaped_still_imports():
    assert backup.from_text(json.dumps(json.loads(FILE), ensure_ascii=False)) == SAMPLE


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not a Poople backup"),
        ('{"games": {}}', "not a Poople backup"),
        (f"{SITE}#/import/{codes.seal(b'hello')}", "does not hold a Poople backup"),
        (FILE.replace('"target":"poop"', '"target":"warm"', 1), "another game"),
        (FILE.replace(f'"v":{VERSION},"games"', '"v":99,"games"'), "newer version"),
        (LINK.replace("import/1", "import/2"), "newer version"),
        (FILE[:-200], "damaged: it is cut short"),
        (LINK[:-20], "damaged: its end was cut off"),
        (LINK[:99] + LINK[100:] + "0" * 11, "damaged"),
        (FILE.replace('"par":4', '"par":5'), "damaged: its games were changed"),
        (FILE.replace("daily:7", "settings"), "names no puzzle"),
        ('{"format":"poople-backup","a":' + "[" * 100_000 + "}", "damaged"),
        (FILE + " " * backup.MAX_FILE_BYTES, "limit is 12,000,000 bytes"),
        (LINK + "0" * codes.MAX_CODE_LENGTH, "limit is 200,000 characters"),
        (f"#/import/{codes.seal(bytes(20_000_000))}", "unpacks to over the limit of 400,000"),
    ],
    ids=range(15),
)
def test_a_bad_backup_is_explained_and_changes_nothing(text, reason):
    shell = Shell(499, saved(streak([498])))
    with pytest.raises(CoreError, match=reason):
        shell.ask("import_history", text=text, commit=True)
    assert shell.storage == saved(streak([498]))


@pytest.mark.parametrize(
    ("games", "notes", "pars", "steps"),
    [
        (b"", b"s0g," * 10_001, b"$" * 10_001, b""),
        (b"", b"s0g+" * 10_001 + b",", b"$", b""),
        (b"", b"s500," * 401, b"$" * 401, b"BH" * 100_250),
        (b'"daily:1":{"others":[' + b"{}," * 10_000 + b"{}]}", b"", b"", b""),
        (b'"daily:1":{"ladder":"' + b"-" * 200_001 + b'"}', b"", b"", b""),
    ],
    ids=["games", "tries", "steps", "attempts", "steps in JSON"],
)
def test_a_link_that_holds_too_much_is_refused_before_it_is_unpacked(games, notes, pars, steps):
    head = b'{"v":1,"target":"poop","games":{%s}}' % games
    code = codes.seal(b"\n".join([head, notes, pars, steps]))
    with pytest.raises(PoopleError, match="limit is 10,000 games and 200,000 steps"):
        backup.from_text(f"#/import/{code}")


def test_no_file_is_made_that_could_not_be_imported(monkeypatch):
    monkeypatch.setattr(backup, "MAX_FILE_BYTES", len(FILE) - 1)
    with pytest.raises(PoopleError, match="too big for a backup"):
        backup.to_file(SAMPLE)


@st.composite
def mangled(draw, original):
    data = bytearray(original)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        lookalike = st.text('0123456789abdghsuH-,:"{}[]\n', max_size=3).map(str.encode)
        data[at : at + draw(st.integers(0, 4))] = draw(st.binary(max_size=3) | lookalike)
    return bytes(data)


@given(mangled(FILE.encode()) | mangled(LINK.encode()) | st.binary())
def test_fuzzed_bytes_give_the_same_games_or_a_message(data):
    with suppress(PoopleError):
        assert backup.from_text(data.decode(errors="replace")).games == SAMPLE.games


@given(mangled(codes.unseal(LINK.partition("import/")[2])))
def test_a_fuzzed_link_with_a_valid_seal_gives_sound_games_or_a_message(data):
    with suppress(PoopleError):
        games = backup.from_text(f"#/import/{codes.seal(data)}").games
        assert all(read_record(each).attempts for each in games.values())


def test_a_name_that_could_be_matched_in_countless_ways_is_refused():
    """A pattern with two readings of each escape would take 2 ** 99 tries to refuse it."""
    player = {"v": 2, "ids": {"0" * 10: 1}, "name": "1:" + "~43a." * 99 + "!"}
    with pytest.raises(CoreError, match="its friends are garbled"):
        Shell().ask(
            "import_history", text=backup.to_link(Backup({}, None, {"player": player}), SITE)
        )


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@given(st.data())
def test_any_value_in_any_field_gives_the_same_games_or_a_message(data):
    document = json.loads(FILE)
    places = [document, document["games"], document["settings"], document["games"]["daily:7"]]
    place = data.draw(st.sampled_from(places))
    place[data.draw(st.sampled_from([*sorted(place), "finds"]))] = data.draw(json_values)
    with suppress(PoopleError):
        assert backup.from_text(json.dumps(document)).games == SAMPLE.games


@given(mangled(b"3 0 1 0 cot-dot-dog").map(codes.seal) | st.text())
def test_a_fuzzed_challenge_gives_a_finished_game_or_a_message(code):
    with suppress(PoopleError):
        game = senders_game(code, "cat", "dog")
        assert (game.start, game.finished) == ("cat", True)
        assert all(len(word) == 3 and word.isalpha() for word in game.ladder)
