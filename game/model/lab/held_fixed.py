"""Several columns in one model: each weight alone, and with the others held fixed."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from game import Problem
from game.maths.careful import NoSingleAnswer
from game.maths.floats import Indices
from game.maths.least_squares import Fit, solve
from game.maths.line import Line, Points
from game.model.data.datasets import Dataset, Source
from game.model.data.features import Feature, features_of, matrix

if TYPE_CHECKING:
    from game.tables.column import Column


class Group(NamedTuple):
    name: str
    rows: Indices
    points: Points


class Preview(NamedTuple):
    """What ticking one column would do to the slope on x."""

    name: str
    slope: float | None  # None where there would be no single answer
    n: int  # of the points that have a value in it
    groups: list[Group]


def other_columns(dataset: Dataset, held: Sequence[int] = ()) -> list["Column"]:
    """The columns that can join x: numbers, words of a few kinds, and any that already have."""
    source = dataset.source
    if source is None:
        return []
    numeric = set(source.table.numeric)
    numeric.update(column for column in source.table.columns if column.is_a_measure)
    return [
        column
        for column in source.table.columns
        if column.place not in (source.x, source.y)
        if column.place in held or column in numeric or len(column.categories) > 1
    ]


class HeldFixed:
    def __init__(self, dataset: Dataset, columns: Sequence["Column"]) -> None:
        self.dataset = dataset
        self.columns = columns
        self.points = dataset.points
        self.groups: list[Group] = []  # the kinds in the first column of words
        self.grouped_by = ""
        joined = self._join(dataset.source) if dataset.source and columns else []
        by_column = [[Feature(dataset.x, self.points.x)], *joined]
        self.features = [feature for features in by_column for feature in features]
        self._matrix = matrix(self.features)

        # Each feature's weight when its column is the only one, where it has a single answer.
        self.alone: list[float | None] = []
        self.line_alone: Line | None = None
        self.largest_standardised = 0.0
        for features in by_column:
            try:
                fit = self._solve(features, 0.0)
            except NoSingleAnswer:
                self.alone += [None] * len(features)
                continue
            if not self.alone:
                self.line_alone = Line(fit.intercept, float(fit.weights[0]))
            self.alone += fit.weights.tolist()
            self.largest_standardised = max(self.largest_standardised, *abs(fit.standardised))

    def _join(self, source: Source) -> list[list[Feature]]:
        """Keeps the points that have a value in every column, and returns those values."""
        complete = source.rows >= 0
        for column in self.columns:
            complete &= np.isfinite(source.table.values(column)[source.rows])
        if not complete.any():
            raise NoSingleAnswer("no_complete_point")
        self.points = self.points[np.flatnonzero(complete)]
        rows = source.rows[complete]
        if words := next((column for column in self.columns if column.categories), None):
            self.grouped_by = words.label.name
            places = source.table.values(words)[rows]
            for place, word in enumerate(words.categories):
                if len(members := np.flatnonzero(places == place)):
                    self.groups.append(Group(word, members, self.points[members]))
        return [features_of(source.table, column, rows) for column in self.columns]

    def _solve(self, features: Sequence[Feature], ridge: float) -> Fit:
        return solve(matrix(features), self.points.y, [f.label.name for f in features], ridge)

    def together(self, ridge: float) -> Fit:
        return self._solve(self.features, ridge)

    def line_within(self, fit: Fit, rows: Indices | slice) -> Line:
        """The model as a line in x, with the other columns at their averages over these rows."""
        lift = self._matrix[rows, 1:].mean(axis=0) @ fit.weights[1:]
        return Line(float(fit.intercept + lift), float(fit.weights[0]))


@lru_cache(maxsize=1)
def previews(dataset: Dataset, places: tuple[int, ...]) -> list[Preview]:
    """Of the columns in these places, each held fixed on its own."""
    found = []
    for column in other_columns(dataset):
        if column.place not in places:
            continue
        try:
            model = HeldFixed(dataset, [column])
            slope = float(model.together(0.0).weights[0])
            found.append(Preview(column.label.name, slope, len(model.points), model.groups))
        except Problem:
            found.append(Preview(column.label.name, None, len(dataset.points), []))
    return found


@lru_cache(maxsize=1)
def _model(dataset: Dataset, places: tuple[int, ...]) -> HeldFixed:
    columns = {column.place: column for column in other_columns(dataset, places)}
    return HeldFixed(dataset, [columns[place] for place in places])


@lru_cache(maxsize=1)
def held_fixed(
    dataset: Dataset, places: tuple[int, ...], ridge: float
) -> tuple[HeldFixed, Fit | Problem]:
    """The model with the columns in these places, and its fit or the reason that it has none."""
    model = None
    try:
        model = _model(dataset, places)
        return model, model.together(ridge)
    except Problem as why:
        return model or _model(dataset, ()), why
