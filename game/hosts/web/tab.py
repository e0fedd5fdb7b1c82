"""One running game in a browser tab: the page's events in, what to paint and say out."""

import json
from base64 import b64encode
from functools import partial
from typing import Any

from game.hosts.web import links
from game.hosts.web.host import WebHost, tagged
from game.hosts.web.memory import Memory
from game.settings import Settings
from game.ui.app import App
from game.ui.kit import events
from game.ui.kit.marks import Bitmap, Picture, patches
from game.ui.kit.widgets import Field
from game.ui.session import Session


class Tab:
    def __init__(self, session: Session, settings: Settings, remembered: str | None) -> None:
        assert isinstance(session.host, WebHost)
        self.session, self.host = session, session.host
        self.host.links = [
            ("link", "Copy link", self._copy_link),
            ("edit", "Edit main.py", partial(self.host.request, "edit")),
        ]
        self.memory = Memory(session, settings)
        if remembered:
            self.memory.restore(remembered)
        self.app = App(session)
        self._last: Picture | None = None
        self._said: list[str] = []
        self._state: object = None

    def frame(self, request: dict[str, Any]) -> str:
        app, session, view = self.app, self.session, self.session.view
        view.finger, view.calm = request["finger"], request["calm"]
        if request["repaint"]:
            self._last, app.stale = None, True
        happened = [getattr(events, kind)(*details) for kind, *details in request["events"]]
        picture = app.frame(request["dt"], tuple(request["size"]), happened)
        moving, reply = app.moving(), dict[str, object]()
        if picture:
            changes = patches(self._last, picture)
            reply = {"size": picture.size, "patches": [(a, tagged(m)) for a, m in changes]}
            self._last = picture
        state = (
            session.duel,
            session.tour and session.tour.contest,
            session.visits[-1],
            session.dialog,
            view.pixels,
            moving,
        )
        if state != self._state or any(not isinstance(e, events.Move) for e in happened):
            self._state = state
            with app.guard():
                reply |= self._focus() | {"say": self._news(), "memory": self.memory.pack()}
        reply |= {"moving": moving or app.stale, "requests": self.host.take_requests()}
        return json.dumps(reply, default=_in_base64, check_circular=False)

    def _focus(self) -> dict[str, object]:
        """The page lays a real input over a field, and lets Tab out at either end."""
        scene, view = self.app.scene, self.session.view
        usable, focused = scene.tab_order(), scene.focused()
        fields = [
            {
                "name": field.name,
                "label": field.label,
                "text": field.text,
                "rect": [side * view.scale for side in field.rect],
                "focused": field.name == focused.name,
                "fresh": scene.fresh,
                "steers": field.steers,
            }
            for field in usable
            if isinstance(field, Field)
        ]
        ends = [focused.name == usable[end].name for end in (0, -1)]
        return {"fields": fields, "ends": ends, "theme": view.theme.name}

    def _news(self) -> str:
        before, self._said = self._said, self.app.spoken()
        return " ".join(part for part in self._said if part and part not in before)

    def _copy_link(self) -> None:
        fragment, whole = links.fragment(self.session)
        self.host.request("copy", fragment=fragment)
        self.session.notice = (
            "The link is copied."
            if whole
            else "The link is copied, without your own data and bots. A link cannot carry those."
        )


def _in_base64(value: bytes | Bitmap) -> object:
    if isinstance(value, Bitmap):
        return [*value.rgb.shape[1::-1], _in_base64(value.rgb.tobytes())]
    return b64encode(value).decode()
