"""From an Excel or OpenDocument workbook to grids."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import islice
from xml.etree.ElementTree import ParseError, iterparse

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

from game import Refusal
from game.tables.cells import plain
from game.tables.grid import BATCH, MOST_CELLS, MOST_ROWS, ROOM_FOR_TITLES, Grid, cell_name
from game.tables.progress import Work

MOST_UNPACKED_BYTES = 200 * 2**20
HARMLESS_AREA = 500_000  # cells
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!/)>(?!</)')


def read_workbook(file: str, content: bytes, wanted: str | None) -> Work[list[Grid]]:
    try:
        if content.startswith(b"PK"):
            yield from _check_package(file, zipfile.ZipFile(io.BytesIO(content)))
        elif "EncryptedPackage".encode("utf-16-le") in content:
            raise PasswordError
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [s.name for s in workbook.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        if wanted is not None:
            names = [_find_sheet(file, workbook.sheet_names, wanted)]
        grids = []
        for index, name in enumerate(names):
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
            if sheet.height > MOST_ROWS + ROOM_FOR_TITLES:
                raise Refusal("too_many_rows", file=file, most=MOST_ROWS)
            grid = Grid(file, name if len(workbook.sheet_names) > 1 else "")
            rows = sheet.iter_rows() if sheet.height else iter([])
            while batch := [[*map(_as_text, row)] for row in islice(rows, BATCH)]:
                grid.add_rows(batch)
                yield (index + min(1, grid.height / sheet.height)) / len(names)
            grid.close()
            grids.append(grid)
        return grids
    except PasswordError:
        raise Refusal("password", file=file) from None
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        ParseError,
        ValueError,
        NotImplementedError,
    ) as error:
        raise Refusal("broken_workbook", file=file, why=str(error)) from None


def _check_package(file: str, package: zipfile.ZipFile) -> Work[None]:
    """calamine makes room for the whole rectangle around a sheet's cells, so look first."""
    if sum(part.file_size for part in package.infolist()) > MOST_UNPACKED_BYTES:
        raise Refusal("too_large_unpacked", file=file)
    names = package.namelist()
    if "META-INF/manifest.xml" in names and b"encryption-data" in package.read(
        "META-INF/manifest.xml"
    ):
        raise PasswordError
    sheets = [
        _excel_cells(package.read(n)) for n in names if re.match(r"xl/worksheets/[^/]+xml$", n)
    ]
    if "content.xml" in names:
        sheets.append(_open_document_cells(package))
    for cells in sheets:
        count, lowest, rightmost = 0, (0, 0), (0, 0)
        for count, (row, column) in enumerate(cells, 1):
            lowest, rightmost = max(lowest, (row, column)), max(rightmost, (column, row))
            if not count % 20_000:
                yield 0.0
        area = (lowest[0] + 1) * (rightmost[0] + 1)
        if area > min(MOST_CELLS, max(HARMLESS_AREA, 50 * count)):
            stray = lowest if lowest[0] / 2**20 > rightmost[0] / 2**14 else rightmost[::-1]
            raise Refusal("stray_cell", file=file, cell=cell_name(*stray))


def _excel_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    for match in _FILLED_CELL.finditer(xml):
        column = sum((letter - 64) * 26**i for i, letter in enumerate(match[1][::-1]))
        yield int(match[2]) - 1, column - 1


def _open_document_cells(package: zipfile.ZipFile) -> Iterator[tuple[int, int]]:
    row = 0
    for _, element in iterparse(package.open("content.xml")):
        if element.tag == f"{_TABLE}table":
            row = 0
        elif element.tag == f"{_TABLE}table-row":
            row, column = row + int(element.get(f"{_TABLE}number-rows-repeated", 1)), 0
            for cell in element:
                column += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
                if len(cell):
                    yield row - 1, column - 1
            element.clear()


def _find_sheet(file: str, names: list[str], wanted: str) -> str:
    numbered = [(str(place), name) for place, name in enumerate(names, 1)]
    for key, name in [*((name, name) for name in names), *numbered]:
        if key.casefold() == wanted.casefold():
            return name
    raise Refusal("no_such_sheet", file=file, sheet=wanted, known=names)


def _as_text(cell: object) -> str:
    return plain(cell) if isinstance(cell, float) else " ".join(str(cell).split())
