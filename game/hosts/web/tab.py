"""One running game in a browser tab: the page's events in, what to paint and say out."""

import json
from base64 import b64encode
from functools import partial
from typing import Any

from game.hosts.web.elements import elements_of
from game.hosts.web.host import WebHost, tagged
from game.hosts.web.links import Flaw
from game.hosts.web.memory import Memory
from game.model import work
from game.settings import Settings
from game.ui.app import App
from game.ui.kit import events
from game.ui.kit.dialog import Dialog
from game.ui.kit.marks import Bitmap, Picture, patches
from game.ui.places import InLab, InSheet
from game.ui.session import Session
from game.words.data import needs_the_file
from game.words.language import language, tr
from game.words.problems import explain

_MOST_FLAWS = 4


class Tab:
    def __init__(self, session: Session, settings: Settings) -> None:
        """`settings` are main.py's, before any link."""
        assert isinstance(session.host, WebHost)
        self.session = session
        self.host = session.host
        self.host.share = self._share
        self.app = App(session)
        self.settings = settings
        self._last: Picture | None = None
        self._said: list[str] = []
        self._state: object = None
        self._behind = False  # whether the page's elements have missed a frame
        self._stored: Memory | None = None

    def frame(self, request: dict[str, Any]) -> str:
        app = self.app
        session = self.session
        view = session.view
        view.density = request["density"]
        view.zoom = request["zoom"]
        view.calm = request["calm"]
        self.host.address = request["address"]
        if request["repaint"]:
            self._last = None
            app.stale = True
        size = tuple(request["size"])
        happened: list[events.Event] = []
        for kind, *details in request["events"]:
            if kind == "Copied":
                app.update(0, size, happened)  # or the press that asked would dismiss the answer
                happened = []
                self._say_copied()
            else:
                happened.append(getattr(events, kind)(*details))
        picture = app.frame(request["dt"], size, happened)
        reply: dict[str, object] = {}
        if picture:
            changes = patches(self._last, picture)
            reply = {"size": picture.size, "patches": [(a, tagged(m)) for a, m in changes]}
            self._last = picture
        moving = app.moving()
        state = (app.moment(), session.notice, view.pixels, moving, app.pace.holding_back)
        only_moves = all(map(events.is_a_move, happened))
        # While a pointer moves, nobody is reading the elements. They catch up when it stops.
        has_stopped = self._behind and not happened
        self._behind = bool(happened) and only_moves
        if state != self._state or not only_moves or has_stopped or request["repaint"]:
            self._state = state
            with app.guard():
                reply |= {"state": self._state_for_page(), "say": self._news()}
            with app.guard():
                reply |= self._memory_if_new()
        reply |= {
            "moving": moving or app.stale or self._behind,
            "requests": self.host.take_requests(),
        }
        return json.dumps(reply, default=_in_base64, check_circular=False)

    def memory(self) -> Memory:
        return Memory.of(self.session, self.settings.names)

    def whole_memory(self) -> str:
        histories = (self.session.lab_history, self.session.sheet_history)
        return self.memory()._replace(histories=histories).whole(self.settings)

    def _memory_if_new(self) -> dict[str, str]:
        scene = self.app.scene
        if isinstance(self.session.place, InLab) and (scene.dragging or scene.moving()):
            return {}  # it is stored when that is over
        memory = self.memory()
        if self._stored and self._stored.record is memory.record and self._stored == memory:
            return {}
        self._stored = memory
        return {"memory": memory.for_storage(self.settings)}

    def _state_for_page(self) -> dict[str, object]:
        session = self.session
        scene = self.app.scene
        focused = scene.focused()
        cells = scene.in_cells()
        return {
            "elements": elements_of(scene, may_wish=not self.app.pace.holding_back),
            "focus": focused.name if focused else None,
            "fresh": scene.fresh,
            "cells": cells._asdict() if cells else None,
            "undoes": not isinstance(session.place, InLab | InSheet),
            "theme": session.view.theme.name,
            "language": language().code,
            "depth": len(session.trail) if session.dialog else len(session.trail) - 1,
            "unsaved": bool(work.unsaved(session.record)),
            "link": self.host.link,
        }

    def _news(self) -> str:
        before = self._said
        self._said = self.app.spoken()
        if self.session.dialog and self.session.dialog.scene:  # Share shows the notice too
            self._said.append(self.session.notice)
        return " ".join(part for part in self._said if part and part not in before)

    def _share(self) -> None:
        from game.hosts.web.share import open_share  # late, since it loads segno and the reader

        open_share(self.session, self.host)

    def _say_copied(self) -> None:
        if self.host.address:
            self.session.notice = tr("The link is copied.")
        else:
            self.session.notice = tr(
                "The link's ending is copied. Paste it after the game's address."
            )
        self.app.stale = True

    def say_flaws_in_link(self, flaws: list[Flaw]) -> None:
        if not flaws:
            return
        paragraphs = []
        for flaw in flaws[:_MOST_FLAWS]:
            paragraphs.append(f"{flaw.part}\n{explain(flaw.problem)[:400]}")
        if len(flaws) > _MOST_FLAWS:
            others = ", ".join(flaw.part for flaw in flaws[_MOST_FLAWS:])
            paragraphs.append(tr("These are wrong too: {keys}", keys=others[:200]))
        paragraphs.append(tr("The rest of the link applies."))
        waiting = self.session.dialog  # a question about work that the link would replace
        then = partial(self._show, waiting)
        text = "\n\n".join(paragraphs)
        self._show(Dialog(tr("This link has a mistake"), text, [(tr("OK"), then)]))

    def _show(self, dialog: Dialog | None) -> None:
        self.session.dialog = dialog

    def say_what_is_missing(self, memory: Memory) -> None:
        from game.hosts.web.privacy import drafts_in  # late, since it loads the table reader

        if memory.was_too_large:
            text = tr(
                "Open it again to go on with it. The match's score and the tour are still here."
            )
            self._show(Dialog(tr("The data was too large to keep"), text))
        for table, _, _ in drafts_in(memory.record):
            if table.lacks_columns:
                self.session.notice = needs_the_file(table)


def _in_base64(value: bytes | Bitmap) -> object:
    if isinstance(value, Bitmap):
        return [*value.rgb.shape[1::-1], _in_base64(value.rgb.tobytes())]
    return b64encode(value).decode()
