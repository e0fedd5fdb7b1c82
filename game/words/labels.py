"""What an axis or a column measures, and amounts in its unit."""

from game.phrase import Phrase
from game.tables.label import CURRENCIES, Label
from game.words.language import tr, worded
from game.words.numbers import percent

# The built-in data's units, and those that the reader gives to dates and lengths.
_UNITS = (
    # Translators: inches. This, ft, sq ft and mph must suit 1 as well as 68, so abbreviate them.
    Phrase("in"),
    Phrase("ft"),
    Phrase("sq ft"),
    Phrase("mph"),
    Phrase("minutes"),
    Phrase("days"),
    Phrase("years"),
)
_IN_THE_SINGULAR = {"minutes": Phrase("minute"), "days": Phrase("day"), "years": Phrase("year")}
_MONTHS = (
    Phrase("Jan"), Phrase("Feb"), Phrase("Mar"), Phrase("Apr"), Phrase("May"), Phrase("Jun"),
    Phrase("Jul"), Phrase("Aug"), Phrase("Sep"), Phrase("Oct"), Phrase("Nov"), Phrase("Dec"),
)  # fmt: skip


def unit_of(label: Label) -> str:
    start = label.first_day
    if start and start.year:
        month = f"{start.month:02}"
        day = f"{start.day:02}"
        return tr("days since {year}-{month}-{day}", year=start.year, month=month, day=day)
    if start:
        return tr("days since {day} {month}", day=start.day, month=_MONTHS[start.month - 1])
    if label.unit in _UNITS:
        return tr(label.unit)
    return label.unit


def single_unit(label: Label) -> str:
    """As it stands after 1, or after "per"."""
    unit = "days" if label.first_day else label.unit
    if unit in _IN_THE_SINGULAR:
        return worded(_IN_THE_SINGULAR[unit])
    return unit_of(label)


def with_its_unit(label: Label) -> str:
    """speed (mph)"""
    name = worded(label.name)
    if label.unit:
        return f"{name} ({unit_of(label)})"
    return name


def amount_of(label: Label, figure: str) -> str:
    """A figure with its unit: 68 in, or −$29,149."""
    if not label.unit:
        return figure
    if label.is_a_percentage:
        return percent(figure)
    if len(label.unit) == 1 and label.unit in CURRENCIES:
        size = figure.lstrip("+−")
        sign = figure.removesuffix(size)
        # Translators: an amount of money, such as $250.
        return sign + tr("{currency}{figure}", currency=label.unit, figure=size)
    if figure == "1" and not label.first_day:
        return f"1 {single_unit(label)}"
    return f"{figure} {unit_of(label)}"


def difference_of(label: Label, figure: str) -> str:
    """How far apart two amounts are. "2% higher" would be a share of the amount itself."""
    if label.is_a_percentage and figure == "1":
        return tr("1 percentage point")
    if label.is_a_percentage:
        return tr("{figure} percentage points", figure=figure)
    if label.first_day:
        label = label._replace(unit="days")
    return amount_of(label, figure)
