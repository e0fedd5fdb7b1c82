"""A rectangle with axes. It maps values to places and back, picks ticks, and clips."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pygame import FRect

from game.maths.floats import Array, Range, exponent
from game.maths.line import Line
from game.model.text import exact
from game.ui.canvas import Canvas, Position
from game.ui.fonts import measure
from game.ui.theme import SMALL, SMALLEST, Colour

Ticks = tuple[tuple[float, str], ...]
_FAR = 1e15  # pygame stalls on huge coordinates, so everything is cut down before it is drawn


@lru_cache(maxsize=128)
def ticks(side: Range, length: float, level: bool) -> Ticks:
    """Round values, as many as have room for their labels."""
    power = exponent(side.span) - 1
    for multiple in (1, 2, 5, 10, 20, 50, 100):
        step = multiple * 10.0**power
        places = range(math.ceil(side.low / step - 1e-9), math.floor(side.high / step + 1e-9) + 1)
        room = length * step / side.span
        if room < (58 if level else max(36, length / 11)):
            continue
        found = tuple((i * step, exact(i * step)) for i in places)
        if not level or all(measure(label, SMALLEST) + 16 < room for _, label in found):
            return found
    return ()


class Plot(NamedTuple):
    rect: FRect
    x: Range
    y: Range

    @classmethod
    def within(cls, outer: FRect, x: Range, y: Range) -> "Plot":
        """Leaves room for the ticks and the axes' names."""
        height = outer.h - 52
        widest = max((measure(label, SMALLEST) for _, label in ticks(y, height, False)), default=0)
        left = min(outer.w / 2, 32 + 16 * math.ceil(max(widest, 20) / 16))
        return cls(FRect(outer.x + left, outer.y + 6, outer.w - left, height), x, y)

    def place(self, x: float, y: float) -> Position:
        across, up = (min(max(f, -1e3), 1e3) for f in (self.x.fraction(x), self.y.fraction(y)))
        return self.rect.x + across * self.rect.w, self.rect.bottom - up * self.rect.h

    def places(self, x: Array, y: Array) -> Array:
        across = (x - self.x.low).clip(-_FAR * self.x.span, _FAR * self.x.span) / self.x.span
        up = (y - self.y.low).clip(-_FAR * self.y.span, _FAR * self.y.span) / self.y.span
        return np.column_stack(
            [self.rect.x + across * self.rect.w, self.rect.bottom - up * self.rect.h]
        )

    def value(self, at: Position) -> tuple[float, float]:
        across, up = (at[0] - self.rect.x) / self.rect.w, (self.rect.bottom - at[1]) / self.rect.h
        return self.x.at(across), self.y.at(up)

    def shows(self, x: float, y: float) -> bool:
        return self.x.holds(x) and self.y.holds(y)

    def grid(self, canvas: Canvas, x_ticks: Ticks | None = None) -> None:
        rect, theme = self.rect, canvas.theme
        canvas.fill(rect, theme.plot)
        for value, _ in x_ticks or ticks(self.x, rect.w, True):
            x = self.place(value, self.y.low)[0]
            canvas.rule((x, rect.top), (x, rect.bottom), theme.grid if value else theme.axis)
        for value, _ in ticks(self.y, rect.h, False):
            y = self.place(self.x.low, value)[1]
            canvas.rule((rect.left, y), (rect.right, y), theme.grid if value else theme.axis)

    def axes(self, canvas: Canvas, x_name: str, y_name: str, x_ticks: Ticks | None = None) -> None:
        rect, faint = self.rect, canvas.theme.faint
        for value, label in x_ticks or ticks(self.x, rect.w, True):
            x = self.place(value, self.y.low)[0]
            if x + measure(label, SMALLEST) / 2 < rect.right + 14:
                canvas.text(label, (x, rect.bottom + 15), SMALLEST, faint, align="centre")
        left = rect.x - 26
        for value, label in ticks(self.y, rect.h, False):
            at = (rect.x - 6, min(self.place(self.x.low, value)[1], rect.bottom - 3))
            left = min(left, canvas.text(label, at, SMALLEST, faint, align="right").x)
        below = (rect.centerx, rect.bottom + 35)
        if measure(x_name, SMALL) > rect.w:  # a long name may use the room under the y axis too
            below = (rect.centerx - 20, below[1])
        canvas.text(x_name, below, SMALL, faint, align="centre", width=rect.w + 60)
        beside = (left - 13, rect.centery)
        canvas.text(y_name, beside, SMALL, faint, align="centre", width=rect.h + 20, upright=True)

    def path(
        self, canvas: Canvas, x: Array, y: Array, colour: Colour, width: float = 2, dash: float = 0
    ) -> None:
        with canvas.clipped(self.rect):
            for piece in _inside(self.places(x, y), self.rect.inflate(8, 8)):
                canvas.path(piece, colour, width, dash)

    def line(
        self,
        canvas: Canvas,
        line: Line,
        colour: Colour,
        width: float = 3,
        dash: float = 0,
        over: Range | None = None,
    ) -> None:
        x = np.array(over or self.x)
        self.path(canvas, x, line.predict(x), colour, width, dash)


def _inside(points: Array, rect: FRect) -> list[list[Position]]:
    """The stretches of a path that lie in a rectangle."""
    start, step = points[:-1], np.diff(points, axis=0)
    step[np.abs(step) < 1e-9] = 1e-9
    # How far along each segment it meets each side of the rectangle.
    near, far = (rect.topleft - start) / step, (rect.bottomright - start) / step
    enters = np.minimum(near, far).max(axis=1).clip(0, None)
    leaves = np.maximum(near, far).min(axis=1).clip(None, 1)
    seen = enters < leaves
    firsts = (start + enters[:, None] * step)[seen].tolist()
    lasts = (start + leaves[:, None] * step)[seen].tolist()
    pieces: list[list[Position]] = []
    for first, last in zip(firsts, lasts, strict=True):
        if not pieces or math.dist(first, pieces[-1][-1]) > 1.5:
            pieces.append([first, last])
        elif math.dist(last, pieces[-1][-1]) > 1:  # shorter steps would only cost time
            pieces[-1].append(last)
    return pieces
