"""A stretch of a file that holds nothing but bare numbers, which numpy can read all at once."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.maths.floats import Array

EXACT_DIGITS = 15  # a float holds any whole number of this many
_TENS = np.array([float(10**power) for power in range(EXACT_DIGITS + 1)])


@dataclass(eq=False)
class Plain:
    text: str  # every cell, in reading order
    separator: str
    numbers: Array  # taking a point as the decimal mark
    has_a_point: NDArray[np.bool_]  # for each column

    @cached_property
    def columns(self) -> list[str]:
        """Each column's cells, one to a line. Most are never wanted."""
        cells, width = self.text.split(self.separator), len(self.has_a_point)
        return ["\n".join(cells[column::width]) for column in range(width)]


def read_plain(lines: list[str], separator: str) -> Plain | None:
    raw = "\n".join(lines).encode() + b"\n"
    if separator not in ",;|\t" or raw.translate(None, f"0123456789.-+eE\n{separator}".encode()):
        return None
    codes, width = np.frombuffer(raw, np.uint8), lines[0].count(separator) + 1
    ends = np.flatnonzero((codes == ord(separator)) | (codes == ord("\n")))
    if len(ends) != width * len(lines) or (codes[ends[width - 1 :: width]] != ord("\n")).any():
        return None

    starts, points = np.append(0, ends[:-1] + 1), np.flatnonzero(codes == ord("."))
    pointed, signed = np.zeros(len(ends), bool), codes[starts] == ord("-")
    pointed[ends.searchsorted(points)] = True
    digits = ends - starts - pointed - signed
    if digits.min() < 1 or pointed.sum() < len(points):
        return None
    text = separator.join(lines)
    marks = np.count_nonzero((codes == ord("-")) | (codes == ord("+")) | (codes | 32 == ord("e")))
    if marks == signed.sum() and digits.max() <= EXACT_DIGITS:
        # 12.34 as 1234 / 100 is the very same float, and whole numbers read four times as fast.
        whole = text.encode().translate(None, b".")
        numbers = np.fromstring(whole, np.int64, sep=separator).astype(float)
        numbers[pointed] /= _TENS[ends[pointed] - points - 1]
    else:
        try:
            numbers = np.loadtxt(lines, delimiter=separator)
        except ValueError:
            return None
    if not np.isfinite(numbers).all():
        return None
    has_a_point = np.bincount(np.flatnonzero(pointed) % width, minlength=width) > 0
    return Plain(text, separator, numbers.reshape(-1, width), has_a_point)
