"""The board: the rectangle of (w₀, w₁) that the players can click in."""

import math
from dataclasses import dataclass, replace

import numpy as np

from game.maths.areas import share_inside
from game.maths.floats import Array, Range, exponent, snap
from game.maths.landscape import Landscape
from game.maths.ruler import ORDINARY, Ruler, Spot


@dataclass(frozen=True)
class Board:
    w0: Range
    w1: Range
    ruler: Ruler = ORDINARY

    def at(self, across: float, up: float) -> Spot:
        """The spot at these fractions of the board's width and height."""
        return Spot(self.w0.at(across), self.w1.at(up), self.ruler)

    def holds(self, spot: Spot) -> bool:
        return self.w0.holds(spot.w0) and self.w1.holds(spot.w1)

    def including(self, spot: Spot) -> "Board":
        """Stretched, if need be, to hold this spot with a little room to spare."""
        w0, w1 = (
            side if side.holds(weight) else side.including(weight).padded(0.05)
            for side, weight in zip((self.w0, self.w1), spot.weights, strict=True)
        )
        return replace(self, w0=w0, w1=w1)

    def nearest(self, w0: float, w1: float) -> Spot:
        """On the board, and rounded to about a pixel, so that the line shown is the line tried."""
        w0, w1 = (
            side.clamp(snap(side.clamp(weight), side.span / 500))
            for side, weight in ((self.w0, w0), (self.w1, w1))
        )
        return Spot(w0, w1, self.ruler)

    def nudged(self, spot: Spot, across: float, up: float) -> Spot:
        return self.nearest(spot.w0 + across * self.w0.span, spot.w1 + up * self.w1.span)

    @property
    def digits(self) -> int:
        """Enough significant digits to show any guess in full."""
        needed = (exponent(s.reach * 0.999) - exponent(s.span / 500) for s in (self.w0, self.w1))
        return min(15, 1 + max(needed))

    def heats(self, landscape: Landscape, distances: Array) -> Array:
        """From 0 for the coldest spot to 1 for the optimum. A quarter of any board is over 0.5."""
        return 1 - np.sqrt(share_inside(landscape, distances, self.w0, self.w1))

    def heat_at(self, landscape: Landscape, distance: float) -> float:
        return float(self.heats(landscape, np.array([distance]))[0])

    def around(self, spot: Spot, zoom: float) -> "Board":
        """The part that is in view when zoomed in on this spot."""
        sides = []
        for side, weight in zip((self.w0, self.w1), spot.weights, strict=True):
            half = side.span / zoom / 2
            middle = Range(side.low + half, side.high - half).clamp(weight)
            sides.append(Range(middle - half, middle + half))
        return Board(sides[0], sides[1], self.ruler)


def board_around(landscape: Landscape, across: float, up: float) -> Board:
    """A board that suits the data, with the optimum at these fractions of it."""
    height = 5 * usual_miss(landscape)
    w1_span = height / landscape.x_spread
    w0_span = math.hypot(height, w1_span * landscape.x_mean)
    w0, w1 = landscape.best.weights
    return Board(
        Range(w0 - across * w0_span, w0 + (1 - across) * w0_span),
        Range(w1 - up * w1_span, w1 + (1 - up) * w1_span),
        landscape.ruler,
    )


def usual_miss(landscape: Landscape) -> float:
    """How far y strays from its mean, or a fair stand-in where y is constant."""
    size = abs(landscape.y_mean)
    return landscape.y_spread if landscape.y_spread > 1e-12 * size else size / 5 or 1.0
