"""Where a game's lock is kept, and what happens when it is missing, damaged or another game's."""

import shutil
import zipfile

import pytest

from tests.support.editor import Editor, played
from tests.support.host import Host
from tests.support.own_game import every_word
from tools.edition.lock import POOPLE, Identity, parse_lock
from tools.edition.published import published_lock
from tools.steps import BuildError

COPY = "poople-dddd-2027-01-04.lock"


@pytest.fixture
def editor(tmp_path):
    return Editor(tmp_path / "checkout", "dddd", dict.fromkeys(every_word("abcd"), 3))


def site_before_locks(folder, version="2.0.0", **tables):
    """With the tables that its wheel had."""
    folder.mkdir()
    with zipfile.ZipFile(folder / f"poople_core-{version}-py3-none-any.whl", "w") as wheel:
        for name, text in tables.items():
            wheel.writestr(f"poople_core/data/{name}", text)
    return folder


def old_site_of(editor, folder):
    """The editor's game, with days that no plan would give it."""
    tables = editor.build().tables | {"schedule.txt": "abcd\naaaa\n"}
    shutil.rmtree(editor.out)
    editor.lock.unlink()
    return site_before_locks(folder, **tables)


def test_the_first_build_writes_the_lock_and_the_site_has_a_copy(editor):
    game = editor.build()
    assert editor.lock.read_bytes() == (editor.out / COPY).read_bytes()
    assert parse_lock(editor.lock.read_bytes(), "it") == game.lock


def test_a_lock_checked_out_on_windows_is_read_and_left_alone(editor):
    editor.build()
    windows = b"\xef\xbb\xbf" + editor.lock.read_bytes().replace(b"\n", b"\r\n")
    editor.lock.write_bytes(windows)
    editor.build()
    assert editor.lock.read_bytes() == windows


@pytest.mark.parametrize(
    ("harm", "reason"),
    [
        (lambda text: text.replace('\n0 = ["', '\n0 = ["d', 1), "was edited"),
        (lambda text: text.replace("poople-dddd", "ours"), "was edited"),
        (lambda text: text.partition("\n70 = ")[0], "cut short"),
        (lambda text: text[:300], "is damaged"),
        (lambda text: "", "is damaged"),
        (lambda text: f"<<<<<<< HEAD\n{text}", "is damaged"),
        (lambda text: text.replace("format = 1", "format = 2"), "a newer version"),
    ],
)
def test_a_harmed_lock_is_refused_until_the_sites_is_taken(editor, harm, reason):
    editor.build()
    sound = editor.lock.read_text()
    editor.lock.write_text(harm(sound))
    with pytest.raises(BuildError, match=reason):
        editor.build()
    editor.take_lock(editor.out)
    assert editor.lock.read_text() == sound


def test_a_lost_lock_comes_back_from_the_output_folder(editor):
    before = editor.build()
    editor.lock.unlink()
    editor.today = 100
    editor.write("poor-starts", before.starts[:9])
    assert (played(editor.build()), editor.lock.exists()) == (played(before), True)


def test_locked_refuses_a_lock_that_is_missing_or_would_change(editor):
    with pytest.raises(BuildError, match="missing or out of date"):
        editor.build(locked=True)
    game = editor.build()
    editor.write("poor-starts", game.starts[-1:])
    with pytest.raises(BuildError, match="missing or out of date"):
        editor.build(locked=True)
    assert parse_lock(editor.lock.read_bytes(), "it") == game.lock


def test_a_lock_that_cannot_be_written_stops_only_a_build_that_changes_it(editor):
    game = editor.build()
    editor.lock.with_suffix(".lock.new").mkdir()  # Permissions would not stop root.
    editor.build()
    editor.write("poor-starts", game.starts[-1:])
    with pytest.raises(BuildError, match="cannot write"):
        editor.build()


@pytest.mark.parametrize("change", [{"target": "aaaa"}, {"first-day": "2027-02-01"}])
def test_the_target_and_first_day_are_free_only_until_the_game_begins(editor, change):
    editor.today = -7
    before = dict(editor.keys)
    assert editor.build().storage_prefix == "poople-dddd-2027-01-04:"
    editor.keys |= change
    assert editor.build().storage_prefix != "poople-dddd-2027-01-04:"
    editor.today, editor.keys = 100, before
    with pytest.raises(BuildError, match="which has begun"):
        editor.build()


def test_games_made_by_flags_keep_their_locks_in_the_output_folder(editor):
    games = {}
    for target in ("aaaa", "bbbb"):
        editor.flags = {"edition": None, "words": editor.folder / "words", "target": target}
        games[target] = editor.build()
    editor.flags |= {"target": "aaaa", "poor_starts": [editor.folder / "poor-starts"]}
    editor.write("poor-starts", games["aaaa"].starts[:9])
    assert played(editor.build()) == played(games["aaaa"])
    assert not editor.lock.exists()


def test_a_flag_that_makes_another_game_leaves_the_files_lock_alone(editor):
    ours = editor.build().lock
    editor.flags = {"target": "aaaa"}
    assert editor.build().target == "aaaa"
    assert parse_lock(editor.lock.read_bytes(), "it") == ours


def test_a_build_into_a_site_from_before_locks_takes_its_days(editor, tmp_path):
    editor.out = old_site_of(editor, tmp_path / "old")
    assert played(editor.build()) == [("abcd", 3), ("aaaa", 4)]


def test_a_lock_that_disagrees_with_the_output_folder_is_not_published_there(editor, tmp_path):
    old = old_site_of(editor, tmp_path / "old")
    editor.build()
    editor.out = old
    with pytest.raises(BuildError, match="disagree on days that have opened"):
        editor.build()
    editor.take_lock(old)
    assert editor.build().starts == ["abcd", "aaaa"]


@pytest.mark.parametrize("ending", ["", "index.html#/stats"])
def test_a_lock_is_taken_from_a_sites_address(editor, tmp_path, monkeypatch, ending):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    old = old_site_of(editor, tmp_path / "old")
    planned = editor.build().starts
    new, editor.out = editor.out, tmp_path / "empty"
    for folder, starts in ((old, ["abcd", "aaaa"]), (new, planned)):
        host = Host(folder)
        with host.running():
            editor.take_lock(host.url + ending)
        assert [start for start, _ in editor.days()] == starts
    with pytest.raises(BuildError, match="cannot read http"):
        editor.take_lock("http://127.0.0.1:port/")


def test_a_site_without_this_game_or_with_a_damaged_wheel_gives_no_lock(editor, tmp_path):
    old = old_site_of(editor, tmp_path / "old")
    editor.keys["target"] = "aaaa"
    with pytest.raises(BuildError, match="has no game of AAAA from 2027-01-04"):
        editor.take_lock(old)
    with pytest.raises(BuildError, match="is not a folder, nor an address"):
        editor.take_lock(tmp_path / "absent")
    next(old.iterdir()).write_bytes(b"PK")
    with pytest.raises(BuildError, match="is damaged"):
        editor.take_lock(old)
    assert not editor.lock.exists()


@pytest.mark.parametrize(
    ("target", "heading", "prefix"),
    [("poop", "# Days\n", "poople:"), ("poop", "", "poople-poop:"), ("loop", "", "poople-loop:")],
)
def test_an_old_site_keeps_its_histories_where_they_were(tmp_path, target, heading, prefix):
    tables = {
        "field.csv": f"word,distance\ncoop,1\n{target},0\n",
        "words-4.csv": f"word,tier\ncoop,1\n{target},1\n",
        "schedule.txt": f"{heading}coop\n",
    }
    site = site_before_locks(tmp_path / "old", "1.0.0", **tables)
    assert published_lock(site, Identity(target, POOPLE.first_day)).storage_prefix == prefix
