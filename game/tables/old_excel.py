"""The sheets of an .xls file, which xlrd reads."""

import io
from collections.abc import Iterator
from datetime import timedelta
from typing import Any, BinaryIO

import xlrd

from game.tables.as_shown import Worksheet, as_shown
from game.tables.grid import Row


def worksheets(file: BinaryIO) -> Iterator[Worksheet]:
    book = xlrd.open_workbook(
        file_contents=file.read(),
        logfile=io.StringIO(),  # or its warnings would land in the middle of `fit --json`
        formatting_info=True,
        ragged_rows=True,
        on_demand=True,
    )
    for sheet in book:
        yield Worksheet(sheet.name, sheet.visibility == 0, _rows(book, sheet))


def _rows(book: Any, sheet: Any) -> Iterator[Row]:
    for row in sheet.get_rows():
        yield [_text(book, cell) for cell in row]


def _text(book: Any, cell: Any) -> str:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return "#N/A"
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return as_shown(bool(cell.value))
    if cell.ctype not in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
        return as_shown(cell.value)
    number_format = book.format_map.get(book.xf_list[cell.xf_index].format_key)
    codes = ""
    if number_format and number_format.format_str:
        codes = number_format.format_str
    if cell.ctype == xlrd.XL_CELL_NUMBER:
        return as_shown(cell.value, codes)
    if cell.value < 1 or "[h" in codes or "[m" in codes:
        return as_shown(timedelta(days=cell.value), codes)
    return as_shown(xlrd.xldate_as_datetime(cell.value, book.datemode))
