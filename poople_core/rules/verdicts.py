"""What a finished game is told. The puzzle's words pick the phrase, so it never changes."""

import zlib
from typing import Literal

from ..edition import edition
from ..solver.distances import daily_distances, distances_to
from ..text import say, to_say
from .difficulty import difficulty
from .game import Game
from .puzzle import first_day_of, par_holds

Mark = Literal["crown", "spotless"]

# For each kind of ending: the phrases for any target, then those for a lavatory target alone.
PHRASES = {
    "spotless": (
        # Translators: Verdicts on par with no hint and no undo. Give any number.
        to_say("Flawless!|Not a step wasted!|Straight there!|Never put a foot wrong!|Pure class!"),
        # Translators: Lavatory jokes on par with no hint and no undo. Write your own, any number.
        to_say(
            "Spotless!|Clean as a whistle!|One flush wonder!|Not a splash!|Squeaky clean!|"
            "No paper needed!|In and out!"
        ),
    ),
    "crown": (
        # Translators: Verdicts on par with no hint. Give any number.
        to_say("Par!|Top of the ladder!|You cracked it!|The shortest way!|Worked out beautifully!"),
        # Translators: Lavatory jokes on par with no hint. Write your own, any number.
        to_say(
            "Royal flush!|The throne is yours!|Flushed with success!|Top of the pile!|"
            "A right royal sitting!|Number one at number twos!|Bowled over!"
        ),
    ),
    "gentle": (
        # Translators: Mild verdicts on par with no hint, on the easiest days. Give any number.
        to_say("Neatly done.|Tidy work.|A clean climb.|Nicely warmed up.|Just so.|Smooth going."),
        # Translators: Mild lavatory jokes on par, on one of the easiest days. Write your own.
        to_say(
            "Easy does it.|A quick visit.|No strain at all.|Regular as clockwork.|"
            "Barely sat down.|Light work.|A tidy little job.|Smooth going."
        ),
    ),
    "mighty": (
        # Translators: The highest praise: par with no hint, on one of the hardest days.
        to_say(
            "Magnificent!|A masterpiece!|Carroll would bow!|Simply brilliant!|"
            "What a climb!|One for the ages!|Astonishing!|Take a bow!"
        ),
        # Translators: The highest praise as lavatory jokes, for the hardest days. Write your own.
        to_say(
            "Master plumber!|A porcelain legend!|Hall of Flush!|The golden throne!|"
            "U-bend royalty!|A movement for the ages!|Sewer-perb!|Loo-dicrously good!|"
            "A standing ovation!|You beat the cistern!|Pure pipe dream!"
        ),
    ),
    "helped": (
        # Translators: Verdicts on par with hints. Give any number.
        to_say("Par, with a leg up.|Par, with a nudge.|A guided climb.|Par, with a helping hand."),
        # Translators: Lavatory jokes on par with hints. Write your own, any number.
        to_say(
            "Par, with a little fibre.|The prunes helped.|Par, with a plunger.|"
            "A gentle push did it."
        ),
    ),
    "near": (
        # Translators: Verdicts on one step over par. Give any number.
        to_say("So close!|One rung off!|A whisker from par!|Very nearly perfect."),
        # Translators: Lavatory jokes on one step over par. Write your own, any number.
        to_say(
            "Smooth move!|A fine sitting!|Nice and regular.|Barely a splash!|"
            "Just missed the bowl!|A near thing!"
        ),
    ),
    "fair": (
        # Translators: Verdicts on two steps over par. Give any number.
        to_say("Nicely done.|A steady climb.|Good footwork.|Well worked out."),
        # Translators: Lavatory jokes on two steps over par. Write your own, any number.
        to_say(
            "Solid effort.|Job done.|Business concluded.|On a roll.|Movement achieved.|Duty done."
        ),
    ),
    "far": (
        # Translators: Verdicts on three or four steps over par. Give any number.
        to_say("You got there.|A winding climb.|Worth the effort.|Safely home."),
        # Translators: Lavatory jokes on three or four steps over par. Write your own, any number.
        to_say("What a relief.|Better out than in.|That took some pushing.|Round the U-bend."),
    ),
    "long": (
        # Translators: Verdicts on five or more steps over par. Give any number.
        to_say("The scenic route.|What a journey!|Persistence pays.|The long way round."),
        # Translators: Lavatory jokes on five or more steps over par. Write your own, any number.
        to_say("Phew, at last!|A long sitting.|Hope you brought a book.|Unblocked at last!"),
    ),
    "lost": (
        # Translators: Verdicts on giving up. Give any number.
        to_say("Not this time.|That one got away.|A rung too far.|The ladder wins this one."),
        # Translators: Lavatory jokes on giving up. Write your own, any number.
        to_say("Not this time.|A false alarm.|Nothing doing.|Out of order."),
    ),
}
BY_DIFFICULTY = {1: "gentle", 4: "mighty", 5: "mighty"}  # For a crown.
BY_STEPS_OVER = ("helped", "near", "fair", "far", "far", "long")


def has_jokes() -> bool:
    """Whether this is a game with lavatory jokes."""
    return daily_distances().target == edition().lavatory


def is_unaided(game: Game) -> bool:
    """No hint and no look at the answer. An undo tells a player nothing, so it is no aid."""
    return not (game.hints or game.peeked)


def earns_crown(game: Game) -> bool:
    return game.solved and game.over_par <= 0 and is_unaided(game)


def is_spotless(game: Game) -> bool:
    return not game.undos and earns_crown(game)


def mark_of(game: Game) -> Mark | None:
    return "spotless" if is_spotless(game) else "crown" if earns_crown(game) else None


def verdict(game: Game) -> str:
    by_steps = BY_STEPS_OVER[min(max(game.over_par, 0), len(BY_STEPS_OVER) - 1)]
    kind = mark_of(game) or (by_steps if game.solved else "lost")
    if earns_crown(game) and par_holds(game):
        distances = distances_to(game.target)
        kind = BY_DIFFICULTY.get(difficulty(distances.route_map(game.start), distances).level, kind)
    return _one_of(say(PHRASES[kind][game.target == edition().lavatory]), game)


def childs_verdict(game: Game) -> str:
    if not game.solved:
        # Translators: For a child of seven who has given up.
        return say("Good try!")
    # Translators: Praise for a child of seven. Give any number.
    return _one_of(say("Well done!|You did it!|Great work!|Brilliant!|Hooray!"), game)


def _one_of(choices: str, game: Game) -> str:
    """Days take the phrases in turn, so that none comes round again within a few, or weekly."""
    phrases, day = choices.split("|"), first_day_of(game.start, game.target)
    turn = zlib.crc32(f"{game.start} {game.target}".encode()) if day is None else day
    if len(phrases) % 7 == 0:
        turn += turn // 7
    return phrases[turn % len(phrases)]
