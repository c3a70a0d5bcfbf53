// Runs rehearsal.py under Pyodide, on the folder of unpacked Python that is named.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { TWENTYONE_HOME: "/rehearsal", PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/unpacked", process.argv[2]);
try {
  pyodide.runPython(readFileSync(new URL("rehearsal.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // Node's own report would quote all of Pyodide's one long line
  process.exitCode = 1;
}
