"""The editions that ship, from their real dictionaries, and the pictures that a build draws."""

import functools
import os
import subprocess
import sys

import pytest
import resvg_py

from tools.edition import game_data
from tools.edition.edition_file import read_options
from tools.edition.lock import parse_lock
from tools.edition.look import Look
from tools.edition.order import recipe_from
from tools.site.notices import notices
from tools.site.pictures import pictures
from tools.steps import ROOT, BuildError, write_files

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" width="9mm" height="9mm">{}</svg>'
DOT = SQUARE.format('<circle cx="17" cy="17" r="17"/>')


@pytest.mark.parametrize(
    ("language", "accepted", "refused", "author"),
    [
        ("es", "niños comia dijo", "comía dpto madrid", "Santiago Bosio"),
        ("fr", "coeur yeux irons", "cœur kcal louvre", "Olivier R."),
        ("de", "häuser gross ging", "groß gmbh bonn", "Björn Jacke"),
    ],
)
def test_an_edition_has_inflected_forms_fair_days_and_its_own_notices(
    language, accepted, refused, author, capsys
):
    game = game_data.load(recipe_from(read_options(ROOT / "editions" / f"{language}.toml")))
    assert "Warning" not in capsys.readouterr().out
    assert game.lock == game.earlier_lock, f"Run: build.py lock --edition editions/{language}.toml"
    words = f"{accepted} {refused}".split()
    assert [it for it in words if it in game.tiers_of_length(len(it))] == accepted.split()
    assert len(game.starts) >= 182
    assert game.edition.lavatory == game.target
    published = notices(credit=game.credit).decode()
    assert all(part in published for part in (author, "wordfreq", "===== licenses/words.txt"))
    assert "SCOWL" not in published


poople = functools.cache(game_data.load)


def with_logo(folder, logo):
    (folder / "logo").write_bytes(logo)
    return pictures(poople()._replace(look=Look(folder / "logo")))


@pytest.mark.parametrize(
    "logo",
    [
        DOT.encode(),
        f'\ufeff<?xml version="1.0"?>\r\n{DOT}'.encode(),
        resvg_py.svg_to_bytes(DOT, dpi=96),
    ],
    ids=["svg", "svg from Windows", "png"],
)
def test_a_logo_is_in_every_picture(tmp_path, logo):
    ours, theirs = pictures(poople()), with_logo(tmp_path, logo)
    assert [one == other for one, other in zip(ours, theirs, strict=True)] == [False] * 4
    assert theirs == with_logo(tmp_path, logo)


def test_what_lies_beyond_a_pictures_edge_is_not_drawn(tmp_path):
    sprite = DOT.replace("</svg>", '<circle cx="60" cy="17" r="17"/></svg>')
    assert with_logo(tmp_path, sprite.encode()) == with_logo(tmp_path, DOT.encode())


@pytest.mark.parametrize(
    ("logo", "reason"),
    [
        (b"%PDF-1.7", "must be an SVG, PNG or JPEG"),
        (DOT[:-9].encode(), "shows nothing"),
        (SQUARE.format("<text>Us</text>").encode(), "convert it to outlines"),
        (bytes(6 * 2**20), "over the limit"),
    ],
    ids=["pdf", "cut short", "text", "huge"],
)
def test_a_logo_that_cannot_be_drawn_is_refused(tmp_path, logo, reason):
    with pytest.raises(BuildError, match=reason):
        with_logo(tmp_path, logo)


def run_build(folder, *words):
    command = [sys.executable, ROOT / "build.py", *words, "--edition", "ours.toml"]
    environment = {**os.environ, "POOPLE_ENVIRONMENT": "1"}
    return subprocess.check_output(command, cwd=folder, env=environment, text=True)


def test_the_smallest_game_builds_and_its_site_gives_its_lock_back(tmp_path):
    text = "target = 'dog'\nwords = 'words'\nstarts = 'starts'\nproof = 'proof'\n"
    files = {"ours.toml": text, "words": "cat\ncot\ncog\ndog\ndot\n", "starts": "cat\n"}
    write_files(tmp_path, {name: text.encode() for name, text in files.items()})
    run_build(tmp_path, "--out", "site")
    lock = (tmp_path / "ours.lock").read_bytes()
    (tmp_path / "ours.lock").unlink()
    (tmp_path / "words").write_text("cat\ndog\n")
    run_build(tmp_path, "lock", "--from", "site", "--out", "elsewhere")
    taken = parse_lock((tmp_path / "ours.lock").read_bytes(), "it")
    assert taken.days == parse_lock(lock, "it").days == (("cat", 3, "cat"),)
    assert (tmp_path / "site" / "index.html").exists()


def test_the_days_are_planned_proofread_and_posted_without_a_site(tmp_path):
    text = "target = 'boat'\nfirst-day = 2027-03-01\nday-turns = '00:00+01:00'\n"
    (tmp_path / "ours.toml").write_text(text + "starts = 'starts'\nproof = 'proof'")

    build = functools.partial(run_build, tmp_path)
    said = build("days", "--replan")
    _, *starts = (tmp_path / "starts").read_text().splitlines()
    assert f"The {len(starts):,} days repeat from 20" in said
    assert f"\n1\t2027-03-02\t{starts[1]}\t" in (tmp_path / "proof").read_text()
    post = build("today", "--hints", "--answer", "--date", "2027-03-02").splitlines()
    assert post[0].startswith(f"Boat Ladder #1: {starts[1].upper()} to BOAT, par ")
    assert post[1].startswith("Opens Tuesday 2027-03-02 at 00:00 UTC+1.")
