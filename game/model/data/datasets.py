"""Data sets: the built-in ones, people's files, and tinkerers' functions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from game import ASSETS, Refusal
from game.maths.floats import Array, Indices, largest
from game.maths.line import Points
from game.model.tinkering import call
from game.phrase import Phrase
from game.settings import GENERATED, MOST_POINTS, Function
from game.tables.label import Label

if TYPE_CHECKING:  # the table reader is imported only when a file is read, to keep launch quick
    from game.tables.rows import Rows
    from game.tables.table import Table


@dataclass(frozen=True)
class About:
    """The words that go with a data set. assets/data/datasets.toml explains each."""

    title: str = ""
    story: str = ""
    credit: str = ""
    teaser: str = ""
    answer: str = ""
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
    x: int  # the columns' places
    y: int
    rows: Indices  # the table's row for each point, or −1 for a point added in the lab
    report: "Rows"


@dataclass(frozen=True, eq=False)
class Dataset:
    """Points, with their names and where they came from."""

    points: Points
    about: About
    x: Label
    y: Label
    source: Source | None = None

    def edited(
        self, added: int, placed: Sequence[tuple[int, float, float]], removed: Sequence[int]
    ) -> "Dataset":
        """With room for more points, some put in new places, and some taken out."""
        x = np.append(self.points.x, np.zeros(added))
        y = np.append(self.points.y, np.zeros(added))
        for index, new_x, new_y in placed:
            x[index] = new_x
            y[index] = new_y
        source = self.source and replace(
            self.source, rows=np.append(self.source.rows, np.full(added, -1))
        )
        grown = replace(self, points=Points(x, y), source=source)
        return grown.taking(np.delete(np.arange(len(x)), list(removed)))

    def taking(self, indices: Indices) -> "Dataset":
        source = self.source and replace(self.source, rows=self.source.rows[indices])
        return replace(self, points=self.points[indices], source=source)


@cache
def built_in() -> dict[str, About]:
    import tomllib

    catalogue = tomllib.loads((ASSETS / "data" / "datasets.toml").read_text(encoding="utf-8"))
    return {name: About(**_as_phrases(words)) for name, words in catalogue.items()}


def _as_phrases(words: dict[str, Any]) -> dict[str, Any]:
    """So that they are translated."""
    phrases: dict[str, Any] = {}
    for key, value in words.items():
        if isinstance(value, str):
            phrases[key] = Phrase(value)
        elif isinstance(value, dict):
            phrases[key] = _as_phrases(value)
        else:
            phrases[key] = value
    return phrases


def identity(dataset: Dataset | None) -> str:
    """What tells one choice of data from another."""
    if dataset is None:
        return GENERATED
    if dataset.source and dataset.about.story:
        return dataset.source.table.built_in
    return f"{dataset.about.title}: {dataset.x} → {dataset.y}, {len(dataset.points)}"


def glimpse(name: str) -> Points:
    """A built-in set's points, without waking the table reader."""
    path = ASSETS / "data" / f"{name}.csv"
    return Points(*np.loadtxt(path, delimiter=",", skiprows=1, usecols=(0, 1), encoding="utf-8").T)


def is_saved_lab(data: object) -> bool:
    return isinstance(data, str | Path) and str(data).lower().endswith(".json")


def from_function(function: Function) -> Dataset:
    points = call(function, (), _as_points)
    return checked(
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


def checked(dataset: Dataset) -> Dataset:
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
