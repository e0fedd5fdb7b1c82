"""The error on training points and on test points, as a model is given more or less freedom."""

from functools import partial

import numpy as np

from game.maths.floats import Array, Range
from game.maths.least_squares import MOST_DEGREE
from game.model.lab.bends import Bends
from game.ui.kit.axes import Axes, Ticks
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Row, Stack
from game.ui.kit.labels import Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart
from game.ui.kit.plot import Plot
from game.ui.kit.theme import SMALL, Colour, Theme
from game.words.language import tr
from game.words.numbers import number


def errors_by_degree(theme: Theme, bends: Bends, chosen: int) -> Part:
    shown = bends.by_degree.values()
    training = np.array([bend.curve.fit.mse for bend in shown])
    test = np.array([bend.test_mse for bend in shown])
    labels = [str(degree) for degree in range(1, MOST_DEGREE + 1)]
    # Scaled to the straight line's errors. Wild ones go off the top, and the key has them.
    top = 2 * max(training[0], test[0])
    return training_and_test(theme, tr("degree"), labels, training, test, top, chosen - 1)


def training_and_test(
    theme: Theme,
    name: str,
    labels: list[str],
    training: Array,
    test: Array,
    top: float,
    chosen: int,
) -> Part:
    """`chosen` is a place among the labels. It is marked, and the key gives its errors."""
    x_ticks: Ticks = tuple(enumerate(labels))
    axes = Axes(
        Range(0, len(labels) - 1).padded(0.05), Range(0, top or 1), name, tr("MSE"), x_ticks
    )
    about = tr(
        "The MSE on training points and on test points. Across is {name}. "
        "The test MSE is lowest at {best}.",
        name=name,
        best=labels[int(test.argmin())],
    )
    trained = tr("Training points")
    tested = tr("Test points")
    if chosen < len(test):
        trained = tr("Training points: MSE {error}", error=number(training[chosen]))
        tested = tr("Test points: MSE {error}", error=number(test[chosen]))
    key = Row(
        Text(trained, SMALL, theme.point, icon="●"),
        Text(tested, SMALL, theme.warm, icon="○"),
        gap=6,
    )
    paint = partial(_draw, training=training, test=test, chosen=chosen)
    return Stack(Chart(axes, paint, about=about, least=(240, 130)), key, gap=4)


def _draw(canvas: Canvas, plot: Plot, training: Array, test: Array, chosen: int) -> None:
    theme = canvas.theme
    across, _ = plot.place(chosen, 0)
    canvas.rule((across, plot.rect.y), (across, plot.rect.bottom), theme.accent, 3)
    _draw_series(canvas, plot, training, theme.point, theme.point, 0)
    _draw_series(canvas, plot, test, theme.warm, theme.plot, 6)


def _draw_series(
    canvas: Canvas, plot: Plot, errors: Array, ink: Colour, fill: Colour, dash: float
) -> None:
    plot.path(canvas, np.arange(float(len(errors))), errors, ink, 2, dash)
    for place, error in enumerate(errors):
        shape = "circle" if plot.y.holds(error) else "triangle"
        canvas.marker(plot.place(place, plot.y.clamp(error)), 3.5, fill, shape, ink)
