"""One pass over a column of numbers: its digits, its units, and its decimal marks."""

import re
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from game.maths.floats import Array, Indices
from game.tables import cells
from game.tables.cells import NUMBER_WITH, OTHER_MARK
from game.tables.column import Column
from game.tables.grid import BATCH
from game.tables.progress import Work, finish


@dataclass
class Scan:
    rows: Indices  # all but those that numpy has read already
    digits: str  # a line for each of them
    units: dict[int, str]  # by row, where a cell has one
    marks: set[str]  # 2,5 proves a decimal comma, and 1,234,567 a point


_scans: WeakKeyDictionary[Column, Scan] = WeakKeyDictionary()  # a long column takes a second


def scan_of(column: Column) -> Scan:
    return finish(scanning(column))


def scanning(column: Column) -> Work[Scan]:
    if column in _scans:
        return _scans[column]
    rows = _rows_to_scan(column)
    pieces = []
    units: dict[int, str] = {}
    for start in range(0, len(rows), BATCH):
        pieces.append(_digits_in(column, rows[start : start + BATCH], units))
        yield start / len(rows)
    digits = "\n".join(pieces)
    _scans[column] = Scan(rows, digits, units, _marks_proved(column, digits))
    return _scans[column]


def _rows_to_scan(column: Column) -> Indices:
    """Numpy's reading can stand where the column leaves no doubt about what a point means."""
    rows = np.flatnonzero(np.isnan(column.plain_numbers()))
    if len(rows) < column.height / 2:
        is_proved = _proves(".", "\n".join(column.sample))
        is_clear = is_proved or not column.block.grid.plain_may_have_thousands(column.index)
        if is_clear and not any("," in cell for cell in column.cells_in(rows)):
            return rows
    return np.arange(column.height)


def _digits_in(column: Column, rows: Indices, units: dict[int, str]) -> str:
    """It notes each cell's unit too."""
    batch = column.cells_in(rows)
    text = "\n".join(batch)
    if text.isascii() and not re.search(r"[^-.,\d\n]|\d-", text):
        return text
    # A remark on most cells is a unit that we do not know.
    remarks = [figure for figure in map(cells.figure, column.sample) if figure and figure.remark]
    is_remark_a_unit = 2 * len(remarks) > len(column.sample)
    lines = []
    for row, figure in zip(rows.tolist(), map(cells.figure, batch), strict=True):
        lines.append(figure.digits if figure else "")
        if figure and figure.unit:
            units[row] = figure.unit
        elif figure and figure.remark and is_remark_a_unit:
            units[row] = figure.remark[:3]
    return "\n".join(lines)


def _proves(mark: str, lines: str) -> bool:
    only_with_it = rf"^(?!{NUMBER_WITH[OTHER_MARK[mark]]}$){NUMBER_WITH[mark]}$"
    return bool(re.search(only_with_it, lines, re.MULTILINE))


def _marks_proved(column: Column, digits: str) -> set[str]:
    lines = "\n".join([*filter(cells.is_bare_number, column.sample), digits])
    proved = set()
    if ("." in lines or "," in lines) and _proves(".", lines):
        proved.add(".")
    if ("," in lines or ("." in lines and not proved)) and _proves(",", lines):
        proved.add(",")
    # Nobody writes $1,234 for a dollar and a bit.
    if not proved and any(re.fullmatch(r"-?[$£] ?\d{1,3},\d{3}", cell) for cell in column.sample):
        proved.add(".")
    return proved


def marks_proved_by(columns: list[Column]) -> set[str]:
    marks = set()
    for column in columns:
        if column.holds == "numbers":
            marks |= scan_of(column).marks
        if column.block.excerpt:
            marks |= column.block.excerpt.marks
    return marks


def numbers_in(column: Column, mark: str) -> Array:
    """A number or NaN for each row. A cell that needs the other decimal mark gets it."""
    scan = scan_of(column)
    numbers = column.plain_numbers()
    lines = scan.digits.split("\n") if len(scan.rows) else []
    if mark == "." and "," not in scan.digits:
        with suppress(ValueError):  # where there is a gap, go cell by cell
            numbers[scan.rows] = np.array(lines, dtype=float)
            return numbers
    numbers[scan.rows] = [cells.read_number(line, mark) for line in lines]
    return numbers
