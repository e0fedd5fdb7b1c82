"""The start screen's picture: one dot is one line."""

import numpy as np
from pygame import FRect

from game.maths.floats import Range
from game.maths.landscape import Landscape
from game.maths.line import Line, Points
from game.model.board import Board
from game.model.text import equation, number
from game.ui.canvas import Canvas
from game.ui.layout import REST, columns
from game.ui.plot import Plot
from game.ui.theme import HUGE, heat_colour
from game.ui.views.card import card_body, draw_card
from game.ui.views.landscape import board_plot
from game.ui.views.scatter import draw_points, draw_squares

BOARD = Board(Range(-3, 3), Range(-3, 3))
FIRST_LINE = Line(1.0, 0.5)
_POINTS = Points(np.arange(-3.0, 4.0), np.array([-2.9, -2.6, -0.5, 0.1, 1.9, 2.2, 4.1]))
_LANDSCAPE = Landscape.of(_POINTS)


def example_plots(card: FRect) -> tuple[Plot, Plot]:
    left, right = columns(card_body(card), REST, REST, gap=44)
    return board_plot(left, BOARD), Plot.within(right, Range(-4, 4), Range(-5, 5))


def draw_example(canvas: Canvas, card: FRect, line: Line) -> None:
    board, data = example_plots(card)
    heat = BOARD.heat(_LANDSCAPE, line)
    colour, at = heat_colour(heat), board.place(*line)
    note = f"{equation(line)},  MSE {number(_LANDSCAPE.mse(line))}"
    draw_card(canvas, card, "One dot = one line", note, canvas.theme.text)
    board.grid(canvas)
    board.axes(canvas, "w₀: intercept", "w₁: slope")
    with canvas.clipped(board.rect):
        canvas.glow(at, 34 + 34 * heat, colour)
    canvas.marker(at, 10 + 5 * heat, colour, edge=canvas.theme.text)
    canvas.text("=", (board.rect.right + 26, board.rect.centery), HUGE - 10, align="centre")

    ink = canvas.theme.warm if heat >= 0.5 else canvas.theme.cold
    data.grid(canvas)
    data.axes(canvas, "x (example data)", "y")
    draw_squares(canvas, data, _POINTS, line, ink)
    data.line(canvas, line, ink)
    draw_points(canvas, data, _POINTS)
