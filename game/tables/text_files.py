"""From text to a grid. The separator is the one that gives the header and the rows one shape."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, pairwise, repeat

from game import Refusal
from game.tables.cells import DATE, WORD, kind_of
from game.tables.grid import BATCH, MOST_ROWS, ROOM_FOR_TITLES, Grid, Row
from game.tables.plain import read_plain
from game.tables.progress import Work

LONGEST_LINE = 500_000
SPACES, WIDE_SPACES = " ", "  "
_TOKEN = {
    WIDE_SPACES: re.compile(r'"[^"]*"|\S+(?: \S+)*'),
    # A leading # and a unit in brackets belong to their neighbours.
    SPACES: re.compile(r'"[^"]*"|(?:^\s*#\s+)?\S+(?: (?!\([\d.,]+\))[(\[][^()\[\]]*[)\]])*'),
}
Span = tuple[int, int]


def read_text(file: str, text: str) -> Work[Grid]:
    if "\r" in text:
        text = re.sub("\r+\n?", "\n", text) if "\r\r" in text else text.replace("\r\n", "\n")
    text = text.replace("\r", "\n").rstrip("\n\x1a")
    if not text or text.isspace():
        raise Refusal("empty", file=file)
    height = text.count("\n") + 1
    if (
        height > MOST_ROWS + ROOM_FOR_TITLES
        and height - text.count("\n\n") > MOST_ROWS + ROOM_FOR_TITLES
    ):
        raise Refusal("too_many_rows", file=file, most=MOST_ROWS)

    lines = chain.from_iterable(_pieces(file, text))
    top = list(islice(lines, ROOM_FOR_TITLES))
    if declared := re.fullmatch(r'"?sep=(.)"?\W*', top[0], re.IGNORECASE):
        separator, top = declared[1], top[1:]
    else:
        separator = _separator([line[:2000] for line in top if line.strip()])
    grid, lines = Grid(file, separator=separator, first_row=1 + bool(declared)), chain(top, lines)
    spans = _column_spans(top, separator) if separator in _TOKEN else []

    while batch := list(islice(lines, BATCH)):
        if separator in _TOKEN:
            grid.add_rows([_by_position(line, separator, spans) for line in batch])
        elif height > 2 * BATCH and (plain := read_plain(batch, separator)):  # or it gains nothing
            grid.add_plain(plain)
        elif (
            len(counts := set(map(str.count, batch, repeat(separator)))) == 1
            and '"' not in (joined := separator.join(batch))
            and max(map(len, batch)) < csv.field_size_limit()
        ):
            cells, width = joined.split(separator), counts.pop() + 1
            grid.add_columns((cells[i::width] for i in range(width)), [width] * len(batch))
        else:  # a quoted cell can hold line ends, so this may read on past the batch
            grid.add_rows(list(islice(_quoted(grid, chain(batch, lines)), BATCH)))
        yield grid.height / height
    grid.close()
    return grid


def _pieces(file: str, text: str) -> Iterator[list[str]]:
    """The lines, a stretch at a time, since all at once would take far more memory."""
    start = 0
    while start <= len(text):
        end = text.find("\n", start + 200_000) % (len(text) + 1)
        lines, start = text[start:end].split("\n"), end + 1
        if len(lines[-1]) > LONGEST_LINE:  # the only one that can pass the stretch's end
            raise Refusal("long_line", file=file, most=LONGEST_LINE)
        yield lines


def _separator(lines: list[str]) -> str:
    numeric = [line for line in lines if re.search(r"\d", line)]
    sample = ([line for line in numeric if line[0] != "#"] or numeric)[-60:]  # or ranks: #1, #2
    shapes = {s: _shape(lines, sample, s) for s in ("\t", ";", ",", "|", WIDE_SPACES, SPACES)}
    # Spaces come last. Where another separator parts the rows, they may only part them alike.
    widths = {shapes[s][1] for s in "\t;,|" if shapes[s][0] >= (True, 2)}
    allowed = [s for s in shapes if s not in _TOKEN or not widths or shapes[s][1] in widths]
    return max(allowed, key=lambda separator: shapes[separator][0])


def _shape(lines: list[str], sample: list[str], separator: str) -> tuple[tuple[int, ...], int]:
    """Whether the rows agree, how many numbers they have (up to 2), and whether a header agrees."""
    split = _splitter(separator)
    rows = [row for row in map(split, sample) if len(row) > 1]
    if not rows:
        return (False, 0, False), 1
    widths = Counter(map(len, rows))
    width = max(widths, key=lambda length: (widths[length], length))
    rows, ragged = [row for row in rows if len(row) == width], len(rows)
    kinds = [[kind_of(cell.strip()) for cell in row] for row in rows]
    # The wrong separator leaves cells such as "5 2" or "5;2", with two numbers run together.
    torn = sum(
        any(
            kind == WORD and re.fullmatch(r"[-\d.,]+([\s;|]+[-\d.,]+)+", cell)
            for kind, cell in pairs
        )
        for pairs in (zip(k, row, strict=True) for k, row in zip(kinds, rows, strict=True))
    )
    numbers = sorted(sum(kind >= DATE for kind in row) for row in kinds)[len(kinds) * 3 // 4]
    above = [len(split(line)) for line in lines[: lines.index(sample[0]) + 3] if line not in sample]
    header = not above or any(length >= max(2, width - 1) for length in above)
    agree = ragged >= 0.5 * len(sample) and 2 * torn < len(rows) and numbers > 0
    return (agree, min(2, numbers), header), width


def _splitter(separator: str) -> Callable[[str], Row]:
    if separator in _TOKEN:
        return lambda line: _by_position(line, separator, [])
    return lambda line: next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _column_spans(lines: list[str], separator: str) -> list[Span]:
    """Where each column lies on the line, if spaces line them up."""
    rows = [[token.span() for token in _TOKEN[separator].finditer(line)] for line in lines]
    rows = [row for row, line in zip(rows, lines, strict=True) if re.search(r"\d", line)]
    width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
    columns = zip(*(row for row in rows if len(row) == width), strict=True)
    spans = [(min(s for s, _ in column), max(e for _, e in column)) for column in columns]
    return spans if all(left[1] < right[0] for left, right in pairwise(spans)) else []


def _by_position(line: str, separator: str, spans: list[Span]) -> Row:
    """In lined-up text, a short row's cells go under the columns that they stand in."""
    tokens = list(_TOKEN[separator].finditer(line))
    cells = [token[0].strip('"') for token in tokens]
    if not 0 < len(cells) < len(spans) or not re.search(r"  |\t", line):
        return cells
    under = [[i for i, (s, e) in enumerate(spans) if t.start() < e and s < t.end()] for t in tokens]
    placed = {
        places[0]: cell for places, cell in zip(under, cells, strict=True) if len(places) == 1
    }
    return [placed.get(i, "") for i in range(len(spans))] if len(placed) == len(cells) else cells


def _quoted(grid: Grid, lines: Iterable[str]) -> Iterator[Row]:
    def ended(line: str) -> str:
        lone_quote = line[:1] == "#" and line.count('"') % 2  # which would swallow the rows below
        return (line.replace('"', "") if lone_quote else line) + "\n"

    number, split = grid.height + grid.first_row, _splitter(grid.separator)
    reader = csv.reader(map(ended, lines), delimiter=grid.separator, skipinitialspace=True)
    while True:
        before = reader.line_num
        try:
            row = next(reader)
        except StopIteration:
            return
        except csv.Error:
            if reader.line_num > before + 1:
                raise Refusal("open_quote", file=grid.file, row=number) from None
            raise Refusal(
                "long_cell", file=grid.file, row=number, most=csv.field_size_limit()
            ) from None
        if reader.line_num > before + 1:
            swallowed = (line for cell in row for line in cell.splitlines()[1:])
            for cells in map(split, islice(swallowed, 5)):
                if len(cells) >= len(row) and sum(kind_of(c.strip()) >= DATE for c in cells) >= 2:
                    raise Refusal("open_quote", file=grid.file, row=number)
        number += 1
        yield row
