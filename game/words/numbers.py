"""Numbers as people read them."""

import math
from collections.abc import Iterable
from functools import lru_cache

from game.maths.floats import Range, exponent, round_to_digits
from game.words.language import language, tr, tr_count, with_local_marks

_PLAIN = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", ",")
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def number(value: float, digits: int = 3, decimals: int = 2) -> str:
    """At least `digits` significant digits, and below 1000 at least `decimals` decimal places."""
    return with_local_marks(_in_english(value, digits, decimals))


@lru_cache(maxsize=1024)
def _in_english(value: float, digits: int, decimals: int) -> str:
    if math.isnan(value) or abs(value) <= 1e-300:
        value = 0.0
    size = abs(value)
    power = exponent(round_to_digits(size, digits))
    fewest_places = decimals if power < 3 else 0
    places = max(digits - 1 - power, fewest_places)
    text = _with_places(size, places, fewest_places)

    if power < -5 or power >= 7:
        leading = _with_places(size / 10.0**power, digits - 1, decimals)
        scientific = f"{leading}×10{raised(power)}"
        # Millions and billions are easier to read in full than in a long power of ten.
        is_better_in_full = 0 < power < 12 and len(scientific) > 11
        if len(scientific) < len(text) and not is_better_in_full:
            text = scientific

    if value < 0:
        return "−" + text
    return text


def _with_places(size: float, places: int, fewest: int) -> str:
    """Zeros at the end are dropped only from an exact value: 0.7 is 0.70, but 0.7001 is 0.700."""
    is_exact = math.isclose(round(size, places), size, rel_tol=1e-14)
    if is_exact:
        _, _, fraction = f"{size:.{places}f}".partition(".")
        needed = len(fraction.rstrip("0"))
        places = max(fewest, needed)
    return _grouped(size, places)


def _grouped(value: float, places: int) -> str:
    if abs(round(value, places)) >= 10_000:
        return f"{value:,.{places}f}"
    return f"{value:.{places}f}"  # no comma in four digits, so that years look like years


def fixed(value: float, places: int) -> str:
    """For numbers that stand in a column, or are added up."""
    return with_local_marks(_grouped(value, places)).replace("-", "−")


def percent(figure: str) -> str:
    return tr("{figure}%", figure=figure)


def as_a_percentage(share: float) -> str:
    return percent(fixed(100 * share, 0))


def times(first: str, second: str) -> str:
    # Translators: a product of two numbers, with the sign that your schools use.
    return tr("{first} × {second}", first=first, second=second)


def listed(figures: Iterable[str]) -> str:
    # Translators: what parts the numbers in a list. It cannot be your decimal mark.
    return tr(", ").join(figures)


def exact(value: float) -> str:
    """For numbers that someone chose, such as ticks and settings: 5, not 5.00."""
    return number(round_to_digits(value, 14), digits=14, decimals=0)


def as_shown(value: float, digits: int = 3) -> float:
    """What someone would type into a calculator, on seeing `number(value, digits)`."""
    shown = _in_english(value, digits, 2)
    typed = shown.replace("×10", "e").translate(_PLAIN)
    return float(typed)


def as_typed(value: float) -> str:
    """In full, for a field."""
    return with_local_marks(repr(value).removesuffix(".0"))


def typed_amount(text: str, likely: Range | None = None) -> float:
    """Either decimal mark will do. The language's own is never taken for thousands.

    So only the other is in doubt, as in 1,500. That is read to lie in the likely range if it
    can be, and otherwise as the screen would mean it.
    """
    from game.tables import cells  # late, to keep launch quick

    figure = cells.figure(" ".join(text.split()))
    if figure is None or figure.remark or cells.SCALE.fullmatch(figure.unit.rpartition(" ")[2]):
        return math.nan
    decimal = language().decimal
    other_mark = cells.OTHER_MARK[decimal]
    readings = [cells.read_number(figure.digits, decimal)]
    if decimal not in figure.digits:
        readings.append(cells.read_number(figure.digits, other_mark))
    if other_mark != language().thousands:
        readings.reverse()
    for reading in readings:
        if likely and likely.holds(reading):
            return reading
    return readings[0]


def raised(power: int) -> str:
    return str(power).translate(_RAISED)


def digits_to_differ(values: Iterable[float]) -> int:
    """How many digits it takes for different values to look different."""
    different = set(values)
    for digits in range(3, 17):
        looks = {number(value, digits) for value in different}
        if len(looks) == len(different):
            return digits
    return 17


def n_points(amount: int) -> str:
    return tr_count("{n} point", "{n} points", amount)


def n_turns(amount: int) -> str:
    return tr_count("{n} turn", "{n} turns", amount)


def temperature(heat: float, places: int | None = None) -> str:
    """Rounded down, so that only the best line itself is 100°. Close play gets a decimal."""
    if places is None:
        is_close = 0.9 <= heat < 1
        places = 1 if is_close else 0
    # The 1e-9 keeps 0.29 × 100, which comes out as 28.999…, from falling to 28.
    whole = math.floor(heat * 10 ** (places + 2) + 1e-9)
    degrees = whole / 10**places
    if heat < 1:
        return fixed(degrees, places) + "°"
    return f"{degrees:.0f}°"


def temperatures(heats: Iterable[float]) -> list[str]:
    """With enough places for different ones to look different."""
    heats = list(heats)
    for places in (None, 1, 2, 3):
        shown = [temperature(heat, places) for heat in heats]
        if len(set(shown)) == len(set(heats)):
            return shown
    return [temperature(heat) for heat in heats]
