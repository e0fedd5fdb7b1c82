"""Explore's pictures: the landscape, the data, the residuals, and a card for each line."""

from functools import lru_cache, partial

import numpy as np

from game.maths.careful import NoSingleAnswer
from game.maths.floats import Range, largest
from game.maths.landscape import Landscape
from game.maths.least_absolute import least_absolute_line
from game.maths.line import Line, Points
from game.maths.ruler import ORDINARY, Spot
from game.model.lab.record import Lab
from game.model.play.board import Board
from game.ui.charts import landscape, scatter
from game.ui.charts.landscape import OPTIMUM_DASH
from game.ui.charts.titled import message, titled
from game.ui.kit.axes import Axes
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Beside, Card, Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart
from game.ui.kit.plot import Plot
from game.ui.kit.theme import BODY, SMALL, TICK, Theme, mix
from game.ui.lab.frame import Frame
from game.words.data import weight_labels
from game.words.equations import ordinary_equation, true_equation, working_equation
from game.words.labels import with_its_unit
from game.words.language import tr
from game.words.meaning import r_squared
from game.words.numbers import (
    digits_to_differ,
    exact,
    n_points,
    number,
)
from game.words.problems import explain

_GUTTER = 66  # for the ticks of the data and of its residuals, so that the two line up


@lru_cache(maxsize=1)  # it takes many passes over the points
def _absolute_line(points: Points) -> Line:
    return least_absolute_line(points[scatter.sample(len(points), scatter.MOST_POINTS)])


def _around_the_cloud(board: Board, lab: Lab) -> Board:
    """On close-fitting data the samples' best lines would otherwise be one blob."""
    lines = (*lab.fan, lab.puzzle.landscape.best.line)
    cloud = np.array([Spot.of(line, board.ruler).weights for line in lines])
    middle = cloud.mean(axis=0)
    reach = (abs(cloud - middle) / (board.w0.span, board.w1.span)).max()
    return board.around(Spot(middle[0], middle[1], board.ruler), 4) if reach < 0.11 else board


class ExploreView:
    def __init__(self, theme: Theme, lab: Lab, frame: Frame) -> None:
        self.frame = frame
        self.theme = theme
        self.lab = lab
        self.bowl: Landscape | None = None
        self.no_answer = ""
        try:
            self.bowl = lab.puzzle.landscape
        except NoSingleAnswer as why:
            self.no_answer = tr("There is no single best line.") + "\n" + explain(why)
        self.best = self.bowl if lab.shown else None
        self.board = lab.board
        # Whose squares and residuals are drawn
        self.of_best = lab.of_best and self.best is not None
        self.line = lab.spot.line
        self.ink = theme.accent
        if self.best:
            self.board = self.board.including(self.best.best)
        if self.best and lab.fan:
            self.board = _around_the_cloud(self.board, lab)
        if self.best and lab.of_best:
            self.line = self.best.best.line
            self.ink = theme.text

    def whole(self, weights: Part | None, data: Part) -> Part:
        """The two pictures are this view's own, which the screen may have made pads of."""
        left = titled(tr("Every dot is a line"), message(self.no_answer))
        if weights:
            left = titled(tr("Every dot is a line"), weights, caption=self.weights_caption())
        right = titled(
            self.data_title(),
            data,
            self.residuals() if self.lab.residuals else None,
            note=self.data_note(),
            caption=self.data_caption(),
        )
        scores = Beside(self.your_score(), self.best_score())
        return Stack(Beside(left, right), scores, gap=8)

    def compact(self, weights: Part | None, data: Part) -> Part:
        """For a phone: both pictures on one card, under your score. `captions` has the words."""
        yours = self.your_score(with_r_squared=False)  # it would wrap, and move the map in mid-drag
        best = self.best_score() if self.best else None
        pictures = titled(
            tr("Every dot is a line"),
            weights or message(self.no_answer),
            data,
            self.residuals() if self.lab.residuals else None,
        )
        return Stack(yours, pictures, best, gap=8)

    def captions(self) -> Part:
        about_map = Note(self.weights_caption(), TICK) if self.bowl else None
        about_data = Note(self.data_caption(), TICK)
        return titled(self.data_title(), about_data, about_map, note=self.data_note())

    # The landscape

    def weights(self, labelled: bool) -> Chart | None:
        if self.bowl is None:
            return None
        spot = self.lab.spot
        in_view = self.board.including(spot)
        axes = Axes(in_view.w0, in_view.w1, *weight_labels(self.lab.dataset, spot.ruler.centre))
        about = tr("Your dot is at {w0} across, {w1} up.", w0=number(spot.w0), w1=number(spot.w1))
        if self.best:
            about += " " + tr("Around it is a map of the MSE, with a star at the best line.")
        return Chart(
            axes, partial(self.draw_weights, labelled=labelled), about=about, least=(240, 180)
        )

    def weights_caption(self) -> str:
        if not self.best:
            return tr("How low can you get the MSE? Try before you show the best line.")
        if self.lab.fan:
            return tr("Each small dot is the best line of an earlier sample.")
        if self.lab.guesses:  # trails and ring labels would cross, so there is only one of them
            return tr("The trails are the duel's guesses. Rings join equal MSEs.")
        return tr("Each ring joins lines that have the same MSE. The star is the lowest.")

    def draw_weights(self, canvas: Canvas, plot: Plot, labelled: bool) -> None:
        theme = canvas.theme
        lab = self.lab
        if self.best:
            labelled = labelled and not (lab.guesses or lab.fan)
            landscape.draw_landscape(canvas, plot, self.best, labelled=labelled)
            for player in (0, 1):
                trail = tuple(one.spot.weights for one in lab.guesses if one.player == player)
                landscape.draw_trail(canvas, plot, player, trail)
            landscape.draw_star(canvas, plot.place(*self.best.best.weights), 7 if lab.fan else 10)
        canvas.marker(plot.place(*lab.spot.weights), 9, theme.accent, "diamond", theme.plot, 2.5)
        if self.best and lab.fan:  # on top, because your own dot is usually among them
            w0, w1 = np.array([Spot.of(line, lab.spot.ruler).weights for line in lab.fan]).T
            with canvas.clipped(plot.rect):
                canvas.markers(plot.places(w0, w1), 2.5, theme.text, "circle", theme.plot)

    # The data

    def data(self) -> Chart:
        dataset = self.lab.dataset
        axes = scatter.axes_for(dataset, self.frame.x, self.frame.y)
        chart = Chart(axes, self.draw_data, about=scatter.about(dataset), least=(240, 180), grow=2)
        if self.lab.residuals:
            chart.axes = axes._replace(x_name="", x_ticks=(), gutter=_GUTTER)
            chart.least = (240, 110)
        return chart

    def data_title(self) -> str:
        r = self.best.correlation if self.best else None
        if r is None:
            return tr("The data")
        return tr("Correlation r = {r}", r=number(r, 3 if abs(r) < 0.9995 else 6))

    def data_note(self) -> str:
        points = self.lab.dataset.points
        return scatter.points_note(points) or n_points(len(points))

    def data_caption(self) -> str:
        lab = self.lab
        if self.best and lab.absolute:
            equation = ordinary_equation(Spot(*_absolute_line(lab.dataset.points)), self.best)
            text = tr("Thickest: the least absolute misses, {equation}.", equation=equation)
            if lab.edits.by_hand:
                text += " " + tr("Dashed: least squares. Thin: before your edits.")
            return text
        if self.best and lab.edits.by_hand and lab.fan:
            return tr("Thin: the best lines of earlier samples, and from before your edits.")
        if self.best and lab.edits.by_hand:
            return tr("The thin line was the best one before your edits.")
        if self.best and lab.fan and lab.original.recipe:
            return tr("Thin: earlier samples' best lines. Their spread is sampling variability.")
        if self.best and lab.fan:
            return tr("Resampled from the real points, with repeats. Thin: earlier best lines.")
        if lab.fan:
            return tr("A new sample. Show the best line to see how it has moved.")
        if lab.edits.sample and not lab.original.recipe:
            return tr("Resampled from the real points, with repeats.")
        return scatter.squares_note(lab.dataset.points)

    def draw_data(self, canvas: Canvas, plot: Plot) -> None:
        theme = canvas.theme
        lab = self.lab
        points = lab.dataset.points
        if not (self.best and lab.fan):  # they would bury the fan
            scatter.draw_squares(canvas, plot, points, self.line, self.ink)
        with scatter.points_around(canvas, plot, points):
            if self.best:
                for earlier in lab.fan:
                    plot.line(canvas, earlier, mix(theme.plot, theme.faint, 0.6), 1)
                if lab.edits.by_hand:
                    plot.line(canvas, lab.before_edits, theme.faint, 1.5)
                if lab.absolute:
                    plot.line(canvas, _absolute_line(points), theme.warm, 5)
                plot.line(canvas, self.best.best.line, theme.text, 2.5, OPTIMUM_DASH)
            plot.line(canvas, lab.spot.line, theme.accent)

    def residuals(self) -> Chart:
        dataset = self.lab.dataset
        some = dataset.points[scatter.sample(len(dataset.points), scatter.MOST_POINTS)]
        residuals = Points(some.x, some.y - self.line.predict(some.x))
        tick = self.frame.residual_tick
        scale = Range(-tick, tick).padded(0.3)

        def draw(canvas: Canvas, plot: Plot) -> None:
            plot.line(canvas, Line(0, 0), self.ink, 2, OPTIMUM_DASH if self.of_best else 0)
            is_in_view = abs(residuals.y) <= scale.high
            if is_in_view.all():
                scatter.draw_points(canvas, plot, residuals)
                return
            scatter.draw_points(canvas, plot, residuals[np.flatnonzero(is_in_view)])
            scatter.draw_beyond(canvas, plot, residuals[np.flatnonzero(~is_in_view)])

        ticks = tuple((value, exact(value)) for value in (-tick, 0, tick))
        name = tr("residual")
        if largest(residuals.y) > scale.high:
            name = tr("residual (arrows: off the scale)")
        axes = Axes(
            self.frame.x, scale, with_its_unit(dataset.x), name, y_ticks=ticks, gutter=_GUTTER
        )
        about = tr(
            "Each point's residual. The largest is {size}.", size=number(largest(residuals.y))
        )
        return Chart(axes, draw, about=about, least=(240, 150))

    # The scores

    @property
    def error(self) -> float:
        return self.bowl.mse(self.lab.spot) if self.bowl else self.lab.puzzle.mse(self.lab.spot)

    def your_equation(self) -> str:
        spot = self.lab.spot.on(ORDINARY)
        if self.bowl:
            return true_equation(spot, self.bowl, self.lab.board.digits)
        points = self.lab.dataset.points
        return working_equation(spot.weights, ["x"], points.x[:, None], points.y, self.error)

    def about_lines(self) -> str:
        line = self.your_equation()
        return tr("Your line is {line}, with MSE {error}.", line=line, error=number(self.error))

    def your_score(self, with_r_squared: bool = True) -> Card:
        name = Text(tr("Your line"), SMALL, self.theme.accent, bold=True, icon="◆")
        card = self.score(name, self.your_equation(), self.error, with_r_squared)
        if self.best and not self.of_best:
            card.edge = self.ink
        return card

    def best_score(self) -> Card:
        if self.bowl is None:
            return Card(Note(tr("There is no single best line."), align="centre"), least=280)
        if self.best is None:
            return Card(Note(tr("The best line is hidden."), align="centre"), least=280)
        name = Text(tr("Least squares regression line"), SMALL, bold=True, icon="★")
        card = self.score(name, ordinary_equation(self.best.best, self.best), self.best.lowest)
        if self.of_best:
            card.edge = self.ink
        return card

    def score(self, name: Text, equation: str, error: float, with_r_squared: bool = True) -> Card:
        digits = digits_to_differ([self.error, self.best.lowest]) if self.best else 3
        shown = tr("MSE {error}", error=number(error, digits))
        share = ""
        if self.bowl and with_r_squared:
            share = r_squared(error, self.bowl.y_spread**2)
        line = Text(equation, BODY, shrinks=True)
        rows = Stack(
            Beside(name, Text(shown, BODY, bold=True, align="right"), shares=(1, 0)),
            Beside(line, Note(share, align="right"), shares=(0, 1)),
            gap=0,
        )
        return Card(rows, down=6, least=280)
