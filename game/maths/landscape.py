"""The MSE of every possible line. It is a bowl, and five numbers describe it for any n:

MSE = lowest MSE + (w₀ + w₁x̄ − ȳ)² + var(x)·(w₁ − best w₁)²
"""

import math
from dataclasses import dataclass

import numpy as np

from game.maths.careful import careful_best_line, without_residue, y_size
from game.maths.floats import Array, drop_residue, mean, spread
from game.maths.line import Line, Numbers, Points, mse
from game.maths.ruler import ORDINARY, Ruler, Spot

_CIRCLE = np.exp(1j * np.linspace(0, 2 * np.pi, 73))


@dataclass(frozen=True)
class Landscape:
    """Where the bowl's bottom is, how low it is, and how steep its sides are."""

    best: Spot
    lowest: float
    x_mean: float  # as the ruler reads x
    y_mean: float
    x_spread: float

    @classmethod
    def of(cls, points: Points, ruler: Ruler = ORDINARY) -> "Landscape":
        data = ruler.measure(points)
        w0, w1 = careful_best_line(data)
        x_mean, y_mean = mean(data.x), mean(data.y)
        error = mse(Line(0, w1), Points(data.x - x_mean, data.y - y_mean))  # keeps more digits
        lowest = without_residue(error, y_size(data) + abs(w0))
        return cls(Spot(w0, w1, ruler), lowest, x_mean, y_mean, spread(data.x))

    @property
    def ruler(self) -> Ruler:
        return self.best.ruler

    @property
    def y_spread(self) -> float:
        return math.hypot(math.sqrt(self.lowest), self.best.w1 * self.x_spread)

    @property
    def correlation(self) -> float | None:
        """r: the slope once x and y are both standardised. There is none where y never varies."""
        return self.best.w1 * self.x_spread / self.y_spread if self.y_spread else None

    def misses(self, w0: Numbers, w1: Numbers) -> tuple[Numbers, Numbers]:
        """How far a line is from the best one, in height and in tilt."""
        return w0 + w1 * self.x_mean - self.y_mean, self.x_spread * (w1 - self.best.w1)

    def distance(self, spot: Spot) -> float:
        """The size of both misses together. It is the same all along a contour."""
        size = abs(self.y_mean) + abs(self.best.w0) + self.y_spread
        return drop_residue(math.hypot(*self.misses(*spot.on(self.ruler).weights)), size)

    def above_lowest(self, spot: Spot) -> float:
        distance = self.distance(spot)
        return distance * distance

    def mse(self, spot: Spot) -> float:
        return self.lowest + self.above_lowest(spot)

    def contour(self, distance: float) -> tuple[Array, Array]:
        """The w₀ and w₁ of an ellipse of lines that all have the same MSE."""
        w1 = self.best.w1 + distance / self.x_spread * _CIRCLE.imag
        return self.y_mean - w1 * self.x_mean + distance * _CIRCLE.real, w1

    def contour_through(self, spot: Spot) -> tuple[Array, Array]:
        return self.contour(self.distance(spot))

    @property
    def rate_limit(self) -> float:
        """Gradient descent is stable below this rate: 2 over the bowl's sharpest curvature."""
        mean_of_squares = self.x_mean**2 + self.x_spread**2
        return 2 / (1 + mean_of_squares + math.hypot(1 - mean_of_squares, 2 * self.x_mean))

    def stand_ins(self) -> Points:
        """Two points that give every line the same gradient as all the points do."""
        sides = np.array([-self.x_spread, self.x_spread])
        return Points(self.x_mean + sides, self.y_mean + self.best.w1 * sides)
