"""The one loop: the window, the clock, the events, and changes of scene."""

import os
from collections.abc import Callable
from importlib import import_module

import pygame

from game import Problem
from game.model.datasets import Undecided
from game.model.match import Match
from game.ui import sprites
from game.ui.canvas import scale_for, size_in_units
from game.ui.scene import Scene
from game.ui.session import Session
from game.ui.theme import HEAT, THEMES
from game.ui.widgets import ARROWS

FRAMES_A_SECOND = 60
_REPEATING_KEYS = (*ARROWS, pygame.K_BACKSPACE)  # never Enter, which would spend turns


def open_scene(name: str, session: Session) -> Scene:
    """Each screen is the class `Screen` in scenes/<name>.py, loaded when it is first needed."""
    screen: Callable[[Session], Scene] = import_module(f"game.ui.scenes.{name}").Screen
    return screen(session)


def play(match: Match, in_lab: bool, question: Undecided | None) -> None:
    session = Session(match, THEMES[match.settings.theme], match.settings.fullscreen)
    session.home = "explore" if in_lab else "start"
    if question:
        session.ask(question)
    else:
        session.use(match.dataset)
    try:
        app = App(session)
        clock = pygame.Clock()
        app.frame(0)
        while not session.closing:
            # Input is read right after the wait, so that a click shows in the very next frame.
            app.frame(min(clock.tick(FRAMES_A_SECOND) / 1000, 0.1))
    finally:
        pygame.display.quit()


def _open_window(size: tuple[int, int]) -> pygame.Window:
    no_display = "There is no display to open a window on. The fit and arena commands need none."
    try:
        pygame.display.init()  # not pygame.init(), which complains where there is no sound card
        pygame.font.init()
        # With no display SDL would run unseen for ever.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        if unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise Problem(no_display)
        desktop = pygame.display.get_desktop_sizes()[0]
        if size[0] > desktop[0] or size[1] > desktop[1]:
            size = min(size[0], desktop[0]), min(size[1], desktop[1] - 80)  # room for a title bar
        window = pygame.Window("Hot or Cold", size, resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise Problem(f"{no_display} ({error})") from None
    window.minimum_size = (640, 360)
    window.set_icon(sprites.marker("circle", 22, HEAT[-1], HEAT[0], 10))
    pygame.key.start_text_input()
    return window


class App:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.window = _open_window(session.match.settings.size)
        self.scene = Scene(session)
        self._follow_scene()
        self._fullscreen = False
        self._drawn_size = (0, 0)
        self._held_key: pygame.Event | None = None
        self._repeat_in = 0.0

    def frame(self, dt: float) -> None:
        events = pygame.event.get() + self._key_repeats(dt)
        self._follow_fullscreen()
        surface = self.window.get_surface()  # fetched afresh: an old one is invalid after a resize
        self.session.size = size_in_units(surface.size)
        # The mouse reports in the window's points, and a 2× screen has two pixels to each.
        units_per_point = surface.width / self.window.size[0] / scale_for(surface.size)

        changed = bool(events) or surface.size != self._drawn_size
        for index, event in enumerate(events):
            following = events[index + 1].type if index + 1 < len(events) else None
            if event.type == following == pygame.MOUSEMOTION:
                continue  # only the newest position matters
            if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                event.pos = (event.pos[0] * units_per_point, event.pos[1] * units_per_point)
            elif event.type == pygame.KEYDOWN and event is not self._held_key:
                self._held_key = event if event.key in _REPEATING_KEYS else None
                self._repeat_in = 0.35
            self.scene.handle(event)
            self._follow_scene()

        changed |= self.scene.moving() and not self.scene.dialog
        self.scene.update(dt)
        changed |= self._follow_scene()
        if changed:
            self.scene.draw(surface)
            self.window.flip()
            self._drawn_size = surface.size

    def _follow_scene(self) -> bool:
        name, self.session.next_scene = self.session.next_scene, None
        if name:
            self.scene = open_scene(name, self.session)
        return bool(name)

    def _follow_fullscreen(self) -> None:
        if self._fullscreen != self.session.fullscreen:
            self._fullscreen = self.session.fullscreen
            if self._fullscreen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def _key_repeats(self, dt: float) -> list[pygame.Event]:
        if self._held_key is None or not pygame.key.get_pressed()[self._held_key.key]:
            self._held_key = None
            return []
        self._repeat_in -= dt
        if self._repeat_in > 0:
            return []
        self._repeat_in = 0.04
        return [self._held_key]
