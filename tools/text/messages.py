"""Finds every message in the source."""

import ast
import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from babel.messages.catalog import Catalog

from ..steps import ROOT

FORMS = {"say": 1, "to_say": 1, "counted": 2}  # How many literals each function takes.
NOTE = "Translators:"
HTML_NOTE = re.compile(rf" *<!-- {NOTE}.*?-->\n")
COMMENT = re.compile(r"\s*(?:#|//|<!--) (.*?)(?: -->)?")
IN_HTML = re.compile(r"\[\[(.+?)\]\]")
_LITERAL = r'"(?:[^"\\]|\\.)*"'
# Babel's own reader of JavaScript cannot say where a literal stands, and the build must replace it.
IN_SCRIPT = re.compile(rf"\bsay\(\s*({_LITERAL})|\bcounted\(\s*({_LITERAL}),\s*({_LITERAL})")


class Found(NamedTuple):
    line: int  # From 0.
    forms: tuple[str, ...]


@cache
def template() -> Catalog:
    """In the order of the source, which keeps a screen's messages together."""
    catalog = Catalog(project="Poople", charset="utf-8")
    kinds = {"poople_core": ("*.py",), "tools/site": ("*.py",), "web": ("*.html", "*.js")}
    for top, patterns in kinds.items():
        for path in sorted(path for it in patterns for path in (ROOT / top).rglob(it)):
            if not re.fullmatch(r"[\w-]+", path.stem):  # A stray, such as ._game.py or game 2.py.
                continue
            place = (path.relative_to(ROOT).as_posix(), 0)
            source = path.read_text("utf-8")
            lines = source.split("\n")
            for line, forms in sorted(READERS[path.suffix](source)):
                message = forms if forms[1:] else forms[0]
                catalog.add(message, locations=[place], auto_comments=_note(lines[:line]))
    return catalog


def _note(above: list[str]) -> list[str]:
    """The comment for translators that ends on the line above a message."""
    comments = takewhile(bool, map(COMMENT.fullmatch, reversed(above)))
    note = " ".join(reversed([found[1] for found in comments if found])).partition(NOTE)[2]
    return [note.strip()] if note else []


def _in_html(source: str) -> Iterator[Found]:
    for found in IN_HTML.finditer(source):
        yield Found(source.count("\n", 0, found.start()), (found[1],))


def _in_script(source: str) -> Iterator[Found]:
    for call in IN_SCRIPT.finditer(source):
        forms = tuple(json.loads(literal) for literal in call.groups() if literal)
        yield Found(source.count("\n", 0, call.start()), forms)


def _in_python(source: str) -> Iterator[Found]:
    """Babel's reader would take the key in `say(TABLE["key"])` for a message."""
    for call in ast.walk(ast.parse(source)):
        match call:
            case ast.Call(func=ast.Name(name) | ast.Attribute(attr=name)) if name in FORMS:
                literals = [it for it in call.args[: FORMS[name]] if isinstance(it, ast.Constant)]
                if len(literals) == FORMS[name]:
                    yield Found(call.lineno - 1, tuple(str(it.value) for it in literals))


READERS = {".html": _in_html, ".js": _in_script, ".py": _in_python}
