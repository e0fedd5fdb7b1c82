"""Starts the game for the page. Requests and replies are JSON: see page/messages.d.ts."""

import json
import shlex
import sys
from argparse import Namespace
from dataclasses import replace
from typing import Any

from game import Problem, Refusal
from game.hosts.web import links
from game.hosts.web.host import Measure, WebHost
from game.hosts.web.main_file import Mistake, NoKeyboard, line_named, run_main
from game.hosts.web.memory import Memory, unpacked
from game.hosts.web.tab import Tab
from game.model.record import Record
from game.opening import Opening
from game.settings import Settings
from game.ui.session import Session
from game.words.problems import explain

_asked_for: list[tuple[Settings, Namespace]] = []


def play(settings: Settings, flags: Namespace) -> None:
    """The page owns the loop, so main.py gets straight back to the Runner that called it."""
    _asked_for.append((settings, flags))


class Runner:
    def __init__(self, measure: Measure) -> None:
        self.measure = measure
        self.tab: Tab | None = None
        sys.stdin = NoKeyboard()

    def answer(self, message: str) -> str:
        request = json.loads(message)
        if request["kind"] == "run":
            return json.dumps(self.run(request))
        if self.tab is None:
            return "null"
        if request["kind"] == "remember":
            return json.dumps(self.tab.whole_memory())
        return self.tab.frame(request)

    def run(self, request: dict[str, Any]) -> dict[str, object]:
        """A run that fails, or that only prints, leaves the game as it was."""
        _asked_for.clear()
        try:
            printed = run_main(request["source"], _words_of(request["command"]))
            if _asked_for:
                self.tab = self._start(request, *_asked_for.pop())
                return {"started": True}
            if printed:
                return {}
            raise Mistake("main.py ended without starting the game. It must call main() last.")
        except Mistake as mistake:
            return {"error": mistake.message, "line": mistake.line}
        finally:
            if self.tab:  # main.py and its commands speak English
                self.tab.session.use_its_wording()

    def _start(self, request: dict[str, Any], settings: Settings, flags: Namespace) -> Tab:
        host = WebHost(self.measure)
        host.languages = request["languages"]
        memory = _recalled(request["memory"], settings)
        if memory and not request["afresh"]:  # so its data need not be read again
            tab = Tab(memory.session(host), settings)
            tab.say_what_is_missing(memory)
            return tab
        opening, flaws = _opening(request, settings, flags)
        session = memory.session(host) if memory else Session(host, Record(opening.match))
        if self.tab and self.tab.settings.language != settings.language:
            session.choose_language(settings.language)  # main.py may have gone back to None
        _with_earlier_names(opening, memory).enter(session)
        tab = Tab(session, settings)
        tab.say_flaws_in_link(flaws)
        return tab


def _recalled(packed: str | None, settings: Settings) -> Memory | None:
    try:
        return unpacked(packed, settings) if packed else None
    except Exception as error:  # or every reload would stop at the same place
        print(f"The game could not read what it had kept, and has begun afresh. ({error})")
        return None


def _words_of(command: str) -> list[str]:
    try:
        return shlex.split(command)
    except ValueError:
        raise Mistake("The command under the editor has a quote that is not closed.") from None


def _opening(
    request: dict[str, Any], settings: Settings, flags: Namespace
) -> tuple[Opening, list[links.Flaw]]:
    try:
        if request["link"]:
            return links.opening_by(request["link"], settings)
        return Opening.of(settings, flags), []
    except Problem as problem:
        message = explain(problem)
        if isinstance(problem, Refusal) and problem.kind == "unreadable":
            message = f'The page has no file "{settings.data}". Drop it on the game, and press Run.'
        if getattr(flags, "data", None):
            raise Mistake(message) from None
        raise Mistake(message, line_named(f"DATA: {message}", request["source"])) from None


def _with_earlier_names(opening: Opening, memory: Memory | None) -> Opening:
    """The players' names stay, unless the link or main.py now gives others."""
    match = opening.match
    if memory is None or match.settings.names != memory.names_in_main:
        return opening
    settings = replace(match.settings, names=memory.record.match.settings.names)
    return replace(opening, match=replace(match, settings=settings))
