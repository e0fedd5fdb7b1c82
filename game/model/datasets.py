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

from game import ASSETS, Problem
from game.maths.floats import Array, Indices, largest
from game.maths.line import Points
from game.model.text import Label, count, exact
from game.model.tinkering import call
from game.settings import GENERATED, MOST_POINTS, Function

if TYPE_CHECKING:  # the table reader is imported only when a file is read, to keep launch quick
    from game.model.tables.column import Column
    from game.model.tables.table import Table


@dataclass(frozen=True)
class About:
    """The words that go with a data set. assets/data/datasets.toml explains each."""

    title: str
    story: str = ""
    credit: str = ""
    when: str = ""
    slope: str = ""
    directions: Sequence[str] = ("higher", "lower")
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
    skipped: Counter[str]


@dataclass(frozen=True, eq=False)
class Dataset:
    points: Points
    about: About
    x: Label
    y: Label
    source: Source | None = None

    @property
    def tally(self) -> str:
        if self.source is None:
            return f"{count(len(self.points), 'point')}."
        return self.source.table.tally(len(self.points), self.source.skipped)

    def height_at(self, x: float) -> str:
        """What w₀ means when x is measured from here: "child's height when the parents are…"."""
        amount = self.x.amount(exact(x))
        when = self.about.when.format(amount) or f"{self.x.name} is {amount}"
        return f"{self.y.name} when {when}"

    def moved(self, index: int, x: float, y: float) -> "Dataset":
        points = Points(self.points.x.copy(), self.points.y.copy())
        points.x[index], points.y[index] = x, y
        return replace(self, points=points)

    def added(self, x: float, y: float) -> "Dataset":
        points = Points(np.append(self.points.x, x), np.append(self.points.y, y))
        source = self.source and replace(self.source, rows=np.append(self.source.rows, -1))
        return replace(self, points=points, source=source)

    def removed(self, index: int) -> "Dataset":
        kept = np.delete(np.arange(len(self.points)), index)
        source = self.source and replace(self.source, rows=self.source.rows[kept])
        return replace(self, points=self.points[kept], source=source)


class Undecided(Problem):
    """A table whose columns or decimal mark have still to be chosen."""

    def __init__(
        self, message: str, table: "Table", x: "Column | None", y: "Column | None"
    ) -> None:
        super().__init__(message)
        self.table, self.x, self.y = table, x, y


@cache
def built_in() -> dict[str, About]:
    import tomllib

    catalogue = tomllib.loads((ASSETS / "data" / "datasets.toml").read_text(encoding="utf-8"))
    return {name: About(**words) for name, words in catalogue.items()}


def open_table(data: str | Path, sheet: str | None = None, decimal: str | None = None) -> "Table":
    """The table behind a built-in name or a path."""
    from game.model.tables.table import Table

    if (name := str(data).casefold()) in built_in():
        return Table(ASSETS / "data" / f"{name}.csv", sheet)
    if re.fullmatch(r"[\w-]{,100}", name) and not os.path.isfile(data):
        names = ", ".join([GENERATED, *built_in()])
        raise Problem(f'There is no file or data set called "{data}". The data sets are: {names}.')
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
    from game.model.tables.table import Choose

    try:
        xs, y_column = pick_columns(table, x, y)
        return from_table(table, xs[0], y_column)
    except Choose as question:
        x_column = table.find(x[0]) if x else None
        raise Undecided(str(question), table, x_column, table.find(y) if y else None) from None


def from_table(table: "Table", x: "Column", y: "Column") -> Dataset:
    if x is y:
        raise Problem(f'"{x.title}" is both x and y. Choose two different columns.')
    xs, ys = table.numbers(x), table.numbers(y)
    rows, skipped = table.usable_rows([x, y])
    about = _about(table)
    if about is None:
        about = About(table.title)
    elif (x.place, y.place) != (1, 2):
        about = About(about.title, credit=about.credit, each=about.each)
    source = Source(table, x, y, rows, skipped)
    return _checked(Dataset(Points(xs[rows], ys[rows]), about, x.label, y.label, source))


def from_function(function: Function) -> Dataset:
    points = call(function, (), _as_points)
    return _checked(
        Dataset(
            points, About(getattr(function, "__name__", "your function")), Label("x"), Label("y")
        )
    )


def _as_points(result: Any) -> Points:
    try:
        x, y = (np.array(values, dtype=float) for values in result)
    except (TypeError, ValueError, OverflowError):
        raise Problem("Return two lists of numbers: return x, y") from None
    if x.ndim != 1 or x.shape != y.shape or not 2 <= len(x) <= MOST_POINTS:
        raise Problem(f"Return x and y as two lists of equal length, from 2 to {MOST_POINTS:,}.")
    if not (np.isfinite(x).all() and np.isfinite(y).all()):
        raise Problem("Some of those values are NaN or infinite. Return only ordinary numbers.")
    return Points(x, y)


def _checked(dataset: Dataset) -> Dataset:
    x = dataset.points.x
    check_size(x, dataset.x.name)
    check_size(dataset.points.y, dataset.y.name)
    if np.ptp(x) <= 1e-13 * largest(x):
        raise Problem(
            f'"{dataset.x.name}" never varies: it is always {exact(x[0])}, so there is no slope '
            "to find. Choose another x."
        )
    return dataset


def check_size(values: Array, name: str) -> None:
    """Sums of squares of larger or smaller numbers would not fit in a float."""
    size = largest(values)
    if size and not 1e-40 <= size <= 1e40:
        raise Problem(
            f'"{name}" reaches {size:.3g}, outside the limits of 1e-40 to 1e40. '
            "Measure it in other units."
        )
