"""The searches that the solver is measured against, each given its best fair form.

Each takes and returns words. Their edges are found here, without the solver, so agreement with
them means something.
"""

from collections import defaultdict, deque
from collections.abc import Iterable
from itertools import combinations, groupby

import igraph
import networkx

Ladder = list[str]


class Rivals:
    """Searches of a finished graph: for igraph, of just one component."""

    def __init__(self, words: Iterable[str]) -> None:
        graph = networkx.Graph()
        for _, group in groupby(sorted(sorted(words), key=len), len):
            names = list(group)
            graph.add_nodes_from(names)
            graph.add_edges_from((names[a], names[b]) for a, b in _edges(names))
        self.components = sorted(map(sorted, networkx.connected_components(graph)))
        self._networkx = graph  # Its searches never look beyond the component.
        self._neighbors = {word: tuple(graph[word]) for word in graph}
        self._buckets: dict[str, list[str]] = defaultdict(list)
        for word in graph:
            for pattern in _patterns(word):
                self._buckets[pattern].append(word)
        self._igraph: dict[str, tuple[igraph.Graph, list[str], int]] = {}
        for names in self.components:
            numbers = {word: number for number, word in enumerate(names)}
            edges = [(numbers[a], numbers[b]) for a, b in graph.edges(names)]
            component = igraph.Graph(len(names), edges)
            self._igraph |= {word: (component, names, numbers[word]) for word in names}

    def igraph_ladder(self, a: str, b: str) -> Ladder:
        graph, names, start = self._igraph[a]
        return [names[number] for number in graph.get_shortest_path(start, self._igraph[b][2])]

    def igraph_ladders(self, a: str, b: str) -> list[Ladder]:
        graph, names, start = self._igraph[a]
        paths = graph.get_all_shortest_paths(start, self._igraph[b][2])
        return [[names[number] for number in path] for path in paths]

    def networkx_ladder(self, a: str, b: str) -> Ladder:
        ladder: Ladder = networkx.bidirectional_shortest_path(self._networkx, a, b)
        return ladder

    def networkx_ladders(self, a: str, b: str) -> list[Ladder]:
        return list(networkx.all_shortest_paths(self._networkx, a, b))

    def dijkstra_ladder(self, a: str, b: str) -> Ladder:
        ladder: Ladder = networkx.bidirectional_dijkstra(self._networkx, a, b)[1]
        return ladder

    def queue_over_buckets(self, a: str, b: str) -> Ladder:
        """The textbook solver: whole paths in a queue, and a wildcard index built beforehand."""
        buckets, seen, queue = self._buckets, {a}, deque([[a]])
        while True:
            path = queue.popleft()
            for pattern in _patterns(path[-1]):
                for word in buckets[pattern]:
                    if word not in seen:
                        if word == b:
                            return [*path, word]
                        seen.add(word)
                        queue.append([*path, word])

    def queue_over_edges(self, a: str, b: str) -> Ladder:
        """The same queue of paths, with every word's neighbours listed beforehand."""
        neighbors, seen, queue = self._neighbors, {a}, deque([[a]])
        while True:
            path = queue.popleft()
            for word in neighbors[path[-1]]:
                if word not in seen:
                    if word == b:
                        return [*path, word]
                    seen.add(word)
                    queue.append([*path, word])


class IgraphFromList:
    """igraph for someone who has only the words. A length's graph is built when first wanted."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_length: dict[int, list[str]] = defaultdict(list)
        for word in words:
            self._by_length[len(word)].append(word)
        self._graphs: dict[int, tuple[igraph.Graph, dict[str, int]]] = {}

    def ladder(self, a: str, b: str) -> Ladder:
        names = self._by_length[len(a)]
        if len(a) not in self._graphs:
            numbers = {word: number for number, word in enumerate(names)}
            self._graphs[len(a)] = igraph.Graph(len(names), _edges(names)), numbers
        graph, numbers = self._graphs[len(a)]
        return [names[number] for number in graph.get_shortest_path(numbers[a], numbers[b])]


def _edges(words: list[str]) -> list[tuple[int, int]]:
    """The pairs of words one letter apart, by number, in a list of one length."""
    edges: list[tuple[int, int]] = []
    for at in range(len(words[0])):
        buckets, after = defaultdict(list), at + 1
        for number, word in enumerate(words):
            buckets[word[:at] + word[after:]].append(number)
        for bucket in buckets.values():
            if len(bucket) > 1:
                edges += combinations(bucket, 2)
    return edges


def _patterns(word: str) -> list[str]:
    return [f"{word[:at]}*{word[at + 1 :]}" for at in range(len(word))]
