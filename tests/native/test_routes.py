import random

import networkx
import pytest

from poople_core.errors import DamagedTableError
from poople_core.solver import routes


@pytest.mark.parametrize("seed", range(20))
def test_a_route_map_holds_the_shortest_paths_of_networkx(seed):
    graph = networkx.connected_watts_strogatz_graph(40, 4, 0.2, seed=seed)
    graph = networkx.relabel_nodes(graph, str)
    field = networkx.shortest_path_length(graph, target="0")
    found = routes.downhill("20", "0", field, graph.neighbors)
    expected = sorted(networkx.all_shortest_paths(graph, "20", "0"))
    assert list(routes.ladders(found)) == expected
    assert routes.count(found) == len(expected)
    layers = [set(words) for words in zip(*expected, strict=True)]
    assert routes.commonest(layers, found, {}) == expected[0]


def test_a_common_word_that_leads_to_a_rare_one_is_passed_over():
    found = {"s": ["a", "b"], "a": ["c"], "b": ["d"], "c": ["t"], "d": ["t"], "t": []}
    tiers = {"a": 1, "c": 4, "b": 3, "d": 3}
    assert routes.commonest(["s", "ab", "cd", "t"], found, tiers) == ["s", "b", "d", "t"]


@pytest.mark.parametrize("distance", [0, 1, 3, 10**12])
def test_a_wrong_distance_is_reported_as_damage(distance):
    line = networkx.path_graph("sat")
    field = {"s": distance, "a": 1, "t": 0}
    with pytest.raises(DamagedTableError, match="distance table is damaged"):
        routes.downhill("s", "t", field, line.neighbors)


@pytest.mark.parametrize("width", [3, 60])
def test_narrow_and_wide_layers_pick_the_ladder_that_listing_them_all_would(width):
    chance = random.Random(width)
    layers = [["s"], *([f"{row}{n}" for n in range(width)] for row in "ab"), ["t"]]
    found = {"s": layers[1], **{word: chance.sample(layers[2], 2) for word in layers[1]}}
    found |= {**{word: ["t"] for word in layers[2]}, "t": []}
    tiers = {word: chance.randint(1, 5) for word in found}
    best = min(sorted(routes.ladders(found)), key=lambda x: sorted(map(tiers.get, x))[::-1])
    assert routes.commonest(layers, found, tiers) == best
