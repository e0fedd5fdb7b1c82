"""From a file on disk to rows of text."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from game import Refusal
from game.model.data.cells import is_number

MOST_BYTES = 50 * 2**20
MOST_UNPACKED_BYTES = 4 * MOST_BYTES
MOST_ROWS = 1_000_000
MOST_CELLS = 20_000_000
LONGEST_LINE = 500_000
ROOM_FOR_TITLES = 500  # rows, and also how many are looked at to find the table

SPACES, WIDE_SPACES = " ", "  "
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

Row = list[str]


@dataclass(frozen=True)
class Sheet:
    rows: Iterator[Row]
    length: int
    separator: str = ""  # none in a workbook
    name: str = ""
    all_names: tuple[str, ...] = ()


def too_many_rows(name: str) -> Refusal:
    return Refusal("too_many_rows", file=name, most=MOST_ROWS)


def read_sheets(path: Path, sheet: str | None) -> Iterator[Sheet]:
    """The chosen sheet, or every sheet in turn. A text file is one sheet."""
    content = _read_bytes(path)
    if content.startswith(_WORKBOOK_STARTS):
        yield from _workbook_sheets(path.name, content, sheet)
    elif sheet is not None:
        raise Refusal("no_sheets", file=path.name)
    else:
        yield _text_sheet(path.name, content)


def _read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Refusal("folder", path=path)
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal("unreadable", path=path, why=error.strerror) from None
    if len(content) > MOST_BYTES:
        raise Refusal("too_large", file=path.name)
    return content


def _text_sheet(name: str, content: bytes) -> Sheet:
    import chardet

    encodings = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
    encoding = chardet.detect(content, include_encodings=encodings)["encoding"]
    if encoding is None:
        raise Refusal("binary", file=name)
    text = content.decode(encoding, errors="replace")

    sample: list[str] = []
    for index, line in enumerate(re.finditer(r"[^\r\n]+", text)):
        if index > MOST_ROWS + ROOM_FOR_TITLES:
            raise too_many_rows(name)
        if line.end() - line.start() > LONGEST_LINE:
            raise Refusal("long_line", file=name, most=LONGEST_LINE)
        if index < 100 and line[0].strip():
            sample.append(line[0][:2000])
    if not sample:
        raise Refusal("empty", file=name)

    lines = io.TextIOWrapper(io.BytesIO(content), encoding, errors="replace")
    if declared := re.fullmatch(r'"?sep=(.)"?\W*', sample[0], re.IGNORECASE):
        separator = declared[1]
        next(lines)
    else:
        choices = ("\t", ";", ",", "|", WIDE_SPACES, SPACES)
        separator = max(choices, key=lambda choice: _how_well_it_splits(sample, choice))
    return Sheet(_checked_rows(name, lines, separator), index + (not declared), separator)


def _split(lines: Iterable[str], separator: str) -> Iterator[Row]:
    if separator == WIDE_SPACES:
        lines = (re.sub(r"[ \t]{2,}|\t", "\t", line.strip()) for line in lines)
    elif separator == SPACES:
        lines = (line.strip().replace("\t", " ") for line in lines)
    # A lone quote mark in a comment must not swallow the rows below it.
    lines = (
        line.replace('"', "") if line[:1] == "#" and line.count('"') % 2 else line for line in lines
    )
    delimiter = "\t" if separator == WIDE_SPACES else separator
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _how_well_it_splits(sample: list[str], separator: str) -> tuple[int, int]:
    """The right separator leaves the most digits in whole numbers, and rows of equal length."""
    rows = [row for line in sample for row in _split([line], separator) if len(row) > 1]
    numbers = (cell for row in rows for cell in row if is_number(cell.strip()))
    digits = sum(character.isdigit() for cell in numbers for character in cell)
    return digits, max(Counter(map(len, rows)).values(), default=0)


def _checked_rows(name: str, lines: Iterable[str], separator: str) -> Iterator[Row]:
    try:
        for row in _split(lines, separator):
            if "\n" in "".join(row):
                swallowed = (line for cell in row for line in cell.splitlines()[1:])
                for cells in islice(_split(swallowed, separator), 5):
                    if len(cells) >= len(row) and sum(map(is_number, cells)) >= 2:
                        start = " ".join(row).splitlines()[0]
                        raise Refusal("open_quote_in_row", file=name, row=start[:60])
                row = [" ".join(cell.split()) for cell in row]
            yield row
    except csv.Error:
        raise Refusal("open_quote", file=name) from None


def _workbook_sheets(name: str, content: bytes, wanted: str | None) -> Iterator[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError

    try:
        if content.startswith(b"PK"):
            parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
            if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
                raise Refusal("too_large_unpacked", file=name)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = tuple(workbook.sheet_names)
        for title in names if wanted is None else [_find_sheet(name, names, wanted)]:
            sheet = workbook.get_sheet_by_name(title, load_merged_cells=False)
            if sheet.height > MOST_ROWS + ROOM_FOR_TITLES:
                raise too_many_rows(name)
            if sheet.height * sheet.width > MOST_CELLS:
                raise Refusal("too_many_cells", file=name, most=MOST_CELLS)
            rows = sheet.iter_rows() if sheet.height else iter([])
            yield Sheet(
                ([_as_text(cell) for cell in row] for row in rows), sheet.height, "", title, names
            )
    except PasswordError:
        raise Refusal("password", file=name) from None
    except (CalamineError, zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise Refusal("broken_workbook", file=name, why=str(error)) from None


def _find_sheet(name: str, names: tuple[str, ...], wanted: str) -> str:
    numbered = [(str(place), title) for place, title in enumerate(names, 1)]
    for key, title in [*((title, title) for title in names), *numbered]:
        if key.casefold() == wanted.casefold():
            return title
    raise Refusal("no_such_sheet", file=name, sheet=wanted, known=names)


def _as_text(cell: object) -> str:
    if not isinstance(cell, float):
        return " ".join(str(cell).split())
    text = repr(cell).removesuffix(".0")
    # A workbook knows that its 1.234 is no thousand. One more zero keeps that plain.
    return text + "0" if re.search(r"\.\d{3}$", text) else text
