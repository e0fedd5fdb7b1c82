"""A mended table as a CSV file that has every row, and reads back the same."""

import numpy as np

from game.tables import cells
from game.tables.choosing import Draft
from game.tables.column import Column
from game.tables.finding import DECISIONS
from game.tables.rows import Rows
from game.tables.spreadsheets import csv_file, kept_as_text
from game.tables.table import Table


def mended_csv(draft: Draft, report: Rows | None) -> bytes:
    """`report` is None where the table gives no line yet."""
    table = draft.table
    headings = []
    columns = []
    for column in table.columns:
        is_read = report is not None and column.place in (draft.x, draft.y)
        headings.append(kept_as_text(str(column.label if is_read else column.named)))
        columns.append(_as_understood(table, column) if is_read else _as_written(column))
    if report and has_decisions(table, report):
        headings.append(DECISIONS)
        columns.append(_decisions(table, report))
    rows = zip(*columns, strict=True)
    kept = (row for row, exists in zip(rows, table.exists.tolist(), strict=True) if exists)
    return csv_file(headings, kept, "utf-8-sig")


def has_decisions(table: Table, report: Rows) -> bool:
    """Whether some row would be judged otherwise, if the file did not say what to do with it."""
    is_decided = table.decided(True) | table.decided(False)
    return bool(report.skipped or report.doubted or is_decided.any())


def _as_written(column: Column) -> list[str]:
    texts = column.cells(0, column.height)
    return [text if cells.is_plain(text) else kept_as_text(text) for text in texts]


def _as_understood(table: Table, column: Column) -> list[str]:
    """So that nothing has to be asked again."""
    written = _as_written(column)
    if column.holds == "numbers":
        numbers = table.read(column).numbers
        for row in np.flatnonzero(np.isfinite(numbers) & ~table.decided(False)).tolist():
            written[row] = cells.plain(float(numbers[row]))
    return written


def _decisions(table: Table, report: Rows) -> list[str]:
    decisions = np.full(table.height, "", dtype=object)
    decisions[report.used] = "yes"
    for mark, rows in report.doubted.items():
        decisions[rows] = "" if mark.kind == "far" else "yes"  # a far one is still worth a look
    for mark, rows in report.skipped.items():
        if not mark.lacks_a_number:
            decisions[rows] = "no"
    return list(decisions)
