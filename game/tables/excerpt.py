"""A table without the columns that are not in use, which may be private."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.tables.blocks import Block, Excerpt
from game.tables.cells import WORD
from game.tables.codes import declared_codes
from game.tables.grid import BATCH, Grid
from game.tables.scans import marks_proved_by
from game.tables.table import Table


@lru_cache(maxsize=4)  # the page stores its record after every press
def excerpt_of(block: Block, in_use: frozenset[int], mended: frozenset[int]) -> Block:
    """Only the places in use keep their cells. The other mended ones keep room for the mends."""
    table = Table(block)
    kept = [column.index for column in table.columns if column.place in in_use]
    shown = [column.index for column in table.columns if column.place in in_use | mended]
    headings = {index: block.header.headings.get(index, "") for index in shown}
    lacks_columns = len(kept) < len(block.columns) and len(block.rows) > 0
    if block.excerpt:
        lacks_columns |= block.excerpt.lacks_columns
    marks = frozenset(marks_proved_by(table.columns))
    return replace(
        block,
        grid=_only(block, kept),
        columns=shown,
        header=block.header._replace(headings=headings, cells=headings),
        excerpt=Excerpt(marks, declared_codes(block), lacks_columns),
    )


def _only(block: Block, columns: list[int]) -> Grid:
    """A grid that is blank but for the block's cells in these columns."""
    whole = block.grid
    grid = Grid(whole.file, whole.sheet, whole.separator, whole.first_row)
    grid.digest = whole.digest
    height = int(block.rows[-1]) + 1 if len(block.rows) else 0
    cells = np.full((max(columns, default=0) + 1, height), "", dtype=object)
    may_have_slipped = len(columns) < len(block.columns) and not block.excerpt
    for column in columns:
        cells[column, block.rows] = whole.cells(block.rows, column)
        if may_have_slipped and column in block.header.numeric:
            # A comma too many or too few pushes a name into a column of numbers.
            cells[column, block.rows[whole.kinds[block.rows, column] == WORD]] = "hidden"
    for start in range(0, height, BATCH):
        batch = cells[:, start : start + BATCH]
        grid.add_columns(batch.tolist(), [len(batch)] * batch.shape[1])
    grid.close()
    grid.comments = whole.comments
    return grid
