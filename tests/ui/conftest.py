from typing import NamedTuple

import pygame
import pytest

from game.ui import fonts
from game.ui.canvas import Canvas
from game.ui.theme import SMALLEST


class Written(NamedTuple):
    text: str
    rect: pygame.FRect
    shortened: bool
    ink: tuple
    background: tuple


@pytest.fixture
def written(monkeypatch):
    """Draws a puppet's screen, and returns every piece of text on it."""
    found, rendered, screens = [], [], []
    really_write, really_render = Canvas.text, fonts.picture

    def render(text, size, scale, bold, width, colour, upright):
        smallest = max(1, round(min(size, SMALLEST) * scale))
        rendered.append((fonts.fit(text, smallest, smallest, bold, width)[0], colour))
        return really_render(text, size, scale, bold, width, colour, upright)

    def write(canvas, text, at, *arguments, **options):
        spot = pygame.Rect([v * canvas.scale for v in at], (1, 1)).clamp(canvas.surface.get_rect())
        behind = canvas.surface.get_at(spot.topleft)[:3]
        rect = really_write(canvas, text, at, *arguments, **options)
        if text and canvas.surface in screens:  # not on a picture that is drawn separately
            found.append(Written(text, rect, rendered[-1][0] != text, rendered[-1][1], behind))
        return rect

    monkeypatch.setattr(fonts, "picture", render)
    monkeypatch.setattr(Canvas, "remembered", lambda canvas, rect, key, draw: draw())
    monkeypatch.setattr(Canvas, "text", write)

    def look(puppet):
        found.clear()
        screens[:] = [puppet.surface]
        puppet.draw()
        return list(found)

    return look


@pytest.fixture
def words(written):
    return lambda puppet: " ".join(piece.text for piece in written(puppet))
