"""All that a teacher has chosen, as the code in a worksheet's address.

It spells out the ladders, and not the seed that dealt them, so that it outlives the dealer.
"""

import json
from typing import NamedTuple, TypedDict

from ...errors import PoopleError
from ...history.codes import seal, unseal
from ...history.saved_json import DamagedError
from ...text import say
from ...worksheet.sheet import DEFAULT_AGE
from ...worksheet.spelling_list import MAX_WORDS


class WorksheetForm(TypedDict):
    text: str
    age: int
    title: str
    large: bool


class Draft(NamedTuple):
    form: WorksheetForm
    ladders: list[list[str]]
    clues: dict[str, str]  # The teacher's own, by word.

    def as_code(self) -> str:
        ladders = [" ".join(ladder) for ladder in self.ladders]
        return seal(json.dumps({**self.form, "ladders": ladders, "clues": self.clues}).encode())


def read_draft(code: str) -> Draft:
    if not code:
        return Draft({"text": "", "age": DEFAULT_AGE, "title": "", "large": False}, [], {})
    try:
        fields = json.loads(unseal(code))
    except (DamagedError, ValueError, RecursionError):
        fields = None
    match fields:
        case {
            "text": str(text),
            "age": int(age),
            "title": str(title),
            "large": bool(large),
            "ladders": list(ladders),
            "clues": dict(clues),
        } if len(ladders) <= MAX_WORDS and {*map(type, [*ladders, *clues.values()])} <= {str}:
            form: WorksheetForm = {"text": text, "age": age, "title": title, "large": large}
            return Draft(form, [ladder.split() for ladder in ladders], clues)
    raise PoopleError(say("This worksheet's link is cut short or damaged. Ask for it again."))
