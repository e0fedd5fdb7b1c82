"""Where the table is: titles above it, its header and units, and totals below it."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from typing import NamedTuple

from game import Refusal
from game.model.data.cells import UNIT, is_gap, is_number, is_word
from game.model.data.files import (
    MOST_ROWS,
    ROOM_FOR_TITLES,
    SPACES,
    WIDE_SPACES,
    Row,
    Sheet,
    too_many_rows,
)

_TOTAL = re.compile(
    r"(?:(?:grand|class|overall|sub)[ -]?)?"
    r"(?:totals?|sum|averages?|avg|mean|median|summe|gesamt|mittelwert|moyenne|promedio|média)"
    r"\.?(?: ?\(.*\)| of .*| all| score)? ?[:=]?",
    re.IGNORECASE,
)
_STATISTIC = re.compile(r"(?:min|max|minimum|maximum|count|n|sd|st\w*\.? ?dev\w*|std)\W*", re.I)


class Skip(NamedTuple):
    """Why a row is not used. words/data.py has the wording of each kind."""

    kind: str
    column: str = ""


@dataclass(frozen=True)
class Grid:
    headings: list[str]  # empty text where a column has none
    columns: list[str]  # each column's cells, one to a line, which takes little memory
    left_out: Counter[Skip]  # rows that are not data points, by reason


def find_grid(name: str, sheet: Sheet) -> Grid | None:
    """The table on this sheet, if it has one."""
    rows = (row for raw in sheet.rows if any(row := [cell.strip() for cell in raw]))
    top = list(islice(rows, ROOM_FOR_TITLES))
    if not top:
        return None
    # A column of ranks such as #1, #2, #3 is no run of comments.
    comments = sum(bool(re.match(r"#\w", row[0])) for row in top[-3:]) < 3
    with_numbers = [
        row for row in top if any(map(is_number, row[:50])) and not (comments and _is_comment(row))
    ]
    if not with_numbers:
        return _gather(top[0], chain(top[1:], rows), comments, False)

    spaced = sheet.separator in (SPACES, WIDE_SPACES)
    widths = Counter(map(len, with_numbers))
    width = max(widths, key=lambda length: (widths[length], length))
    if spaced:
        top = [_tidy_spaced(row, width) for row in top]
    body = [row for row in with_numbers if len(row) == width][-30:]
    numeric = [
        column
        for column in range(width)
        if sum(is_number(row[column]) - is_word(row[column]) for row in body) >= 0
        and any(is_number(row[column]) for row in body)
    ]
    headings, start = _find_header(top, numeric, width, spaced)
    if sheet.length - start > MOST_ROWS:
        raise too_many_rows(name)
    if headings:
        headings = _match_width(name, headings, body)
    headings += [""] * (width - len(headings))
    return _gather(headings, chain(top[start:], rows), comments, spaced)


def _is_comment(row: Row) -> bool:
    return row[0].startswith("#") and not is_gap(row[0])


def _tidy_spaced(row: Row, width: int) -> Row:
    """Where spaces separate cells, a leading # and a unit in brackets are not cells."""
    if len(row) <= width:
        return row
    cells: Row = []
    for cell in row:
        if cells and (cells == ["#"] or re.fullmatch(r"[(\[].*[)\]]", cell)):
            cells[-1] += " " + cell
        else:
            cells.append(cell)
    return cells


def _find_header(top: list[Row], numeric: list[int], width: int, spaced: bool) -> tuple[Row, int]:
    """The headings, with any units, and the index of the first row of data."""

    def over_numbers(row: Row) -> Row:
        return [row[column] for column in numeric if column < len(row)]

    def is_data(row: Row) -> bool:
        cells = over_numbers(row)
        enough = sum(map(is_number, cells)) >= min(2, len(numeric))
        return enough and not any(map(is_word, cells)) and not _is_comment(row)

    def names_given(row: Row) -> int:
        if len(row) < min(2, width) or (spaced and not width - 1 <= len(row) <= width):
            return 0
        return len({cell for cell in over_numbers(row) if is_word(cell)})

    first = next((index for index, row in enumerate(top) if is_data(row)), len(top))
    if not numeric:
        first = 1
    named = [index for index in range(first) if names_given(top[index]) or not numeric]
    fully_named = any(names_given(top[index]) == len(numeric) for index in named)
    if not fully_named and first + 2 < len(top) and _names_years(top[first:], numeric):
        return top[first], first + 1
    if not named:
        while first and any(map(is_number, over_numbers(top[first - 1]))):
            first -= 1  # rows with gaps at the very top are rows all the same
        return [], first

    def merit(index: int) -> tuple[int, bool, bool, int]:
        row = top[index]
        return names_given(row), not _is_units(row, numeric), not _is_comment(row), index

    best = max(named, key=merit)
    headings = [re.sub(r"^#(?! of )\s*", "", top[best][0]), *top[best][1:]]
    if best + 1 < first and _is_units(top[best + 1], numeric):
        for column, unit in enumerate(top[best + 1][: len(headings)]):
            if not is_gap(unit := unit.strip("#()[] ")) and f"({unit})" not in headings[column]:
                headings[column] += f" ({unit})"
        best += 1
    while best + 1 < first and all(re.fullmatch(r"[-=: ]*", cell) for cell in top[best + 1]):
        best += 1  # a rule under the header
    return headings, best + 1


def _is_units(row: Row, numeric: list[int]) -> bool:
    cells = [row[i].lstrip("# ") for i in numeric if i < len(row) and not is_gap(row[i])]
    units = sum(bool(UNIT.fullmatch(cell)) for cell in cells)
    return units > 0 and 2 * units >= len(cells) and not any(map(is_number, cells))


def _names_years(rows: list[Row], numeric: list[int]) -> bool:
    """Whether the first row is a header like "Country, 2019, 2020" over other numbers."""

    def years(cells: Row) -> list[int]:
        chosen = (cells[column] for column in numeric if column < len(cells))
        return [int(cell) for cell in chosen if re.fullmatch(r"(19|20)\d\d", cell)]

    found = years(rows[0])
    in_order = all(0 < later - earlier <= 25 for earlier, later in pairwise(found))
    return len(found) == len(numeric) >= 2 and in_order and not any(map(years, rows[1:6]))


def _match_width(name: str, headings: Row, body: list[Row]) -> Row:
    """Most rows may only be longer than the header if they start with R's row names."""
    extra = len(body[0]) - len(headings)
    if extra <= 0 or 2 * sum(any(row[len(headings) :]) for row in body) <= len(body):
        return headings
    firsts = [row[0] for row in body]
    counts_up = all(a.isdecimal() and b == str(int(a) + 1) for a, b in pairwise(firsts))
    if extra == 1 and len(headings) > 1 and (counts_up or all(map(is_word, firsts))):
        return ["", *headings]
    raise Refusal("short_header", file=name, header=len(headings), rows=len(body[0]))


def _gather(headings: Row, rows: Iterable[Row], comments: bool, spaced: bool) -> Grid:
    width = len(headings)
    left_out: Counter[Skip] = Counter()
    pieces: list[list[str]] = [[] for _ in headings]
    batch: list[Row] = []

    def store(rows: list[Row]) -> None:
        for piece, cells in zip(pieces, zip(*rows, strict=True), strict=False):
            piece.append("\n".join(cells))

    for row in rows:
        if comments and row[0][:1] == "#" and _is_comment(row):
            if len(row) == width and sum(map(is_number, [row[0].lstrip("# "), *row[1:]])) >= 2:
                left_out[Skip("comment")] += 1
        elif len(row) == width:
            batch.append(row)
        elif any(row[width:]) and not row[width].startswith("#"):
            left_out[Skip("too_long")] += 1
        elif spaced and len(row) < width:
            left_out[Skip("too_short")] += 1
        else:
            batch.append((row + [""] * width)[:width])
        if len(batch) >= 2000:
            store(batch[:1000])  # the rest wait, because the last rows may be totals
            del batch[:1000]

    end = _start_of_totals(batch)
    left_out[Skip("summary")] = len(batch) - end
    store(batch[:end])
    return Grid(headings, ["\n".join(piece) for piece in pieces], +left_out)


def _start_of_totals(rows: list[Row]) -> int:
    """Totals come last, with only footnotes and other statistics around them."""
    start = len(rows)
    for index in reversed(range(max(1, len(rows) - 12), len(rows))):
        row = rows[index]
        labels = [(column, cell) for column, cell in enumerate(row) if _TOTAL.fullmatch(cell)]
        # "Average" further up the same column is a rating, like "Good".
        if any(all(above[column] != cell for above in rows[:index]) for column, cell in labels):
            start = index
        elif any(map(is_number, row)) and not any(map(_STATISTIC.fullmatch, row)):
            break
    return start
