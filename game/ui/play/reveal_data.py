"""The reveal's data: the points and the lines, and a magnified view where the lines are close."""

from functools import partial
from typing import NamedTuple

import numpy as np

from game.maths.floats import Range
from game.maths.line import Line, Points
from game.maths.ruler import Spot
from game.model.play.duel import Duel
from game.ui.charts import scatter
from game.ui.charts.landscape import OPTIMUM_DASH, PLAYER_DASHES, draw_star
from game.ui.kit.axes import Axes
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.motion import ease
from game.ui.kit.pictures import Chart
from game.ui.kit.plot import Plot
from game.ui.kit.theme import PLAYER_SHAPES, Colour
from game.words.equations import true_equation
from game.words.language import tr
from game.words.numbers import number
from game.words.play import name_in

TOO_CLOSE = 0.04  # of the plot's height: lines nearer than this cannot be told apart
FEW = 8  # with no more points than this, the squares are always drawn
_GUTTER = 54


class Pointed(NamedTuple):
    """A line that is singled out, on this player's data."""

    spot: Spot
    player: int
    colour: Colour


def _players_on(duel: Duel, whose: int) -> list[int]:
    return [0, 1] if duel.shared else [whose]


def data_chart(
    duel: Duel, whose: int, pointed: Pointed | None, dropped: float, found: bool, bests: bool
) -> Chart:
    """`dropped` is how far the points have fallen into place. `found` shows the best line."""
    dataset = duel.puzzles[whose].dataset
    x, y = scatter.frame(dataset.points, 0)
    for player in _players_on(duel, whose):  # even a poor line must show
        y = y.including(duel.best(player).spot.line.predict(x.at(0.5)))
    axes = scatter.axes_for(dataset, x, y.padded(0.14))
    if not duel.shared:
        axes = axes._replace(x_name="", y_name=tr("{name}'s points", name=name_in(duel, whose)))
    elif not dataset.about.title:
        axes = axes._replace(x_name="", y_name=tr("The points that you were fitting"))
    if pointed:
        axes = axes._replace(y_name=about_pointed(duel, pointed))
    if gaps_chart(duel, whose):
        axes = axes._replace(gutter=_GUTTER)
    about = scatter.about(dataset) + " " + tr("The lines in the table run through them.")
    paint = partial(
        _draw_data,
        duel=duel,
        whose=whose,
        pointed=pointed,
        dropped=dropped,
        found=found,
        bests=bests,
    )
    return Chart(axes, paint, about=about, least=(260, 130), grow=2)


@reused
def _draw_data(
    canvas: Canvas,
    plot: Plot,
    duel: Duel,
    whose: int,
    pointed: Pointed | None,
    dropped: float,
    found: bool,
    bests: bool,
) -> None:
    theme = canvas.theme
    puzzle = duel.puzzles[whose]
    points = puzzle.dataset.points
    if dropped < 1:
        some = points[scatter.sample(len(points), scatter.MOST_POINTS)]
        above = plot.y.span * (1 - ease(dropped, 1))
        scatter.draw_points(canvas, plot, Points(some.x, some.y + above))
        return
    if pointed:
        scatter.draw_squares(canvas, plot, points, pointed.spot.line, pointed.colour)
    elif len(points) <= FEW and bests:
        guess = duel.best_of_all if duel.shared else duel.best(whose)
        scatter.draw_squares(canvas, plot, points, guess.spot.line, theme.players[guess.player])
    best = puzzle.landscape.best.line
    with scatter.points_around(canvas, plot, points):
        if puzzle.dataset.about.diagonal:
            plot.line(canvas, Line(0, 1), theme.warm, 1.5)
        for player in _players_on(duel, whose) if bests else []:
            line = duel.best(player).spot.line
            plot.line(canvas, line, theme.players[player], 3, PLAYER_DASHES[player])
        if found:
            plot.line(canvas, best, theme.text, 2, OPTIMUM_DASH)
        if pointed:
            plot.line(canvas, pointed.spot.line, pointed.colour, 4)
    x = plot.x.at(0.035)
    if found and plot.y.padded(-0.04).holds(best.predict(x)):
        draw_star(canvas, plot.place(x, best.predict(x)), 7)
    if puzzle.dataset.about.diagonal:
        across, down = plot.place(plot.x.high, plot.y.clamp(plot.x.high))
        canvas.tag("y = x", (across - 30, max(plot.rect.y + 12, down - 18)), theme.warm)


def about_pointed(duel: Duel, pointed: Pointed) -> str:
    puzzle = duel.puzzles[pointed.player]
    line = true_equation(pointed.spot, puzzle.landscape, puzzle.board.digits)
    return tr("{line},  MSE {error}", line=line, error=number(puzzle.landscape.mse(pointed.spot)))


def gaps_chart(duel: Duel, whose: int, found: bool = True) -> Chart | None:
    """Only where every player's line would lie on top of the best one."""
    puzzle = duel.puzzles[whose]
    x, y = scatter.frame(puzzle.dataset.points, 0.14)
    best = puzzle.landscape.best.line
    gaps = {}
    for player in _players_on(duel, whose):
        line = duel.best(player).spot.line
        gaps[player] = Line(line.w0 - best.w0, line.w1 - best.w1)
    widest = max(abs(gap.predict(end)) for gap in gaps.values() for end in x)
    if not 1e-9 * y.span < widest < TOO_CLOSE * y.span:
        return None
    name = tr("Close-up: each line's gap from the best")
    axes = Axes(x, Range(-widest, widest).padded(0.15), "", name, (), gutter=_GUTTER)
    about = tr("The players' lines are never more than {gap} from the best.", gap=number(widest))
    return Chart(
        axes, partial(_draw_gaps, gaps=gaps if found else {}), about=about, least=(260, 104)
    )


def _draw_gaps(canvas: Canvas, plot: Plot, gaps: dict[int, Line]) -> None:
    theme = canvas.theme
    for player, gap in gaps.items():
        colour = theme.players[player]
        plot.line(canvas, gap, colour, 3, PLAYER_DASHES[player])
        x = np.array([plot.x.at(0.96 - 0.06 * player)])
        canvas.markers(plot.places(x, gap.predict(x)), 5, colour, PLAYER_SHAPES[player], theme.plot)
    if gaps:
        plot.line(canvas, Line(0, 0), theme.text, 2, OPTIMUM_DASH)
        draw_star(canvas, plot.place(plot.x.at(0.035), 0), 7)
