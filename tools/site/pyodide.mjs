// Run a Python file of the project's in Pyodide, whose bytecode no other Python can write.
import { loadPyodide } from "pyodide";

const [script, ...rest] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // for smaller bytecode
pyodide.mountNodeFS("/project", process.cwd());
pyodide.globals.set("arguments", pyodide.toPy([script, ...rest]));
try {
  await pyodide.runPythonAsync(`
    import os, runpy, sys
    os.chdir("/project")
    sys.argv, sys.dont_write_bytecode = arguments, True
    sys.path[:0] = ["/project"]
    _ = runpy.run_path(sys.argv[0], run_name="__main__")
  `);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
