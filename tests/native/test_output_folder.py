"""`--out` replaces what a build wrote, and nothing else."""

import json

import pytest

pytest.importorskip("zopfli", reason="only the build's set-up has the site's tools")

from tools.site.output import RECORD, check_output_folder, write_site
from tools.steps import BuildError, digest, write_files

WHEEL = "poople_core-1.0.0-py3-none-any.whl"


def site(version, wheel=WHEEL):
    """The shape of a site, whose page and service worker name its assets."""
    contents = {"app": f"app {version}", "wasm": f"wasm {version}", "preview": f"art {version}"}
    names = {role: f"assets/{role}.{digest([text.encode()])}.x" for role, text in contents.items()}
    files = {names[role]: text for role, text in contents.items()}
    files["index.html"] = f'<script src="{names["app"]}"> <meta content="{names["preview"]}">'
    files["sw.js"] = json.dumps([names["app"], names["wasm"]])
    files |= {"_headers": f"headers {version}", wheel: f"wheel {version}"}
    return {name: text.encode() for name, text in files.items()}


def build(out, files):
    check_output_folder(out)
    write_site(out, files)


def contents(out):
    paths = (path for path in out.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in paths}


def test_a_rebuild_removes_its_own_files_and_keeps_the_owners(tmp_path):
    theirs = {
        "CNAME": b"example.org",
        "assets/logo.png": b"mine",
        "assets/photo.0123456789ab.png": b"named like ours",
        "assets/fonts/serif.woff": b"mine",
        "poople_core-0.9.0-py3-none-any.whl": b"older",
    }
    build(tmp_path, site(1))
    write_files(tmp_path, theirs)
    for version in (2, 3):
        build(tmp_path, site(version))
        assert contents(tmp_path) == site(version) | theirs


def test_a_site_has_one_wheel(tmp_path):
    newer = site(2, "poople_core-1.1.0-py3-none-any.whl")
    for files in site(1), newer:
        build(tmp_path, files)
    assert contents(tmp_path) == newer


@pytest.mark.parametrize("version", [1, 2])
def test_edited_files_are_named_and_nothing_is_overwritten(tmp_path, version):
    build(tmp_path, site(1))
    write_files(tmp_path, {"_headers": b"mine", "index.html": b"with my banner"})
    before = contents(tmp_path)
    with pytest.raises(BuildError, match=r"would overwrite them: _headers, index\.html\."):
        build(tmp_path, site(version))
    assert contents(tmp_path) == before
    for name in ("_headers", "index.html"):
        (tmp_path / name).unlink()
    build(tmp_path, site(version))
    assert contents(tmp_path) == site(version)


def test_gits_line_ends_are_no_edit(tmp_path):
    build(tmp_path, site(1) | {"_headers": b"one\ntwo\n"})
    (tmp_path / "_headers").write_bytes(b"one\r\ntwo\r\n")
    build(tmp_path, site(2))
    assert contents(tmp_path) == site(2)


def test_a_file_that_was_edited_is_not_removed(tmp_path):
    build(tmp_path, site(1) | {"extra.txt": b"ours"})
    (tmp_path / "extra.txt").write_text("mine now")
    build(tmp_path, site(2))
    assert contents(tmp_path) == site(2) | {"extra.txt": b"mine now"}


def test_the_owners_file_wins_a_name_that_a_later_build_wants(tmp_path, capsys):
    build(tmp_path, site(1))
    (tmp_path / "404.html").write_text("mine")
    for _ in range(2):
        build(tmp_path, site(2) | {"404.html": b"ours"})
    assert (tmp_path / "404.html").read_text() == "mine"
    assert "Keeping your own" in capsys.readouterr().out


def test_a_folder_with_only_clutter_is_empty(tmp_path):
    clutter = {".git/HEAD": b"ref", ".DS_Store": b"", "poople-love-2025-08-14.lock": b"days"}
    write_files(tmp_path, clutter)
    build(tmp_path, site(1))
    assert contents(tmp_path) == site(1) | clutter


@pytest.mark.parametrize(
    "theirs",
    [
        {WHEEL: b"downloaded"},
        {WHEEL: b"downloaded", "index.html": b"my page", "sw.js": b"mine", "assets/a.png": b""},
        site(1),
        {RECORD: b"[", "index.html": b"my page"},
    ],
)
def test_someone_elses_folder_is_refused_untouched(tmp_path, theirs):
    write_files(tmp_path, theirs)
    before = contents(tmp_path)
    with pytest.raises(BuildError, match="Choose another --out"):
        build(tmp_path, site(2))
    assert contents(tmp_path) == before


def test_a_record_cannot_reach_outside_its_folder(tmp_path):
    record = json.dumps({"files": {"../notes.txt": digest([b"mine"])}}).encode()
    write_files(tmp_path, {"notes.txt": b"mine", f"site/{RECORD}": record})
    build(tmp_path / "site", site(1))
    assert (tmp_path / "notes.txt").exists()


def test_a_build_that_was_cut_short_can_be_run_again(tmp_path):
    build(tmp_path, site(1))
    with pytest.raises(BuildError, match="Cannot write the site"):
        build(tmp_path, {"sw.js": b"new", "index.html/blocked": b"", "_headers": b"new"})
    build(tmp_path, site(3))
    assert contents(tmp_path) == site(3)
