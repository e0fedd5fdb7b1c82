// Turns the Python files in a zip into bytecode, which only Pyodide's own Python can write.
// scripts/build_web.py runs it: node compile.mjs ZIP [--zstd]

import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { loadPyodide } from "pyodide";

const [path, flag] = process.argv.slice(2);
// Bytecode keeps its line numbers. Its column numbers would add 1.7 MB to the page.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/in.zip", readFileSync(path));
pyodide.runPython(`
import importlib.util, marshal, pathlib, zipfile
from compression import zstd

output = pathlib.Path("/out")
with zipfile.ZipFile("/in.zip") as sources, zipfile.ZipFile(output, "w") as compiled:
    for name in sources.namelist():
        content = sources.read(name)
        if name.endswith(".py") and name != "main.py":
            # Only our own code keeps its docstrings and assertions.
            code = compile(content, name, "exec", optimize=0 if name.startswith("game/") else 2)
            name, content = name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        compiled.writestr(zipfile.ZipInfo(name), content)
`);
if (flag === "--zstd") {
  pyodide.runPython("output.write_bytes(zstd.compress(output.read_bytes(), level=19))");
}
writeFileSync(path, pyodide.FS.readFile("/out"));
