"""The start screen's picture: one dot is one line."""

import numpy as np

from game.maths.floats import Range
from game.maths.landscape import Landscape
from game.maths.line import Points
from game.maths.ruler import Spot
from game.model.play.board import Board
from game.ui.charts.card import Card, draw_card
from game.ui.charts.scatter import draw_points, draw_squares
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.layout import REST, columns
from game.ui.kit.plot import Plot, draw_axes, draw_grid
from game.ui.kit.theme import HUGE, heat_colour
from game.words.equations import equation
from game.words.numbers import number, temperature

BOARD = Board(Range(-3, 3), Range(-3, 3))
FIRST_SPOT = Spot(1.0, 0.5)
_POINTS = Points(np.arange(-3.0, 4.0), np.array([-2.9, -2.6, -0.5, 0.1, 1.9, 2.2, 4.1]))
_LANDSCAPE = Landscape.of(_POINTS)


def example_plots(card: Card) -> tuple[Plot, Plot]:
    left, right = columns(card.body, REST, REST, gap=44)
    return Plot.within(left, BOARD.w0, BOARD.w1, card.fine), Plot.within(
        right, Range(-4, 4), Range(-5, 5), card.fine
    )


@reused
def draw_example(canvas: Canvas, card: Card, spot: Spot, touch: bool) -> None:
    weights, data = example_plots(card)
    heat = BOARD.heat_at(_LANDSCAPE, _LANDSCAPE.distance(spot))
    colour, at = heat_colour(heat), weights.place(*spot.weights)
    note = f"{equation(spot)},  MSE {number(_LANDSCAPE.mse(spot))},  {temperature(heat)}"
    caption = "Try it: the dot follows your pointer over the left plot."
    if touch:
        caption = "Try it: slide a finger or the pointer over the left plot, and the dot follows."
    draw_card(canvas, card, "One dot = one line", note, caption)
    draw_grid(canvas, weights)
    draw_axes(canvas, weights, "w₀: intercept", "w₁: slope")
    with canvas.clipped(weights.rect):
        canvas.glow(at, 34 + 34 * heat, colour)
    canvas.marker(at, 10 + 5 * heat, colour, edge=canvas.theme.text)
    canvas.text("=", (weights.rect.right + 26, weights.rect.mid_y), HUGE - 10, align="centre")

    ink = canvas.theme.warm if heat >= 0.5 else canvas.theme.cold
    draw_grid(canvas, data)
    draw_axes(canvas, data, "x (example data)", "y")
    draw_squares(canvas, data, _POINTS, spot.line, ink)
    data.line(canvas, spot.line, ink)
    draw_points(canvas, data, _POINTS)
