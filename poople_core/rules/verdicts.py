"""What a finished game is told. The puzzle's words pick the phrase, so it never changes."""

import zlib

from .game import Game

# For each kind of ending: the phrases for any target, then those for POOP alone.
PHRASES = {
    "crown": (
        "Par! Perfect.|Flawless!|Not a step wasted!|Top of the ladder!|Straight there!",
        "Royal flush!|The throne is yours!|Clean as a whistle!|One flush wonder!|Spotless!",
    ),
    "helped": (
        "Par, with a leg up.|Par, with a nudge.|A guided climb.|Par, with a helping hand.",
        "Par, with a little fibre.|The prunes helped.|Par, with a plunger.|A gentle push did it.",
    ),
    "near": (
        "So close!|One rung off!|A whisker from par!|Very nearly perfect.",
        "Smooth move!|A fine number two!|Nice and regular.|Barely a splash!",
    ),
    "fair": (
        "Nicely done.|A steady climb.|Good footwork.|Well worked out.",
        "Solid effort.|Job done.|Business concluded.|On a roll.",
    ),
    "far": (
        "You got there.|A winding climb.|Worth the effort.|Safely home.",
        "What a relief.|Better out than in.|That took some pushing.|Round the U-bend.",
    ),
    "long": (
        "The scenic route.|What a journey!|Persistence pays.|The long way round.",
        "Phew, at last!|A long sitting.|Good thing you brought a book.|Unblocked at last!",
    ),
    "lost": (
        "Not this time.|That one got away.|A rung too far.|The ladder wins this one.",
        "Not this time.|A false alarm.|Nothing doing.|Out of order.",
    ),
}
BY_STEPS_OVER = ("helped", "near", "fair", "far", "far", "long")


def is_unaided(game: Game) -> bool:
    """No hint and no look at the answer. An undo tells a player nothing, so it is no aid."""
    return not (game.hints or game.peeked)


def earns_crown(game: Game) -> bool:
    return game.solved and game.over_par <= 0 and is_unaided(game)


def verdict(game: Game) -> str:
    if not game.solved:
        kind = "lost"
    elif earns_crown(game):
        kind = "crown"
    else:
        kind = BY_STEPS_OVER[min(max(game.over_par, 0), len(BY_STEPS_OVER) - 1)]
    phrases = PHRASES[kind][game.target == "poop"].split("|")
    return phrases[zlib.crc32(f"{game.start} {game.target}".encode()) % len(phrases)]
