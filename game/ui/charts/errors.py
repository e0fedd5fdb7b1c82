"""The error on training points and on test points, as a model is given more or less freedom."""

from collections.abc import Mapping

import numpy as np

from game.maths.floats import Array, Range
from game.model.lab.bends import Bends
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, rows
from game.ui.kit.plot import Plot, Ticks, draw_axes, draw_grid
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, Colour
from game.words.numbers import number


def draw_errors(
    canvas: Canvas, area: Rect, fine: int, bends: Bends, most: int, marked: Mapping[int, Colour]
) -> None:
    shown = [bend for degree, bend in bends.by_degree.items() if degree <= most]
    training, test = np.array([(bend.curve.fit.mse, bend.test_mse) for bend in shown]).T
    ticks = tuple((float(k), str(k)) for k in range(1, most + 1))
    # Scaled to the straight line's errors. Wild ones go off the top, and the key has them.
    top = 2 * max(training[0], test[0])
    draw_training_and_test(
        canvas,
        area,
        fine,
        "degree",
        ticks,
        np.arange(1.0, len(shown) + 1),
        training,
        test,
        top,
        marked,
    )


def draw_training_and_test(
    canvas: Canvas, area: Rect, fine: int, name: str, ticks: Ticks, x: Array, training: Array,
    test: Array, top: float, marked: Mapping[int, Colour] | Mapping[float, Colour],
) -> None:  # fmt: skip
    """Where just one place is marked, the key gives the errors there."""
    theme, (chart, *key) = canvas.theme, rows(area, REST, fine + 10, fine + 10, gap=0)
    plot = Plot.within(
        chart, Range(ticks[0][0], ticks[-1][0]).padded(0.05), Range(0, top or 1), fine
    )
    draw_grid(canvas, plot, ticks)
    draw_axes(canvas, plot, name, "MSE", ticks)
    for place, colour in marked.items():
        across = plot.place(place, 0)[0]
        canvas.rule((across, plot.rect.y), (across, plot.rect.bottom), colour, 3)
    series = (
        ("Training points", training, theme.point, theme.point),
        ("Test points", test, theme.warm, None),
    )
    for (label, errors, ink, fill), row in zip(series, key, strict=True):
        plot.path(canvas, x, errors, ink, 2, 0 if fill else 6)
        for place, error in zip(x, errors, strict=True):
            shape = "circle" if plot.y.holds(error) else "triangle"
            canvas.marker(
                plot.place(place, plot.y.clamp(error)), 3.5, fill or theme.plot, shape, ink
            )
        canvas.marker((row.x + 20, row.mid_y), 4, fill, edge=ink)
        canvas.text(label, (row.x + 36, row.mid_y), max(BODY, fine), ink)
        for error in errors[np.isclose(x, next(iter(marked)))] if len(marked) == 1 else []:
            canvas.text(
                f"MSE {number(error)}",
                row.mid_right,
                max(BODY, fine),
                ink,
                align="right",
                bold=True,
            )
