"""Each puzzle's one record, gathered from whichever keys hold a part of it."""

from functools import reduce

from ..rules import daily
from ..rules.game import Game
from ..rules.hunt import with_completion
from ..rules.puzzle import Puzzle, puzzle_of_day, puzzle_of_words
from ..rules.record import Record, merge
from ..rules.streaks import Statistics, counts, statistics
from .formats import read_record, write_record
from .keys import DAILY_KEY, PUZZLE_KEY, key_of, words_key
from .saved_json import JsonObject
from .saves import Saves


class History:
    def __init__(self, saves: Saves, now: float) -> None:
        self.saves = saves
        self.set_clock(now)

    def set_clock(self, now: float) -> None:
        self.now = now
        self.today = daily.day_at(now)

    def record(self, puzzle: Puzzle) -> Record | None:
        if not (parts := self._parts(puzzle)):
            return None
        record, day = reduce(merge, parts.values()), puzzle.day
        return (
            record.reopened() if day is not None and daily.is_in_time(day, self.today) else record
        )

    def game_on(self, day: int) -> Game | None:
        record = self.record(puzzle_of_day(day)) if day >= 0 else None
        return record.game if record else None

    def counts(self, day: int) -> bool:
        record = self.saves.read(f"daily:{day}", read_record)
        return record is not None and counts(record.game)

    def can_count(self, day: int, game: Game | None = None) -> bool:
        """Whether solving a day's puzzle, at any try, would still add to the streak.

        A caller that holds the day's `game` gives it, so that a move need not read it back.
        """
        is_open = day >= 0 and daily.is_in_time(day, self.today)
        return is_open and not (counts(game) if game else self.counts(day))

    def is_only_win(self, puzzle: Puzzle) -> bool:
        """Whether no other puzzle was ever solved. The last few days mostly settle it."""
        recent = [day for day in range(self.today - 3, self.today + 1) if day != puzzle.day]
        self.saves.require(*(f"daily:{day}" for day in recent))
        if any(map(self.counts, recent)):
            return False
        others = (it for key, it in self.all_records().items() if self.puzzle_at(key) != puzzle)
        return not any(each.was_ever_solved for each in others)

    def save(self, puzzle: Puzzle, record: Record) -> None:
        """The other parts go only after the whole is written, so a failed write loses nothing."""
        others = self._parts(puzzle).keys() - {key_of(puzzle)}
        record = with_completion(record.with_attempts(record.attempts))
        self.saves.write(key_of(puzzle), write_record(record))
        for key in sorted(others):
            self.saves.put(key, None)

    def daily_records(self) -> dict[int, Record]:
        """What the statistics go by: a game in a day's words from before the day cannot count."""
        return {
            int(key[6:]): record
            for key in self.saves.texts()
            if DAILY_KEY.fullmatch(key) and (record := self.saves.read(key, read_record))
        }

    def all_records(self) -> dict[str, Record]:
        return {
            key: record
            for key in self.saves.texts()
            if PUZZLE_KEY.fullmatch(key) and (record := self.saves.read(key, read_record))
        }

    def statistics(self) -> Statistics:
        return statistics(self.daily_records(), self.today)

    def puzzle_at(self, key: str) -> Puzzle | None:
        """The puzzle of whose record a key is a part."""
        if not (found := PUZZLE_KEY.fullmatch(key)):
            return None
        day, start, target = found.groups()
        if day:
            return puzzle_of_day(int(day))
        puzzle = puzzle_of_words(start, target, self.today)
        is_apart = puzzle.day is not None and self.can_count(puzzle.day)
        return Puzzle(start, target) if is_apart else puzzle

    def _parts(self, puzzle: Puzzle) -> dict[str, Record]:
        saves, own, words = self.saves, key_of(puzzle), words_key(puzzle)
        saves.require(own, words)
        parts = {own: saves.read(own, read_record)}
        # A game in the same words from before the day must not stand in the way of the streak.
        if puzzle.day is not None and saves.text(words) and not self.can_count(puzzle.day):
            parts[words] = saves.read(words, _read_late)
        return {key: record for key, record in parts.items() if record}


def _read_late(fields: JsonObject) -> Record:
    return read_record(fields).as_late()
