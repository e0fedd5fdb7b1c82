"""Several columns in one model: each weight alone, and with the others held fixed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from game.maths.floats import Indices
from game.maths.least_squares import Fit, solve
from game.maths.line import Line, NoSingleAnswer, Points
from game.model.datasets import Dataset, Source
from game.model.features import Feature, features_of, matrix
from game.model.text import number

if TYPE_CHECKING:
    from game.model.tables.column import Column


class Group(NamedTuple):
    name: str
    rows: Indices
    points: Points


def other_columns(dataset: Dataset) -> list["Column"]:
    """The columns that can join x: numbers, or words of a few kinds."""
    if dataset.source is None:
        return []
    table, used = dataset.source.table, (dataset.source.x, dataset.source.y)
    numeric = set(table.numeric)
    return [c for c in table.columns if c not in used and (c in numeric or len(c.categories) > 1)]


class Comparison:
    def __init__(self, dataset: Dataset, columns: Sequence["Column"]) -> None:
        self.dataset, self.columns, self.points = dataset, columns, dataset.points
        self.groups: list[Group] = []  # the kinds in the first column of words
        self.grouped_by = ""
        others = self._join(dataset.source) if dataset.source and columns else []
        by_column = [[Feature(dataset.x, self.points.x)], *others]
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
            raise NoSingleAnswer("No point has a value in all of these columns.")
        self.points, rows = self.points[np.flatnonzero(complete)], source.rows[complete]
        if words := next((column for column in self.columns if column.categories), None):
            places, self.grouped_by = source.table.values(words)[rows], words.label.name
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
        others = self._matrix[rows, 1:].mean(axis=0) @ fit.weights[1:]
        return Line(float(fit.intercept + others), float(fit.weights[0]))

    def amount(self, weight: float) -> str:
        return self.dataset.y.amount(("+" if weight > 0 else "") + number(weight))

    def per(self, feature: Feature) -> str:
        """What a weight is the difference for."""
        if feature.against:
            return f"compared with {feature.against}"
        name, unit = feature.label
        return f"per {unit or self.dataset.about.each.get(name, 'unit')}"

    def summary(self, fit: Fit, ridge: float) -> str:
        """What has happened to the first slope."""
        before, after, first = self.alone[0], float(fit.weights[0]), self.features[0]
        if before is None or not (self.columns or ridge):
            return (
                "So far x is alone, and it gets the credit for everything that goes along with it."
            )
        names = [column.label.name for column in self.columns]
        held = " and ".join(names) if len(names) < 3 else f"{len(names)} columns"
        changes = " and ".join([f"{held} held fixed"] * bool(names) + ["ridge"] * bool(ridge))
        flip = " It has changed sign." if before * after < 0 else ""
        return (
            f"With {changes}, the slope on {first.label.name} goes from {self.amount(before)} to "
            f"{self.amount(after)} {self.per(first)}.{flip}"
        )
