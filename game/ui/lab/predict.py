"""Lab step 4: what the line says, how far it can be trusted, and what bending it does."""

import math

import numpy as np

from game.phrase import Phrase
from game.ui.charts import scatter
from game.ui.charts.errors import errors_by_degree
from game.ui.charts.titled import message, titled
from game.ui.kit.buttons import Button, Choice
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Beside, Stack
from game.ui.kit.inputs import Field, Slider
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart, Pad
from game.ui.kit.plot import Plot
from game.ui.kit.theme import BODY, LEAD, SMALL, TICK
from game.ui.lab.predicting import DEGREES, FAR, Predicting
from game.words.equations import ordinary_equation, worked_prediction
from game.words.labels import amount_of
from game.words.language import count, tr, tr_count
from game.words.meaning import about_bend, caution, covers, slope_sentence, why_no_more_bends
from game.words.numbers import (
    as_typed,
    exact,
    number,
    raised,
)


def _what_to_type() -> str:
    return tr("Type a number like those along the plot, and not millions of times larger.")


class PredictStep(Predicting):
    first_focus = "plot"
    without_an_answer = Phrase("There is no single best line to predict with.")

    # The pictures

    def pictures(self, for_slides: bool = False) -> Part:
        above = self.errors() if self.lab.bending else self.slope()
        if self.view.upright and not for_slides:  # the prediction stays near its plot
            return Stack(self.data(), self.answer(), above, gap=8)
        return Beside(self.data(), Stack(above, self.answer(), gap=8), shares=(7, 4))

    def data(self) -> Part:
        lab = self.lab
        _, y = scatter.extent(self.points)
        title = ordinary_equation(self.bowl.best, self.bowl)
        note = scatter.points_note(self.points)
        if lab.bending:
            # A wild curve may leave the picture. Following it would flatten the data to nothing.
            y = y.padded(0.3)
            y = y.including(y.padded(0.5).clamp(self.prediction))
            title = self.name_of_curve()
            note = tr_count(
                "Hollow: {n} test point. Thin: the line from all the points.",
                "Hollow: {n} test points. Thin: the line from all the points.",
                len(self.bends.test),
            )
        else:
            y = y.padded(0.05).including(self.prediction)
        x = self.covered.including(self.x).padded(0.12)
        axes = scatter.axes_for(lab.dataset, x, y.padded(0.08))
        chart = Chart(axes, self.draw_data, about=scatter.about(lab.dataset), least=(240, 230))
        pad = Pad("plot", tr("Where to predict"), chart, repeats=True)
        pad.on_press = self.grab
        pad.on_drag = self.drag_x
        pad.on_nudge = self.nudge
        band = tr("The band is the data's range.")
        return titled(title, pad, caption=f"{band} {note}")

    def name_of_curve(self) -> str:
        """It has no equation here: w₀ and w₁ belong to the line from all the points."""
        degree = self.lab.degree
        n = len(self.bends.training)
        if degree == 1:
            return tr_count(
                "A straight line, fitted to only {n} training point",
                "A straight line, fitted to only {n} training points",
                n,
            )
        power = "x" + raised(degree)
        return tr_count(
            "A curve with powers up to {power}, fitted to {n} training point",
            "A curve with powers up to {power}, fitted to {n} training points",
            n,
            power=power,
        )

    def draw_data(self, canvas: Canvas, plot: Plot) -> None:
        theme = canvas.theme
        rect = plot.rect
        scatter.draw_band(canvas, plot, self.covered)
        if self.lab.bending:
            scatter.draw_points(canvas, plot, self.bends.test, theme.warm, hollow=True)
            plot.line(canvas, self.bowl.best.line, theme.text, 1.2)
            scatter.draw_points(canvas, plot, self.bends.training)
        else:
            with scatter.points_around(canvas, plot, self.points):
                plot.line(canvas, self.bowl.best.line, theme.accent)
        if self.bend:
            x = np.union1d(np.linspace(*plot.x, 120), np.linspace(*self.covered, 200))
            plot.path(canvas, x, self.bend.curve.predict(x), theme.accent, 3)
        if not self.can_predict:
            return
        ink = theme.text if covers(self.lab.dataset, self.x) else theme.warm
        across, down = plot.place(self.x, plot.y.clamp(self.prediction))
        canvas.path([(across, rect.bottom), (across, down)], ink, 1.5, 5)
        canvas.marker((across, rect.bottom - 6), 8, ink, "triangle", theme.plot)
        if plot.y.holds(self.prediction):
            canvas.path([(rect.x, down), (across, down)], ink, 1.5, 5)
            canvas.marker((across, down), 8, ink, "diamond", theme.plot, 2)

    def slope(self) -> Part:
        caption = tr(
            "That is a correlation, a pattern in this data. "
            "It does not show that one thing causes the other."
        )
        sentence = message(slope_sentence(self.lab.dataset, self.bowl.best.w1))
        return titled(tr("What the slope says"), sentence, caption=caption)

    def errors(self) -> Part:
        theme = self.view.theme
        degree = self.lab.degree
        chart = None
        if self.bends.by_degree:
            chart = errors_by_degree(theme, self.bends, degree)
        return titled(tr("MSE at each degree"), chart, caption=about_bend(self.bends, degree))

    def answer(self) -> Part:
        dataset = self.lab.dataset
        theme = self.view.theme
        if not self.understood:
            return titled(tr("Prediction"), Text(_what_to_type(), SMALL, theme.warm, lines=4))
        if not self.can_predict:
            why = why_no_more_bends(self.bends)
            return titled(tr("Prediction"), Text(why, SMALL, theme.warm, lines=4))
        is_inside = covers(dataset, self.x)
        ink = theme.faint if is_inside else theme.warm
        where = Text(caution(dataset, self.x, self.prediction), SMALL, ink, lines=2)
        needs_the_room = self.lab.bending and self.view.large_text and is_inside
        return titled(
            tr("Prediction at x = {x}", x=amount_of(dataset.x, exact(self.x))),
            Text(self.predicted(), LEAD, theme.accent, bold=True, shrinks=True),
            Note(self.how_it_was_found(), TICK),
            None if needs_the_room else where,
        )

    def how_it_was_found(self) -> str:
        if not self.lab.bending:
            working = worked_prediction(self.bowl, self.x, self.digits)
            return tr("With more digits: {working}", working=working)
        return tr(
            "From {some} of the points. The line from all {all} gives {amount}.",
            some=len(self.bends.training),
            all=count(len(self.points)),
            amount=amount_of(self.lab.dataset.y, number(self.on_the_line, self.digits)),
        )

    def predicted(self) -> str:
        return f"ŷ = {amount_of(self.lab.dataset.y, number(self.prediction, self.digits))}"

    # The controls

    def tools(self) -> list[Part | None]:
        lab = self.lab
        modes = {False: tr("Read the line"), True: tr("Bend the line")}
        mode = Choice("mode", tr("Mode"), modes, lab.bending, self.set_mode)
        text = as_typed(self.x) if self.typed is None else self.typed
        field = Field("x", "x", text, self.retype, labelled=False)
        typing = Beside(Text("x =", BODY, role=""), field, shares=(0, 1), gap=6)
        if not lab.bending:
            place = math.asinh(2 * self.covered.fraction(self.x) - 1) / FAR / 2 + 0.5
            return [
                mode,
                typing,
                Slider("far", tr("Slide x far past the data"), place, self.slide_x),
            ]
        label = tr("Degree {degree}", degree=lab.degree)
        degree = Slider("degree", label, DEGREES.fraction(lab.degree), self.set_degree)
        degree.step = 1 / DEGREES.span
        split = Button("split", tr("Split again"), self.split_again, repeats=True)
        return [mode, typing, degree, split]

    def hint(self) -> str:
        if self.view.narrow and not self.understood:  # the prediction's card is out of sight
            return _what_to_type()
        if self.lab.bending:
            return tr("Slide the degree, and watch the two errors part.")
        return tr("Drag in the plot to choose x. Then go past the edge of the data.")

    def news(self) -> str:
        if self.no_answer or self.dragging:
            return ""
        if not self.can_predict:
            return why_no_more_bends(self.bends) if self.understood else _what_to_type()
        return tr("At x = {x}, {prediction}.", x=exact(self.x), prediction=self.predicted())

    def help(self) -> str:
        return tr(
            "The slope says how y differs, on average, between cases whose x differs. It does not "
            "say that changing x would change y.\n\n"
            "The shaded band is where the data is. Predicting outside it is extrapolation: the "
            "line carries on just as confidently, with no evidence at all.\n\n"
            "Bend the line adds x², x³ and so on. The curve is fitted to up to 15 training points, "
            "and tried on test points that it never saw. Fitting the first ever better while doing "
            "worse on the second is overfitting. Split again chooses other training points."
        )
