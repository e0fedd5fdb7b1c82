"""From a file on disk to its grids of cells."""

import zlib
from pathlib import Path

from game import Refusal
from game.tables.disk import MOST_BYTES, read_bytes
from game.tables.grid import Grid
from game.tables.progress import Work
from game.tables.text_files import read_text

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_grids(path: Path, sheet: str | None) -> Work[list[Grid]]:
    """The chosen sheet, or every visible one. A text file is one sheet."""
    content = read_bytes(path)
    if path.suffix.lower() == ".zip":
        raise Refusal("zip", file=path.name)
    digest = f"{path.name} {len(content)} {zlib.crc32(content)}"
    if content.startswith(_WORKBOOK_STARTS):
        from game.tables.workbooks import read_workbook

        grids = yield from read_workbook(path.name, content, sheet)
        for grid in grids:
            grid.digest = digest
        return grids
    if sheet is not None:
        raise Refusal("no_sheets", file=path.name)

    import chardet

    # Adding cp1250 or cp1251 would garble Año and £.
    encodings = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
    found = chardet.detect(content, include_encodings=encodings, max_bytes=MOST_BYTES)["encoding"]
    if found is None:
        raise Refusal("binary", file=path.name)
    text = content.decode(found, errors="replace")
    del content
    grid = yield from read_text(path.name, text)
    grid.digest = digest
    grid.guessed_encoding = "1252" in found or "\ufffd" in text
    return [grid]
