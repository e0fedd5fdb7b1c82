"""A line, its error on some data, and the formula for the best line."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np

from game import Problem
from game.maths.floats import Array, Indices, drop_residue, largest, mean

Numbers = TypeVar("Numbers", float, Array)


class NoSingleAnswer(Problem):
    """Many different weights fit the data equally well."""


class Line(NamedTuple):
    """ŷ = w₀ + w₁x. The same two numbers are also a dot on the board."""

    w0: float
    w1: float

    def predict(self, x: Numbers) -> Numbers:
        return self.w0 + self.w1 * x


@dataclass(frozen=True, eq=False)
class Points:
    x: Array
    y: Array

    @cached_property
    def y_size(self) -> float:
        """Rounding errors grow with this."""
        return largest(self.y)

    def __len__(self) -> int:
        return len(self.x)

    def __getitem__(self, rows: Indices) -> "Points":
        return Points(self.x[rows], self.y[rows])


def mse(line: Line, data: Points) -> float:
    """The mean of the squared residuals."""
    residuals = data.y - line.predict(data.x)
    return mean_square(residuals, data.y_size + abs(line.w0))


def mean_square(residuals: Array, size: float) -> float:
    """Exactly 0 for a perfect fit to numbers of about this size."""
    error = float(np.mean(residuals**2))
    return error if drop_residue(error**0.5, size) else 0.0


def gradient(line: Line, data: Points) -> tuple[float, float]:
    """∂L/∂w₀ and ∂L/∂w₁: how fast the MSE rises with each weight."""
    residuals = data.y - line.predict(data.x)
    return float(-2 * np.mean(residuals)), float(-2 * np.mean(data.x * residuals))


def best_line(data: Points) -> Line:
    """The closed form: w₁ = Σ(x − x̄)(y − ȳ) / Σ(x − x̄)², and w₀ = ȳ − w₁x̄."""
    if len(data) < 2:
        raise NoSingleAnswer("With fewer than two points, many lines fit perfectly.")
    if np.ptp(data.x) == 0:
        raise NoSingleAnswer("Every point has the same x, so any slope fits as well as any other.")
    x_mean, y_mean = mean(data.x), mean(data.y)
    dx, dy = data.x - x_mean, data.y - y_mean
    together = drop_residue(np.sum(dx * dy), np.sum(np.abs(dx * dy)))
    w1 = together / float(np.sum(dx**2))
    w0 = mean(data.y - w1 * data.x)  # the same as ȳ − w₁x̄, with less rounding
    return Line(drop_residue(w0, data.y_size), w1)
