"""Explore's pictures: the landscape, the data, the residuals, and a card for each line."""

from functools import lru_cache

import numpy as np

from game.maths.careful import NoSingleAnswer
from game.maths.floats import Range, largest
from game.maths.landscape import Landscape
from game.maths.least_absolute import least_absolute_line
from game.maths.line import Line, Points
from game.maths.ruler import Spot
from game.model.lab.record import Lab
from game.model.play.board import Board
from game.ui.charts import landscape, scatter
from game.ui.charts.card import Card, draw_card, draw_key, draw_message
from game.ui.charts.landscape import OPTIMUM_DASH
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.plot import Plot, draw_axes, draw_grid
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, CORNER, HEADING, PAD, mix
from game.words.data import weight_labels
from game.words.equations import equation, true_equation
from game.words.meaning import r_squared
from game.words.numbers import digits_to_differ, n_points, number
from game.words.problems import explain


@lru_cache(maxsize=1)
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
    def __init__(self, page: Rect, fine: int, lab: Lab, x: Range, y: Range) -> None:
        self.lab = lab
        self.bowl: Landscape | NoSingleAnswer
        try:
            self.bowl = lab.puzzle.landscape
        except NoSingleAnswer as why:
            self.bowl = why
        self.best = self.bowl if lab.shown and isinstance(self.bowl, Landscape) else None
        self.board = lab.puzzle.board.including(self.best.best) if self.best else lab.puzzle.board
        if self.best and lab.fan:
            self.board = _around_the_cloud(self.board, lab)
        views, scores = rows(page, REST, 66, gap=8)
        left, right = columns(views, REST, REST)
        self.left, self.right, self.scores = (
            Card(left, fine, 1),
            Card(right, fine, 1),
            columns(scores, REST, REST),
        )
        in_view = self.board.including(lab.spot)
        self.weights, self.data = self.left.plot(in_view.w0, in_view.w1), self.right.plot(x, y)
        self.below: Rect | None = None  # for the residuals
        if lab.residuals:
            above, self.below = rows(self.right.body, REST, self.right.body.h * 0.42, gap=0)
            self.data = Plot.within(above._replace(h=above.h + 3 * fine - 4), x, y, fine)

    @property
    def of_best(self) -> bool:
        return self.lab.of_best and self.best is not None

    def draw(self, canvas: Canvas, carrying_a_point: bool) -> None:
        self._draw_weights(canvas, labelled=not carrying_a_point)  # the labels would flicker
        self._draw_data(canvas)
        self._draw_scores(canvas)

    def _draw_weights(self, canvas: Canvas, labelled: bool) -> None:
        theme, lab, plot, ruler = canvas.theme, self.lab, self.weights, self.lab.spot.ruler
        if isinstance(self.bowl, NoSingleAnswer):
            draw_card(canvas, self.left, "Every dot is a line")
            return draw_message(
                canvas, self.left.body, f"There is no single best line.\n{explain(self.bowl)}"
            )
        caption = "Each ring joins lines that have the same MSE. Red is low."
        if not self.best:
            caption = "How low can you get the MSE? Have a go before you show the best line."
        elif lab.fan:
            caption = "Each small dot is the best line of an earlier sample."
        elif lab.guesses:  # trails and ring labels would cross, so there is only one or the other
            caption = "The trails are the duel's guesses. Rings join equal MSEs."
        draw_card(canvas, self.left, "Every dot is a line", caption=caption)
        draw_axes(canvas, plot, *weight_labels(lab.dataset, ruler.centre))
        if self.best:
            labelled = labelled and not (lab.guesses or lab.fan)
            landscape.draw_landscape(canvas, plot, self.best, labelled=labelled)
            for player in (0, 1):
                landscape.draw_trail(
                    canvas,
                    plot,
                    player,
                    tuple(g.spot.weights for g in lab.guesses if g.player == player),
                )
            landscape.draw_star(canvas, plot.place(*self.best.best.weights), 7 if lab.fan else 10)
        else:
            draw_grid(canvas, plot)
        canvas.marker(plot.place(*lab.spot.weights), 9, theme.accent, "diamond", theme.plot, 2.5)
        if self.best and lab.fan:  # on top, because your own dot is usually among them
            w0, w1 = np.array([Spot.of(line, ruler).weights for line in lab.fan]).T
            with canvas.clipped(plot.rect):
                canvas.markers(plot.places(w0, w1), 2.5, theme.text, "circle", theme.plot)

    def _data_caption(self) -> str:
        lab = self.lab
        if self.best and lab.absolute:
            return "Orange has the least absolute misses. An outlier pulls it far less."
        if self.best and lab.edits.by_hand:
            return (
                "Grey: the best lines of earlier samples, and from before your edits."
                if lab.fan
                else "The thin grey line was the best one before your edits."
            )
        if self.best and lab.fan and lab.original.recipe:
            return "Grey: earlier samples' best lines. Their spread is sampling variability."
        if lab.edits.sample and not lab.original.recipe:
            return "Resampled from the real points, with repeats. Grey: earlier best lines."
        return scatter.squares_note(lab.dataset.points)

    def _draw_data(self, canvas: Canvas) -> None:
        theme, lab, plot, best, points = (
            canvas.theme,
            self.lab,
            self.data,
            self.best,
            self.lab.dataset.points,
        )
        note = scatter.points_note(points) or n_points(len(points))
        r = best.correlation if best else None
        draw_card(
            canvas,
            self.right,
            "The data"
            if r is None
            else f"Correlation r = {number(r, 3 if abs(r) < 0.9995 else 6)}",
            note,
            self._data_caption(),
        )
        line, ink = (
            (best.best.line, theme.text) if best and self.of_best else (lab.spot.line, theme.accent)
        )
        draw_grid(canvas, plot)
        draw_axes(
            canvas,
            plot,
            *(
                ("", str(lab.dataset.y), ((plot.x.low, ""),))
                if self.below
                else (str(lab.dataset.x), str(lab.dataset.y))
            ),
        )
        if not (best and lab.fan):  # they would bury the fan
            scatter.draw_squares(canvas, plot, points, line, ink)
        with scatter.points_around(canvas, plot, points):
            if best:
                for earlier in lab.fan:
                    plot.line(canvas, earlier, mix(theme.plot, theme.faint, 0.6), 1)
                if lab.edits.by_hand:
                    plot.line(canvas, lab.before_edits, theme.faint, 1.5)
                if lab.absolute:
                    plot.line(canvas, _absolute_line(points), theme.warm, 2.5)
                plot.line(canvas, best.best.line, theme.text, 2.5, OPTIMUM_DASH)
            plot.line(canvas, lab.spot.line, theme.accent)
        if self.below:
            some = points[scatter.sample(len(points), scatter.MOST_POINTS)]
            residuals = Points(some.x, some.y - line.predict(some.x))
            reach = 1.25 * max(largest(residuals.y), 1e-6 * plot.y.span)
            lower = Plot.within(self.below, plot.x, Range(-reach, reach), plot.fine)
            lower = lower._replace(rect=lower.rect._replace(x=plot.rect.x, w=plot.rect.w))
            draw_grid(canvas, lower)
            draw_axes(canvas, lower, str(lab.dataset.x), "residual")
            lower.line(canvas, Line(0, 0), ink, 2, OPTIMUM_DASH * self.of_best)
            scatter.draw_points(canvas, lower, residuals)

    def _draw_scores(self, canvas: Canvas) -> None:
        theme, puzzle, spot, best = canvas.theme, self.lab.puzzle, self.lab.spot, self.best
        bowl = self.bowl if isinstance(self.bowl, Landscape) else None
        entries = [
            ("Your line", spot, bowl.mse(spot) if bowl else puzzle.mse(spot), theme.accent, 0)
        ]
        if best:
            entries.append(
                (
                    "★ Least squares regression line",
                    best.best,
                    best.lowest,
                    theme.text,
                    OPTIMUM_DASH,
                )
            )
        else:
            canvas.box(self.scores[1], theme.card)
            text = "The best line is hidden." if bowl else "There is no single best line."
            canvas.text(text, self.scores[1].centre, HEADING, theme.faint, align="centre")
        digits = digits_to_differ(entry[2] for entry in entries)
        for index, (card, (name, shown, error, ink, dash)) in enumerate(
            zip(self.scores, entries, strict=False)
        ):
            canvas.box(card, theme.card)
            if best and index == self.of_best:
                canvas.box(card, ink, CORNER, edge=2)
            top, bottom = rows(card.inset(PAD, 6), REST, REST, gap=0)
            end = canvas.text(
                f"MSE {number(error, digits)}", top.mid_right, HEADING, align="right", bold=True
            ).x
            x = draw_key(canvas, top.x, top.mid_y, ink, dash)
            canvas.text(name, (x, top.mid_y), BODY, ink, bold=True, width=end - x - 8)
            share = r_squared(error, bowl.y_spread**2) if bowl else ""
            end = canvas.text(share, bottom.mid_right, BODY, theme.faint, align="right").x
            formula = (
                true_equation(shown, bowl, puzzle.board.digits)
                if bowl
                else equation(shown, puzzle.board.digits)
            )
            canvas.text(formula, bottom.mid_left, HEADING - 1, width=end - bottom.x - 8)
