"""What a cell of text means: a number, a gap, a date or a word.

Where a function takes `text`, that is a whole column with one cell to a line, which is quicker.
"""

import math
import re
from functools import cache

import numpy as np

from game.maths.floats import Array
from game.model.data.label import CURRENCIES

MARKS = (".", ",")

_POWER = r"(?:[eE][+-]?\d+)?"
_NUMBER = {
    # The second way of grouping is India's: 12,34,567.
    ".": rf"[+-]?(?=\.?\d)(?:\d*|[1-9]\d{{0,2}}(?:,\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}})"
    rf"(?:\.\d*)?{_POWER}",
    ",": rf"[+-]?(?=,?\d)(?:\d*|[1-9]\d{{0,2}}(?:\.\d{{3}})+)(?:,\d+)?{_POWER}",
}
_IS_NUMBER = {mark: re.compile(pattern).fullmatch for mark, pattern in _NUMBER.items()}
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}  # as East Asian keyboards type
_SIGNS = str.maketrans("−–\u00a0\u202f\u2009’", "--   '") | _FULL_WIDTH
_SYMBOL = re.compile(rf" *(?:(?:US|R|C|A|NZ)?[{CURRENCIES}%]|\b(?:EUR|USD|GBP|CHF|kr|zł)\b) *")
_SPACED = re.compile(r"^[+-]?\d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?$", re.MULTILINE)
_ACCOUNTANTS_MINUS = re.compile(r"^(?:\(([\d.,' ]+)\)|(\d[\d.,' ]*)-)$", re.MULTILINE)
# Spreadsheet errors such as #N/A are in capitals, which tells them from a #comment.
_GAP = re.compile(r"(?i:|n/?a|n\.a\.?|nan|null|none|missing|#n/a)|[-–—?*.]+|#[A-Z/0]{2,}[!?]?")
UNIT = re.compile(
    r"[(\[].*[)\]]|[%$€£]|°.?|deg.*|(?:[kcmµnd]?(?:m|g|l|s|w|v|hz|pa|mol)|in|inch|inches|ft|feet"
    r"|lbs?|oz|mi|miles|mph|kph|h|hr|hrs|hours|min|mins|minutes|sec|secs|seconds|days|yrs?|years"
    r"|metres|meters|points|pts|usd|eur|gbp|dollars|ppm|kwh|kcal|bpm|units?|percent)[²³23]?(?:/\w+)?",
    re.IGNORECASE,
)
_DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}|\d{4}[-/]\d\d$|\d\d?:\d\d"
    r"|(\d\d?\W+)?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W+\d",
    re.IGNORECASE,
)


def bare(text: str) -> str:
    """Without currency signs, percent signs and spaces between thousands."""
    if re.fullmatch(r"[-+.,0-9eE\n]*", text) and "-\n" not in text and not text.endswith("-"):
        return text
    text = _SYMBOL.sub("", text.translate(_SIGNS))
    text = _ACCOUNTANTS_MINUS.sub(r"-\1\2", text)
    return _SPACED.sub(lambda match: re.sub("[ ']", "", match[0]), text)


def is_number(cell: str) -> bool:
    cell = bare(cell)
    return any(_IS_NUMBER[mark](cell) for mark in MARKS)


def is_gap(cell: str) -> bool:
    return bool(_GAP.fullmatch(cell))


def is_word(cell: str) -> bool:
    return not is_gap(cell) and not is_number(cell)


def is_date(cell: str) -> bool:
    return bool(_DATE.match(cell))


def without_unit(text: str, unit: str) -> str:
    """170 cm is 170 in a column of centimetres."""
    return re.sub(rf"(?<=\d) ?{re.escape(unit)}$", "", text, flags=re.MULTILINE)


def symbol(cell: str) -> str:
    match = _SYMBOL.search(cell)
    return match[0].strip() if match else ""


def _other(mark: str) -> str:
    return "," if mark == "." else "."


@cache
def _only_with(mark: str) -> re.Pattern[str]:
    return re.compile(rf"^(?!{_NUMBER[_other(mark)]}$){_NUMBER[mark]}$", re.MULTILINE)


def in_dollars_or_pounds(cell: str) -> bool:
    """Nobody writes $1,234 for a dollar and a bit."""
    return bool(re.fullmatch(r"-?[$£] ?\d{1,3},\d{3}", cell))


def marks_shown(text: str) -> set[str]:
    """The decimal marks that some cell proves: 2,5 proves a comma, and 1,234,567 a point."""
    if "," not in text and "." not in text:
        return set()
    shown = set()
    if _only_with(".").search(text):
        shown.add(".")
    if ("," in text or not shown) and _only_with(",").search(text):
        shown.add(",")
    return shown


def two_way_cell(text: str) -> str | None:
    """A cell like 1,234 or 1.234, which is a thousand times larger with the other mark."""
    match = re.search(r"^[+-]?[1-9]\d{0,2}[.,]\d{3}$", text, re.MULTILINE)
    return match[0] if match else None


def read_numbers(text: str, mark: str) -> Array:
    """A number or NaN for each line. A cell that only makes sense with the other mark gets it."""
    if mark == "." and not re.search(r"[^-+.\deE\n]", text):
        try:
            return np.array(list(map(float, text.split("\n"))))
        except ValueError:
            pass  # there is a gap somewhere, so go cell by cell
    marks = (mark, _other(mark))
    return np.array([_read_number(cell, marks) for cell in text.split("\n")])


def _read_number(cell: str, marks: tuple[str, str]) -> float:
    for mark in marks:
        if _IS_NUMBER[mark](cell):
            return float(cell.replace(_other(mark), "").replace(mark, "."))
    return math.nan
