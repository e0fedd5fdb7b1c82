"""The board: the rectangle of (w₀, w₁) that the players can click in."""

import math
from dataclasses import dataclass, replace

import numpy as np

from game.maths.areas import share_inside
from game.maths.floats import Array, Range, exponent, snap
from game.maths.landscape import Landscape
from game.maths.ruler import ORDINARY, Ruler, Spot

_PIXELS = 500  # roughly, along one side of a board
_MOST_DIGITS = 15  # a float can be trusted with no more


@dataclass(frozen=True)
class Board:
    """w₀ runs across it, and w₁ runs up."""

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
        w0 = _stretched(self.w0, spot.w0)
        w1 = _stretched(self.w1, spot.w1)
        return replace(self, w0=w0, w1=w1)

    def nearest(self, w0: float, w1: float) -> Spot:
        """On the board, and rounded to about a pixel, so that the line shown is the line tried."""
        return Spot(_nearest_on(self.w0, w0), _nearest_on(self.w1, w1), self.ruler)

    def nudged(self, spot: Spot, across: float, up: float) -> Spot:
        w0 = spot.w0 + across * self.w0.span
        w1 = spot.w1 + up * self.w1.span
        return self.nearest(w0, w1)

    @property
    def digits(self) -> int:
        """Enough significant digits to show any guess in full."""
        needed = max(_digits_for(self.w0), _digits_for(self.w1))
        return min(needed, _MOST_DIGITS)

    def heats(self, landscape: Landscape, distances: Array) -> Array:
        """From 0 for the coldest spot to 1 for the optimum. A quarter of any board is over 0.5."""
        share_hotter = share_inside(landscape, distances, self.w0, self.w1)
        return 1 - np.sqrt(share_hotter)

    def heat_at(self, landscape: Landscape, distance: float) -> float:
        heats = self.heats(landscape, np.array([distance]))
        return float(heats[0])

    def around(self, spot: Spot, zoom: float) -> "Board":
        """The part that is in view when zoomed in on this spot."""
        w0 = _zoomed(self.w0, spot.w0, zoom)
        w1 = _zoomed(self.w1, spot.w1, zoom)
        return Board(w0, w1, self.ruler)


def _stretched(side: Range, weight: float) -> Range:
    if side.holds(weight):
        return side
    return side.including(weight).padded(0.05)


def _nearest_on(side: Range, weight: float) -> float:
    rounded = snap(side.clamp(weight), side.span / _PIXELS)
    return side.clamp(rounded)  # rounding may have pushed it over the edge


def _digits_for(side: Range) -> int:
    first_place = exponent(side.reach * 0.999)  # a side that ends at 10 mostly holds 9.99 and less
    last_place = exponent(side.span / _PIXELS)
    return first_place - last_place + 1


def _zoomed(side: Range, weight: float, zoom: float) -> Range:
    half = side.span / zoom / 2
    # Near an edge the view stops short, so that it never leaves the board.
    possible_middles = Range(side.low + half, side.high - half)
    middle = possible_middles.clamp(weight)
    return Range(middle - half, middle + half)


def board_around(landscape: Landscape, across: float, up: float) -> Board:
    """A board that suits the data, with the optimum at these fractions of it."""
    height = 5 * usual_miss(landscape)
    w1_span = height / landscape.x_spread
    w0_span = math.hypot(height, w1_span * landscape.x_mean)
    best = landscape.best
    w0 = Range(best.w0 - across * w0_span, best.w0 + (1 - across) * w0_span)
    w1 = Range(best.w1 - up * w1_span, best.w1 + (1 - up) * w1_span)
    return Board(w0, w1, landscape.ruler)


def usual_miss(landscape: Landscape) -> float:
    """How far y strays from its mean, or a fair stand-in where y is constant."""
    size = abs(landscape.y_mean)
    if landscape.y_spread > 1e-12 * size:
        return landscape.y_spread
    stand_in = size / 5
    if stand_in == 0:
        return 1.0
    return stand_in
