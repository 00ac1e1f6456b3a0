"""The private parts of Pyodide that the site replaces or hooks. docs/runtime.md explains each."""

from pathlib import Path

from ..steps import BuildError
from .archives import unzipped

LOADER, GLUE, LIBRARY = "pyodide.mjs", "pyodide.asm.js", "python_stdlib.zip"
IPAD_TEST = "/iPad|iPhone|iPod/.test(navigator.userAgent)"

# For each thing that we do: a file of Pyodide or of its library, and text that must be in it.
INTERNALS = {
    "the stand-in for pyodide.webloop": [
        ("pyodide/webloop.py", "def _initialize_event_loop("),
        ("pyodide/__init__.py", "from .webloop import _initialize_event_loop"),
    ],
    "the stand-in for pyodide._package_loader": [
        ("pyodide/_package_loader.py", "def init_loaded_packages("),
        (GLUE, "package_loader.init_loaded_packages()"),
        (GLUE, "package_loader.SITE_PACKAGES.__str__()"),
        (GLUE, "package_loader.DSO_DIR.__str__()"),
    ],
    "the stand-in for asyncio": [("asyncio/__init__.py", "from .base_events import")],
    "the stand-in for importlib.resources": [
        ("importlib/resources/__init__.py", "from ._common import"),
        ("importlib/abc.py", "_resources_abc.__all__"),
    ],
    "the worker's fetch": [
        (LOADER, "{response:fetch("),
        (LOADER, '"python_stdlib.zip"'),
        (LOADER, '"pyodide.asm.wasm"'),
    ],
    "the worker's WebAssembly.instantiateStreaming": [
        (LOADER, "await WebAssembly.instantiateStreaming("),
    ],
    "the worker's early import of _createPyodideModule": [
        (GLUE, "globalThis._createPyodideModule ="),
        (LOADER, 'typeof _createPyodideModule!="function"'),
    ],
    "the iPad guard": [(LOADER, IPAD_TEST), (GLUE, IPAD_TEST)],
    "the empty package lock": [("pyodide-lock.json", '"info":'), (LOADER, ".lockFileContents")],
}


def check_internals(pyodide: Path) -> None:
    """Without one of these, the page might hang, download twice or crash only on an iPad."""
    files = {path.name: path.read_bytes() for path in pyodide.glob("py*.*")}
    if LIBRARY in files:
        files |= unzipped(files[LIBRARY])
    gone = [
        f"  {use} needs `{text}` in {file}"
        for use, needs in INTERNALS.items()
        for file, text in needs
        if text.encode() not in files.get(file, b"")
    ]
    if gone:
        heading = "This Pyodide lacks private parts that the site relies on:"
        raise BuildError("\n".join([heading, *gone, 'See "Upgrading Pyodide" in docs/runtime.md.']))
