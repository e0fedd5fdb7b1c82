"""Packs the game, Python and numpy into dist/hot-or-cold.html: python -m scripts.build_web"""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from base64 import b64encode
from pathlib import Path
from string import Template

from scripts.desktop import ROOT

PAGE = ROOT / "game" / "hosts" / "web" / "page"
MODULES = PAGE / "node_modules"
WHEELS = ROOT / "dist" / "wheels"
OUTPUT = ROOT / "dist" / "hot-or-cold.html"

# Left out to keep the file small: tests, tools, servers, and what a browser cannot run.
UNUSED = re.compile(
    r"\.(pyi|pxd|h|a|c|ini|pc|typed|yaml)$|/tests/|\.dist-info/|/$"
    r"|^numpy/(f2py|testing|_pyinstaller|random/_examples|_core/_\w+_tests)"
    r"|^(_pyrepl|pydoc|unittest|xmlrpc|wsgiref|multiprocessing|dbm|sqlite3|doctest|pdb|_pydecimal"
    r"|mailbox|imaplib|smtplib|poplib|ftplib|http/(server|cookiejar)|game/hosts/desktop)"
)
Files = dict[str, bytes]


def run(*command: str | Path) -> str:
    done = subprocess.run(command, cwd=PAGE, capture_output=True, encoding="utf-8")
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def fetch(npm: str) -> None:
    """Both tools check every package against its pinned checksum."""
    run(npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund")
    shutil.rmtree(WHEELS, ignore_errors=True)
    run(
        *(sys.executable, "-m", "pip", "download", "--require-hashes", "-r", "wheels.txt"),
        *("--no-deps", "--only-binary", ":all:", "--python-version", "3.14"),
        *("--platform", "pyemscripten_2026_0_wasm32", "--dest", WHEELS),
    )


def unzipped(*paths: Path) -> Files:
    files: Files = {}
    for path in paths:
        with zipfile.ZipFile(path) as archive:
            files |= {name: archive.read(name) for name in archive.namelist()}
    return files


def our_files() -> Files:
    paths = [ROOT / "main.py", *ROOT.glob("game/**/*.py"), *ROOT.glob("assets/data/*")]
    ours = (path for path in sorted(paths) if MODULES not in path.parents)
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in ours}


def compiled(node: str, files: Files) -> bytes:
    """A zip with bytecode in place of source, which more than halves the time to start."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "files.zip")
        with zipfile.ZipFile(path, "w") as archive:
            for name in sorted(name for name in files if not UNUSED.search(name)):
                archive.writestr(name, files[name])
        run(node, "compile.mjs", path)
        return path.read_bytes()


def bundled(npm: str, entry: str) -> str:
    return run(
        *(npm, "exec", "--no", "--", "esbuild", entry, "--bundle", "--minify", "--format=esm"),
        *("--external:node:*", "--external:ws", '--define:import.meta.url="file:///pyodide/"'),
    )


def licences(wheels: Files) -> str:
    def standard(name: str) -> str:
        path = MODULES / "spdx-license-list" / "licenses" / f"{name}.json"
        return str(json.loads(path.read_text("utf-8"))["licenseText"])

    texts = {
        "Hot or Cold": (ROOT / "LICENSE").read_text("utf-8"),
        "The Inter fonts": (ROOT / "assets" / "fonts" / "LICENSE.txt").read_text("utf-8"),
        "Pyodide, unchanged. Its source is at github.com/pyodide/pyodide": standard("MPL-2.0"),
        "Python, copyright the Python Software Foundation": standard("Python-2.0"),
        "Emscripten, copyright its authors": standard("MIT"),
    }
    texts |= {
        n: text.decode()
        for n, text in wheels.items()
        if re.search(r"-info/.*(?i:licen)", n) and text
    }
    packages = json.loads((PAGE / "package-lock.json").read_text("utf-8"))["packages"]
    for name in (name for name, about in packages.items() if name and not about.get("dev")):
        for path in (PAGE / name).glob("LICENSE*"):
            texts[name.removeprefix("node_modules/")] = path.read_text("utf-8")
    return "\n\n".join(f"===== {name} =====\n\n{text.strip()}" for name, text in texts.items())


def page(parts: Files, scripts: dict[str, str]) -> str:
    tags = "\n".join(
        f'<script type="text/plain" id="part-{name}">'
        f"{b64encode(gzip.compress(content, mtime=0)).decode()}</script>"
        for name, content in parts.items()
    )
    digests = (b64encode(hashlib.sha256(code.encode()).digest()) for code in scripts.values())
    return Template((PAGE / "page.html").read_text("utf-8")).substitute(
        scripts,
        parts=tags,
        build=hashlib.sha256(tags.encode()).hexdigest()[:12],
        script_hashes=" ".join(f"'sha256-{digest.decode()}'" for digest in digests),
    )


def main() -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        sys.exit(
            "Building the page needs Node.js 18 or later, with npm. Get it from nodejs.org, "
            "or on Debian or Ubuntu run: sudo apt install nodejs npm"
        )
    fetch(npm)
    pyodide, wheels = MODULES / "pyodide", unzipped(*sorted(WHEELS.glob("*.whl")))
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    parts = {
        "main": (ROOT / "main.py").read_bytes(),
        "worker": bundled(npm, "worker.js").encode(),
        "wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "lock": json.dumps(lock).encode(),
        "stdlib": compiled(node, unzipped(pyodide / "python_stdlib.zip")),
        "python": compiled(node, wheels | our_files()),
        "regular": (ROOT / "assets" / "fonts" / "Inter-Regular.otf").read_bytes(),
        "bold": (ROOT / "assets" / "fonts" / "Inter-Bold.otf").read_bytes(),
        "codemirror": bundled(npm, "codemirror.js").encode(),
        "licences": licences(wheels).encode(),
    }
    scripts = {"check": (PAGE / "check.js").read_text("utf-8"), "page": bundled(npm, "page.js")}
    OUTPUT.write_text(page(parts, scripts), "utf-8", newline="\n")
    print(f"Wrote {OUTPUT}: {OUTPUT.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
