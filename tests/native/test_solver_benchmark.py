from itertools import product

import pytest

pytest.importorskip("igraph", reason="only the full development set-up has the benchmark's rivals")

from tools.benchmarks import solver


@pytest.fixture
def argv(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("\n".join(list(map("".join, product("abcd", repeat=3)))[::2]))
    return ["--words", str(path), "--pairs", "5", "--rounds", "1"]


@pytest.mark.parametrize(("limit", "code"), [(float("inf"), 0), (1e-30, 1)])
def test_the_exit_code_says_whether_a_limit_was_missed(argv, monkeypatch, capsys, limit, code):
    monkeypatch.setattr(solver, "ONE_LADDER_LIMITS", {solver.IGRAPH: limit})
    monkeypatch.setattr(solver, "ALL_LADDERS_LIMITS", {})
    monkeypatch.setattr(solver, "GROWTH_LIMIT", float("inf"))
    assert solver.main(argv) == code
    assert capsys.readouterr().out.count("MISSED") == code


@pytest.mark.parametrize(
    ("method", "message"), [("ladder", "no shortest ladder"), ("ladders", "different ladders")]
)
def test_a_wrong_solver_is_caught(argv, monkeypatch, capsys, method, message):
    monkeypatch.setattr(solver.WordGraph, method, lambda *_: [])
    assert solver.main(argv) == 2
    assert message in capsys.readouterr().err
