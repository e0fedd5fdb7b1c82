"""Words about data sets and the tables that they come from."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.model.data.datasets import Dataset
from game.words.numbers import exact, n_points, n_rows

if TYPE_CHECKING:
    from game.model.data.column import Column
    from game.model.data.layout import Skip
    from game.model.data.table import Table

HOLDS = {"numbers": "numbers", "words": "words", "dates": "dates", "nothing": "nothing"}
_SKIPS = {
    "gap": "with no {column}",
    "not_a_number": "where {column} is not a number",
    "comment": "marked with #",
    "too_long": "with more cells than the table",
    "too_short": "with too few cells to tell which is which",
    "summary": "labelled as a total or an average",
}


def title(dataset: Dataset | None) -> str:
    if dataset and dataset.source and len(dataset.source.table.sheets) > 1:
        return table_title(dataset.source.table)
    return (dataset and dataset.about.title) or "Generated data"


def table_title(table: "Table") -> str:
    return f"{table.name}, sheet {table.sheet}" if len(table.sheets) > 1 else table.name


def listing(columns: Sequence["Column"]) -> str:
    shown = [f"{c.place} {c.title} ({HOLDS[c.holds]})" for c in columns[:60]]
    return ", ".join(shown if len(columns) <= 60 else [*shown, f"and {len(columns) - 60} more"])


def skip_reasons(skipped: "Counter[Skip]") -> dict[str, int]:
    return {_SKIPS[skip.kind].format(column=skip.column): n for skip, n in skipped.most_common()}


def rows_tally(used: int, skipped: "Counter[Skip]") -> str:
    if not skipped:
        return f"{n_rows(used)} used, 0 skipped."
    reasons = [f"{amount:,} {reason}" for reason, amount in skip_reasons(skipped).items()]
    why = "; ".join(reasons if len(reasons) <= 4 else [*reasons[:4], "and others"])
    return f"{n_rows(used)} used, {skipped.total():,} skipped ({why})."


def tally(dataset: Dataset) -> str:
    if dataset.source is None:
        return f"{n_points(len(dataset.points))}."
    return rows_tally(len(dataset.points), dataset.source.skipped)


def weight_labels(dataset: Dataset, centre: float) -> tuple[str, str]:
    """The names of a board's axes, where it measures x from this centre."""
    if not centre:
        return "w₀: intercept", "w₁: slope"
    height = dataset.about.height or "{y} when {x} is {amount}"
    amount = dataset.x.amount(exact(centre))
    return "w₀: " + height.format(y=dataset.y.name, x=dataset.x.name, amount=amount), "w₁: slope"
