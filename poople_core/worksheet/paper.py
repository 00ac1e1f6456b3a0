"""A sheet as it is printed: one tree and one stylesheet, for both the page and a file."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict

from ..text import say
from .sheet import Rung, Sheet

_LONGEST_BESIDE = 12  # Letters that fit a quarter of the page.
_STAR = "★"

# Ladders are inline blocks, since WebKit slices flex and grid items across pages. The empty boxes
# in the margins keep Chromium from printing the game's name and address there.
PAPER_STYLE = """
@page { margin: 12mm; @top-left { content: ""; } @bottom-left { content: ""; } }
.paper { font: 10.5pt/1.2 "Sassoon Primary", Andika, system-ui, sans-serif; }
.paper { color: #000; background: #fff; text-align: start; }
.paper.young { font-size: 12pt; }
.paper.large { font-size: 18pt; }
.paper * { all: revert; box-sizing: border-box; margin: 0; padding: 0; }
.paper .heading { display: flex; flex-wrap: wrap; align-items: baseline; gap: 1em 1.5em; }
.paper h2 { flex: 1 1 auto; font: inherit; font-size: 1.7em; font-weight: bold; }
.paper h2 { min-width: 0; overflow-wrap: anywhere; }
.paper h3 { font: inherit; font-size: 1.15em; font-weight: bold; }
.paper p { margin: 0.7em 0 0.9em; }
.paper .pupil { flex: 0 1 17em; padding-top: 1em; border-bottom: 0.25mm solid; }
.paper .steps { display: inline-block; width: 50%; padding: 0 0.8em 1.4em 0; }
.paper .steps { vertical-align: top; break-inside: avoid; }
.paper .steps.across { width: 100%; }
.paper table { width: 100%; border-collapse: collapse; }
.paper td { padding: 0.15em 0; border-bottom: 0.2mm dotted #888; vertical-align: middle; }
.paper .boxes { width: 1%; padding-inline-end: 0.6em; white-space: nowrap; }
.paper .boxes span { display: inline-block; width: 1.5em; height: 1.7em; vertical-align: middle; }
.paper .boxes span { margin-right: -0.25mm; border: 0.25mm solid; font-size: 1.45em; }
.paper .boxes span { line-height: 1.55; text-align: center; }
.paper .boxes .printed { border-width: 0.5mm; font-weight: bold; }
.paper .boxes .fresh { background: #dcdcdc; }
.paper .boxes .fresh { -webkit-print-color-adjust: exact; print-color-adjust: exact; }
.paper small { display: block; font-size: 0.8em; font-weight: bold; }
.paper .clue-text { overflow-wrap: anywhere; }
.paper .apart h3 { margin-top: 0.4em; }
.paper .apart .opening { display: inline-block; width: 100%; break-inside: avoid; }
.paper .copy { display: inline-block; width: 100%; break-inside: avoid; }
.paper .copy span { display: inline-block; width: 23%; margin: 1.1em 0 0 2%; }
.paper .copy span { border-bottom: 0.25mm solid; }
.paper .copy b { display: inline-block; width: 25%; margin-top: 0.7em; font-size: 1.2em; }
.paper .copy b { white-space: nowrap; }
.paper .copy.above b { width: 100%; }
.paper .copy.above span { width: 48%; margin: 1.6em 2% 0 0; }
.paper .key { break-before: page; }
.paper .key ol { padding: 1em 0 0 2.2em; font-size: 1.15em; }
.paper .key li { margin-bottom: 0.7em; break-inside: avoid; }
"""


class PaperNode(TypedDict):
    tag: str
    kind: str  # Its class.
    children: list["PaperNode | str"]
    ladder: NotRequired[int]  # On a ladder's heading: its index.
    word: NotRequired[str]  # On a clue: its answer.


def paper(
    sheet: Sheet, title: str = "", own_clues: Mapping[str, str] | None = None, large: bool = False
) -> PaperNode:
    ladders = [sheet.rungs(ladder, own_clues) for ladder in sheet.ladders]
    size = "large" if large else "young" if sheet.is_for_infants else ""
    title = title or (say("Word ladders") if ladders else say("Spellings"))
    parts = [_node("div.heading", _node("h2", title), _node("span.pupil", say("Name")))]
    if ladders:
        parts.append(_node("p", _how_to_play([rung for rungs in ladders for rung in rungs])))
        for index, rungs in enumerate(ladders):
            parts.append(_ladder(index, rungs, large or sheet.is_wide(sheet.ladders[index])))
    if sheet.apart:
        parts.append(_apart(sheet.apart, large))
    if ladders:
        heading = _node("h2", say("Answers: {title}", title=title))
        key = _node("ol", *map(_answer, ladders))
        parts.append(_node("div.key", heading, key))
    return _node(f"article.paper {size}".strip(), *parts)


def _node(name: str, *children: "PaperNode | str") -> PaperNode:
    tag, _, kind = name.partition(".")
    return {"tag": tag, "kind": kind, "children": list(children)}


def _how_to_play(rungs: list[Rung]) -> str:
    sentences = [say("Start at the top. Use each clue to make a new word from the one above it.")]
    if any(rung.new_letter is not None for rung in rungs):
        sentences.append(say("The new letter goes in the shaded box."))
    if any(rung.is_listed for rung in rungs):
        sentences.append(say("Your spelling words have a {star}.", star=_STAR))
    return " ".join(sentences)


def _ladder(index: int, rungs: list[Rung], is_wide: bool) -> PaperNode:
    heading = _node("h3", say("Ladder {number}", number=index + 1))
    heading["ladder"] = index
    rows = [_row(rungs[0], heading), *(_row(rung, *_told(rung)) for rung in rungs[1:])]
    table = _node("table", _node("tbody", *rows))
    return _node("div.steps across" if is_wide else "div.steps", table)


def _row(rung: Rung, *beside: PaperNode) -> PaperNode:
    if rung.clue is None:
        boxes = [_node("span.printed", letter) for letter in rung.spelling]
    else:
        places = range(len(rung.word))
        boxes = [_node("span.fresh" if at == rung.new_letter else "span") for at in places]
    return _node("tr", _node("td.boxes", *boxes), _node("td", *beside))


def _told(rung: Rung) -> list[PaperNode]:
    how = _node("small", f"{_STAR} {rung.instruction}" if rung.is_listed else rung.instruction)
    if rung.clue is None:
        return [how]
    clue = _node("span.clue-text", rung.clue)
    clue["word"] = rung.word
    return [how, clue]


def _apart(words: list[str], large: bool) -> PaperNode:
    def row(word: str) -> PaperNode:
        # A word to be learned is never broken, so a long one stands above two longer lines.
        if large or len(word) > _LONGEST_BESIDE:
            return _node("div.copy above", _node("b", word), *[_node("span")] * 2)
        return _node("div.copy", _node("b", word), *[_node("span")] * 3)

    first, *rest = map(row, words)
    heading = _node("h3", say("Look, say, cover, write, check"))
    return _node("div.apart", _node("div.opening", heading, first), *rest)


def _answer(rungs: list[Rung]) -> PaperNode:
    words = (_node("b" if rung.is_listed else "span", rung.spelling) for rung in rungs)
    return _node("li", *[part for word in words for part in (" → ", word)][1:])
