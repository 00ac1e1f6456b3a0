"""The ways in which a game's days to come may change. Those that have opened never do."""

from collections.abc import Sequence

from ..steps import BuildError
from . import planning
from .lock import Day
from .starts import MIN_PLANNED_PAR, Starts

MIN_FIRST_WEEKS = 4
MAX_WEEKS = 156  # In one plan.
MAX_DAYS = 3_660  # Every start rides in the page's first download.
SHOWN = 12


def some_of(items: Sequence[str]) -> str:
    more = f" and {len(items) - SHOWN:,} more" if len(items) > SHOWN else ""
    return ", ".join(items[:SHOWN]) + more


class Days:
    def __init__(self, locked: Sequence[Day], opened: int, starts: Starts, weekday: int) -> None:
        """`opened` counts days, and may be more than are `locked`. `weekday` is day 0's."""
        self.days, self._opened = list(locked), opened
        self._starts, self._first_weekday = starts, weekday

    def follow(self, chosen: Sequence[str], judge: Starts) -> None:
        """Take in what has changed in the starts file since the lock last saw it."""
        places = [number for number, day in enumerate(self.days) if day.chosen]
        places = places or list(range(len(self.days)))
        if len(chosen) > len(places):
            self._write_out_the_wrap()
            first, count = len(self.days), len(chosen) - len(places)
            places += range(first, first + count)
            self.days += [Day("", 0)] * count
        changed, too_late = {}, []
        for number, start in zip(places, chosen, strict=False):
            day = self.days[number]
            self.days[number] = day._replace(chosen=start)
            if start not in (day.start, day.chosen):
                if number < self._opened:
                    too_late.append(f"#{number} {day.start}")
                else:
                    changed[number] = start
        judge.check_chosen(changed, chosen)
        for number, start in changed.items():
            self.days[number] = Day(start, judge.pars[start], start)
        if too_late:
            print(f"Days up to tomorrow stay, whatever the starts file has: {some_of(too_late)}.")
        dropped = places[len(chosen) :]
        for number in reversed(dropped):
            if dropped[0] < self._opened:  # Without them the schedule would wrap in the past.
                self.days[number] = self.days[number]._replace(chosen="")
            else:
                del self.days[number]

    def plan(self) -> None:
        """Every day to come, afresh, for as many whole weeks as there are unused starts."""
        unused = self._unused(self.days[: self._opened])
        if not self.days and len(unused) < 7 * MIN_FIRST_WEEKS:
            raise self._too_few(len(unused), 7 * MIN_FIRST_WEEKS)
        count = min(len(unused), 7 * MAX_WEEKS)
        count -= (self._opened + count) % 7
        if count <= 0:
            print("Too few starts are unused to plan another week, so the days stay as they are.")
            return
        self._write_out_the_wrap()
        del self.days[self._opened :]
        self._append(unused, count)

    def add(self, weeks: int) -> None:
        """Some days more, if that makes the schedule whole weeks, so that it wraps to a weekday."""
        self._write_out_the_wrap()
        count = 7 * weeks + -len(self.days) % 7
        hardest = max(day.par for day in self.days)  # A children's game must stay one.
        good = [start for start in self._starts.good() if self._starts.pars[start] <= hardest]
        pool = sorted(set(self._unused(self.days)).intersection(good))
        if (lacking := count - len(pool)) > 0:
            used = planning.furthest_from(len(self.days), self._schedule(), good)
            if len(pool := pool + used[:lacking]) < count:
                raise self._too_few(len(pool), count)
            print(f"No other start is unused, so {lacking:,} of the new days repeat distant ones.")
        self._append(pool, count)

    def mend(self) -> None:
        """Replace each day to come that its start no longer suits, and no other."""
        for number in range(self._opened, len(self.days)):
            day = self.days[number]
            start = day.start
            if why := self._starts.objection(start):
                schedule = self._schedule()
                if not (other := planning.replacement(self._starts, schedule, number, day.par)):
                    raise BuildError(f"#{number} {start} {why}, and no start can replace it.")
                again = ", as on another day" if other in schedule else ""
                print(f"#{number} is now {other}{again}, since {start} {why}.")
                start = other
            elif self._starts.pars[start] != day.par:
                print(f"#{number} {start} now has par {self._starts.pars[start]}, not {day.par}.")
            self.days[number] = day._replace(start=start, par=self._starts.pars[start])
        if len(self.days) > MAX_DAYS:
            raise BuildError(f"That makes {len(self.days):,} days: the limit is {MAX_DAYS:,}.")

    def take_as_chosen(self) -> None:
        """For a starts file that is about to be written, in which no word may come twice."""
        taken = {day.chosen for day in self.days}
        for number, day in enumerate(self.days):
            if not day.chosen and day.start not in taken:
                self.days[number] = day._replace(chosen=day.start)
                taken.add(day.start)

    def _write_out_the_wrap(self) -> None:
        """Days that opened as repeats must stay so in a longer schedule."""
        lap = len(self.days)
        self.days += [Day(*self.days[number % lap][:2]) for number in range(lap, self._opened)]

    def _append(self, pool: Sequence[str], count: int) -> None:
        planned = planning.plan(self._starts, self._schedule(), pool, count, self._first_weekday)
        self.days += [Day(start, self._starts.pars[start]) for start in planned]

    def _schedule(self) -> list[str]:
        return [day.start for day in self.days]

    def _unused(self, days: Sequence[Day]) -> list[str]:
        used = {word for day in days for word in (day.start, day.chosen)}
        return [start for start in self._starts.good() if start not in used]

    def _too_few(self, found: int, needed: int) -> BuildError:
        return BuildError(
            f"{self._starts.target.upper()} has too few starts: {found} everyday words lie "
            f"{MIN_PLANNED_PAR} or more steps from it by everyday words, and {needed} are needed."
        )
