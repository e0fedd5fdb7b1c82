"""The MSE of every possible line. It is a bowl, and five numbers describe it for any n:

MSE = lowest MSE + (w₀ + w₁x̄ − ȳ)² + var(x)·(w₁ − best w₁)²
"""

import math
from dataclasses import dataclass

import numpy as np

from game.maths.floats import Array, Range, drop_residue, mean, spread
from game.maths.line import Line, Numbers, Points, best_line, mean_square

_CIRCLE = np.exp(1j * np.linspace(0, 2 * np.pi, 73))


@dataclass(frozen=True)
class Landscape:
    best: Line
    lowest: float
    x_mean: float
    y_mean: float
    x_spread: float

    @classmethod
    def of(cls, data: Points) -> "Landscape":
        best, x_mean, y_mean = best_line(data), mean(data.x), mean(data.y)
        residuals = (data.y - y_mean) - best.w1 * (data.x - x_mean)
        lowest = mean_square(residuals, data.y_size + abs(best.w0))
        return cls(best, lowest, x_mean, y_mean, spread(data.x))

    @property
    def y_spread(self) -> float:
        return math.hypot(math.sqrt(self.lowest), self.best.w1 * self.x_spread)

    def misses(self, w0: Numbers, w1: Numbers) -> tuple[Numbers, Numbers]:
        """How far a line is from the best one, in height and in tilt."""
        return w0 + w1 * self.x_mean - self.y_mean, self.x_spread * (w1 - self.best.w1)

    def distance(self, line: Line) -> float:
        """The size of both misses together. It is the same all along a contour."""
        size = abs(self.y_mean) + abs(self.best.w0) + self.y_spread
        return drop_residue(math.hypot(*self.misses(*line)), size)

    def above_lowest(self, line: Line) -> float:
        distance = self.distance(line)
        return distance * distance

    def mse(self, line: Line) -> float:
        return self.lowest + self.above_lowest(line)

    def gradient(self, line: Line) -> tuple[float, float]:
        """Equal to `line.gradient`, without visiting the points."""
        height, tilt = self.misses(*line)
        return 2 * height, 2 * (height * self.x_mean + tilt * self.x_spread)

    @property
    def rate_limit(self) -> float:
        """Gradient descent is stable below this rate: 2 over the bowl's sharpest curvature."""
        mean_of_squares = self.x_mean**2 + self.x_spread**2
        return 2 / (1 + mean_of_squares + math.hypot(1 - mean_of_squares, 2 * self.x_mean))

    def contour(self, distance: float) -> tuple[Array, Array]:
        """The w₀ and w₁ of an ellipse of lines that all have the same MSE."""
        w1 = self.best.w1 + distance / self.x_spread * _CIRCLE.imag
        return self.y_mean - w1 * self.x_mean + distance * _CIRCLE.real, w1

    def share_inside(self, distances: Array, w0_range: Range, w1_range: Range) -> Array:
        """The part of a board that lies inside each contour, from 0 to 1.

        In terms of the two misses a contour is a circle and the board is a parallelogram. Each
        edge makes a triangle with the circle's centre, and we add up the circle's part of each.
        """
        (left, right), (bottom, top) = w0_range, w1_range
        board = [(left, bottom), (right, bottom), (right, top), (left, top)]
        corners = np.array([[complex(*self.misses(w0, w1))] for w0, w1 in board])
        following = corners[[1, 2, 3, 0]]
        direction = (following - corners) / abs(following - corners)
        start, end = corners / direction, following / direction  # turned, so each edge is level
        areas = _circle_in_triangle(distances, -start.imag, end.real)
        areas -= _circle_in_triangle(distances, -start.imag, start.real)
        share: Array = areas.sum(axis=0) / (w0_range.span * w1_range.span * self.x_spread)
        return share.clip(0, 1)


def _circle_in_triangle(radii: Array, out: Array, along: Array) -> Array:
    """The signed area that a circle shares with a right-angled triangle drawn from its centre."""
    half_chord = np.sqrt(np.maximum(radii**2 - out**2, 0))
    inside = np.clip(along, -half_chord, half_chord)
    # Out to `inside` the triangle lies within the circle. Past it, the circle's slice counts.
    slice_angle = np.arctan2(out * (along - inside), out**2 + along * inside)
    return (out * inside + radii**2 * slice_angle) / 2
