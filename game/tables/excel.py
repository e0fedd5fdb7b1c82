"""The sheets of an .xlsx file, which openpyxl reads."""

import warnings
from collections.abc import Iterator
from typing import Any, BinaryIO

import openpyxl

from game.tables.as_shown import Worksheet, as_shown
from game.tables.grid import Row

# It warns of each feature that it would lose on saving, and we never save.
warnings.filterwarnings("ignore", module="openpyxl")


def worksheets(file: BinaryIO) -> Iterator[Worksheet]:
    book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        yield Worksheet(sheet.title, sheet.sheet_state == "visible", _rows(sheet))


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # or every row is padded out to the farthest cell of any
    for row in sheet.iter_rows():
        yield [
            "" if cell.value is None else as_shown(cell.value, cell.number_format) for cell in row
        ]
