"""Dates in cells, and dates as numbers."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple

import numpy as np

from game.maths.floats import Array

_MONTHS = (
    "jan|ene|gen", "feb|fév|fev", "mar|mär|mrz", "apr|avr|abr", "may|mai|mag", "jun|juin|giu",
    "jul|juil|lug", "aug|aoû|ago", "sep|set", "oct|okt|ott|out", "nov", "dec|dez|déc|dic",
)  # fmt: skip
_NAME = rf"(?P<name>{'|'.join(_MONTHS)})[^\W\d]{{0,7}}\.?"
_YEAR, _DAY = r"(?P<year>\d{4}|\d\d)", r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_TIME = r"(?:[ T,]+(?P<time>\d\d?:\d\d(?::\d\d)?)[.\d]* ?(?P<half>[ap]m)?(?:Z| ?[+-][\d:]+| UTC)?)?"
_FORMS = (
    r"(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
    rf"(?P<either>\d\d?)(?P<mark>[-/.]) ?(?P<other>\d\d?)(?P=mark) ?{_YEAR}",
    r"(?P<year>\d{4})[-/](?P<month>\d\d)",
    r"(?P<month>\d\d?)[-/](?P<year>\d{4})",
    rf"{_DAY}[-/. ]+{_NAME}[-/, ]+{_YEAR}",
    rf"{_NAME} {_DAY},? {_YEAR}",
    rf"{_NAME}[-/ ]+(?P<year>\d{{4}})",
)
_EPOCH = datetime(1970, 1, 1)
LONGEST_IN_DAYS = 730  # a longer span is counted in years


class Parts(NamedTuple):
    year: int
    month: int
    day: int
    seconds: int
    either_way: bool  # if so, these are the month and the day only where the month comes first


@cache  # compiled when first needed, which takes 3 ms off launch
def _patterns() -> list[re.Pattern[str]]:
    weekday = r"(?:[a-z]{2,6}day,? |[a-z]{3}, )?"
    return [re.compile(weekday + form + _TIME, re.IGNORECASE) for form in _FORMS]


def date_parts(cell: str) -> Parts | None:
    match = next(filter(None, (form.fullmatch(cell) for form in _patterns())), None)
    if match is None:
        return None
    found = {name: text for name, text in match.groupdict().items() if text}
    year = int(found["year"])
    year += 0 if len(found["year"]) == 4 else 2000 if year < 69 else 1900
    named = (n for n, names in enumerate(_MONTHS, 1) if found["name"].lower() in names.split("|"))
    month = next(named) if "name" in found else int(found.get("month") or found["either"])
    hours, minutes, seconds, *_ = map(int, f"{found.get('time', '0:0')}:0".split(":"))
    if "half" in found:
        hours = hours % 12 + 12 * (found["half"].lower() == "pm")
    day = int(found.get("day") or found.get("other") or 1)
    return Parts(year, month, day, 3600 * hours + 60 * minutes + seconds, "either" in found)


def days(parts: Parts | None, day_first: bool) -> float:
    """Since 1970, or NaN where there is no such date."""
    if parts is None:
        return np.nan
    year, month, day, seconds, either_way = parts
    if day_first and either_way:
        month, day = day, month
    try:
        date = datetime(year, month, day)
    except ValueError:
        return np.nan
    return (date - _EPOCH).days + seconds / 86400


def as_numbers(all_days: Sequence[float]) -> tuple[Array, str | None]:
    """Days from the first date, which is given too, or years where the span suits those."""
    values = np.array(all_days, dtype=float)
    known = np.isfinite(values)
    first = float(np.floor(values[known].min())) if known.any() else 0.0
    if not known.any() or values[known].max() - first <= LONGEST_IN_DAYS:
        return values - first, (_EPOCH + timedelta(first)).date().isoformat()
    years = np.floor(values[known]).astype("datetime64[D]").astype("datetime64[Y]")
    start, end = (edge.astype("datetime64[D]").astype(float) for edge in (years, years + 1))
    values[known] = 1970 + years.astype(float) + (values[known] - start) / (end - start)
    return values, None
