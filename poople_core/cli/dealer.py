"""Ladders for `poople puzzles`, in only the words that its options allow.

Par still counts every word of the list, so no pupil can beat it with one that was left out.
"""

from argparse import Namespace
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from ..errors import PoopleError
from ..solver import dealing
from ..solver.graph import WordGraph
from ..words import classroom, lexicon
from ..words.tact import Tact, tact
from ..words.wordfile import WordFile
from . import word_list

SHORTEST_PAR = 2  # That leaves a word to find.
STARTS_TRIED = 30


class Dealer:
    def __init__(self, options: Namespace, listed: WordFile, seed: int) -> None:
        self._seed = seed
        self._is_classroom: bool = options.classroom or options.starter
        is_unfit_by_choice = options.target and classroom.is_unfit(listed.spell(options.target))
        self.is_for_children = self._is_classroom or not (options.any_words or is_unfit_by_choice)
        self._avoided = set(word_list.avoided(options, listed))
        _check_list(options, listed, self._is_classroom)
        tiers = listed.tiers or dict.fromkeys(listed.words, lexicon.EVERYDAY)
        self._tiers = {word: tiers.get(word, lexicon.RARE) for word in listed.words}
        rarest = options.max_tier or lexicon.EVERYDAY
        for word, tier in self._tiers.items():
            if tier <= lexicon.EVERYDAY and not (tier <= rarest and self._allows(word, options)):
                self._tiers[word] = lexicon.RARE
        self._graph = WordGraph(listed.words, self._tiers)
        for word in sorted(self._avoided - self._tiers.keys()):
            if options.words is None and not lexicon.is_word(word):
                word_list.warn(f"--avoid {word!r} changes nothing: it is not in the word list")

    def _allows(self, word: str, options: Namespace) -> bool:
        if word in self._avoided or (options.starter and word not in classroom.child_words()):
            return False
        if self._is_classroom and not lexicon.is_word(word):
            return False
        return not (
            self.is_for_children and (classroom.is_unfit(word) or classroom.has_unfit_meaning(word))
        )

    def refusal(self, target: str) -> str | None:
        """Why a word that was asked for cannot end a puzzle. It may be of any tier."""
        if target not in self._graph:
            return "it is not in the word list"
        if target in self._avoided:
            return "--avoid names it"
        if self.is_for_children and classroom.is_unfit(target):
            remedy = "" if self._is_classroom else ", and --any-words was not given"
            return f"it is not on the list of words fit for a classroom{remedy}"
        return None

    def ladders(self, par: int, target: str | None) -> Iterator[list[str]]:
        everyday = (word for word, tier in self._tiers.items() if tier <= lexicon.EVERYDAY)
        targets = everyday if target is None else [target]
        pairs = dealing.fair_pairs(self._graph, self._tiers, targets, par, self._seed)
        return self._ladders(pairs, tact() if target is None else tact().choosing(target))

    def ladder_to(self, target: str, par: int, used: Collection[str]) -> list[str] | None:
        """Of `par` steps, or else as many as there can be. It favours new, common words."""
        field = dict(self._graph.field(target))
        for steps in range(min(par, max(field.values())), min(par, SHORTEST_PAR) - 1, -1):
            starts = dealing.fair_starts(
                field, self._tiers, self._graph.neighbors, [steps], seed=self._seed, recent=used
            )
            fit = self._ladders(((start, target) for start in starts), tact().choosing(target))
            if ladders := list(islice(fit, STARTS_TRIED)):
                return min(
                    ladders,
                    key=lambda it: (it[0] in used, max(map(self._tiers.__getitem__, it[:-1]))),
                )
        return None

    def _ladders(self, pairs: Iterable[tuple[str, str]], ends: Tact) -> Iterator[list[str]]:
        for pair in pairs:
            if not ends.allows(*pair):
                continue
            # A pupil may find any par ladder, and not just the one in the answers.
            route_map = self.is_for_children and self._graph.route_map(*pair)
            if route_map and any(map(classroom.is_unfit, route_map)):
                continue
            # A fair puzzle's commonest ladder is wholly in everyday words.
            if ladder := self._graph.ladder(*pair):
                yield ladder


def _check_list(options: Namespace, listed: WordFile, is_classroom: bool) -> None:
    if options.max_tier and listed.tiers is None:
        raise PoopleError(f"--max-tier needs tiers, and {options.words} has no word,tier header")
    if is_classroom and not classroom.unfit_words():
        raise PoopleError("this game's words have not been labelled for a classroom")
    if is_classroom:
        if unlabelled := [word for word in listed.words if not lexicon.is_word(word)]:
            word_list.warn(
                f"{options.words}: only built-in words are labelled for a classroom, "
                f"so this leaves out {len(unlabelled):,}, such as {unlabelled[0]!r}"
            )
    elif listed.tiers is None:
        word_list.warn(
            f"{options.words} has no tiers, so every word counts as everyday: "
            "read the puzzles before you hand them out"
        )
