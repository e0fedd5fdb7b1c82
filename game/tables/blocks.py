"""A sheet is blocks, set apart by blank rows and columns and by headers. A table is one block."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maths.floats import Indices
from game.tables.cells import DATE, GAP, WORD
from game.tables.grid import ROOM_FOR_TITLES, Grid, Row
from game.tables.headers import Header, find_header

MOST_BLOCKS = 40
MOST_PARTS = 12  # a header that comes more often than this is on every printed page
FITS, COMMENT, TOO_LONG, TOO_SHORT = range(4)

Flags = NDArray[np.bool_]


class Excerpt(NamedTuple):
    """What the cells that were cut from a table had said about how to read the rest."""

    marks: frozenset[str]  # the decimal marks that they proved
    codes: frozenset[float]  # that they declared to mean "missing"
    lacks_columns: bool


@dataclass(frozen=True, eq=False)
class Block:
    grid: Grid
    rows: Indices  # the grid's
    columns: list[int]
    header: Header
    misfits: NDArray[np.uint8]  # for each row
    first_place: int = 0  # the grid's column that counts as column 1
    joined: bool = False  # whether it is several blocks with one header, taken together
    excerpt: Excerpt | None = None  # if this is only what a reload kept of it

    @property
    def fingerprint(self) -> str:
        """The same whenever the same table is read from the same file."""
        extent = (self.row_number(0), len(self.rows), self.first_place)
        return f"{self.grid.digest} {self.grid.sheet} {extent}"

    def part(self, start: int, end: int) -> "Block":
        return replace(
            self, rows=self.rows[start:end], misfits=self.misfits[start:end], joined=False
        )

    def row_number(self, row: int) -> int:
        """As a spreadsheet shows it. Row −1 is the header, and added rows count on."""
        if row < 0:
            return self.header.last_row + self.grid.first_row
        if row < len(self.rows):
            return int(self.rows[row]) + self.grid.first_row
        last = int(self.rows[-1]) if len(self.rows) else self.header.last_row
        return last + self.grid.first_row + 1 + row - len(self.rows)

    def after_blank(self) -> Flags:
        return _after_blank(self.grid, self.rows)


def find_blocks(grid: Grid) -> list[Block]:
    rows = np.flatnonzero(~grid.comments)
    return list(islice(_cut(grid, rows, list(range(grid.width))), MOST_BLOCKS))


def _cut(grid: Grid, rows: Indices, columns: list[int], start: int = 0) -> Iterator[Block]:
    """Into strips at the blank columns, and each strip into blocks from the top down."""
    for index, strip in enumerate(_strips(grid, rows, columns)):
        left = rows[_filled(grid.kinds_at(rows, strip))]
        top = start
        while found := _first_block(grid, left, strip, top):
            blocks, end = found
            used, left = left[:end], left[end:]
            if len(left) + (top > start) and len(_strips(grid, used, strip)) > 1:
                blocks = list(_cut(grid, used, strip, top))  # wider rows below hid a blank column
            elif index or columns[0]:
                blocks = [replace(block, first_place=strip[0]) for block in blocks]
            yield from blocks
            top = int(used[-1]) + 1


def _filled(cells: NDArray[np.uint8] | Flags) -> Flags:
    """Whether each row has anything in it."""
    return np.asarray(cells.any(axis=1))


def _strips(grid: Grid, rows: Indices, columns: list[int]) -> list[list[int]]:
    kinds = grid.kinds_at(rows, columns)
    filled = np.flatnonzero(kinds.any(axis=0))
    groups = np.split(filled, np.flatnonzero(np.diff(filled) > 1) + 1) if len(filled) else []
    strips: list[Indices] = []
    for group in groups:
        if strips and _one_table(grid, rows, kinds, columns, strips[-1], group):
            strips[-1] = np.append(strips[-1], group)
        else:
            strips.append(group)
    return [[columns[i] for i in strip] for strip in strips]


def _one_table(
    grid: Grid, rows: Indices, kinds: NDArray[np.uint8], columns: list[int], *sides: Indices
) -> bool:
    """A blank column is only a spacer where both sides have the same rows and other headings."""
    figures = [kinds[:, side] >= DATE for side in sides]
    left, right = (_filled(kinds[:, side]) for side in sides)
    start = int((figures[0].any(axis=1) | figures[1].any(axis=1)).argmax())
    if (figures[0].sum(axis=0) > 1).sum() < 2:
        return bool((left & right)[start:].any())  # the left is no table on its own
    above = rows[max(0, start - 2) : start].tolist()
    first, second = (
        {grid.cell(r, columns[c]) for r in above for c in side} - {""} for side in sides
    )
    both = _filled(figures[0]) & right
    same_rows = both[start] and (left == right)[start:].mean() >= 0.9
    return bool(same_rows and not first & second and not (kinds[start, sides[1]] == WORD).all())


def _after_blank(grid: Grid, rows: Indices) -> Flags:
    """In a double-spaced sheet, blank rows set nothing apart."""
    uncommented = rows - np.cumsum(grid.comments)[rows] + grid.comments[rows]
    apart: Flags = np.diff(uncommented, prepend=uncommented[:1]) > 1
    return apart if len(rows) < 4 or apart.mean() < 0.6 else np.zeros_like(apart)


def _first_block(
    grid: Grid, rows: Indices, columns: list[int], top: int
) -> tuple[list[Block], int] | None:
    """The first table in these rows, with its parts if it has any, and how many rows it took."""
    kinds = grid.kinds_at(rows, columns)
    figures, words = (kinds >= DATE).sum(axis=1), (kinds == WORD).sum(axis=1)
    if not figures.any():
        return None
    core, wordy = figures >= min(2, figures.max()), (figures == 0) & (words >= 2)
    first = int(core.argmax())
    stop = first + 1 + int(np.append(wordy[first + 1 :], True).argmax())
    sample = first + np.flatnonzero(core[first:stop])[:200]
    above = list(range(max(top, rows[first] - ROOM_FOR_TITLES), rows[first]))
    header = find_header(grid, above, rows[sample], columns)
    start = int(np.searchsorted(rows, header.last_row + 1))

    numeric = np.isin(columns, header.numeric)
    apart = _after_blank(grid, rows)
    end, repeats = _next_header(
        grid, rows, columns, header, max(start, first + 1), wordy, apart, core
    )
    like = core & ~(kinds[:, numeric] == WORD).any(axis=1)
    like &= (kinds[:, numeric] >= DATE).sum(axis=1) >= min(2, numeric.sum())
    end = _last_like_run(like, apart, max(start, first), end)

    # A title on its own after a blank row starts a section, as a repeated header does.
    titles = (figures == 0) & (words == 1) & apart & np.append(like[1:] | repeats[1:], False)
    titles[:start] = titles[end:] = False
    cuts = [cut for cut in np.flatnonzero(titles | repeats).tolist() if cut < end]
    if cuts and titles[cuts[-1]] and like[cuts[-1] : end].sum() < 2:
        end = cuts.pop()  # a title and one row is a note
    kept = rows[start:end][~(titles | repeats)[start:end]]
    whole = _with_misfits(grid, kept, columns, header)
    edges = [0, *np.searchsorted(whole.rows, rows[cuts]).tolist(), len(whole.rows)]
    parts = [whole.part(a, b) for a, b in pairwise(edges) if b - a > 1]
    if 1 < len(parts) <= MOST_PARTS:
        return [*parts, replace(whole, joined=True)], end
    return [whole], max(end, first + 1)


def _next_header(
    grid: Grid, rows: Indices, columns: list[int], header: Header, start: int,
    wordy: Flags, apart: Flags, core: Flags,
) -> tuple[int, Flags]:  # fmt: skip
    """Where another table's header stands, and where this one's is repeated before that."""
    repeats = np.zeros(len(rows), bool)
    ours = [cell.casefold() for cell in header.cells]
    labelled = len(header.numeric) < len([cell for cell in ours if cell])
    titled = np.append(False, (apart & ~core)[:-1])
    for index in (start + np.flatnonzero((wordy | apart | titled)[start:])).tolist():
        cells: Row = [cell.casefold() for cell in grid.row(rows[index], columns)]
        over = [
            cell for cell, column in zip(cells, columns, strict=True) if column in header.numeric
        ]
        shares_a_name = any(
            a and a == b and not a[0].isdigit() for a, b in zip(cells, ours, strict=False)
        )
        if cells == ours:
            repeats[index] = True
        elif repeats[index - 1] and wordy[index]:
            repeats[index] = True  # its units
        elif core[index + 1 : index + 3].any() and (
            shares_a_name
            or (wordy[index] and (apart[index] or titled[index] or not ours))
            or (wordy[index] and not labelled and len(set(over) - {""}) == len(over))
        ):
            return index, repeats
    return len(rows), repeats


def _last_like_run(like: Flags, apart: Flags, start: int, end: int) -> int:
    """A blank row among like rows does not end a table, but notes below one are not part of it."""
    if end <= start:
        return start
    starts = np.union1d([start], start + np.flatnonzero(apart[start:end]))
    ends = np.append(starts[1:], end)
    belongs = 3 * np.add.reduceat(like[:end].astype(int), starts) >= ends - starts
    belongs[0] = True
    return int(ends[belongs][-1])


def _with_misfits(grid: Grid, rows: Indices, columns: list[int], header: Header) -> Block:
    """Rows whose cells cannot be trusted to stand under their headings, or are commented out."""
    if len(rows):
        hashed = (
            np.flatnonzero(grid.comments[header.last_row + 1 : rows[-1] + 2]) + header.last_row + 1
        )
        as_data = (grid.kinds[hashed][:, header.numeric[1:] or header.numeric] >= DATE).all(axis=1)
        extra = hashed[as_data & (grid.lengths[hashed] == header.width)]
        rows = np.union1d(rows, extra) if len(extra) else rows
    misfits, kinds = np.zeros(len(rows), np.uint8), grid.kinds_at(rows, list(range(grid.width)))
    if grid.separator:
        lengths = grid.lengths[rows]
        beyond = kinds[:, header.width :]
        # Words past the last column are a remark, unless the row's numbers have slipped too.
        slipped = (beyond >= DATE).any(axis=1) | (kinds[:, header.numeric] == WORD).any(axis=1)
        misfits[(beyond > GAP).any(axis=1) & slipped] = TOO_LONG
        if not grid.separator.strip(" "):
            misfits[lengths < header.width] = TOO_SHORT
        columns = [column for column in columns if column < header.width]
    misfits[grid.comments[rows]] = COMMENT
    filled = _filled(kinds.T)
    return Block(
        grid, rows, [c for c in columns if filled[c] or header.headings.get(c)], header, misfits
    )
