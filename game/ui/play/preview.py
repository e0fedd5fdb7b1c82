"""The line that a player is aiming at. It gives nothing away about the points."""

from collections.abc import Callable
from functools import partial

from game.maths.floats import Range, exponent
from game.maths.line import Line
from game.maths.ruler import Spot
from game.model.play.board import Board
from game.ui.kit.axes import Axes
from game.ui.kit.canvas import Canvas
from game.ui.kit.pictures import Chart
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import TICK, Colour
from game.words.equations import equation
from game.words.language import tr
from game.words.numbers import exact, number


def preview(board: Board, aim: Callable[[], Spot] | None, colour: Colour, least: float) -> Chart:
    """The board sets the scale. `aim` is asked in every frame, so the line follows the pointer."""
    unit = board.w0.span / 2 / board.w1.reach  # the steepest line climbs half the board in this
    axes = Axes(Range(-3 * unit, 4 * unit), board.w0.padded(0.12), ticked=False)
    about = tr("No line is shown.")
    if aim:
        about = tr("The line {line}, without the points.", line=equation(aim(), board.digits))
    run = 10.0 ** exponent(3 * unit)
    paint = partial(_draw_line, aim=aim, run=run, colour=colour)
    chart = Chart(axes, paint, about=about, least=(least, least))
    chart.live = True
    return chart


def _draw_line(
    canvas: Canvas, plot: Plot, aim: Callable[[], Spot] | None, run: float, colour: Colour
) -> None:
    """Where it crosses the axis, and one step across and up."""
    if aim is None:
        return
    spot = aim()
    theme = canvas.theme
    rect = plot.rect
    x, y = plot.place(0, spot.w0)
    corner, top = plot.place(run, spot.w0 + spot.w1 * run)
    plot.line(canvas, Line(*spot.weights), colour, 3.5)
    if rect.w > 180:
        with canvas.clipped(rect):
            canvas.path([(x, y), (corner, y), (corner, top)], theme.text, 1.5)
        away = 13 if spot.w1 > 0 else -13  # each label goes where the line is not
        height = number(spot.w0, 3, 0)
        rise = number(spot.w1 * run, 3, 0)
        slope = tr("{rise} per {run}", rise=rise, run=exact(run)) if spot.w1 else tr("flat")
        _label(canvas, rect, height, x - 10 - measure(height, TICK), y - away)
        _label(canvas, rect, slope, x + 10, y + away)
    canvas.marker((x, y), 5, theme.text, edge=theme.plot)


def _label(canvas: Canvas, rect: Rect, text: str, x: float, y: float) -> None:
    wanted = Rect(x, y - 8, measure(text, TICK), 16)
    if rect.x < wanted.x and wanted.right < rect.right:
        canvas.text(text, wanted.kept_in(rect).mid_left)
