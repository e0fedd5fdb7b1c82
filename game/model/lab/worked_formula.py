"""The closed form as it is worked on paper.

Every result here is computed from the rounded numbers shown before it, so a calculator agrees.
We show the fewest digits at which that chain still ends on the true answer.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

import numpy as np

from game.maths.floats import drop_residue, exponent, mean, round_to_digits
from game.maths.landscape import Landscape
from game.maths.line import Line, Points
from game.maths.ruler import ORDINARY, Ruler, friendly
from game.model.play.board import usual_miss

CALCULATOR_DIGITS = 10
STAGES = 7  # unsolved, the means, the two sums, the slope, the intercept, and matrices


@dataclass(frozen=True)
class WorkedFormula:
    """Every number that the working shows."""

    ruler: Ruler
    n: int
    sum_x: float
    sum_y: float
    x_mean: float
    y_mean: float
    together: float  # Σ(x − x̄)(y − ȳ)
    x_alone: float  # Σ(x − x̄)²
    line: Line
    sum_xx: float
    sum_xy: float
    determinant: float
    matrix_line: Line
    true_line: Line


@lru_cache(maxsize=1)
def worked_formula(points: Points) -> WorkedFormula:
    """On ordinary x if a calculator has the digits for it, and else from a round number near x̄."""
    for ruler, most_digits in ((ORDINARY, CALCULATOR_DIGITS), (friendly(points.x), 14)):
        data = ruler.measure(points)
        landscape = Landscape.of(data)
        dx, dy = data.x - mean(data.x), data.y - mean(data.y)
        terms = (data.x, data.y, dx * dy, dx**2, data.x**2, data.x * data.y)
        sums = [drop_residue(np.sum(term), np.sum(np.abs(term))) for term in terms]
        for digits in range(5, most_digits + 1):
            worked, agrees = _rounded(ruler, len(data), sums, landscape, digits)
            if agrees:
                return worked
    return worked


def _rounded(
    ruler: Ruler, n: int, sums: list[float], landscape: Landscape, digits: int
) -> tuple[WorkedFormula, bool]:
    best = Line(*landscape.best.weights)

    def shown(value: float) -> float:
        return round_to_digits(value, digits)

    # Answers get four digits, or fewer where they are tiny beside the data.
    scale = usual_miss(landscape) / 10
    sizes = (scale, scale / landscape.x_spread)
    places = [3 - exponent(max(abs(w), size)) for w, size in zip(best, sizes, strict=True)]
    places[0] = max(places[0], 1 - exponent(scale))

    def answer(w0: float, w1: float) -> Line:
        return Line(round(w0, places[0]) + 0.0, round(w1, places[1]) + 0.0)

    sum_x, sum_y, together, x_alone, sum_xx, sum_xy = map(shown, sums)
    x_mean, y_mean = shown(sum_x / n), shown(sum_y / n)
    w1 = shown(together / x_alone)
    line = Line(answer(y_mean - w1 * x_mean, w1).w0, w1)

    determinant = shown(n * sum_xx - sum_x**2)
    matrix_line = answer(
        (sum_xx * sum_y - sum_x * sum_xy) / (determinant or math.inf),
        (n * sum_xy - sum_x * sum_y) / (determinant or math.inf),
    )
    worked = WorkedFormula(
        ruler, n, sum_x, sum_y, x_mean, y_mean, together, x_alone, line,
        sum_xx, sum_xy, determinant, matrix_line, best,
    )  # fmt: skip
    return worked, determinant > 0 and answer(*line) == matrix_line == answer(*best)


def simple_fraction(value: float) -> Fraction | None:
    """1/3 for 0.333…, and None for a whole number or anything less tidy."""
    fraction = Fraction(value).limit_denominator(12)
    tidy = fraction.denominator > 1 and abs(value) < 100 and abs(fraction - value) < 1e-12
    return fraction if tidy else None
