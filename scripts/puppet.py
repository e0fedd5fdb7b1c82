"""Plays the real scenes with made-up events and no window, for tests and pictures."""

import pygame

from game.maths.line import Line
from game.model.match import Match
from game.ui.app import open_scene
from game.ui.canvas import Position, size_in_units
from game.ui.session import Session
from game.ui.theme import THEMES
from game.ui.widgets import Control


class Puppet:
    def __init__(
        self, match: Match, scene: str = "start", size: tuple[int, int] = (1280, 720)
    ) -> None:
        pygame.font.init()
        self.session = Session(match, THEMES[match.settings.theme])
        self.resize(size)
        self.go(scene)

    def resize(self, size: tuple[int, int]) -> None:
        self.surface = pygame.Surface(size, depth=32)
        self.session.size = size_in_units(size)

    def go(self, scene: str | None) -> None:
        self.session.next_scene = None
        if scene:
            self.name, self.scene = scene, open_scene(scene, self.session)

    def send(self, kind: int, **details: object) -> None:
        self.scene.handle(pygame.Event(kind, details))
        self.go(self.session.next_scene)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * 60)):
            self.scene.update(1 / 60)
            self.go(self.session.next_scene)

    def draw(self) -> pygame.Surface:
        self.scene.draw(self.surface)
        return self.surface

    def control(self, name: str) -> Control:
        return {control.name: control for control in self.scene.usable()}[name]

    def place(self, name: str, across: float = 0.5, up: float = 0.5) -> Position:
        rect = self.control(name).rect
        return rect.x + across * rect.w, rect.bottom - up * rect.h

    def move(self, at: Position) -> None:
        self.send(pygame.MOUSEMOTION, pos=at)

    def drag(self, start: Position, *path: Position, button: int = 1, clicks: int = 1) -> None:
        self.move(start)
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=button, clicks=clicks)
        for at in path:
            self.move(at)
        self.send(pygame.MOUSEBUTTONUP, pos=(start, *path)[-1], button=button)

    def click(self, name: str, across: float = 0.5, up: float = 0.5) -> None:
        self.drag(self.place(name, across, up))

    def key(self, *keys: int, shift: bool = False) -> None:
        for key in keys:
            self.send(pygame.KEYDOWN, key=key, mod=pygame.KMOD_SHIFT * shift)

    def type(self, text: str) -> None:
        for character in text:
            self.send(pygame.TEXTINPUT, text=character)

    def aim(self, line: Line) -> Position:
        """Where this line is in the panel of whoever's turn it is."""
        assert self.session.duel
        board = self.session.duel.puzzles[self.session.duel.player].board
        return self.place("board", board.w0.fraction(line.w0), board.w1.fraction(line.w1))
