// node compile.mjs PYODIDE SCRIPT: runs a Python script on Pyodide, in the current folder.
import { pathToFileURL } from "node:url";

const [indexURL, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${indexURL}/pyodide.mjs`));
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL, env });
pyodide.mountNodeFS("/job", ".");
pyodide.FS.chdir("/job");
pyodide.runPython(script);
