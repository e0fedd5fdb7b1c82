"""The formulas of line.py, with the care that a computer needs and a blackboard does not."""

from functools import lru_cache

import numpy as np

from game import Refusal
from game.maths.floats import drop_residue, largest, mean
from game.maths.line import Line, Points, best_line, mse


class NoSingleAnswer(Refusal):
    """Many different weights fit the data equally well."""


@lru_cache(maxsize=2)
def y_size(data: Points) -> float:
    """Rounding errors grow with this."""
    return largest(data.y)


def without_residue(error: float, size: float) -> float:
    """An MSE, or exactly 0 for a perfect fit to numbers of about this size."""
    return error if drop_residue(error**0.5, size) else 0.0


def careful_mse(line: Line, data: Points) -> float:
    return without_residue(mse(line, data), y_size(data) + abs(line.w0))


def careful_best_line(data: Points) -> Line:
    if len(data) < 2:
        raise NoSingleAnswer("one_point")
    if np.ptp(data.x) == 0:
        raise NoSingleAnswer("one_x")
    w1 = drop_residue(best_line(data).w1, float(np.ptp(data.y) / np.ptp(data.x)) / 4)
    w0 = mean(data.y - w1 * data.x)  # the same as ȳ − w₁x̄, with less rounding
    return Line(drop_residue(w0, y_size(data)), w1)
