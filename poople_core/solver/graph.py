"""The general solver: shortest ladders between any two words of any word list."""

from collections import OrderedDict
from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from operator import ne
from typing import TYPE_CHECKING, Any, NoReturn

from ..errors import UnknownWordError
from ..words import lexicon
from . import routes
from .buckets import Index
from .search import Searcher

if TYPE_CHECKING:
    from os import PathLike

_CACHED_FIELDS = 32
_TIERS = range(1, lexicon.VULGAR + 1)
_NO_WORDS: Set[str] = frozenset()


class Field(dict[str, int]):
    """Distances that the graph keeps, and that callers therefore cannot change.

    Like the graph, it takes a word in any letter case.
    """

    def __init__(self, distances: dict[str, int]) -> None:
        super().__init__(distances)
        self.exact = distances  # For searches, which need no leniency and cannot afford it.

    def __missing__(self, word: str) -> int:
        if word not in self:
            raise KeyError(word)
        return self[lexicon.normalize(word)]

    def __contains__(self, word: object) -> bool:
        has = super().__contains__
        return has(word) or (isinstance(word, str) and has(lexicon.normalize(word)))

    def get(self, word: str, default: Any = None, /) -> Any:
        return self[word] if word in self else default  # noqa: SIM401 - This is `get`.

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a field is read-only: copy it with dict(field)")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type["Field"], tuple[dict[str, int]]]:
        return Field, (dict(self),)


class WordGraph:
    """Words of any lengths and alphabets, joined where they differ in one letter.

    Words and queries alike are trimmed, put in lower case and have their accents composed.
    `tiers` ranks words from 1, the commonest, to 5; 1 to 3 are everyday, and the default is 4.

    The calls that find ladders take the same options. Between the two ends, `everyday` allows
    only everyday words, and `avoid` rules words out. With `any_start`, `a` need not be listed.
    """

    def __init__(self, words: Iterable[str], tiers: Mapping[str, int] | None = None) -> None:
        self._words = dict.fromkeys(_spellings(words, "words"))
        self._words.pop("", None)
        self._tiers = None if tiers is None else _checked_tiers(tiers, self._words.keys())
        self._indexes: dict[int, Index] = {}
        self._searchers: dict[tuple[int, bool], Searcher] = {}  # By length and `everyday`.
        self._fields: OrderedDict[str, Field] = OrderedDict()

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

    @classmethod
    def from_file(
        cls,
        path: "str | PathLike[str]",
        *,
        encoding: str | None = None,
        format: str | None = None,
        skip_names: bool = False,
    ) -> "WordGraph":
        """A word file's words and tiers, read as `--words` reads them. Its notes are warnings."""
        # The page has neither of these, and never reads a file.
        import warnings

        from ..words.wordfile import Reading, read_word_file

        listed = read_word_file(path, Reading(encoding, format, skip_names))
        for note in listed.notes:
            warnings.warn(f"{path}: {note}", stacklevel=2)
        return cls(listed.words, listed.tiers)

    def __len__(self) -> int:
        return len(self._words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and lexicon.normalize(word) in self._words

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._words))

    def neighbors(self, word: str) -> list[str]:
        """The words one letter away, sorted."""
        word = self._listed(word)
        return self._index(len(word)).neighbors(word)

    def ladder(
        self,
        a: str,
        b: str,
        *,
        everyday: bool = False,
        avoid: Iterable[str] = _NO_WORDS,
        any_start: bool = False,
    ) -> list[str] | None:
        """One shortest ladder from `a` to `b`, or None if there is no route.

        Ties go to the commonest words, then to the ladder that sorts first.
        """
        layers, links = self._search(a, b, everyday, avoid, any_start)
        return None if layers is None else routes.commonest(layers, links, self._tiers or {})

    def distance(
        self,
        a: str,
        b: str,
        *,
        everyday: bool = False,
        avoid: Iterable[str] = _NO_WORDS,
        any_start: bool = False,
    ) -> int | None:
        """The fewest steps from `a` to `b`, or None if there is no route."""
        layers, _ = self._search(a, b, everyday, avoid, any_start)
        return None if layers is None else len(layers) - 1

    def ladders(
        self,
        a: str,
        b: str,
        *,
        everyday: bool = False,
        avoid: Iterable[str] = _NO_WORDS,
        any_start: bool = False,
    ) -> Iterator[list[str]]:
        """Every shortest ladder, sorted, each made only when it is asked for."""
        found = self.route_map(a, b, everyday=everyday, avoid=avoid, any_start=any_start)
        return iter(()) if found is None else routes.ladders(found)

    def count_ladders(
        self,
        a: str,
        b: str,
        *,
        everyday: bool = False,
        avoid: Iterable[str] = _NO_WORDS,
        any_start: bool = False,
    ) -> int:
        """How many shortest ladders there are, without listing them."""
        found = self.route_map(a, b, everyday=everyday, avoid=avoid, any_start=any_start)
        return 0 if found is None else routes.count(found)

    def route_map(
        self,
        a: str,
        b: str,
        *,
        everyday: bool = False,
        avoid: Iterable[str] = _NO_WORDS,
        any_start: bool = False,
    ) -> routes.RouteMap | None:
        """Each word on a shortest ladder, nearest `a` first, with the words that can follow it."""
        layers, links = self._search(a, b, everyday, avoid, any_start)
        return None if layers is None else routes.from_layers(layers, links)

    def field(self, target: str) -> Mapping[str, int]:
        """The fewest steps to `target` from each word that can reach it, nearest first.

        The fields last used are kept, and a ladder to or from their targets needs no search.
        """
        target = self._listed(target)
        field = self._cached_field(target)
        if field is None:
            field = self._fields[target] = Field(self._index(len(target)).field(target))
            if len(self._fields) > _CACHED_FIELDS:
                self._fields.popitem(last=False)
        return field

    def components(self) -> list[list[str]]:
        """The groups of words that can reach each other: largest first, each sorted."""
        indexes = map(self._index, set(map(len, self._words)))
        members = (member for index in indexes for member in index.component_of.items())
        groups = [sorted(group) for word, group in members if word == group[0]]
        return sorted(groups, key=lambda group: (-len(group), group[0]))

    def _listed(self, word: str) -> str:
        if isinstance(word, str) and word in self._words:
            return word
        spelling = _spelling(word)
        if spelling not in self._words:
            raise UnknownWordError(spelling)
        return spelling

    def _index(self, length: int) -> Index:
        if length not in self._indexes:
            self._indexes[length] = Index([word for word in self._words if len(word) == length])
        return self._indexes[length]

    def _new_searcher(self, length: int, everyday: bool) -> Searcher:
        index = self._index(length)
        passable = set(filter(self._is_everyday, index.junctions)) if everyday else index.junctions
        searcher = self._searchers[length, everyday] = Searcher(index, passable)
        return searcher

    def _is_everyday(self, word: str) -> bool:
        return (self._tiers or {}).get(word, lexicon.RARE) <= lexicon.EVERYDAY

    def _cached_field(self, target: str) -> Field | None:
        field = self._fields.pop(target, None)
        if field is not None:
            self._fields[target] = field
        return field

    def _search(
        self, a: str, b: str, everyday: bool, avoid: Iterable[str], any_start: bool
    ) -> tuple[routes.Layers | None, Mapping[str, Collection[str]]]:
        """The layers between two words, and the links that join each layer to the next."""
        a, b = _spelling(a) if any_start else self._listed(a), self._listed(b)
        if everyday and self._tiers is None:
            raise ValueError("everyday words are not known: this word list has no tiers")
        avoided = _NO_WORDS if avoid is _NO_WORDS else set(_spellings(avoid, "avoid")) - {a, b}
        if len(a) != len(b):
            return None, {}
        if sum(map(ne, a, b)) < 2:
            return [[a]] if a == b else [[a], [b]], {}
        key = len(b), bool(everyday)
        searcher = self._searchers.get(key) or self._new_searcher(*key)
        if a not in self._words:
            firsts = [
                word
                for word in self._index(len(a)).beside(a)
                if word not in avoided and (not everyday or self._is_everyday(word))
            ]
            onward = (self._search(word, b, everyday, avoided, False)[0] for word in firsts)
            return routes.shortest_after(a, filter(None, onward)), searcher.links
        if self._fields and not everyday and not avoided:
            if field := self._cached_field(b):
                return self._downhill(a, b, field), searcher.links
            if field := self._cached_field(a):
                layers = self._downhill(b, a, field)
                return layers and layers[::-1], searcher.links
        return searcher.layers(a, b, avoided), searcher.links

    def _downhill(self, a: str, b: str, field: Field) -> routes.Layers | None:
        if a not in field:
            return None
        route_map = routes.downhill(a, b, field.exact, self._index(len(a)).neighbors)
        return routes.layers_of(route_map, field.exact)


def _spelling(word: str) -> str:
    if not isinstance(word, str):
        raise TypeError(f"a word must be a str, not {word!r}")
    return lexicon.normalize(word)


def _spellings(words: Iterable[str], name: str) -> list[str]:
    if isinstance(words, str | bytes):
        raise TypeError(f"{name} must be a collection of words, not one string")
    listed = list(words)
    if set(map(type, listed)) == {str}:
        # Most lists are spelled as they should be, and one look at the whole text shows it.
        text = "".join(listed)
        if lexicon.normalize(text).split() == [text]:
            return listed
    return list(map(_spelling, listed))


def _checked_tiers(tiers: Mapping[str, int], listed: Set[str]) -> dict[str, int]:
    ranks = tiers.values()
    if tiers.keys() <= listed and set(map(type, ranks)) == {int} and set(ranks).issubset(_TIERS):
        return dict(tiers)
    checked: dict[str, int] = {}
    for word, tier in tiers.items():
        if tier not in _TIERS:
            raise ValueError(f"the tier of {word!r} must be 1 to {_TIERS[-1]}, not {tier!r}")
        spelling = _spelling(word)
        # Of two spellings of one word the rarer wins, whichever came first.
        checked[spelling] = max(int(tier), checked.get(spelling, 1))
    return checked
