"""Lab step 2: the closed form, a line at a time, with this data's numbers."""

from functools import partial

import numpy as np

from game.maths.careful import NoSingleAnswer
from game.maths.line import Line
from game.model.lab.worked_formula import (
    INTERCEPT,
    MATRICES,
    MEANS,
    PRODUCTS,
    SLOPE,
    SQUARES,
    STAGES,
    UNSOLVED,
    worked_matrices,
    worked_sums,
)
from game.phrase import Phrase
from game.ui.charts import scatter
from game.ui.charts.titled import titled
from game.ui.kit.buttons import Button, primary
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Beside, Card, Padded, Space, Stack
from game.ui.kit.labels import Text
from game.ui.kit.motion import between, glide
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position
from game.ui.kit.theme import BODY, SMALL
from game.ui.lab import working
from game.ui.lab.deviations import deviations
from game.ui.lab.step import LabStep
from game.ui.lab.typeset import Formula
from game.ui.places import InLab
from game.ui.session import Session
from game.words.equations import measured_from, ordinary_equation
from game.words.language import count, tr
from game.words.numbers import exact

SLIDE = 1.2  # seconds


def _about_stage(stage: int) -> str:
    explanations = (
        tr("Work out each line on paper first, if you like. Next shows it."),
        tr("Find the average x and the average y. The best line always passes through that cross."),
        tr(
            "Each point makes a rectangle with the cross. Above right or below left, its area "
            "counts as plus. Otherwise it counts as minus."
        ),
        tr(
            "Square each point's sideways distance from the cross, and add them up. "
            "This is how much x varies on its own."
        ),
        tr(
            "Divide how x and y vary together by how x varies alone. "
            "This line has that slope, but is too high."
        ),
        tr("Keep that slope, and slide the line down until it passes through the cross."),
        tr("The answer is the same, and this form also works for more columns."),
    )
    return explanations[stage]


class FormulaStep(LabStep):
    first_focus = "next"
    without_an_answer = Phrase("The formula would divide by zero.")

    def __init__(self, session: Session, place: InLab) -> None:
        super().__init__(session, place)
        self.slide_began = -SLIDE
        try:
            self.worked = worked_sums(self.lab.dataset.points)
        except NoSingleAnswer as why:
            self.why_no_answer = why

    @property
    def stage(self) -> int:
        return self.lab.stage

    def pictures(self, for_slides: bool = False) -> Part:
        dataset = self.lab.dataset
        points = dataset.points
        drawn = len(scatter.with_squares(points))
        note = ""
        if self.stage in (PRODUCTS, SQUARES) and drawn < len(points):
            note = tr("drawn for {some} of {all} points", some=drawn, all=count(len(points)))
        axes = scatter.axes_for(dataset, *scatter.frame(points))
        about = scatter.about(dataset)
        if self.stage != UNSOLVED:
            about += " " + tr("A cross marks the two averages.")
        title = tr("The data")
        if self.stage >= INTERCEPT:
            bowl = self.lab.puzzle.landscape
            title = ordinary_equation(bowl.best, bowl)
        least_height = 200 if self.view.upright else 148
        room = 700 if for_slides else self.room_for_table()
        data = titled(
            title,
            Chart(axes, self.draw_picture, about=about, least=(240, least_height)),
            Text(self.explanation(), SMALL, lines=2),
            deviations(self.view.theme, self.worked, self.stage, room),
            note=note,
        )
        if self.view.upright and not for_slides:  # what Next changes must be in view
            return Stack(self.sums(), data)
        return Beside(data, Padded(self.sums(), 0, least=380))

    def explanation(self) -> str:
        if self.stage == UNSOLVED and not self.worked.lists_every_point:
            return tr("The table shows the first few points. The sums use them all.")
        return _about_stage(self.stage)

    def room_for_table(self) -> float:
        if self.view.narrow:
            return self.view.width - 64
        return self.view.width - 500  # what the sums and the margins leave

    def sums(self) -> Part:
        theme = self.view.theme
        size = SMALL if self.view.narrow else BODY
        if self.stage == MATRICES:
            formulas: list[Part] = []
            for line in working.matrix_lines(worked_matrices(self.lab.dataset.points)):
                formulas += [Formula(theme, line, size, theme.text), Space(1)]
            return titled(tr("The same, with matrices"), Stack(Space(1), *formulas, gap=4))
        formulas = []
        for index, line in enumerate(working.sum_lines(self.worked)):
            stage = max(MEANS, index)
            formula = Formula(theme, line, size, theme.text)
            if stage > self.stage:
                formula = Formula(theme, working.question_only(line), size, theme.faint)
            plate = Card(formula, 8, 3, fill=theme.plot if stage == self.stage else None)
            plate.grow = 1
            formulas.append(plate)
        return titled(tr("Least squares regression: the closed form"), Stack(*formulas, gap=2))

    def primary(self) -> Button:
        labels = {INTERCEPT: tr("Next: with matrices"), MATRICES: tr("Next: gradient descent")}
        button = primary("next", labels.get(self.stage, tr("Next")), partial(self.turn_page, 1))
        button.repeats = True
        return button

    def tools(self) -> list[Part | None]:
        return [Button("previous", tr("Previous"), partial(self.turn_page, -1), repeats=True)]

    def turn_page(self, direction: int) -> None:
        if 0 <= self.stage + direction < STAGES and not self.no_answer:
            self.choose(stage=self.stage + direction)
            if self.stage == INTERCEPT and direction > 0 and not self.view.calm:
                self.slide_began = self.age
        else:
            super().turn_page(direction)

    def moving(self) -> bool:
        return self.stage == INTERCEPT and self.age < self.slide_began + SLIDE

    def news(self) -> str:
        return self.no_answer or self.explanation()

    def hint(self) -> str:
        if self.stage != MATRICES:
            return tr("Each line follows from the numbers shown. Try a calculator.")
        centre = worked_matrices(self.lab.dataset.points).ruler.centre
        if not centre:
            return tr("X has a row (1, x) for each point.")
        return tr(
            "For shorter sums, X's rows are (1, {shifted}). That gives the height at x = {x}.",
            shifted=measured_from(centre).strip("()"),
            x=exact(centre),
        )

    def help(self) -> str:
        return tr(
            "At the bottom of the landscape's bowl, the ground is level in both directions. "
            "Solving for that spot gives a formula, the closed form. It needs no guessing.\n\n"
            "Σ means: add this up over all the points. x̄ and ȳ are the averages, and n is the "
            "number of points. Numbers are rounded, to as few digits as still give the right "
            "answer, and each is used just as it is shown."
        )

    def draw_picture(self, canvas: Canvas, plot: Plot) -> None:
        theme = canvas.theme
        points = self.lab.dataset.points
        if self.stage == UNSOLVED:
            scatter.draw_points(canvas, plot, points)
            return
        bowl = self.lab.puzzle.landscape
        rect = plot.rect
        means = (bowl.x_mean + bowl.ruler.centre, bowl.y_mean)
        cross_x, cross_y = plot.place(*means)
        if self.stage == PRODUCTS:
            self.draw_rectangles(canvas, plot, means)
        elif self.stage == SQUARES:
            some = scatter.with_squares(points)
            for x, y in plot.places(some.x, some.y).tolist():
                canvas.rule((x, y), (cross_x, y), theme.warm, 1.5)
        with scatter.points_around(canvas, plot, points):
            canvas.rule((cross_x, rect.y), (cross_x, rect.bottom), theme.accent, 2)
            canvas.rule((rect.x, cross_y), (rect.right, cross_y), theme.accent, 2)
            if self.stage >= SLOPE:
                self.draw_line(canvas, plot, means)
            canvas.marker((cross_x, cross_y), 6, theme.accent, "diamond", theme.plot)
        canvas.tag("x̄", (cross_x, rect.bottom - 16), theme.accent, BODY)
        far_end = rect.right - 18 if cross_x < rect.mid_x else rect.x + 18
        canvas.tag("ȳ", (far_end, cross_y), theme.accent, BODY)
        if self.stage == PRODUCTS:
            self.draw_signs(canvas, plot, cross_x)

    def draw_line(self, canvas: Canvas, plot: Plot, means: Position) -> None:
        """It starts a little above the cross, and slides down to it."""
        theme = canvas.theme
        w0, w1 = self.lab.puzzle.landscape.best.line
        x_mean, y_mean = means
        first_lift = plot.y.span / 4
        lift = first_lift if self.stage == SLOPE else 0.0
        if self.stage == INTERCEPT:
            lift = between(first_lift, 0, glide(self.age - self.slide_began, SLIDE))
            plot.line(canvas, Line(w0 + first_lift, w1), theme.faint, 1.5, 5)
            start = plot.place(x_mean, y_mean + first_lift)
            _, now = plot.place(x_mean, y_mean + lift)
            canvas.arrow(start, (0, 1), max(0, now - start[1] - 8), theme.warm)
        plot.line(canvas, Line(w0 + lift, w1), theme.text)

    def draw_rectangles(self, canvas: Canvas, plot: Plot, means: Position) -> None:
        theme = canvas.theme
        some = scatter.with_squares(self.lab.dataset.points)
        places = plot.places(some.x, some.y)
        cross = np.array(plot.place(*means))
        plus = (some.x - means[0]) * (some.y - means[1]) >= 0
        scatter.draw_rectangles(canvas, plot, places[plus], cross, theme.warm)
        scatter.draw_rectangles(canvas, plot, places[~plus], cross, theme.cold)

    def draw_signs(self, canvas: Canvas, plot: Plot, cross_x: float) -> None:
        """Beside the cross's ends, where points are rarest."""
        theme = canvas.theme
        left = max(plot.rect.x + 11, cross_x - 36)
        right = min(plot.rect.right - 11, cross_x + 36)
        top = plot.rect.y + 14
        bottom = plot.rect.bottom - 14
        canvas.tag("+", (right, top), theme.warm, SMALL)
        canvas.tag("+", (left, bottom), theme.warm, SMALL)
        canvas.tag("−", (left, top), theme.cold, SMALL)
        canvas.tag("−", (right, bottom), theme.cold, SMALL)
