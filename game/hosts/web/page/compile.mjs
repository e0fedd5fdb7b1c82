// Turns the Python files in some zips into bytecode, which only Pyodide's own Python can write.
// scripts/build_web.py runs it: node compile.mjs ZIP...

import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
const compileZip = pyodide.runPython(`
import importlib.util, marshal, zipfile

def compile_zip():
    with zipfile.ZipFile("/in.zip") as sources, zipfile.ZipFile("/out.zip", "w") as compiled:
        for name in sources.namelist():
            content = sources.read(name)
            if name.endswith(".py") and name != "main.py":
                # Only our own code keeps its docstrings and assertions.
                code = compile(content, name, "exec", optimize=0 if name.startswith("game/") else 2)
                name, content = name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            compiled.writestr(zipfile.ZipInfo(name), content)

compile_zip
`);

for (const path of process.argv.slice(2)) {
  pyodide.FS.writeFile("/in.zip", readFileSync(path));
  compileZip();
  writeFileSync(path, pyodide.FS.readFile("/out.zip"));
}
