"""Numbers and equations as people read them."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.maths.floats import exponent, round_to_digits
from game.maths.line import Line

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
CURRENCIES = "$€£¥₹"


def number(value: float, digits: int = 3, decimals: int = 2) -> str:
    """At least `digits` significant digits, and below 1000 at least `decimals` decimal places."""
    value = value if abs(value) > 1e-300 else 0.0
    size = abs(value)
    power = exponent(round_to_digits(size, digits))
    fewest_places = decimals if power < 3 else 0
    text = _places(size, max(digits - 1 - power, fewest_places), fewest_places)
    if not -5 <= power < 7:
        short = f"{_places(size / 10.0**power, digits - 1, decimals)}×10{raised(power)}"
        if len(short) < len(text) and (len(short) <= 11 or not 0 < power < 12):
            text = short
    return "−" + text if value < 0 else text


def _places(size: float, places: int, fewest: int) -> str:
    """Zeros at the end are dropped only from an exact value: 0.7 is 0.70, but 0.7001 is 0.700."""
    if math.isclose(round(size, places), size, rel_tol=1e-14):
        fraction = f"{size:.{places}f}".partition(".")[2]
        places = max(fewest, len(fraction.rstrip("0")))
    # No comma in four digits, so that years look like years.
    return f"{size:{',' if round(size, places) >= 10_000 else ''}.{places}f}"


def exact(value: float) -> str:
    """For numbers that someone chose, such as ticks and settings: 5, not 5.00."""
    return number(round_to_digits(value, 14), digits=14, decimals=0)


def raised(power: int) -> str:
    return str(power).translate(_RAISED)


def digits_to_differ(values: Iterable[float]) -> int:
    """How many digits it takes for different values to look different."""
    different = set(values)
    for digits in range(3, 17):
        if len({number(value, digits) for value in different}) == len(different):
            return digits
    return 17


def equation(line: Line, digits: int = 3, centre: float = 0.0) -> str:
    x = f"(x {'+' if centre < 0 else '−'} {exact(abs(centre))})" if centre else "x"
    return sum_of_terms(line, [x], digits)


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


def count(amount: int, thing: str) -> str:
    return f"{amount:,} {thing}{'' if amount == 1 else 's'}"


def percent(share: float) -> str:
    """Rounded down, so that "better than 99.9%" never turns into a false 100%."""
    share = min(share, 0.99999)
    places = 2 if share > 0.999 else 1
    return f"{math.floor(share * 10 ** (places + 2)) / 10**places:g}%"


class Label(NamedTuple):
    """What an axis or a column measures."""

    name: str
    unit: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.unit})" if self.unit else self.name

    def amount(self, figure: str) -> str:
        """A figure with its unit: 68 in, or −$29,149."""
        if len(self.unit) == 1 and self.unit in CURRENCIES:
            sign = figure[0] if figure[0] in "+−" else ""
            return sign + self.unit + figure.removeprefix(sign)
        return f"{figure}{'' if self.unit == '%' else ' '}{self.unit}".strip()
