"""From grids to one table and its columns, asking where that is not plain."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game import Refusal
from game.tables import blocks
from game.tables.blocks import Block
from game.tables.column import Column
from game.tables.finding import find_blocks
from game.tables.grid import MOST_ROWS, Grid, Row
from game.tables.progress import finish
from game.tables.reading import NOTHING_SAID, Question, Reading, Undecided, Wanted
from game.tables.rows import Rows, rows_of
from game.tables.table import Table
from game.tables.text_files import read_text


class Draft(NamedTuple):
    """A table with the places of x and y, which may not give a data set yet."""

    table: Table
    x: int | None
    y: int | None

    @classmethod
    def of(cls, table: Table, wanted: Wanted = NOTHING_SAID) -> "Draft":
        """With the columns that are asked for, or else likely ones."""
        with suppress(Refusal):
            xs, y_column = pick_columns(table, wanted)
            return cls(table, xs[0].place, y_column.place)
        x = None
        y = None
        with suppress(Refusal):
            x = table.find(wanted.x[0]).place if wanted.x else None
            y = table.find(wanted.y).place if wanted.y else None
        spare = [column.place for column in table.numeric if column.place not in (x, y)]
        if spare and not x:
            x = spare.pop(0)
        if spare and not y:
            y = spare[-1]
        return cls(table, x, y)


def tables_in(file: str, grids: Sequence[Grid], reading: Reading) -> list[Table]:
    found = [Table(block, reading) for grid in grids for block in find_blocks(grid)]
    if not found:
        raise Refusal("no_rows" if any(grid.width for grid in grids) else "empty", file=file)
    if any(table.height > MOST_ROWS for table in found):
        raise Refusal("too_many_rows", file=file, most=MOST_ROWS)
    usable = [table for table in found if len(table.numeric) > 1 and table.height > 1]
    # Scraps of working have no headings, and are no longer than a table that has.
    longest = max((table.height for table in usable if table.block.header.cells), default=0)
    usable = [table for table in usable if table.block.header.cells or table.height > longest]
    if not usable:
        return [max(found, key=lambda table: (len(table.numeric), table.height))]
    siblings = tuple(table.block for table in usable) if len(usable) > 1 else ()
    return [replace(table, siblings=siblings) for table in usable]


def pasted(name: str, text: str) -> Table:
    grid = finish(read_text(name, text))
    grid.digest = f"{len(text)} {zlib.crc32(text.encode(errors='replace'))}"
    return replace(tables_in(name, [grid], Reading())[0], origin="pasted")


def blank_table(name: str) -> Table:
    return Table(Block.whole(Grid.of(name, [["x", "y"]]), 2), origin="typed")


def with_x_and_y_named(draft: Draft) -> Draft:
    """In a typed table, they head whichever columns have that role and no name of their own."""
    block = draft.table.block
    headings = {place - 1: name for place, name in ((draft.x, "x"), (draft.y, "y")) if place}
    if draft.table.origin != "typed" or headings == block.header.headings:
        return draft
    block = replace(block, header=block.header._replace(headings=headings))
    return draft._replace(table=replace(draft.table, block=block))


def settled_table(name: str, headings: Row, rows: Sequence[Row], words: tuple[int, ...]) -> Table:
    """One whose rows have all been accepted before, so that none is skipped or asked about."""
    block = Block.whole(Grid.of(name, [headings, *rows]), len(headings))
    block.standing[:] = blocks.USE
    return Table(block, Reading(".", no_other_codes=True, words=words, as_written=True))


def pick_table(tables: list[Table], wanted: Wanted) -> Table:
    """Named columns find their table."""
    file = tables[0].name
    numbered = list(enumerate(tables, 1))
    if wanted.table is not None:
        if wanted.table > len(tables):
            raise Refusal("no_such_table", file=file, number=wanted.table, tables=numbered)
        return tables[wanted.table - 1]
    names = [name for name in (*wanted.x, wanted.y) if name]
    fitting = [(number, table) for number, table in numbered if _has_all(table, names)]
    if not fitting:
        return max(tables, key=lambda table: table.height)  # whose columns the refusal will list
    _, first = fitting[0]
    if len(fitting) > 1:
        raise Undecided(Question("which_table", file=file, tables=fitting), Draft.of(first, wanted))
    return first


def _has_all(table: Table, names: list[str]) -> bool:
    try:
        return all(map(table.find, names))
    except Refusal:
        return False


def pick_columns(table: Table, wanted: Wanted) -> tuple[list[Column], Column]:
    """Of just two columns of numbers the first is x, unless they are headed the other way."""
    header = table.block.header
    if header.short_by:
        cells = header.width - header.short_by
        raise Refusal("short_header", file=table.name, header=cells, rows=header.width)
    xs = [table.find(name) for name in wanted.x]
    ys = [table.find(wanted.y)] if wanted.y else []
    if table.built_in:
        xs = xs or [table.column(1)]
        ys = ys or [table.column(2)]
    if xs and ys:
        return xs, ys[0]
    if xs or ys:
        table.values((xs or ys)[0])  # a fault in the named column is the one to report
    spare = [column for column in table.numeric if column not in xs + ys]
    needed = 1 if xs or ys else 2
    if len(spare) < needed:
        found = len(table.numeric)
        raise Refusal("too_few_columns", file=table.name, found=found, columns=table.columns)
    if len(spare) > needed:
        raise Question("which_columns", file=table.name, columns=table.columns)
    names = [column.named.name.casefold() for column in spare]
    if names[0] == "y" or names[-1] == "x":
        spare.reverse()
    return xs or spare[:1], ys[0] if ys else spare[-1]


def usable_rows(table: Table, columns: Sequence[Column]) -> Rows:
    rows = rows_of(table, columns)
    if len(rows.used) < 2:
        raise Refusal("too_few_usable", file=table.name, used=len(rows.used), skipped=rows.counts)
    return rows
