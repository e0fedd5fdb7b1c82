"""What `fit` says about the rows that it skipped or doubts."""

from collections.abc import Callable
from typing import Any

from game.maths.floats import Indices
from game.tables.rows import Mark, Rows
from game.words.data import mark_reason, skip_reasons

RowNumber = Callable[[int], int]

_MOST_LINES = 8  # for skipped rows, and again for doubted ones
_ROWS_IN_A_LINE = 5
_ROWS_IN_JSON = 20


def rows_by_number(rows: Rows, row_number: RowNumber) -> list[str]:
    """A line for each reason, with the first few rows that it applies to."""
    lines = []
    for fate, marks in (("Skipped", rows.skipped), ("Kept", rows.doubted)):
        for mark in list(marks)[:_MOST_LINES]:
            lines.append(f"{fate}, {mark_reason(mark)}: {_first_few(marks[mark], row_number)}.")
    return lines


def _first_few(marked: Indices, row_number: RowNumber) -> str:
    numbers = ", ".join(str(row_number(row)) for row in marked[:_ROWS_IN_A_LINE])
    more = len(marked) - _ROWS_IN_A_LINE
    if more > 0:
        return f"rows {numbers} and {more:,} more"
    return f"row {numbers}" if len(marked) == 1 else f"rows {numbers}"


def rows_for_json(rows: Rows, row_number: RowNumber) -> dict[str, Any]:
    def first_few(marks: dict[Mark, Indices]) -> dict[str, list[int]]:
        numbers = {}
        for mark, marked in marks.items():
            first = marked[:_ROWS_IN_JSON].tolist()
            numbers[mark_reason(mark)] = [row_number(row) for row in first]
        return numbers

    return {
        "skipped": rows.counts.total(),
        "skipped_why": skip_reasons(rows.counts),
        "skipped_rows": first_few(rows.skipped),
        "doubted_rows": first_few(rows.doubted),
    }
