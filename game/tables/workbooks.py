"""From an Excel or OpenDocument workbook to grids."""

import io
import zipfile
from collections.abc import Iterator

from game import Refusal
from game.tables import open_document
from game.tables.as_shown import Worksheet
from game.tables.grid import BATCH, MOST_ROWS, ROOM_FOR_TITLES, Grid, Row
from game.tables.progress import Work

MOST_UNPACKED_BYTES = 200 * 2**20
LONG_GAP = 1000  # blank rows. What lies beyond gets a grid of its own, so a stray cell is cheap.
CELLS_A_STEP = 2500


def read_workbook(name: str, content: bytes, wanted: str | None) -> Work[list[Grid]]:
    """The wanted sheet, by its name or its number, or else every visible one."""
    file = io.BytesIO(content)
    names = []
    grids: dict[str, list[Grid]] = {}
    done = 0.0
    try:
        for sheet in _worksheets(name, file):
            names.append(sheet.name)
            is_wanted = str(wanted).casefold() in (sheet.name.casefold(), str(len(names)))
            if sheet.is_visible if wanted is None else is_wanted:
                grids[sheet.name] = []
                for _ in _fill(grids[sheet.name], name, sheet):
                    done = max(done, file.tell() / len(content))
                    yield done
    except Refusal:
        raise
    except Exception:  # damage or a password can show as any error, from deep in a library
        raise Refusal("broken_workbook", file=name) from None

    if wanted is not None:
        if not grids:
            raise Refusal("no_such_sheet", file=name, sheet=wanted, known=names)
        # A sheet that is called 2 comes before the second sheet.
        chosen = max(grids, key=lambda title: title.casefold() == wanted.casefold())
        grids = {chosen: grids[chosen]}
    found = [grid for of_sheet in grids.values() for grid in of_sheet]
    if len(names) == 1:
        for grid in found:
            grid.sheet = ""
    return found


def _worksheets(name: str, file: io.BytesIO) -> Iterator[Worksheet]:
    """Each library is slow to load, so only the one that is needed is."""
    if not file.getvalue().startswith(b"PK"):
        from game.tables import old_excel

        return old_excel.worksheets(file)
    package = zipfile.ZipFile(file)
    if sum(part.file_size for part in package.infolist()) > MOST_UNPACKED_BYTES:
        raise Refusal("too_large_unpacked", file=name)
    if "content.xml" in package.namelist():
        return open_document.worksheets(package.open("content.xml"))
    from game.tables import excel

    return excel.worksheets(file)


def _fill(grids: list[Grid], file: str, sheet: Worksheet) -> Iterator[None]:
    """Adds the sheet's grids to the list, pausing often so that a window stays alive."""
    grid = Grid(file, sheet.name)
    batch: list[Row] = []
    blank_rows = 0
    cells_read = 0
    for number, row in enumerate(sheet.rows, 1):
        cells_read += len(row)
        if cells_read >= CELLS_A_STEP:
            cells_read = 0
            yield
        if not any(row):
            blank_rows += 1
            continue
        if blank_rows > LONG_GAP:
            grids.append(_closed(grid, batch))
            grid = Grid(file, sheet.name, first_row=number)
            batch = []
        else:
            batch += [[]] * blank_rows
        blank_rows = 0
        batch.append(row)
        if len(batch) >= BATCH:
            grid.add_rows(batch)
            batch = []
        if grid.height > MOST_ROWS + ROOM_FOR_TITLES:
            raise Refusal("too_many_rows", file=file, most=MOST_ROWS)
    grids.append(_closed(grid, batch))


def _closed(grid: Grid, last_batch: list[Row]) -> Grid:
    if last_batch:
        grid.add_rows(last_batch)
    grid.close()
    return grid
