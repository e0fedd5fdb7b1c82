"""A table's headings: the row that names its columns of numbers, with any units under it."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from game.maths.floats import Indices
from game.tables.cells import DATE, DRESSED, NUMBER, UNIT, WORD, is_gap, kind_of
from game.tables.grid import Grid, Row


class Header(NamedTuple):
    headings: dict[int, str]  # by the grid's column
    cells: Row  # as they stand
    last_row: int  # the table's rows come after this one
    numeric: list[int]  # the columns that hold numbers or dates
    width: int  # how many cells a row of text should have
    short_by: int = 0  # how many of those the header lacks, where that cannot be explained


def find_header(grid: Grid, above: list[int], sample: Indices, columns: list[int]) -> Header:
    """`sample` is the first rows with numbers. Even the first of those may be the header."""
    first, body = int(sample[0]), sample[1:] if len(sample) > 1 else sample
    width = Counter(grid.lengths[body].tolist()).most_common(1)[0][0]
    kinds = grid.kinds[body]
    figures, words = (kinds >= DATE).sum(axis=0), (kinds == WORD).sum(axis=0)
    numeric = [c for c in columns if figures[c] >= max(1, words[c]) and c < width] or columns[:1]
    spaced = grid.separator in (" ", "  ")

    def names_given(row: int) -> int:
        misfit = spaced and not width - 2 <= grid.lengths[row] <= width
        if misfit or grid.lengths[row] < min(2, width):
            return 0
        named = (c for c in numeric if grid.kinds[row, c] in (WORD, DRESSED))
        return len({grid.cell(row, column) for column in named})

    def merit(row: int) -> tuple[int, bool, bool, int]:
        return names_given(row), not _is_units(grid.row(row, numeric)), not grid.comments[row], row

    wordy = [r for r in above if names_given(r) and (grid.kinds[r, numeric] == WORD).any()]
    best = max(wordy[-30:], key=merit, default=None)
    if (best is None or names_given(best) < len(numeric)) and len(sample) > 1:
        plain = (kinds[:, numeric] == NUMBER).mean(axis=0) > 0.5
        odd = (grid.kinds[first, numeric] == WORD) | (
            plain & (grid.kinds[first, numeric] == DRESSED)
        )
        if (best is None and odd.any() and names_given(first)) or _names_years(
            grid, sample, numeric
        ):
            best = first
        elif best is None and odd.any() and spaced:
            return Header({}, [], first, numeric, width)  # a title with numbers in it
    # One word over a row of several columns is a title.
    if best is None or (
        best != first and len(numeric) > 1 and sum(map(bool, grid.row(best, columns))) < 2
    ):
        with_gaps = [row for row in above if (grid.kinds[row, numeric] >= DATE).any()]
        while first - 1 in with_gaps and not (grid.kinds[first - 1, numeric] == WORD).any():
            first -= 1
        return Header({}, [], first - 1, numeric, width)
    return _read_header(grid, best, first, columns, numeric, body, width)


def _read_header(
    grid: Grid,
    row: int,
    first: int,
    columns: list[int],
    numeric: list[int],
    body: Indices,
    width: int,
) -> Header:
    cells = grid.row(row, columns)
    headings = dict(zip(columns, [re.sub(r"^#(?! of )\s*", "", cells[0]), *cells[1:]], strict=True))
    length = int(grid.lengths[row])
    if row + 1 < first and _is_units(grid.row(row + 1, numeric)):
        row += 1
        sure = grid.separator.strip(" ") or not grid.separator or grid.lengths[row] >= length
        for column in columns if sure else []:
            unit = grid.cell(row, column).strip("#()[] ")
            if not is_gap(unit) and f"({unit})" not in headings[column]:
                headings[column] += f" ({unit})"
    while row + 1 < first and re.fullmatch(r"[-=:_ ]*", "".join(grid.row(row + 1, columns))):
        row += 1  # a rule under the header

    beyond = grid.kinds[body, length:]
    if length >= width or 2 * beyond.any(axis=1).sum() <= len(body):
        return Header(headings, cells, row, [c for c in numeric if c < length], length)
    firsts = grid.cells(body, 0)
    counts_up = all(a.isdecimal() and b == str(int(a) + 1) for a, b in pairwise(firsts))
    if not (beyond >= DATE).any():
        return Header(headings, cells, row, numeric, width)  # remarks
    if length + 1 == width and (counts_up or all(kind_of(cell) == WORD for cell in firsts)):
        moved = {column + 1: heading for column, heading in headings.items()}  # R's row names
        return Header(moved, cells, row, numeric, width)
    return Header(headings, cells, row, numeric, width, width - length)


def _is_units(row: Row) -> bool:
    cells = [cell.lstrip("# ") for cell in row if not is_gap(cell)]
    units = sum(bool(UNIT.fullmatch(cell) or re.fullmatch(r"[(\[].*[)\]]", cell)) for cell in cells)
    return units > 0 and 2 * units >= len(cells) and all(kind_of(cell) == WORD for cell in cells)


def _names_years(grid: Grid, sample: Indices, numeric: list[int]) -> bool:
    """Whether the first row is a header like "Country, 1850, 1900" over other numbers."""

    def years_in_order(row: int) -> bool:
        cells = [cell for cell in grid.row(row, numeric) if kind_of(cell) >= DATE]
        years = [int(cell) for cell in cells if re.fullmatch(r"1[5-9]\d\d|2[01]\d\d", cell)]
        steps = [later - earlier for earlier, later in pairwise(years)]
        ordered = all(0 < step <= 100 for step in steps) or all(-100 <= step < 0 for step in steps)
        return len(years) == len(cells) >= 2 and ordered

    def has_a_year(row: int) -> bool:
        return bool(re.fullmatch(r"1[5-9]\d\d|2[01]\d\d", grid.cell(row, numeric[0])))

    below = sample[1:9].tolist()
    return years_in_order(int(sample[0])) and 2 * sum(map(has_a_year, below)) < len(below) > 1
