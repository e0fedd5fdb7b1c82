"""Dates in cells, and dates as numbers."""

import math
import re
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

import numpy as np

from game.maths.floats import Array
from game.tables.label import Day

# How each month begins, in the commonest languages of Europe.
_STARTS = (
    "jan|ene|gen", "feb|fév|fev", "mar|mär|mrz", "apr|avr|abr", "may|mai|mag", "jun|juin|giu",
    "jul|juil|lug", "aug|aoû|ago", "sep|set", "oct|okt|ott|out", "nov", "dec|dez|déc|dic",
)  # fmt: skip
# With no year beside it, a month must be spelt right: "Maya 7" and "Set 2" are no dates.
_ENDINGS = (
    r"(?:uary?|vier|ro|ruary?|rier|rero|ch|z|zo|il|o|e|i|io|y|let|ust|t|sto"
    r"|t?i?emb(?:er|re)|[ou]b(?:er|re))?"
)
_NAME = rf"(?P<name>{'|'.join(_STARTS)})[^\W\d]{{0,7}}\.?"
_SURE_NAME = rf"(?!set\b|gen|mag|out)(?P<name>{'|'.join(_STARTS)})(?:{_ENDINGS}|(?<=mar)s)\.?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er)?"
_WEEKDAY = r"(?:[a-z]{2,6}day,? |[a-z]{3}, |(?:mon|tue|wed|thu|fri|sat|sun) )?"
_TIME = (
    r"(?:[ T,]+(?P<hours>\d\d?):(?P<minutes>\d\d)(?::(?P<seconds>\d\d))?[.\d]*"
    r" ?(?P<half>[ap]m)?(?:Z| ?[+-][\d:]+| UTC)?)?"
)
_FORMS = (
    r"(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
    rf"(?P<either>\d\d?)(?P<mark>[-/.]) ?(?P<other>\d\d?)(?P=mark) ?{_YEAR}",
    r"(?P<year>\d{4})[-/](?P<month>\d\d)",
    r"(?P<month>\d\d?)[-/](?P<year>\d{4})",
    rf"{_DAY}[-/. ]+{_NAME}[-/, ]+{_YEAR}",
    rf"{_NAME} {_DAY},? {_YEAR}",
    rf"{_NAME}[-/ ]+(?P<year>\d{{4}})",
    r"(?P<either>\d\d?)/(?P<other>\d\d?)",
    r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\.",
    rf"{_DAY}(?:[-. ]+| de | of ){_SURE_NAME}",
    rf"{_SURE_NAME} {_DAY}",
)
_EPOCH = date(1970, 1, 1)
LONGEST_IN_DAYS = 730  # a longer span is counted in years
USUAL_YEAR = 2001  # these two stand in for a year that is not given
LEAP_YEAR = 2004


class Parts(NamedTuple):
    year: int | None
    month: int
    day: int
    seconds: int
    either_way: bool  # if so, these are the month and the day only where the month comes first

    def in_order(self, day_first: bool) -> "Parts":
        if day_first and self.either_way:
            return self._replace(month=self.day, day=self.month)
        return self


@cache  # compiled when first needed, which takes 3 ms off launch
def _patterns() -> list[re.Pattern[str]]:
    return [re.compile(_WEEKDAY + form + _TIME, re.IGNORECASE) for form in _FORMS]


def date_parts(cell: str) -> Parts | None:
    for pattern in _patterns():
        match = pattern.fullmatch(cell)
        if match:
            found = {name: text for name, text in match.groupdict().items() if text}
            day = int(found.get("day") or found.get("other") or 1)
            return Parts(_year(found), _month(found), day, _seconds(found), "either" in found)
    return None


def _year(found: dict[str, str]) -> int | None:
    if "year" not in found:
        return None
    year = int(found["year"])
    if len(found["year"]) == 4:
        return year
    return year + (2000 if year < 69 else 1900)


def _month(found: dict[str, str]) -> int:
    for month, starts in enumerate(_STARTS, 1):
        if re.fullmatch(starts, found.get("name", ""), re.IGNORECASE):
            return month
    return int(found.get("month") or found["either"])


def _seconds(found: dict[str, str]) -> int:
    hours = int(found.get("hours", 0))
    if "half" in found:
        hours %= 12
    if found.get("half", "").lower() == "pm":
        hours += 12
    return 3600 * hours + 60 * int(found.get("minutes", 0)) + int(found.get("seconds", 0))


def days(parts: Parts, year_if_none: int = LEAP_YEAR) -> float:
    """Since 1970, or NaN where there is no such date."""
    year = year_if_none if parts.year is None else parts.year
    try:
        return (date(year, parts.month, parts.day) - _EPOCH).days + parts.seconds / 86400
    except ValueError:
        return math.nan


def as_numbers(dates: list[Parts | None]) -> tuple[Array, str]:
    """Days from the first date, or years where the span suits those. And the name of that unit."""
    has_years = any(parts and parts.year is not None for parts in dates)
    counted = _with_years(dates) if has_years else _without_years(dates)
    known = np.isfinite(counted)
    if not known.any():
        return counted, "days"
    first = math.floor(counted[known].min())
    if counted[known].max() - first > LONGEST_IN_DAYS:
        counted[known] = _as_years(counted[known])
        return counted, "years"
    start = _EPOCH + timedelta(first)
    year = start.year if has_years else None
    return counted - first, Day(year, start.month, start.day).as_unit()


def _with_years(dates: list[Parts | None]) -> Array:
    known = {parts: days(parts) for parts in set(dates) if parts and parts.year is not None}
    return np.array([known.get(parts, math.nan) if parts else math.nan for parts in dates])


def _without_years(dates: list[Parts | None]) -> Array:
    """They lie within one year, which is a leap year only if one of them is 29 February."""
    is_leap = any(parts and (parts.month, parts.day) == (2, 29) for parts in dates)
    year = LEAP_YEAR if is_leap else USUAL_YEAR
    counted = np.array([days(parts, year) if parts else math.nan for parts in dates])
    known = counted[np.isfinite(counted)]
    if len(known) > 1:
        first = _first_of_season(known)
        if first > known.min():
            counted[counted >= first] -= 365 + is_leap  # they belong to the year before
    return counted


def _first_of_season(counted: Array) -> float:
    """Where the dates begin, since a school year runs on past New Year."""
    steps_back = np.count_nonzero(np.diff(counted) < 0)
    in_order = np.sort(counted)
    gaps = np.diff(in_order)
    wraps_once = steps_back == 1 and counted[-1] < counted[0] and len(counted) > 2
    if steps_back == 0 or wraps_once:
        return float(counted[0])
    if gaps.max() > 365 / 2:
        return float(in_order[gaps.argmax() + 1])
    return float(in_order[0])


def _as_years(counted: Array) -> Array:
    years = np.floor(counted).astype("datetime64[D]").astype("datetime64[Y]")
    start = years.astype("datetime64[D]").astype(float)
    end = (years + 1).astype("datetime64[D]").astype(float)
    return np.asarray(1970 + years.astype(float) + (counted - start) / (end - start))
