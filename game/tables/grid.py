"""A sheet's cells as they stand, and the kind of each. They are packed, to take little memory."""

import os
import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray

from game import Refusal
from game.maths.floats import Array, Indices
from game.tables.cells import GAP, NUMBER, kind_of
from game.tables.plain import Plain

MOST_ROWS = 1_000_000
ROOM_FOR_TITLES = 500
MOST_CELLS = 20_000_000
BATCH = 4000  # rows

Row = list[str]
Flags = NDArray[np.bool_]
Kinds = NDArray[np.uint8]
_ONES = str.maketrans("023456789", "1" * 9)


class Grid:
    def __init__(self, file: str, sheet: str = "", separator: str = "", first_row: int = 1) -> None:
        self.file = file
        self.sheet = sheet
        self.separator = separator  # none in a workbook
        self.first_row = first_row  # its number, as a spreadsheet shows it
        self.digest = os.urandom(8).hex()  # tells one file's contents from another's
        self.guessed_encoding = False
        self.height = 0
        self.width = 0
        self._starts: list[int] = []  # each batch's first row
        self._batches: list[list[str] | Plain] = []  # each column's cells, one to a line
        self._kinds: list[Kinds] = []
        self._lengths: list[NDArray[np.int32]] = []
        self._hashes: list[int] = []  # the rows that begin with #

    @classmethod
    def of(cls, file: str, rows: Sequence[Row]) -> "Grid":
        grid = cls(file)
        for start in range(0, len(rows), BATCH):
            grid.add_rows(rows[start : start + BATCH])
        grid.close()
        return grid

    # Filling it, a batch of rows at a time

    def add_rows(self, rows: Sequence[Row]) -> None:
        lengths = [len(row) for row in rows]
        self._check_size(len(rows), max(lengths))
        self.add_columns(zip_longest(*rows, fillvalue=""), lengths)

    def add_columns(self, columns: Iterable[Sequence[str]], lengths: Sequence[int]) -> None:
        texts = [_tidy(cells) for cells in columns]
        while texts and not texts[-1].strip():
            texts.pop()
        if texts and "#" in texts[0]:
            firsts = enumerate(texts[0].split("\n"), self.height)
            self._hashes += [row for row, cell in firsts if cell.startswith("#")]
        kinds = np.zeros((len(lengths), len(texts)), np.uint8)
        for column, text in enumerate(texts):
            kinds[:, column] = _kinds_in(text)
        self._add(texts, kinds, np.array(lengths, np.int32))

    def add_plain(self, plain: Plain) -> None:
        height, width = plain.numbers.shape
        kinds = np.full((height, width), NUMBER, np.uint8)
        self._add(plain, kinds, np.full(height, width, np.int32))

    def _add(self, batch: list[str] | Plain, kinds: Kinds, lengths: NDArray[np.int32]) -> None:
        height, width = kinds.shape
        self._check_size(self.height + height, max(self.width, width))
        self._starts.append(self.height)
        self._batches.append(batch)
        self._kinds.append(kinds)
        self._lengths.append(lengths)
        self.height += height
        self.width = max(self.width, width)

    def _check_size(self, height: int, width: int) -> None:
        if height * width > MOST_CELLS:
            raise Refusal("too_many_cells", file=self.file, most=MOST_CELLS)

    def close(self) -> None:
        self.kinds = np.zeros((self.height, self.width), np.uint8, order="F")
        for start, kinds in zip(self._starts, self._kinds, strict=True):
            height, width = kinds.shape
            self.kinds[start : start + height, :width] = kinds
        self.lengths = np.concatenate([np.zeros(0, np.int32), *self._lengths])
        self._kinds = []
        self._lengths = []
        self.comments = self._find_comments()

    def _find_comments(self) -> Flags:
        """A column of ranks such as #1, #2, #3 is no run of comments, and #N/A is a gap."""
        comments = np.zeros(self.height, bool)
        if self._hashes:
            last = np.flatnonzero(self.kinds.any(axis=1))[-3:].tolist()
            are_ranks = len(last) == 3 and all(re.match(r"#\w", self.cell(row, 0)) for row in last)
            comments[self._hashes] = not are_ranks
            comments &= self.kinds[:, 0] != GAP
        return comments

    # Reading it

    def kinds_at(self, rows: Indices, columns: list[int]) -> Kinds:
        """With each column in one piece, which numpy compares and counts many times faster."""
        return self.kinds.T[columns].take(rows, axis=1).T

    def cell(self, row: int, column: int) -> str:
        return self.cells(np.array([row]), column)[0]

    def row(self, row: int, columns: Iterable[int]) -> Row:
        return [self.cell(row, column) for column in columns]

    def cells(self, rows: Indices, column: int) -> list[str]:
        """`rows` must be in order."""
        cells: list[str] = []
        done = 0
        while done < len(rows):
            index = bisect_right(self._starts, rows[done]) - 1
            end = self._starts[index + 1] if index + 1 < len(self._starts) else self.height
            places = rows[done : rows.searchsorted(end)] - self._starts[index]
            cells += _pick(self._batches[index], column, places)
            done += len(places)
        return cells

    def plain_numbers(self, column: int) -> Array:
        """Those that numpy has read, taking a point as the decimal mark. The rest are NaN."""
        numbers = np.full(self.height, np.nan)
        for start, batch in zip(self._starts, self._batches, strict=True):
            if isinstance(batch, Plain) and column < batch.numbers.shape[1]:
                numbers[start : start + len(batch.numbers)] = batch.numbers[:, column]
        return numbers

    def plain_may_have_thousands(self, column: int) -> bool:
        """Whether a cell that numpy has read could be one like 1.240."""
        for batch in self._batches:
            if isinstance(batch, Plain) and column < batch.numbers.shape[1]:
                numbers = batch.numbers[:, column]
                if (numbers != numbers.round()).any() or batch.has_point_and_three_zeros:
                    return True
        return False


def _pick(batch: list[str] | Plain, column: int, places: Indices) -> list[str]:
    width = batch.numbers.shape[1] if isinstance(batch, Plain) else len(batch)
    if column >= width:
        return [""] * len(places)
    cells = _lines(batch.column(column) if isinstance(batch, Plain) else batch[column])
    is_unbroken = places[-1] - places[0] + 1 == len(places)
    if is_unbroken:
        return cells[places[0] : places[-1] + 1]
    return [cells[place] for place in places.tolist()]


@lru_cache(maxsize=32)  # the sheet asks for one cell at a time
def _lines(text: str) -> list[str]:
    return text.split("\n")


def _kinds_in(text: str) -> list[int]:
    """One for each line, or just one if they are alike."""
    # A cell's kind does not depend on which digits it has, so a column has few shapes.
    shapes = text.translate(_ONES).split("\n")
    kinds = {shape: _kind_of_shape(shape) for shape in set(shapes)}
    if len(set(kinds.values())) == 1:
        return [kinds[shapes[0]]]
    return [kinds[shape] for shape in shapes]


@lru_cache(maxsize=4096)
def _kind_of_shape(shape: str) -> int:
    return kind_of(shape.replace("#DIV/1", "#DIV/0"))


def _tidy(cells: Sequence[str]) -> str:
    text = "\n".join(cells)
    if text.count("\n") >= len(cells) or not text.isascii() or " " in text or "\t" in text:
        return "\n".join(cell.strip().replace("\n", " ") for cell in cells)
    return text
