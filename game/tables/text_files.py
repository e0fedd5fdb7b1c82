"""From text to a grid."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat

from game import Refusal
from game.tables.grid import BATCH, MOST_ROWS, ROOM_FOR_TITLES, Grid, Row
from game.tables.lined_up import column_spans, is_spaces, split_line
from game.tables.plain import read_plain
from game.tables.progress import Work
from game.tables.separators import figures_in, separator_of, split

LONGEST_LINE = 500_000
CELLS_AT_ONCE = 250_000
_STRETCH = 200_000  # characters


def read_text(file: str, text: str) -> Work[Grid]:
    text = _with_plain_line_ends(text)
    if not text or text.isspace():
        raise Refusal("empty", file=file)
    height = text.count("\n") + 1
    most = MOST_ROWS + ROOM_FOR_TITLES
    if height > most and height - text.count("\n\n") > most:
        raise Refusal("too_many_rows", file=file, most=MOST_ROWS)

    rest = chain.from_iterable(_stretches(file, text))
    top = list(islice(rest, ROOM_FOR_TITLES))
    declared = re.fullmatch(r'"?sep=(.)"?\W*', top[0], re.IGNORECASE)
    if declared:
        grid = Grid(file, separator=declared[1], first_row=2)
        top = top[1:]
    else:
        grid = Grid(file, separator=separator_of([line[:2000] for line in top if line.strip()]))
    separator = grid.separator
    spans = column_spans(top, separator) if is_spaces(separator) else []

    lines = chain(top, rest)
    width = 1 + max((line.count(separator) for line in top), default=0)
    size = max(1, min(BATCH, CELLS_AT_ONCE // width))
    while batch := list(islice(lines, size)):
        if is_spaces(separator):
            grid.add_rows([split_line(line, separator, spans) for line in batch])
        elif grid.height and (plain := read_plain(batch, separator)):  # the top is read closely
            grid.add_plain(plain)
        elif not _add_unquoted(grid, batch):
            # A quoted cell can hold line ends, so this may read on past the batch.
            grid.add_rows(list(islice(_quoted(grid, chain(batch, lines)), size)))
        yield grid.height / height
    grid.close()
    return grid


def _with_plain_line_ends(text: str) -> str:
    if "\r\r" in text:
        text = re.sub("\r+\n?", "\n", text)
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\n\x1a")


def _stretches(file: str, text: str) -> Iterator[list[str]]:
    """The lines, a stretch at a time, since all at once would take far more memory."""
    start = 0
    while start <= len(text):
        end = text.find("\n", start + _STRETCH)
        if end < 0:
            end = len(text)
        lines = text[start:end].split("\n")
        if len(lines[-1]) > LONGEST_LINE:  # the only one that can pass the stretch's end
            raise Refusal("long_line", file=file, most=LONGEST_LINE)
        yield lines
        start = end + 1


def _add_unquoted(grid: Grid, lines: list[str]) -> bool:
    """Even rows with no quotes can be split all at once. Returns whether these were such."""
    counts = set(map(str.count, lines, repeat(grid.separator)))
    joined = grid.separator.join(lines)
    if len(counts) > 1 or '"' in joined or max(map(len, lines)) >= csv.field_size_limit():
        return False
    cells = joined.split(grid.separator)
    width = counts.pop() + 1
    grid.add_columns((cells[column::width] for column in range(width)), [width] * len(lines))
    return True


def _quoted(grid: Grid, lines: Iterable[str]) -> Iterator[Row]:
    number = grid.height + grid.first_row
    reader = csv.reader(map(_ended, lines), delimiter=grid.separator, skipinitialspace=True)
    while True:
        one_line_on = reader.line_num + 1
        try:
            row = next(reader)
        except StopIteration:
            return
        except csv.Error:
            if reader.line_num > one_line_on:
                raise Refusal("open_quote", file=grid.file, row=number) from None
            most = csv.field_size_limit()
            raise Refusal("long_cell", file=grid.file, row=number, most=most) from None
        if reader.line_num > one_line_on and _has_swallowed_rows(row, grid.separator):
            raise Refusal("open_quote", file=grid.file, row=number)
        number += 1
        yield row


def _ended(line: str) -> str:
    if line.startswith("#") and line.count('"') % 2:  # a lone quote would swallow the rows below
        line = line.replace('"', "")
    return line + "\n"


def _has_swallowed_rows(row: Row, separator: str) -> bool:
    inside = (line for cell in row for line in cell.splitlines()[1:])
    for line in islice(inside, 5):
        cells = split(line, separator)
        if len(cells) >= len(row) and figures_in(cells) >= 2:
            return True
    return False
