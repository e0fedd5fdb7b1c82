"""A table as the sheet shows it: its lines and columns, with a spare one of each."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from game import Refusal
from game.maths.floats import Indices
from game.tables.column import Column
from game.tables.mends import Mends
from game.tables.table import Table

HEADING = -1  # the line above the first
MOST_AT_ONCE = 100_000  # cells
LONGEST_CELL = 1000  # letters
_UNMENDED = Mends()


class Cell(NamedTuple):
    line: int  # unlike rows, lines close up when one is deleted
    across: int


class Area(NamedTuple):
    lines: range
    across: range

    @classmethod
    def between(cls, one: Cell, other: Cell) -> "Area":
        top, bottom = sorted([one.line, other.line])
        left, right = sorted([one.across, other.across])
        return cls(range(top, bottom + 1), range(left, right + 1))

    @property
    def corner(self) -> Cell:
        return Cell(self.lines[0], self.across[0])

    @property
    def size(self) -> int:
        return len(self.lines) * len(self.across)

    def holds(self, cell: Cell) -> bool:
        return cell.line in self.lines and cell.across in self.across

    def cells(self) -> list[Cell]:
        check_size(self.size)
        return [Cell(line, across) for line in self.lines for across in self.across]


def check_size(cells: int) -> None:
    if cells > MOST_AT_ONCE:
        raise Refusal("too_many_at_once", most=MOST_AT_ONCE)


# Lines and rows


@lru_cache(maxsize=2)  # it is asked for each cell on screen
def _rows(table: Table) -> Indices:
    return np.delete(np.arange(table.height), list(table.mends.deleted))


def line_count(table: Table) -> int:
    return table.height - len(table.mends.deleted)


def row_at(table: Table, line: int) -> int:
    if line == HEADING:
        return HEADING
    beyond = line - line_count(table)
    return int(_rows(table)[line]) if beyond < 0 else table.height + beyond


def line_of(table: Table, row: int) -> int:
    return row - table.mends.deleted_above(row)


def column_at(table: Table, across: int) -> Column:
    """Past the last there are empty ones, which typing makes real."""
    beyond = across - len(table.columns)
    if beyond < 0:
        return table.columns[across]
    index = max(table.block.end, table.columns[-1].index + 1) + beyond
    return table.column_over(index)


def across_of(table: Table, place: int) -> int:
    return sum(column.place < place for column in table.columns)


def text_at(table: Table, cell: Cell) -> str:
    column = column_at(table, cell.across)
    return column.heading if cell.line == HEADING else column.cell(row_at(table, cell.line))


def filled_lines(table: Table, across: int) -> list[bool]:
    """Down one column, from its heading."""
    column = column_at(table, across)
    return [*map(bool, [column.heading, *column.cells_in(_rows(table))])]


# Changes


def with_cells(table: Table, texts: Mapping[Cell, str]) -> Table:
    """Only what differs from the file is kept, so a row or a column that is emptied goes again."""
    typed = dict(table.mends.typed)
    names = dict(table.mends.names)
    for cell, text in texts.items():
        text = " ".join(text.split())
        row = row_at(table, cell.line)
        in_file = replace(column_at(table, cell.across), mends=_UNMENDED)
        place = in_file.place
        if cell.line == HEADING:
            names[place] = text
            if text == in_file.heading:
                del names[place]
        else:
            typed[row, place] = text
            # A reload may have left the file's own cell out.
            is_unknown = table.lacks_columns and row < len(table.block.rows)
            if text == in_file.cell(row) and not is_unknown:
                del typed[row, place]
    return _mended(table, typed, names, table.mends.deleted)


def without_lines(table: Table, lines: Iterable[int]) -> Table:
    rows = {row_at(table, line) for line in lines if 0 <= line < line_count(table)}
    check_size(len(rows))
    typed = {key: text for key, text in table.mends.typed.items() if key[0] not in rows}
    return _mended(table, typed, table.mends.names, rows.union(table.mends.deleted))


def _mended(
    table: Table,
    typed: dict[tuple[int, int], str],
    names: Mapping[int, str],
    deleted: Iterable[int],
) -> Table:
    """What was decided of an added row goes when the row does."""
    in_file = len(table.block.rows)
    typed_in = {row for row, _ in typed}
    last = max(in_file - 1, max(typed_in, default=-1))
    decided = {}
    for row, use in table.mends.decided.items():
        if row < in_file or row in typed_in:
            decided[row] = use
    mends = Mends(
        MappingProxyType(typed),
        MappingProxyType(dict(names)),
        MappingProxyType(decided),
        tuple(sorted(row for row in deleted if row <= last)),
    )
    return table if mends == table.mends else replace(table, mends=mends)


def first_difference(before: Table, after: Table) -> Cell | None:
    """Where undo has changed something, as a cell of the table after."""
    old = before.mends
    new = after.mends
    changed = [key for key, _ in old.typed.items() ^ new.typed.items()]
    changed += [(HEADING, place) for place, _ in old.names.items() ^ new.names.items()]
    changed += [(row, 0) for row, _ in old.decided.items() ^ new.decided.items()]
    changed += [(row, 0) for row in set(old.deleted) ^ set(new.deleted)]
    if not changed or before.fingerprint != after.fingerprint:
        return None
    row, place = min(changed)
    return Cell(line_of(after, row), across_of(after, place))
