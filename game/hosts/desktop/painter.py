"""Paints marks with pygame. Only the parts that differ from the last picture are painted."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import pairwise, repeat

import numpy as np
import pygame

from game.hosts.desktop import sprites
from game.ui.kit import marks
from game.ui.kit.marks import Area, Mark, Picture
from game.ui.kit.rect import Position

Guard = Callable[[], AbstractContextManager[object]]


class Painter:
    def __init__(self) -> None:
        self.surface = self._draft = pygame.Surface((0, 0))
        self._last: Picture | None = None

    def paint(self, picture: Picture, guard: Guard = nullcontext) -> list[pygame.Rect]:
        """Brings `surface` up to date, and returns the areas that changed."""
        if self.surface.size != picture.size:
            self.surface, self._draft = (pygame.Surface(picture.size, depth=32) for _ in range(2))
        patches, self._last = marks.patches(self._last, picture), picture
        for area, showing in patches:
            patch, to_paint = _rect(area), iter(showing)
            for _ in showing:  # after a mark that fails, carry on with the rest
                with guard():
                    for mark in to_paint:
                        _paint(self._draft, mark, patch)
                    break
            self.surface.blit(self._draft, patch, patch)
        return [_rect(area) for area, _ in patches]


def _rect(area: Area) -> pygame.Rect:
    return pygame.Rect(area[0], area[1], area[2] - area[0], area[3] - area[1])


def _paint(surface: pygame.Surface, mark: Mark, patch: pygame.Rect) -> None:
    # Clipping a smooth line shifts its pixels, so lines are drawn whole. Hence the draft.
    whole = isinstance(mark, marks.Path | marks.Polygon)
    clip = _rect(mark.area) if whole else _rect(mark.area).clip(patch)
    surface.set_clip(clip)
    match mark:
        case marks.Box():
            sprites.draw_box(surface, _rect(mark.sides), mark.corner, mark.colour, mark.edge)
        case marks.Text(_, (x, y), text, pixels, bold, colour, upright):
            words = sprites.text(text, pixels, bold, colour, upright)
            across, down = (words.width / 2, words.height) if upright else (0, words.height / 2)
            surface.blit(words, (x - across + 0.5, y - down + 0.5))
        case marks.Markers():
            sprite = sprites.marker(mark.marker)
            corners = (np.frombuffer(mark.places, np.int32) - sprite.width // 2).tolist()
            surface.fblits(zip(repeat(sprite), zip(corners[::2], corners[1::2], strict=True)))
        case marks.Tint():
            blend = pygame.BLEND_RGB_ADD if mark.adds else pygame.BLEND_RGB_MULT
            surface.fill(mark.colour, clip, blend)
        case marks.Path(_, points, colour, 1, 0):
            pygame.draw.aalines(surface, colour, False, points)
        case marks.Path(_, points, colour, width, dash, gap):
            for start, end in _dashes(points, dash, gap) if dash else pairwise(points):
                pygame.draw.aaline(surface, colour, start, end, width)
        case marks.Polygon():
            pygame.draw.polygon(surface, mark.colour, mark.points)
            pygame.draw.aalines(surface, mark.colour, True, mark.points)
        case marks.Glow(_, (x, y), radius, colour):
            surface.blit(sprites.glow(radius, colour), (x - radius, y - radius))
        case marks.Image():
            sides = _rect(mark.sides)
            image = sprites.stretched(mark.bitmap, sides.size)
            image.set_alpha(int(255 * mark.opacity) if mark.opacity < 1 else None)
            surface.blit(image, sides)


def _dashes(
    points: Sequence[Position], length: float, gap: float
) -> Iterator[tuple[Position, Position]]:
    travelled, period = 0.0, length + gap
    for (x0, y0), (x1, y1) in pairwise(points):
        span = math.hypot(x1 - x0, y1 - y0)
        dash = -(travelled % period)
        while dash < span and span:
            start, end = max(dash, 0) / span, min(dash + length, span) / span
            if start < end:
                yield (
                    (x0 + (x1 - x0) * start, y0 + (y1 - y0) * start),
                    (x0 + (x1 - x0) * end, y0 + (y1 - y0) * end),
                )
            dash += period
        travelled += span
