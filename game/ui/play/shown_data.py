"""The data during play, where the rules show it."""

from functools import partial

from game.maths.ruler import Spot
from game.model.play.duel import Duel
from game.ui.charts import scatter
from game.ui.kit.canvas import Canvas
from game.ui.kit.pictures import Chart
from game.ui.kit.plot import Plot
from game.words.equations import equation
from game.words.language import tr
from game.words.play import name_in


def shown_data(duel: Duel, player: int, aim: Spot | None, small: bool = False) -> Chart:
    """With the line that is being aimed at, or else the last one tried."""
    puzzle = duel.puzzles[player]
    tried = duel.guesses_of(player)
    spot = aim or (tried[-1].spot if tried else None)
    x, y = scatter.extent(puzzle.dataset.points)
    # The place where the height is read must be in view.
    x = x.including(puzzle.board.ruler.centre).padded(0.08)
    y = y.including(puzzle.landscape.best.w0).padded(0.3)
    axes = scatter.axes_for(puzzle.dataset, x, y)
    if not duel.shared:
        axes = axes._replace(y_name=tr("{name}'s points", name=name_in(duel, player)), x_name="")
    if small:
        axes = axes._replace(x_name="", y_name="", ticked=False)
    about = scatter.about(puzzle.dataset)
    if spot:
        about += " " + tr("The line is {line}.", line=equation(spot, puzzle.board.digits))
    paint = partial(_draw, duel=duel, player=player, spot=spot)
    return Chart(axes, paint, about=about, least=(130, 100) if small else (200, 130))


def _draw(canvas: Canvas, plot: Plot, duel: Duel, player: int, spot: Spot | None) -> None:
    points = duel.puzzles[player].dataset.points
    colour = canvas.theme.players[player]
    if spot is None:
        scatter.draw_points(canvas, plot, points)
        return
    with scatter.points_around(canvas, plot, points):
        plot.line(canvas, spot.line, colour)
    if plot.shows(spot.ruler.centre, spot.w0):
        at = plot.place(spot.ruler.centre, spot.w0)
        canvas.marker(at, 6, colour, "diamond", canvas.theme.plot)
