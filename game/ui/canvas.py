"""Drawing in layout units, so that one layout serves every window.

A window is always at least 1280 units wide and 720 high. The canvas turns units into pixels.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import numpy as np
import pygame
from pygame import FRect

from game.maths.floats import Array
from game.ui import fonts, sprites
from game.ui.theme import BODY, CORNER, SMALLEST, Colour, Theme

Position = tuple[float, float]
LINE_SPACING = 1.3


def scale_for(size: tuple[int, int]) -> float:
    return max(0.05, min(size[0] / 1280, size[1] / 720))


def size_in_units(size: tuple[int, int]) -> Position:
    return max(1280, size[0] / scale_for(size)), max(720, size[1] / scale_for(size))


class Canvas:
    def __init__(self, surface: pygame.Surface, theme: Theme, scale: float) -> None:
        self.surface, self.theme, self.scale = surface, theme, scale

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def area(self, rect: FRect) -> pygame.Rect:
        left, top, right, bottom = (
            round(v * self.scale) for v in (*rect.topleft, *rect.bottomright)
        )
        return pygame.Rect(left, top, max(0, right - left), max(0, bottom - top))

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
        r = min(self.pixels(corner), area.w // 2, area.h // 2)
        if r < 1:
            return
        if edge:
            width = min(r, self.pixels(edge))
            round_part = sprites.marker("circle", r - width, None, colour, width)
            strips = [
                (area.x + r, area.y, area.w - 2 * r, width),
                (area.x + r, area.bottom - width, area.w - 2 * r, width),
                (area.x, area.y + r, width, area.h - 2 * r),
                (area.right - width, area.y + r, width, area.h - 2 * r),
            ]
        else:
            round_part = sprites.marker("circle", r, colour, None, 0)
            strips = [
                (area.x + r, area.y, area.w - 2 * r, r),
                (area.x, area.y + r, area.w, area.h - 2 * r),
                (area.x + r, area.bottom - r, area.w - 2 * r, r),
            ]
        for strip in strips:
            self.surface.fill(colour, self.surface.get_clip().clip(strip))
        for x, from_x in ((area.x, 0), (area.right - r, r)):
            for y, from_y in ((area.y, 0), (area.bottom - r, r)):
                self.surface.blit(round_part, (x, y), (from_x, from_y, r, r))

    def line(self, start: Position, end: Position, colour: Colour, width: float = 1) -> None:
        self.path([start, end], colour, width)

    def path(
        self, points: Sequence[Position], colour: Colour, width: float = 1, dash: float = 0
    ) -> None:
        scaled = [(x * self.scale, y * self.scale) for x, y in points]
        pieces = (
            _dashes(scaled, dash * self.scale, (4 + width) * self.scale)
            if dash
            else pairwise(scaled)
        )
        thickness = max(1, int(width * self.scale + 0.6))
        for start, end in pieces:
            pygame.draw.aaline(self.surface, colour, start, end, thickness)

    def rule(self, start: Position, end: Position, colour: Colour, width: float = 1) -> None:
        """A crisp level or upright line."""
        thickness = max(1, int(width * self.scale))
        area = self.area(FRect(start, (end[0] - start[0], end[1] - start[1])))
        area.move_ip(-(thickness // 2), -(thickness // 2))
        area.size = (area.w + thickness, area.h + thickness)
        self.surface.fill(colour, area.clip(self.surface.get_clip()))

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
        self.surface.fblits((sprite, corner) for corner in zip(across, down, strict=True))

    def glow(self, at: Position, radius: float, colour: Colour) -> None:
        self._centred(sprites.glow(4 * self.pixels(radius / 4), colour), at)

    def crosshair(self, at: Position, colour: Colour) -> None:
        x, y = at
        for near, far in ((-15, -4), (4, 15)):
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
        smallest = self.pixels(min(size, SMALLEST))
        text, pixels = fonts.fit(text, self.pixels(size), smallest, bold, self.pixels(width))
        picture = fonts.render(text, pixels, bold, colour or self.theme.text)
        if upright:
            picture = pygame.transform.rotate(picture, 90)
        rect = FRect(0, 0, picture.width / self.scale, picture.height / self.scale)
        setattr(rect, "center" if align == "centre" else "mid" + align, at)
        self._centred(picture, rect.center)
        return rect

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
    ) -> float:
        """Wrapped, and smaller if that is what it takes to fit. Returns where it ended."""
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
        return top + step * len(lines)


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
