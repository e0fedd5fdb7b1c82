"""What one cell of text is: blank, a gap, a word, a date or a time, or a number."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from game.tables.dates import date_parts
from game.tables.label import CURRENCIES
from game.tables.measures import is_a_measure

# In this order, so that `kind >= IN_PARTS` means that a cell holds a figure of some sort.
BLANK = 0
GAP = 1  # such as n/a
WORD = 2
IN_PARTS = 3  # a date, a time, or feet and inches
NUMBER = 4
DRESSED = 5  # a number with letters after it

_POWER = r"(?:[eE][+-]?\d+)?"
NUMBER_WITH = {  # each decimal mark. The second way of grouping is India's: 12,34,567.
    ".": rf"[+-]?(?=\.?\d)(?:\d*|[1-9]\d{{0,2}}(?:,\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}})"
    rf"(?:\.\d*)?{_POWER}",
    ",": rf"[+-]?(?=,?\d)(?:\d*|[1-9]\d{{0,2}}(?:\.\d{{3}})+)(?:,\d+)?{_POWER}",
}
OTHER_MARK = {".": ",", ",": "."}
_READS = {mark: re.compile(pattern).fullmatch for mark, pattern in NUMBER_WITH.items()}
_NUMBER = re.compile("|".join(NUMBER_WITH.values()))
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}  # as East Asian keyboards type
_SIGNS = str.maketrans("−–\u00a0\u202f\u2009’", "--   '") | _FULL_WIDTH
_SYMBOL = re.compile(rf" *((?:US|R|C|A|NZ)?[{CURRENCIES}%]|\b(?:EUR|USD|GBP|CHF|kr|zł)\b) *")
_ROUGHLY = re.compile(r"^(?:[~≈']|ca?\.|about|approx\.?) *", re.IGNORECASE)
_FOOTNOTES = re.compile(
    r"(?<=[^\s(\[])(?: *(?:\[[^\]]*\]|\([^()]*\)|[*†‡§#?!]+|±.*)|(?<=\d)(?<!\b10)[¹²³⁴-⁹⁰ᵃ-ᶻ]+)+$"
)
_ACCOUNTANTS_MINUS = re.compile(r"^(?:\(([\d.,' ]+)\)|(\d[\d.,' ]*)-)$")
_GROUPED = re.compile(r"[+-]?\d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?")
_WITH_TAIL = re.compile(r"(.*?\d\.?) *((?:[^\W\d]|°)\D{0,40}|[a-z/]{1,6}[23])?")
# 3rd and 5pm are no amounts, and 16o is a slip of the finger for 160.
_NOT_AN_AMOUNT = re.compile(r"(?:st|nd|rd|th|[ap]\.?m|o+|i)\b", re.IGNORECASE)
# Words that could change the number before them, as in "6 or so" and "2 dozen".
_JOINS_ON = re.compile(
    r"(?:and|or|to|plus|minus|times|below|under|over|squared|und|oder|bis|et|ou|y)\b", re.IGNORECASE
)
_COUNTS = re.compile(
    r"[¼-¾⅐-⅞]|\b(?:half|halves|quarters?|thirds?|dozen|hundreds?|thousands?|[mb]illions?|negative"
    r"|zero|one|two|three|four|five|six|seven|eight|nine|\w*halb|demie?|medi[oa])\b",
    re.IGNORECASE,
)
_WITH_FRACTION = re.compile(
    r"(?P<whole>\d+)(?P<unit> ?[a-z]+)??"
    r" ?(?:and |& ?)?(?P<part>[½¼¾]|(?<= )(?:\d/\d|a half|a quarter|three quarters))"
    r"(?P<rest> \D*)?",
    re.IGNORECASE,
)
_FRACTIONS = {
    "½": ".5", "1/2": ".5", "a half": ".5",
    "¼": ".25", "1/4": ".25", "a quarter": ".25",
    "¾": ".75", "3/4": ".75", "three quarters": ".75",
}  # fmt: skip
# Spreadsheet errors such as #N/A are in capitals, which tells them from a #comment.
_GAP = re.compile(r"(?i:|n/?a|n\.a\.?|nan|null|none|missing|#n/a)|[-–—?*.…]+|#[A-Z/0]{2,}[!?]?")

SCALE = re.compile(r"[kKM]|bn|mn|(?i:thousand|million|billion|lakh|crore|mio|mrd|mill?)s?\.?")
UNIT = re.compile(
    r"[%$€£]|°.?|deg.*|(?:[kcmµnd]?(?:m|g|l|s|w|v|hz|pa|mol)|in|inch|inches|ft|feet|foot|st"
    r"|lbs?|oz|mi|miles?|mph|kph|h|hrs?|hours?|mins?|minutes?|secs?|seconds?|days?|weeks?|months?"
    r"|yrs?|years?|met(?:re|er)s?|kilos?|grams?|points?|pts|usd|eur|gbp|dollars?|euros?|ppm|kwh"
    r"|kcal|bpm|units?|percent)[²³23]?(?:/\w+)?",
    re.IGNORECASE,
)
_SPELLINGS = (
    "h hr hour", "min minute", "s sec second", "yr year", "in inch inche", "ft feet foot",
    "m metre meter", "kg kilo", "g gram", "mi mile", "pt point", "% percent", "$ us$ usd dollar",
    "€ eur euro", "£ gbp", "°c degc °", "°f degf",
)  # fmt: skip
_USUAL = {other: group.split()[0] for group in _SPELLINGS for other in group.split()}


class Figure(NamedTuple):
    digits: str  # with its sign, and with decimal and thousands marks still as typed
    unit: str = ""
    remark: str = ""


@lru_cache(maxsize=4096)
def figure(cell: str) -> Figure | None:
    """A number keeps its value beside a unit, a footnote mark or a remark."""
    if _NUMBER.fullmatch(cell):
        return Figure(cell)
    if len(cell) > 80 or date_parts(cell):
        return None
    whole = _with_decimals(_ROUGHLY.sub("", cell.translate(_SIGNS)))
    text = _FOOTNOTES.sub("", whole)
    symbol = _SYMBOL.search(text)
    text = _SYMBOL.sub("", text, 1)
    text = _ACCOUNTANTS_MINUS.sub(r"-\1\2", text)
    parts = _WITH_TAIL.fullmatch(text)
    if not parts:
        return None
    digits = parts[1]
    tail = parts[2] or ""
    if _NOT_AN_AMOUNT.match(tail) and text == digits + tail:
        return None
    if _GROUPED.fullmatch(digits):
        digits = re.sub("[ ']", "", digits)
    if not _NUMBER.fullmatch(digits):
        return None

    unit = symbol[1] if symbol else ""
    word, _, remark = tail.partition(" ")
    word = word.rstrip(".,")
    has_unit = bool(UNIT.fullmatch(word) or SCALE.fullmatch(word))
    if not has_unit:
        word = ""
        remark = tail
    if _JOINS_ON.match(remark) or _COUNTS.search(whole.replace(word, "", 1)):
        return None
    return Figure(digits, f"{unit} {word}".strip(), "" if has_unit else remark)


def _with_decimals(text: str) -> str:
    """6½ and "6 and a half" are 6.5."""
    found = _WITH_FRACTION.fullmatch(text)
    if found is None or found["part"].lower() not in _FRACTIONS:
        return text
    unit = found["unit"] or ""
    if unit and not UNIT.fullmatch(unit.strip()):
        return text
    return found["whole"] + _FRACTIONS[found["part"].lower()] + unit + (found["rest"] or "")


def usual_spelling(unit: str) -> str:
    """So that 2 hrs and 3 hours are in one unit."""
    word = unit if unit == "M" else unit.casefold()
    word = word.removesuffix("s") if len(word) > 2 else word
    return _USUAL.get(word, word)


def is_bare_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def is_plain(cell: str) -> bool:
    parts = date_parts(cell)
    return is_bare_number(cell) or (parts is not None and parts.year is not None)


def plain(number: float) -> str:
    """As a cell that reads back the same. One more zero keeps 1.234 from meaning 1234."""
    text = repr(number).removesuffix(".0") if math.isfinite(number) else ""
    _, _, decimals = text.partition(".")
    if len(decimals) == 3 and decimals.isdecimal():
        return text + "0"
    return text


def is_gap(cell: str) -> bool:
    return bool(_GAP.fullmatch(cell))


def kind_of(cell: str) -> int:
    if is_gap(cell):
        return GAP if cell else BLANK
    if found := figure(cell):
        return DRESSED if found.remark or found.unit[-1:].isalpha() else NUMBER
    if _WITH_FRACTION.fullmatch(cell) and "/" in cell:  # a grid asks about 1 1/1, for 6 1/2
        return NUMBER
    return IN_PARTS if date_parts(cell) or is_a_measure(cell) else WORD


def read_number(digits: str, mark: str) -> float:
    """With this decimal mark, or else with the other, or else NaN."""
    for decimal, thousands in ((mark, OTHER_MARK[mark]), (OTHER_MARK[mark], mark)):
        if _READS[decimal](digits):
            return float(digits.replace(thousands, "").replace(decimal, "."))
    return math.nan
