"""The line with the least absolute misses. No formula gives it, so we search."""

import numpy as np

from game.maths.line import Line, Points, best_line

_GOLDEN = (5**0.5 - 1) / 2


def least_absolute_line(data: Points) -> Line:
    """For any slope the best intercept is the median miss, which leaves only the slope to find."""
    x = data.x - np.median(data.x)

    def misses(slope: float) -> tuple[float, float]:
        residuals = data.y - slope * x
        height = float(np.partition(residuals, len(x) // 2)[len(x) // 2])
        return float(np.abs(residuals - height).sum()), height

    # A slope farther than this from the least squares one misses by more than that one does.
    start = best_line(data).w1
    reach = 2 * misses(start)[0] / float(np.abs(x).sum())
    low, high = start - reach, start + reach
    inner = high - _GOLDEN * (high - low)
    total = misses(inner)[0]
    for _ in range(36):  # the total has one valley, so each try rules out a part of the range
        other = low + high - inner
        if (other_total := misses(other)[0]) < total:
            inner, other, total = other, inner, other_total
        low, high = (low, other) if other > inner else (other, high)
    return Line(misses(inner)[1] - inner * float(np.median(data.x)), inner)
