"""A table's columns as the features of one model."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from game.maths.floats import Array, Indices
from game.model.data.datasets import check_size
from game.phrase import Phrase
from game.tables.label import Label

if TYPE_CHECKING:
    from game.tables.column import Column
    from game.tables.table import Table


class Feature(NamedTuple):
    label: Label
    values: Array
    kind: str = ""  # for a category
    against: str = ""  # the category that it is compared with


def features_of(table: "Table", column: "Column", rows: Indices) -> list[Feature]:
    """A column of numbers is one feature. Each category but the first is a feature of 0s and 1s."""
    values = table.values(column)[rows]
    present = []
    for place, word in enumerate(column.categories):
        if place in values:
            present.append((word, values == place))
    if len(present) < 2:
        check_size(values, column.title)
        return [Feature(table.label(column), values)]
    first_word, _ = present[0]
    features = []
    for word, matches in present[1:]:
        name = Phrase("{column}: {kind}", column=column.label.name, kind=word)
        features.append(Feature(Label(name), matches.astype(float), word, first_word))
    return features


def matrix(features: Sequence[Feature]) -> Array:
    return np.column_stack([feature.values for feature in features])
