"""A rectangle with axes. It maps values to places and back, picks ticks, and clips."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.maths.floats import Array, Range, exponent
from game.maths.line import Line
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import SMALLEST, Colour
from game.words.numbers import exact

Ticks = tuple[tuple[float, str], ...]
# Hosts stall on huge coordinates, so everything is cut down to size before it is drawn.
_NEAR = Range(-10, 10)


@lru_cache(maxsize=128)
def ticks(side: Range, length: float, level: bool, fine: int) -> Ticks:
    """Round values, as many as have room for their labels."""
    power = exponent(side.span) - 1
    for multiple in (1, 2, 5, 10, 20, 50, 100):
        step = multiple * 10.0**power
        places = range(math.ceil(side.low / step - 1e-9), math.floor(side.high / step + 1e-9) + 1)
        room = length * step / side.span
        if room < (4.1 * fine if level else max(2.5 * fine, length / 11)):
            continue
        found = tuple((i * step, exact(i * step)) for i in places)
        if not level or all(measure(label, fine) + 16 < room for _, label in found):
            return found
    return ()


class Plot(NamedTuple):
    rect: Rect
    x: Range
    y: Range
    fine: int = SMALLEST  # the size of its ticks

    @staticmethod
    @lru_cache(maxsize=16)
    def within(outer: Rect, x: Range, y: Range, fine: int) -> "Plot":
        """Leaves room for the ticks and the axes' names."""
        height = max(1, outer.h - 10 - 3 * fine)
        widest = max(
            (measure(label, fine) for _, label in ticks(y, height, False, fine)), default=0
        )
        left = min(outer.w / 2, 18 + fine + 16 * math.ceil(max(widest, 20) / 16))
        return Plot(Rect(outer.x + left, outer.y + 6, outer.w - left, height), x, y, fine)

    def place(self, x: float, y: float) -> Position:
        across, up = _NEAR.clamp(self.x.fraction(x)), _NEAR.clamp(self.y.fraction(y))
        return self.rect.x + across * self.rect.w, self.rect.bottom - up * self.rect.h

    def places(self, x: Array, y: Array) -> Array:
        rect, places = self.rect, np.empty((len(x), 2))
        places[:, 0] = rect.x + (x - self.x.low) * (rect.w / self.x.span)
        places[:, 1] = rect.bottom - (y - self.y.low) * (rect.h / self.y.span)
        return places

    def value(self, at: Position) -> tuple[float, float]:
        across, up = (at[0] - self.rect.x) / self.rect.w, (self.rect.bottom - at[1]) / self.rect.h
        return self.x.at(across), self.y.at(up)

    def shows(self, x: float, y: float) -> bool:
        return self.x.holds(x) and self.y.holds(y)

    def downhill(self, gradient: tuple[float, float]) -> Position:
        """The direction on screen of a step against this gradient."""
        return -gradient[0] * self.rect.w / self.x.span, gradient[1] * self.rect.h / self.y.span

    def path(
        self, canvas: Canvas, x: Array, y: Array, colour: Colour, width: float = 2, dash: float = 0
    ) -> None:
        places = self.places(x, y)
        harmless = width < 1 and abs(places).max() < 5000  # thin lines are cheap to draw in full
        with canvas.clipped(self.rect):
            for piece in [places] if harmless else _inside(places, self.rect.inset(-4)):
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
        """Across the plot, or only over this range of x."""
        left, right = over or self.x
        if line.w1:  # keep to the stretch that is neither above the plot nor below it
            low, high = sorted((y - line.w0) / line.w1 for y in self.y.padded(0.02))
            left, right = max(left, low), min(right, high)
        if left <= right and (line.w1 or self.y.holds(line.w0)):
            with canvas.clipped(self.rect):
                heights = (self.y.padded(0.02).clamp(line.predict(x)) for x in (left, right))
                canvas.path([*map(self.place, (left, right), heights)], colour, width, dash)


@reused
def draw_grid(canvas: Canvas, plot: Plot, x_ticks: Ticks | None = None) -> None:
    rect, theme = plot.rect, canvas.theme
    canvas.fill(rect, theme.plot)
    for value, _ in x_ticks or ticks(plot.x, rect.w, True, plot.fine):
        x = plot.place(value, plot.y.low)[0]
        canvas.rule((x, rect.y), (x, rect.bottom), theme.grid if value else theme.axis)
    for value, _ in ticks(plot.y, rect.h, False, plot.fine):
        y = plot.place(plot.x.low, value)[1]
        canvas.rule((rect.x, y), (rect.right, y), theme.grid if value else theme.axis)


@reused
def draw_axes(
    canvas: Canvas, plot: Plot, x_name: str, y_name: str, x_ticks: Ticks | None = None
) -> None:
    rect, fine, faint = plot.rect, plot.fine, canvas.theme.faint
    taken = -math.inf
    for value, label in x_ticks or ticks(plot.x, rect.w, True, fine):
        x, half = plot.place(value, plot.y.low)[0], measure(label, fine) / 2
        if taken + 4 < x - half and x + half < rect.right + 14:
            taken = canvas.text(
                label, (x, rect.bottom + fine + 1), fine, faint, align="centre"
            ).right
    left = rect.x - 26
    for value, label in ticks(plot.y, rect.h, False, fine):
        at = (rect.x - 6, min(plot.place(plot.x.low, value)[1], rect.bottom - fine / 5))
        left = min(left, canvas.text(label, at, fine, faint, align="right").x)
    long = measure(x_name, fine + 1) > rect.w  # then it may use the room under the y axis too
    below = (rect.mid_x - 20 * long, rect.bottom + 2.3 * fine + 3)
    canvas.text(x_name, below, fine + 1, faint, align="centre", width=rect.w + 60)
    beside = (left - 0.6 * fine - 5, rect.mid_y)
    canvas.text(y_name, beside, fine + 1, faint, align="centre", width=rect.h + 20, upright=True)


def _inside(points: Array, rect: Rect) -> list[list[Position]]:
    """The stretches of a path that lie in a rectangle."""
    left, top, width, height = rect
    right, bottom = left + width, top + height
    pieces: list[list[Position]] = []
    joined = False
    for (x0, y0), (x1, y1) in pairwise(points.tolist()):
        if joined and left < x1 < right and top < y1 < bottom:
            last_x, last_y = pieces[-1][-1]
            if abs(x1 - last_x) + abs(y1 - last_y) > 1:  # shorter steps would only cost time
                pieces[-1].append((x1, y1))
            continue
        if x0 < left > x1 or x0 > right < x1 or y0 < top > y1 or y0 > bottom < y1:
            joined = False
            continue
        # How far along this segment it comes into the rectangle, and goes out again.
        dx, dy = (x1 - x0) or 1e-9, (y1 - y0) or 1e-9
        across = sorted(((left - x0) / dx, (right - x0) / dx))
        down = sorted(((top - y0) / dy, (bottom - y0) / dy))
        enters, leaves = max(0.0, across[0], down[0]), min(1.0, across[1], down[1])
        if enters < leaves:
            ends = [(x0 + along * dx, y0 + along * dy) for along in (enters, leaves)]
            ends = [(min(max(x, left), right), min(max(y, top), bottom)) for x, y in ends]
            if joined:
                pieces[-1].append(ends[1])
            else:
                pieces.append(ends)
        joined = enters < leaves == 1
    return pieces
