"""Numbers as people read them."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache

from game.maths.floats import exponent, round_to_digits

_PLAIN = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", ",")
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@lru_cache(maxsize=1024)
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


def as_shown(value: float, digits: int = 3) -> float:
    """What someone would type into a calculator, on seeing `number(value, digits)`."""
    return float(number(value, digits).replace("×10", "e").translate(_PLAIN))


def raised(power: int) -> str:
    return str(power).translate(_RAISED)


def digits_to_differ(values: Iterable[float]) -> int:
    """How many digits it takes for different values to look different."""
    different = set(values)
    for digits in range(3, 17):
        if len({number(value, digits) for value in different}) == len(different):
            return digits
    return 17


def _counted(one: str, many: str) -> Callable[[int], str]:
    return lambda amount: (one if amount == 1 else many).format(n=f"{amount:,}")


n_guesses = _counted("{n} guess", "{n} guesses")
n_points = _counted("{n} point", "{n} points")
n_rounds = _counted("{n} round", "{n} rounds")
n_rows = _counted("{n} row", "{n} rows")
n_steps = _counted("{n} step", "{n} steps")
n_turns = _counted("{n} turn", "{n} turns")


def temperature(heat: float, places: int | None = None) -> str:
    """Rounded down, so that only the best line itself is 100°. Close play gets a decimal."""
    places = int(0.9 <= heat < 1) if places is None else places
    return f"{math.floor(heat * 10 ** (places + 2) + 1e-9) / 10**places:.{places * (heat < 1)}f}°"


def temperatures(heats: Iterable[float]) -> list[str]:
    """With enough places for different ones to look different."""
    heats = list(heats)
    tries = ([temperature(heat, places) for heat in heats] for places in (None, 1, 2, 3))
    return next(
        (shown for shown in tries if len(set(shown)) == len(set(heats))), [*map(temperature, heats)]
    )
