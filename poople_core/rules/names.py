"""Players' names, which come from links and so from anyone."""

import re
import unicodedata

MAX_NAME = 20  # In code points.

_JOINERS = "\u200c\u200d"  # Persian and emoji need them.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and signs that draw nothing.
_MARKS_IN_A_ROW = 3  # Enough for any script, and too few to pile into the line above.


def clean_name(text: str) -> str:
    """One short line, with nothing unseen that could turn or break the text around it."""
    kept, marks = [], 0
    for character in unicodedata.normalize("NFC", text[: 10 * MAX_NAME]):
        kind = unicodedata.category(character)
        if character.isspace() or character in _BLANKS:
            character = " "
        elif kind in ("Cc", "Cf", "Cs") and character not in _JOINERS:
            continue
        marks = marks + 1 if kind[0] == "M" or character in _JOINERS else 0
        if marks <= _MARKS_IN_A_ROW:
            kept.append(character)
    name = re.sub(" +", " ", "".join(kept)).strip()[:MAX_NAME].strip(" " + _JOINERS)
    is_seen = any(unicodedata.category(character)[0] in "LNPS" for character in name)
    return unicodedata.normalize("NFC", name) if is_seen else ""


def stand_in(player: str) -> str:
    """What everyone calls a player who gave no name."""
    return f"Player {int(player, 16) % 9000 + 1000}"


def isolated(name: str) -> str:
    """For plain text, where a right-to-left name would otherwise take the figures beside it."""
    turns = any(unicodedata.bidirectional(character) in ("R", "AL") for character in name)
    return f"\u2068{name}\u2069" if turns else name
