"""The board: the rectangle of (w₀, w₁) that the players can click in."""

import math
from dataclasses import dataclass

import numpy as np

from game.maths.floats import Array, Range, exponent, snap
from game.maths.landscape import Landscape
from game.maths.line import Line


@dataclass(frozen=True)
class Board:
    w0: Range
    w1: Range

    def at(self, across: float, up: float) -> Line:
        """The line at these fractions of the board's width and height."""
        return Line(self.w0.at(across), self.w1.at(up))

    def holds(self, line: Line) -> bool:
        return self.w0.holds(line.w0) and self.w1.holds(line.w1)

    def including(self, line: Line) -> "Board":
        """Stretched, if need be, to hold this line with a little room to spare."""
        return Board(*(
            side if side.holds(weight) else side.including(weight).padded(0.05)
            for side, weight in zip((self.w0, self.w1), line, strict=True)
        ))  # fmt: skip

    def nearest(self, line: Line) -> Line:
        """On the board, and rounded to about a pixel, so that the line shown is the line tried."""
        return Line(*(
            side.clamp(snap(side.clamp(weight), side.span / 500))
            for side, weight in zip((self.w0, self.w1), line, strict=True)
        ))  # fmt: skip

    @property
    def digits(self) -> int:
        """Enough significant digits to show any guess in full."""
        needed = (exponent(s.reach * 0.999) - exponent(s.span / 500) for s in (self.w0, self.w1))
        return min(15, 1 + max(needed))

    def share_better(self, landscape: Landscape, line: Line) -> float:
        """The part of the board that has a lower MSE than this line."""
        distance = np.array([landscape.distance(line)])
        return float(landscape.share_inside(distance, self.w0, self.w1)[0])

    def heats(self, landscape: Landscape, distances: Array) -> Array:
        """From 0 for the coldest spot to 1 for the optimum. A quarter of any board is over 0.5."""
        return 1 - np.sqrt(landscape.share_inside(distances, self.w0, self.w1))

    def heat(self, landscape: Landscape, line: Line) -> float:
        return float(self.heats(landscape, np.array([landscape.distance(line)]))[0])


def board_around(landscape: Landscape, across: float, up: float) -> Board:
    """A board that suits the data, with the optimum at these fractions of it."""
    height = 5 * usual_miss(landscape)
    w1_span = height / landscape.x_spread
    w0_span = math.hypot(height, w1_span * landscape.x_mean)
    w0, w1 = landscape.best
    return Board(
        Range(w0 - across * w0_span, w0 + (1 - across) * w0_span),
        Range(w1 - up * w1_span, w1 + (1 - up) * w1_span),
    )


def usual_miss(landscape: Landscape) -> float:
    """How far y strays from its mean, or a fair stand-in where y is constant."""
    size = abs(landscape.y_mean)
    return landscape.y_spread if landscape.y_spread > 1e-12 * size else size / 5 or 1.0
