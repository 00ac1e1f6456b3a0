"""The one resolver, from any game's address to its puzzle."""

from collections.abc import Callable
from importlib import import_module

from ..errors import PoopleError
from ..text import say
from .destination import Destination, ModeContext

# By an address's first word, the module whose `find` reads it. Each is imported on first use.
MODES = {
    "": "dated",
    "archive": "dated",
    "unlimited": "unlimited",
    "challenge": "challenge",
    "day": "dated",
    "doublets": "doublets",
    "two": "two",
}

Find = Callable[[list[str], ModeContext], Destination | None]


def resolve(path: str, context: ModeContext) -> Destination:
    words = path.split("/")
    if words[0] in MODES:
        find: Find = import_module(f".{MODES[words[0]]}", __package__).find
        if destination := find(words, context):
            return destination
    raise PoopleError(say("There is no puzzle at this address."))
