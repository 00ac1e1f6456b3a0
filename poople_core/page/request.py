"""All that the rules may know of the outside world: the time, a seed and the saved text."""

from typing import Any

from ..history.records import NewerError, Settings
from ..history.saves import Saves
from ..modes import puzzles
from ..rules import daily

View = dict[str, Any]


class Request:
    def __init__(self, message: dict[str, Any]) -> None:
        self.args: dict[str, Any] = message.get("args", {})
        self.saves = Saves(message.get("saved", {}), complete=message.get("complete", True))
        self.today = daily.day_number(message["now"])
        self.seed: int = message.get("seed", 0)
        self.site: str = message.get("site", "")

    @property
    def settings(self) -> Settings:
        try:
            return self.saves.settings() or Settings()
        except NewerError:
            return Settings()

    def puzzle(self) -> puzzles.Puzzle:
        """The puzzle that the request's path names. A replay's path names the one replayed."""
        day = self.args.get("day")
        return puzzles.find(
            self.args.get("path", "").removesuffix("replay").rstrip("/"),
            self.saves,
            day=self.today if day is None else day,
            today=self.today,
            seed=self.seed,
        )
