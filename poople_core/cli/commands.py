"""What each `poople` command prints."""

import json
import sys
import time
from argparse import Namespace
from collections.abc import Iterable, Mapping

from ..errors import PoopleError, UnknownWordError
from ..rules import daily
from ..solver import course, measures
from ..solver.graph import WordGraph
from ..words import lexicon
from ..words.wordfile import read_word_file


class NoRouteError(PoopleError):
    """Both words are listed, but no ladder joins them."""


def warn(message: object) -> None:
    print(f"poople: {message}", file=sys.stderr)


def solve(options: Namespace) -> None:
    start, target = lexicon.normalize(options.start), _target(options)
    graph, tiers = _load(options.words, [start, target])
    if options.everyday and tiers is None:
        raise PoopleError(f"--everyday needs tiers, and {options.words} has no word,tier header")
    hidden = _hidden(options, tiers, start, target)
    best = graph.ladder(start, target, everyday=options.everyday)
    every = graph.ladders(start, target, everyday=options.everyday)
    ladders = (_mask(ladder, hidden) for ladder in (every if options.all or not best else [best]))
    if options.json:
        answer = {
            "start": start,
            "target": target,
            "steps": len(best) - 1 if best else None,
            "count": graph.count_ladders(start, target, everyday=options.everyday),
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
        raise _no_route(start, target, options.everyday)


def today(options: Namespace) -> None:
    day = daily.day_number(time.time() * 1000)
    daily_course, start = course.daily_course(), daily.start_word(day)
    next_at = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(daily.opens_at(day + 1) // 1000))
    steps = course.get_dist(start)
    ladder = (
        [lexicon.masked(word) for word in daily_course.answer(start)] if options.answer else None
    )
    if options.json:
        puzzle = {
            "day": day,
            "start": start,
            "target": daily_course.target,
            "par": steps,
            "next": next_at,
        }
        print(json.dumps({**puzzle, "ladder": ladder} if ladder else puzzle))
    else:
        print(f"Poople #{day}: {start.upper()} to {daily_course.target.upper()}, par {steps}")
        if ladder:
            print(" ".join(ladder))


def par(options: Namespace) -> None:
    start, target = lexicon.normalize(options.start), _target(options)
    graph, _ = _load(options.words, [start, target])
    ladder = graph.ladder(start, target)
    steps = len(ladder) - 1 if ladder else None
    if options.json:
        print(json.dumps({"start": start, "target": target, "par": steps}))
    if steps is None:
        raise _no_route(start, target, everyday=False)
    if not options.json:
        print(steps)


def field(options: Namespace) -> None:
    target = _target(options)
    graph, tiers = _load(options.words, [target])
    distances = graph.field(target)
    words = sorted(distances, key=lambda word: (distances[word], word))
    shown = _mask(words, _hidden(options, tiers, target))
    rows = [(spelling, distances[word]) for spelling, word in zip(shown, words, strict=True)]
    if options.json:
        # Pairs and not an object, since two masked words can be spelled alike.
        print(json.dumps({"target": target, "field": rows}))
    else:
        print("word,distance", *(f"{word},{distance}" for word, distance in rows), sep="\n")


def stats(options: Namespace) -> None:
    words, _ = _word_list(options.words)
    if options.length is not None:
        words = [word for word in words if len(word) == options.length]
        if not words:
            raise PoopleError(f"the word list has no words of {options.length} letters")
    found = measures.measure(WordGraph(words))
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


def _target(options: Namespace) -> str:
    return (
        course.daily_course().target
        if options.target is None
        else lexicon.normalize(options.target)
    )


def _word_list(path: str | None) -> tuple[list[str], dict[str, int] | None]:
    if path is None:
        tables = map(lexicon.tiers_of_length, lexicon.LENGTHS)
        tiers = {word: tier for table in tables for word, tier in table.items()}
        return list(tiers), tiers
    listed = read_word_file(path)
    if report := listed.report():
        warn(f"{path}: {report}")
    return listed.words, listed.tiers


def _load(path: str | None, asked: list[str]) -> tuple[WordGraph, dict[str, int] | None]:
    """The graph of only those lengths that were asked about, and the list's tiers."""
    words, tiers = _word_list(path)
    lengths = set(map(len, asked))
    words = [word for word in words if len(word) in lengths]
    graph = WordGraph(words, tiers and {word: tiers[word] for word in words})
    for word in asked:
        if word not in graph:
            if path is None and len(word) not in lexicon.LENGTHS:
                raise PoopleError(
                    f"{UnknownWordError(word)}, whose words have "
                    f"{lexicon.LENGTHS[0]} to {lexicon.LENGTHS[-1]} letters"
                )
            raise UnknownWordError(word)
    return graph, tiers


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


def _no_route(start: str, target: str, everyday: bool) -> NoRouteError:
    message = f"no route from {start!r} to {target!r}"
    if len(start) != len(target):
        return NoRouteError(f"{message}: they have {len(start)} and {len(target)} letters")
    return NoRouteError(f"{message} through everyday words" if everyday else message)
