"""Numbers such as −999, which stand for "missing"."""

import re

import numpy as np

from game.maths.floats import Array
from game.tables import cells
from game.tables.blocks import Block
from game.tables.column import Column
from game.tables.reading import Question, Reading

_CODE = re.compile(r"-?99+(?:\.9+)?|-9(?:\.9+)?")
_FIGURE = r"(?<![\w.])([-−]?\d+(?:[.,]\d+)?)"
_LACKING = r"(?:missing|no[ _]?data|not available|fill|fehl|manquant|faltant|ontbrek)"
_DECLARED = rf"(?i){_LACKING}[^\d\n]{{0,40}}?{_FIGURE}|{_FIGURE}[^\d\n]{{1,30}}{_LACKING}"


def codes_in(column: Column, numbers: Array, reading: Reading) -> list[float]:
    """A code is missing if the user or the file says so. A likely one is asked about."""
    codes = list(reading.missing)
    if reading.no_other_codes:
        return codes
    declared = declared_codes(column.block)
    known = numbers[np.isfinite(numbers)]
    while len(rest := known[~np.isin(known, codes)]) > 2:
        # Only a value at one end can be a code. "3 missing" must not take out the real 3s.
        ends = sorted({float(rest.min()), float(rest.max())})
        suspects = [end for end in ends if end in declared or _looks_like_a_code(end)]
        inner = rest[~np.isin(rest, suspects)] if suspects else rest[:0]
        if len(inner) < 2:
            break
        said = [end for end in suspects if end in declared and _could_be_a_code(end, inner)]
        if not said:
            for end in filter(_looks_like_a_code, suspects):
                if _distance(end, inner) > 3 * np.ptp(inner) or (end <= -99 and inner.min() >= 0):
                    raise _question(column, end, int(np.argmax(numbers == end)), reading)
            break
        codes += said
    return codes


def _looks_like_a_code(value: float) -> bool:
    return bool(_CODE.fullmatch(f"{value:.10g}"))


def _could_be_a_code(value: float, others: Array) -> bool:
    is_far = _distance(value, others) > np.ptp(others) / 2
    return bool(_looks_like_a_code(value) or value <= 0 or is_far)


def _distance(value: float, others: Array) -> float:
    return float(max(others.min() - value, value - others.max()))


def _question(column: Column, value: float, row: int, reading: Reading) -> Question:
    answers = [
        reading._replace(missing=(*reading.missing, value)),
        reading._replace(no_other_codes=True),
    ]
    number = column.row_number(row)
    return Question("which_missing", answers, name=column.title, value=f"{value:.10g}", row=number)


def declared_codes(block: Block) -> frozenset[float]:
    """The values that the file says stand for "missing"."""
    if block.excerpt:
        return block.excerpt.codes
    figures = (found[1] or found[2] for found in re.finditer(_DECLARED, _notes(block)))
    return frozenset(float(figure.replace("−", "-").replace(",", ".")) for figure in figures)


def _notes(block: Block) -> str:
    """What is written above and below the table, and its headings."""
    if not len(block.rows):
        return ""
    grid = block.grid
    first = int(block.rows[0])
    last = int(block.rows[-1])
    above = range(max(0, first - 200), first)
    below = range(max(first, last - 3), min(grid.height, last + 50))
    notes = []
    for row in (*above, *below):
        kinds = grid.kinds[row]
        is_data = first <= row <= last and np.count_nonzero(kinds) > 1
        if cells.WORD in kinds and not is_data:
            notes.append(" ".join(grid.row(row, range(min(grid.width, 40)))))
    return "\n".join(notes)
