"""Data sets: the built-in ones, people's files, and tinkerers' functions."""

import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from game import ASSETS, Refusal
from game.maths.floats import Array, Indices, largest
from game.maths.line import Points
from game.model.data.label import Label
from game.model.tinkering import call
from game.settings import GENERATED, MOST_POINTS, Function

if TYPE_CHECKING:  # the table reader is imported only when a file is read, to keep launch quick
    from game.model.data.column import Column
    from game.model.data.layout import Skip
    from game.model.data.table import Table


@dataclass(frozen=True)
class About:
    """The words that go with a data set. assets/data/datasets.toml explains each."""

    title: str = ""
    story: str = ""
    credit: str = ""
    family: str = ""
    height: str = ""
    rising: str = ""
    falling: str = ""
    each: Mapping[str, str] = field(default_factory=dict)
    diagonal: bool = False
    bad_line: Sequence[float] = ()


@dataclass(frozen=True, eq=False)
class Source:
    """Where in a table the points came from."""

    table: "Table"
    x: "Column"
    y: "Column"
    rows: Indices  # the table's row for each point, or −1 for a point added in the lab
    skipped: "Counter[Skip]"


@dataclass(frozen=True, eq=False)
class Dataset:
    points: Points
    about: About
    x: Label
    y: Label
    source: Source | None = None

    def edited(
        self, added: int, placed: Sequence[tuple[int, float, float]], removed: Sequence[int]
    ) -> "Dataset":
        """With room for more points, some put in new places, and some taken out."""
        x, y = (np.append(values, np.zeros(added)) for values in (self.points.x, self.points.y))
        for index, new_x, new_y in placed:
            x[index], y[index] = new_x, new_y
        kept, source = np.delete(np.arange(len(x)), list(removed)), self.source
        if source:
            source = replace(source, rows=np.append(source.rows, np.full(added, -1))[kept])
        return replace(self, points=Points(x, y)[kept], source=source)


class Undecided(Refusal):
    """A table whose columns or decimal mark have still to be chosen."""

    def __init__(
        self, question: Refusal, table: "Table", x: "Column | None", y: "Column | None"
    ) -> None:
        super().__init__(question.kind, **question.blanks)
        self.table, self.x, self.y = table, x, y


@cache
def built_in() -> dict[str, About]:
    import tomllib

    catalogue = tomllib.loads((ASSETS / "data" / "datasets.toml").read_text(encoding="utf-8"))
    return {name: About(**words) for name, words in catalogue.items()}


def open_table(data: str | Path, sheet: str | None = None, decimal: str | None = None) -> "Table":
    """The table behind a built-in name or a path."""
    from game.model.data.table import Table

    if (name := str(data).casefold()) in built_in():
        return Table(ASSETS / "data" / f"{name}.csv", sheet)
    if re.fullmatch(r"[\w-]{,100}", name) and not os.path.isfile(data):
        raise Refusal("no_such_data", name=data, known=[GENERATED, *built_in()])
    return Table(Path(os.path.expanduser(data)), sheet, decimal)


def _about(table: "Table") -> About | None:
    """None for anyone's own file, even one that is kept among the built-in ones."""
    among_ours = table.path.parent == ASSETS / "data" and table.path.suffix == ".csv"
    return built_in().get(table.path.stem) if among_ours else None


def pick_columns(
    table: "Table", x: Sequence[str], y: str | None
) -> tuple[list["Column"], "Column"]:
    if _about(table):
        return table.pick(x or ["1"], y or "2")
    return table.pick(x, y)


def choose(table: "Table", x: Sequence[str] = (), y: str | None = None) -> Dataset:
    """The data set in a table. Raises Undecided if someone has to be asked."""
    from game.model.data.table import Choose

    try:
        xs, y_column = pick_columns(table, x, y)
        return from_table(table, xs[0], y_column)
    except Choose as question:
        x_column = table.find(x[0]) if x else None
        raise Undecided(question, table, x_column, table.find(y) if y else None) from None


def from_table(table: "Table", x: "Column", y: "Column") -> Dataset:
    if x is y:
        raise Refusal("both_x_and_y", name=x.title)
    xs, ys = table.numbers(x), table.numbers(y)
    rows, skipped = table.usable_rows([x, y])
    about = _about(table)
    if about is None:
        about = About(table.name)
    elif (x.place, y.place) != (1, 2):
        about = About(about.title, credit=about.credit, each=about.each)
    source = Source(table, x, y, rows, skipped)
    return _checked(Dataset(Points(xs[rows], ys[rows]), about, x.label, y.label, source))


def from_function(function: Function) -> Dataset:
    points = call(function, (), _as_points)
    return _checked(
        Dataset(points, About(getattr(function, "__name__", "DATA")), Label("x"), Label("y"))
    )


def _as_points(result: Any) -> Points:
    try:
        x, y = (np.array(values, dtype=float) for values in result)
    except (TypeError, ValueError, OverflowError):
        raise Refusal("not_two_lists") from None
    if x.ndim != 1 or x.shape != y.shape or not 2 <= len(x) <= MOST_POINTS:
        raise Refusal("unequal_lists", most=MOST_POINTS)
    if not (np.isfinite(x).all() and np.isfinite(y).all()):
        raise Refusal("not_finite")
    return Points(x, y)


def _checked(dataset: Dataset) -> Dataset:
    x = dataset.points.x
    check_size(x, dataset.x.name)
    check_size(dataset.points.y, dataset.y.name)
    if np.ptp(x) <= 1e-13 * largest(x):
        raise Refusal("constant_x", name=dataset.x.name, value=float(x[0]))
    return dataset


def check_size(values: Array, name: str) -> None:
    """Sums of squares of larger or smaller numbers would not fit in a float."""
    size = largest(values)
    if size and not 1e-40 <= size <= 1e40:
        raise Refusal("out_of_range", name=name, size=f"{size:.3g}")


def built_in_name(dataset: Dataset) -> str | None:
    return (
        dataset.source.table.path.stem if dataset.source and _about(dataset.source.table) else None
    )
