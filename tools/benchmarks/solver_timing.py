"""Timing that a busy machine cannot skew much: CPU time, short turns, and the best round."""

import gc
import time
import tracemalloc
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate

Pair = tuple[str, str]
Query = Callable[[str, str], object]

BATCH = 25  # Pairs timed at one go: short enough for all contenders to meet the same load.


def seconds(work: Callable[[], object]) -> float:
    gc.disable()  # As timeit does: a collection would be charged to whoever was running.
    try:
        began = time.process_time()
        work()
        return max(time.process_time() - began, 1e-9)
    finally:
        gc.enable()


def peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def ask(query: Query, pairs: Sequence[Pair]) -> None:
    for a, b in pairs:
        query(a, b)


def time_answers(
    makers: Mapping[str, Callable[[], Query]], pairs: list[Pair], counts: Sequence[int], rounds: int
) -> dict[str, list[float]]:
    """Each contender's seconds to make its query and give the first so many answers.

    Contenders take turns at each batch, and each batch keeps its best round.
    """
    ends = sorted({*counts, *range(BATCH, counts[-1], BATCH)})
    batches = [pairs[begin:end] for begin, end in zip([0, *ends], ends, strict=False)]
    best = {name: [float("inf")] * len(batches) for name in makers}
    for _ in range(rounds):
        queries: dict[str, Query] = {}
        for at, batch in enumerate(batches):
            for name in makers:
                taken = seconds(partial(_take_turn, makers, queries, name, batch))
                best[name][at] = min(best[name][at], taken)
    totals = {name: dict(zip(ends, accumulate(best[name]), strict=True)) for name in makers}
    return {name: [totals[name][count] for count in counts] for name in makers}


def _take_turn(
    makers: Mapping[str, Callable[[], Query]],
    queries: dict[str, Query],
    name: str,
    batch: list[Pair],
) -> None:
    if name not in queries:
        queries[name] = makers[name]()
    ask(queries[name], batch)
