"""Finding the tables in a grid. They are set apart by blank rows and columns, and by headers."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

import numpy as np

from game.maths.floats import Indices
from game.tables import blocks
from game.tables.blocks import Block, after_blank
from game.tables.cells import GAP, IN_PARTS, WORD, is_bare_number
from game.tables.grid import ROOM_FOR_TITLES, Flags, Grid
from game.tables.headers import Header, find_header
from game.tables.lined_up import is_spaces
from game.tables.strips import filled, strips_of

MOST_BLOCKS = 40
MOST_PARTS = 12  # a header that comes more often than this is on every printed page
DECISIONS = "Use this row?"  # the heading of the last column, in a table that the sheet saved


def find_blocks(grid: Grid) -> list[Block]:
    if grid.width > 1 and grid.cell(0, grid.width - 1) == DECISIONS:
        return [_as_saved(grid)]
    rows = np.flatnonzero(~grid.comments)
    return list(islice(_cut(grid, rows, list(range(grid.width))), MOST_BLOCKS))


def _as_saved(grid: Grid) -> Block:
    block = Block.whole(grid, grid.width - 1)
    answers = np.char.lower(np.array(grid.cells(block.rows, grid.width - 1), "U4"))
    block.standing[answers == "yes"] = blocks.USE
    block.standing[answers == "no"] = blocks.LEAVE_OUT
    return block


def _cut(grid: Grid, rows: Indices, columns: list[int], start: int = 0) -> Iterator[Block]:
    """Into strips at the blank columns, and each strip into blocks from the top down."""
    for index, strip in enumerate(strips_of(grid, rows, columns)):
        left = rows[filled(grid.kinds_at(rows, strip))]
        top = start
        while (grid.kinds_at(left, strip) >= IN_PARTS).any():
            found, taken = _FirstTable(grid, left, strip, top).blocks()
            used = left[:taken]
            left = left[taken:]
            has_neighbours = len(left) > 0 or top > start
            if has_neighbours and len(strips_of(grid, used, strip)) > 1:
                found = list(_cut(grid, used, strip, top))  # wider rows hid a blank column
            elif index > 0 or columns[0] > 0:
                found = [replace(block, first_place=strip[0]) for block in found]
            yield from found
            top = int(used[-1]) + 1


class _FirstTable:
    """The first table in some rows that are not blank. Its arrays have an entry for each."""

    def __init__(self, grid: Grid, rows: Indices, columns: list[int], top: int) -> None:
        self.grid = grid
        self.rows = rows
        self.columns = columns
        kinds = grid.kinds_at(rows, columns)
        figures = (kinds >= IN_PARTS).sum(axis=1)
        words = (kinds == WORD).sum(axis=1)
        self.has_figures: Flags = figures >= min(2, figures.max())
        self.is_wordy: Flags = (figures == 0) & (words >= 2)
        self.is_one_phrase: Flags = (figures == 0) & (words == 1)
        self.is_apart = after_blank(grid, rows)

        self.first = int(self.has_figures.argmax())
        self.header = self._find_header(top)
        self.start = int(np.searchsorted(rows, self.header.last_row + 1))
        numeric = kinds[:, np.isin(columns, self.header.numeric)]
        is_full = (numeric >= IN_PARTS).sum(axis=1) >= min(2, numeric.shape[1])
        self.is_like_data: Flags = self.has_figures & is_full & ~filled(numeric == WORD)

    def _find_header(self, top: int) -> Header:
        first = self.first
        stop = first + 1 + int(np.append(self.is_wordy[first + 1 :], True).argmax())
        sample = first + np.flatnonzero(self.has_figures[first:stop])[:200]
        above = range(max(top, self.rows[first] - ROOM_FOR_TITLES), self.rows[first])
        return find_header(self.grid, list(above), self.rows[sample], self.columns)

    def blocks(self) -> tuple[list[Block], int]:
        """The table, after its parts if it has any, and how many of the rows it took."""
        end, repeats = self._next_header()
        end = self._end_of_like_rows(end)
        end = self._start_of_working(end)
        breaks = self._titles(repeats, end) | repeats
        cuts = np.flatnonzero(breaks[:end]).tolist()
        if cuts and not repeats[cuts[-1]] and self.is_like_data[cuts[-1] : end].sum() < 2:
            end = cuts.pop()  # a title and one row is a note

        whole = self._block(self.rows[self.start : end][~breaks[self.start : end]])
        edges = [0, *np.searchsorted(whole.rows, self.rows[cuts]).tolist(), len(whole.rows)]
        parts = [whole.part(start, stop) for start, stop in pairwise(edges) if stop - start > 1]
        if 1 < len(parts) <= MOST_PARTS:
            return [*parts, replace(whole, joined=True)], end
        return [whole], max(end, self.first + 1)

    # Where it ends

    def _next_header(self) -> tuple[int, Flags]:
        """Where another table's header stands, and where this one's is repeated before that."""
        repeats = np.zeros(len(self.rows), bool)
        ours = [cell.casefold() for cell in self.header.cells.values()]
        follows_title = np.append(False, (self.is_apart & ~self.has_figures)[:-1])
        is_set_apart = self.is_apart | follows_title
        start = max(self.start, self.first + 1)
        for index in (start + np.flatnonzero((self.is_wordy | is_set_apart)[start:])).tolist():
            cells = [cell.casefold() for cell in self.grid.row(self.rows[index], self.columns)]
            is_its_units = repeats[index - 1] and self.is_wordy[index]
            if cells == ours or is_its_units:
                repeats[index] = True
            elif self.has_figures[index + 1 : index + 3].any():
                if any(_is_same_name(*pair) for pair in zip(cells, ours, strict=False)):
                    return index, repeats
                if self.is_wordy[index] and (is_set_apart[index] or self._names_anew(index)):
                    return index, repeats
        return len(self.rows), repeats

    def _names_anew(self, index: int) -> bool:
        """Whether a row of words can only be a header. Beside a name, it could be excuses."""
        named = [cell for cell in self.header.cells.values() if cell]
        if len(named) > len(self.header.numeric):
            return False
        over = self.grid.row(self.rows[index], self.header.numeric)
        return not named or (all(over) and len({cell.casefold() for cell in over}) == len(over))

    def _end_of_like_rows(self, end: int) -> int:
        """A blank row among like rows does not end a table, but notes below one do."""
        start = max(self.start, self.first)
        if end <= start:
            return start
        starts = np.union1d([start], start + np.flatnonzero(self.is_apart[start:end]))
        ends = np.append(starts[1:], end)
        belongs = 3 * np.add.reduceat(self.is_like_data[:end].astype(int), starts) >= ends - starts
        belongs[0] = True
        return int(ends[belongs][-1])

    def _start_of_working(self, end: int) -> int:
        """A phrase on its own ends a table of bare numbers, if what follows is no longer such."""
        start = max(self.start, self.first)
        for index in (start + np.flatnonzero(self.is_one_phrase[start:end]))[:20].tolist():
            before = self._share_bare(max(start, index - 20), index)
            after = self._share_bare(index + 1, min(end, index + 21))
            if index - start > 1 and end - index > 2 and before > 0.8 and after < 0.5:
                return int(index)
        return end

    def _share_bare(self, start: int, stop: int) -> float:
        """Of the rows that have figures, those whose every figure is a bare number."""
        verdicts = []
        for row in self.rows[start:stop][self.has_figures[start:stop]].tolist():
            figures = [c for c in self.header.numeric[:8] if self.grid.kinds[row, c] >= IN_PARTS]
            verdicts.append(all(map(is_bare_number, self.grid.row(row, figures))))
        return sum(verdicts) / len(verdicts) if verdicts else 1.0

    def _titles(self, repeats: Flags, end: int) -> Flags:
        """A phrase starts a section if it follows a blank row, or is a whole sentence."""
        opens_rows = np.append(self.is_like_data[1:] | repeats[1:], False)
        titles: Flags = self.is_one_phrase & opens_rows
        titles[: self.start] = False
        titles[end:] = False
        for index in np.flatnonzero(titles & ~self.is_apart).tolist():
            first = self.grid.cell(self.rows[index], self.columns[0])
            could_be_a_name = self.columns[0] not in self.header.numeric
            is_sentence = first.endswith(":") or (len(first.split()) > 3 and not could_be_a_name)
            titles[index] = is_sentence and self.is_like_data[index:end].sum() > 1
        return titles

    # What it holds

    def _block(self, rows: Indices) -> Block:
        grid = self.grid
        header = self.header
        rows = self._with_commented(rows)
        kinds = grid.kinds_at(rows, list(range(grid.width)))
        standing = np.full(len(rows), blocks.FITS, np.uint8)
        columns = self.columns
        if grid.separator:
            # Words past the last column are a remark, unless the row's numbers have slipped too.
            beyond = kinds[:, header.width :]
            slipped = filled(beyond >= IN_PARTS) | filled(kinds[:, header.numeric] == WORD)
            standing[filled(beyond > GAP) & slipped] = blocks.TOO_LONG
            columns = [column for column in columns if column < header.width]
        if is_spaces(grid.separator):
            standing[grid.lengths[rows] < header.width] = blocks.TOO_SHORT
        standing[grid.comments[rows]] = blocks.COMMENT
        in_use = filled(kinds.T)
        columns = [column for column in columns if in_use[column] or header.headings.get(column)]
        return Block(grid, rows, columns, header, standing, max(columns, default=0) + 1)

    def _with_commented(self, rows: Indices) -> Indices:
        """A row of data behind a # is shown, so that it can be put back."""
        if not len(rows):
            return rows
        grid = self.grid
        header = self.header
        top = header.last_row + 1
        hashed = top + np.flatnonzero(grid.comments[top : rows[-1] + 2])
        has_figures = grid.kinds[hashed][:, header.numeric[1:] or header.numeric] >= IN_PARTS
        as_data = hashed[has_figures.all(axis=1) & (grid.lengths[hashed] == header.width)]
        return np.union1d(rows, as_data) if len(as_data) else rows


def _is_same_name(cell: str, heading: str) -> bool:
    return bool(cell) and cell == heading and not cell[0].isdigit()
