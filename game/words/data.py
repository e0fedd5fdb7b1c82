"""Words about data sets and the tables that they come from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.maths.floats import Indices
from game.model.data.datasets import Dataset
from game.words.language import tr, tr_count
from game.words.numbers import exact, number

if TYPE_CHECKING:  # the table reader is loaded late, to keep launch quick
    from game.tables.column import Column
    from game.tables.rows import Mark, Rows
    from game.tables.table import Table


class _MarkWords(NamedTuple):
    after_a_count: str  # of rows
    beside_a_row: str


HOLDS = {
    "numbers": "numbers",
    "dates": "dates",
    "times": "times",
    "lengths": "feet and inches",
    "marks": "marks",
    "words": "words",
    "nothing": "nothing",
}
_MARKS = {
    "gap": _MarkWords("with no {column}", "a value is missing"),
    "not_a_number": _MarkWords("where {column} is not a number", "not a number"),
    "not_a_date": _MarkWords("where {column} is not a date", "not a date"),
    "not_a_time": _MarkWords("where {column} is not a time", "not a time"),
    "not_a_length": _MarkWords("where {column} is not in feet and inches", "not feet and inches"),
    "coded": _MarkWords("where {column} is a code for missing", "a code for missing"),
    "other_unit": _MarkWords("where {column} is in another unit", "in another unit"),
    "comment": _MarkWords("marked with #", "marked with #"),
    "too_long": _MarkWords("with more cells than the table", "too many cells"),
    "too_short": _MarkWords("with too few cells to tell which is which", "too few cells"),
    "summary": _MarkWords("labelled as a total or an average", "sums up the others"),
    "not_observed": _MarkWords(
        "that looks like full marks, an example or a summary", "not real data?"
    ),
    "left_out": _MarkWords("left out", "left out"),
    "far": _MarkWords("where {column} is far from the rest", "far from the rest"),
    "like_a_summary": _MarkWords("that may be a summary", "a summary?"),
}
FIRST_FEW = 5
_MOST_COLUMNS = 60  # in a listing
_MOST_LINES = 8  # for skipped rows, and again for doubted ones
_MOST_REASONS = 4  # in a tally


def title(dataset: Dataset | None) -> str:
    if dataset and dataset.source and not dataset.source.table.built_in:
        return table_title(dataset.source.table)
    if dataset and dataset.about.title:
        return dataset.about.title
    return tr("Generated data")


def table_title(table: Table) -> str:
    sheet = table.block.grid.sheet
    if sheet:
        return tr("{file}, sheet {sheet}", file=table.name, sheet=sheet)
    return table.name


def whereabouts(table: Table) -> str:
    """What tells one of a file's tables from the others."""
    block = table.block
    blanks = {
        "sheet": block.grid.sheet,
        "first": block.row_number(0),
        "last": block.row_number(len(block.rows) - 1),
        "names": ", ".join(column.title for column in table.columns[:4]),
    }
    if block.grid.sheet and block.joined:
        return tr("sheet {sheet}, all of rows {first} to {last} ({names})", **blanks)
    if block.grid.sheet:
        return tr("sheet {sheet}, rows {first} to {last} ({names})", **blanks)
    if block.joined:
        return tr("all of rows {first} to {last} ({names})", **blanks)
    return tr("rows {first} to {last} ({names})", **blanks)


def needs_the_file(table: Table) -> str:
    if table.origin == "pasted":
        return tr("A reload keeps no unused column of words. Paste the table again to get them.")
    return tr(
        "A reload keeps only the columns in use. Open the file again for the rest: edits stay."
    )


def listing(columns: Sequence[Column]) -> str:
    entries = []
    for column in columns[:_MOST_COLUMNS]:
        holds = tr(HOLDS[column.holds])
        entries.append(f"{column.place} {column.title} ({holds})")
    listed = ", ".join(entries)
    more = len(columns) - _MOST_COLUMNS
    if more > 0:
        return tr("{columns}, and {more} more", columns=listed, more=more)
    return listed


def skip_reasons(skipped: Counter[Mark]) -> dict[str, int]:
    return {mark_reason(mark): count for mark, count in skipped.most_common()}


def mark_reason(mark: Mark) -> str:
    return tr(_MARKS[mark.kind].after_a_count, column=mark.column)


def beside_its_row(mark: Mark) -> str:
    return tr(_MARKS[mark.kind].beside_a_row)


def rows_by_number(table: Table, rows: Rows) -> list[str]:
    """A line for each reason, with the first few rows that it applies to."""
    lines = []
    for mark in list(rows.skipped)[:_MOST_LINES]:
        lines.append(_skipped_rows(table, mark, rows.skipped[mark]))
    for mark in list(rows.doubted)[:_MOST_LINES]:
        lines.append(_kept_rows(table, mark, rows.doubted[mark]))
    return lines


def _skipped_rows(table: Table, mark: Mark, marked: Indices) -> str:
    blanks = {"why": mark_reason(mark), "rows": _first_few(table, marked)}
    more = len(marked) - FIRST_FEW
    if more > 0:
        return tr("Skipped, {why}: rows {rows} and {more:,} more.", more=more, **blanks)
    return tr_count(
        "Skipped, {why}: row {rows}.", "Skipped, {why}: rows {rows}.", len(marked), **blanks
    )


def _kept_rows(table: Table, mark: Mark, marked: Indices) -> str:
    blanks = {"why": mark_reason(mark), "rows": _first_few(table, marked)}
    more = len(marked) - FIRST_FEW
    if more > 0:
        return tr("Kept, {why}: rows {rows} and {more:,} more.", more=more, **blanks)
    return tr_count("Kept, {why}: row {rows}.", "Kept, {why}: rows {rows}.", len(marked), **blanks)


def _first_few(table: Table, marked: Indices) -> str:
    numbers = [str(table.row_number(row)) for row in marked[:FIRST_FEW]]
    return ", ".join(numbers)


def rows_tally(used: int, skipped: Counter[Mark]) -> str:
    if not skipped:
        return tr_count("{n} row used, 0 skipped.", "{n} rows used, 0 skipped.", used)
    reasons = []
    for why, amount in skip_reasons(skipped).items():
        reasons.append(tr("{amount:,} {why}", amount=amount, why=why))
    listed = "; ".join(reasons[:_MOST_REASONS])
    if len(reasons) > _MOST_REASONS:
        listed = tr("{reasons}; and others", reasons=listed)
    return tr_count(
        "{n} row used, {skipped:,} skipped ({reasons}).",
        "{n} rows used, {skipped:,} skipped ({reasons}).",
        used,
        skipped=skipped.total(),
        reasons=listed,
    )


def tally(dataset: Dataset) -> str:
    if dataset.source is None:
        return tr_count("{n} point.", "{n} points.", len(dataset.points))
    report = dataset.source.report
    counted = rows_tally(len(dataset.points), report.counts)
    if not report.doubted or dataset.source.table.built_in:
        return counted
    doubted: set[int] = set()  # a set, since one row may be doubted for several reasons
    for rows in report.doubted.values():
        doubted.update(rows.tolist())
    marked = tr_count(
        "Marked as worth a look: {n} row.", "Marked as worth a look: {n} rows.", len(doubted)
    )
    return f"{counted} {marked}"


def conversions(table: Table, columns: Sequence[Column], row: int) -> list[str]:
    """What unit came of dates, times and the like, shown on one row."""
    sentences = []
    for column in columns:
        if column.holds in ("numbers", "words"):
            continue
        values = table.read(column)
        amount = values.label.amount(number(values.numbers[row], decimals=0))
        cell = column.cell(row)
        sentences.append(tr("{cell} is read as {amount}.", cell=cell, amount=amount))
        if cell.count(":") == 1 and values.label.unit == "min" and not column.named.unit:
            sentences.append(tr("If that should be hours, end its heading with (h)."))
    return sentences


def weight_labels(dataset: Dataset, centre: float) -> tuple[str, str]:
    """The names of a map's axes, where it measures x from this centre.

    w₀ is always the height at x = 0, so the height at any other centre is named in words.
    """
    slope = tr("slope w₁")
    if not centre:
        return tr("intercept w₀"), slope
    blanks = {"y": dataset.y.name, "x": dataset.x.name, "amount": dataset.x.amount(exact(centre))}
    if dataset.about.height:
        return tr(dataset.about.height, **blanks), slope
    return tr("{y} when {x} is {amount}", **blanks), slope


def story(dataset: Dataset | None) -> str:
    if dataset is None:
        return tr(
            "Points scattered around a secret line, new in every round. "
            "You can also play on real measurements, or on your own data."
        )
    if dataset.about.story:
        return dataset.about.story
    aim = tr("Predicting {y} from {x}.", y=dataset.y, x=dataset.x)
    return aim + "\n" + tally(dataset)
