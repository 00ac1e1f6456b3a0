"""Where a game's lock is kept: beside its edition file, and always in its site."""

from pathlib import Path
from typing import NamedTuple

from ..steps import ROOT, BuildError
from .lock import POOPLE, Identity, Lock, read_lock
from .published import published_lock
from .recipe import Recipe

POOPLES_LOCK = ROOT / "editions" / "poople.lock"
DAY_SECONDS = 86_400


class Occasion(NamedTuple):
    """What one run brings, besides the recipe."""

    now: float | None = None  # In seconds. With no clock, every locked day counts as opened.
    out: Path | None = None
    site: str | None = None  # A published one, whose lock is to be taken.
    replan: bool = False
    more_weeks: int = 0

    def opened(self, lock: Lock) -> int:
        """How many days can no longer change. Tomorrow could open before a build is deployed."""
        if self.now is None:
            return len(lock.days)
        tomorrow = int((self.now - lock.opens) // DAY_SECONDS) + 1
        return max(0, tomorrow + 1)


def own_lock(recipe: Recipe) -> Path | None:
    """None for a game made by flags, which has only the lock in its site."""
    return POOPLES_LOCK if recipe == Recipe() else recipe.lock


def find_lock(recipe: Recipe, identity: Identity, occasion: Occasion) -> Lock | None:
    """None for a game that has never been built."""
    if occasion.site:
        if not (taken := published_lock(occasion.site, identity)):
            raise BuildError(
                f"{occasion.site} has no game of {identity}. Check the address, "
                "and give the options that the site was built with."
            )
        return taken
    path = own_lock(recipe)
    own = path and read_lock(path)
    if own and own.identity != identity:
        if occasion.opened(own):
            raise BuildError(
                f"{path} is for {own.identity}, which has begun. {identity} would be another game, "
                "with other days and nobody's history. To make that game, delete the lock."
            )
        own = None
    built = occasion.out and published_lock(occasion.out, identity)
    if own and built and _disagree(own, built, occasion):
        raise BuildError(
            f"The site in {occasion.out} and {path} disagree on days that have opened, or on "
            "where histories are kept. If players have that site, run `build.py lock --from` "
            "with it. If not, build into an empty folder."
        )
    is_poople = identity == POOPLE and not recipe.has_own_words
    return own or built or (read_lock(POOPLES_LOCK) if is_poople else None)


def _disagree(own: Lock, built: Lock, occasion: Occasion) -> bool:
    """A site from before the game had pairs does not disagree about them."""
    pairs = ((own.pairs.day(day), built.pairs.day(day)) for day in range(occasion.opened(own)))
    return _opened_part(own, occasion) != _opened_part(built, occasion) or any(
        theirs and (not ours or ours[:2] != theirs[:2]) for ours, theirs in pairs
    )


def _opened_part(lock: Lock, occasion: Occasion) -> object:
    return lock.storage_prefix, [lock.day(number)[:2] for number in range(occasion.opened(lock))]
