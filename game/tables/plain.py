"""A stretch of a file that holds nothing but bare numbers, which numpy can read all at once."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.maths.floats import Array


@dataclass(eq=False)
class Plain:
    text: str  # its lines
    separator: str
    numbers: Array  # taking a point as the decimal mark

    @cached_property
    def has_point_and_three_zeros(self) -> bool:
        return bool(re.search(r"\.000\b", self.text))

    def column(self, column: int) -> str:
        """Its cells, one to a line."""
        return self._first if column == 0 else self._columns[column]

    @cached_property
    def _first(self) -> str:
        """Labels are always looked for here. The other columns' cells are seldom wanted."""
        return "\n".join(line.partition(self.separator)[0] for line in self.text.split("\n"))

    @cached_property
    def _columns(self) -> list[str]:
        cells = self.text.replace("\n", self.separator).split(self.separator)
        width = self.numbers.shape[1]
        return ["\n".join(cells[column::width]) for column in range(width)]


def read_plain(lines: list[str], separator: str) -> Plain | None:
    text = "\n".join(lines)
    others = text.encode().translate(None, f"0123456789.-+eE\n{separator}".encode())
    if others or separator not in ",;|\t" or not all(lines):
        return None
    try:
        numbers = np.loadtxt(lines, delimiter=separator, ndmin=2)
    except ValueError:
        return None
    return Plain(text, separator, numbers) if np.isfinite(numbers).all() else None
