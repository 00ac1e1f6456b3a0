// Installs a wheel with micropip in a stock Pyodide, and solves a puzzle with it.
// Usage: node install_wheel.js MICROPIP_FOLDER WHEEL
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";

const [micropip, wheel] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/micropip", micropip);
pyodide.FS.writeFile(`/tmp/${basename(wheel)}`, readFileSync(wheel));
try {
  await pyodide.runPythonAsync(`
    import sys
    sys.path.append("/micropip")
    import micropip
    await micropip.install("emfs:/tmp/${basename(wheel)}")
    from poople_core import get_dist, shortest_path, start_word
    assert len(shortest_path(start_word(0))) == get_dist(start_word(0)) + 1
  `);
} catch (error) {
  console.error(String(error)); // Node's own report would quote all of Pyodide's source.
  process.exit(1);
}
