"""A rectangle that stands for two ranges. It maps values to places and back, and clips."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.maths.floats import Array, Range
from game.maths.line import Line
from game.ui.kit.canvas import Canvas
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import Colour

# Hosts stall on huge coordinates, so everything is cut down to size before it is drawn.
_NEAR = Range(-10, 10)


class Plot(NamedTuple):
    rect: Rect
    x: Range
    y: Range

    def place(self, x: float, y: float) -> Position:
        across = _NEAR.clamp(self.x.fraction(x))
        up = _NEAR.clamp(self.y.fraction(y))
        return self.rect.x + across * self.rect.w, self.rect.bottom - up * self.rect.h

    def places(self, x: Array, y: Array) -> Array:
        rect = self.rect
        places = np.empty((len(x), 2))
        places[:, 0] = rect.x + (x - self.x.low) * (rect.w / self.x.span)
        places[:, 1] = rect.bottom - (y - self.y.low) * (rect.h / self.y.span)
        return places

    def value(self, at: Position) -> tuple[float, float]:
        across = (at[0] - self.rect.x) / self.rect.w
        up = (self.rect.bottom - at[1]) / self.rect.h
        return self.x.at(across), self.y.at(up)

    def shows(self, x: float, y: float) -> bool:
        return self.x.holds(x) and self.y.holds(y)

    def downhill(self, gradient: tuple[float, float]) -> Position:
        """The direction on screen of a step against this gradient."""
        return -gradient[0] * self.rect.w / self.x.span, gradient[1] * self.rect.h / self.y.span

    def path(
        self, canvas: Canvas, x: Array, y: Array, colour: Colour, width: float = 2, dash: float = 0
    ) -> None:
        draw_within(canvas, self.rect, self.places(x, y), colour, width, dash)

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
        heights = self.y.padded(0.02)
        if line.w1:  # keep to the stretch that is neither above the plot nor below it
            crossings = [(y - line.w0) / line.w1 for y in heights]
            left = max(left, min(crossings))
            right = min(right, max(crossings))
        elif not self.y.holds(line.w0):
            return
        if left <= right:
            ends = [self.place(x, heights.clamp(line.predict(x))) for x in (left, right)]
            with canvas.clipped(self.rect):
                canvas.path(ends, colour, width, dash)


def draw_within(
    canvas: Canvas, rect: Rect, places: Array, colour: Colour, width: float = 2, dash: float = 0
) -> None:
    """A path that may run far outside the rectangle."""
    with canvas.clipped(rect):
        is_cheap = width < 1 and not dash and abs(places).max() < 5000
        if is_cheap or abs(places - rect.centre).max() < max(rect.w, rect.h) / 2:
            canvas.path(places, colour, width, dash)
            return
        for piece in _inside(places, rect.inset(-4)):
            canvas.path(piece, colour, width, dash)


def _inside(points: Array, rect: Rect) -> list[list[Position]]:
    """The stretches of a path that lie in a rectangle."""
    left, top, width, height = rect
    right = left + width
    bottom = top + height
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
        dx = (x1 - x0) or 1e-9
        dy = (y1 - y0) or 1e-9
        across = sorted(((left - x0) / dx, (right - x0) / dx))
        down = sorted(((top - y0) / dy, (bottom - y0) / dy))
        enters = max(0.0, across[0], down[0])
        leaves = min(1.0, across[1], down[1])
        if enters < leaves:
            ends = [(x0 + along * dx, y0 + along * dy) for along in (enters, leaves)]
            ends = [(min(max(x, left), right), min(max(y, top), bottom)) for x, y in ends]
            if joined:
                pieces[-1].append(ends[1])
            else:
                pieces.append(ends)
        joined = enters < leaves == 1
    return pieces
