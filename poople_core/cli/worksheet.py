"""Puzzles as one HTML file to print, with the answers on a page of their own."""

import html
import unicodedata
from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from ..text import counted, language, say
from ..words.letters import is_right_to_left

# Puzzles are inline blocks, since WebKit slices flex and grid items across pages.
_STYLE = """
@page { margin: 14mm; }
* { box-sizing: border-box; }
body { max-width: 182mm; margin: 0 auto; font: 1rem/1.35 system-ui, sans-serif; color: #000; }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 10mm; }
h1 { margin: 0; font-size: 1.8rem; overflow-wrap: anywhere; }
h2 { margin: 0 0 1mm; font-size: 1rem; }
h2 small { margin-left: 1mm; font: inherit; font-weight: normal; color: #444; }
p { margin: 2mm 0 4mm; }
.name { flex: 0 0 35%; border-bottom: 0.25mm solid; }
main section { display: inline-block; width: var(--column); min-width: min-content; }
main section { padding: 0 5mm 5mm 0; vertical-align: top; break-inside: avoid; }
table { border-collapse: collapse; }
td { width: var(--box); min-width: var(--box); height: var(--box); padding: 0; }
td { border: 0.25mm solid; line-height: 1; text-align: center; }
.given td { border-width: 0.5mm; font-size: calc(var(--box) * 0.56); font-weight: bold; }
.clued { width: 100%; }
td.clue { width: auto; padding: 0.7mm 0 0.7mm 2.5mm; border: 0; font-size: 0.8rem; }
td.clue { border-block: 0.2mm dotted #888; line-height: 1.15; text-align: start; }
a { display: block; margin-top: 1mm; font-size: 0.65rem; line-height: 1.15; color: inherit; }
a { overflow-wrap: anywhere; text-decoration: none; }
.answers { break-before: page; }
.answers ol { padding-left: 3em; }
.answers li { margin-bottom: 2mm; break-inside: avoid; }
@media screen { body { padding: 10mm 4mm; } .answers { margin-top: 100vh; } }
"""
# In millimetres. A page is what both A4 and US Letter leave for puzzles, under the heading,
# in WebKit, which prints about a tenth larger than it is asked to.
_PAGE_WIDTH, _PAGE_HEIGHT = 170, 203
_GAP, _NUMBER, _LINK, _NARROWEST_CLUE = 6, 6, 9, 34
_SMALLEST_BOX, _USUAL_BOX, _LARGE_BOX = 5.5, 9, 12.5
_PUZZLES_TO_A_PAGE = 12


class Puzzle(NamedTuple):
    ladder: list[str]
    clues: list[str | None] | None  # For the words between the ends.
    link: str | None

    @property
    def par(self) -> int:
        return len(self.ladder) - 1


class Look(NamedTuple):
    title: str | None
    cased: Callable[[str], str]
    large_print: bool


def as_html(puzzles: Sequence[Puzzle], look: Look) -> str:
    has_clues = any(map(_has_clues, puzzles))
    box, columns = _layout(puzzles, has_clues, look.large_print)
    sizes = (
        f"html {{ font-size: {18 if look.large_print else 11}pt; "
        f"--box: {box:.1f}mm; --column: {99.9 / columns:.2f}%; }}"
    )
    title = look.title or say("Word ladders")
    rules = [
        say("Turn the top word into the bottom word."),
        say("Change one letter in each row, and make a real word every time."),
        *([say("Each clue describes the word beside it.")] if has_clues else []),
    ]
    others = say("Any other ladder of real words with as few steps is right too.")
    page = [
        f"<header><h1>{html.escape(title)}</h1>",
        f'<span class="name">{html.escape(say("Name"))}</span></header>',
        f"<p>{html.escape(' '.join(rules))}</p>",
        f"<main>{''.join(_section(at, each, look) for at, each in enumerate(puzzles, 1))}</main>",
        f'<section class="answers"><h1>{html.escape(say("Answers"))}</h1>',
        f"<p>{html.escape(others)}</p>\n<ol>",
        *(_answer(puzzle.ladder, look) for puzzle in puzzles),
        "</ol></section>",
    ]
    return document(title, _STYLE + sizes, page)


def document(title: str, style: str, body: list[str]) -> str:
    page = [
        f'<!doctype html>\n<html lang="{language()["locale"]}">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{html.escape(title)}</title>\n<style>{style}\n</style>",
        *body,
        "</html>",
    ]
    # In plain ASCII it survives whatever encoding a shell redirects it with.
    return "\n".join(page).encode("ascii", "xmlcharrefreplace").decode()


def _has_clues(puzzle: Puzzle) -> bool:
    return any(puzzle.clues or ())


def _layout(puzzles: Sequence[Puzzle], has_clues: bool, large_print: bool) -> tuple[float, int]:
    """The side of a letter's box, and the number of columns."""
    letters = max(len(puzzle.ladder[0]) for puzzle in puzzles)
    if not (has_clues or large_print):
        rungs = max(len(puzzle.ladder) for puzzle in puzzles)
        around = _NUMBER + _GAP + (_LINK if puzzles[0].link else 0)

        def box_to_fit(columns: int) -> float:
            rows = ceil(min(len(puzzles), _PUZZLES_TO_A_PAGE) / columns)
            across, down = _PAGE_WIDTH / columns - _GAP, _PAGE_HEIGHT / rows - around
            return min(_USUAL_BOX, across / letters, down / rungs)

        if box_to_fit(columns := max((4, 3, 6, 2), key=box_to_fit)) >= _SMALLEST_BOX:
            return box_to_fit(columns), columns
    box = min(_LARGE_BOX if large_print else _USUAL_BOX, (_PAGE_WIDTH - _GAP) / letters)
    beside = _NARROWEST_CLUE * box / _USUAL_BOX if has_clues else 0
    return box, max(1, int(_PAGE_WIDTH // (box * letters + beside + _GAP)))


def _section(number: int, puzzle: Puzzle, look: Look) -> str:
    start, *between, target = puzzle.ladder

    def given(word: str) -> str:
        cells = "".join(f"<td>{html.escape(_alone(letter))}</td>" for letter in look.cased(word))
        return f'<tr class="given">{cells}</tr>'

    clues, kind = [""] * len(between), ""
    if _has_clues(puzzle):
        clues = [f'<td class="clue">{html.escape(clue or "")}</td>' for clue in puzzle.clues or ()]
        kind = ' class="clued"'
    blanks = "".join(f"<tr>{'<td></td>' * len(start)}{clue}</tr>" for clue in clues)
    steps, link = (
        counted("{count} step", "{count} steps", puzzle.par),
        html.escape(puzzle.link or ""),
    )
    return (
        f"<section><h2>{number}. <small>{html.escape(steps)}</small></h2>\n"
        f'<table dir="{_direction(start)}"{kind}>{given(start)}{blanks}{given(target)}</table>'
        + (link and f'<a href="{link}">{link.replace("/", "/<wbr>")}</a>')
        + "</section>"
    )


def _answer(ladder: list[str], look: Look) -> str:
    direction = _direction(ladder[0])
    words = (" ← " if direction == "rtl" else " → ").join(map(look.cased, ladder))
    return f'<li><span dir="{direction}">{html.escape(words)}</span></li>'


def _direction(word: str) -> str:
    return "rtl" if is_right_to_left(word) else "ltr"


def _alone(letter: str) -> str:
    """A vowel sign in a box of its own needs something to sit on."""
    return f"◌{letter}" if unicodedata.category(letter)[0] == "M" else letter
