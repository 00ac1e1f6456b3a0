"""What can go wrong, in words fit to show to a player."""


class PoopleError(Exception):
    """A failure whose message names its cause."""


class UnknownWordError(PoopleError, ValueError):
    """A word that is not in the word list."""

    def __init__(self, word: str) -> None:
        super().__init__(word)
        self.word = word

    def __str__(self) -> str:
        return f"{self.word!r} is not in the word list"


class DamagedTableError(PoopleError):
    """A shipped table that cannot be read, or that contradicts itself."""


class MissingTableError(PoopleError):
    """A table that is not here. The page answers this by fetching it."""

    def __init__(self, name: str) -> None:
        super().__init__(f"the table {name} is missing from poople_core/data")
        self.name = name
