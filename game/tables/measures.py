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
    "minutes": rf"(?P<m>{_AMOUNT}) ?{_MINUTES}(?: ?(?P<s>{_AMOUNT}) ?{_SECONDS})?",
    "primes": r"(?P<m>\d\d?)['’′] ?(?P<s>[0-5]\d(?:[.,]\d{1,3})?)[\"”″'’]{0,2}",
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


def respelt(texts: list[str], heading: str) -> list[str]:
    """Some forms are plain only from their heading, or from the cells around them."""
    if re.search(r"\b(?:mm?|min)[.,](?:ss|sec)", heading, re.IGNORECASE):  # 6.5 is 6:50
        return [re.sub(r"^(\d+)(?:[.,](\d\d?))?$", _with_a_colon, text) for text in texts]
    if re.search(r"\b(?:height|ht)\b", heading, re.IGNORECASE):
        return [re.sub(r"^([3-7])-(\d\d?)$", r"\1'\2", text) for text in texts]
    if any(re.fullmatch(r"\d+:\d\d[.,]\d+", text) for text in texts if ":" in text):
        return [re.sub(r"^[0-5]\d[.,]\d+$", r"0:\g<0>", text) for text in texts]  # under a minute
    return texts


def _with_a_colon(found: re.Match[str]) -> str:
    return f"{found[1]}:{found[2] or '':0<2}"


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
    times = _times_in(texts, says_minutes=bool(re.search(r"\bmm?:ss", heading.replace("h:mm", ""))))
    forms = {time.form for time in times.values()}
    seconds = np.array([times[text].seconds if text in times else math.nan for text in texts])
    says_hours = bool(re.search(_SAYS_HOURS, heading, re.IGNORECASE))
    is_in_hours = says_hours or bool(forms & {"clock", "hours"})
    is_in_hours |= forms == {"two"} and _passes_noon(seconds / 60)
    if is_in_hours and "three" not in forms:  # so 7:30 is hours and minutes
        seconds[[text in times and times[text].form == "two" for text in texts]] *= 60
    is_in_hours |= forms == {"three"} and bool(np.nanmin(seconds) >= 3600)
    if is_in_hours and "hours" not in forms:
        seconds += 3600 * _hours_lost_by_the_clock(seconds / 3600, heading)

    unit = "h" if is_in_hours else "min"
    if stated in _SECONDS_IN:
        unit = stated
    return seconds / _SECONDS_IN[unit], unit


def _passes_noon(hours: Array) -> bool:
    """Whether they run in order on a clock's face, as 11:00, 12:00 and 1:00 do."""
    known = hours[np.isfinite(hours)]
    drops = np.flatnonzero(np.diff(known) < 0)
    if len(drops) != 1 or known.max() >= 13:
        return False
    return bool(known[drops[0]] >= 11 and known[drops[0] + 1] < 3)


def _hours_lost_by_the_clock(hours: Array, heading: str) -> Array:
    """A clock starts again at noon or at midnight, but 1:00 is still later than 11:00."""
    if _passes_noon(hours):
        is_after_noon = hours < np.fmax.accumulate(hours)
        return np.where(is_after_noon, 12.0, 0.0)
    is_early = hours < 6
    latest = np.nanmax(hours)
    if 18 <= latest <= 24 and not ((hours >= 6) & (hours < 18)).any():
        return np.where(is_early, 24.0, 0.0)
    if 8 <= latest < 13 and re.search(r"\bbed ?time|to bed", heading, re.IGNORECASE):
        return np.where(is_early, 12.0, 0.0)
    return np.zeros(len(hours))


def _times_in(texts: list[str], says_minutes: bool) -> dict[str, Time]:
    """Type 23:10 and 25:30 into Excel, and it shows 23:10 and 25:30:00."""
    times = {text: time for text in set(texts) if (time := time_in(text))}
    has_pairs = any(time.form == "two" for time in times.values())
    for text, time in times.items():
        ends_in_zeros = time.form == "three" and time.seconds % 60 == 0
        is_too_long = has_pairs and time.seconds >= 24 * 3600
        if ends_in_zeros and (is_too_long or (says_minutes and time.seconds >= 2 * 3600)):
            times[text] = Time(time.seconds / 60, "two")
    return times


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
