"""Backups as files and links, and merging them."""

import base64
import json
import random
import textwrap
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poople_core.errors import PoopleError
from poople_core.history import backup, codes
from poople_core.history.backup import Backup
from poople_core.history.merge import merge
from poople_core.history.records import Settings
from poople_core.modes import challenge
from poople_core.rules.game import Game, with_finds
from tests.support import oracle
from tests.support.histories import as_played, at_par, daily_history, saved, streak
from tests.support.shell import SITE, CoreError, Shell

SAMPLE = Backup(
    {
        **daily_history(range(490, 499)),
        "archive:7": at_par(7),
        "challenge:été:ôté": Game("ôté", ("été", "ôté"), 1),
    },
    Settings(theme="dark"),
)
FILE, LINK = backup.to_file(SAMPLE), backup.to_link(SAMPLE, SITE)


@st.composite
def games(draw, day):
    game = as_played(day, random.Random(draw(st.integers(0, 5))))
    game = game._replace(hard=draw(st.booleans()))
    if draw(st.booleans()):
        cut = game.ladder[: draw(st.integers(1, 3))]
        return game._replace(ladder=cut, gave_up=False, hint_step=draw(st.integers(0, 1)))
    finds = draw(st.sets(st.sampled_from(list(map(tuple, oracle.par_ladders(game.start))))))
    return with_finds(game, finds)


histories = st.fixed_dictionaries(
    {},
    optional={
        **{f"daily:{day}": games(day) for day in (0, 497, 499, 1480)},
        "archive:497": games(497),
        "daily:12": games(500),  # Not that day's start, as after another game's list is changed.
    },
)


@given(histories, histories, histories)
def test_merging_twice_or_in_any_order_gives_the_same_history(a, b, c):
    assert merge(a, a) == a
    assert merge(a, b) == merge(b, a) == merge(merge(a, b), b)
    assert merge(merge(a, b), c) == merge(a, merge(b, c))


@given(histories, histories)
def test_merging_loses_no_game_no_solve_and_no_par_ladder(ours, theirs):
    merged = merge(ours, theirs)
    for key, game in ours.items():
        assert merged[key].par_ladders >= game.par_ladders
        assert merged[key].finished >= game.finished
        if game.solved:
            assert merged[key].solved
            assert merged[key].over_par <= game.over_par


@given(histories)
def test_a_history_comes_back_whole_from_a_file_and_from_a_link(history):
    assert backup.from_text(backup.to_file(Backup(history))) == Backup(history)
    assert backup.from_text(backup.to_link(Backup(history), SITE)) == Backup(history)


def test_a_year_of_play_fits_in_one_4096_character_message():
    year = Backup(daily_history(range(365)), Settings())
    assert len(backup.to_link(year, SITE)) < 3000
    assert backup.from_text(backup.to_link(year, SITE)) == year


def test_a_history_too_long_for_a_link_gets_none(monkeypatch):
    monkeypatch.setattr(codes, "MAX_CODE_LENGTH", 100)
    assert backup.to_link(SAMPLE, SITE) is None


def chopped(text, joint):
    return joint.join(text[at : at + 37] for at in range(0, len(text), 37))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        FILE.replace("\n", "\r\n"),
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
def test_a_resaved_backup_still_imports(text, encoding):
    assert backup.from_bytes(text.encode(encoding)) == SAMPLE


def test_a_file_whose_accents_an_editor_unescaped_still_imports():
    assert backup.from_bytes(json.dumps(json.loads(FILE), ensure_ascii=False).encode()) == SAMPLE


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not a Poople backup"),
        ('{"games": {}}', "not a Poople backup"),
        (f"{SITE}#/import/{codes.seal(b'hello')}", "does not hold a Poople backup"),
        (FILE.replace('"target":"poop"', '"target":"warm"', 1), "another game"),
        (FILE.replace('"v":1,"games"', '"v":2,"games"'), "newer version"),
        (LINK.replace("import/1", "import/2"), "newer version"),
        (FILE[:-200], "damaged: it is cut short"),
        (LINK[:-20], "damaged: its end was cut off"),
        (LINK[:99] + LINK[100:] + "0" * 11, "damaged"),
        (FILE.replace('"par":4', '"par":5'), "damaged: its games were changed"),
        (FILE.replace("archive:7", "settings"), "names no puzzle"),
        ('{"format":"poople-backup","a":' + "[" * 100_000 + "}", "damaged"),
        (FILE + " " * backup.MAX_FILE_BYTES, "limit is 5,000,000 bytes"),
        (LINK + "0" * codes.MAX_CODE_LENGTH, "limit is 200,000 characters"),
        (f"#/import/{codes.seal(bytes(20_000_000))}", "unpacks to over the limit of 2,000,000"),
    ],
    ids=range(15),
)
def test_a_bad_backup_is_explained_and_changes_nothing(text, reason):
    shell = Shell(499, saved(streak([498])))
    with pytest.raises(CoreError, match=reason):
        shell.ask("import_history", text=text, commit=True)
    assert shell.storage == saved(streak([498]))


def test_too_many_games_are_refused_before_they_are_unpacked():
    head = b'{"v":1,"target":"poop","games":{}}\n'
    code = codes.seal(head, b"s0g," * 40_000 + b"\n", b"$" * 40_000 + b"\n")
    with pytest.raises(PoopleError, match="limit is 30,000"):
        backup.from_text(f"#/import/{code}")


def test_an_import_shows_what_it_will_add_then_merges():
    begun = at_par(497)._replace(ladder=at_par(497).ladder[:2])
    shell = Shell(499, saved({**streak([400, 498]), "daily:497": begun}))
    other = Shell(499, saved({**streak(range(495, 499)), "archive:7": at_par(7)}))
    other.choose(theme="dark")
    file = base64.b64encode(other.ask("export_history")["file"].encode()).decode()

    before = dict(shell.storage)
    preview = shell.ask("import_history", base64=file)
    assert shell.storage == before
    assert preview == {
        "added": {"daily": 2, "archive": 1, "challenge": 0},
        "improved": 1,
        "known": 1,
        "settings": True,
        "streakBefore": 1,
        "streakAfter": 4,
    }
    assert shell.ask("import_history", base64=file, commit=True) == preview
    assert shell.ask("stats")["solved"] == 5
    again = shell.ask("import_history", base64=file)
    assert (again["known"], again["settings"]) == (5, False)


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
        assert backup.from_bytes(data).games == SAMPLE.games


@given(mangled(codes.unseal(LINK.partition("import/")[2])))
def test_a_fuzzed_link_with_a_valid_seal_gives_the_same_games_or_a_message(data):
    with suppress(PoopleError):
        assert backup.from_text(f"#/import/{codes.seal(data)}").games == SAMPLE.games


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@given(st.data())
def test_any_value_in_any_field_gives_the_same_games_or_a_message(data):
    document = json.loads(FILE)
    places = [document, document["games"], document["settings"], document["games"]["archive:7"]]
    place = data.draw(st.sampled_from(places))
    place[data.draw(st.sampled_from([*sorted(place), "finds"]))] = data.draw(json_values)
    with suppress(PoopleError):
        assert backup.from_text(json.dumps(document)).games == SAMPLE.games


@given(mangled(b"3 0 1 0 cot-dot-dog").map(codes.seal) | st.text())
def test_a_fuzzed_challenge_gives_a_finished_game_or_a_message(code):
    with suppress(PoopleError):
        game = challenge.senders_game(code, "cat", "dog")
        assert (game.start, game.finished) == ("cat", True)
        assert all(len(word) == 3 and word.isalpha() for word in game.ladder)
