"""Trims Python's library to what the page imports, and compiles it and the core to bytecode."""

import json
import sys
from functools import partial
from pathlib import Path

from poople_core.edition import EDITION_TABLE
from poople_core.rules.daily import SCHEDULE_TABLE
from poople_core.solver.distances import FIELD_TABLE
from poople_core.solver.everyday import EVERYDAY_TABLE
from poople_core.text import TEXT_TABLE
from poople_core.words.lexicon import HELD_OUT_TABLE

from ..steps import NODE_MODULES, ROOT, cached, run, write_files
from .archives import Files, unzipped, zipped
from .internals import check_internals

PYODIDE = NODE_MODULES / "pyodide"
REHEARSAL = [Path(__file__).with_name(name) for name in ("rehearse.js", "rehearsal.py")]

# All of the core is shipped, bar the command line, the word-file reader and what only they use.
NOT_FOR_THE_PAGE = ("__main__.py", "cli/", "words/wordfile/", "solver/measures.py", "version.py")
ON_DEMAND = "poople_core/worksheet/"  # Only a teacher downloads it.

# Pyodide imports these as it starts, for an event loop and a package loader that the page never
# uses. With stand-ins, asyncio, ssl, subprocess, logging, shutil and more drop out of the trace.
STAND_INS = {
    "importlib/resources/__init__.py": b"class abc: __all__ = ()",
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": b"""
class Folder:
    def __str__(self): return "/lib"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
""",
}


def build_runtime(wheel: bytes, word_length: int) -> tuple[bytes, bytes, bytes]:
    """The standard library, the core and its part `ON_DEMAND`, as zips to import from."""
    check_internals(PYODIDE)
    library = unzipped((PYODIDE / "python_stdlib.zip").read_bytes()) | STAND_INS
    core = unzipped(wheel)
    data = {path: core[path] for path in _first_tables(word_length)}

    sources = {path: source for path, source in core.items() if _is_for_the_page(path)}
    modules = [path.removesuffix(".py").removesuffix("/__init__") for path in sources]
    rehearse = partial(_rehearse, [module.replace("/", ".") for module in modules])

    # Imports depend on the code alone, so every edition shares the rehearsals of Poople's own game.
    poople = {path: (ROOT / path).read_bytes() for path in _first_tables(len("poop"))}
    imported = rehearse("Tracing the page's imports", zipped(library), zipped(sources | poople))
    trimmed_library = zipped(_compile("the standard library", _only(library, imported)))
    compiled = _compile("the core", sources)
    rehearse("Checking the trimmed runtime", trimmed_library, zipped(compiled | poople))
    later = {path for path in compiled if path.startswith(ON_DEMAND)}
    first = _only(compiled, compiled.keys() - later) | data
    return trimmed_library, zipped(first), zipped(_only(compiled, later))


def empty_lock() -> str:
    """Pyodide insists on a package lock, but the page loads no package."""
    info = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]
    return json.dumps({"info": info, "packages": {}})


def _first_tables(word_length: int) -> list[str]:
    """Those that come with the core. The page fetches the rest when they are wanted."""
    words = f"words-{word_length}.csv"
    tables = (EDITION_TABLE, FIELD_TABLE, EVERYDAY_TABLE, SCHEDULE_TABLE, HELD_OUT_TABLE, words)
    return [f"poople_core/data/{it}" for it in (*tables, TEXT_TABLE)]


def _is_for_the_page(path: str) -> bool:
    return path.endswith(".py") and not path.partition("/")[2].startswith(NOT_FOR_THE_PAGE)


def _only(files: Files, names: set[str]) -> Files:
    return {name: content for name, content in files.items() if name in names}


def _rehearse(modules: list[str], step: str, library: bytes, core: bytes) -> set[str]:
    """The names, within their zips, of all that `modules` and the page's operations import."""

    def make(scratch: Path) -> bytes:
        write_files(scratch, {"library.zip": library, "core.zip": core})
        paths = [scratch / name for name in ("library.zip", "core.zip", "report")]
        run("node", REHEARSAL[0], *paths, *modules)
        return paths[-1].read_bytes()

    report = cached(step, [library, core, *map(Path.read_bytes, REHEARSAL)], make).decode()
    return {path.partition(".zip/")[2] for path in report.splitlines()}


def _compile(what: str, sources: Files) -> Files:
    def make(scratch: Path) -> bytes:
        archive = scratch / "sources.zip"
        archive.write_bytes(zipped(sources))
        # SOURCE_DATE_EPOCH puts a hash in each file's header in place of a time.
        env = {"PYTHONOPTIMIZE": "2", "SOURCE_DATE_EPOCH": "0", "PYTHONHASHSEED": "0"}
        env["PYTHONNODEBUGRANGES"] = "1"  # A traceback keeps its lines, but not its columns.
        env["PYTHONPATH"] = ""  # Our build.py would shadow the `build` that this tool imports.
        run(
            Path(sys.executable).with_name("pyodide"),
            "py-compile",
            "--silent",
            archive,
            cwd=scratch,
            env=env,
        )
        return archive.read_bytes()

    return unzipped(cached(f"Compiling {what} to bytecode", [zipped(sources)], make))
