"""Tables that stand side by side: a grid is cut into strips at its blank columns."""

import numpy as np

from game.maths.floats import Indices
from game.tables.cells import IN_PARTS, WORD
from game.tables.grid import Flags, Grid, Kinds


def filled(cells: Kinds | Flags) -> Flags:
    """Whether each row has anything in it."""
    return np.asarray(cells.any(axis=1))


def strips_of(grid: Grid, rows: Indices, columns: list[int]) -> list[list[int]]:
    in_use = np.array(columns, int)[filled(grid.kinds_at(rows, columns).T)]
    if not len(in_use):
        return []
    strips: list[list[int]] = []
    for group in np.split(in_use, np.flatnonzero(np.diff(in_use) > 1) + 1):
        if strips and _are_one_table(grid, rows, strips[-1], group.tolist()):
            strips[-1] += group.tolist()
        else:
            strips.append(group.tolist())
    return strips


def _are_one_table(grid: Grid, rows: Indices, left: list[int], right: list[int]) -> bool:
    """A blank column is only a spacer where both sides have the same rows and other headings."""
    on_left = grid.kinds_at(rows, left)
    on_right = grid.kinds_at(rows, right)
    start = int((filled(on_left >= IN_PARTS) | filled(on_right >= IN_PARTS)).argmax())
    numeric_on_left = (on_left >= IN_PARTS).sum(axis=0) > 1
    if numeric_on_left.sum() < 2:  # so the left is no table on its own
        return bool((filled(on_left) & filled(on_right))[start:].any())

    headers = rows[max(0, start - 2) : start].tolist()
    left_names = {cell for row in headers for cell in grid.row(row, left) if cell}
    right_names = {cell for row in headers for cell in grid.row(row, right) if cell}
    if left_names & right_names or (on_right[start] == WORD).all():
        return False
    start_together = (on_left[start] >= IN_PARTS).any() and on_right[start].any()
    return bool(start_together and (filled(on_left) == filled(on_right))[start:].mean() >= 0.9)
