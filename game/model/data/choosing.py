"""From a name or a path to a table and its columns, asking where that is not plain."""

import os
import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game import ASSETS, Refusal
from game.maths.line import Points
from game.model.data.datasets import About, Dataset, Source, built_in, checked, is_saved_lab
from game.settings import GENERATED
from game.tables.blocks import Block, find_blocks
from game.tables.column import Column
from game.tables.files import read_grids
from game.tables.grid import BATCH, MOST_ROWS, Grid, Row
from game.tables.headers import Header
from game.tables.progress import Work, between, finish
from game.tables.reading import NOTHING_SAID, Question, Reading, Wanted
from game.tables.table import Rows, Table
from game.tables.text_files import read_text


class Draft(NamedTuple):
    """A table with the places of x and y, which may not give a data set yet."""

    table: Table
    x: int | None
    y: int | None

    @classmethod
    def of(cls, table: Table, wanted: Wanted = NOTHING_SAID) -> "Draft":
        """With the columns that are asked for, or else likely ones."""
        x, y = None, None
        with suppress(Refusal):
            xs, y_column = pick_columns(table, wanted)
            return cls(table, xs[0].place, y_column.place)
        with suppress(Refusal):
            x = table.find(wanted.x[0]).place if wanted.x else None
            y = table.find(wanted.y).place if wanted.y else None
        spare = [c.place for c in table.numeric if c.place not in (x, y)]
        return cls(
            table, x or (spare.pop(0) if spare else None), y or (spare[-1] if spare else None)
        )

    def dataset(self) -> Dataset:
        if self.x is None or self.y is None:
            raise Refusal("no_columns_yet")
        return from_table(self.table, self.table.column(self.x), self.table.column(self.y))


class Undecided(Refusal):
    """A table that someone has to look at before it can be used."""

    def __init__(self, why: Refusal, draft: Draft) -> None:
        super().__init__(why.kind, **why.blanks)
        self.draft = draft
        self.is_question = isinstance(why, Question)


def open_tables(data: str | Path, wanted: Wanted) -> Work[list[Table]]:
    """Every table behind a built-in name or a path."""
    name = str(data).casefold()
    if name in built_in():
        path = ASSETS / "data" / f"{name}.csv"
    elif re.fullmatch(r"[\w-]{,100}", name) and not os.path.isfile(data):
        raise Refusal("no_such_data", name=data, known=[GENERATED, *built_in()])
    elif is_saved_lab(data):
        raise Refusal("not_a_table", file=Path(data).name)
    else:
        name, path = "", Path(os.path.expanduser(data))
    grids = yield from read_grids(path, wanted.sheet)
    return [replace(table, built_in=name) for table in _tables(path.name, grids, wanted)]


def _tables(file: str, grids: Sequence[Grid], wanted: Wanted) -> list[Table]:
    found = [Table(block, wanted.reading) for grid in grids for block in find_blocks(grid)]
    if not found:
        raise Refusal("no_rows" if any(grid.width for grid in grids) else "empty", file=file)
    if any(table.height > MOST_ROWS for table in found):
        raise Refusal("too_many_rows", file=file, most=MOST_ROWS)
    # Scraps of working have no headings, and are shorter than a table that has.
    longest = max(
        (t.height for t in found if t.block.header.cells and len(t.numeric) > 1), default=0
    )
    fitting = [
        table
        for table in found
        if len(table.numeric) > 1 and table.height > 1
        if table.block.header.cells or table.height >= longest
    ] or [max(found, key=lambda table: (len(table.numeric), table.height))]
    siblings = tuple(table.block for table in fitting) if len(fitting) > 1 else ()
    return [replace(table, siblings=siblings) for table in fitting]


def pasted(name: str, text: str) -> Table:
    grid = finish(read_text(name, text))
    grid.digest = f"{len(text)} {zlib.crc32(text.encode(errors='replace'))}"
    return replace(_tables(name, [grid], Wanted())[0], origin="pasted")


def typed_table(name: str, headings: list[str], rows: Sequence[Row] = ()) -> Table:
    """A table whose shape is known, with nothing to look for."""
    grid, columns, lines = Grid(name), list(range(len(headings))), [headings, *rows]
    for start in range(0, len(lines), BATCH):
        grid.add_rows(lines[start : start + BATCH])
    grid.close()
    header = Header(dict(enumerate(headings)), headings, 0, columns, len(headings))
    block = Block(grid, 1 + np.arange(len(rows)), columns, header, np.zeros(len(rows), np.uint8))
    return Table(block, origin="typed")


def settled_table(
    name: str, headings: list[str], rows: Sequence[Row], words: tuple[int, ...]
) -> Table:
    """One whose rows have all been accepted before, so that none is skipped or asked about."""
    reading = Reading(".", no_other_codes=True, words=words)
    table = replace(typed_table(name, headings, rows), reading=reading, origin="file")
    return table.mended(decided=dict.fromkeys(range(len(rows)), True))


def pick_table(tables: list[Table], wanted: Wanted) -> Table:
    """Named columns find their table."""
    if wanted.table is not None:
        if wanted.table > len(tables):
            raise Refusal(
                "no_such_table",
                file=tables[0].name,
                number=wanted.table,
                tables=[*enumerate(tables, 1)],
            )
        return tables[wanted.table - 1]
    fitting, misses = [], []
    for number, table in enumerate(tables, 1):
        try:
            for name in filter(None, [*wanted.x, wanted.y]):
                table.find(name)
            fitting.append((number, table))
        except Refusal as miss:
            misses.append((table.height, -number, miss))
    if not fitting:
        raise max(misses)[2]
    if len(fitting) > 1:
        question = Question("which_table", file=tables[0].name, tables=fitting)
        raise Undecided(question, Draft.of(fitting[0][1], wanted))
    return fitting[0][1]


def pick_columns(table: Table, wanted: Wanted) -> tuple[list[Column], Column]:
    """Of just two columns of numbers the first is x, unless they are headed the other way."""
    if short_by := table.block.header.short_by:
        width = table.block.header.width
        raise Refusal("short_header", file=table.name, header=width - short_by, rows=width)
    xs = [table.find(name) for name in wanted.x]
    if not xs and table.built_in:
        xs = [table.find("1")]
    ys = []
    if wanted.y:
        ys = [table.find(wanted.y)]
    elif table.built_in:
        ys = [table.find("2")]
    if xs and ys:
        return xs, ys[0]
    for column in (xs + ys)[:1]:
        table.values(column)
    spare = [column for column in table.numeric if column not in xs + ys]
    needed = (not xs) + (not ys)
    if len(spare) < needed:
        raise Refusal(
            "too_few_columns", file=table.name, found=len(table.numeric), columns=table.columns
        )
    if len(spare) > needed:
        raise Question("which_columns", file=table.name, columns=table.columns)
    names = [column.named.name.casefold() for column in spare]
    if names[0] == "y" or names[-1] == "x":
        spare.reverse()
    return xs or spare[:1], (ys or spare[-1:])[0]


def open_data(data: str | Path, wanted: Wanted = NOTHING_SAID) -> Work[Dataset]:
    """Raises Undecided where there is a table, but not yet a data set."""
    table = pick_table((yield from between(0, 0.7, open_tables(data, wanted))), wanted)
    draft = Draft.of(table, wanted)
    for start, place in ((0.7, draft.x), (0.85, draft.y)):
        if place and table.column(place).holds == "numbers":
            yield from between(start, start + 0.15, table.column(place).scanning())
    try:
        xs, y = pick_columns(table, wanted)
        return from_table(table, xs[0], y)
    except Refusal as why:
        raise Undecided(why, draft) from None


def usable_rows(table: Table, columns: Sequence[Column]) -> Rows:
    rows = table.rows(columns)
    if len(rows.used) < 2:
        raise Refusal("too_few_usable", file=table.name, used=len(rows.used), skipped=rows.counts)
    return rows


def from_table(table: Table, x: Column, y: Column) -> Dataset:
    if x is y:
        raise Refusal("both_x_and_y", name=x.title)
    xs, ys = table.read(x), table.read(y)
    rows = usable_rows(table, [x, y])
    about = built_in().get(table.built_in) or About(table.name)
    if table.built_in and ((x.place, y.place) != (1, 2) or table.mends):
        about = About(about.title, credit=about.credit, each=about.each)
    points = Points(xs.numbers[rows.used], ys.numbers[rows.used])
    source = Source(table, x.place, y.place, rows.used, rows)
    return checked(Dataset(points, about, xs.label, ys.label, source))
