// Runs rehearsal.py under Pyodide: node rehearse.mjs PYODIDE OUTPUT FOLDER…
// The folders are where this computer keeps Golfscore and its libraries.

/** @type {{ argv: string[], exit: (status: number) => never }} */
const process = Reflect.get(globalThis, "process");
const [, , pyodide, output, ...folders] = process.argv;

/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(`${pyodide}/pyodide.mjs`);
const mounts = folders.map((_, index) => `/computer/${index}`);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });

python.mountNodeFS("/output", output);
for (const [index, mount] of mounts.entries()) python.mountNodeFS(mount, folders[index]);
try {
  python.runPython(`import sys; sys.path += ${JSON.stringify(mounts)}`);
  python.pyimport("golfscore.pocket.packing.rehearsal").main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
