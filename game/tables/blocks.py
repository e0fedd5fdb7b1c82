"""A block is where one table stands in a grid: its rows, its columns and its header."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from game.maths.floats import Indices
from game.tables.grid import Flags, Grid, Kinds
from game.tables.headers import Header

# What the file itself says about a row.
FITS = 0
COMMENT = 1
TOO_LONG = 2
TOO_SHORT = 3
USE = 4  # these two were decided in the sheet, and saved with the table
LEAVE_OUT = 5


class Excerpt(NamedTuple):
    """What the cells that were cut from a table had said about how to read the rest."""

    marks: frozenset[str]  # the decimal marks that they proved
    codes: frozenset[float]  # that they declared to mean "missing"
    lacks_columns: bool


@dataclass(frozen=True, eq=False)
class Block:
    grid: Grid
    rows: Indices  # the grid's
    columns: list[int]
    header: Header
    standing: Kinds  # of each row
    end: int  # the column after its last, which an excerpt may lack
    first_place: int = 0  # the grid's column that counts as column 1
    joined: bool = False  # whether it is several blocks with one header, taken together
    excerpt: Excerpt | None = None  # if this is only what a reload kept of it

    @classmethod
    def whole(cls, grid: Grid, width: int) -> "Block":
        """A header in the first row and data in all the others, with nothing to look for."""
        columns = list(range(width))
        headings = dict(enumerate(grid.row(0, columns)))
        header = Header(headings, headings, 0, columns, width)
        rows = np.arange(1, grid.height)
        return cls(grid, rows, columns, header, np.full(len(rows), FITS, np.uint8), width)

    @property
    def fingerprint(self) -> str:
        """The same whenever the same table is read from the same file."""
        extent = (self.row_number(0), len(self.rows), self.first_place)
        return f"{self.grid.digest} {self.grid.sheet} {extent}"

    def place_of(self, column: int) -> int:
        return column - self.first_place + 1

    def part(self, start: int, end: int) -> "Block":
        return replace(self, rows=self.rows[start:end], standing=self.standing[start:end])

    def row_number(self, row: int) -> int:
        """As a spreadsheet shows it. Row −1 is the header, and added rows count on."""
        if row < 0:
            return self.header.last_row + self.grid.first_row
        if row < len(self.rows):
            return int(self.rows[row]) + self.grid.first_row
        return self.row_number(len(self.rows) - 1) + 1 + row - len(self.rows)


def after_blank(grid: Grid, rows: Indices) -> Flags:
    """Which of these rows come after a blank one. In a double-spaced sheet, none counts."""
    uncommented = rows - np.cumsum(grid.comments)[rows] + grid.comments[rows]
    apart: Flags = np.diff(uncommented, prepend=uncommented[:1]) > 1
    if len(rows) >= 4 and apart.mean() >= 0.6:
        return np.zeros_like(apart)
    return apart
