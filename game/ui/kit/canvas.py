"""Drawing in layout units. A canvas only records marks, in pixels, for a host to paint."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from struct import pack
from typing import Any, Concatenate, ParamSpec

import numpy as np

from game.maths.floats import Array
from game.ui.kit import marks
from game.ui.kit.marks import Area, Mark, Marker
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import line_height, measure, printable, width_in_pixels, wrap
from game.ui.kit.theme import CORNER, SMALL, TICK, Colour, Theme
from game.words.caching import cache_by_wording

_ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}

Arguments = ParamSpec("Arguments")


class Canvas:
    def __init__(self, theme: Theme, scale: float, clip: Area) -> None:
        self.theme = theme
        self.scale = scale
        self.clip = clip
        self.marks: list[Mark] = []

    @classmethod
    def blank(cls, theme: Theme, scale: float, size: tuple[int, int]) -> "Canvas":
        canvas = cls(theme, scale, (0, 0, *size))
        canvas.marks.append(marks.Box(canvas.clip, canvas.clip, theme.page, 0, 0))
        return canvas

    def picture(self) -> marks.Picture:
        return marks.Picture(self.clip[2:], self.marks)

    def pixels(self, length: float) -> int:
        return int(length * self.scale + 0.5) or 1

    def _sides(self, rect: Rect) -> Area:
        x, y, w, h = rect
        scale = self.scale
        left = math.floor(x * scale + 0.5)
        top = math.floor(y * scale + 0.5)
        return left, top, math.floor((x + w) * scale + 0.5), math.floor((y + h) * scale + 0.5)

    def _clipped(self, left: float, top: float, right: float, bottom: float) -> Area:
        x0, y0, x1, y1 = self.clip
        return (
            int(left) if left > x0 else x0,
            int(top) if top > y0 else y0,
            int(right) if right < x1 else x1,
            int(bottom) if bottom < y1 else y1,
        )

    def _add(self, kind: Callable[..., Mark], bounds: Sequence[float], *details: object) -> None:
        area = self._clipped(*bounds)
        if area[0] < area[2] and area[1] < area[3]:
            self.marks.append(kind(area, *details))

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.clip
        self.clip = self._clipped(*self._sides(rect))
        try:
            yield
        finally:
            self.clip = before

    def fill(self, rect: Rect, colour: Colour) -> None:
        self.box(rect, colour, 0)

    def box(self, rect: Rect, colour: Colour, corner: float = CORNER, edge: float = 0) -> None:
        """A rounded rectangle. With `edge` it is only an outline of that width."""
        sides = self._sides(rect)
        radius = self.pixels(corner) if corner else 0
        outline = self.pixels(edge) if edge else 0
        self._add(marks.Box, sides, sides, colour, radius, outline)

    def tint(self, rect: Rect, colour: Colour, strength: float) -> None:
        """A see-through fill: it adds light to a dark theme, and takes it from a light one."""
        base = 0 if self.theme.dark else 255
        amount = tuple(round(base + strength * (part - base)) for part in colour)
        self._add(marks.Tint, self._sides(rect), amount, self.theme.dark)

    def dim(self) -> None:
        self._add(marks.Tint, self.clip, (110, 110, 120), False)

    def image(
        self, rect: Rect, bitmap: marks.Bitmap, opacity: float = 1.0, outline: Array | None = None
    ) -> None:
        sides = self._sides(rect)
        points = b"" if outline is None else self._scaled(outline, 0)[1]
        self._add(marks.Image, sides, sides, bitmap, opacity, points)

    def _scaled(self, points: Sequence[Position] | Array, margin: int) -> tuple[Any, bytes]:
        """Their bounds, and the points themselves as a mark holds them."""
        if isinstance(points, np.ndarray):
            flat = (points * self.scale).ravel().tolist()
        else:
            flat = [value * self.scale for point in points for value in point]
        xs = flat[::2]
        ys = flat[1::2]
        bounds = (min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)
        return bounds, pack(f"{len(flat)}f", *flat)

    def path(
        self, points: Sequence[Position] | Array, colour: Colour, width: float = 1, dash: float = 0
    ) -> None:
        if len(points) > 1:
            thickness = int(width * self.scale + 0.6) or 1
            gap = (4 + width) * self.scale
            bounds, scaled = self._scaled(points, thickness + 2)
            self._add(marks.Path, bounds, scaled, colour, thickness, dash * self.scale, gap)

    def polygon(self, corners: Sequence[Position] | Array, colour: Colour) -> None:
        self._add(marks.Polygon, *self._scaled(corners, 3), colour)

    def rule(self, start: Position, end: Position, colour: Colour, width: float = 1) -> None:
        """A crisp level or upright line."""
        scale = self.scale
        thickness = int(width * scale) or 1
        x0, x1 = sorted((int(start[0] * scale), int(end[0] * scale)))
        y0, y1 = sorted((int(start[1] * scale), int(end[1] * scale)))
        before = (thickness - 1) // 2
        after = thickness // 2 + 1
        if x0 == x1:
            sides = (x0 - before, y0, x1 + after, y1 + 1)
        else:
            sides = (x0, y0 - before, x1 + 1, y1 + after)
        self._add(marks.Box, sides, sides, colour, 0, 0)

    def arrow(
        self, start: Position, direction: Position, length: float, colour: Colour, gap: float = 0
    ) -> None:
        """It begins `gap` away from the start."""
        size = math.hypot(*direction)
        if not 0 < size < math.inf:
            return
        x, y = start
        across = direction[0] / size
        down = direction[1] / size

        def at(ahead: float, aside: float = 0) -> Position:
            return x + across * ahead - down * aside, y + down * ahead + across * aside

        head = min(14, length - gap)
        self.path([at(gap), at(length - 0.7 * head)], colour, min(3, head / 3))
        corners = [at(length), at(length - head, 0.44 * head), at(length - head, -0.44 * head)]
        self.polygon(corners, colour)

    def _marker(
        self, shape: str, radius: float, fill: Colour | None, edge: Colour | None, width: float
    ) -> tuple[Marker, float]:
        """Also how far it reaches from its centre."""
        size = max(1, round(2 * radius * self.scale)) / 2
        rim = round(width * self.scale, 1) * (1.6 if shape in ("star", "triangle") else 1)
        outer = size + (rim if edge else 0)
        reaches, _ = marks.CORNERS[shape]
        return Marker(marks.CORNERS[shape], size, fill, edge, outer), outer * reaches[0] + 2

    def marker(
        self,
        at: Position,
        radius: float,
        fill: Colour | None,
        shape: str = "circle",
        edge: Colour | None = None,
        edge_width: float = 1.5,
    ) -> None:
        marker, reach = self._marker(shape, radius, fill, edge, edge_width)
        x = round(at[0] * self.scale)
        y = round(at[1] * self.scale)
        bounds = (x - reach, y - reach, x + reach, y + reach)
        self._add(marks.Markers, bounds, pack("ii", x, y), marker)

    def markers(
        self, places: Array, radius: float, fill: Colour | None, shape: str, edge: Colour | None
    ) -> None:
        """Many at once: one row of `places` for each."""
        if len(places):
            marker, reach = self._marker(shape, radius, fill, edge, 1.3)
            pixels = np.rint(places.clip(-1e5, 1e5) * self.scale).astype(np.int32)
            x, y = pixels.T
            bounds = (x.min() - reach, y.min() - reach, x.max() + reach, y.max() + reach)
            self._add(marks.Markers, bounds, pixels.tobytes(), marker)

    def glow(self, at: Position, radius: float, colour: Colour) -> None:
        x = round(at[0] * self.scale)
        y = round(at[1] * self.scale)
        r = 4 * self.pixels(radius / 4)  # in steps, so that a growing glow needs few sprites
        self._add(marks.Glow, (x - r, y - r, x + r, y + r), (x, y), r, colour)

    def crosshair(self, at: Position, colour: Colour, gap: float = 4) -> None:
        x, y = at
        for near, far in ((-gap - 11, -gap), (gap, gap + 11)):
            self.rule((x + near, y), (x + far, y), colour, 2)
            self.rule((x, y + near), (x, y + far), colour, 2)

    def text(
        self,
        text: str,
        at: Position,
        size: float = TICK,
        colour: Colour | None = None,
        *,
        align: str = "left",
        bold: bool = False,
    ) -> Rect:
        """One line, centred in height on `at`. Returns where it went."""
        scale = self.scale
        text = printable(text)
        pixels = round(size * scale) or 1
        length = width_in_pixels(text, pixels, bold)
        x = at[0] * scale - length * _ALIGNMENTS[align]
        y = at[1] * scale
        half = 0.6 * pixels
        if text:
            bounds = (x - 3, y - half - 3, x + length + 4, y + half + 4)
            self._add(marks.Text, bounds, (x, y), text, pixels, bold, colour or self.theme.text)
        return Rect(x / scale, (y - half) / scale, length / scale, 2 * half / scale)

    def tag(self, text: str, at: Position, colour: Colour, size: float = TICK) -> None:
        """Text on a small plate, so that it can be read on top of a plot."""
        self.box(Rect.around(at, measure(text, size) + 12, 1.35 * size), self.theme.card, 6)
        self.text(text, at, size, colour, align="centre")

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: float = SMALL,
        colour: Colour | None = None,
        *,
        align: str = "left",
        bold: bool = False,
    ) -> None:
        """Wrapped to the rectangle's width, and centred in its height."""
        lines = wrap(text, size, bold, rect.w)
        step = line_height(size)
        x = rect.x + rect.w * _ALIGNMENTS[align]
        y = rect.mid_y - step * (len(lines) - 1) / 2
        for line in lines:
            self.text(line, (x, y), size, colour, align=align, bold=bold)
            y += step


def reused(
    draw: Callable[Concatenate[Canvas, Arguments], None], keep: int = 6
) -> Callable[Concatenate[Canvas, Arguments], None]:
    """For a function whose picture follows from its arguments alone: its marks are kept.

    Most of a screen is the same from frame to frame, and this saves about 3 ms in each.
    """

    @cache_by_wording(keep)
    def record(style: tuple[Theme, float, Area], *arguments: Any, **options: Any) -> list[Mark]:
        canvas = Canvas(*style)
        draw(canvas, *arguments, **options)
        return canvas.marks

    @wraps(draw)
    def replay(canvas: Canvas, /, *arguments: Any, **options: Any) -> None:
        canvas.marks += record((canvas.theme, canvas.scale, canvas.clip), *arguments, **options)

    return replay
