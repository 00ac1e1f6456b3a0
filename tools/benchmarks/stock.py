"""The stock recipe: Pyodide as it comes, with micropip installing our wheel in a worker."""

import json
from pathlib import Path

from ..site.archives import zipped
from ..site.runtime import PYODIDE
from ..site.wheel import micropip_files
from ..steps import write_files

RUNTIME_FILES = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip")
LOCK = "pyodide-lock.json"

PAGE = """<!doctype html><html data-core="loading"><link rel="icon" href="data:,"><body><script>
new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => {
  performance.mark("core-ready");
  document.body.textContent = data;
  document.documentElement.dataset.core = "ready";
};
</script>"""

# micropip is loaded by address, since our copy is not the very file whose hash the lock holds.
WORKER = """import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("%s", location).href);
await pyodide.pyimport("micropip").install(new URL("%s", location).href);
postMessage(pyodide.runPython("import poople_core; ' '.join(poople_core.shortest_path('cold'))"));
"""


def add_stock_page(folder: Path, wheel: Path) -> None:
    files = {name: (PYODIDE / name).read_bytes() for name in (*RUNTIME_FILES, LOCK)}
    micropip = json.loads(files[LOCK])["packages"]["micropip"]["file_name"]
    files[micropip] = zipped(micropip_files())
    files[wheel.name] = wheel.read_bytes()
    files["index.html"] = PAGE.encode()
    files["worker.js"] = (WORKER % (micropip, wheel.name)).encode()
    write_files(folder, files)
