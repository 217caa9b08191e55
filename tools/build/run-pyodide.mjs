// Runs Python code in Pyodide under Node. toolchain.pyodide_command describes the job.
import { loadPyodide } from "pyodide";

const { code, mounts, stdlib } = JSON.parse(process.argv[2]);
// A fixed hash seed keeps the bytecode, and so the names of unchanged files, the same from build to build.
// Leaving out column numbers makes it smaller; tracebacks keep their lines.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL: stdlib ?? undefined, env });
for (const [place, folder] of Object.entries(mounts)) pyodide.mountNodeFS(place, folder);
try {
  process.exitCode = pyodide.runPython(code) ?? 0;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
