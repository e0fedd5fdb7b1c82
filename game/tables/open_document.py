"""The sheets of an .ods file. Its XML states each cell's type and value outright."""

import re
from collections.abc import Iterator
from datetime import datetime
from itertools import repeat
from typing import IO
from xml.etree.ElementTree import Element, iterparse

from game.tables.as_shown import Worksheet, as_shown
from game.tables.grid import Row

_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_MOST_COLUMNS = 16_384  # that any spreadsheet has
_MOST_ROWS = 1_048_576

Events = Iterator[tuple[str, Element]]


def worksheets(content: IO[bytes]) -> Iterator[Worksheet]:
    events = iterparse(content, ("start", "end"))
    hiding_styles = set()
    for event, element in events:
        if event == "end" and element.tag == f"{_STYLE}style":
            if any(part.get(f"{_TABLE}display") == "false" for part in element):
                hiding_styles.add(element.get(f"{_STYLE}name"))
        elif event == "start" and element.tag == f"{_TABLE}table":
            is_visible = element.get(f"{_TABLE}style-name") not in hiding_styles
            yield Worksheet(element.get(f"{_TABLE}name", ""), is_visible, _rows(events))


def _rows(events: Events) -> Iterator[Row]:
    blank_rows = 0  # the last run is often a million long, and is never needed
    for event, element in events:
        if event == "end" and element.tag == f"{_TABLE}table":
            return
        if event == "end" and element.tag == f"{_TABLE}table-row":
            times = min(_MOST_ROWS, int(element.get(f"{_TABLE}number-rows-repeated", 1)))
            row = _cells(element)
            element.clear()
            if row:
                yield from repeat([], blank_rows)
                yield from repeat(row, times)
                blank_rows = 0
            else:
                blank_rows = min(_MOST_ROWS, blank_rows + times)


def _cells(row: Element) -> Row:
    cells: Row = []
    column = 0
    for cell in row:
        times = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        times = min(times, _MOST_COLUMNS - column)
        if text := _text(cell):
            while len(cells) < column:  # blanks are needed only before a filled cell
                cells.append("")
            for _ in range(times):
                cells.append(text)
        column += times
    return cells


def _text(cell: Element) -> str:
    shown = as_shown(" ".join(_words(part) for part in cell.findall(f"{_TEXT}p")))
    kind = cell.get(f"{_OFFICE}value-type")
    if kind in ("float", "currency", "percentage") and not shown.startswith("#"):  # as errors do
        return as_shown(float(cell.attrib[f"{_OFFICE}value"]), "%" if kind == "percentage" else "")
    if kind == "date":
        return as_shown(datetime.fromisoformat(cell.attrib[f"{_OFFICE}date-value"]))
    if kind == "time" and not shown:
        return ":".join(re.findall(r"[\d.]+", cell.attrib[f"{_OFFICE}time-value"]))
    return shown


def _words(element: Element) -> str:
    """An element with no text, such as a line break, stands for a space."""
    inside = "".join(_words(part) + (part.tail or "") for part in element)
    return (element.text or "") + inside or " "
