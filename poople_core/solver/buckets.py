"""The wildcard index: words that differ only at one position share a bucket.

Only shared buckets are kept and no edge is listed, so the index is linear however dense the list.
"""

from array import array
from collections.abc import Collection, Iterable, Iterator, Set
from functools import cached_property
from itertools import compress, count
from operator import is_not

from .field import build_field

Bucket = list[str]


class Index:
    """The buckets of distinct words of one length."""

    def __init__(self, words: list[str]) -> None:
        self.words = words
        # For each position, the bucket of each word that is not alone there.
        self.columns: list[dict[str, Bucket]] = []
        self.buckets: list[Bucket] = []
        for keys in _keys_by_position(words):
            self._add_column(keys)

    def _add_column(self, keys: list[str]) -> None:
        words, column, buckets = self.words, dict[str, Bucket](), self.buckets
        founders = list(map(dict[str, str]().setdefault, keys, words))
        is_late = map(is_not, founders, words)
        for founder, word in compress(zip(founders, words, strict=True), is_late):
            if founder in column:
                column[word] = bucket = column[founder]
                bucket.append(word)
            else:
                column[word] = column[founder] = bucket = [founder, word]
                buckets.append(bucket)
        self.columns.append(column)

    def neighbors(self, word: str) -> list[str]:
        """The other words in a listed word's buckets, sorted."""
        found: list[str] = []
        for column in self.columns:
            if word in column:
                found += column[word]
                found.remove(word)
        found.sort()
        return found

    def beside(self, unlisted: str) -> list[str]:
        """The words one letter from a string that is in no bucket."""
        return [
            word
            for at in range(len(unlisted))
            for head, tail in [(unlisted[:at], unlisted[at + 1 :])]
            for word in self.words
            if word.endswith(tail) and word.startswith(head)
        ]

    def field(self, target: str) -> dict[str, int]:
        opened: set[int] = set()

        def in_new_buckets(word: str) -> list[str]:
            # The first word to reach a bucket reaches all of it, so none is gone through twice.
            found: list[str] = []
            for column in self.columns:
                if word in column and id(bucket := column[word]) not in opened:
                    opened.add(id(bucket))
                    found += bucket
            found.sort()
            return found

        return build_field(target, in_new_buckets)

    def buckets_of(self, words: Collection[str]) -> Iterable[Bucket]:
        """Each bucket that holds any of `words`, once."""
        found = (column[word] for column in self.columns for word in words if word in column)
        return {id(bucket): bucket for bucket in found}.values()

    @cached_property
    def component_of(self) -> dict[str, list[str]]:
        """For each word, the words that it can reach: one list, shared by all of them."""
        component_of = {word: [word] for word in self.words}
        for bucket in self.buckets:
            larger = component_of[bucket[0]]
            for word in bucket:
                if (smaller := component_of[word]) is not larger:
                    if len(larger) < len(smaller):
                        larger, smaller = smaller, larger
                    larger += smaller
                    for moved in smaller:
                        component_of[moved] = larger
        return component_of

    @cached_property
    def junctions(self) -> set[str]:
        """The words that share two buckets or more. No shortest ladder passes through any other.

        The words before and after it would be in its one bucket, and so a step apart already.
        """
        once: set[str] = set()
        twice: set[str] = set()
        for column in self.columns:
            twice |= once.intersection(column)
            once.update(column)
        return twice


class Links(dict[str, Collection[str]]):
    """The `passable` words in each word's buckets, itself included, found when first wanted."""

    def __init__(self, index: Index, passable: Set[str]) -> None:
        self._columns = index.columns
        self.passable = passable

    def __missing__(self, word: str) -> Collection[str]:
        near: list[str] = []
        for column in self._columns:
            if word in column:
                near += column[word]
        # Most are used only once or twice, which would not repay making a set.
        self[word] = links = tuple(filter(self.passable.__contains__, near))
        return links


def _keys_by_position(words: list[str]) -> Iterator[list[str]]:
    """Every word less its first letter, then every word less its second, and so on.

    Cutting one column out of the whole list is several times faster than slicing each word.
    """
    joined = "".join(words)
    gap = next(sign for sign in map(chr, count()) if sign not in joined)
    letters = array("I", gap.join(words).encode("utf-32-le", "surrogatepass"))
    length = len(words[0])
    for at in range(length):
        rest = letters[:]
        del rest[at :: length + 1]
        yield str(rest, "utf-32-le", "surrogatepass").split(gap)
