"""Runs the text of main.py, so that a mistake gets a plain message and the right line."""

import io
import linecache
import re
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout
from typing import NoReturn, TextIO

from game import MAIN_FILE, Problem
from game.words.problems import explain

NAME = MAIN_FILE.name
_PYTHONS_OWN_PATHS = re.compile(r" \(/(?:opt|lib)/[^)]*\)|/home/pyodide/|/opt/")


class Mistake(Exception):
    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.message = _PYTHONS_OWN_PATHS.sub("", message)[:2000]
        self.line = line


class NoKeyboard(io.StringIO):
    def readline(self, size: int = -1, /) -> NoReturn:  # type: ignore[override]
        raise Problem("input() cannot ask anything in the page. Write the value in its place.")


class _Echo(io.TextIOBase):
    """Passes on what is written, and keeps only the end of it."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.end = ""

    def write(self, text: str) -> int:
        self.end = (self.end + text)[-2000:]
        return self.stream.write(text)

    def flush(self) -> None:
        self.stream.flush()


def run_main(source: str, arguments: list[str]) -> bool:
    """Returns whether it printed anything."""
    if not source.strip():
        raise Mistake("main.py is empty, so there is nothing to run. Reset brings it back.")
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    sys.argv = [NAME, *arguments]
    output = _Echo(sys.stdout)
    errors = _Echo(sys.stderr)
    try:
        with redirect_stdout(output), redirect_stderr(errors):
            names = {"__name__": "__main__", "__file__": str(MAIN_FILE)}
            exec(compile(source, NAME, "exec"), names)
    except SystemExit as stop:
        if stop.code:
            message = errors.end.strip().rpartition("\n")[2] or str(stop.code)
            raise Mistake(message, line_named(message, source)) from None
    except BaseException as error:
        raise _mistake_behind(error) from None
    finally:
        output.flush()
    return bool(output.end or errors.end)


def _mistake_behind(error: BaseException) -> Mistake:
    kind = type(error).__name__
    if isinstance(error, SyntaxError) and error.filename == NAME:
        return Mistake(f"{kind}: {error.msg}", error.lineno)
    line = None
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == NAME:
            line = number
    return Mistake(explain(error) if isinstance(error, Problem) else f"{kind}: {error}", line)


def line_named(message: str, source: str) -> int | None:
    """The line that a message gives, or the last one to set the setting that it names."""
    if given := re.search(r"main\.py, line (\d+)", message):
        return int(given[1])
    setting = re.search(r"\b[A-Z][A-Z\d_]{2,}\b", message)
    if setting is None:
        return None
    lines = enumerate(source.splitlines(), 1)
    return max((n for n, line in lines if re.match(rf"{setting[0]}\b", line)), default=None)
