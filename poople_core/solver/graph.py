"""The general solver: shortest ladders between any two words of any word list."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from operator import ne
from types import MappingProxyType

from ..errors import UnknownWordError
from ..words import lexicon
from . import bitsearch, buckets, routes, search
from .field import build_field

_CACHED_FIELDS = 32
_TIERS = range(1, lexicon.VULGAR + 1)


class WordGraph:
    """Words of any lengths and alphabets, joined where they differ in one letter.

    Words and queries alike are trimmed, put in lower case and have their accents composed.
    `tiers` ranks words from 1, the commonest, to 5; 1 to 3 are everyday, and the default is 4.
    """

    def __init__(self, words: Iterable[str], tiers: Mapping[str, int] | None = None) -> None:
        if isinstance(words, str | bytes):
            raise TypeError("words must be a collection of words, not one string")
        self._rings = buckets.index(filter(None, map(_spelling, words)))
        self._component = buckets.components(self._rings)
        self._tiers = None if tiers is None else _checked_tiers(tiers)
        everyday = {word for word, tier in (self._tiers or {}).items() if tier <= lexicon.EVERYDAY}
        self._junctions = {  # By whether only everyday words will do.
            False: buckets.Junctions(self._rings, self._rings),
            True: buckets.Junctions(self._rings, everyday),
        }
        self._bit_searches: dict[tuple[str, bool], bitsearch.BitSearch] = {}
        self._fields: OrderedDict[str, dict[str, int]] = OrderedDict()

    @classmethod
    def builtin(cls, length: int | None = None) -> "WordGraph":
        """Poople's own words with their tiers: all of them, or those of one length."""
        lengths = lexicon.LENGTHS
        if length is not None and length not in lengths:
            raise ValueError(
                f"the built-in words have {lengths[0]} to {lengths[-1]} letters, not {length!r}"
            )
        tiers: dict[str, int] = {}
        for each in lengths if length is None else [length]:
            tiers |= lexicon.tiers_of_length(each)
        return cls(tiers, tiers)

    def __len__(self) -> int:
        return len(self._component)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and lexicon.normalize(word) in self._component

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._component))

    def neighbors(self, word: str) -> list[str]:
        """The words one letter away, sorted."""
        return buckets.neighbors(self._rings, self._listed(word))

    def ladder(self, a: str, b: str, *, everyday: bool = False) -> list[str] | None:
        """One shortest ladder from `a` to `b`, or None if there is no route.

        Ties go to the commonest words, then to the ladder that sorts first.
        With `everyday`, it is the shortest that has only everyday words between its ends.
        """
        layers = self._layers(a, b, everyday)
        if layers is None:
            return None
        return routes.commonest(layers, self._junctions[False], self._tiers or {})

    def ladders(self, a: str, b: str, *, everyday: bool = False) -> Iterator[list[str]]:
        """Every shortest ladder, sorted, each made only when it is asked for."""
        found = self.route_map(a, b, everyday=everyday)
        return iter(()) if found is None else routes.ladders(found)

    def count_ladders(self, a: str, b: str, *, everyday: bool = False) -> int:
        """How many shortest ladders there are, without listing them."""
        found = self.route_map(a, b, everyday=everyday)
        return 0 if found is None else routes.count(found)

    def route_map(self, a: str, b: str, *, everyday: bool = False) -> routes.RouteMap | None:
        """Each word on a shortest ladder, nearest `a` first, with the words that can follow it."""
        layers = self._layers(a, b, everyday)
        return None if layers is None else search.route_map(layers, self._junctions[False])

    def field(self, target: str) -> Mapping[str, int]:
        """The fewest steps to `target` from each word that can reach it, nearest first.

        The fields last used are kept, and a ladder to or from their targets needs no search.
        """
        target = self._listed(target)
        field = self._cached_field(target)
        if field is None:
            field = build_field(target, partial(buckets.neighbors, self._rings))
            self._fields[target] = field
            if len(self._fields) > _CACHED_FIELDS:
                self._fields.popitem(last=False)
        return MappingProxyType(field)

    def components(self) -> list[list[str]]:
        """The groups of words that can reach each other: largest first, each sorted."""
        groups = [sorted(group) for word, group in self._component.items() if word == group[0]]
        return sorted(groups, key=lambda group: (-len(group), group[0]))

    def _listed(self, word: str) -> str:
        if isinstance(word, str) and word in self._component:
            return word
        spelling = _spelling(word)
        if spelling not in self._component:
            raise UnknownWordError(spelling)
        return spelling

    def _cached_field(self, target: str) -> dict[str, int] | None:
        field = self._fields.pop(target, None)
        if field is not None:
            self._fields[target] = field
        return field

    def _downhill(self, a: str, b: str, field: Mapping[str, int]) -> routes.Layers:
        neighbors = partial(buckets.neighbors, self._rings)
        return routes.layers_of(routes.downhill(a, b, field, neighbors), field)

    def _layers(self, a: str, b: str, everyday: bool) -> routes.Layers | None:
        a, b = self._listed(a), self._listed(b)
        if everyday and self._tiers is None:
            raise ValueError("everyday words are not known: this word list has no tiers")
        component = self._component[a]
        if component is not self._component[b]:
            return None
        if sum(map(ne, a, b)) < 2:
            return [[a]] if a == b else [[a], [b]]
        junctions = self._junctions[bool(everyday)]
        if self._fields and not everyday:
            if field := self._cached_field(b):
                return self._downhill(a, b, field)
            if field := self._cached_field(a):
                return self._downhill(b, a, field)[::-1]
        if len(component) > bitsearch.MAX_WORDS:
            return search.from_both_ends(a, b, junctions)
        key = component[0], bool(everyday)
        if key not in self._bit_searches:
            self._bit_searches[key] = bitsearch.BitSearch(component, junctions)
        return self._bit_searches[key].from_both_ends(a, b)


def _spelling(word: str) -> str:
    if not isinstance(word, str):
        raise TypeError(f"a word must be a str, not {word!r}")
    return lexicon.normalize(word)


def _checked_tiers(tiers: Mapping[str, int]) -> dict[str, int]:
    checked: dict[str, int] = {}
    for word, tier in tiers.items():
        if tier not in _TIERS:
            raise ValueError(f"the tier of {word!r} must be 1 to {_TIERS[-1]}, not {tier!r}")
        spelling = _spelling(word)
        # Of two spellings of one word the rarer wins, whichever came first.
        checked[spelling] = max(int(tier), checked.get(spelling, 1))
    return checked
