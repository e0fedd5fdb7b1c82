"""A table's headings: the row that names its columns, any groups over it, and units under it."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from game.maths.floats import Indices
from game.tables.cells import DRESSED, IN_PARTS, NUMBER, UNIT, WORD, is_gap, kind_of
from game.tables.grid import Grid, Row
from game.tables.lined_up import is_spaces

_YEAR = re.compile(r"1[5-9]\d\d|2[01]\d\d")


class Header(NamedTuple):
    headings: dict[int, str]  # by the grid's column
    cells: dict[int, str]  # in the header's own row, as they stand
    last_row: int  # the table's rows come after this one
    numeric: list[int]  # the columns that hold figures
    width: int  # how many cells a row of text should have
    short_by: int = 0  # how many of those the header lacks, where that cannot be explained


def find_header(grid: Grid, above: list[int], sample: Indices, columns: list[int]) -> Header:
    """`sample` is the first rows with figures. Even the first of those may be the header."""
    return _Search(grid, above, sample, columns).header()


class _Search:
    def __init__(self, grid: Grid, above: list[int], sample: Indices, columns: list[int]) -> None:
        self.grid = grid
        self.above = above
        self.columns = columns
        self.first = int(sample[0])
        self.has_body = len(sample) > 1
        self.body = sample[1:] if self.has_body else sample
        self.width = grid.width  # a workbook's rows end at their last filled cell
        if grid.separator:
            self.width, _ = Counter(grid.lengths[self.body].tolist()).most_common(1)[0]
        self.kinds = grid.kinds[self.body]
        figures = (self.kinds >= IN_PARTS).sum(axis=0)
        words = (self.kinds == WORD).sum(axis=0)
        numeric = [c for c in columns if figures[c] >= max(1, words[c]) and c < self.width]
        self.numeric = numeric or columns[:1]

    def header(self) -> Header:
        row = self._best_above()
        names_all = row is not None and self._names_given(row) >= len(self.numeric)
        if self.has_body and not names_all:
            under_a_group = row is not None and not self.grid.kinds[row, self.numeric].all()
            if self._first_names_periods(under_a_group):
                return self._read(self.first)
            if row is None and self._first_has_words():
                if self._names_given(self.first):
                    return self._read(self.first)
                if is_spaces(self.grid.separator):  # it is a title with numbers in it
                    return Header({}, {}, self.first, self.numeric, self.width)
        if row is None or self._is_a_title(row):
            return Header({}, {}, self._last_row_above_data(), self.numeric, self.width)
        return self._read(row)

    # Which row it is

    def _best_above(self) -> int | None:
        grid = self.grid
        rows = [row for row in self.above if (grid.kinds[row, self.numeric] == WORD).any()]
        rows = [row for row in rows if self._names_given(row)]

        def merit(row: int) -> tuple[int, bool, bool, int]:
            is_units = _is_units(grid.row(row, self.numeric))
            return self._names_given(row), not is_units, not grid.comments[row], row

        return max(rows[-30:], key=merit, default=None)

    def _names_given(self, row: int) -> int:
        """How many different names this row has over the columns of figures."""
        grid = self.grid
        length = grid.lengths[row]
        if is_spaces(grid.separator) and not self.width - 2 <= length <= self.width:
            return 0
        if grid.separator and length < min(2, self.width):
            return 0
        named = [c for c in self.numeric if grid.kinds[row, c] in (WORD, DRESSED)]
        return len(set(grid.row(row, named)))

    def _is_a_title(self, row: int) -> bool:
        """One cell, over several columns."""
        filled = sum(map(bool, self.grid.row(row, self.columns)))
        return len(self.numeric) > 1 and filled < 2

    def _is_bare_below(self, column: int) -> bool:
        return bool((self.kinds[:, column] == NUMBER).mean() > 0.5)

    def _first_has_words(self) -> bool:
        """Where the rows below have none."""
        for column in self.numeric:
            kind = self.grid.kinds[self.first, column]
            if kind == WORD or (kind == DRESSED and self._is_bare_below(column)):
                return True
        return False

    def _first_names_periods(self, under_a_group: bool) -> bool:
        """Whether the first row's figures are years, dates, doses or tries, and no measurements."""
        kinds = self.grid.kinds[self.first]
        columns = [column for column in self.numeric if kinds[column] >= IN_PARTS]
        cells = self.grid.row(self.first, columns)
        if len(cells) < 2:
            return False
        if all(kinds[column] != NUMBER and self._is_bare_below(column) for column in columns):
            return True
        if not all(cell.isdecimal() and len(cell) <= 4 for cell in cells):
            return False
        numbers = [int(cell) for cell in cells]
        steps = [later - earlier for earlier, later in pairwise(numbers)]
        if all(map(_YEAR.fullmatch, cells)):
            is_in_order = min(steps) * max(steps) > 0 and max(map(abs, steps)) <= 100
            return (is_in_order or under_a_group) and not self._has_years_below(columns[0])
        counts_from_one = all(
            number in (1, before + 1) for before, number in pairwise([0, *numbers])
        )
        return under_a_group and counts_from_one and max(numbers) > 1

    def _has_years_below(self, column: int) -> bool:
        below = self.grid.cells(self.body[:8], column)
        years = [cell for cell in below if _YEAR.fullmatch(cell)]
        return len(below) < 2 or 2 * len(years) >= len(below)

    def _last_row_above_data(self) -> int:
        """A row with a gap has too few figures to be in the sample, but is data all the same."""
        row = self.first - 1
        while row in self.above:
            kinds = self.grid.kinds[row, self.numeric]
            if (kinds == WORD).any() or not (kinds >= IN_PARTS).any():
                break
            row -= 1
        return row

    # What it says

    def _read(self, row: int) -> Header:
        cells = dict(zip(self.columns, self.grid.row(row, self.columns), strict=True))
        headings = dict(cells)
        headings[self.columns[0]] = re.sub(r"^#(?! of )\s*", "", cells[self.columns[0]])
        self._add_groups(headings, row)
        length = int(self.grid.lengths[row])
        if row + 1 < self.first and _is_units(self.grid.row(row + 1, self.numeric)):
            row += 1
            if not is_spaces(self.grid.separator) or self.grid.lengths[row] >= length:
                self._add_units(headings, row)
        while row + 1 < self.first and self._is_a_rule(row + 1):
            row += 1
        return self._fitted_to_rows(Header(headings, cells, row, self.numeric, self.width), length)

    def _add_groups(self, headings: dict[int, str], row: int) -> None:
        """A merged cell over several columns is part of each heading that is no name by itself."""
        if is_spaces(self.grid.separator):
            return
        uppers = [upper for upper in (row - 1, row - 2) if upper in self.above]
        uppers = [upper for upper in uppers if not self.grid.comments[upper]]
        is_second_row = any(self.grid.kinds[upper, self.columns[1:]].any() for upper in uppers)
        repeats = Counter(headings.values())
        group = ""
        for column in self.columns:
            own = headings[column]
            over = next(filter(None, (self.grid.cell(upper, column) for upper in uppers)), "")
            if not own:
                headings[column] = over if is_second_row else ""
                group = ""
            elif column in self.numeric:
                group = over or group
                if group and (own[0].isdigit() or kind_of(own) >= IN_PARTS or repeats[own] > 1):
                    headings[column] = f"{group} {own}"

    def _add_units(self, headings: dict[int, str], row: int) -> None:
        for column in self.columns:
            unit = self.grid.cell(row, column).strip("#()[] ")
            if not is_gap(unit) and f"({unit})" not in headings[column]:
                headings[column] += f" ({unit})"

    def _is_a_rule(self, row: int) -> bool:
        return bool(re.fullmatch(r"[-=:_ ]*", "".join(self.grid.row(row, self.columns))))

    def _fitted_to_rows(self, header: Header, length: int) -> Header:
        """The header of a text file may have fewer cells than its rows."""
        if not self.grid.separator:
            return header
        beyond = self.kinds[:, length:]
        if length >= self.width or 2 * beyond.any(axis=1).sum() <= len(self.body):
            return header._replace(numeric=[c for c in self.numeric if c < length], width=length)
        if not (beyond >= IN_PARTS).any():  # they are remarks
            return header
        if length + 1 == self.width and self._has_row_names():
            moved = {column + 1: heading for column, heading in header.headings.items()}
            return header._replace(headings=moved)
        return header._replace(short_by=self.width - length)

    def _has_row_names(self) -> bool:
        """R writes a name or a number before each row, with no heading."""
        firsts = self.grid.cells(self.body, 0)
        counts_up = all(a.isdecimal() and b == str(int(a) + 1) for a, b in pairwise(firsts))
        return counts_up or all(kind_of(cell) == WORD for cell in firsts)


def _is_units(row: Row) -> bool:
    cells = [cell.lstrip("# ") for cell in row if not is_gap(cell)]
    units = [cell for cell in cells if UNIT.fullmatch(cell) or re.fullmatch(r"[(\[].*[)\]]", cell)]
    are_words = all(kind_of(cell) == WORD for cell in cells)
    return bool(units) and 2 * len(units) >= len(cells) and are_words
