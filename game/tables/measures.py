"""Amounts that are written in several parts: times, feet and inches, and marks such as 7/10."""

import math
import re
from functools import cache
from typing import NamedTuple

import numpy as np

from game.maths.floats import Array

_AMOUNT = r"\d{1,6}(?:[.,]\d{1,9})?"
_HOURS = r"(?:h|hrs?|hours?|std)\.?"
_MINUTES = r"(?:m|mins?|minutes?)\.?"
_SECONDS = r"(?:s|secs?|seconds?)\.?"
_FORMS = {
    "clock": r"(?P<h>\d\d?)(?::(?P<m>[0-5]\d)(?::(?P<s>[0-5]\d))?)? ?(?P<half>[ap])\.?m\.?",
    "three": r"(?P<h>\d{1,4}):(?P<m>[0-5]\d):(?P<s>[0-5]\d(?:[.,]\d{1,9})?)",
    "two": (
        r"(?P<m>\d{1,4}):(?P<s>[0-5]\d(?:[.,]\d{1,9})?)"
        rf"(?: ?(?:{_MINUTES}|(?P<hours>{_HOURS})))?"
    ),
    "hours": (
        rf"(?P<h>{_AMOUNT}) ?{_HOURS}"
        rf"(?: ?(?P<m>\d\d?) ?(?:{_MINUTES})?)?(?: ?(?P<s>\d\d?) ?{_SECONDS})?"
    ),
    "minutes": rf"(?P<m>{_AMOUNT}) ?(?!m$){_MINUTES}(?: ?(?P<s>{_AMOUNT}) ?{_SECONDS})?",
    "seconds": rf"(?P<s>{_AMOUNT}) ?{_SECONDS}",
}
_FEET = r"(?:['’′´`]|ft\.?|feet|foot)"
_INCHES = r"(?:[\"”“″]|['’′]{2}|ins?\.?|inch|inches)"
_LENGTH = (
    rf"(?P<feet>{_AMOUNT}) ?{_FEET}"
    rf"(?:[ ,-]*(?P<more>\d\d?(?:[.,]\d+)?)(?P<half> ?½| 1/2)? ?{_INCHES}?)?"
    rf"|(?P<inches>{_AMOUNT}) ?{_INCHES}"
)
_SAYS_HOURS = (
    r"\b(?:h|hrs?|hours?|hh:mm|clock|sleep|slept|bed\w*|wak\w+|woke|sunrise|sunset|of day)\b"
)
_SECONDS_IN = {"h": 3600, "min": 60, "s": 1}


class Time(NamedTuple):
    seconds: float  # taking 5:47 as minutes and seconds
    form: str


@cache  # compiled when first needed, to keep launch quick
def _matcher(pattern: str) -> re.Pattern[str]:
    return re.compile(f"'?(?:{pattern})", re.IGNORECASE)  # the apostrophe keeps a cell as text


def _amount(text: str | None) -> float:
    return float((text or "0").replace(",", "."))


def time_in(cell: str) -> Time | None:
    for form, pattern in _FORMS.items():
        match = _matcher(pattern).fullmatch(cell)
        if match:
            return _time(match.groupdict(), form)
    return None


def _time(found: dict[str, str], form: str) -> Time:
    hours = _amount(found.get("h"))
    if form == "clock":
        hours %= 12
        hours += 12 if found["half"].lower() == "p" else 0
    seconds = 3600 * hours + 60 * _amount(found.get("m")) + _amount(found.get("s"))
    if found.get("hours"):
        return Time(60 * seconds, "hours")
    return Time(seconds, form)


def inches_in(cell: str) -> float | None:
    match = _matcher(_LENGTH).fullmatch(cell)
    if match is None or _amount(match["more"]) >= 12:
        return None
    inches = _amount(match["more"] or match["inches"]) + (0.5 if match["half"] else 0)
    return 12 * _amount(match["feet"]) + inches


def as_inches(texts: list[str]) -> Array:
    found = {text: inches_in(text) for text in set(texts)}
    return np.array([found[text] for text in texts], dtype=float)  # None becomes NaN


def as_times(texts: list[str], heading: str, stated: str) -> tuple[Array, str]:
    """The times and their unit: the one that is stated, or else that of their first part."""
    times = _times_in(texts)
    forms = {time.form for time in times.values()}
    says_hours = bool(re.search(_SAYS_HOURS, heading, re.IGNORECASE))
    is_in_hours = says_hours or bool(forms & {"clock", "hours"})
    seconds = {}
    for text, time in times.items():
        is_hours_and_minutes = time.form == "two" and is_in_hours and "three" not in forms
        seconds[text] = 60 * time.seconds if is_hours_and_minutes else time.seconds

    if stated in _SECONDS_IN:
        unit = stated
    elif is_in_hours or (forms == {"three"} and min(seconds.values()) >= 3600):
        unit = "h"
    else:
        unit = "min"
    numbers = np.array([seconds.get(text, math.nan) for text in texts])
    return numbers / _SECONDS_IN[unit], unit


def _times_in(texts: list[str]) -> dict[str, Time]:
    times = {text: time for text in set(texts) if (time := time_in(text))}
    if any(time.form == "two" for time in times.values()):
        for text, time in times.items():
            if _is_padded(time):
                times[text] = Time(time.seconds / 60, "two")
    return times


def _is_padded(time: Time) -> bool:
    """Type 23:10 and 25:30 into Excel, and it shows 23:10 and 25:30:00."""
    return time.form == "three" and time.seconds >= 24 * 3600 and time.seconds % 60 == 0


def out_of(texts: list[str]) -> str:
    """The 10 in 7/10, 9/10 and 4/10, if that is how these cells are written."""
    marks = [mark for text in texts if (mark := _mark(text))]
    totals = {total for _, total in marks}
    if len(totals) != 1 or 2 * len(marks) <= len(texts):
        return ""
    total = totals.pop()
    return total if max(mark for mark, _ in marks) <= int(total) else ""


def _mark(cell: str) -> tuple[float, str] | None:
    match = _matcher(rf"({_AMOUNT}) ?/ ?(\d{{1,3}})").fullmatch(cell)
    return (_amount(match[1]), match[2]) if match else None


def as_marks(texts: list[str], total: str) -> Array:
    marks = [_mark(text) for text in texts]
    return np.array([mark[0] if mark and mark[1] == total else math.nan for mark in marks])


def is_a_measure(cell: str) -> bool:
    return bool(time_in(cell) or _mark(cell)) or inches_in(cell) is not None
