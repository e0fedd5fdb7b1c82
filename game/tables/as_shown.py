"""A workbook's cell as text, so that it reads as it would in a CSV file."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple

from game.tables.cells import plain
from game.tables.grid import Row


class Worksheet(NamedTuple):
    name: str
    is_visible: bool
    rows: Iterator[Row]  # from the first, with [] for a blank one


def as_shown(value: object, number_format: str = "") -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if "%" in _codes(number_format):
            return plain(float(f"{value * 100:.15g}")) + "%"
        return plain(float(f"{value:.15g}")) if isinstance(value, float) else str(value)
    if isinstance(value, time):
        value = datetime.combine(date.min, value) - datetime.min
    if isinstance(value, timedelta):
        return _duration(value.total_seconds(), _codes(number_format))
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    return " ".join(str(value).split())


@lru_cache(maxsize=256)
def _codes(number_format: str) -> str:
    """A format without its literal text. A quoted % is only a sign, and does not multiply."""
    return re.sub(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]', "", number_format.lower())


def _duration(seconds: float, codes: str) -> str:
    sign = "-" if seconds < 0 else ""
    whole, thousandths = divmod(round(abs(seconds) * 1000), 1000)
    minutes, whole = divmod(whole, 60)
    last = f"{whole:02}.{thousandths:03}".removesuffix(".000")
    if "s" in codes and "h" not in codes:
        return f"{sign}{minutes}:{last}"
    hours, minutes = divmod(minutes, 60)
    if "am/pm" in codes:
        half = "am" if hours % 24 < 12 else "pm"
        return f"{hours % 12 or 12}:{minutes:02}:{whole:02} {half}"
    if "h" in codes and "s" not in codes:
        return f"{sign}{hours}:{minutes:02}"
    return f"{sign}{hours}:{minutes:02}:{last}"
