"""Drawing in layout units. A canvas only records marks, in pixels, for a host to paint."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, wraps
from struct import pack
from typing import Any, Concatenate, ParamSpec

import numpy as np

from game.maths.floats import Array
from game.ui.kit import marks
from game.ui.kit.marks import Area, Mark, Marker
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import fit, measure, wrap
from game.ui.kit.theme import BODY, CORNER, SMALLEST, Colour, Theme

LINE_SPACING = 1.3
_ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}

Arguments = ParamSpec("Arguments")


class Canvas:
    def __init__(self, theme: Theme, scale: float, clip: Area) -> None:
        self.theme, self.scale, self.clip = theme, scale, clip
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
        (x, y, w, h), s = rect, self.scale
        return int(x * s + 0.5), int(y * s + 0.5), int((x + w) * s + 0.5), int((y + h) * s + 0.5)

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
        before, self.clip = self.clip, self._clipped(*self._sides(rect))
        try:
            yield
        finally:
            self.clip = before

    def fill(self, rect: Rect, colour: Colour) -> None:
        self.box(rect, colour, 0)

    def box(self, rect: Rect, colour: Colour, corner: float = CORNER, edge: float = 0) -> None:
        """A rounded rectangle. With `edge` it is only an outline of that width."""
        sides = self._sides(rect)
        shape = self.pixels(corner) if corner else 0, self.pixels(edge) if edge else 0
        self._add(marks.Box, sides, sides, colour, *shape)

    def tint(self, rect: Rect, colour: Colour, strength: float) -> None:
        """A see-through fill: it adds light to a dark theme, and takes it from a light one."""
        base = 0 if self.theme.dark else 255
        amount = tuple(round(base + strength * (part - base)) for part in colour)
        self._add(marks.Tint, self._sides(rect), amount, self.theme.dark)

    def dim(self) -> None:
        self._add(marks.Tint, self.clip, (110, 110, 120), False)

    def image(self, rect: Rect, bitmap: marks.Bitmap, opacity: float = 1.0) -> None:
        self._add(marks.Image, self._sides(rect), self._sides(rect), bitmap, opacity)

    def _scaled(self, points: Sequence[Position] | Array, margin: int) -> tuple[Any, bytes]:
        """Their bounds, and the points themselves as a mark holds them."""
        if isinstance(points, np.ndarray):
            flat = (points * self.scale).ravel().tolist()
        else:
            flat = [value * self.scale for point in points for value in point]
        xs, ys = flat[::2], flat[1::2]
        bounds = (min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)
        return bounds, pack(f"{len(flat)}f", *flat)

    def path(
        self, points: Sequence[Position] | Array, colour: Colour, width: float = 1, dash: float = 0
    ) -> None:
        if len(points) > 1:
            thickness, gap = int(width * self.scale + 0.6) or 1, (4 + width) * self.scale
            bounds, scaled = self._scaled(points, thickness + 2)
            self._add(marks.Path, bounds, scaled, colour, thickness, dash * self.scale, gap)

    def rule(self, start: Position, end: Position, colour: Colour, width: float = 1) -> None:
        """A crisp level or upright line."""
        scale, thickness = self.scale, int(width * self.scale) or 1
        (x0, x1), (y0, y1) = sorted((start[0], end[0])), sorted((start[1], end[1]))
        x0, y0, x1, y1 = int(x0 * scale), int(y0 * scale), int(x1 * scale), int(y1 * scale)
        before, after = (thickness - 1) // 2, thickness // 2 + 1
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
        (x, y), across, down = start, direction[0] / size, direction[1] / size

        def at(ahead: float, aside: float = 0) -> Position:
            return x + across * ahead - down * aside, y + down * ahead + across * aside

        head = min(14, length - gap)
        self.path([at(gap), at(length - 0.7 * head)], colour, min(3, head / 3))
        corners = [at(length), at(length - head, 0.44 * head), at(length - head, -0.44 * head)]
        self._add(marks.Polygon, *self._scaled(corners, 3), colour)

    def _marker(
        self, shape: str, radius: float, fill: Colour | None, edge: Colour | None, width: float
    ) -> tuple[Marker, float]:
        """Also how far it reaches from its centre."""
        size = max(1, round(2 * radius * self.scale)) / 2
        rim = round(width * self.scale, 1) * (1.6 if shape in ("star", "triangle") else 1)
        outer = size + (rim if edge else 0)
        return Marker(marks.CORNERS[shape], size, fill, edge, outer), outer * marks.CORNERS[shape][
            0
        ][0] + 2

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
        x, y = round(at[0] * self.scale), round(at[1] * self.scale)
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
        x, y, r = round(at[0] * self.scale), round(at[1] * self.scale), 4 * self.pixels(radius / 4)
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
        size: float = BODY,
        colour: Colour | None = None,
        *,
        align: str = "left",
        bold: bool = False,
        width: float = 10_000,
        upright: bool = False,
    ) -> Rect:
        """One line, centred in height on `at`, and made to fit `width`. Returns where it went."""
        scale = self.scale
        pixels, smallest = round(size * scale) or 1, round(min(size, SMALLEST) * scale) or 1
        text, pixels, length = fit(text, pixels, smallest, bold, int(width * scale))
        x, y, half = at[0] * scale, at[1] * scale, 0.6 * pixels
        if upright:
            y += length * _ALIGNMENTS[align]
            left, top, right, bottom = x - half, y - length, x + half, y
        else:
            x -= length * _ALIGNMENTS[align]
            left, top, right, bottom = x, y - half, x + length, y + half
        if text:
            bounds, ink = (left - 3, top - 3, right + 4, bottom + 4), colour or self.theme.text
            self._add(marks.Text, bounds, (x, y), text, pixels, bold, ink, upright)
        return Rect(left / scale, top / scale, (right - left) / scale, (bottom - top) / scale)

    def tag(self, text: str, at: Position, colour: Colour, size: float = SMALLEST) -> None:
        """Text on a small plate, so that it can be read on top of a plot."""
        self.box(Rect.around(at, measure(text, size) + 12, 1.35 * size), self.theme.card, 6)
        self.text(text, at, size, colour, align="centre")

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: int = BODY,
        colour: Colour | None = None,
        *,
        bold: bool = False,
        centred: bool = False,
    ) -> None:
        """Wrapped, and smaller if that is what it takes to fit."""
        for fitted in range(size, SMALLEST - 1, -1):
            lines = list(wrap(text, self.pixels(fitted), bold, self.pixels(rect.w)))
            step = fitted * LINE_SPACING
            room = max(1, int((rect.h + 2) / step))
            if len(lines) <= room:
                break
        lines[room - 1 :] = [" ".join(lines[room - 1 :])] if len(lines) >= room else []
        top = rect.mid_y - step * len(lines) / 2 if centred else rect.y
        for index, line in enumerate(lines):
            at = (rect.mid_x if centred else rect.x, top + step * (index + 0.5))
            align = "centre" if centred else "left"
            self.text(line, at, fitted, colour, align=align, bold=bold, width=rect.w + 1)


def reused(
    draw: Callable[Concatenate[Canvas, Arguments], None], keep: int = 6
) -> Callable[Concatenate[Canvas, Arguments], None]:
    """For a function whose picture follows from its arguments alone: its marks are kept."""

    @lru_cache(maxsize=keep)
    def record(style: tuple[Theme, float, Area], *arguments: Any, **options: Any) -> list[Mark]:
        canvas = Canvas(*style)
        draw(canvas, *arguments, **options)
        return canvas.marks

    @wraps(draw)
    def replay(canvas: Canvas, /, *arguments: Any, **options: Any) -> None:
        canvas.marks += record((canvas.theme, canvas.scale, canvas.clip), *arguments, **options)

    return replay
