"""A puzzle's record as JSON. The word list is not consulted, so a change to it spoils no game."""

from operator import ne

from ..rules.game import Game, Ladder
from ..rules.record import Record
from ..text import say
from ..words.letters import is_letters
from .older.records import migrated
from .saved_json import VERSION, DamagedError, JsonObject, take, version_of

# What a saved game may hold. The game's own limits may shrink without damaging one.
MOST_STEPS, MOST_PAID, WORD_LENGTHS = 500, 3, range(3, 8)

# The counts and flags, which are saved just as they are.
_PLAIN = {name: type(value) for name, value in Game._field_defaults.items() if value != ()}
_FLAGS = ("revealed", "shown", "completed", "tried")
_OF_A_RECORD = {"others", "found", *_FLAGS}


def write_record(record: Record) -> JsonObject:
    """Fields at their defaults are left out. No field holds a space, so wrapping is harmless."""
    scored, *others = map(_write_game, record.attempts)
    whole = {name: getattr(record, name) for name in _FLAGS}
    whole.update(others=others, target=record.game.target, found="-".join(sorted(record.found)))
    return {"v": VERSION, **scored, **{name: value for name, value in whole.items() if value}}


def _write_game(game: Game) -> JsonObject:
    fields = game._asdict()
    fields.update(target="", ladder="-".join(game.ladder), back="-".join(game.back))
    fields.update(paid=dict(game.paid))
    return {name: value for name, value in fields.items() if value}


def read_record(fields: JsonObject) -> Record:
    fields = migrated(fields, version_of(fields))
    target = take(fields, "target", str)
    scored = read_game(fields, target)
    if _OF_A_RECORD.isdisjoint(fields):
        return Record((scored,))
    others = [read_game(other, target) for other in take(fields, "others", list, [])]
    if any(other.replay and not other.solved for other in others):
        raise DamagedError(say("a game contradicts itself"))
    found = take(fields, "found", str).split("-") if "found" in fields else []
    if not all(len(word) == len(target) and is_letters(word) for word in found):
        raise DamagedError(say("a found word is garbled"))
    flags = {name: take(fields, name, bool, False) for name in _FLAGS}
    return Record((), found=frozenset(found), **flags).with_attempts([scored, *others])


def read_game(fields: object, target: str) -> Game:
    if not isinstance(fields, dict):
        raise DamagedError(say("a game is missing"))
    ladder, par = _read_ladder(fields.get("ladder"), target), take(fields, "par", int)
    more = {name: take(fields, name, _PLAIN[name]) for name in fields if name in _PLAIN}
    if "back" in fields:
        more["back"] = _read_ladder(f"{target}-{take(fields, 'back', str)}", target, 0)[1:]
    if "paid" in fields:
        more["paid"] = _read_paid(take(fields, "paid", dict))
    if not par or ladder[0] == target:
        raise DamagedError(say("a game is impossible"))
    if ladder[-1] == target and (more.get("gave_up") or "back" in more):
        raise DamagedError(say("a game contradicts itself"))
    return Game(target, ladder, par, **more)


def _read_paid(paid: JsonObject) -> tuple[tuple[str, int], ...]:
    if not all(0 < take(paid, position, int) <= MOST_PAID for position in paid):
        raise DamagedError(say("a hint is impossible"))
    return tuple(sorted(paid.items()))


def _read_ladder(text: object, target: str, target_at: int = -1) -> Ladder:
    """The statistics read every ladder that there is, so no check here loops in Python."""
    if not isinstance(text, str) or text.count("-") > MOST_STEPS:
        raise DamagedError(say("a ladder is missing or too long"))
    words, stride = text.split("-"), len(target) + 1
    steps = len(words) - 1
    if (
        len(target) not in WORD_LENGTHS
        or len(text) != len(words) * stride - 1
        or text[stride - 1 :: stride] != "-" * steps
        or not is_letters("".join((target, *words)))
        # Each word differs from the one before, and by as many letters in all as there are steps.
        or not all(map(ne, words, words[1:]))
        or sum(map(ne, text, text[stride:])) != steps
        or words.count(target) != (words[target_at] == target)
    ):
        raise DamagedError(say("a ladder's words do not follow from one another"))
    return tuple(words)
