import networkx
import pytest

from poople_core import build_field


@pytest.mark.parametrize("seed", range(20))
def test_a_field_over_one_way_steps_agrees_with_networkx(seed):
    graph = networkx.gnp_random_graph(30, 0.07, seed=seed, directed=True)
    field = build_field(0, graph.predecessors)
    assert field == networkx.shortest_path_length(graph, target=0)
    assert list(field.values()) == sorted(field.values())
