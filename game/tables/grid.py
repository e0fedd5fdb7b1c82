"""A sheet's cells as they stand, and the kind of each. They are packed, to take little memory."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray

from game import Refusal
from game.maths.floats import Array, Indices
from game.tables.cells import NUMBER, kind_of
from game.tables.plain import Plain

MOST_ROWS = 1_000_000
ROOM_FOR_TITLES = 500
MOST_CELLS = 20_000_000
BATCH = 4000  # rows

Row = list[str]
_ONES = str.maketrans("023456789", "1" * 9)
_kind_of_shape = lru_cache(maxsize=4096)(kind_of)


def cell_name(row: int, column: int) -> str:
    """As a spreadsheet has it: B3 for row 2 and column 1, which count from 0."""
    letters, column = "", column + 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"


class Grid:
    def __init__(self, file: str, sheet: str = "", separator: str = "", first_row: int = 1) -> None:
        self.file, self.sheet, self.first_row = file, sheet, first_row
        self.separator = separator  # none in a workbook
        self.digest = os.urandom(8).hex()  # tells one file's contents from another's
        self.guessed_encoding = False
        self.height = self.width = 0
        self._batches: list[list[str] | Plain] = []  # each column's cells, one to a line
        self._kinds: list[NDArray[np.uint8]] = []
        self._lengths: list[NDArray[np.int32]] = []
        self._hashes: list[int] = []

    def add_rows(self, rows: list[Row]) -> None:
        """A full batch, unless it is the last."""
        lengths = [*map(len, rows)]
        if max(lengths) * len(rows) > MOST_CELLS:
            raise Refusal("too_many_cells", file=self.file, most=MOST_CELLS)
        self.add_columns(zip_longest(*rows, fillvalue=""), lengths)

    def add_plain(self, plain: Plain) -> None:
        height, width = plain.numbers.shape
        self._grow(height, width)
        self._batches.append(plain)
        self._kinds.append(np.full((height, width), NUMBER, np.uint8))
        self._lengths.append(np.full(height, width, np.int32))

    def _grow(self, height: int, width: int) -> None:
        self.height, self.width = self.height + height, max(self.width, width)
        if self.height * self.width > MOST_CELLS:
            raise Refusal("too_many_cells", file=self.file, most=MOST_CELLS)

    def add_columns(self, columns: Iterable[Sequence[str]], lengths: Sequence[int]) -> None:
        texts = [_tidy(cells) for cells in columns]
        while texts and not texts[-1].strip():
            texts.pop()
        if texts and "#" in texts[0]:
            starts = (cell[:1] == "#" for cell in texts[0].split("\n"))
            self._hashes += (self.height + row for row, hashed in enumerate(starts) if hashed)
        self._grow(len(lengths), len(texts))
        kinds = np.zeros((len(lengths), len(texts)), np.uint8)
        for column, text in enumerate(texts):
            # A cell's kind does not depend on which digits it has, so a column has few shapes.
            shapes = text.translate(_ONES).split("\n")
            found = {s: _kind_of_shape(s.replace("#DIV/1", "#DIV/0")) for s in set(shapes)}
            alike = len(set(found.values())) == 1
            kinds[:, column] = found[shapes[0]] if alike else [found[s] for s in shapes]
        self._batches.append(texts)
        self._kinds.append(kinds)
        self._lengths.append(np.array(lengths, np.int32))

    def close(self) -> None:
        self.kinds = np.zeros((self.height, self.width), np.uint8, order="F")
        for start, part in zip(range(0, self.height, BATCH), self._kinds, strict=True):
            self.kinds[start : start + BATCH, : part.shape[1]] = part
        self.lengths = np.concatenate([np.zeros(0, np.int32), *self._lengths])
        self._kinds, self._lengths = [], []
        # A column of ranks such as #1, #2, #3 is no run of comments, and #N/A is a gap.
        last = np.flatnonzero(self.kinds.any(axis=1))[-3:].tolist()
        ranks = len(last) == 3 and all(re.match(r"#\w", self.cell(row, 0)) for row in last)
        self.comments = np.zeros(self.height, bool)
        self.comments[[] if ranks else self._hashes] = True
        if self.width:
            self.comments &= self.kinds[:, 0] != kind_of("#N/A")

    def kinds_at(self, rows: Indices, columns: list[int]) -> NDArray[np.uint8]:
        """With each column in one piece, which numpy compares and counts many times faster."""
        return self.kinds.T[columns].take(rows, axis=1).T

    def _batch(self, batch: int, column: int) -> list[str]:
        held = self._batches[batch]
        texts = held.columns if isinstance(held, Plain) else held
        return _lines(texts[column]) if column < len(texts) else [""] * BATCH

    def _plain(self, column: int) -> Iterator[tuple[int, Plain]]:
        for index, batch in enumerate(self._batches):
            if isinstance(batch, Plain) and column < batch.numbers.shape[1]:
                yield index * BATCH, batch

    def plain_numbers(self, column: int) -> Array:
        """Those that numpy has read, taking a point as the decimal mark. The rest are NaN."""
        numbers = np.full(self.height, np.nan)
        for start, batch in self._plain(column):
            numbers[start : start + BATCH] = batch.numbers[:, column]
        return numbers

    def plain_has_a_point(self, column: int) -> bool:
        return any(batch.has_a_point[column] for _, batch in self._plain(column))

    def cell(self, row: int, column: int) -> str:
        return self._batch(row // BATCH, column)[row % BATCH]

    def row(self, row: int, columns: Iterable[int]) -> Row:
        return [self.cell(row, column) for column in columns]

    def cells(self, rows: Indices, column: int) -> list[str]:
        """`rows` must be in order."""
        cells: list[str] = []
        for part in np.split(rows, np.flatnonzero(np.diff(rows // BATCH)) + 1) if len(rows) else []:
            batch, places = self._batch(part[0] // BATCH, column), part % BATCH
            unbroken = places[-1] - places[0] + 1 == len(places)
            cells += batch[places[0] : places[-1] + 1] if unbroken else [batch[i] for i in places]
        return cells


@lru_cache(maxsize=32)
def _lines(text: str) -> list[str]:
    return text.split("\n")


def _tidy(cells: Sequence[str]) -> str:
    text = "\n".join(cells)
    if text.count("\n") >= len(cells) or not text.isascii() or " " in text or "\t" in text:
        return "\n".join(cell.strip().replace("\n", " ") for cell in cells)
    return text
