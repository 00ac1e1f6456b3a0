// Runs rehearsal.py in Pyodide on a given standard library and core, and saves its report.
// Usage: node rehearse.js STDLIB_ZIP CORE_ZIP REPORT
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [stdlib, core, report] = process.argv.slice(2);
try {
  const pyodide = await loadPyodide({
    stdLibURL: stdlib,
    env: { PYTHONPATH: "/core.zip" },
    fsInit: async (files) => files.writeFile("/core.zip", readFileSync(core)),
  });
  pyodide.runPython(readFileSync(new URL("rehearsal.py", import.meta.url), "utf8"));
  writeFileSync(report, pyodide.runPython("rehearse()"));
} catch (error) {
  console.error(String(error)); // Node's own report would quote all of Pyodide's source.
  process.exit(1);
}
