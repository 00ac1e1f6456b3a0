"""The solver against igraph, NetworkX and the textbook search. The docs give the method."""

import argparse
import gc
import platform
import random
import sys
import time
import tracemalloc
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise

from poople_core import WordGraph
from poople_core.errors import PoopleError
from poople_core.solver.course import daily_course
from poople_core.words import lexicon
from poople_core.words.wordfile import read_word_file

from .ratio import Ratio
from .solver_rivals import Ladder, Rivals

Pair = tuple[str, str]
Query = Callable[[str, str], object]
Tiers = Mapping[str, int] | None

SEED = 1
BATCH = 25  # Pairs timed at one go: short enough for all contenders to meet the same load.
IGRAPH, NETWORKX, QUEUE = "igraph", "NetworkX", "path-in-queue, buckets"
ONE_LADDER_LIMITS = {IGRAPH: 1.0, NETWORKX: 0.7, QUEUE: 1 / 50}
ALL_LADDERS_LIMITS = {IGRAPH: 0.1, NETWORKX: 0.1}
GROWTH_LIMIT = 12.0


class DisagreementError(PoopleError):
    """Contenders gave different answers, so their times mean nothing."""


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="build.py bench solver", description=__doc__)
    parser.add_argument("--words", metavar="FILE", help="a word list (default: the built-in one)")
    parser.add_argument("--pairs", type=int, default=200, help="random connected pairs to solve")
    parser.add_argument("--rounds", type=int, default=5, help="the best of this many is kept")
    options = parser.parse_args(argv)
    if min(options.pairs, options.rounds) < 1:
        parser.error("--pairs and --rounds must be at least 1")
    print(f"Python {platform.python_version()} on {platform.machine()}; CPU time")
    ratios = []
    try:
        for name, (words, tiers) in _word_lists(options.words).items():
            print(f"\n{name}: {len(words):,} words, {options.pairs} pairs")
            found = _race(words, tiers, options.pairs, options.rounds)
            found += _growth(words, tiers, options.rounds)
            print(*found, sep="\n", flush=True)
            ratios += found
    except PoopleError as error:
        print(error, file=sys.stderr)
        return 2
    misses = sum(ratio.missed for ratio in ratios)
    print(f"\nAll contenders agree. Limits missed: {misses}.")
    return 1 if misses else 0


def _word_lists(path: str | None) -> dict[str, tuple[list[str], Tiers]]:
    if path is not None:
        listed = read_word_file(path)
        return {path: (listed.words, listed.tiers)}
    tables = [lexicon.tiers_of_length(length) for length in lexicon.LENGTHS]
    every = {word: tier for table in tables for word, tier in table.items()}
    game = lexicon.tiers_of_length(len(daily_course().target))
    return {"Built-in list": (list(every), every), "The game's length alone": (list(game), game)}


def connected_pairs(components: Sequence[Sequence[str]], count: int) -> list[Pair]:
    """Pairs of different words, with every connected pair equally likely."""
    weights = [len(component) * (len(component) - 1) for component in components]
    if not any(weights):
        raise PoopleError("no two words of this list are connected")
    chance = random.Random(SEED)
    chosen = chance.choices(components, weights, k=count)
    return [(a, b) for a, b in (chance.sample(component, 2) for component in chosen)]


def check_agreement(
    one: Mapping[str, Callable[[str, str], Ladder | None]],
    every: Mapping[str, Callable[[str, str], list[Ladder]]],
    pairs: Sequence[Pair],
) -> None:
    for a, b in pairs:
        answers = {name: sorted(query(a, b)) for name, query in every.items()}
        for (name, ladders), (other, others) in pairwise(answers.items()):
            if ladders != others:
                raise DisagreementError(f"{name} and {other} list different ladders: {a}, {b}")
        shortest = next(iter(answers.values()))
        for name, find in one.items():
            if find(a, b) not in shortest:
                raise DisagreementError(f"{name} gave no shortest ladder from {a} to {b}")


def _race(words: list[str], tiers: Tiers, count: int, rounds: int) -> list[Ratio]:
    rivals = Rivals(words)
    pairs = connected_pairs(rivals.components, count)
    graphs = {"solver": WordGraph(words)}
    if tiers:
        graphs["solver with tiers"] = WordGraph(words, tiers)
    one: dict[str, Callable[[str, str], Ladder | None]] = {
        **{name: graph.ladder for name, graph in graphs.items()},
        IGRAPH: rivals.igraph_ladder,
        NETWORKX: rivals.networkx_ladder,
        QUEUE: rivals.queue_over_buckets,
        "path-in-queue, edge lists": rivals.queue_over_edges,
        "Dijkstra, NetworkX": rivals.dijkstra_ladder,
    }
    every: dict[str, Callable[[str, str], list[Ladder]]] = {
        **{name: partial(_list_ladders, graph) for name, graph in graphs.items()},
        IGRAPH: rivals.igraph_ladders,
        NETWORKX: rivals.networkx_ladders,
    }
    check_agreement(one, every, pairs)
    _print_cold(words, tiers, pairs)
    ratios = []
    for task, queries, limits in (
        ("one ladder", one, ONE_LADDER_LIMITS),
        ("all ladders", every, ALL_LADDERS_LIMITS),
    ):
        seconds = _time_queries(queries, pairs, rounds)
        for name in queries:
            print(f"  {task + ': ' + name:<58}{seconds[name] * 1e6:8.0f} us")
        ratios += [
            Ratio(f"{task}: {ours} / {rival}", seconds[ours] / seconds[rival], limits.get(rival))
            for ours in graphs
            for rival in queries
            if rival not in graphs
        ]
    return ratios


def _list_ladders(graph: WordGraph, a: str, b: str) -> list[Ladder]:
    return list(graph.ladders(a, b))


def _time(work: Callable[[], object]) -> float:
    gc.disable()  # As timeit does: a collection would be charged to whoever was running.
    try:
        began = time.process_time()
        work()
        return max(time.process_time() - began, 1e-9)
    finally:
        gc.enable()


def _ask(query: Query, pairs: Sequence[Pair]) -> None:
    for a, b in pairs:
        query(a, b)


def _time_queries(queries: Mapping[str, Query], pairs: list[Pair], rounds: int) -> dict[str, float]:
    """Seconds a query: contenders take turns at each batch, and each keeps its best round."""
    batches = [pairs[at : at + BATCH] for at in range(0, len(pairs), BATCH)]
    best = {name: [float("inf")] * len(batches) for name in queries}
    for _ in range(rounds):
        for at, batch in enumerate(batches):
            for name, query in queries.items():
                best[name][at] = min(best[name][at], _time(partial(_ask, query, batch)))
    return {name: sum(times) / len(pairs) for name, times in best.items()}


def _print_cold(words: list[str], tiers: Tiers, pairs: list[Pair]) -> None:
    """What the race leaves out: a new graph has remembered nothing."""
    first = [_time(partial(WordGraph(words, tiers).ladder, *pair)) for pair in pairs[:10]]
    unseen = _time(partial(_ask, WordGraph(words, tiers).ladder, pairs)) / len(pairs)
    print(f"  {'first query on a new graph':<58}{sum(first) / len(first) * 1e6:8.0f} us")
    print(f"  {'each pair once, on a new graph':<58}{unseen * 1e6:8.0f} us")
    graph = WordGraph(words, tiers)
    remembered = _peak_bytes(partial(_ask, graph.ladder, pairs))
    print(f"  {'memory remembered after all pairs':<58}{remembered / 1e6:8.1f} MB")


def _peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def _growth(words: list[str], tiers: Tiers, rounds: int) -> list[Ratio]:
    """The whole list against its ten random tenths, whose mean no one table size can skew."""
    shuffled = random.Random(SEED).sample(words, len(words))
    samples = [words] + [sorted(shuffled[at::10]) for at in range(10)]
    builds = [
        partial(WordGraph, sample, tiers and {word: tiers[word] for word in sample})
        for sample in samples
    ]
    timings = [[_time(build) for build in builds] for _ in range(3 * rounds)]
    whole_time, *tenth_times = map(min, zip(*timings, strict=True))
    whole_size, *tenth_sizes = map(_peak_bytes, builds)
    print(f"  {'index':<58}{whole_time * 1e6:8.0f} us, {whole_size / 1e6:.1f} MB at its peak")
    return [
        Ratio("ten times the words: index time", 10 * whole_time / sum(tenth_times), GROWTH_LIMIT),
        Ratio("ten times the words: memory", 10 * whole_size / sum(tenth_sizes), GROWTH_LIMIT),
    ]


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
