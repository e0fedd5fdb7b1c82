"""The error on fitted points and on held-out points, degree by degree."""

import numpy as np

from game.maths.floats import Range
from game.maths.least_squares import MOST_DEGREE
from game.model.lab.bends import Bends
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, rows
from game.ui.kit.plot import Plot, draw_axes, draw_grid
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY
from game.words.numbers import number


def draw_errors(canvas: Canvas, area: Rect, bends: Bends, degree: int) -> None:
    theme, degrees = canvas.theme, np.array(list(bends.by_degree), dtype=float)
    fitted = np.array([bend.curve.fit.mse for bend in bends.by_degree.values()])
    held_out = np.array([bend.held_out_mse for bend in bends.by_degree.values()])
    chart, *legend = rows(area, REST, 24, 24, gap=0)
    # Scaled to the straight line's errors. Wild ones go off the top, and the legend has them.
    plot = Plot.within(
        chart, Range(0.5, MOST_DEGREE + 0.5), Range(0, 3 * max(fitted[0], held_out[0]) or 1)
    )
    x_ticks = tuple((float(k), str(k)) for k in range(1, MOST_DEGREE + 1))
    draw_grid(canvas, plot, x_ticks)
    draw_axes(canvas, plot, "degree", "MSE", x_ticks)
    x = plot.place(degree, 0)[0]
    canvas.rule((x, plot.rect.y), (x, plot.rect.bottom), theme.accent, 2)
    series = (
        ("Fitted points", fitted, theme.point, theme.point),
        ("Held-out points", held_out, theme.warm, None),
    )
    for (name, errors, ink, fill), row in zip(series, legend, strict=True):
        plot.path(canvas, degrees, errors, ink, 2, 0 if fill else 6)
        for k, error in zip(degrees, errors, strict=True):
            shape = "circle" if plot.y.holds(error) else "triangle"
            canvas.marker(plot.place(k, plot.y.clamp(error)), 3.5, fill or theme.plot, shape, ink)
        canvas.marker((row.x + 20, row.mid_y), 4, fill, edge=ink)
        canvas.text(name, (row.x + 36, row.mid_y), BODY, ink)
        if degree <= len(errors):
            canvas.text(
                f"MSE {number(errors[degree - 1])}",
                row.mid_right,
                BODY,
                ink,
                align="right",
                bold=True,
            )
