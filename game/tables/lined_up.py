"""Text whose columns are parted by spaces, and perhaps lined up with them."""

import re
from collections import Counter
from itertools import pairwise

from game.tables.cells import WORD, is_bare_number, kind_of
from game.tables.grid import Row

SPACES = " "
WIDE_SPACES = "  "  # so a cell can have single spaces in it
_TOKEN = {
    WIDE_SPACES: re.compile(r'"[^"]*"|\S+(?: \S+)*'),
    # A leading # and a unit in brackets belong to their neighbours.
    SPACES: re.compile(r'"[^"]*"|(?:^\s*#\s+)?\S+(?: (?!\([\d.,]+\))[(\[][^()\[\]]*[)\]])*'),
}
Span = tuple[int, int]  # where something starts and ends on its line


def is_spaces(separator: str) -> bool:
    return separator in _TOKEN


def _tokens(line: str, separator: str) -> list[Span]:
    tokens = []
    for token in _TOKEN[separator].finditer(line):
        if separator == WIDE_SPACES and _is_several_numbers(token[0]):
            tokens += [part.span() for part in _TOKEN[SPACES].finditer(line, *token.span())]
        else:
            tokens.append(token.span())
    return tokens


def _is_several_numbers(text: str) -> bool:
    """As in "-14 -13", where two full columns come close. But "1 200" is one number."""
    return " " in text and all(map(is_bare_number, text.split())) and kind_of(text) == WORD


def column_spans(lines: list[str], separator: str) -> list[Span]:
    """Where each column lies on the line, if spaces line them up."""
    rows = [_tokens(line, separator) for line in lines if re.search(r"\d", line)]
    if not rows:
        return []
    width, _ = Counter(map(len, rows)).most_common(1)[0]
    spans = []
    for column in zip(*(row for row in rows if len(row) == width), strict=True):
        spans.append((min(start for start, _ in column), max(end for _, end in column)))
    are_apart = all(left[1] < right[0] for left, right in pairwise(spans))
    return spans if are_apart else []


def split_line(line: str, separator: str, spans: list[Span]) -> Row:
    """Where a line has too few cells or too many, they go under the columns that they stand in."""
    tokens = _tokens(line, separator)
    cells = [line[start:end].strip('"') for start, end in tokens]
    if not (cells and spans) or len(cells) == len(spans) or not re.search(r"  |\t", line):
        return cells
    if all(kind_of(cell) == WORD for cell in cells) and (headings := _as_headings(line, spans)):
        return headings
    row = [""] * len(spans)
    for token, cell in zip(tokens, cells, strict=True):
        under = [index for index, span in enumerate(spans) if _distance(token, span) < 0]
        if len(under) != 1 or row[under[0]]:
            return cells
        row[under[0]] = cell
    return row


def _as_headings(line: str, spans: list[Span]) -> Row | None:
    """Each word goes to the nearest column. That is right only if every column gets one."""
    words: list[list[str]] = [[] for _ in spans]
    for word in _TOKEN[SPACES].finditer(line):
        distances = [_distance(word.span(), span) for span in spans]
        words[distances.index(min(distances))].append(word[0].strip('"'))
    return [" ".join(heading) for heading in words] if all(words) else None


def _distance(one: Span, other: Span) -> int:
    """Below zero where they overlap."""
    return max(one[0], other[0]) - min(one[1], other[1])
