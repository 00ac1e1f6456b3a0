"""All that a player reads passes through here, to come out in the site's one language.

A sentence is one literal with named slots, since other languages order and inflect differently.
"""

import json
import re
from functools import cache
from typing import TypedDict

from . import tables

TEXT_TABLE = "text.txt"
SLOT = re.compile(r"\{(\w+)\}")


class Language(TypedDict):
    locale: str
    plurals: str  # Which form each count below 200 takes. Larger ones go by their last two digits.
    thousands: str
    weekdays: list[str]  # From Monday, for the daily post. The page has the browser's.
    messages: dict[str, list[str]]  # Each one's forms, by its English.


@cache
def language() -> Language:
    table: Language = json.loads(tables.read_lines(TEXT_TABLE)[0])
    return table


def say(message: str, /, **slots: object) -> str:
    """A slot that is given no value stays, for the shell to fill."""
    return _filled(language()["messages"].get(message, [message])[0], slots)


def counted(one: str, many: str, count: int, /, **slots: object) -> str:
    """The form that suits `count`, which fills the slot of that name."""
    if forms := language()["messages"].get(one):
        form = forms[int(language()["plurals"][count if count < 200 else 100 + count % 100])]
    else:
        form = one if count == 1 else many
    return _filled(form, {"count": figure(count), **slots})


def to_say(message: str, /) -> str:
    """Marks a message in a table of them, for `say` to be given later."""
    return message


def figure(number: int) -> str:
    return f"{number:,}".replace(",", language()["thousands"])


def tenths(number: float) -> str:
    whole, tenth = f"{number:.1f}".split(".")
    return say("{whole}.{tenths}", whole=whole, tenths=tenth)


def _filled(message: str, slots: dict[str, object]) -> str:
    return SLOT.sub(lambda slot: str(slots.get(slot[1], slot[0])), message) if slots else message
