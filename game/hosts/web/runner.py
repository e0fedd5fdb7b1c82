"""Runs main.py for the page. Requests and replies are JSON: see page/messages.d.ts."""

import io
import json
import linecache
import re
import shlex
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr
from typing import Any

from game import MAIN_FILE, Problem
from game.hosts.web import links
from game.hosts.web.host import Measure, WebHost
from game.hosts.web.tab import Tab
from game.settings import Settings
from game.ui.kit.dialog import Dialog
from game.ui.kit.host import Host
from game.ui.session import Session

_opened: list[tuple[Settings, Callable[[Host], Session]]] = []


def play(settings: Settings, begin: Callable[[Host], Session]) -> None:
    """The page owns the loop, so main.py gets straight back to the Runner that called it."""
    _opened.append((settings, begin))


class Runner:
    def __init__(self, measure: Measure) -> None:
        self.measure = measure
        self.tab: Tab | None = None

    def answer(self, message: str) -> str:
        request = json.loads(message)
        if request["kind"] == "run":
            return json.dumps(self.run(request))
        assert self.tab
        return self.tab.frame(request)

    def run(self, request: dict[str, Any]) -> dict[str, object]:
        """A run that fails, or that only prints, leaves the game as it was."""
        source, link, bad_link = request["source"], request["link"], ""
        try:
            fault = _run_main(source, links.arguments(link) or shlex.split(request["command"]))
        except (Problem, ValueError) as problem:
            fault = (str(problem), None)
        if fault and link:
            bad_link, fault = fault[0], _run_main(source, [])
        if fault:
            return {"error": fault[0], "line": fault[1]}
        if not _opened:
            return {}
        settings, begin = _opened.pop()
        self.tab = Tab(begin(WebHost(self.measure)), settings, request["memory"])
        if bad_link and not request["memory"]:
            text = f"{bad_link}\n\nThe game has started with its usual settings."
            self.tab.session.dialog = Dialog("This link has a mistake", text)
        return {"started": True}


def _run_main(source: str, arguments: list[str]) -> tuple[str, int | None] | None:
    """What went wrong and on which line, if anything did."""
    name, errors = MAIN_FILE.name, _Echo()
    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    sys.argv = [name, *arguments]
    _opened.clear()
    try:
        with redirect_stderr(errors):
            exec(
                compile(source, name, "exec"), {"__name__": "__main__", "__file__": str(MAIN_FILE)}
            )
    except SystemExit as stop:
        if stop.code:
            message = errors.getvalue().strip().rpartition("\n")[2] or str(stop.code)
            return message, _line_named(message, source)
    except BaseException as error:
        lines = [
            n for f, n in traceback.walk_tb(error.__traceback__) if f.f_code.co_filename == name
        ]
        if isinstance(error, SyntaxError) and error.filename == name:
            return f"{type(error).__name__}: {error.msg}", error.lineno
        return f"{type(error).__name__}: {error}", lines[-1] if lines else None
    return None


class _Echo(io.StringIO):
    """Keeps what goes to standard error, and passes it on."""

    def write(self, text: str) -> int:
        assert sys.__stderr__
        sys.__stderr__.write(text)
        return super().write(text)


def _line_named(message: str, source: str) -> int | None:
    if given := re.search(r"main\.py, line (\d+)", message):
        return int(given[1])
    setting = re.search(r"\b[A-Z][A-Z\d_]{2,}\b", message)
    lines = enumerate(source.splitlines(), 1)
    return max(
        (n for n, line in lines if setting and re.match(rf"{setting[0]}\b", line)), default=None
    )
