"""The commands that write a game's lock: a build, `lock`, and `days` when it plans."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..steps import BuildError, announce
from . import game_data
from .game_data import GameData
from .keeping import Occasion, own_lock
from .lock import Lock, read_lock, write_lock
from .order import Order
from .proof import write_proof

STARTS_HEADING = "# Each day's start, from day 0. Only those of days to come can be changed.\n"


@contextmanager
def building(order: Order, now: float, locked: bool = False) -> Iterator[GameData]:
    """The game to build. Its lock is written only if the build succeeds."""
    game = game_data.load(order.recipe, Occasion(now, order.out))
    home = _home(order, game)
    if locked and read_lock(home) != game.lock:
        raise BuildError(
            f"{home} is missing or out of date, and --locked forbids writing it. "
            "Run `build.py lock` with this game's options, and commit the file."
        )
    if game.earlier_lock and not home.exists():  # The build will overwrite what it was read from.
        _write(home, game.earlier_lock)
    write_proof(game, order.proof)
    yield game
    _save(order, game)
    write_lock(_copy(order, game), game.lock)


def lock(order: Order, now: float, site: str | None = None) -> None:
    game = game_data.load(order.recipe, Occasion(now, order.out, site))
    _save(order, game)
    print(f"{_home(order, game)} has the {len(game.starts):,} days of {game.lock.identity}.")


def list_days(order: Order, now: float, replan: bool = False, weeks: int | None = None) -> None:
    """Until a game is built it has no lock, so that its editor can plan it over and over."""
    occasion = Occasion(now, order.out, replan=replan, more_weeks=weeks or 0)
    game = game_data.load(order.recipe, occasion)
    write_proof(game, order.proof)
    if replan and order.recipe.starts:
        _write_starts(order.recipe.starts, game.lock, order.recipe.reading.encoding)
    if weeks or (replan and game.earlier_lock):
        _save(order, game)
    elif not game.earlier_lock:
        print(
            "This is a draft, until the first build. If the game is already public, "
            "first take its days with `build.py lock --from SITE`."
        )


def _home(order: Order, game: GameData) -> Path:
    return own_lock(order.recipe) or _copy(order, game)


def _copy(order: Order, game: GameData) -> Path:
    return order.out / game.lock.identity.file_name


def _save(order: Order, game: GameData) -> None:
    _write(_home(order, game), game.lock)
    if order.recipe == game_data.POOPLE:
        game_data.refresh_package_data(game)
    if not game.earlier_lock:
        files = dict.fromkeys(map(str, (_home(order, game), _copy(order, game))))
        print(
            "From now on, a day that has opened stays as it is. To start again before anyone "
            f"has played, delete {' and '.join(files)}. If the game was public already, "
            "take its days with `build.py lock --from SITE`, and build into an empty folder."
        )
    elif (first := _first_change(game.earlier_lock, game.lock)) is not None:
        opening = f"{game.lock.opening(first):%Y-%m-%d %H:%M} UTC"
        print(f"The first day to change is #{first}, so build and publish before {opening}.")


def _first_change(old: Lock, new: Lock) -> int | None:
    def differs(number: int) -> bool:
        had, has = old.pairs.day(number), new.pairs.day(number)
        is_new_pair = had is not None and had[:2] != (has and has[:2])
        return is_new_pair or old.day(number)[:2] != new.day(number)[:2]

    parts = old.days, new.days, *old.pairs, *new.pairs
    return next(filter(differs, range(sum(map(len, parts)))), None)


def _write(path: Path, lock: Lock) -> None:
    """A file that says the same is left alone, whatever its line ends."""
    try:
        is_current = read_lock(path) == lock
    except BuildError:  # Only `lock --from` gets this far with a damaged one.
        is_current = False
    if not is_current:
        write_lock(path, lock)
        announce(f"Wrote {path}")


def _write_starts(path: Path, lock: Lock, encoding: str | None) -> None:
    starts = [day.chosen for day in lock.days if day.chosen]
    try:
        path.write_bytes((STARTS_HEADING + "\n".join([*starts, ""])).encode(encoding or "utf-8"))
    except OSError as error:
        raise BuildError(f"cannot write {path}: {error.strerror}") from None
    announce(f"Wrote {len(starts):,} starts to {path}")
