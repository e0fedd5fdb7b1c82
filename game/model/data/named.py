"""A data set by its name."""

from functools import cache

from game.model.data.datasets import Dataset
from game.settings import GENERATED
from game.tables.progress import finish


@cache
def named(name: str) -> Dataset | None:
    """A built-in data set, or None for generated data."""
    if name == GENERATED:
        return None
    from game.model.data.opening import open_data  # late, since a classic round needs no reader

    return finish(open_data(name))
