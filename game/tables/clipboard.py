"""Copying and pasting cells. Spreadsheets put tabs between them, and quote awkward ones."""

import csv
import io

from game import Refusal
from game.tables import cells
from game.tables.choosing import pasted
from game.tables.editing import (
    HEADING,
    LONGEST_CELL,
    MOST_AT_ONCE,
    Area,
    Cell,
    check_size,
    column_at,
    line_count,
    text_at,
)
from game.tables.grid import Row
from game.tables.spreadsheets import kept_from_running
from game.tables.table import Table


def copied(table: Table, area: Area) -> str:
    check_size(area.size)
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for line in area.lines:
        row = [kept_from_running(text_at(table, Cell(line, across))) for across in area.across]
        if row == [""]:
            text.write("\n")  # which csv would write as a pair of quotes
        else:
            writer.writerow(row)
    return text.getvalue()


def has_several(text: str) -> bool:
    return "\t" in text or "\n" in text.strip()


def rows_in(text: str) -> list[Row]:
    check_size(text.count("\t") + text.count("\n"))
    text = text.replace("\0", "")
    try:
        rows = list(csv.reader(io.StringIO(text, newline=None), delimiter="\t", strict=True))
    except csv.Error:  # its quote marks are only text
        rows = [line.split("\t") for line in text.splitlines()]
    return [[_as_typed(cell) for cell in row] or [""] for row in rows]


def _as_typed(cell: str) -> str:
    cell = cell.strip()[:LONGEST_CELL]
    was_guarded = cell.startswith("'") and kept_from_running(cell[1:]) == cell
    return cell[1:] if was_guarded else cell


def is_for_the_reader(text: str) -> bool:
    """Whether it is a whole file's worth, such as CSV text or a table under a title."""
    if text.count("\t") + text.count("\n") > MOST_AT_ONCE:
        return True
    lines = text.strip().splitlines()
    if len(lines) < 2:
        return False
    try:
        table = pasted("", text)
    except Refusal:
        return False
    if len(table.numeric) < 2:
        return False
    if "\t" in text:
        header = table.block.header
        return bool(header.cells) and header.last_row > 0
    are_values = all(cells.kind_of(line.strip()) != cells.WORD for line in lines[1:])
    has_csv_header = "," in lines[0] and ", " not in lines[0] and _is_word(lines[0])
    return has_csv_header or not are_values  # alone, 1,5 is one and a half


def landing(table: Table, area: Area, rows: list[Row]) -> dict[Cell, str]:
    """Where each cell goes. One value fills the whole area."""
    if len(rows) == 1 and len(rows[0]) == 1 and area.size > 1:
        return dict.fromkeys(area.cells(), rows[0][0])
    top, left = area.corner
    if top == 0 and starts_with_headings(table, left, rows):
        top = HEADING
    texts = {}
    for line, row in enumerate(rows, top):
        for across, text in enumerate(row, left):
            texts[Cell(line, across)] = text
    return texts


def starts_with_headings(table: Table, left: int, rows: list[Row]) -> bool:
    """Words that come first, in columns that have neither a name nor anything in them."""
    first = [cell for cell in rows[0] if cell] if rows else []
    if not first or not all(map(_is_word, first)):
        return False
    for across in range(left, left + len(rows[0])):
        column = column_at(table, across)
        is_named = (
            table.mends.names.get(column.place) if table.origin == "typed" else column.heading
        )
        if is_named or column.sample:
            return False
    if len(rows) == 1:
        return not first[0][0].isdigit()  # 16o is a slip of the finger
    lines = line_count(table)
    has_figures = any(cells.kind_of(cell) >= cells.IN_PARTS for row in rows[1:9] for cell in row)
    return has_figures or lines in (0, len(rows) - 1)


def _is_word(cell: str) -> bool:
    return cells.kind_of(cell) == cells.WORD
