"""The formula's table: each point's two distances from the means, their product, and a square."""

from game.maths.floats import drop_residue
from game.maths.line import Points
from game.model.lab.worked_formula import WorkedFormula, simple_fraction
from game.ui.kit.groups import Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Part
from game.ui.kit.table import Table, TableRow
from game.ui.kit.theme import SMALL, TICK, Colour, Theme
from game.words.language import tr
from game.words.numbers import exact, number

MOST_LISTED = 11
FIRST_FEW = 3
_KNOWN = (2, 4, 5, 6)  # how many columns are filled in at each stage


def _short(value: float, as_fraction: bool) -> str:
    fraction = simple_fraction(value) if as_fraction else None
    if fraction and 100 % fraction.denominator:  # a third has no exact decimal
        return f"{exact(fraction.numerator)}/{fraction.denominator}"
    return exact(value) if len(exact(value)) < 10 else number(value, 4, 0)


def deviations(
    theme: Theme, points: Points, worked: WorkedFormula, stage: int, narrow: bool
) -> Part:
    """The columns fill in as the working reaches them."""
    listed = len(points) if len(points) <= MOST_LISTED else FIRST_FEW
    size = TICK if narrow or listed > 5 else SMALL
    known = _KNOWN[min(stage, 3)]
    xs = worked.ruler.read(points.x)
    x_mean = float(xs.mean())
    y_mean = float(points.y.mean())

    def cells(texts: list[str], known: int, ink: Colour | None = None) -> list[Part]:
        shown: list[Part] = [Text(text, size, ink, align="right") for text in texts[:known]]
        return shown + [Note("?", size, align="right") for _ in texts[known:]]

    headings = ["x", "y", "x − x̄", "y − ȳ", tr("product"), "(x − x̄)²"]
    rows = [cells(headings, 6, theme.faint)]
    for x, y in zip(xs[:listed].tolist(), points.y[:listed].tolist(), strict=True):
        dx = drop_residue(x - x_mean, abs(x_mean))
        dy = drop_residue(y - y_mean, abs(y_mean))
        texts = [_short(value, len(points) == 3) for value in (x, y, dx, dy, dx * dy, dx * dx)]
        rows.append(cells(texts, known))
    if listed < len(points):
        rows.append(cells(["…"] * 6, 6, theme.faint))
    sums = (worked.sum_x, worked.sum_y, 0, 0, worked.together, worked.x_alone)
    totals = [exact(total) if len(exact(total)) < 9 else number(total, 3, 0) for total in sums]
    rows.append(cells(totals, known if stage else 0, theme.accent))
    if not narrow:
        return _table(rows)
    # Six columns of long numbers do not fit a phone.
    return Stack(_table([row[:3] for row in rows]), _table([row[3:] for row in rows]))


def _table(rows: list[list[Part]]) -> Table:
    headings, *middle, sums = rows
    table = [TableRow(Text(""), *headings, is_heading=True)]
    table += [TableRow(Text(""), *row) for row in middle]
    table.append(TableRow(Text("Σ", SMALL, bold=True), *sums))
    shares = [0] + [1] * len(headings)
    return Table(tr("The sums"), table, shares, across=6, down=0)
