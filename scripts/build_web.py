"""Packs the game, Python and numpy into dist/hot-or-cold.html: python -m scripts.build_web"""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from string import Template

import zopfli.gzip

from game.words.language import CATALOGUES
from scripts import languages
from scripts.desktop import ROOT
from scripts.web_licences import licences
from scripts.web_words import words

PAGE = ROOT / "game" / "hosts" / "web" / "page"
MODULES = PAGE / "node_modules"
WHEELS = ROOT / "dist" / "wheels"
OUTPUT = ROOT / "dist" / "hot-or-cold.html"

# Left out to keep the file small: tests, tools, servers, and what a browser cannot run.
# email, http and urllib stay, since segno imports them by way of xml.sax.saxutils.
UNUSED_MODULES = """
    _pydatetime _pydecimal _pyio _pyrepl bdb compileall dbm doctest ftplib imaplib mailbox
    modulefinder multiprocessing netrc pdb pickletools plistlib poplib pty pyclbr pydoc pydoc_data
    rlcompleter smtplib socketserver sqlite3 symtable tabnanny tarfile trace unittest wsgiref
    xmlrpc zipapp
    concurrent/futures/process concurrent/interpreters email/_header_value_parser
    email/contentmanager email/headerregistry email/mime email/policy http/cookiejar http/cookies
    http/server logging/config logging/handlers urllib/robotparser
    numpy/_pyinstaller numpy/conftest numpy/f2py numpy/linalg/lapack_lite numpy/random/_examples
    numpy/testing chardet/cli segno/cli game/hosts/desktop
""".split()  # noqa: SIM905
UNUSED = re.compile(
    r"\.(pyi|pxd|h|a|c|ini|pc|typed|yaml)$|/tests/|\.(dist-info|data)/|/$|^numpy/_core/_\w+_tests"
    rf"|^({'|'.join(UNUSED_MODULES)})[./]"
)
# numpy imports these, so they are emptied. They only fill in docstrings, which takes time.
NUMPYS_HELP_TEXTS = ["numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py"]
# What the first frame does not need is packed apart: see game/hosts/web/extras.py.
EXTRAS = re.compile(
    r"(chardet|et_xmlfile|openpyxl|segno|xlrd|numpy/(fft|ma|polynomial|random)"
    r"|configparser|email|html|http|mimetypes|optparse|pstats|uuid|xml)[./]"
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


def take_extras(files: Files) -> Files:
    """Removes them from the files, and returns them."""
    names = [name for name in files if EXTRAS.match(name)]
    return {name: files.pop(name) for name in names}


def our_files() -> Files:
    paths = [ROOT / "main.py", *ROOT.glob("game/**/*.py"), *ROOT.glob("assets/data/*")]
    ours = (path for path in sorted(paths) if MODULES not in path.parents)
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in ours}
    for path in CATALOGUES.glob("*.po"):  # so that a translation mended on GitHub is published
        files[f"assets/languages/{path.stem}.mo"] = languages.compiled(path)
    return files


def compiled(node: str, files: Files, *flags: str) -> bytes:
    """A zip with bytecode in place of source, which more than halves the time to start."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "files.zip")
        with zipfile.ZipFile(path, "w") as archive:
            for name in sorted(name for name in files if not UNUSED.search(name)):
                archive.writestr(name, files[name])
        run(node, "compile.mjs", path, *flags)
        return path.read_bytes()


def bundled(npm: str, entry: str, *flags: str) -> str:
    return run(
        *(npm, "exec", "--no", "--", "esbuild", entry, "--bundle", "--minify", "--format=esm"),
        *("--external:node:*", "--external:ws", '--define:import.meta.url="file:///pyodide/"'),
        *flags,
    )


def gzipped(content: bytes) -> bytes:
    """Zopfli's gzip is 4% smaller than zlib's. More iterations would gain little."""
    return bytes(zopfli.gzip.compress(content, numiterations=1))


def page(parts: Files, scripts: dict[str, str]) -> str:
    tags = "\n".join(
        f'<div id="part-{name}" hidden>{b64encode(content).decode()}</div>'
        for name, content in parts.items()
    )
    digests = (b64encode(hashlib.sha256(code.encode()).digest()) for code in scripts.values())
    return Template((PAGE / "page.html").read_text("utf-8")).substitute(
        scripts | words((ROOT / "main.py").read_text("utf-8")),
        parts=tags,
        build=hashlib.sha256(tags.encode()).hexdigest()[:12],
        script_hashes=" ".join(f"'sha256-{digest.decode()}'" for digest in digests),
    )


def packed_parts(node: str, npm: str) -> Files:
    """In the order in which they are needed, since Python starts while the rest is arriving."""
    pyodide = MODULES / "pyodide"
    wheels = unzipped(*sorted(WHEELS.glob("*.whl")))
    wheels |= dict.fromkeys(NUMPYS_HELP_TEXTS, b"")
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    stdlib = unzipped(pyodide / "python_stdlib.zip")
    extras = take_extras(wheels) | take_extras(stdlib)
    with ThreadPoolExecutor() as pool:
        # Python is running by the time these are unpacked, and its zstd is a quarter smaller.
        python = pool.submit(compiled, node, wheels | our_files(), "--zstd")
        packed_extras = pool.submit(compiled, node, extras, "--zstd")
        contents = {
            "main": (ROOT / "main.py").read_bytes(),
            "worker": bundled(npm, "worker.js").encode(),
            "lock": json.dumps(lock).encode(),
            "wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
            "stdlib": compiled(node, stdlib),
            "regular": (ROOT / "assets" / "fonts" / "Inter-Regular.otf").read_bytes(),
            "bold": (ROOT / "assets" / "fonts" / "Inter-Bold.otf").read_bytes(),
            "codemirror": bundled(npm, "codemirror.js").encode(),
            "licences": licences(PAGE, wheels).encode(),
        }
        parts = dict(zip(contents, pool.map(gzipped, contents.values()), strict=True))
    # They come last, so that a file which was cut off anywhere does not start.
    return parts | {"python": python.result(), "extras": packed_extras.result()}


def main() -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        sys.exit(
            "Building the page needs Node.js 18 or later, with npm. Get it from nodejs.org, "
            "or on Debian or Ubuntu run: sudo apt install nodejs npm"
        )
    fetch(npm)
    parts = packed_parts(node, npm)
    scripts = {
        "check": bundled(npm, "check.js", "--format=iife", "--target=es5"),
        "page": bundled(npm, "page.js"),
    }
    OUTPUT.write_text(page(parts, scripts), "utf-8", newline="\n")
    print(f"Wrote {OUTPUT}: {OUTPUT.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
