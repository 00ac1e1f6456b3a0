"""Saved games in a few bytes each, so that a year of play fits in a message.

Three columns, because like data compresses best together: notes, pars and steps. A day's start
comes from the schedule. The word list may change, so nothing here leans on it.

Records come back field for field, whatever their version. One with a field that has no letter
here does not fit, and travels as JSON instead, so a new field needs no change to this file.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from ...rules.daily import start_word
from ...text import say
from ...words.lexicon import differences
from ..formats import MOST_STEPS
from ..saved_json import DamagedError, JsonObject

LETTERS = "abcdefghijklmnopqrstuvwxyz"
FIRST_CODE = 32  # Keeps pars and steps clear of the line feeds that part the columns.
NEXT_WORD = FIRST_CODE - 1  # Ends the steps from one word to those found beside it.
MAX_PAR = 200

COUNTS = {"undos": "u", "hints": "h"}
FLAGS = {
    "hard": "H",
    "gave_up": "g",
    "late": "L",
    "peeked": "P",
    "replay": "Y",
    "revealed": "R",
    "shown": "S",
    "completed": "C",
    "tried": "T",
    "begun_late": "B",  # This and the next are of versions 2 and 3.
    "finished_late": "F",
}
# Each part of a note is left out when it is the usual: the next day, solved, unaided, on time.
# `a` is an `archive:` key, `d` skips days, `s` counts an unsolved game's steps, `v` is a version
# other than the backup's and `W` says that words were found. A puzzle that is no day's begins with
# its two words. `+` begins another attempt, and `/` a found word that is a step from no other.
_PARTS = rf"(?:[aW{''.join(FLAGS.values())}]|[dhsuv]-?\d{{1,9}}){{0,16}}"
NOTE = re.compile(
    rf"(?:([a-z]{{3,7}})>([a-z]{{3,7}}):)?({_PARTS}(?:\+{_PARTS})*)((?:/[a-z]{{3,7}})*)", re.ASCII
)
PART = re.compile(r"([A-Za-z])(-?\d*)")
_OF_AN_ATTEMPT = {"ladder", "par", *COUNTS, *FLAGS}


class Packed(NamedTuple):
    """All that is known of a record before its steps are read."""

    key: str
    start: str
    head: JsonObject  # Its version, target and par.
    attempts: list[dict[str, int]]  # Each one's marks.
    strays: list[str]


def fits(key: str, fields: JsonObject, target: str) -> bool:
    """Whether a record, already checked, can be packed with nothing lost."""
    kind, *names = key.split(":")
    start, end = names if kind == "challenge" else (start_word(int(names[0])), target)
    others, found = fields.get("others", []), _found_in(fields)
    words = "".join([end, *found, *(game["ladder"] for game in (fields, *others))])
    return (
        fields.keys() <= {"v", "target", "others", "found", *_OF_AN_ATTEMPT}
        and all(game.keys() <= _OF_AN_ATTEMPT and game["par"] == fields["par"] for game in others)
        and all(
            all(game.values())
            and game["ladder"].partition("-")[0] == start
            and f"{end}-" not in game["ladder"]
            for game in (fields, *others)
        )
        and (fields["target"], found) == (end, sorted(set(found)))
        and fields["par"] <= MAX_PAR
        and re.fullmatch("[a-z-]+", words) is not None
    )


def _found_in(fields: JsonObject) -> list[str]:
    return fields["found"].split("-") if "found" in fields else []


def pack(games: Mapping[str, JsonObject], version: int) -> tuple[bytes, bytes, bytes]:
    notes, pars, steps = [], bytearray(), bytearray()
    expected_day = 0
    for key in sorted(games, key=lambda key: (key[0], len(key), key)):
        fields, (kind, *names) = games[key], key.split(":")
        if kind == "challenge":
            note = ">".join(names) + ":"
        else:
            skip, expected_day = int(names[0]) - expected_day, int(names[0]) + 1
            note = "a" * (kind == "archive") + f"d{skip}" * (skip != 0)
        note += f"v{fields['v']}" * (fields["v"] != version) + "W" * ("found" in fields)
        attempts = [fields, *fields.get("others", [])]
        note += "+".join(_marks(game, fields["target"]) for game in attempts)
        ladders = [game["ladder"].split("-") for game in attempts]
        steps.extend(_step(*step) for ladder in ladders for step in pairwise(ladder))
        if found := _found_in(fields):
            strays, branches = _pack_found([word for it in ladders for word in it], found)
            note += "".join(f"/{word}" for word in strays)
            steps += branches
        notes.append(note + ",")
        pars.append(FIRST_CODE + fields["par"])
    return "".join(notes).encode(), bytes(pars), bytes(steps)


def _marks(game: JsonObject, target: str) -> str:
    counts = "".join(f"{mark}{game[name]}" for name, mark in COUNTS.items() if name in game)
    counts += f"s{game['ladder'].count('-')}" * (not game["ladder"].endswith(target))
    return counts + "".join(mark for name, mark in FLAGS.items() if name in game)


def _step(before: str, word: str) -> int:
    [at] = differences(before, word)
    return FIRST_CODE + at * len(LETTERS) + LETTERS.index(word[at])


def _pack_found(played: list[str], found: list[str]) -> tuple[list[str], bytes]:
    """Each word in turn, found ones too, gives the steps from it to those not yet reached."""
    groups: dict[tuple[str, str], list[str]] = {}
    for word in found:
        for at in range(len(word)):
            groups.setdefault((word[:at], word[at + 1 :]), []).append(word)
    queue, left = list(dict.fromkeys(played)), set(found)
    strays, codes = [], bytearray()
    for number, word in enumerate(queue, 1):
        for at in range(len(word)):
            for near in groups.get((word[:at], word[at + 1 :]), ()):
                if near in left and near != word:
                    left.remove(near)
                    queue.append(near)
                    codes.append(_step(word, near))
        codes.append(NEXT_WORD)
        if left and number == len(queue):
            strays.append(min(left))
            left.remove(strays[-1])
            queue.append(strays[-1])
    return strays, bytes(codes)


def read_notes(notes: bytes, pars: bytes, target: str, version: int) -> Iterator[Packed]:
    day = -1
    for text, par in zip(notes.decode("latin-1").split(","), pars, strict=False):
        if not (note := NOTE.fullmatch(text)):
            raise DamagedError(say("a game's note is garbled"))
        attempts = [
            {mark: int(number or 1) for mark, number in PART.findall(marks)}
            for marks in note[3].split("+")
        ]
        if note[1]:
            key, start, end = f"challenge:{note[1]}:{note[2]}", note[1], note[2]
        else:
            day += 1 + attempts[0].get("d", 0)
            key = f"{'archive' if 'a' in attempts[0] else 'daily'}:{day}"
            start, end = start_word(day), target
        head = {"v": attempts[0].get("v", version), "target": end, "par": par - FIRST_CODE}
        yield Packed(key, start, head, attempts, note[4].split("/")[1:])


def unpack(packed: Packed, codes: Iterator[int]) -> JsonObject:
    """A record, which the caller checks like any other."""
    games, played = [], []
    for marks in packed.attempts:
        words, most = [packed.start], min(marks.get("s", MOST_STEPS), MOST_STEPS)
        while words[-1] != packed.head["target"] and len(words) <= most:
            words.append(_stepped(words[-1], next(codes, 0)))
        game = {"ladder": "-".join(words), "par": packed.head["par"]}
        if marks:
            game.update({name: marks[mark] for name, mark in COUNTS.items() if mark in marks})
            game.update({name: True for name, mark in FLAGS.items() if mark in marks})
        games.append(game)
        played += words
    fields = {**packed.head, **games[0]}
    if games[1:]:
        fields["others"] = games[1:]
    if "W" in packed.attempts[0]:
        fields["found"] = "-".join(sorted(_unpack_found(played, packed.strays, codes)))
    return fields


def _unpack_found(played: list[str], strays: list[str], codes: Iterator[int]) -> list[str]:
    queue, waiting = list(dict.fromkeys(played)), strays[::-1]
    first = len(queue)
    for number, word in enumerate(queue, 1):
        while (code := next(codes, 0)) != NEXT_WORD:
            queue.append(_stepped(word, code))
        if waiting and number == len(queue):
            queue.append(waiting.pop())
    return queue[first:]


def _stepped(word: str, code: int) -> str:
    at, letter = divmod(code - FIRST_CODE, len(LETTERS))
    if not 0 <= at < len(word):
        raise DamagedError(say("a ladder is cut short"))
    return word[:at] + LETTERS[letter] + word[at + 1 :]
