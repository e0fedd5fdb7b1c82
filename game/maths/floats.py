"""Computers round: 0.1 + 0.2 − 0.3 comes out as 5.6e-17. These helpers tidy up after that."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Indices = NDArray[np.intp]

ROUNDING = 1e-14  # a float holds about 16 digits, and arithmetic spoils the last two


class Range(NamedTuple):
    low: float
    high: float

    @classmethod
    def of(cls, values: Array) -> "Range":
        return cls(float(values.min()), float(values.max()))

    @property
    def span(self) -> float:
        return self.high - self.low

    @property
    def reach(self) -> float:
        """How far from zero it gets."""
        return max(abs(self.low), abs(self.high))

    def at(self, fraction: float) -> float:
        return self.low + fraction * self.span

    def fraction(self, value: float) -> float:
        return (value - self.low) / self.span

    def clamp(self, value: float) -> float:
        return min(max(value, self.low), self.high)

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high

    def including(self, *values: float) -> "Range":
        return Range(min(self.low, *values), max(self.high, *values))

    def padded(self, fraction: float) -> "Range":
        """Wider by this fraction at each end, and never too narrow to draw."""
        margin = fraction * (drop_residue(self.span, 1000 * self.reach) or self.reach or 1.0)
        return Range(self.low - margin, self.high + margin)


def drop_residue(value: float, size: float) -> float:
    """The value, or 0 if it is only rounding left over from numbers of this size."""
    return 0.0 if abs(value) <= ROUNDING * size else float(value)


def largest(values: Array) -> float:
    return float(max(values.max(), -values.min()))


def mean(values: Array) -> float:
    """Measured from the first value, so that equal values give exactly that value."""
    return drop_residue(values[0] + (values - values[0]).sum() / len(values), largest(values))


def spread(values: Array) -> float:
    """The (population) standard deviation."""
    return float(np.std(values - values[0]))


def exponent(value: float) -> int:
    """The power of ten of the first digit: 2 for 345, and −2 for 0.03."""
    return math.floor(math.log10(abs(value))) if value else 0


def round_to_digits(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}")


def snap(value: float, within: float) -> float:
    """The value, rounded at the first decimal place that is no coarser than `within`."""
    return round(float(value), -exponent(within)) + 0.0  # adding 0.0 turns −0.0 into 0.0
