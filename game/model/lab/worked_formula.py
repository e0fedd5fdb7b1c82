"""The closed form as it is worked on paper.

Every result here is computed from the rounded numbers shown before it, so a calculator agrees.
We show the fewest digits at which that chain still ends on the true answer.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.maths.floats import Array, drop_residue, exponent, mean, round_to_digits
from game.maths.landscape import Landscape
from game.maths.line import Line, Points
from game.maths.ruler import ORDINARY, Ruler, friendly
from game.model.play.board import usual_miss

CALCULATOR_DIGITS = 10
MOST_DIGITS = 14
MOST_LISTED = 11  # points in the table
FIRST_FEW = 3  # where there are more than that
STAGES = 7
UNSOLVED, MEANS, PRODUCTS, SQUARES, SLOPE, INTERCEPT, MATRICES = range(STAGES)


class Column(NamedTuple):
    """One column of the table, rounded alike from top to bottom."""

    values: list[float]  # of the points that are listed
    places: int  # after the decimal point
    true_total: float  # of all the points

    @property
    def total(self) -> float:
        return _rounded(self.true_total, self.places)


@dataclass(frozen=True)
class Sums:
    """Every number in the working with sums."""

    n: int
    x: Column
    y: Column
    x_mean: float
    y_mean: float
    dx: Column  # x − x̄
    dy: Column
    products: Column
    squares: Column
    line: Line
    true_line: Line

    @property
    def lists_every_point(self) -> bool:
        return len(self.x.values) == self.n


@dataclass(frozen=True)
class Matrices:
    """Every number in the working with matrices. x is as the ruler reads it."""

    ruler: Ruler
    n: int
    sum_x: float
    sum_y: float
    sum_xx: float
    sum_xy: float
    determinant: float
    line: Line
    true_line: Line


@lru_cache(maxsize=1)
def worked_sums(points: Points) -> Sums:
    landscape = Landscape.of(points)
    dx = points.x - mean(points.x)
    dy = points.y - mean(points.y)
    totals = [_total(terms) for terms in (points.x, points.y, dx * dy, dx**2)]
    for digits in range(4, MOST_DIGITS + 1):
        sums = _sums(points, totals, landscape, digits)
        is_right = _as_answer(sums.line, landscape) == _as_answer(sums.true_line, landscape)
        if is_right and _matches_the_equation(sums.line.w1, sums.true_line.w1):
            break
    return sums


def _matches_the_equation(slope: float, true_slope: float) -> bool:
    """The equation beside the working has two decimals below 1000, which can be a fifth digit."""
    return abs(true_slope) >= 1000 or _rounded(slope, 2) == _rounded(true_slope, 2)


def _total(terms: Array) -> float:
    return drop_residue(np.sum(terms), np.sum(np.abs(terms)))


def _sums(points: Points, totals: list[float], landscape: Landscape, digits: int) -> Sums:
    """The usual distance from a mean gets this many digits, and so does the usual product."""

    def places_for(usual: float) -> int:
        places = digits - 1 - exponent(usual)
        return max(places, 0) if usual < 1e12 else places  # beyond that, there are powers of ten

    n = len(points)
    listed = n if n <= MOST_LISTED else FIRST_FEW
    sum_x, sum_y, sum_products, sum_squares = totals
    x_spread = landscape.x_spread
    y_spread = usual_miss(landscape)
    x = _measurements(points.x[:listed], places_for(x_spread), sum_x)
    y = _measurements(points.y[:listed], places_for(y_spread), sum_y)
    x_mean = _rounded(x.total / n, x.places)
    y_mean = _rounded(y.total / n, y.places)

    dx = _column(np.subtract(x.values, x_mean), x.places, 0.0)
    dy = _column(np.subtract(y.values, y_mean), y.places, 0.0)
    areas = np.multiply(dx.values, dy.values)
    products = _column(areas, places_for(x_spread * y_spread), sum_products)
    squares = _column(np.square(dx.values), places_for(x_spread**2), sum_squares)

    w1 = round_to_digits(products.total / squares.total, digits + 1)
    w0, _ = _as_answer(Line(y_mean - w1 * x_mean, w1), landscape)
    line = Line(w0, w1)
    return Sums(n, x, y, x_mean, y_mean, dx, dy, products, squares, line, landscape.best.line)


def _measurements(values: Array, places: int, total: float) -> Column:
    """They stay as they were typed, if a few more places are enough for that."""
    for more in range(4):
        column = _column(values, places + more, total)
        if column.values == values.tolist():
            return column
    return _column(values, places, total)


def _column(values: Array, places: int, total: float) -> Column:
    return Column([_rounded(value, places) for value in values], places, total)


def _rounded(value: float, places: int) -> float:
    """Halves go up, as at school, even where a float holds 1.005 as 1.00499…"""
    nudged = float(value) + math.copysign(1e-6 * 10.0**-places, value)
    return round(nudged, places) + 0.0  # adding 0.0 turns −0.0 into 0.0


def _as_answer(line: Line, landscape: Landscape) -> Line:
    """Four digits, or fewer for a weight that is tiny beside the data."""
    best = landscape.best
    tiny = usual_miss(landscape) / 10
    w0_first = exponent(max(abs(best.w0), tiny))
    w1_first = exponent(max(abs(best.w1), tiny / landscape.x_spread))
    # Where y is far from zero, w₀ needs up to two more to tell one line from another.
    w0_places = min(max(3 - w0_first, 1 - exponent(tiny)), 5 - w0_first)
    return Line(_rounded(line.w0, w0_places), _rounded(line.w1, 3 - w1_first))


@lru_cache(maxsize=1)
def worked_matrices(points: Points) -> Matrices:
    """On ordinary x if a calculator has the digits for it, and else from a round number near x̄."""
    for ruler, most_digits in ((ORDINARY, CALCULATOR_DIGITS), (friendly(points.x), MOST_DIGITS)):
        data = ruler.measure(points)
        landscape = Landscape.of(data)
        totals = [_total(terms) for terms in (data.x, data.y, data.x**2, data.x * data.y)]
        for digits in range(5, most_digits + 1):
            matrices = _matrices(ruler, len(data), totals, landscape, digits)
            true_answer = _as_answer(matrices.true_line, landscape)
            if matrices.determinant > 0 and matrices.line == true_answer:
                return matrices
    return matrices


def _matrices(
    ruler: Ruler, n: int, totals: list[float], landscape: Landscape, digits: int
) -> Matrices:
    sum_x, sum_y, sum_xx, sum_xy = (round_to_digits(total, digits) for total in totals)
    determinant = round_to_digits(n * sum_xx - sum_x**2, digits)
    w0 = (sum_xx * sum_y - sum_x * sum_xy) / (determinant or math.inf)
    w1 = (n * sum_xy - sum_x * sum_y) / (determinant or math.inf)
    line = _as_answer(Line(w0, w1), landscape)
    return Matrices(ruler, n, sum_x, sum_y, sum_xx, sum_xy, determinant, line, landscape.best.line)


def simple_fraction(value: float) -> Fraction | None:
    """1/3 for 0.333…, and None for a whole number or anything less tidy."""
    fraction = Fraction(value).limit_denominator(12)
    tidy = fraction.denominator > 1 and abs(value) < 100 and abs(fraction - value) < 1e-12
    return fraction if tidy else None
