"""The window and its loop."""

import os
import sys
from argparse import Namespace

import pygame

from game import Problem
from game.hosts.desktop import sprites
from game.hosts.desktop.events import Input
from game.hosts.desktop.host import DesktopHost
from game.hosts.desktop.painter import Painter
from game.model.play.match import Match
from game.model.record import Record
from game.opening import Opening
from game.settings import Settings
from game.ui.app import App
from game.ui.kit.marks import CORNERS, Marker
from game.ui.kit.theme import HEAT
from game.ui.session import Session
from game.words.language import ENGLISH, use_language
from game.words.problems import explain

FRAMES_A_SECOND = 60
Size = tuple[int, int]


def play(settings: Settings, flags: Namespace) -> None:
    opening = Opening.of(settings, flags)
    if opening.question:
        print(explain(opening.question), file=sys.stderr)
    try:
        window = Window(opening.match)
        opening.enter(window.app.session)
        session = window.app.session
        clock = pygame.Clock()
        try:
            window.frame(0)
            while not session.closing:
                # Input is read right after the wait, so that a click shows in the very next frame.
                window.frame(min(clock.tick(FRAMES_A_SECOND) / 1000, 0.1))
        finally:
            window.app.save_if_owed()
    finally:
        pygame.display.quit()
        use_language(ENGLISH)  # for the terminal
    if session.round_files.failures:
        raise Problem("\n".join(session.round_files.failures.values()))


class Window:
    def __init__(self, match: Match) -> None:
        self.window = _open_window(match.settings.size)
        self.host = DesktopHost(match.settings.fullscreen)
        self.app = App(Session(self.host, Record(match)))
        self._input = Input()
        self._painter = Painter()
        self._fullscreen = False

    def frame(self, dt: float) -> None:
        waiting = pygame.event.get()
        self._follow_fullscreen()
        surface = self.window.get_surface()  # fetched afresh: an old one is invalid after a resize
        # The mouse reports in the window's points, and a 2× screen has two pixels to each.
        density = surface.width / self.window.size[0]
        self.app.session.view.density = density
        events = self._input.translate(waiting, dt, surface.size, density)
        kinds = {event.type for event in waiting}
        if pygame.WINDOWSIZECHANGED in kinds:  # the surface is a new one, even at the old size
            self._painter = Painter()
            self.app.stale = True
        picture = self.app.frame(dt, surface.size, events)
        changed = picture and self._painter.paint(surface, picture, self.app.guard)
        if changed or pygame.WINDOWEXPOSED in kinds:
            self.window.flip()

    def _follow_fullscreen(self) -> None:
        if self._fullscreen != self.host.fullscreen:
            self._fullscreen = self.host.fullscreen
            if self._fullscreen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()


def size_on(desktop: Size, wanted: Size, windows: bool) -> Size:
    """The size to open at, so that the whole window and its title bar are on the screen."""
    if windows:  # it counts real pixels however its screen is scaled, and never shrinks a window
        zoom = max(1, min(desktop[0] / 1920, desktop[1] / 1080))
        zoom = min(zoom, 0.96 * desktop[0] / wanted[0], 0.82 * desktop[1] / wanted[1])
        return round(wanted[0] * zoom), round(wanted[1] * zoom)
    if wanted[0] > desktop[0] or wanted[1] > desktop[1]:
        return min(wanted[0], desktop[0]), min(wanted[1], desktop[1] - 80)
    return wanted


def _open_window(size: Size) -> pygame.Window:
    no_display = "There is no display to open a window on. The fit and arena commands need none."
    try:
        pygame.display.init()  # not pygame.init(), which complains where there is no sound card
        # With no display SDL would run unseen for ever.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        if unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise Problem(no_display)
        size = size_on(pygame.display.get_desktop_sizes()[0], size, sys.platform == "win32")
        window = pygame.Window("Hot or Cold", size, resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise Problem(f"{no_display} ({error})") from None
    window.minimum_size = (360, 360)
    window.set_icon(sprites.marker(Marker(CORNERS["circle"], 22, HEAT[-1], HEAT[0], 32)))
    pygame.key.start_text_input()
    return window
