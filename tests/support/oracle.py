"""The word graph by brute force in NetworkX. It shares no code with the core."""

from functools import cache
from pathlib import Path
from string import ascii_lowercase

import networkx as nx

ROOT = Path(__file__).resolve().parents[2]


@cache
def tiers():
    rows = [line for line in (ROOT / "words.txt").read_text().splitlines() if line[0] != "#"]
    return {word: int(tier) for word, tier in (row.split(",") for row in rows[1:])}


@cache
def graph(length=4):
    words = {word for word in tiers() if len(word) == length}
    found = nx.Graph()
    found.add_nodes_from(sorted(words))
    for word in sorted(words):
        changed = (word[:i] + c + word[i + 1 :] for i in range(length) for c in ascii_lowercase)
        found.add_edges_from((word, other) for other in changed if other in words and other > word)
    return found


@cache
def distances(target="poop", rarest=5):
    whole = graph(len(target))
    allowed = whole.subgraph(word for word in whole if tiers()[word] <= rarest)
    return nx.single_source_shortest_path_length(allowed, target)


def par_ladders(start, target="poop"):
    return sorted(nx.all_shortest_paths(graph(len(start)), start, target))


def is_ladder(words):
    return nx.is_path(graph(len(words[0])), list(words))
