"""Descent's pictures: the bowl, the line on the data, the loss, and one step's arithmetic."""

import math

from game.maths.landscape import Landscape
from game.model.data.datasets import Dataset
from game.model.lab.descents import Progress
from game.model.lab.record import Lab
from game.model.play.board import Board
from game.ui.charts import landscape, runs, scatter
from game.ui.charts.card import Card, draw_card, draw_sentence
from game.ui.charts.landscape import OPTIMUM_DASH
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.plot import Plot, draw_axes
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, PAD, SERIES_SHAPES
from game.words.descent import arithmetic, commentary, key_to, rule
from game.words.equations import ordinary_equation
from game.words.numbers import n_steps, number

AXES = {False: ("w₀: intercept", "w₁: slope"), True: ("w₀: intercept on z", "w₁: slope on z")}


class DescentView:
    def __init__(self, page: Rect, fine: int, board: Board, with_sums: bool) -> None:
        self.loop, views, self.words, *sums = rows(
            page, fine + 14, REST, 58, *[62] * with_sums, gap=8
        )
        self.sums = sums[0] if sums else None
        bowl, data, losses = columns(views, views.w * 0.36, REST, views.w * 0.32)
        self.bowl, self.data, self.losses = (
            Card(bowl, fine, 1),
            Card(data, fine, 1),
            Card(losses, fine),
        )
        self.weights = plot = self.bowl.plot(board.w0, board.w1)
        if math.isclose(
            plot.x.span, plot.y.span
        ):  # one scale on both axes, so that a round bowl looks round
            wider = plot.rect.w / plot.rect.h
            self.weights = plot._replace(
                x=plot.x.padded(max(0, wider - 1) / 2), y=plot.y.padded(max(0, 1 / wider - 1) / 2)
            )

    def draw(self, canvas: Canvas, lab: Lab, lit: int | None) -> None:
        theme, descents, duel, fine = canvas.theme, lab.descents, lab.duel_to_beat, self.bowl.fine
        current, bowl = descents.current, descents.landscape
        tracks = [
            runs.Track(one.run, one.step, theme.series[one.style], SERIES_SHAPES[one.style])
            for one in descents.all
        ]
        runs.draw_loop(canvas, self.loop._replace(w=self.loop.w - 28), lit, fine + 1)
        _draw_bowl(
            canvas,
            self.bowl,
            self.weights,
            bowl,
            current.standardised,
            duel.above_lowest(duel.best_of_all) if duel else None,
        )
        for track in tracks:
            if track.run.landscape is bowl:  # a run on another x went down another bowl
                runs.draw_path(canvas, self.weights, track)
        runs.draw_next_step(canvas, self.weights, tracks[-1])

        draw_card(
            canvas,
            self.data,
            ordinary_equation(current.spot, bowl),
            caption="Dotted: the best line.",
        )
        x, y = scatter.frame(lab.dataset.points, 0)
        first_height = lab.plan.start.line.predict(x.at(0.5))  # so that the run starts in view
        plot = self.data.plot(x, y.including(first_height).padded(0.15))
        _draw_points(canvas, plot, lab.dataset, bowl)
        for one in descents.live:
            plot.line(canvas, one.spot.line, theme.series[one.style])

        draw_card(
            canvas,
            self.losses,
            f"MSE {number(bowl.mse(current.spot), 4)}",
            f"lowest {number(bowl.lowest, 4)}",
        )
        chart, *key = rows(self.losses.body, REST, *[fine + 6] * len(tracks), gap=0)
        runs.draw_losses(canvas, chart, fine, bowl, tracks[0].run.history[0, 2], tracks)
        for one, track, row in zip(descents.all, tracks, key, strict=True):
            canvas.marker((row.x + 12, row.mid_y), 5, track.colour, track.shape)
            canvas.text(key_to(one), (row.x + 24, row.mid_y), fine, track.colour, width=row.w - 14)

        diverged = current.finished and current.run.stopped == "diverged"
        draw_sentence(
            canvas, self.words, commentary(descents, duel), theme.warm if diverged else None
        )
        if self.sums:
            _draw_arithmetic(canvas, self.sums, current)


@reused
def _draw_bowl(
    canvas: Canvas,
    card: Card,
    plot: Plot,
    bowl: Landscape,
    standardised: bool,
    to_beat: float | None,
) -> None:
    caption = (
        "z is x, standardised so that the bowl is round."
        if standardised
        else "The arrow is the next step, at its true size."
    )
    draw_card(
        canvas, card, "The landscape", "" if to_beat is None else "dashed: the duel's best", caption
    )
    landscape.draw_landscape(canvas, plot, bowl)
    draw_axes(canvas, plot, *AXES[standardised])
    if to_beat is not None:
        plot.path(canvas, *bowl.contour(math.sqrt(to_beat)), canvas.theme.text, 1.5, 5)
    landscape.draw_star(canvas, plot.place(*bowl.best.weights), 12)


@reused
def _draw_points(canvas: Canvas, plot: Plot, dataset: Dataset, bowl: Landscape) -> None:
    scatter.draw_data_axes(canvas, plot, dataset)
    with scatter.points_around(canvas, plot, dataset.points):
        plot.line(canvas, bowl.best.line, canvas.theme.text, 2, OPTIMUM_DASH)


def _draw_arithmetic(canvas: Canvas, card: Rect, one: Progress) -> None:
    """The gradient where the ball is, and the step that it is about to take."""
    theme, x = canvas.theme, "z" if one.standardised else "x"
    canvas.box(card, theme.card)
    lines = [columns(row, 300, REST, REST) for row in rows(card.inset(PAD, 6), REST, REST, gap=0)]
    formulas = ("∂L/∂w₀ = −(2/n) Σ (y − ŷ)", f"∂L/∂w₁ = −(2/n) Σ {x}(y − ŷ)")
    headings = (f"After {n_steps(one.step)}", rule(one.run.method))
    for which, (name, derivative, update) in enumerate(lines):
        gradient, step = arithmetic(one, which)
        canvas.text(headings[which], name.mid_left, BODY, bold=not which, width=name.w)
        canvas.text(
            f"{formulas[which]} = {gradient}", derivative.mid_left, BODY, width=derivative.w
        )
        canvas.text(step, update.mid_left, BODY, theme.series[one.style], width=update.w)
