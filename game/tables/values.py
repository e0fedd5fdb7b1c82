"""A column as numbers. Where that could go two ways, someone is asked."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game import Refusal
from game.maths.floats import Array, Indices
from game.tables import cells, dates
from game.tables.blocks import Block
from game.tables.column import Column
from game.tables.label import Label
from game.tables.reading import Question, Reading

_CODE = re.compile(r"-?99+(?:\.9+)?|-9(?:\.9+)?")
_FIGURE = r"(?<![\w.])([-−]?\d+(?:[.,]\d+)?)"
_LACKING = r"(?:missing|no[ _]?data|not available|fill|fehl|manquant|faltant|ontbrek)"
_DECLARED = re.compile(
    rf"{_LACKING}[^\d\n]{{0,40}}?{_FIGURE}|{_FIGURE}[^\d\n]{{1,30}}{_LACKING}", re.I
)
NO_ROWS = np.zeros(0, np.intp)


class Values(NamedTuple):
    numbers: Array  # NaN where there is none
    label: Label
    coded: Indices = NO_ROWS  # the rows that hold a code for "missing"
    other_unit: Indices = NO_ROWS


def values_of(column: Column, reading: Reading, others: Sequence[Column]) -> Values:
    if column.holds == "dates":
        return _dates(column, reading)
    if column.holds == "nothing":
        raise Refusal("empty_column", name=column.title)
    if column.holds == "words":
        raise Refusal("column_of_words", name=column.title, example=column.sample[0][:30])
    numbers = column.numbers(_decimal_mark(column, reading, others))
    coded = _coded(column, numbers, reading)
    numbers[coded] = np.nan
    other_unit = _in_other_units(column, numbers, reading)
    numbers[other_unit] = np.nan
    return Values(numbers, column.label, coded, other_unit)


def _decimal_mark(column: Column, reading: Reading, others: Sequence[Column]) -> str:
    """The column's own cells decide, then the user, then the rest of the file."""
    if len(column.marks) == 1:
        return next(iter(column.marks))
    digits, separator = column.scan.digits, column.block.grid.separator
    two_way = re.search(r"^[+-]?[1-9]\d{0,2}[.,]\d{3}$", digits, re.MULTILINE)
    if two_way is None or reading.decimal:
        return reading.decimal or "."
    cell = two_way[0]
    # 950 beside 1.240 looks like thousands, whatever the other columns do.
    hundreds = re.search(r"^[1-9]\d\d$", digits, re.M) and not re.search(r"\d{3}\.", digits)
    doubtful = "." in cell and hundreds
    if not column.marks and not ("." in cell and separator == "," and not doubtful):
        elsewhere = set().union(*(other.marks for other in others))
        if column.block.excerpt:
            elsewhere |= column.block.excerpt.marks
        if elsewhere == {","} or (elsewhere == {"."} and not doubtful):
            return elsewhere.pop()
        if "." in cell and not (elsewhere or doubtful or separator == ";"):
            return "."
    elif not column.marks:
        return "."
    small, large = cell.replace(",", "."), re.sub("[.,]", "", cell)
    mark = cell[-4]
    answers = [reading._replace(decimal=m) for m in (mark, "," if mark == "." else ".")]
    raise Question("which_decimal", answers, name=column.title, cell=cell, small=small, large=large)


def _coded(column: Column, numbers: Array, reading: Reading) -> Indices:
    """A code is missing if the user or the file says so. A likely one is asked about."""
    codes, known = list(reading.missing), numbers[np.isfinite(numbers)]
    if reading.no_other_codes or not len(known):
        return np.flatnonzero(np.isin(numbers, codes))
    declared = declared_codes(column.block)
    while len(rest := known[~np.isin(known, codes)]) > 2:
        # Only a value at one end can be a code. "3 missing" must not take out the real 3s.
        ends = {float(rest.min()), float(rest.max())}
        inner = rest[~np.isin(rest, [end for end in ends if end in declared or _is_code(end)])]
        if len(inner) < 2:
            break
        span = float(np.ptp(inner))
        gaps = {end: max(inner.min() - end, end - inner.max()) for end in ends}
        said = [e for e in ends & declared if _is_code(e) or e <= 0 or gaps[e] > span / 2]
        if said:
            codes += said
            continue
        for end in sorted(filter(_is_code, ends)):
            if gaps[end] > 3 * span or (end <= -99 and inner.min() >= 0):
                answers = [
                    reading._replace(missing=(*reading.missing, end)),
                    reading._replace(no_other_codes=True),
                ]
                row = column.block.row_number(int(np.argmax(numbers == end)))
                raise Question(
                    "which_missing", answers, name=column.title, value=f"{end:.10g}", row=row
                )
        break
    return np.flatnonzero(np.isin(numbers, codes))


def _is_code(value: float) -> bool:
    return bool(_CODE.fullmatch(f"{value:.10g}"))


def declared_codes(block: Block) -> frozenset[float]:
    """The values that the file says stand for "missing"."""
    if block.excerpt:
        return block.excerpt.codes
    return frozenset(
        float((found[1] or found[2]).replace("−", "-").replace(",", "."))
        for found in _DECLARED.finditer(_notes(block))
    )


def _notes(block: Block) -> str:
    """What is written above and below the table, and its headings."""
    grid, rows = block.grid, block.rows
    first, last = (int(rows[0]), int(rows[-1])) if len(rows) else (0, 0)
    around = [
        *range(max(0, first - 200), first),
        *range(max(first, last - 3), min(grid.height, last + 50)),
    ]
    worded = (row for row in around if (grid.kinds[row] == cells.WORD).any())
    notes = (row for row in worded if not first <= row <= last or (grid.kinds[row] > 0).sum() < 2)
    return "\n".join(" ".join(grid.row(row, range(min(grid.width, 40)))) for row in notes)


def _in_other_units(column: Column, numbers: Array, reading: Reading) -> Indices:
    typed = column.scan.units
    if not typed or reading.mixed == "keep":
        return NO_ROWS
    rows = np.flatnonzero(np.isfinite(numbers))
    spelling = {unit: cells.usual_spelling(unit) for unit in set(typed.values())}
    units = np.array([spelling.get(typed.get(row, ""), "") for row in rows.tolist()], dtype=object)
    usual = Counter(units[units != ""].tolist() or [""]).most_common(1)[0][0]
    # A bare number is in the column's unit, unless it could be a fraction or be unscaled.
    stated = column.named.unit if cells.UNIT.fullmatch(column.named.unit) else ""
    bare = units == ""
    if usual == "%":
        bare &= (abs(numbers[rows]) > 1) | (numbers[rows] == 0)
    if not cells.SCALE.fullmatch(usual.rpartition(" ")[2]):
        units[bare] = cells.usual_spelling(stated) if stated and usual != "%" else usual
    counts = Counter(units.tolist()).most_common()
    if len(counts) < 2:
        return NO_ROWS
    odd: Indices = rows[units != counts[0][0]]
    if reading.mixed == "skip":
        return odd
    first, other = int(rows[units == counts[0][0]][0]), int(odd[0])
    raise Question(
        "mixed_units", [reading._replace(mixed=answer) for answer in ("skip", "keep")],
        name=column.title, first=column.cells(first, first + 1)[0],
        other=column.cells(other, other + 1)[0], row=column.block.row_number(other),
    )  # fmt: skip


def _dates(column: Column, reading: Reading) -> Values:
    texts = column.cells(0, column.height)
    parts = {text: dates.date_parts(text) for text in set(texts)}
    day_first, month_first = (
        {text: dates.days(found, order) for text, found in parts.items()} for order in (True, False)
    )
    if reading.dates:
        chosen = day_first if reading.dates == "day-first" else month_first
    else:  # the order under which more of the dates exist
        real = [np.isfinite([*days.values()]).sum() for days in (day_first, month_first)]
        chosen = day_first if real[0] > real[1] else month_first
        two_way = (t for t in texts if abs(day_first[t] - month_first[t]) > 0)
        if real[0] == real[1] and (cell := next(two_way, None)):
            answers = [reading._replace(dates=order) for order in ("day-first", "month-first")]
            raise Question("which_dates", answers, name=column.title, cell=cell)
    numbers, since = dates.as_numbers([chosen[text] for text in texts])
    return Values(numbers, Label(column.named.name, f"days since {since}" if since else "years"))
