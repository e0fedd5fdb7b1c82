"""Drawing in layout units, so that one layout serves every window.

A window is always at least 1280 units wide and 720 high. The canvas turns units into pixels.
"""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise, repeat

import numpy as np
import pygame
from pygame import FRect

from game.maths.floats import Array
from game.ui import fonts, sprites
from game.ui.theme import BODY, CORNER, SMALLEST, Colour, Theme

Position = tuple[float, float]
LINE_SPACING = 1.3

_ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}
_MOST_REMEMBERED = 2
_remembered: dict[Hashable, pygame.Surface] = {}  # the longest unused comes first


def scale_for(size: tuple[int, int]) -> float:
    return max(0.05, min(size[0] / 1280, size[1] / 720))


def size_in_units(size: tuple[int, int]) -> Position:
    return max(1280, size[0] / scale_for(size)), max(720, size[1] / scale_for(size))


class Canvas:
    def __init__(self, surface: pygame.Surface, theme: Theme, scale: float) -> None:
        self.surface, self.theme, self.scale = surface, theme, scale

    def pixels(self, length: float) -> int:
        return int(length * self.scale + 0.5) or 1

    def area(self, rect: FRect) -> pygame.Rect:
        x, y, width, height = rect
        scale = self.scale
        left, top = int(x * scale + 0.5), int(y * scale + 0.5)
        right, bottom = int((x + width) * scale + 0.5), int((y + height) * scale + 0.5)
        return pygame.Rect(left, top, right - left, bottom - top)

    def remembered(self, rect: FRect, key: Hashable, draw: Callable[[], object]) -> None:
        """Draw a part of the screen once, and copy it for as long as `key` stays the same.

        The key must cover everything that shows in that part, including what is underneath.
        """
        area = self.area(rect).clip(self.surface.get_rect())
        key = (key, tuple(area), self.theme.name, self.scale)
        if picture := _remembered.pop(key, None):
            self.surface.blit(picture, area)
        else:
            draw()
            picture = pygame.Surface(area.size, 0, self.surface)
            picture.blit(self.surface, (0, 0), area)
        _remembered[key] = picture
        if len(_remembered) > _MOST_REMEMBERED:
            del _remembered[next(iter(_remembered))]

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.area(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def fill(self, rect: FRect, colour: Colour) -> None:
        self.surface.fill(colour, self.area(rect).clip(self.surface.get_clip()))

    def tint(self, rect: FRect, colour: Colour, strength: float) -> None:
        """A see-through fill: it adds light to a dark theme, and takes it from a light one."""
        dark = self.theme.name == "dark"
        amount = [round(strength * (part if dark else 255 - part)) for part in colour]
        mode = pygame.BLEND_RGB_ADD if dark else pygame.BLEND_RGB_SUB
        self.surface.fill(amount, self.area(rect).clip(self.surface.get_clip()), mode)

    def dim(self) -> None:
        self.surface.fill((110, 110, 120), special_flags=pygame.BLEND_RGB_MULT)

    def box(self, rect: FRect, colour: Colour, corner: float = CORNER, edge: float = 0) -> None:
        """A rounded rectangle. With `edge` it is only an outline of that width."""
        area = self.area(rect)
        shape = (self.pixels(corner), colour, self.pixels(edge) if edge else 0)
        if 0 < area.w * area.h < 30_000 and area.w > 0:
            self.surface.blit(sprites.small_box(area.size, *shape), area)
        else:
            sprites.draw_box(self.surface, area, *shape)

    def line(self, start: Position, end: Position, colour: Colour, width: float = 1) -> None:
        self.path([start, end], colour, width)

    def path(
        self, points: Sequence[Position], colour: Colour, width: float = 1, dash: float = 0
    ) -> None:
        scale, thickness = self.scale, int(width * self.scale + 0.6) or 1
        scaled = [(x * scale, y * scale) for x, y in points]
        if thickness == 1 and not dash and len(scaled) > 1:
            pygame.draw.aalines(self.surface, colour, False, scaled)
            return
        pieces = _dashes(scaled, dash * scale, (4 + width) * scale) if dash else pairwise(scaled)
        for start, end in pieces:
            pygame.draw.aaline(self.surface, colour, start, end, thickness)

    def rule(self, start: Position, end: Position, colour: Colour, width: float = 1) -> None:
        """A crisp level or upright line."""
        scale = self.scale
        ends = (start[0] * scale, start[1] * scale), (end[0] * scale, end[1] * scale)
        pygame.draw.line(self.surface, colour, *ends, int(width * scale) or 1)

    def arrow(
        self, start: Position, direction: Position, length: float, colour: Colour, gap: float = 0
    ) -> None:
        """It begins `gap` away from the start."""
        size = math.hypot(*direction)
        if not 0 < size < math.inf:
            return
        ahead = pygame.Vector2(direction[0] / size, direction[1] / size)
        tip = pygame.Vector2(start) + ahead * length
        head = [tip, tip - ahead.rotate(24) * 15, tip - ahead.rotate(-24) * 15]
        tail, neck = tip - ahead * (length - gap), tip - ahead * 10
        self.line((tail.x, tail.y), (neck.x, neck.y), colour, 3)
        pygame.draw.polygon(self.surface, colour, [corner * self.scale for corner in head])
        pygame.draw.aalines(self.surface, colour, True, [corner * self.scale for corner in head])

    def _sprite(
        self, shape: str, radius: float, fill: Colour | None, edge: Colour | None, width: float
    ) -> pygame.Surface:
        size = max(1, round(2 * radius * self.scale)) / 2
        return sprites.marker(shape, size, fill, edge, round(width * self.scale, 1) if edge else 0)

    def marker(
        self,
        at: Position,
        radius: float,
        fill: Colour | None,
        shape: str = "circle",
        edge: Colour | None = None,
        edge_width: float = 1.5,
    ) -> None:
        self._centred(self._sprite(shape, radius, fill, edge, edge_width), at)

    def markers(
        self, places: Array, radius: float, fill: Colour | None, shape: str, edge: Colour | None
    ) -> None:
        """Many at once: one row of `places` for each."""
        sprite = self._sprite(shape, radius, fill, edge, 1.3)
        across, down = np.rint(places * self.scale - sprite.width / 2).astype(int).T.tolist()
        self.surface.fblits(zip(repeat(sprite), zip(across, down, strict=True)))

    def glow(self, at: Position, radius: float, colour: Colour) -> None:
        self._centred(sprites.glow(4 * self.pixels(radius / 4), colour), at)

    def crosshair(self, at: Position, colour: Colour, gap: float = 4) -> None:
        x, y = at
        for near, far in ((-gap - 11, -gap), (gap, gap + 11)):
            self.rule((x + near, y), (x + far, y), colour, 2)
            self.rule((x, y + near), (x, y + far), colour, 2)

    def _centred(self, picture: pygame.Surface, at: Position) -> None:
        x, y = at[0] * self.scale - picture.width / 2, at[1] * self.scale - picture.height / 2
        self.surface.blit(picture, (round(x), round(y)))

    def text(
        self,
        text: str,
        at: Position,
        size: float = BODY,
        colour: Colour | None = None,
        *,
        align: str = "left",
        bold: bool = False,
        width: float = 10_000,
        upright: bool = False,
    ) -> FRect:
        """One line, centred in height on `at`, and made to fit `width`. Returns where it went."""
        scale, ink = self.scale, colour or self.theme.text
        picture = fonts.picture(text, size, scale, bold, int(width * scale), ink, upright)
        across, down = picture.size
        x = at[0] * scale - across * _ALIGNMENTS[align]
        self.surface.blit(picture, (x + 0.5, at[1] * scale - down / 2 + 0.5))
        return FRect(x / scale, at[1] - down / scale / 2, across / scale, down / scale)

    def tag(self, text: str, at: Position, colour: Colour, size: float = SMALLEST) -> None:
        """Text on a small plate, so that it can be read on top of a plot."""
        plate = FRect(0, 0, fonts.measure(text, size) + 12, 1.35 * size).move_to(center=at)
        self.box(plate, self.theme.card, 6)
        self.text(text, at, size, colour, align="centre")

    def paragraph(
        self,
        text: str,
        rect: FRect,
        size: int = BODY,
        colour: Colour | None = None,
        *,
        bold: bool = False,
        centred: bool = False,
    ) -> None:
        """Wrapped, and smaller if that is what it takes to fit."""
        for fitted in range(size, SMALLEST - 1, -1):
            lines = list(fonts.wrap(text, self.pixels(fitted), bold, self.pixels(rect.w)))
            step = fitted * LINE_SPACING
            room = max(1, int((rect.h + 2) / step))
            if len(lines) <= room:
                break
        lines[room - 1 :] = [" ".join(lines[room - 1 :])] if len(lines) >= room else []
        top = rect.centery - step * len(lines) / 2 if centred else rect.y
        for index, line in enumerate(lines):
            at = (rect.centerx if centred else rect.x, top + step * (index + 0.5))
            align = "centre" if centred else "left"
            self.text(line, at, fitted, colour, align=align, bold=bold, width=rect.w)


def _dashes(
    points: list[Position], length: float, gap: float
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
