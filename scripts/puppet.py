"""Plays the real screens with made-up events and no window, for tests and pictures."""

from typing import Any

from game.hosts.desktop.host import DesktopHost
from game.hosts.desktop.painter import painted
from game.maths.ruler import Spot
from game.model.play.duel import Duel
from game.model.play.match import Match
from game.model.record import Record
from game.ui.actions.lab import open_lab
from game.ui.app import App
from game.ui.kit.events import Event, Key, Move, Press, Release, Typed
from game.ui.kit.host import Host
from game.ui.kit.part import Control
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position
from game.ui.pace import SLOW_PAUSE
from game.ui.places import AtReveal, InDuel, ReadingFile
from game.ui.session import Session


class Puppet:
    def __init__(
        self,
        match: Match,
        step: int | None = None,
        size: tuple[int, int] = (1280, 720),
        host: Host | None = None,
    ) -> None:
        """At the start screen, or at this step of the lab."""
        session = Session(host or DesktopHost(), Record(match))
        if step is not None:
            open_lab(session, step)
        self.take_over(App(session), size)

    def take_over(self, app: App, size: tuple[int, int] = (1280, 720)) -> None:
        self.app = app
        self.app.forgiving = False
        self.session = app.session
        self.resize(size)

    @property
    def screen(self) -> Any:
        return self.app.screen

    @property
    def record(self) -> Record:
        return self.session.record

    @property
    def duel(self) -> Duel:
        """The one on screen, or else the match's."""
        place = self.session.place
        round_ = place.round if isinstance(place, InDuel | AtReveal) else self.record.round
        assert round_
        return round_.duel

    def is_at(self, kind: type) -> bool:
        return isinstance(self.session.place, kind)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.update(0, size, [])

    def send(self, *events: Event) -> None:
        """As someone would who looks before each press, and waits while a file is read."""
        for event in events:
            self.hurry()
            self.app.pace.advance(SLOW_PAUSE)
            self.hurry(event)
        self.hurry()
        while self.is_at(ReadingFile) and not self.session.dialog:
            self.hurry()

    def hurry(self, *events: Event) -> None:
        """With no pause before them."""
        self.app.update(0, self.session.view.pixels, events)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * 60)):
            self.app.update(1 / 60, self.session.view.pixels, [])

    def draw(self) -> Any:
        """The window's pixels, as a pygame surface."""
        return painted(self.app.draw())

    def control(self, wanted: str) -> Control:
        """By its name, or else by its label. It is scrolled into view first."""
        scene = self.app.scene
        usable = scene.usable()
        name = ({c.label: c.name for c in usable} | {c.name: c.name for c in usable})[wanted]
        scene.bring_into_view(name)
        control = scene.control(name)
        assert control
        return control

    def plot(self, name: str) -> Plot:
        self.control(name)
        return self.app.scene.plot(name)

    def place(self, name: str, across: float = 0.5, up: float = 0.5) -> Position:
        rect = self.control(name).rect
        return rect.x + across * rect.w, rect.bottom - up * rect.h

    def in_pixels(self, at: Position) -> Position:
        return at[0] * self.session.view.scale, at[1] * self.session.view.scale

    def move(self, at: Position) -> None:
        self.send(Move(self.in_pixels(at)))

    def drag(self, start: Position, *path: Position, again: bool = False) -> None:
        self.move(start)
        self.send(Press(self.in_pixels(start), again))
        for at in path:
            self.move(at)
        self.send(Release())

    def click(self, name: str, across: float = 0.5, up: float = 0.5) -> None:
        """What is not on the screen is looked for in the menu."""
        scene = self.app.scene
        if not any(name in (one.name, one.label) for one in scene.layout.controls):
            self.drag(self.place("menu"))
        self.drag(self.place(name, across, up))

    def key(self, *names: str, shift: bool = False) -> None:
        self.send(*(Key(name, shift) for name in names))

    def type(self, text: str) -> None:
        self.send(*map(Typed, text))

    def aim(self, spot: Spot) -> Position:
        """Where this spot is in the panel of whoever's turn it is."""
        return self.plot("board").place(*spot.weights)
