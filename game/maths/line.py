"""A line, its error on some data, and the formula for the best line."""

from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from game.maths.floats import Array, Indices, mean

Numbers = TypeVar("Numbers", float, Array)


class Line(NamedTuple):
    """ŷ = w₀ + w₁x"""

    w0: float
    w1: float

    def predict(self, x: Numbers) -> Numbers:
        return self.w0 + self.w1 * (np.array(x) if isinstance(x, list) else x)


@dataclass(frozen=True, eq=False)
class Points:
    """The data: one x and one y for each point."""

    x: Array
    y: Array

    def __post_init__(self) -> None:
        for name in ("x", "y"):  # so that plain lists will do
            object.__setattr__(self, name, np.asarray(getattr(self, name), dtype=float))

    def __len__(self) -> int:
        return len(self.x)

    def __getitem__(self, rows: Indices) -> "Points":
        return Points(self.x[rows], self.y[rows])


def mse(line: Line, data: Points) -> float:
    """The mean of the squared residuals."""
    residuals = data.y - line.predict(data.x)
    return float(np.mean(residuals**2))


def gradient(line: Line, data: Points) -> tuple[float, float]:
    """∂L/∂w₀ and ∂L/∂w₁: how fast the MSE rises with each weight."""
    residuals = data.y - line.predict(data.x)
    n = len(residuals)
    return -2 / n * float(residuals.sum()), -2 / n * float((data.x * residuals).sum())


def best_line(data: Points) -> Line:
    """The closed form: w₁ = Σ(x − x̄)(y − ȳ) / Σ(x − x̄)², and w₀ = ȳ − w₁x̄."""
    x_mean, y_mean = mean(data.x), mean(data.y)
    dx, dy = data.x - x_mean, data.y - y_mean
    w1 = float((dx * dy).sum()) / float((dx**2).sum())
    return Line(y_mean - w1 * x_mean, w1)
