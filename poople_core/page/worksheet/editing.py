"""A worksheet's view, after whatever the teacher has just done to it."""

from typing import NotRequired, TypedDict

from ...rules.pairs import has_pairs
from ...text import counted, say
from ...words import classroom, definitions, lexicon
from ...words.tact import tact
from ...worksheet import clues
from ...worksheet.paper import PaperNode, paper
from ...worksheet.sheet import Sheet
from ...worksheet.spelling_list import read_spelling_list
from ..request import Request
from .draft import Draft, WorksheetForm, read_draft


class WorksheetChange(TypedDict):
    form: NotRequired[WorksheetForm]
    remove: NotRequired[str]
    again: NotRequired[int]  # A ladder's index.
    clue: NotRequired[tuple[str, str]]  # A word and its new clue. An empty one restores ours.


class WorksheetView(TypedDict):
    code: str
    form: WorksheetForm
    words: list[str]
    notes: list[str]
    paper: PaperNode
    unchanged: int | None  # The ladder that was to be dealt again, if it has no other way.


def worksheet(request: Request, code: str, change: WorksheetChange) -> WorksheetView:
    _ask_for_tables()
    was, ladders, own_clues = read_draft(code)
    form = change.get("form", was)
    words, skipped = read_spelling_list(form["text"])
    if form != was and (words, form["age"]) != (read_spelling_list(was["text"]).words, was["age"]):
        ladders = []
    removed = [word for word in words if word == change.get("remove")]
    if removed:
        words.remove(*removed)
        form = {**form, "text": "\n".join(words)}
        skipped = []
    sheet = Sheet(words, form["age"], avoided=list(map(lexicon.normalize, removed)))
    # The same list always begins as the same sheet.
    sheet.deal(0 if words else request.seed, ladders)
    again = change.get("again")
    is_stuck = again in range(len(sheet.ladders)) and not sheet.deal_again(again or 0, request.seed)
    if "clue" in change:
        word, clue = change["clue"]
        own_clues = {it: text for it, text in {**own_clues, word: clue.strip()}.items() if text}
    return {
        "code": Draft(form, sheet.ladders, own_clues).as_code(),
        "form": form,
        "words": words,
        "notes": _notes(sheet, words, skipped),
        "paper": paper(sheet, form["title"].strip(), own_clues, form["large"]),
        "unchanged": again if is_stuck else None,
    }


def _ask_for_tables() -> None:
    """The page begins again for each one that is missing, so none should be missed in mid-deal."""
    clues.entries()
    classroom.unfit_words()
    tact()
    has_pairs()
    for length in lexicon.LENGTHS:
        lexicon.tiers_of_length(length)
        definitions.define("a" * length)


def _notes(sheet: Sheet, words: list[str], skipped: list[str]) -> list[str]:
    notes = []
    if not words:
        notes.append(say("These ladders are ready-made. Add a list to practise your own words."))
    if placed := len(words) - len(sheet.apart):
        notes.append(
            counted("{count} word is on a ladder.", "{count} words are on ladders.", placed)
        )
    if sheet.apart:
        notes.append(
            counted(
                "{count} word fits no ladder, and has a line to look, cover and write.",
                "{count} words fit no ladder, and have lines to look, cover and write.",
                len(sheet.apart),
            )
        )
    # The dictionary has no names, no longer words and no apostrophes, so it cannot judge those.
    judged = (it for it in sheet.apart if it.isalpha() and len(it) in lexicon.LENGTHS)
    if unknown := [word for word in judged if not clues.is_in_dictionary(word.lower())]:
        notes.append(
            say("Not in our dictionary, so check the spelling: {words}", words=", ".join(unknown))
        )
    if skipped:
        notes.append(say("Left out, as not single words: {entries}", entries=" · ".join(skipped)))
    return notes
