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
_LINES = (marks.Path, marks.Polygon)


class Painter:
    def __init__(self) -> None:
        self._draft = pygame.Surface((0, 0))
        self._last: Picture | None = None

    def paint(self, surface: pygame.Surface, picture: Picture, guard: Guard = nullcontext) -> bool:
        """Brings the surface that was painted last time up to date. Returns whether it changed."""
        patches = marks.patches(self._last, picture)
        self._last = picture
        for area, showing in patches:
            # Clipping shifts a smooth line, so lines are drawn whole, on a draft if need be.
            spills = any(type(m) in _LINES and not marks.within(m.area, area) for m in showing)
            if spills and self._draft.size != picture.size:  # not sooner: it is slow to make
                self._draft = pygame.Surface(picture.size, 0, surface)
            target = self._draft if spills else surface
            patch = _rect(area)
            to_paint = iter(showing)
            for _ in showing:  # after a mark that fails, carry on with the rest
                with guard():
                    for mark in to_paint:
                        _paint(target, mark, patch)
                    break
            surface.set_clip(None)
            if spills:
                surface.blit(self._draft, patch, patch)
        return bool(patches)


def painted(picture: Picture) -> pygame.Surface:
    surface = pygame.Surface(picture.size, depth=32)
    Painter().paint(surface, picture)
    return surface


def _points(packed: bytes, kind: str = "f", shift: float = 0.5) -> list[Position]:
    """pygame puts whole numbers at the middles of pixels, and marks put them at the corners."""
    flat = (np.frombuffer(packed, kind) - shift).tolist()
    return list(zip(flat[::2], flat[1::2], strict=True))


def _rect(area: Area) -> pygame.Rect:
    return pygame.Rect(area[0], area[1], area[2] - area[0], area[3] - area[1])


def _paint(surface: pygame.Surface, mark: Mark, patch: pygame.Rect) -> None:
    clip = _rect(mark.area) if type(mark) in _LINES else _rect(mark.area).clip(patch)
    surface.set_clip(clip)
    match mark:
        case marks.Box():
            sprites.draw_box(surface, _rect(mark.sides), mark.corner, mark.colour, mark.edge)
        case marks.Text(_, (x, y), text, pixels, bold, colour):
            words = sprites.text(text, pixels, bold, colour)
            surface.blit(words, (x + 0.5, y - words.height / 2 + 0.5))
        case marks.Markers():
            sprite = sprites.marker(mark.marker)
            surface.fblits(zip(repeat(sprite), _points(mark.places, "i", sprite.width // 2)))
        case marks.Tint():
            blend = pygame.BLEND_RGB_ADD if mark.adds else pygame.BLEND_RGB_MULT
            surface.fill(mark.colour, clip, blend)
        case marks.Path(_, points, colour, 1, 0):
            pygame.draw.aalines(surface, colour, False, _points(points))
        case marks.Path(_, points, colour, width, dash, gap):
            for start, end in (
                _dashes(_points(points), dash, gap) if dash else pairwise(_points(points))
            ):
                pygame.draw.aaline(surface, colour, start, end, width)
        case marks.Polygon():
            pygame.draw.polygon(surface, mark.colour, _points(mark.points))
            pygame.draw.aalines(surface, mark.colour, True, _points(mark.points))
        case marks.Glow(_, (x, y), radius, colour):
            surface.blit(sprites.glow(radius, colour), (x - radius, y - radius))
        case marks.Image(_, sides, bitmap, _, outline) if outline:
            surface.blit(sprites.cut_out(bitmap, sides, outline), sides[:2])
        case marks.Image():
            image = sprites.stretched(mark.bitmap, _rect(mark.sides).size)
            image.set_alpha(int(255 * mark.opacity) if mark.opacity < 1 else None)
            surface.blit(image, mark.sides[:2])


def _dashes(
    points: Sequence[Position], length: float, gap: float
) -> Iterator[tuple[Position, Position]]:
    travelled = 0.0
    period = length + gap
    for (x0, y0), (x1, y1) in pairwise(points):
        span = math.hypot(x1 - x0, y1 - y0)
        dash = -(travelled % period)
        while dash < span and span:
            start = max(dash, 0) / span
            end = min(dash + length, span) / span
            if start < end:
                yield (
                    (x0 + (x1 - x0) * start, y0 + (y1 - y0) * start),
                    (x0 + (x1 - x0) * end, y0 + (y1 - y0) * end),
                )
            dash += period
        travelled += span
