"""Which separator a text file has: the one that gives the header and the rows one shape."""

import csv
import re
from collections import Counter
from typing import NamedTuple

from game.tables.cells import IN_PARTS, WORD, kind_of
from game.tables.grid import Row
from game.tables.lined_up import SPACES, WIDE_SPACES, is_spaces, split_line

_MARKS = ("\t", ";", ",", "|")


class _Merit(NamedTuple):
    """In order of importance."""

    rows_agree: bool = False
    figures: int = 0  # in a usual row, up to 2
    header_agrees: bool = False


def separator_of(lines: list[str]) -> str:
    numeric = [line for line in lines if re.search(r"\d", line)]
    uncommented = [line for line in numeric if not line.startswith("#")]
    sample = (uncommented or numeric)[-60:]  # ranks such as #1 are no comments
    merits = {}
    widths = {}
    for separator in (*_MARKS, WIDE_SPACES, SPACES):
        merits[separator], widths[separator] = _judge(lines, sample, separator)

    # Spaces come last. Where another separator parts the rows, they may only part them alike.
    sound = {widths[mark] for mark in _MARKS if merits[mark] >= _Merit(True, 2)}
    for spaces in (WIDE_SPACES, SPACES):
        if sound and widths[spaces] not in sound:
            del merits[spaces]
    return max(merits, key=lambda separator: merits[separator])


def split(line: str, separator: str) -> Row:
    if is_spaces(separator):
        return split_line(line, separator, [])
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _judge(lines: list[str], sample: list[str], separator: str) -> tuple[_Merit, int]:
    """And how many cells it gives a usual row."""
    parted = [row for line in sample if len(row := split(line, separator)) > 1]
    if not parted:
        return _Merit(), 1
    counts = Counter(map(len, parted))
    width = max(counts, key=lambda length: (counts[length], length))
    rows = [row for row in parted if len(row) == width]

    torn = sum(any(map(_is_run_together, row)) for row in rows)
    figures = sorted(map(figures_in, rows))[len(rows) * 3 // 4]
    rows_agree = 2 * len(parted) >= len(sample) and 2 * torn < len(rows) and figures > 0

    above = [line for line in lines[: lines.index(sample[0]) + 3] if line not in sample]
    long_enough = [line for line in above if len(split(line, separator)) >= max(2, width - 1)]
    return _Merit(rows_agree, min(2, figures), bool(long_enough or not above)), width


def figures_in(row: Row) -> int:
    return sum(kind_of(cell.strip()) >= IN_PARTS for cell in row)


def _is_run_together(cell: str) -> bool:
    """The wrong separator leaves cells such as "5 2" or "5;2"."""
    is_numbers = re.fullmatch(r"[-\d.,]+([\s;|]+[-\d.,]+)+", cell)
    return bool(is_numbers) and kind_of(cell.strip()) == WORD
