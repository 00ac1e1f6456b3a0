"""One measured figure and the limit that it must keep to."""

from typing import NamedTuple


class Ratio(NamedTuple):
    name: str
    value: float
    limit: float | None = None

    @property
    def missed(self) -> bool:
        return self.limit is not None and self.value > self.limit

    def __str__(self) -> str:
        line = f"  {self.name:<58}{self.value:8.3f}"
        if self.limit is None:
            return line
        return f"{line}  limit {self.limit:g}: {'MISSED' if self.missed else 'ok'}"
