"""The formula's table: each point's two distances from the means, their product, and a square."""

from game.maths.floats import drop_residue
from game.maths.line import Points
from game.model.lab.worked_formula import WorkedFormula, simple_fraction
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY
from game.words.numbers import exact, number

MOST_LISTED, FIRST_FEW = 11, 3
_HEADINGS = ("x", "y", "x − x̄", "y − ȳ", "product", "(x − x̄)²")


def table_height(points: Points) -> float:
    lines = 2 + (len(points) if len(points) <= MOST_LISTED else FIRST_FEW + 1)
    return lines * (28 if lines < 8 else 19)


def _short(value: float, as_fraction: bool) -> str:
    fraction = simple_fraction(value) if as_fraction else None
    if fraction and 100 % fraction.denominator:  # a third has no exact decimal
        return f"{exact(fraction.numerator)}/{fraction.denominator}"
    return exact(value) if len(exact(value)) < 10 else number(value, 4, 0)


def draw_deviations(
    canvas: Canvas, area: Rect, points: Points, worked: WorkedFormula, stage: int
) -> None:
    """The columns fill in as the working reaches them."""
    theme, listed = canvas.theme, len(points) if len(points) <= MOST_LISTED else FIRST_FEW
    xs, ys = worked.ruler.read(points.x), points.y
    x_mean, y_mean = float(xs.mean()), float(ys.mean())
    table = [list(_HEADINGS)]
    for x, y in zip(xs[:listed].tolist(), ys[:listed].tolist(), strict=True):
        dx, dy = drop_residue(x - x_mean, abs(x_mean)), drop_residue(y - y_mean, abs(y_mean))
        table.append(
            [_short(value, len(points) == 3) for value in (x, y, dx, dy, dx * dy, dx * dx)]
        )
    table += [["⋮"] * len(_HEADINGS)] * (listed < len(points))
    sums = (worked.sum_x, worked.sum_y, 0, 0, worked.together, worked.x_alone)
    table.append([exact(total) if len(exact(total)) < 9 else number(total, 3, 0) for total in sums])
    lengths = [max(map(len, column)) + 1 for column in zip(*table, strict=True)]
    widths = [(area.w - 38) * length / sum(lengths) for length in lengths]
    known = (2, 4, 5, 6)[min(stage, 3)]
    for index, (texts, row) in enumerate(
        zip(table, rows(area, *[REST] * len(table), gap=0), strict=True)
    ):
        last = index == len(table) - 1
        sign, *cells = columns(row, 14, *widths, gap=4)
        if index == 1 or last:
            canvas.rule((row.x, row.y), (row.right, row.y), theme.axis)
        if last:
            canvas.text("Σ", sign.mid_left, BODY, bold=True)
        for column, (text, cell) in enumerate(zip(texts, cells, strict=True)):
            hidden = index and (column >= known or (last and not stage))
            ink = theme.faint if hidden or not index else theme.accent if last else theme.text
            size = min(BODY, row.h - 4)
            canvas.text(
                "?" if hidden else text, cell.mid_right, size, ink, align="right", width=cell.w
            )
