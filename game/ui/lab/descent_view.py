"""Descent's pictures: the bowl, the line on the data, the loss, and one step's arithmetic."""

import math

from game.maths.landscape import Landscape
from game.model.data.datasets import Dataset
from game.model.lab.record import Lab
from game.model.play.board import Board
from game.ui.charts import landscape, runs, scatter
from game.ui.charts.landscape import OPTIMUM_DASH
from game.ui.charts.titled import titled
from game.ui.kit.axes import Axes
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.groups import Beside, Card, Padded, Stack
from game.ui.kit.labels import Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart
from game.ui.kit.plot import Plot
from game.ui.kit.theme import SERIES_ICONS, SERIES_SHAPES, SMALL, TICK, Theme
from game.words.descent import arithmetic, commentary, key_to, rule
from game.words.equations import ordinary_equation
from game.words.language import tr
from game.words.numbers import n_steps, number
from game.words.play import board_names


def loop_stages() -> list[str]:
    return [tr("data"), tr("model"), tr("loss"), tr("gradient descent"), tr("stop?")]


class DescentView:
    def __init__(self, theme: Theme, lab: Lab, board: Board) -> None:
        self.theme = theme
        self.lab = lab
        self.board = board
        self.descents = lab.descents
        self.current = lab.descents.current
        self.bowl = lab.descents.landscape
        self.tracks = [
            runs.Track(one.run, one.step, theme.series[one.style], SERIES_SHAPES[one.style])
            for one in self.descents.all
        ]

    def whole(self, picture: Part, lit: int | None, with_sums: bool) -> Part:
        """`picture` is this view's landscape, which the screen may have made a pad of."""
        current = self.current
        duel = self.lab.duel_to_beat
        caption = tr("The arrow is the next step, at its true size.")
        if current.standardised:
            caption = tr("z is x, standardised so that the bowl is round.")
        note = tr("dashed: the duel's best") if duel else ""
        words = Text(commentary(self.descents, duel), SMALL, align="centre", lines=2)
        if current.finished and current.run.stopped == "diverged":
            words.ink = self.theme.warm
        pictures = Beside(
            titled(tr("The landscape"), picture, note=note, caption=caption),
            self.data(),
            self.losses(),
        )
        sums = self.arithmetic() if with_sums else None
        return Stack(runs.loop(self.theme, loop_stages(), lit, TICK), pictures, words, sums, gap=8)

    def landscape(self) -> Chart:
        board = self.board
        across, up = board_names(0)
        if self.current.standardised:
            across = tr("intercept w₀, on z")
            up = tr("slope w₁, on z")
        # One scale on both axes makes a round bowl look round.
        one_scale = math.isclose(board.w0.span, board.w1.span)
        about = tr(
            "A map of the MSE, with the path down it. After {steps} it is at {w0} across, {w1} up.",
            steps=n_steps(self.current.step),
            w0=number(self.current.spot.w0),
            w1=number(self.current.spot.w1),
        )
        axes = Axes(board.w0, board.w1, across, up, one_scale=one_scale)
        return Chart(axes, self.draw_landscape, about=about, least=(240, 170))

    def draw_landscape(self, canvas: Canvas, plot: Plot) -> None:
        duel = self.lab.duel_to_beat
        _draw_bowl(canvas, plot, self.bowl, duel.above_lowest(duel.best_of_all) if duel else None)
        for track in self.tracks:
            if track.run.landscape is self.bowl:  # a run on another x went down another bowl
                runs.draw_path(canvas, plot, track)
        runs.draw_next_step(canvas, plot, self.tracks[-1])

    def data(self) -> Part:
        dataset = self.lab.dataset
        x, y = scatter.frame(dataset.points, 0)
        first_height = self.lab.plan.start.line.predict(x.at(0.5))  # so that the run starts in view
        axes = scatter.axes_for(dataset, x, y.including(first_height).padded(0.15))
        chart = Chart(axes, self.draw_data, about=scatter.about(dataset), least=(240, 170))
        line = ordinary_equation(self.current.spot, self.bowl)
        return titled(line, chart, caption=tr("Dotted: the best line."))

    def draw_data(self, canvas: Canvas, plot: Plot) -> None:
        _draw_points(canvas, plot, self.lab.dataset, self.bowl)
        for one in self.descents.live:
            plot.line(canvas, one.spot.line, self.theme.series[one.style])

    def losses(self) -> Part:
        chart = runs.losses(self.bowl, self.tracks[0].run.history[0, 2], self.tracks)
        key = [
            Text(key_to(one), TICK, self.theme.series[one.style], icon=SERIES_ICONS[one.style])
            for one in self.descents.all
        ]
        error = tr("MSE {error}", error=number(self.bowl.mse(self.current.spot), 4))
        lowest = tr("lowest {error}", error=number(self.bowl.lowest, 4))
        return titled(error, chart, Stack(*key, gap=0), note=lowest)

    def arithmetic(self) -> Part:
        """The gradient where the ball is, and the step that it is about to take."""
        one = self.current
        x = "z" if one.standardised else "x"
        formulas = ("∂L/∂w₀ = −(2/n) Σ (y − ŷ)", f"∂L/∂w₁ = −(2/n) Σ {x}(y − ŷ)")
        gradients = []
        updates = []
        for which, formula in enumerate(formulas):
            gradient, update = arithmetic(one, which)
            gradients.append(Text(f"{formula} = {gradient}", SMALL))
            updates.append(Text(update, SMALL, self.theme.series[one.style]))
        after = Text(tr("After {steps}", steps=n_steps(one.step)), SMALL, bold=True)
        columns = Beside(
            Padded(Stack(after, Text(rule(one.run.method), SMALL), gap=2), 0, least=200),
            Padded(Stack(*gradients, gap=2), 0, least=240),
            Padded(Stack(*updates, gap=2), 0, least=240),
            shares=(2, 3, 3),
        )
        return Card(columns, down=6)


@reused
def _draw_bowl(canvas: Canvas, plot: Plot, bowl: Landscape, to_beat: float | None) -> None:
    landscape.draw_landscape(canvas, plot, bowl)
    if to_beat is not None:
        plot.path(canvas, *bowl.contour(math.sqrt(to_beat)), canvas.theme.text, 1.5, 5)
    landscape.draw_star(canvas, plot.place(*bowl.best.weights), 12)


@reused
def _draw_points(canvas: Canvas, plot: Plot, dataset: Dataset, bowl: Landscape) -> None:
    with scatter.points_around(canvas, plot, dataset.points):
        plot.line(canvas, bowl.best.line, canvas.theme.text, 2, OPTIMUM_DASH)
