"""What a whole history adds up to, and the hats that it earns the mascot."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..solver.distances import daily_distances
from ..text import counted, say, to_say
from ..words import lexicon
from ..words.citing import cited
from .hunt import was_completed
from .record import Record
from .verdicts import has_jokes, is_spotless


class Collection(NamedTuple):
    ways_in: set[str]  # Words from which the player has stepped onto the daily target.
    rare: set[str]
    has_map: bool
    spotless: int
    best_streak: int


class Hat(NamedTuple):
    name: str
    earned_by: str
    is_earned: Callable[[Collection], bool]


HATS = {
    "party": Hat(to_say("Party hat"), to_say("A 3-day streak"), lambda it: it.best_streak >= 3),
    # Translators: A baseball cap.
    "cap": Hat(to_say("Cap"), to_say("3 spotless games"), lambda it: it.spotless >= 3),
    "explorer": Hat(to_say("Sun helmet"), to_say("Complete a map"), lambda it: it.has_map),
    "beanie": Hat(to_say("Bobble hat"), to_say("A 7-day streak"), lambda it: it.best_streak >= 7),
    "scholar": Hat(to_say("Scholar's hat"), to_say("10 rare words"), lambda it: len(it.rare) >= 10),
    "top": Hat(to_say("Top hat"), to_say("A 30-day streak"), lambda it: it.best_streak >= 30),
    "plunger": Hat(
        # Translators: For unblocking a lavatory. The mascot wears it as a hat.
        to_say("Plunger"),
        # Translators: A way in is a word that is one step from the daily target.
        to_say("Every way in"),
        lambda it: it.ways_in >= set(ways_in()),
    ),
    "wizard": Hat(
        to_say("Wizard's hat"), to_say("A 100-day streak"), lambda it: it.best_streak >= 100
    ),
}


def hats() -> dict[str, Hat]:
    """The plunger is a lavatory joke, so not every game has it."""
    return {key: hat for key, hat in HATS.items() if has_jokes() or key != "plunger"}


def ways_in() -> list[str]:
    return list(filter(lexicon.is_polite, lexicon.neighbors(daily_distances().target)))


def collect(records: Iterable[Record], best_streak: int) -> Collection:
    """Any attempt counts, on its day or not. Words count at the daily game's length."""
    target = daily_distances().target
    last_steps, words, spotless, has_map = set(), set[str](), set(), False
    for record in records:
        has_map = has_map or was_completed(record)
        words.update(record.found)
        for game in record.attempts:
            words.update(game.ladder[1 : -1 if game.solved else None], game.back)
            if game.solved and game.target == target and game.steps > 1:
                last_steps.add(game.ladder[-2])
            if is_spotless(game) and not game.replay:
                spotless.add((game.start, game.target))
    tiers = lexicon.tiers_of_length(len(target))
    rare = {word for word in words if tiers.get(word) == lexicon.RARE}
    return Collection(last_steps.intersection(ways_in()), rare, has_map, len(spotless), best_streak)


def prizes(had: Collection) -> set[str]:
    """Each under a name that can be saved, as in `hat:cap`."""
    earned = (f"hat:{key}" for key, hat in hats().items() if hat.is_earned(had))
    return {*earned, *(f"way:{it}" for it in had.ways_in), *(f"rare:{it}" for it in had.rare)}


def announced(new: set[str]) -> list[str]:
    """A line for each kind of prize."""
    worn = [say(hat.name) for key, hat in HATS.items() if f"hat:{key}" in new]
    ways, rare = (
        [cited(it.removeprefix(kind)) for it in sorted(new) if it.startswith(kind)]
        for kind in ("way:", "rare:")
    )
    lines = [
        worn and say("New to wear: {hat}", hat=", ".join(worn)),
        ways
        and counted("New way in: {word}", "New ways in: {word}", len(ways), word=", ".join(ways)),
        rare
        and counted(
            "New rare word: {word}", "New rare words: {word}", len(rare), word=", ".join(rare)
        ),
    ]
    return [line for line in lines if line]
