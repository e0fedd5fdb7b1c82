"""A mended table as a CSV file that reads back the same."""

import math

from game.model.data.datasets import Dataset
from game.model.spreadsheets import csv_file, kept_as_text
from game.tables import cells
from game.tables.table import Rows

_NOT_DATA = ("left_out", "summary", "comment", "too_long", "too_short")


def rows_not_saved(report: Rows) -> set[int]:
    marked = (rows for mark, rows in report.skipped.items() if mark.kind in _NOT_DATA)
    return {row for rows in marked for row in rows.tolist()}


def mended_csv(dataset: Dataset) -> bytes:
    """x and y are written as they were understood, so that nothing has to be asked again."""
    source = dataset.source
    assert source
    table, headings, columns = source.table, [], []
    for column in table.columns:
        texts = column.cells(0, table.height)
        written = [text if cells.is_plain(text) else kept_as_text(text) for text in texts]
        if column.place in (source.x, source.y) and column.holds == "numbers":
            values = table.read(column)
            for row, number in enumerate(values.numbers.tolist()):
                if math.isfinite(number) or cells.figure(texts[row]):
                    written[row] = cells.plain(number)
        headings.append(kept_as_text(str(column.label)))
        columns.append(written)
    dropped = rows_not_saved(source.report)
    kept = (row for index, row in enumerate(zip(*columns, strict=True)) if index not in dropped)
    return csv_file(headings, kept, "utf-8-sig")
