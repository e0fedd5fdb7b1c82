from typing import NamedTuple

import pygame
import pytest

from game.ui import fonts
from game.ui.canvas import Canvas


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
    really_write, really_render = Canvas.text, fonts.render

    def render(text, pixels, bold, colour):
        rendered.append((text, colour))
        return really_render(text, pixels, bold, colour)

    def write(canvas, text, at, *arguments, **options):
        spot = pygame.Rect([v * canvas.scale for v in at], (1, 1)).clamp(canvas.surface.get_rect())
        behind = canvas.surface.get_at(spot.topleft)[:3]
        rect = really_write(canvas, text, at, *arguments, **options)
        if text and canvas.surface in screens:  # not on a picture that is drawn separately
            found.append(Written(text, rect, rendered[-1][0] != text, rendered[-1][1], behind))
        return rect

    monkeypatch.setattr(fonts, "render", render)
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
