"""Lines and curves as equations."""

from collections.abc import Sequence

from game.maths.floats import exponent
from game.maths.landscape import Landscape
from game.maths.ruler import ORDINARY, Spot
from game.model.play.board import usual_miss
from game.words.numbers import exact, number, raised

_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def equation(spot: Spot, digits: int = 3) -> str:
    """As it stands on its board, which may measure x from a centre."""
    centre = spot.ruler.centre
    x = f"(x {'+' if centre < 0 else '−'} {exact(abs(centre))})" if centre else "x"
    return sum_of_terms(spot.weights, [x], digits)


def ordinary_equation(spot: Spot, landscape: Landscape) -> str:
    """Far from zero, w₀ and w₁x nearly cancel, so the equation needs more digits to be usable."""
    centre, unit = landscape.ruler
    x_far = abs(centre / unit + landscape.x_mean) / landscape.x_spread
    y_far = abs(landscape.y_mean) / usual_miss(landscape)
    return equation(spot.on(ORDINARY), min(15, 3 + exponent(max(1.0, x_far, y_far))))


def sum_of_terms(weights: Sequence[float], names: Sequence[str], digits: int) -> str:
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
