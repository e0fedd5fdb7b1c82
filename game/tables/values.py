"""A column as numbers. Where that could go two ways, someone is asked."""

import math
import re
from collections import Counter
from typing import NamedTuple

import numpy as np

from game import Refusal
from game.maths.floats import Array, Indices
from game.tables import cells, dates, measures
from game.tables.codes import codes_in
from game.tables.column import Column
from game.tables.grid import Flags
from game.tables.label import Label
from game.tables.reading import Question, Reading
from game.tables.scans import marks_proved_by, numbers_in, scan_of

_NONE = np.zeros(0, np.intp)


class Values(NamedTuple):
    numbers: Array  # NaN where there is none
    label: Label
    coded: Indices = _NONE  # the rows that hold a code for "missing"
    other_unit: Indices = _NONE


def values_of(column: Column, reading: Reading, others: list[Column], decided: Flags) -> Values:
    """A row that someone has `decided` on is taken as it is written."""
    if column.holds == "nothing":
        raise Refusal("empty_column", name=column.title)
    if column.holds == "words":
        raise Refusal("column_of_words", name=column.title, example=column.sample[0][:30])
    if column.holds != "numbers":
        numbers, unit = _from_parts(column, reading)
        return Values(numbers, Label(column.named.name, unit))

    numbers = numbers_in(column, _decimal_mark(column, reading, others))
    in_doubt = np.where(decided, np.nan, numbers)
    coded = np.flatnonzero(np.isin(in_doubt, codes_in(column, in_doubt, reading)))
    in_doubt[coded] = np.nan
    numbers[coded] = np.nan
    other_unit = _in_other_units(column, numbers, in_doubt, reading)
    numbers[other_unit] = np.nan
    return Values(numbers, column.label, coded, other_unit)


def _from_parts(column: Column, reading: Reading) -> tuple[Array, str]:
    """The numbers, and the unit that results."""
    texts = measures.respelt(column.cells(0, column.height), column.title)
    if column.holds == "times":
        return measures.as_times(texts, column.title, cells.usual_spelling(column.named.unit))
    if column.holds == "lengths":
        return measures.as_inches(texts), "in"
    if column.holds == "marks":
        total = measures.out_of(column.sample)
        return measures.as_marks(texts, total), f"/{total}"
    parts = {text: found for text in set(texts) if (found := dates.date_parts(text))}
    day_first = _is_day_first(column, texts, parts, reading)
    in_order = {text: found.in_order(day_first) for text, found in parts.items()}
    return dates.as_numbers([in_order.get(text) for text in texts])


def _is_day_first(
    column: Column, texts: list[str], parts: dict[str, dates.Parts], reading: Reading
) -> bool:
    """Unless the user says, it is the order under which more of the dates exist."""
    if reading.dates:
        return reading.dates == "day-first"
    day_first = {text: dates.days(found.in_order(True)) for text, found in parts.items()}
    month_first = {text: dates.days(found) for text, found in parts.items()}
    lead = sum(map(math.isfinite, day_first.values())) - sum(
        map(math.isfinite, month_first.values())
    )
    if lead != 0:
        return lead > 0
    for text in texts:
        if text in parts and abs(day_first[text] - month_first[text]) > 0:
            answers = [reading._replace(dates=order) for order in ("day-first", "month-first")]
            raise Question("which_dates", answers, name=column.title, cell=text)
    return False


def _decimal_mark(column: Column, reading: Reading, others: list[Column]) -> str:
    """The column's own cells decide, then the user, then the rest of the file."""
    scan = scan_of(column)
    if len(scan.marks) == 1:
        return next(iter(scan.marks))
    two_way = re.search(r"^[+-]?[1-9]\d{0,2}([.,])\d{3}$", scan.digits, re.MULTILINE)
    if two_way is None or reading.decimal:
        return reading.decimal or "."
    cell = two_way[0]
    mark = two_way[1]
    if not scan.marks and (settled := _mark_by_the_file(column, mark, others)):
        return settled
    answers = [reading._replace(decimal=mark), reading._replace(decimal=cells.OTHER_MARK[mark])]
    small = cell.replace(mark, ".")
    large = cell.replace(mark, "")
    raise Question("which_decimal", answers, name=column.title, cell=cell, small=small, large=large)


def _mark_by_the_file(column: Column, written: str, others: list[Column]) -> str | None:
    """`written` is the mark in a cell that could be read both ways."""
    digits = scan_of(column).digits
    separator = column.block.grid.separator
    # 950 beside 1.240 looks like thousands, whatever the other columns do.
    has_hundreds = re.search(r"^[1-9]\d\d$", digits, re.MULTILINE)
    is_doubtful = written == "." and has_hundreds and not re.search(r"\d{3}\.", digits)
    is_plain_point = written == "." and not is_doubtful
    if is_plain_point and separator == ",":
        return "."
    elsewhere = marks_proved_by(others)
    if elsewhere == {","}:
        return ","
    if elsewhere == {"."} and not is_doubtful:
        return "."
    if is_plain_point and not elsewhere and separator != ";":
        return "."
    return None


def _in_other_units(column: Column, numbers: Array, in_doubt: Array, reading: Reading) -> Indices:
    if not scan_of(column).units or reading.mixed == "keep":
        return _NONE
    rows = np.flatnonzero(np.isfinite(numbers))
    units = _units_of(column, rows, numbers[rows])
    if not units:
        return _NONE
    usual, _ = Counter(units).most_common(1)[0]
    odd: Indices = rows[(np.array(units) != usual) & np.isfinite(in_doubt[rows])]
    if reading.mixed == "skip" or not len(odd):
        return odd
    raise Question(
        "mixed_units",
        [reading._replace(mixed="skip"), reading._replace(mixed="keep")],
        name=column.title,
        first=column.cell(int(rows[units.index(usual)])),
        other=column.cell(int(odd[0])),
        row=column.row_number(int(odd[0])),
    )


def _units_of(column: Column, rows: Indices, numbers: Array) -> list[str]:
    """A bare number is in the column's unit, unless it could be a fraction or be unscaled."""
    typed = scan_of(column).units
    spellings = {unit: cells.usual_spelling(unit) for unit in set(typed.values())}
    units = [spellings.get(typed.get(row, ""), "") for row in rows.tolist()]
    usual, _ = Counter([*filter(None, units)] or [""]).most_common(1)[0]
    if cells.SCALE.fullmatch(usual.rpartition(" ")[2]):
        return units
    if usual != "%" and cells.UNIT.fullmatch(column.named.unit):
        usual = cells.usual_spelling(column.named.unit)
    for index, number in enumerate(numbers.tolist()):
        may_be_a_fraction = usual == "%" and 0 < abs(number) <= 1
        if not units[index] and not may_be_a_fraction:
            units[index] = usual
    return units
