"""Words about data sets and the tables that they come from."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.model.data.datasets import Dataset
from game.phrase import Phrase
from game.words.labels import amount_of, with_its_unit
from game.words.language import count, tr, tr_count, with_local_marks, worded
from game.words.notation import intercept_name, slope_name
from game.words.numbers import exact, number

if TYPE_CHECKING:  # the table reader is loaded late, to keep launch quick
    from game.tables.column import Column
    from game.tables.rows import Mark
    from game.tables.table import Table


class _MarkWords(NamedTuple):
    after_a_count: str  # of rows
    beside_a_row: str


HOLDS = {
    "numbers": Phrase("numbers"),
    "dates": Phrase("dates"),
    "times": Phrase("times"),
    "lengths": Phrase("feet and inches"),
    "marks": Phrase("marks"),
    "words": Phrase("words"),
    "nothing": Phrase("nothing"),
}
_MARKS = {
    "gap": _MarkWords(Phrase("with no {column}"), Phrase("a value is missing")),
    "not_a_number": _MarkWords(Phrase("where {column} is not a number"), Phrase("not a number")),
    "not_a_date": _MarkWords(Phrase("where {column} is not a date"), Phrase("not a date")),
    "not_a_time": _MarkWords(Phrase("where {column} is not a time"), Phrase("not a time")),
    "not_a_length": _MarkWords(
        Phrase("where {column} is not in feet and inches"), Phrase("not feet and inches")
    ),
    "coded": _MarkWords(
        Phrase("where {column} is a code for missing"), Phrase("a code for missing")
    ),
    "other_unit": _MarkWords(
        Phrase("where {column} is in another unit"), Phrase("in another unit")
    ),
    "comment": _MarkWords(Phrase("marked with #"), Phrase("marked with #")),
    "too_long": _MarkWords(Phrase("with more cells than the table"), Phrase("too many cells")),
    "too_short": _MarkWords(
        Phrase("with too few cells to tell which is which"), Phrase("too few cells")
    ),
    "summary": _MarkWords(
        Phrase("labelled as a total or an average"), Phrase("sums up the others")
    ),
    "not_observed": _MarkWords(
        Phrase("that looks like full marks, an example or a summary"), Phrase("not real data?")
    ),
    "left_out": _MarkWords(Phrase("left out"), Phrase("left out")),
    "far": _MarkWords(Phrase("where {column} is far from the rest"), Phrase("far from the rest")),
    "like_a_summary": _MarkWords(Phrase("that may be a summary"), Phrase("a summary?")),
}
_MOST_COLUMNS = 60  # in a listing
_MOST_REASONS = 4  # in a tally


def title(dataset: Dataset | None) -> str:
    if dataset and dataset.source and not dataset.source.table.built_in:
        return table_title(dataset.source.table)
    if dataset and dataset.about.title:
        return worded(dataset.about.title)
    return tr("Generated data")


def table_title(table: Table) -> str:
    sheet = table.block.grid.sheet
    if sheet:
        return tr("{file}, sheet {sheet}", file=table.name, sheet=sheet)
    return table.name


def column_title(column: Column) -> str:
    if column.is_built_in:
        return with_its_unit(column.named)
    return worded(column.title)


def cell_text(table: Table, column: Column, text: str) -> str:
    """A text file's cells stay as they are written. Other numbers get the language's mark."""
    if re.fullmatch(r"-?\d+\.\d{13,}", text):  # such as 0.6000000000000001 for 0.6
        text = f"{float(text):.12g}"
    is_from_text = table.block.grid.separator and not table.built_in
    may_be_thousands = re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", text)
    if re.fullmatch(r"-?\d+\.\d+", text) and not (is_from_text or may_be_thousands):
        return with_local_marks(text)
    if column.is_built_in and text in column.categories:
        return worded(column.categories[column.categories.index(text)])
    return text


def whereabouts(table: Table) -> str:
    """What tells one of a file's tables from the others."""
    block = table.block
    blanks = {
        "sheet": block.grid.sheet,
        "first": block.row_number(0),
        "last": block.row_number(len(block.rows) - 1),
        "names": ", ".join(column_title(column) for column in table.columns[:4]),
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
        entries.append(f"{column.place} {column_title(column)} ({holds})")
    listed = ", ".join(entries)
    more = len(columns) - _MOST_COLUMNS
    if more > 0:
        return tr("{columns}, and {more} more", columns=listed, more=more)
    return listed


def skip_reasons(skipped: Counter[Mark]) -> dict[str, int]:
    return {mark_reason(mark): amount for mark, amount in skipped.most_common()}


def mark_reason(mark: Mark) -> str:
    return tr(_MARKS[mark.kind].after_a_count, column=mark.column)


def beside_its_row(mark: Mark) -> str:
    return tr(_MARKS[mark.kind].beside_a_row)


def rows_tally(used: int, skipped: Counter[Mark]) -> str:
    if not skipped:
        return tr_count("{n} row used, 0 skipped.", "{n} rows used, 0 skipped.", used)
    reasons = []
    for why, amount in skip_reasons(skipped).items():
        # Translators: how many rows were skipped, and why, as in "2 with no height".
        reasons.append(tr("{amount} {why}", amount=count(amount), why=why))
    listed = "; ".join(reasons[:_MOST_REASONS])
    if len(reasons) > _MOST_REASONS:
        listed = tr("{reasons}; and others", reasons=listed)
    return tr_count(
        "{n} row used, {skipped} skipped ({reasons}).",
        "{n} rows used, {skipped} skipped ({reasons}).",
        used,
        skipped=count(skipped.total()),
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
        amount = amount_of(values.label, number(values.numbers[row], decimals=0))
        cell = column.cell(row)
        sentences.append(tr("{cell} is read as {amount}.", cell=cell, amount=amount))
        if cell.count(":") == 1 and values.label.unit == "min" and not column.named.unit:
            sentences.append(tr("If that should be hours, end its heading with (h)."))
    return sentences


def weight_labels(dataset: Dataset, centre: float) -> tuple[str, str]:
    """The names of a map's axes, where it measures x from this centre.

    w₀ is always the height at x = 0, so the height at any other centre is named in words.
    """
    slope = slope_name()
    if not centre:
        return intercept_name(), slope
    blanks = {
        "y": dataset.y.name,
        "x": dataset.x.name,
        "amount": amount_of(dataset.x, exact(centre)),
    }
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
        return worded(dataset.about.story)
    aim = tr("Predicting {y} from {x}.", y=with_its_unit(dataset.y), x=with_its_unit(dataset.x))
    return aim + "\n" + tally(dataset)
