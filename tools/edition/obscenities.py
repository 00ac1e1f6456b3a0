"""The words that a game with a list of its own never shows, unless its editor says otherwise."""

import json

from ..steps import NODE_MODULES
from ..words.curated import read_curated_lists

OPEN_LISTS = NODE_MODULES / "naughty-words"
LISTED_AS = {"nb": "no", "nn": "no", "tl": "fil"}


def obscenities(language: str | None) -> set[str]:
    """A list in no known language is most likely English, where Poople's own labels serve."""
    code = language and language.partition("-")[0]
    found: set[str] = set()
    if code in (None, "en"):
        curated = read_curated_lists()
        found |= curated.never_shown | curated.slurs
    if code and (path := OPEN_LISTS / f"{LISTED_AS.get(code, code)}.json").exists():
        found.update(json.loads(path.read_bytes()))
    elif code:
        print(f"No list of obscenities comes for {code}: see never-shown.")
    return found
