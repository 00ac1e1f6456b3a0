"""Brings a game's lock up to date with its recipe, and says what that changed."""

from collections.abc import Callable, Mapping, Set
from typing import NamedTuple

from poople_core.words import lexicon

from .accepted import accepted_words
from .corrections import Corrections
from .days import Days, some_of
from .keeping import Occasion
from .lock import Day, Lock
from .starts import Starts


class Wishes(NamedTuple):
    """What a recipe asks for. It gets all that changes no day that has opened."""

    listed: Mapping[str, int]  # Every word's tier, before the corrections.
    corrections: Corrections
    held_out: Set[str]  # Those that the word list itself leaves out.
    allows: Callable[[str, str], bool]  # Whether two words may be a puzzle's ends.
    chosen: list[str] | None  # The words of its starts file, if it names one.


def settle(lock: Lock, wishes: Wishes, occasion: Occasion) -> tuple[Lock, Starts]:
    """A game that has never been built comes with a lock that has no days."""
    target, corrections = lock.identity.target, wishes.corrections
    listed = _as_long_as(target, corrections.applied(wishes.listed))
    # Once held out, a word stays so for the sake of the days to come too, unless it is asked for.
    asked_for = corrections.accepted | corrections.everyday
    waiting = set() if occasion.replan else lock.held_out - asked_for
    wanted = {word: tier for word, tier in listed.items() if word not in waiting}
    unhidden = _as_long_as(target, corrections.before_hiding(wishes.listed))

    def starts_among(words: Set[str], tiers: Mapping[str, int]) -> Starts:
        known = {word: tiers.get(word, lexicon.VULGAR) for word in sorted(words)}
        return Starts(known, target, wishes.allows, corrections.poor_starts)

    if wishes.chosen and not lock.days:  # The file may be all the record that its past days have.
        kept = wishes.chosen[: occasion.opened(lock)] if occasion.replan else wishes.chosen
        lock = _with_days(lock, kept, starts_among(wanted.keys(), unhidden))
    opened = occasion.opened(lock) if lock.days else 0
    words = accepted_words(lock.words, wanted, target, lock.days[:opened])
    starts = starts_among(words, listed)
    days = Days(lock.days, opened, starts, lock.identity.first_day.weekday())
    if occasion.replan or not lock.days:
        days.plan()
        if wishes.chosen is not None:
            days.take_as_chosen()
    elif wishes.chosen:
        days.follow(wishes.chosen, starts_among(words, unhidden))
    if occasion.more_weeks:
        days.add(occasion.more_weeks)
    days.mend()
    _report(listed, starts, lock.days[:opened], corrections)
    held_out = (listed.keys() | wishes.held_out) - words
    return lock._replace(days=tuple(days.days), words=words, held_out=frozenset(held_out)), starts


def _as_long_as(target: str, tiers: Mapping[str, int]) -> dict[str, int]:
    return {word: tier for word, tier in tiers.items() if len(word) == len(target)}


def _with_days(lock: Lock, chosen: list[str], starts: Starts) -> Lock:
    starts.check_chosen(dict(enumerate(chosen)), chosen)
    days = tuple(Day(start, starts.pars[start], start) for start in chosen)
    return lock._replace(days=days, words=frozenset(starts.tiers))


def _report(
    listed: Mapping[str, int], starts: Starts, opened: tuple[Day, ...], corrections: Corrections
) -> None:
    """Each wish that is not granted in full, on every run."""
    hidden = {word for word, tier in starts.tiers.items() if tier == lexicon.VULGAR}
    unwanted = hidden | corrections.poor_starts
    answers = {
        f"#{number} {day.start}": starts.graph.ladder(day.start, starts.target) or []
        for number, day in enumerate(opened)
    }
    for heading, items in {
        "Held out, or a published par would fall": sorted(listed.keys() - starts.tiers.keys()),
        "Still accepted, but starred, since published days need them": sorted(
            starts.tiers.keys() - listed.keys()
        ),
        "Too late to replace": [day for day, words in answers.items() if words[0] in unwanted],
        "Published days whose answers now have a starred word": [
            day for day, words in answers.items() if not hidden.isdisjoint(words[1:-1])
        ],
    }.items():
        if items:
            print(f"{heading}: {some_of(items)}.")
