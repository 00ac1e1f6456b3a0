"""The docs' links lead somewhere, and the files that they name exist."""

import re
from fnmatch import fnmatchcase
from urllib.parse import unquote

import pytest

from tests.support.oracle import ROOT

PAGES = [
    ROOT / "README.md",
    ROOT / "NOTICE.md",
    ROOT / "CHANGELOG.md",
    *sorted((ROOT / "docs").glob("*.md")),
]
FOLDERS = [".ci", ".github", "docs", "editions", "licenses", "poople_core", "tests", "tools", "web"]
PATHS = [*ROOT.iterdir(), *(path for top in FOLDERS for path in (ROOT / top).rglob("*"))]
NAMES = [f"/{path.relative_to(ROOT).as_posix()}" for path in PATHS]
FOLDER_NAMES = {*FOLDERS, *(path.name for path in PATHS if path.is_dir() and path.parent != ROOT)}
# The site's own files and Pyodide's are not in the repository, but the build names them.
BUILD = "".join(path.read_text("utf-8") for path in (ROOT / "tools" / "site").glob("*.py"))

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def dead_links(text, page):
    links = re.findall(r'(?:\]\(|\b(?:src|href)=")([^\s)"]+)', re.sub("`[^`]*`", "", text))
    return [link for link in links if ":" not in link and not resolves(link, page)]


def resolves(link, page):
    name, _, anchor = unquote(link).partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


def missing_paths(text):
    """A path may leave out its leading folders, as in `rules/game.py`."""
    words = " ".join(re.findall("`([^`]*)`", text)).split()
    return [
        word
        for word in filter(is_repository_path, words)
        if not any(fnmatchcase(name, f"*/{word.rstrip('/')}") for name in NAMES)
    ]


def is_repository_path(word):
    if re.fullmatch(r"\w[\w.-]*\.(py|js|ts|css|md|toml)", word):
        return word not in BUILD
    return bool(re.fullmatch(r"[\w.-]+/[\w.*/-]*", word)) and word.split("/")[0] in FOLDER_NAMES


@each_page
def test_every_link_resolves(page):
    assert dead_links(prose(page), page) == []


@each_page
def test_every_path_exists(page):
    assert missing_paths(prose(page)) == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[3:] if f"(docs/{page.name})" not in prose(PAGES[0])] == []


def test_dead_links_and_paths_are_noticed():
    links = '[a](#docs) [b](#gone) [c](docs/words.md#tiers) [d](gone.md) <img src="gone.png">'
    assert dead_links(links, ROOT / "README.md") == ["#gone", "gone.md", "gone.png"]
    paths = "`web/art/*.svg` `#/day/1` `6/5` `pytest tests/gone` `rules/gone.py` `gone.js`"
    assert missing_paths(paths) == ["tests/gone", "rules/gone.py", "gone.js"]
