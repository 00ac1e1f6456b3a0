"""The build stops when Pyodide loses a private part that the site relies on."""

import pytest

from tools.site import runtime
from tools.site.archives import unzipped, zipped
from tools.site.internals import GLUE, INTERNALS, LIBRARY, LOADER, check_internals
from tools.steps import BuildError, write_files

NEEDS = [(use, file, text) for use, needs in INTERNALS.items() for file, text in needs]


@pytest.fixture(scope="module")
def real():
    """Pyodide's own copy of each file that is checked."""
    library = unzipped((runtime.PYODIDE / LIBRARY).read_bytes())
    return {
        file: library.get(file) or (runtime.PYODIDE / file).read_bytes() for _, file, _ in NEEDS
    }


def install(folder, files):
    modules = {name: content for name, content in files.items() if name.endswith(".py")}
    others = {name: files[name] for name in files.keys() - modules.keys()}
    write_files(folder, others | {LIBRARY: zipped(modules)})


@pytest.mark.parametrize(("use", "file", "text"), NEEDS)
def test_a_part_that_is_gone_is_named_alone(real, tmp_path, use, file, text):
    install(tmp_path, real | {file: real[file].replace(text.encode(), b"")})
    with pytest.raises(BuildError) as refusal:
        check_internals(tmp_path)
    _, named, advice = str(refusal.value).splitlines()
    assert named.strip() == f"{use} needs `{text}` in {file}"
    assert "docs/runtime.md" in advice


def test_a_renamed_file_stops_the_build(real, tmp_path, monkeypatch):
    install(tmp_path, real)
    (tmp_path / GLUE).rename(tmp_path / "pyodide.asm.mjs")
    monkeypatch.setattr(runtime, "PYODIDE", tmp_path)
    with pytest.raises(BuildError, match=f"_createPyodideModule.* in {GLUE}"):
        runtime.build_runtime(b"", 4)


def test_every_stand_in_is_checked():
    assert runtime.STAND_INS.keys() <= {file for _, file, _ in NEEDS}


@pytest.mark.parametrize("script", [LOADER, GLUE])
def test_each_script_has_just_the_one_ipad_guard_that_the_browser_test_watches(real, script):
    assert real[script].count(b"maxTouchPoints>") == 1
