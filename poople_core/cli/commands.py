"""The commands that question a word list: `solve`, `par`, `check`, `field` and `stats`."""

import json
import re
from argparse import Namespace
from collections.abc import Iterable, Mapping
from typing import TypedDict

from ..errors import PoopleError, UnknownWordError
from ..solver import distances, measures
from ..solver.checking import LadderError, check_ladder
from ..solver.graph import WordGraph
from ..words import lexicon
from ..words.wordfile import WordFile, spelling
from . import word_list


class NoRouteError(PoopleError):
    """Both words are listed, but no ladder joins them."""


class _Ask(TypedDict):
    everyday: bool
    avoid: list[str]
    any_start: bool


def solve(options: Namespace) -> None:
    graph, listed, start, target, ask = _question(options)
    hidden = _hidden(options, listed.tiers, start, target)
    best = graph.ladder(start, target, **ask)
    every = graph.ladders(start, target, **ask)
    ladders = (_mask(ladder, hidden) for ladder in (every if options.all or not best else [best]))
    if options.json:
        answer = {
            "start": start,
            "target": target,
            "steps": len(best) - 1 if best else None,
            "count": graph.count_ladders(start, target, **ask),
            "ladder": _mask(best, hidden) if best else None,
        }
        if options.all:
            _stream_json(answer, ladders)
        else:
            print(json.dumps(answer))
    else:
        for ladder in ladders:
            print(" ".join(ladder))
    if best is None:
        raise _no_route(start, target, ask)


def par(options: Namespace) -> None:
    graph, _, start, target, ask = _question(options)
    steps = graph.distance(start, target, **ask)
    if options.json:
        print(json.dumps({"start": start, "target": target, "par": steps}))
    if steps is None:
        raise _no_route(start, target, ask)
    if not options.json:
        print(steps)


def check(options: Namespace) -> None:
    typed = re.sub(r"->|=>|[,;>→]", " ", " ".join(options.ladder)).split()
    if len(typed) < 2:
        raise PoopleError("a ladder has at least two words")
    graph, _, ladder = _load(options, *typed)
    start, target, steps = ladder[0], ladder[-1], len(ladder) - 1
    par = graph.distance(start, target) if start in graph and target in graph else None
    score = {"start": start, "target": target, "steps": steps, "par": par}
    try:
        check_ladder(ladder, graph)
    except LadderError as error:
        if options.json:
            print(json.dumps({**score, "legal": False, "step": error.step, "error": str(error)}))
        raise
    over = steps - (par or 0)
    if options.json:
        print(json.dumps({**score, "legal": True, "over_par": over}))
    else:
        verdict = f"{over} over par" if over else "at par"
        print(f"{steps} step{'s' * (steps > 1)}, par {par}: {verdict}")


def field(options: Namespace) -> None:
    graph, listed, [target] = _load(options, _target(options))
    _require_listed(options, graph, target)
    distances = graph.field(target)
    words = sorted(distances, key=lambda word: (distances[word], word))
    shown = _mask(words, _hidden(options, listed.tiers, target))
    rows = [(spelling, distances[word]) for spelling, word in zip(shown, words, strict=True)]
    if options.json:
        # Pairs and not an object, since two masked words can be spelled alike.
        print(json.dumps({"target": target, "field": rows}))
    else:
        print("word,distance", *(f"{word},{distance}" for word, distance in rows), sep="\n")


def stats(options: Namespace) -> None:
    listed = word_list.load(options, None if options.length is None else [options.length])
    word_list.require_words(listed, options.length)
    found = measures.measure(listed.words)
    if found.hardest_pair:
        start, target = _mask(found.hardest_pair, _hidden(options, listed.tiers))
        found = found._replace(hardest_pair=(start, target))
    if options.json:
        print(json.dumps(found._asdict()))
        return
    by_length = ", ".join(f"{count} of {length}" for length, count in found.lengths.items())
    print(f"words              {found.words} ({by_length} letters)")
    print(f"edges              {found.edges}")
    print(f"components         {found.components}")
    print(f"isolated words     {found.isolated}")
    print(f"largest component  {found.largest_component}")
    print(f"diameter           {'' if found.diameter_is_exact else 'at least '}{found.diameter}")
    if found.hardest_pair:
        label = "hardest pair" if found.diameter_is_exact else "hardest pair found"
        print(f"{label:<19}{' '.join(found.hardest_pair)}")


def _target(options: Namespace) -> str:
    target: str | None = options.target
    return distances.daily_distances().target if target is None else target


def _load(options: Namespace, *typed: str) -> tuple[WordGraph, WordFile, list[str]]:
    """The graph of only those lengths that were asked about, its list, and the words as listed."""
    listed = word_list.load(options, {len(spelling(word)) for word in typed})
    return WordGraph(listed.words, listed.tiers), listed, list(map(listed.spell, typed))


def _question(options: Namespace) -> tuple[WordGraph, WordFile, str, str, _Ask]:
    graph, listed, [start, target] = _load(options, options.start, _target(options))
    if not options.any_start:
        _require_listed(options, graph, start)
    _require_listed(options, graph, target)
    if options.everyday and listed.tiers is None:
        raise PoopleError(f"--everyday needs tiers, and {options.words} has no word,tier header")
    avoid = word_list.avoided(options, listed)
    for word in avoid:
        if word in (start, target):
            word_list.warn(f"--avoid {word!r} changes nothing: it is an end of the ladder")
        elif len(word) == len(target) and word not in graph:
            word_list.warn(f"--avoid {word!r} changes nothing: it is not in the word list")
    ask = _Ask(everyday=options.everyday, avoid=avoid, any_start=options.any_start)
    return graph, listed, start, target, ask


def _require_listed(options: Namespace, graph: WordGraph, word: str) -> None:
    if word in graph:
        return
    if options.words is None and len(word) not in lexicon.LENGTHS:
        raise PoopleError(
            f"{UnknownWordError(word)}, whose words have "
            f"{lexicon.LENGTHS[0]} to {lexicon.LENGTHS[-1]} letters"
        )
    raise UnknownWordError(word)


def _hidden(options: Namespace, tiers: Mapping[str, int] | None, *typed: str) -> set[str]:
    if options.unmask or tiers is None:
        return set()
    return {word for word, tier in tiers.items() if tier == lexicon.VULGAR} - set(typed)


def _mask(words: Iterable[str], hidden: set[str]) -> list[str]:
    return [lexicon.masked(word, hidden) for word in words]


def _stream_json(answer: Mapping[str, object], ladders: Iterable[list[str]]) -> None:
    """Print `answer` with a last key, "ladders", that may be too long to hold in memory."""
    print(json.dumps({**answer, "ladders": []}).removesuffix("]}"), end="")
    for at, ladder in enumerate(ladders):
        print(", " if at else "", json.dumps(ladder), sep="", end="")
    print("]}")


def _no_route(start: str, target: str, ask: _Ask) -> NoRouteError:
    message = f"no route from {start!r} to {target!r}"
    if len(start) != len(target):
        return NoRouteError(f"{message}: they have {len(start)} and {len(target)} letters")
    if ask["everyday"]:
        message += " through everyday words"
    if ask["avoid"]:
        message += f" that avoids {', '.join(ask['avoid'])}"
    return NoRouteError(message)
