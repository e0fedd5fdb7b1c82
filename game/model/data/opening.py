"""From a name or a path to a data set. Importing this loads the whole table reader."""

import os
import re
from dataclasses import replace
from pathlib import Path

from game import ASSETS, Refusal
from game.maths.line import Points
from game.model.data.datasets import About, Dataset, Source, built_in, checked, is_saved_lab
from game.settings import GENERATED
from game.tables.choosing import Draft, pick_columns, pick_table, tables_in, usable_rows
from game.tables.column import Column
from game.tables.files import read_grids
from game.tables.progress import Work, between
from game.tables.reading import NOTHING_SAID, Undecided, Wanted
from game.tables.scans import scanning
from game.tables.table import Table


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
        name = ""
        path = Path(os.path.expanduser(data))
    grids = yield from read_grids(path, wanted.sheet)
    return [replace(table, built_in=name) for table in tables_in(path.name, grids, wanted.reading)]


def open_data(data: str | Path, wanted: Wanted = NOTHING_SAID) -> Work[Dataset]:
    """Raises Undecided where there is a table, but not yet a data set."""
    tables = yield from between(0, 0.8, open_tables(data, wanted))
    table = pick_table(tables, wanted)
    draft = Draft.of(table, wanted)
    for start, place in ((0.8, draft.x), (0.9, draft.y)):
        if place and table.column(place).holds == "numbers":
            yield from between(start, start + 0.1, scanning(table.column(place)))
    try:
        xs, y = pick_columns(table, wanted)
        return from_table(table, xs[0], y)
    except Refusal as why:
        raise Undecided(why, draft) from None


def draft_of(source: Source) -> Draft:
    return Draft(source.table, source.x, source.y)


def from_draft(draft: Draft) -> Dataset:
    if draft.x is None or draft.y is None:
        raise Refusal("no_columns_yet")
    return from_table(draft.table, draft.table.column(draft.x), draft.table.column(draft.y))


def from_table(table: Table, x: Column, y: Column) -> Dataset:
    if x is y:
        raise Refusal("both_x_and_y", name=x.title)
    xs = table.read(x)
    ys = table.read(y)
    rows = usable_rows(table, [x, y])
    about = built_in().get(table.built_in) or About(table.name)
    if table.built_in and ((x.place, y.place) != (1, 2) or table.mends):
        about = About(about.title, credit=about.credit, each=about.each)
    points = Points(xs.numbers[rows.used], ys.numbers[rows.used])
    source = Source(table, x.place, y.place, rows.used, rows)
    return checked(Dataset(points, about, xs.label, ys.label, source))
