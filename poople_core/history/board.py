"""A player at a puzzle: the game in front of them, and how a move in it is kept."""

from ..rules import game as rules
from ..rules.game import Game
from ..rules.hunt import with_found
from ..rules.puzzle import Puzzle, puzzle_of_day
from ..rules.record import Record
from ..words import lexicon
from .history import History


class Board:
    """It holds the scored attempt, which is the same whichever address led here."""

    def __init__(self, history: History, puzzle: Puzzle, *, hard: bool = False) -> None:
        self.history = history
        self.puzzle = puzzle
        self.record = history.record(puzzle) or Record((puzzle.new_game(),))
        self.game = rules.with_hard_mode(self.record.game, hard)
        self._taken_back: set[str] = set()

    @property
    def can_peek(self) -> bool:
        return self.puzzle.day is not None and self.puzzle.day < self.history.today

    @property
    def can_count(self) -> bool:
        day = self.puzzle.day
        return day is not None and self.history.can_count(day, self.record.game)

    @property
    def can_be_spoiled(self) -> bool:
        return not (self.game.finished or self.game.peeked)

    @property
    def is_first_win(self) -> bool:
        return self.game.solved and self.history.is_only_win(self.puzzle)

    def keep(self, moved: Game) -> None:
        self.advance(moved)
        self.save()

    def advance(self, moved: Game) -> None:
        """What the clock says of a move is saved with it, so no later clock can change that."""
        self._taken_back |= self.game.words - moved.words
        if self.can_count:
            self.record = self.record._replace(tried=True)
        elif self.puzzle.day is not None:
            moved = moved._replace(late=moved.finished)
        self.game = moved

    def save(self) -> None:
        record = self.record.with_game(self.game)
        if self._taken_back or record.found:  # A rare word stays in the collection.
            tiers = lexicon.tiers_of_length(len(self.game.target))
            rare = {word for word in self._taken_back if tiers.get(word) == lexicon.RARE}
            record = with_found(record, rare)
        self.history.save(self.puzzle, record)
        self.record = record
        if self.game.gave_up:
            self.game = record.game  # A longer attempt may now be the scored one.
            for twin in self.twins():
                twin.peek()

    def restart(self) -> None:
        """A scored attempt is never begun again."""

    def peek(self) -> None:
        if (seen := rules.peek(self.game)) != self.game:
            self.keep(seen)

    def twins(self) -> list["Board"]:
        """The days in play that this puzzle's answer would give away: its words backwards, or
        come round again when the schedule wraps."""
        words, today = {self.game.start, self.game.target}, self.history.today
        boards = (
            Board(self.history, puzzle_of_day(day))
            for day in (today, today - 1)
            if day != self.puzzle.day and {*puzzle_of_day(day)[:2]} == words
        )
        return [board for board in boards if board.can_count and board.can_be_spoiled]


def boards_that_can_count(history: History) -> list[Board]:
    """Today's puzzle and yesterday's, where solving them would still add to a streak."""
    days = filter(history.can_count, (history.today, history.today - 1))
    return [Board(history, puzzle_of_day(day)) for day in days]
