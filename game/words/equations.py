"""Lines and curves as equations. Worked out as it is shown, each gives the MSE that we state."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.maths.floats import ROUNDING, Array, largest
from game.maths.landscape import Landscape
from game.maths.least_squares import Curve, powers
from game.maths.line import Points
from game.maths.ruler import ORDINARY, Ruler, Spot, round_ruler
from game.words.notation import notation
from game.words.numbers import as_shown, exact, number, raised, times

TOLERANCE = 0.005  # of the MSE
MOST_DIGITS = 17


class Polynomial(NamedTuple):
    lines: list[str]
    weights: list[float] | None  # of the powers of x, where a float can carry those
    ruler: Ruler
    scaled: list[float]  # of the powers of u, which is x as the ruler reads it


def equation(spot: Spot, digits: int = 3) -> str:
    """As it stands on its board, which may measure x from a centre."""
    name = "x"
    if spot.ruler.centre:
        name = measured_from(spot.ruler.centre)
    return _equation(spot.weights, [name], digits)


def measured_from(centre: float) -> str:
    sign = "+" if centre < 0 else "−"
    return f"(x {sign} {exact(abs(centre))})"


def true_equation(spot: Spot, landscape: Landscape, fewest: int = 3) -> str:
    """With enough digits: w₀ and w₁x nearly cancel far from zero, as do y and ŷ in a close fit."""
    error = landscape.mse(spot)
    y_size = abs(landscape.y_mean) + landscape.y_spread
    for digits in range(fewest, MOST_DIGITS):
        shown = Spot(as_shown(spot.w0, digits), as_shown(spot.w1, digits), spot.ruler)
        if _agrees(landscape.mse(shown), error, y_size):
            break
    return equation(spot, digits)


def ordinary_equation(spot: Spot, landscape: Landscape) -> str:
    return true_equation(spot.on(ORDINARY), landscape)


def worked_prediction(landscape: Landscape, x: float, digits: int) -> str:
    """The best line at x, with enough digits for a calculator to get the prediction shown."""
    w0, w1 = landscape.best.line
    prediction = number(w0 + w1 * x, digits)
    for shown in range(min(digits + 2, MOST_DIGITS), MOST_DIGITS + 1):
        if number(as_shown(w0, shown) + as_shown(w1, shown) * x, digits) == prediction:
            break
    at = f"({exact(x)})" if x < 0 else exact(x)
    times_x = times("", at)  # it follows the slope, where an equation has its x
    return _sum_of_terms((w0, w1), [times_x], shown)


def _agrees(shown_mse: float, true_mse: float, y_size: float) -> bool:
    """A perfect fit is 0 to six digits of y, since no decimal is exactly 1/3."""
    if true_mse == 0:
        return shown_mse <= (1e-6 * y_size) ** 2
    return abs(shown_mse - true_mse) <= TOLERANCE * true_mse


def _digits_needed(weights: Sequence[float], features: Array, y: Array, error: float) -> int | None:
    """None if the terms cancel by more digits than a float has."""
    y_size = largest(y)
    weight_sizes = abs(np.array(weights))
    with np.errstate(all="ignore"):  # an overflow just fails to agree
        feature_sizes = abs(features).max(axis=0)
        size_of_terms = weight_sizes[0] + feature_sizes @ weight_sizes[1:]
        rounding = ROUNDING / 50 * size_of_terms
        error_with_rounding = (error**0.5 + rounding) ** 2
        if not _agrees(error_with_rounding, error, y_size):
            return None
        for digits in range(6, MOST_DIGITS + 1):
            shown = np.array([as_shown(weight, digits) for weight in weights])
            residuals = y - shown[0] - features @ shown[1:]
            shown_mse = float(np.mean(residuals**2))
            if _agrees(shown_mse, error, y_size):
                return digits
    return None


def working_equation(
    weights: Sequence[float], names: Sequence[str], features: Array, y: Array, error: float
) -> str:
    digits = _digits_needed(weights, features, y, error)
    if digits is None:
        digits = MOST_DIGITS
    return _equation(weights, names, digits)


def curve_equation(curve: Curve, data: Points) -> Polynomial:
    """In x where ten digits will do, and otherwise in u, with u on the next line."""
    degree = len(curve.fit.weights)
    error = curve.fit.mse
    ruler = round_ruler(data.x)
    ordinary = curve.weights_on(ORDINARY)
    scaled = curve.weights_on(ruler)

    digits = None
    if np.isfinite(ordinary).all():
        with np.errstate(all="ignore"):
            digits = _digits_needed(ordinary, powers(data.x, degree), data.y, error)
    if digits is not None and digits <= 10:
        in_x = _equation(ordinary, _names_of_powers("x", degree), digits)
        return Polynomial([in_x], ordinary, ruler, scaled)

    u = ruler.read(data.x)
    in_u = working_equation(scaled, _names_of_powers("u", degree), powers(u, degree), data.y, error)
    what_u_is = f"u = {measured_from(ruler.centre)} / {exact(ruler.unit)}"
    if digits is None:
        return Polynomial([in_u, what_u_is], None, ruler, scaled)
    return Polynomial([in_u, what_u_is], ordinary, ruler, scaled)


def _names_of_powers(letter: str, degree: int) -> list[str]:
    """x, x², x³ and so on."""
    names = []
    for power in range(1, degree + 1):
        if power == 1:
            names.append(letter)
        else:
            names.append(letter + raised(power))
    return names


def _equation(weights: Sequence[float], names: Sequence[str], digits: int) -> str:
    return "ŷ = " + _sum_of_terms(weights, names, digits)


def _sum_of_terms(weights: Sequence[float], names: Sequence[str], digits: int) -> str:
    """The intercept is the first weight, and has no name."""
    terms = list(zip(weights, ["", *names], strict=True))
    if notation().slope_first:
        terms.reverse()
    text = ""
    for weight, name in terms:
        size = number(abs(weight), digits)
        if "×" in size and name and not name.startswith(" "):
            size += " "  # or the name would run into the power of ten
        if text:
            sign = " − " if weight < 0 else " + "
        else:
            sign = "−" if as_shown(weight, digits) < 0 else ""
        text += sign + size + name
    return text
