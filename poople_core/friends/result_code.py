"""One player's finished game as the code in a link: a version digit, its digits, and a 0."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ..history.codes import LINE_BREAKS
from ..history.formats import read_game
from ..history.older.records import ended_at_target
from ..history.saved_json import DamagedError, NewerError
from ..rules import daily
from ..rules.game import Game
from ..solver.distances import daily_distances
from ..text import say
from .digits import DIGITS, Reader, Writer
from .names import Name, clean_name

VERSION = "2"  # A challenge's code may also be of version 1, which `codes` reads.
END = "0"
# Each field's range is part of every link that has been shared, whatever the game's limits become.
IDS, STEP_COUNTS, NAME_LENGTHS, OTHER_ID_COUNTS = 16**10, 501, 21, 4
# A prime. The whole number's remainder by it is fixed, which no one wrong digit leaves true.
CHECKS = 16_777_213
MAX_DIGITS = 2_000  # More than the longest ladder needs, in any alphabet.
FEWEST_DIGITS = 16  # Fewer than any day's result has.

_SHAPE = re.compile(f"[{DIGITS}]{{{FEWEST_DIGITS},}}({END}?)")
_CODE = re.compile(f"{VERSION}([{DIGITS}]{{0,{MAX_DIGITS}}}){END}")


class Sent(NamedTuple):
    player: str | None  # None in a link that does not say who sent it.
    name: Name
    day: int | None  # Whose puzzle it was when it was sent.
    game: Game  # Its par is not carried: whoever opens the link knows it.
    other_ids: tuple[str, ...] = ()  # Under which the sender has shared from other browsers.


def write_code(
    player: str, name: Name, day: int | None, game: Game, other_ids: Sequence[str] = ()
) -> str:
    """Only the last few `other_ids` go in, to keep a link short."""
    writer = Writer()
    writer.put(_check(game.start, game.target), CHECKS)
    writer.put(int(player, 16), IDS)
    writer.put(game.solved, 2)
    writer.put(len(game.ladder) - 1, STEP_COUNTS)
    writer.put(len(name.text), NAME_LENGTHS)
    writer.put_letters(name.text)
    for count in (game.hints, game.undos, name.stamp, 0 if day is None else day + 1):
        writer.put_count(count)
    for flag in (game.hard, game.peeked, game.late):
        writer.put(flag, 2)
    writer.put_steps(game.ladder)
    other_ids = other_ids[1 - OTHER_ID_COUNTS :]
    writer.put(len(other_ids), OTHER_ID_COUNTS)
    for each in other_ids:
        writer.put(int(each, 16), IDS)
    return VERSION + writer.digits() + END


def trimmed(code: str) -> str:
    """Without the line breaks that a messenger put in, or whatever it stuck on after the end."""
    code = LINE_BREAKS.sub("", code)
    found = _CODE.match(code)
    return found[0] if found else code


def read_code(code: str, start: str, target: str) -> Sent:
    """Each step changes one letter. Whether it makes a word is for the caller to ask."""
    if re.match("[3-9]", code):
        raise NewerError
    if not (found := _CODE.match(code)):
        is_cut = code.startswith(VERSION) and END not in code
        raise DamagedError(say("its end was cut off") if is_cut else say("its code is garbled"))
    reader = Reader(found[1])
    if reader.take(CHECKS) != _check(start, target):
        raise DamagedError(say("some of its characters were changed"))
    player = f"{reader.take(IDS):010x}"
    reader.take(2)  # Whether it is solved, which the ladder says too.
    steps = reader.take(STEP_COUNTS)
    name = clean_name(reader.take_letters(reader.take(NAME_LENGTHS)))
    hints, undos, stamp, day = (reader.take_count() for _ in range(4))
    hard, peeked, late = (bool(reader.take(2)) for _ in range(3))
    ladder = ended_at_target("-".join(reader.take_steps(start, steps)), target)
    game = read_game({"ladder": ladder, "par": 1, "undos": undos, "hints": hints}, target)
    game = game._replace(
        gave_up=not game.solved,
        hard=hard and not (undos or hints or peeked),
        peeked=peeked,
        late=late,
    )
    other_ids = tuple(f"{reader.take(IDS):010x}" for _ in range(reader.take(OTHER_ID_COUNTS)))
    return Sent(player, Name(stamp, name), day - 1 if day else None, game, other_ids)


def codes_in(letters: str) -> Iterator[str]:
    """Days' codes, by their shape and check alone. What is left of a link may run into one."""
    for found in _SHAPE.finditer(letters):
        if not found[1]:
            continue
        run, remainder, scale = found[0][-MAX_DIGITS:], 0, 1
        for at in range(len(run) - 2, 0, -1):
            remainder = (remainder + DIGITS.index(run[at]) * scale) % CHECKS
            scale = scale * len(DIGITS) % CHECKS
            if run[at - 1] == VERSION and remainder in _starts_by_check():
                yield run[at - 1 :]


def read_days_code(code: str) -> Sent:
    """One from `codes_in`, whose check says which start it is for."""
    start = _starts_by_check()[Reader(code[1:-1]).take(CHECKS)]
    sent = read_code(code, start, daily_distances().target)
    if sent.day is not None and daily.start_word(sent.day) != start:
        raise DamagedError(say("it is for another day"))
    return sent


@cache
def _starts_by_check() -> dict[int, str]:
    return {_check(start, daily_distances().target): start for start in daily.schedule()}


def _check(start: str, target: str) -> int:
    """It ties a code to its puzzle, so one from another day or another game is never misread."""
    check = 0
    for letter in start + target:
        check = (check * 131 + ord(letter)) % CHECKS
    return check
