"""The formula's table: each point's two distances from the means, their product, and a square."""

from fractions import Fraction

from game.maths.floats import exponent
from game.model.lab.worked_formula import SQUARES, UNSOLVED, Column, Sums
from game.ui.kit.groups import Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Part
from game.ui.kit.table import Table, TableRow
from game.ui.kit.theme import SMALL, TICK, Colour, Theme
from game.words.language import tr
from game.words.numbers import fixed, number

_KNOWN = (2, 4, 5, 6)  # how many columns are filled in at each stage


def deviations(theme: Theme, sums: Sums, stage: int, width: float) -> Part:
    """The columns fill in as the working reaches them."""
    listed = len(sums.x.values)
    has_all = sums.lists_every_point
    columns = (sums.x, sums.y, sums.dx, sums.dy, sums.products, sums.squares)
    written = [_as_decimals(column, has_all) for column in columns]
    if has_all and listed == 3 and all(map(_is_small_and_whole, sums.x.values + sums.y.values)):
        written = _in_thirds(sums)
    *body, totals = (list(row) for row in zip(*written, strict=True))

    lengths = [max(map(len, column)) for column in written]
    least_width = 8.5 * sum(lengths) + 70
    size = SMALL if listed <= 5 and least_width < 0.65 * width else TICK
    known = _KNOWN[min(stage, SQUARES)]

    def cells(texts: list[str], known: int, ink: Colour | None = None) -> list[Part]:
        shown: list[Part] = [Text(text, size, ink, align="right") for text in texts[:known]]
        return shown + [Note("?", size, align="right") for _ in texts[known:]]

    headings = ["x", "y", "x − x̄", "y − ȳ", tr("product"), "(x − x̄)²"]
    headings = [heading.replace(" ", "\N{NO-BREAK SPACE}") for heading in headings]
    rows = [cells(headings, 6, theme.faint)]
    rows += [cells(texts, known) for texts in body]
    if not has_all:
        rows.append(cells(["…"] * 6, 6, theme.faint))
    rows.append(cells(totals, 0 if stage == UNSOLVED else known, theme.accent))
    if least_width < width:
        return _table(rows, lengths)
    # Six columns of long numbers do not fit.
    left = _table([row[:3] for row in rows], [1, 1, 1])
    right = _table([row[3:] for row in rows], [1, 1, 1])
    return Stack(left, right)


def _is_small_and_whole(value: float) -> bool:
    return value % 1 == 0 and abs(value) <= 12


def _in_thirds(sums: Sums) -> list[list[str]]:
    """Three such points are easier in fractions, since a third has no exact decimal."""
    x = [Fraction(value) for value in sums.x.values]
    y = [Fraction(value) for value in sums.y.values]
    dx = [value - Fraction(sum(x), 3) for value in x]
    dy = [value - Fraction(sum(y), 3) for value in y]
    products = [across * up for across, up in zip(dx, dy, strict=True)]
    squares = [across**2 for across in dx]
    written = []
    for values in (x, y, dx, dy, products, squares):
        written.append([str(value).replace("-", "−") for value in (*values, sum(values))])
    return written


def _as_decimals(column: Column, has_all: bool) -> list[str]:
    """The values, and then the total, all with as many places as the longest needs."""
    values = [*column.values, column.total]
    places = column.places
    while places > 0 and all(round(value, places - 1) == value for value in values):
        places -= 1
    texts = [_with_places(value, places) for value in values]
    if column.total == 0:
        texts[-1] = "0"
    if has_all and round(sum(column.values), column.places) != column.total:
        # The rounded values do not quite add up to it.
        texts[-1] = "≈\N{NO-BREAK SPACE}" + texts[-1]
    return texts


def _with_places(value: float, places: int) -> str:
    if not 0 <= places <= 12 or abs(value) >= 1e15:  # it needs a power of ten
        digits = exponent(value) + 1 + places
        return number(value, min(max(digits, 1), 14), 0)
    return fixed(value, places)


def _table(rows: list[list[Part]], lengths: list[int]) -> Table:
    headings, *middle, sums = rows
    table = [TableRow(Text(""), *headings, is_heading=True)]
    table += [TableRow(Text(""), *row) for row in middle]
    table.append(TableRow(Text("Σ", SMALL, bold=True), *sums))
    shares = [0] + [length + 4 for length in lengths]
    return Table(tr("The sums"), table, shares, across=8, down=0)
