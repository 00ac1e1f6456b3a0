"""`poople puzzles --spelling` and `--age`: the teacher's page's sheet, as text, JSON or HTML."""

import html
import json
from argparse import Namespace

from ..errors import MissingTableError, PoopleError
from ..text import say
from ..words.lexicon import normalize
from ..worksheet import clues
from ..worksheet.paper import PAPER_STYLE, PaperNode, paper
from ..worksheet.sheet import DEFAULT_AGE, NAMES, READY_MADE, Sheet
from ..worksheet.spelling_list import MAX_WORDS, SpellingList
from . import word_list, worksheet

_ON_SCREEN = (
    "@media screen { .paper { max-width: 186mm; margin: auto; } .key { padding-top: 5em; } }"
)


def print_sheet(options: Namespace, seed: int) -> None:
    _check_flags(options)
    listed = SpellingList([], [])
    if options.spelling is not None:
        listed = word_list.spelling_list(options.spelling, options.encoding, MAX_WORDS)
    avoided = list(map(normalize, word_list.named_in(options.avoid)))
    sheet, count = Sheet(listed.words, options.age or DEFAULT_AGE, avoided), options.count
    sheet.deal(seed, count=count or READY_MADE)
    if count and not listed.words and len(sheet.ladders) < count:
        raise PoopleError(f"there are {len(sheet.ladders)} such ladders, and --count is {count}")
    if options.json:
        print(json.dumps(_as_json(sheet, listed.skipped)))
    elif options.html:
        body = _as_html(paper(sheet, options.title or "", large=options.large_print))
        style = f"body {{ margin: 0; }}{PAPER_STYLE}{_ON_SCREEN}"
        print(worksheet.document(options.title or say("Word ladders"), style, [body]))
    else:
        print(_as_text(sheet, options.title))


def _check_flags(options: Namespace) -> None:
    own = "--age" if options.spelling is None else "--spelling"
    for flag in "words", "target", "targets", "any_words":
        if getattr(options, flag):
            raise PoopleError(f"choose one of {own} and --{flag.replace('_', '-')}")
    idle = ["length", "par", "max_tier", "starter", "site", "format", "skip_names"]
    for flag in [*idle, "encoding" if options.spelling is None else "count"]:
        if getattr(options, flag):
            word_list.warn(f"--{flag.replace('_', '-')} changes nothing with {own}")
    try:
        clues.entries()
    except MissingTableError:
        raise PoopleError(f"{own} needs clues for children, and this game has none") from None


def _as_json(sheet: Sheet, skipped: list[str]) -> dict[str, object]:
    puzzles = [
        {
            "ladder": ladder,
            "rungs": [
                {"word": it.word, "instruction": it.instruction or None, "clue": it.clue}
                for it in sheet.rungs(ladder)
            ],
        }
        for ladder in sheet.ladders
    ]
    # As on the ladders, the dictionary's words are in lower case.
    apart = [
        it.lower() if clues.is_in_dictionary(it.lower()) and it not in NAMES else it
        for it in sheet.apart
    ]
    return {"puzzles": puzzles, "apart": apart, "skipped": skipped}


def _as_html(node: PaperNode | str) -> str:
    if isinstance(node, str):
        return html.escape(node)
    kind = node["kind"] and f' class="{node["kind"]}"'
    return f"<{node['tag']}{kind}>{''.join(map(_as_html, node['children']))}</{node['tag']}>"


def _as_text(sheet: Sheet, title: str | None) -> str:
    blocks, answers = [title] if title else [], []
    for number, rungs in enumerate(map(sheet.rungs, sheet.ladders), 1):
        lines = [say("Ladder {number}", number=number)]
        for rung in rungs:
            places = range(len(rung.word))
            blank = "".join("?" if at == rung.new_letter else "_" for at in places)
            told = f"{rung.instruction}: {rung.clue}" if rung.clue else rung.instruction
            lines.append(f"  {' '.join(blank if rung.clue else rung.spelling):<15}{told}".rstrip())
        blocks.append("\n".join(lines))
        answers.append(f"{number}. {' '.join(rung.spelling for rung in rungs)}")
    if sheet.apart:
        blocks.append("\n  ".join([say("Look, say, cover, write, check"), *sheet.apart]))
    if answers:
        blocks.append("\n".join([say("Answers"), *answers]))
    return "\n\n".join(blocks)
