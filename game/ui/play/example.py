"""The start screen's picture: one dot is one line."""

from collections.abc import Callable
from functools import partial

import numpy as np

from game.maths.floats import Range
from game.maths.landscape import Landscape
from game.maths.line import Points
from game.maths.ruler import Spot
from game.model.play.board import Board
from game.ui.charts.scatter import draw_squares
from game.ui.kit.axes import Axes
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.groups import Beside, Padded, Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart, Pad, Picture
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import BODY, LEAD, SMALL, TICK, heat_colour, heat_ink
from game.ui.kit.viewport import Viewport
from game.words.equations import equation
from game.words.language import tr
from game.words.numbers import number, temperature

BOARD = Board(Range(-3, 3), Range(-3, 3))
FIRST_DOTS = (Spot(-1.9, -1.5), Spot(-1.1, -0.1), Spot(0.9, 0.6))
_POINTS = Points(np.array([-2.3, -1.3, -0.2, 0.9, 2.0]), np.array([-1.9, 0.35, -0.15, 2.1, 1.4]))
_LANDSCAPE = Landscape.of(_POINTS)
_PLAIN = Axes(BOARD.w0, BOARD.w1, ticked=False)
Dots = tuple[Spot, ...]  # the last is the one that is dragged


def heat_of(spot: Spot) -> float:
    return BOARD.heat_at(_LANDSCAPE, _LANDSCAPE.distance(spot))


def example(
    view: Viewport,
    dots: Dots,
    move: Callable[[Position], object],
    nudge: Callable[[float, float], object],
) -> Part:
    spot = dots[-1]
    heat = heat_of(spot)
    about_dot = tr("A dot at height {w0} and tilt {w1}.", w0=number(spot.w0), w1=number(spot.w1))
    about_line = tr(
        "The dot's line, {line}, among five points. A square shows each miss. It is {heat} hot.",
        line=equation(spot),
        heat=temperature(heat),
    )
    board = _square(partial(_draw_dots, dots=dots), about_dot)
    data = _square(partial(_draw_lines, dots=dots), about_line)
    pad = Pad("dot", tr("The dot"), board, on_press=move, on_drag=move, on_nudge=nudge)
    pad.takes_focus = False  # so that Enter still plays
    pad.repeats = True
    size = BODY if view.narrow else LEAD
    title = Beside(
        Text(tr("One dot"), size, bold=True, align="centre"),
        Note("=", size, bold=True),
        Text(tr("one line"), size, bold=True, align="centre"),
        shares=(1, 0, 1),
    )
    pictures = Beside(pad, data, gap=10 if view.narrow else 44)
    names = tr("Height is the intercept, and tilt is the slope. Smaller squares are hotter.")
    caption = Note(names, TICK if view.narrow else SMALL, align="centre")
    has_room = view.height >= 700 or not view.narrow
    gap = 8 if view.narrow else 16
    return Stack(title, pictures, _thermometer(view, heat), caption if has_room else None, gap=gap)


def _square(paint: Callable[[Canvas, Plot], object], about: str) -> Chart:
    return Chart(_PLAIN, paint, about=about, least=(110, 110), shape=1, grow=0)


def _thermometer(view: Viewport, heat: float) -> Part:
    theme = view.theme
    reading = Text(temperature(heat), BODY, heat_ink(theme, heat), bold=True, align="right")
    bar = Beside(
        Text(tr("Cold"), SMALL, theme.cold, bold=True, role=""),
        Picture(partial(_draw_scale, heat=heat), about="", least=(60, 28), grow=0),
        Text(tr("Hot"), SMALL, theme.warm, bold=True, role=""),
        Padded(reading, 0, least=64),
        shares=(0, 1, 0, 0),
        gap=6,
    )
    return Padded(bar, 0 if view.narrow else 60)


def _draw_scale(canvas: Canvas, rect: Rect, heat: float) -> None:
    bar = Rect.around(rect.centre, rect.w - 24, 8)
    _draw_bands(canvas, bar)
    knob = (bar.x + bar.w * heat, bar.mid_y)
    canvas.marker(knob, 9, heat_colour(heat), edge=canvas.theme.text, edge_width=2)


@reused
def _draw_bands(canvas: Canvas, bar: Rect) -> None:
    bands = 48
    for band in range(bands):
        part = Rect(bar.x + bar.w * band / bands, bar.y, bar.w / bands + 0.1, bar.h)
        canvas.fill(part, heat_colour((band + 0.5) / bands))


@reused
def _draw_dots(canvas: Canvas, plot: Plot, dots: Dots) -> None:
    theme = canvas.theme
    rect = plot.rect
    size = min(1, 0.3 + rect.w / 500)
    places = [plot.place(*dot.weights) for dot in dots]
    with canvas.clipped(rect):
        canvas.path(places, theme.axis, 1.5, 2)
        for dot, at in zip(dots, places, strict=True):
            colour = heat_colour(heat_of(dot))
            if dot is dots[-1]:
                canvas.glow(at, 120 * size, colour)
                canvas.marker(at, 17 * size, colour, edge=theme.text, edge_width=3)
            else:
                canvas.glow(at, 36 * size, colour)
                canvas.marker(at, 9 * size, colour)
    words = SMALL if size == 1 else TICK
    canvas.text(tr("tilt ↑"), (rect.x + 12, rect.y + 18), words, theme.faint)
    corner = (rect.right - 12, rect.bottom - 18)
    canvas.text(tr("height →"), corner, words, theme.faint, align="right")
    if dots == FIRST_DOTS:
        x, y = places[-1]
        invitation = tr("Drag me")
        words = BODY if size == 1 else TICK
        x = min(x, rect.right - measure(invitation, words, True) / 2 - 4)
        canvas.text(invitation, (x, y - 17 * size - words), words, align="centre", bold=True)


@reused
def _draw_lines(canvas: Canvas, plot: Plot, dots: Dots) -> None:
    *earlier, spot = dots
    colour = heat_colour(heat_of(spot))
    draw_squares(canvas, plot, _POINTS, spot.line, colour)
    for dot in earlier:
        plot.line(canvas, dot.line, heat_colour(heat_of(dot)), 1.5)
    plot.line(canvas, spot.line, colour, 4)
    radius = 7 if plot.rect.w > 250 else 4.5
    places = plot.places(_POINTS.x, _POINTS.y)
    canvas.markers(places, radius, canvas.theme.text, "circle", canvas.theme.plot)
