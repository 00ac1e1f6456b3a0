"""Puzzles as one HTML file to print, with the answers on a page of their own."""

import html
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..rules.game import plural

_STYLE = """
@page { margin: 14mm; }
* { box-sizing: border-box; }
body { max-width: 182mm; margin: 0 auto; font: 11pt/1.35 system-ui, sans-serif; color: #000; }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 10mm; }
h1 { margin: 0; font-size: 20pt; }
h2 { margin: 0 0 1.5mm; font-size: 11pt; }
h2 small { margin-left: 1mm; font: inherit; font-weight: normal; color: #444; }
p { margin: 2mm 0 6mm; }
.name { width: 70mm; border-bottom: 0.25mm solid; }
.puzzles { display: flex; flex-wrap: wrap; gap: 7mm 9mm; }
.puzzles section { break-inside: avoid; }
.clued section { flex: 0 1 86mm; min-width: min-content; }
.clued table { width: 100%; }
.clued.wide section { flex-basis: 100%; }
table { border-collapse: collapse; }
td { width: 9mm; min-width: 9mm; height: 9mm; padding: 0; }
td { border: 0.25mm solid; text-align: center; }
.given td { border-width: 0.5mm; font-size: 14pt; font-weight: bold; }
td.clue { width: auto; padding: 0.7mm 0 0.7mm 2.5mm; border: 0; font-size: 8.5pt; }
td.clue { border-block: 0.2mm dotted #888; line-height: 1.15; text-align: start; }
.answers { break-before: page; }
.answers li { margin-bottom: 2mm; break-inside: avoid; }
@media screen { body { padding: 10mm 4mm; } .answers { margin-top: 100vh; } }
"""
_MAX_LETTERS_BESIDE_CLUES = 5  # In two columns.


class Puzzle(NamedTuple):
    ladder: list[str]
    clues: list[str | None] | None  # For the words between the ends.

    @property
    def par(self) -> int:
        return len(self.ladder) - 1


def as_html(puzzles: Sequence[Puzzle], capitals: Callable[[str], str]) -> str:
    first = puzzles[0]
    layout = "puzzles"
    if first.clues:
        layout += " clued wide" if len(first.ladder[0]) > _MAX_LETTERS_BESIDE_CLUES else " clued"
    sections = (_section(number, puzzle, capitals) for number, puzzle in enumerate(puzzles, 1))
    direction = _direction(first.ladder[0])
    arrow = " ← " if direction == "rtl" else " → "
    answers = (
        f'<li><span dir="{direction}">{html.escape(arrow.join(map(capitals, ladder)))}</span></li>'
        for ladder, _ in puzzles
    )
    page = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>Word ladders</title>\n<style>{_STYLE}</style>",
        '<header><h1>Word ladders</h1><span class="name">Name</span></header>',
        "<p>Turn the top word into the bottom word. Change one letter in each row, and make a real "
        f"word every time.{' Each clue describes the word beside it.' if first.clues else ''}</p>",
        f'<main class="{layout}">',
        *sections,
        '</main>\n<section class="answers"><h1>Answers</h1>',
        "<p>Any other ladder of real words with as few steps is right too.</p>\n<ol>",
        *answers,
        "</ol></section>\n</html>",
    ]
    # In plain ASCII it survives whatever encoding a shell redirects it with.
    return "\n".join(page).encode("ascii", "xmlcharrefreplace").decode()


def _section(number: int, puzzle: Puzzle, capitals: Callable[[str], str]) -> str:
    start, *between, target = puzzle.ladder

    def given(word: str) -> str:
        cells = "".join(f"<td>{html.escape(_alone(letter))}</td>" for letter in capitals(word))
        return f'<tr class="given">{cells}</tr>'

    blanks = (
        f"<tr>{'<td></td>' * len(start)}"
        + (f'<td class="clue">{html.escape(clue or "")}</td></tr>' if puzzle.clues else "</tr>")
        for clue in puzzle.clues or [None] * len(between)
    )
    return (
        f"<section><h2>{number}. <small>{plural(puzzle.par, 'step')}</small></h2>"
        f'<table dir="{_direction(start)}">{given(start)}{"".join(blanks)}{given(target)}</table>'
        "</section>"
    )


def _direction(word: str) -> str:
    return "rtl" if unicodedata.bidirectional(word[0]) in ("R", "AL") else "ltr"


def _alone(letter: str) -> str:
    """A vowel sign in a box of its own needs something to sit on."""
    return f"◌{letter}" if unicodedata.category(letter)[0] == "M" else letter
