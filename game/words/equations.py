"""Lines and curves as equations. Worked out as it is shown, each gives the MSE that we state."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.maths.floats import ROUNDING, Array, largest
from game.maths.landscape import Landscape
from game.maths.least_squares import Curve, powers
from game.maths.line import Points
from game.maths.ruler import ORDINARY, Ruler, Spot, round_ruler
from game.words.numbers import as_shown, exact, number, raised

TOLERANCE = 0.005  # of the MSE
MOST_DIGITS = 17
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Polynomial(NamedTuple):
    lines: list[str]
    weights: list[float] | None  # of the powers of x, where a float can carry those
    ruler: Ruler
    scaled: list[float]  # of the powers of u, which is x as the ruler reads it


def equation(spot: Spot, digits: int = 3) -> str:
    """As it stands on its board, which may measure x from a centre."""
    return _sum_of_terms(
        spot.weights, [f"({_from(spot.ruler.centre)})" if spot.ruler.centre else "x"], digits
    )


def _from(centre: float) -> str:
    return f"x {'+' if centre < 0 else '−'} {exact(abs(centre))}"


def true_equation(spot: Spot, landscape: Landscape, fewest: int = 3) -> str:
    """With enough digits: w₀ and w₁x nearly cancel far from zero, as do y and ŷ in a close fit."""
    error, size = landscape.mse(spot), abs(landscape.y_mean) + landscape.y_spread
    for digits in range(fewest, MOST_DIGITS):
        shown = Spot(as_shown(spot.w0, digits), as_shown(spot.w1, digits), spot.ruler)
        if _agrees(landscape.mse(shown), error, size):
            break
    return equation(spot, digits)


def ordinary_equation(spot: Spot, landscape: Landscape) -> str:
    return true_equation(spot.on(ORDINARY), landscape)


def predicting_equation(landscape: Landscape, x: float, digits: int) -> str:
    """The best line, with enough digits for a calculator to get the prediction that is shown."""
    best = landscape.best.on(ORDINARY)
    for fewest in range(digits + 2, MOST_DIGITS):
        worked = as_shown(best.w0, fewest) + as_shown(best.w1, fewest) * x
        if number(worked, digits) == number(best.line.predict(x), digits):
            return true_equation(best, landscape, fewest)
    return ordinary_equation(best, landscape)


def _agrees(shown: float, true: float, size: float) -> bool:
    """A perfect fit is 0 to six digits of y, since no decimal is exactly 1/3."""
    return abs(shown - true) <= TOLERANCE * true or (not true and shown <= (1e-6 * size) ** 2)


def _digits_needed(weights: Sequence[float], features: Array, y: Array, error: float) -> int | None:
    """None if the terms cancel by more digits than a float has."""
    true, size = np.array(weights), largest(y)
    with np.errstate(all="ignore"):
        terms = abs(true[0]) + abs(features).max(axis=0) @ abs(true[1:])
        if not _agrees((error**0.5 + ROUNDING / 50 * terms) ** 2, error, size):
            return None
        for digits in range(6, MOST_DIGITS + 1):
            shown = np.array([as_shown(weight, digits) for weight in weights])
            if _agrees(float(np.mean((y - shown[0] - features @ shown[1:]) ** 2)), error, size):
                return digits
    return None


def working_equation(
    weights: Sequence[float], names: Sequence[str], features: Array, y: Array, error: float
) -> str:
    return _sum_of_terms(weights, names, _digits_needed(weights, features, y, error) or MOST_DIGITS)


def curve_equation(curve: Curve, data: Points) -> Polynomial:
    """In x where ten digits will do, and otherwise in u, with u on the next line."""
    degree, error = len(curve.fit.weights), curve.fit.mse
    ordinary, ruler = curve.weights_on(ORDINARY), round_ruler(data.x)
    scaled, digits = curve.weights_on(ruler), None
    if np.isfinite(ordinary).all():
        with np.errstate(all="ignore"):
            digits = _digits_needed(ordinary, powers(data.x, degree), data.y, error)

    def names(letter: str) -> list[str]:
        return [letter + raised(power) * (power > 1) for power in range(1, degree + 1)]

    if digits and digits <= 10:
        return Polynomial([_sum_of_terms(ordinary, names("x"), digits)], ordinary, ruler, scaled)
    in_u = working_equation(scaled, names("u"), powers(ruler.read(data.x), degree), data.y, error)
    lines = [in_u, f"u = ({_from(ruler.centre)}) / {exact(ruler.unit)}"]
    return Polynomial(lines, ordinary if digits else None, ruler, scaled)


def _sum_of_terms(weights: Sequence[float], names: Sequence[str], digits: int) -> str:
    text = f"ŷ = {number(weights[0], digits)}"
    for weight, name in zip(weights[1:], names, strict=True):
        size = number(abs(weight), digits)
        gap = " " if "×" in size and not name.startswith(" ") else ""
        text += f" {'−' if weight < 0 else '+'} {size}{gap}{name}"
    return text


def polynomial(degree: int) -> str:
    higher = (f"w{str(k).translate(_LOWERED)}x{raised(k)}" for k in range(2, degree + 1))
    terms = ["w₀", "w₁x", *higher]
    return "ŷ = " + " + ".join(terms if degree < 5 else [*terms[:3], "…", terms[-1]])


def closed_form(centre: float) -> str:
    """w₀ is always the height at x = 0. A board that measures x from a centre has h instead."""
    slope = "w₁ = Σ(x − x̄)(y − ȳ) / Σ(x − x̄)²"
    if centre:
        return f"{slope}   and   h = ȳ − w₁({_from(centre).replace('x', 'x̄')})"
    return f"{slope}   and   w₀ = ȳ − w₁x̄"
