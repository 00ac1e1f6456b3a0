"""Friends' results, 32 days to a batch, in under 20 characters each.

A batch has a line for each friend, and a line has an entry for each day, as in `7u1h2-Kq9X`: the
score, which the standings read by the thousand, then the ladder, which only a day's table unpacks.
"""

import re
from functools import lru_cache

from ..history.formats import MOST_STEPS, read_game
from ..history.saved_json import DamagedError, JsonObject, take, version_of
from ..rules.game import Game
from ..text import say
from .digits import DIGITS, Reader, Writer
from .standings import Score, score_of

BATCH_DAYS = 32

# By a friend's id and era. An entry is empty for a day with no result.
Batch = dict[tuple[str, int], list[str]]

_SCORE = re.compile(r"(\d{1,3})(?:u(\d{1,10}))?(?:h(\d{1,10}))?(g?)(H?)(P?)(L?)", re.ASCII)
_ENTRY = rf"(?:\d{{1,3}}(?:u\d{{1,10}})?(?:h\d{{1,10}})?g?H?P?L?-[{DIGITS}]{{0,2000}})?"
_LINE = re.compile(f"{_ENTRY}(?:,{_ENTRY}){{0,{BATCH_DAYS - 1}}}", re.ASCII)
_OWNER = re.compile(r"([0-9a-f]{10})\.([0-9]{1,10})")


def entry_of(game: Game) -> str:
    steps, undos, hints, *flags = score_of(game)
    writer = Writer()
    writer.put_steps(game.ladder)
    counts = f"u{undos}" * (undos > 0) + f"h{hints}" * (hints > 0)
    marks = "".join(mark for mark, flag in zip("gHPL", flags, strict=True) if flag)
    return f"{steps}{counts}{marks}-{writer.digits()}"


def score_in(entry: str) -> Score:
    return _score(entry.partition("-")[0])


@lru_cache(maxsize=2048)
def _score(text: str) -> Score:
    found = _SCORE.fullmatch(text)
    assert found  # Its batch was checked.
    steps, undos, hints = (int(count or 0) for count in found.groups()[:3])
    return Score(steps, undos, hints, *map(bool, found.groups()[3:]))


def game_in(entry: str, blank: Game) -> Game | None:
    """`blank` is the day's game before any move. None if the ladder is garbled."""
    steps, undos, hints, gave_up, hard, peeked, late = score_in(entry)
    try:
        ladder = Reader(entry.partition("-")[2]).take_steps(blank.start, min(steps, MOST_STEPS))
        game = read_game({"ladder": "-".join(ladder), "par": blank.par}, blank.target)
    except DamagedError:
        return None
    return game._replace(
        undos=undos, hints=hints, gave_up=gave_up, hard=hard, peeked=peeked, late=late
    )


def better(one: str, other: str) -> str:
    """The entry that stands, whichever came first."""
    if not one or not other or one == other:
        return one or other
    return max(one, other, key=lambda entry: (score_in(entry).merit, entry))


def merge_batches(one: Batch, other: Batch) -> Batch:
    both = {owner: list(map(better, one[owner], other[owner])) for owner in one.keys() & other}
    return {**one, **other, **both}


def write_batch(batch: Batch) -> JsonObject:
    lines = {f"{each}.{era}": ",".join(line).rstrip(",") for (each, era), line in batch.items()}
    return {"results": lines}


def read_batch(fields: JsonObject) -> Batch:
    version_of(fields)
    lines, batch = take(fields, "results", dict), {}
    for key in lines:
        owner, line = _OWNER.fullmatch(key), take(lines, key, str)
        if not owner or not _LINE.fullmatch(line):
            raise DamagedError(say("its friends are garbled"))
        entries = line.split(",")
        batch[owner[1], int(owner[2])] = entries + [""] * (BATCH_DAYS - len(entries))
    return batch
