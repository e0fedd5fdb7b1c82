"""A small picture of each level, for the map. None gives an answer away."""

import numpy as np

from game.maths.floats import Range
from game.maths.landscape import Landscape
from game.maths.line import Line, Points
from game.maths.ruler import Spot
from game.model.tour import curves, steps
from game.ui.charts import scatter
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Rect
from game.ui.kit.theme import heat_colour
from game.ui.tour.levels.hill import Ball, draw_hill

_SIDE = Range(-1, 1)


def _draw_points(canvas: Canvas, plot: Plot, points: Points) -> None:
    places = plot.places(points.x, points.y)
    canvas.markers(places, plot.rect.w / 28, canvas.theme.text, "circle", canvas.theme.plot)


@reused
def draw_squares(canvas: Canvas, rect: Rect) -> None:
    plot = Plot(rect, _SIDE, _SIDE)
    points = Points(np.array([-0.8, 0.0, 0.4]), np.array([-0.9, -0.3, 0.8]))
    line = Line(0, 0.5)
    scatter.draw_squares(canvas, plot, points, line, canvas.theme.warm)
    plot.line(canvas, line, canvas.theme.warm, 2.5)
    _draw_points(canvas, plot, points)


@reused
def draw_guesses(canvas: Canvas, rect: Rect) -> None:
    plot = Plot(rect, _SIDE, _SIDE)
    guesses = [(-0.5, 0.7, 0.1), (-0.75, -0.7, 0.25), (0.1, 0.4, 0.45), (0.7, -0.3, 1.0)]
    places = [plot.place(across, up) for across, up, _ in guesses]
    canvas.path(places, canvas.theme.axis, 1.5)
    for at, (_, _, heat) in zip(places, guesses, strict=True):
        canvas.glow(at, rect.w / 4, heat_colour(heat))
        canvas.marker(at, rect.w / 15, heat_colour(heat))


@reused
def draw_arrows(canvas: Canvas, rect: Rect) -> None:
    plot = Plot(rect, _SIDE, _SIDE)
    landscape = Landscape(Spot(0, 0), 0, 0, 0, 1.4)
    for ring in (0.3, 0.65, 1.0):
        plot.path(canvas, *landscape.contour(ring), canvas.theme.warm, 1)
    for w0, w1 in ((-0.7, 0.75), (0.9, 0.45), (-0.15, -0.95)):
        at = plot.place(w0, w1)
        downhill = plot.downhill((w0, landscape.x_spread**2 * w1))
        canvas.arrow(at, downhill, 0.33 * rect.w, canvas.theme.text)
        canvas.marker(at, rect.w / 18, canvas.theme.cold)


@reused
def draw_bowl(canvas: Canvas, rect: Rect) -> None:
    hill = max(steps.hills(0), key=lambda hill: hill.steepness)
    ball = Ball(steps.roll(hill, 0.2 * hill.best_rate), canvas.theme.text)
    draw_hill(canvas, rect.inset(-6), hill, [ball])


@reused
def draw_families(canvas: Canvas, rect: Rect) -> None:
    plot = Plot(rect, _SIDE, _SIDE)
    spots = np.linspace(-0.9, 0.9, 7).tolist()
    for x in spots:
        for y in spots:
            crowd = 1 - (x * x - x * y + y * y) / 1.3
            if crowd > 0.1:
                canvas.marker(plot.place(x, y), crowd * rect.w / 20, canvas.theme.faint)
    plot.line(canvas, Line(0, 0.4), canvas.theme.accent, 3)


@reused
def draw_curve(canvas: Canvas, rect: Rect) -> None:
    bends = curves.hidden_curve(0, 0)
    x = np.linspace(0, 10, 80)
    y = bends.by_degree[7].curve.predict(x)
    plot = Plot(rect, Range(0, 10), Range.of(y).including(*Range.of(bends.training.y)).padded(0.05))
    plot.path(canvas, x, y, canvas.theme.accent, 2)
    _draw_points(canvas, plot, bends.training)
