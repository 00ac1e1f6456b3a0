"""Imports point one way: down the layers, and never round in a circle."""

import ast
import re
from importlib.util import resolve_name

import networkx as nx

from tests.support.oracle import ROOT

LAYERS = ["version", "errors", "tables", "text", "edition", "words", "solver", "rules"]
LAYERS += ["worksheet"]
LAYERS += ["history", "friends", "modes"]
FRONT_DOORS = ["page", "cli"]
SHELL_LAYERS = ["base", "core", "navigation", "parts", "board", "sheets"]


def imports_within(package):
    """Which module imports which, those inside functions included."""
    paths = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts): path
        for path in (ROOT / package).rglob("*.py")
    }
    graph = nx.DiGraph()
    for module, path in paths.items():
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            named = []
            if isinstance(node, ast.Import):
                named = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                relative = "." * node.level + (node.module or "")
                source = resolve_name(relative, module.rpartition(".")[0])
                for alias in node.names:
                    whole = f"{source}.{alias.name}"
                    named += [whole] if whole in paths else [source, f"{source}.__init__"]
            graph.add_edges_from((module, name) for name in named if name in paths)
    return graph


def test_each_layer_uses_only_those_before_it():
    wrong = []
    for importer, imported in imports_within("poople_core").edges:
        layer, used = importer.split(".")[1], imported.split(".")[1]
        if layer in ("__init__", "__main__") or layer == used:
            continue
        allowed = LAYERS if layer in FRONT_DOORS else LAYERS[: LAYERS.index(layer)]
        if used not in allowed:
            wrong.append((importer, imported))
    assert wrong == []


def imports_in_the_shell():
    web = ROOT / "web"
    return nx.DiGraph(
        (path.relative_to(web), (path.parent / name).resolve().relative_to(web))
        for path in web.rglob("*.js")
        for name in re.findall(r'(?:from |import\()"(\.[^"]+)"', path.read_text("utf-8"))
    )


def test_each_layer_of_the_shell_uses_only_those_before_it():
    def rank(path):
        folder = path.parts[0]
        return SHELL_LAYERS.index(folder) if folder in SHELL_LAYERS else len(SHELL_LAYERS)

    graph = imports_in_the_shell()
    assert len(graph) > 40
    assert [edge for edge in graph.edges if rank(edge[1]) > rank(edge[0])] == []


def test_no_modules_import_each_other():
    for package in ("poople_core", "tools"):
        graph = imports_within(package)
        assert len(graph) > 20
        assert list(nx.simple_cycles(graph)) == []
