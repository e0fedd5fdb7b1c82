"""Words about data sets and the tables that they come from."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.model.data.datasets import Dataset
from game.words.numbers import exact, n_points, n_rows

if TYPE_CHECKING:
    from game.model.data.column import Column
    from game.model.data.table import Mark, Rows, Table

HOLDS = {"numbers": "numbers", "words": "words", "dates": "dates", "nothing": "nothing"}
# For each kind of mark: as it follows a count of rows, and as it stands beside one row.
_MARKS = {
    "gap": ("with no {column}", "a value is missing"),
    "not_a_number": ("where {column} is not a number", "not a number"),
    "not_a_date": ("where {column} is not a date", "not a date"),
    "coded": ("where {column} is a code for missing", "a code for missing"),
    "other_unit": ("where {column} is in another unit", "in another unit"),
    "comment": ("marked with #", "marked with #"),
    "too_long": ("with more cells than the table", "too many cells"),
    "too_short": ("with too few cells to tell which is which", "too few cells"),
    "summary": ("labelled as a total or an average", "sums up the others"),
    "left_out": ("left out", "left out"),
    "far": ("where {column} is far from the rest", "far from the rest"),
    "like_a_summary": ("labelled like a summary, though it is none", "a summary?"),
}
FIRST_FEW = 5


def title(dataset: Dataset | None) -> str:
    if dataset and dataset.source and not dataset.source.table.built_in:
        return table_title(dataset.source.table)
    return (dataset and dataset.about.title) or "Generated data"


def table_title(table: "Table") -> str:
    sheet = table.block.grid.sheet
    return f"{table.name}, sheet {sheet}" if sheet else table.name


def whereabouts(table: "Table") -> str:
    """What tells one of a file's tables from the others."""
    block = table.block
    first, last = block.row_number(0), block.row_number(len(block.rows) - 1)
    rows = f"all of rows {first} to {last}" if block.joined else f"rows {first} to {last}"
    names = ", ".join(column.title for column in table.columns[:4])
    return (
        f"sheet {block.grid.sheet}, {rows} ({names})" if block.grid.sheet else f"{rows} ({names})"
    )


def needs_the_file(table: "Table") -> str:
    if table.origin == "pasted":
        return "A reload keeps no unused column of words. Paste the table again to get them."
    return "A reload keeps only the columns in use. Open the file again to get the rest."


def listing(columns: Sequence["Column"]) -> str:
    shown = [f"{c.place} {c.title} ({HOLDS[c.holds]})" for c in columns[:60]]
    return ", ".join(shown if len(columns) <= 60 else [*shown, f"and {len(columns) - 60} more"])


def skip_reasons(skipped: "Counter[Mark]") -> dict[str, int]:
    return {mark_reason(mark): count for mark, count in skipped.most_common()}


def mark_reason(mark: "Mark") -> str:
    return _MARKS[mark.kind][0].format(column=mark.column)


def beside_its_row(mark: "Mark") -> str:
    return _MARKS[mark.kind][1]


def rows_by_number(table: "Table", rows: "Rows") -> list[str]:
    """A line for each reason, with the first few rows that it applies to."""
    lines = []
    for sentence, marks in (
        ("Skipped, {why}: {rows}.", rows.skipped),
        ("Kept, {why}: {rows}.", rows.doubted),
    ):
        for mark, marked in list(marks.items())[:8]:
            numbers = ", ".join(str(table.block.row_number(row)) for row in marked[:FIRST_FEW])
            listed = f"row {numbers}" if len(marked) == 1 else f"rows {numbers}"
            if len(marked) > FIRST_FEW:
                listed = f"rows {numbers} and {len(marked) - FIRST_FEW:,} more"
            lines.append(sentence.format(why=mark_reason(mark), rows=listed))
    return lines


def rows_tally(used: int, skipped: "Counter[Mark]") -> str:
    if not skipped:
        return f"{n_rows(used)} used, 0 skipped."
    reasons = [f"{amount:,} {why}" for why, amount in skip_reasons(skipped).items()]
    why = "; ".join(reasons if len(reasons) <= 4 else [*reasons[:4], "and others"])
    return f"{n_rows(used)} used, {skipped.total():,} skipped ({why})."


def tally(dataset: Dataset) -> str:
    if dataset.source is None:
        return f"{n_points(len(dataset.points))}."
    report = dataset.source.report
    text = rows_tally(len(dataset.points), report.counts)
    if report.doubted and not dataset.source.table.built_in:
        doubted = len({row for rows in report.doubted.values() for row in rows.tolist()})
        return f"{text} Marked as worth a look: {n_rows(doubted)}."
    return text


def weight_labels(dataset: Dataset, centre: float) -> tuple[str, str]:
    """The names of a board's axes, where it measures x from this centre.

    w₀ is always the height at x = 0, so the height at any other centre is called h.
    """
    if not centre:
        return "w₀: intercept", "w₁: slope"
    height = dataset.about.height or "{y} when {x} is {amount}"
    amount = dataset.x.amount(exact(centre))
    return "h: " + height.format(y=dataset.y.name, x=dataset.x.name, amount=amount), "w₁: slope"


def story(dataset: Dataset | None) -> str:
    if dataset is None:
        return (
            "Points scattered around a secret line, new in every round. "
            "You can also play on real measurements, or on your own data."
        )
    if dataset.about.story:
        return dataset.about.story
    return f"Predicting {dataset.y} from {dataset.x}.\n{tally(dataset)}"
