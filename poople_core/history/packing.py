"""Dated games in a few bytes each, so that a year of play fits in a message.

Three columns, because like data compresses best together: notes, pars and steps. Starts come
from the schedule, which never changes. The word list may change, so nothing here leans on it.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from ..rules.daily import start_word
from ..rules.game import MAX_STEPS, Game
from ..words.lexicon import differences
from .records import DamagedError, Record, game_to_record

LETTERS = "abcdefghijklmnopqrstuvwxyz"
FIRST_CODE = 32  # Keeps pars and steps clear of the line feeds that part the columns.
MAX_PAR = 200

# Each part is left out when it is the usual: a daily game, the next day, solved, unaided.
NOTE = re.compile(
    r"(?P<archive>a)?(?:d(?P<skip>-?\d{1,6}))?(?:u(?P<undos>\d{1,9}))?(?:h(?P<hints>\d{1,9}))?"
    r"(?P<hard>H)?(?:s(?P<steps>\d{1,3}))?(?P<gave_up>g)?",
    re.ASCII,
)


def fits(key: str, game: Game, target: str) -> bool:
    """Whether a game can be packed with nothing lost."""
    mode, _, day = key.partition(":")
    return (
        mode in ("daily", "archive")
        and (game.start, game.target) == (start_word(int(day)), target)
        and game.par <= MAX_PAR
        and not (game.finds or game.hint_step)
        and set("".join(game.ladder)) <= set(LETTERS)
    )


def pack(games: Mapping[str, Game]) -> tuple[bytes, bytes, bytes]:
    notes, pars, steps = [], bytearray(), bytearray()
    expected_day = 0
    for mode, day in sorted((key.split(":")[0], int(key.split(":")[1])) for key in games):
        game = games[f"{mode}:{day}"]
        parts = {
            "a": mode == "archive",
            f"d{day - expected_day}": day != expected_day,
            f"u{game.undos}": game.undos,
            f"h{game.hints}": game.hints,
            "H": game.hard,
            f"s{game.steps}": not game.solved,
            "g": game.gave_up,
        }
        notes.append("".join(part for part, needed in parts.items() if needed) + ",")
        pars.append(FIRST_CODE + game.par)
        for before, word in pairwise(game.ladder):
            [at] = differences(before, word)
            steps.append(FIRST_CODE + at * len(LETTERS) + LETTERS.index(word[at]))
        expected_day = day + 1
    return "".join(notes).encode(), bytes(pars), bytes(steps)


def unpack(notes: bytes, pars: bytes, steps: bytes, target: str) -> dict[str, Record]:
    """The games as records, which the caller checks like any others."""
    games = {}
    codes = iter(steps)
    day = -1
    for text, par in zip(notes.decode("latin-1").split(","), pars, strict=False):
        note = NOTE.fullmatch(text)
        if not note:
            raise DamagedError("a game's note is garbled")
        day += 1 + int(note["skip"] or 0)
        ladder = [start_word(day)]
        for _ in range(int(note["steps"] or MAX_STEPS)):
            if ladder[-1] == target:
                break
            ladder.append(_step(ladder[-1], codes))
        game = Game(
            target,
            tuple(ladder),
            par - FIRST_CODE,
            undos=int(note["undos"] or 0),
            hints=int(note["hints"] or 0),
            hard=bool(note["hard"]),
            gave_up=bool(note["gave_up"]),
        )
        games[f"{'archive' if note['archive'] else 'daily'}:{day}"] = game_to_record(game)
    return games


def _step(word: str, codes: Iterator[int]) -> str:
    at, letter = divmod(next(codes, 0) - FIRST_CODE, len(LETTERS))
    if not 0 <= at < len(word):
        raise DamagedError("a ladder is cut short")
    return word[:at] + LETTERS[letter] + word[at + 1 :]
