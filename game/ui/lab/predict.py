"""Lab step 4: what the line says, how far it can be trusted, and what bending it does."""

import math
from functools import partial

import numpy as np

from game.maths.careful import NoSingleAnswer
from game.maths.floats import Range, drop_residue, exponent, round_to_digits, snap
from game.maths.landscape import Landscape
from game.maths.least_squares import MOST_DEGREE
from game.model.lab.bends import Bend, Bends
from game.settings import typed_number
from game.ui.charts import scatter
from game.ui.charts.card import card_body, draw_caption, draw_card
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import BODY, BUTTON, HEADING, SMALL, TITLE
from game.ui.kit.widgets import Control, Field, Pad, Slider, choices
from game.ui.lab.errors import draw_errors
from game.ui.lab.step import LabStep
from game.ui.session import Session
from game.words.equations import ordinary_equation, polynomial
from game.words.meaning import caution, slope_sentence, why_no_more_bends
from game.words.numbers import exact, number
from game.words.problems import explain

MODES = {False: "Read the line", True: "Bend the line"}
DEGREES = Range(1, MOST_DEGREE)
FAR = 4.2  # the slider reaches sinh(4.2) = 33 half-widths of the data from its middle


class PredictStep(LabStep):
    title = "Predict"
    first_focus = "plot"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.points = self.lab.dataset.points
        try:
            self.bowl = Landscape.of(self.points)
        except NoSingleAnswer as why:
            self.no_answer = f"There is no single best line to predict with.\n{explain(why)}"
            return
        self.covered, self.bends = scatter.extent(self.points)[0], Bends(self.points)
        self.held_plot: Plot | None = None  # a drag keeps the scale that it began with
        self.typed = repr(self.x).removesuffix(".0")

    @property
    def x(self) -> float:
        return (
            snap(self.covered.at(0.7), self.covered.span / 50) if self.lab.x is None else self.lab.x
        )

    @property
    def bend(self) -> Bend | None:
        return self.bends.by_degree.get(self.lab.degree) if self.lab.bending else None

    @property
    def prediction(self) -> float:
        if self.bend:
            return float(self.bend.curve.predict(np.array([self.x]))[0])
        return drop_residue(self.bowl.best.line.predict(self.x), abs(self.bowl.best.w0))

    def move_to(self, x: float) -> None:
        covered = self.covered
        x = covered.padded(1000).clamp(x)
        self.lab.x = snap(x, max(covered.span / 50, abs(x - covered.at(0.5)) / 15))
        self.typed = repr(self.x).removesuffix(".0")

    def retype(self, text: str) -> None:
        self.typed, value = text, typed_number(text)
        if not isinstance(value, str) and abs(value) <= 1e6 * self.covered.reach:
            self.lab.x = float(value)

    def layout(self) -> tuple[Rect, Plot, Rect, Rect]:
        views, tools = rows(self.view.body, REST, BUTTON + 6)
        card, side = columns(views, REST, 440)
        x = self.covered.including(self.x).padded(0.12)
        y = scatter.extent(self.points)[1].padded(0.3 if self.lab.bending else 0.05)
        # A wild curve may leave the picture. Following it would flatten the data to nothing.
        y = y.including(
            y.padded(0.5).clamp(self.prediction) if self.lab.bending else self.prediction
        )
        return card, Plot.within(card_body(card, 1), x, y.padded(0.08)), side, tools

    def step_controls(self) -> list[Control]:
        _, plot, _, row = self.layout()
        _, field, slider, modes, degree = columns(row, 32, 140, REST, 320, 440)
        grab, nudge = partial(self.grab, plot), partial(self.nudge, plot)
        place = math.asinh(2 * self.covered.fraction(self.x) - 1) / FAR / 2 + 0.5
        label = f"Degree {self.lab.degree}"
        return [
            Pad("plot", plot.rect, "Where to predict", grab, self.drag_x, nudge, repeats=True),
            Field("x", field.inset(0, 3), "x", self.typed, self.retype),
            Slider("far", slider, "Slide x far past the data", place, self.slide_x),
            *choices("mode", modes.inset(0, 3), MODES, self.lab.bending, self.set_bending),
            Slider(
                "degree",
                degree,
                label,
                DEGREES.fraction(self.lab.degree),
                self.set_degree,
                1 / DEGREES.span,
            ),
        ]

    def slide_x(self, fraction: float) -> None:
        self.move_to(self.covered.at((math.sinh((2 * fraction - 1) * FAR) + 1) / 2))

    def set_bending(self, bending: bool) -> None:
        self.lab.bending, self.lab.degree = bending, self.lab.degree if bending else 1

    def set_degree(self, fraction: float) -> None:
        self.lab.degree = round(DEGREES.at(fraction))
        self.lab.bending |= self.lab.degree > 1

    def grab(self, plot: Plot, at: Position) -> None:
        self.held_plot = plot
        self.drag_x(at)

    def drag_x(self, at: Position) -> None:
        if self.held_plot:
            self.move_to(self.held_plot.value(at)[0])

    def nudge(self, plot: Plot, across: float, up: float) -> None:
        step = max(
            abs(across + up) * plot.x.span,
            self.covered.span / 50,
            abs(self.x - self.covered.at(0.5)) / 15,
        )
        self.move_to(self.x + math.copysign(step, across + up))

    def status(self) -> str:
        if not self.no_answer and typed_number(self.typed) != self.x:
            most = number(round_to_digits(1e6 * self.covered.reach, 1), 1, 0)
            return f"Type a number up to about {most} in size, with a point for decimals."
        return "Drag in the plot to choose x. Then go past the edge of the data."

    def help(self) -> str:
        return (
            "The slope says how y differs, on average, between cases whose x differs. It does not "
            "say that changing x would change y.\n\n"
            "The shaded band is where the data is. Outside it the line carries on just as "
            "confidently, with no evidence at all.\n\n"
            "Bend the line adds x², x³ and so on. The curve is fitted to up to 15 of the points, "
            "and tested on points that it never saw. Fitting those few ever better while doing "
            "worse on the others is called overfitting."
        )

    def paint_step(self, canvas: Canvas) -> None:
        card, plot, side, tools = self.layout()
        canvas.text("x =", tools.mid_left, HEADING)
        title = ordinary_equation(self.bowl.best, self.bowl)
        if self.lab.bending:
            title = polynomial(self.lab.degree)
        draw_card(canvas, card, title)
        self._paint_plot(canvas, plot)
        note = scatter.points_note(self.points)
        if self.lab.bending:
            note = f"Solid: {len(self.bends.fitted)} fitted. "
            note += f"Hollow: {len(self.bends.held_out):,} held out."
        draw_caption(canvas, card, f"The shaded band is the range of the data. {note}", 1)

        top, bottom = rows(side, REST, 170) if self.lab.bending else rows(side, REST, REST)
        if self.lab.bending:
            self._paint_errors(canvas, top)
        else:
            draw_card(canvas, top, "What the slope says")
            sentence, limit = rows(card_body(top).inset(8, 4), REST, 46)
            canvas.paragraph(
                slope_sentence(self.lab.dataset, self.bowl.best.w1),
                sentence,
                TITLE - 2,
                centred=True,
            )
            canvas.paragraph(
                "That is a pattern in this data. It does not show that one thing causes the other.",
                limit,
                SMALL,
                canvas.theme.faint,
                centred=True,
            )
        self._paint_prediction(canvas, bottom)

    def _paint_plot(self, canvas: Canvas, plot: Plot) -> None:
        theme, rect = canvas.theme, plot.rect
        scatter.draw_data_axes(canvas, plot, self.lab.dataset)
        left, right = (plot.place(end, plot.y.low)[0] for end in self.covered)
        canvas.tint(Rect(left, rect.y, max(2, right - left), rect.h), theme.accent, 0.1)
        if self.lab.bending:
            scatter.draw_points(canvas, plot, self.bends.held_out, theme.warm, hollow=True)
            scatter.draw_points(canvas, plot, self.bends.fitted)
        else:
            with scatter.points_around(canvas, plot, self.points):
                plot.line(canvas, self.bowl.best.line, theme.accent)
        if self.bend:
            x = np.union1d(np.linspace(*plot.x, 120), np.linspace(*self.covered, 200))
            plot.path(canvas, x, self.bend.curve.predict(x), theme.accent, 3)
        elif self.lab.bending:
            return
        ink = theme.text if self.covered.holds(self.x) else theme.warm
        across, down = plot.place(self.x, plot.y.clamp(self.prediction))
        canvas.path([(across, rect.bottom), (across, down)], ink, 1.5, 5)
        canvas.marker((across, rect.bottom - 6), 8, ink, "triangle", theme.plot)
        if plot.y.holds(self.prediction):
            canvas.path([(rect.x, down), (across, down)], ink, 1.5, 5)
            canvas.marker((across, down), 8, ink, "diamond", theme.plot, 2)

    def _paint_errors(self, canvas: Canvas, card: Rect) -> None:
        draw_card(canvas, card, "MSE at each degree")
        chart, words = rows(card_body(card), REST, 62, gap=2)
        if self.bends.by_degree:
            draw_errors(canvas, chart, self.bends, self.lab.degree)
        text = "A polynomial is still linear in its weights, so it still has a closed form."
        canvas.paragraph(text, words.inset(8, 0), SMALL, canvas.theme.faint, centred=True)

    def _paint_prediction(self, canvas: Canvas, card: Rect) -> None:
        dataset, theme = self.lab.dataset, canvas.theme
        draw_card(canvas, card, f"Prediction at x = {dataset.x.amount(exact(self.x))}")
        answer, words = rows(card_body(card).inset(8, 0), card.h * 0.26, REST, gap=0)
        if self.lab.bending and not self.bend:
            canvas.paragraph(
                why_no_more_bends(self.bends), answer.union(words), BODY, theme.warm, centred=True
            )
            return
        digits = 3 + exponent(max(1.0, abs(self.bowl.y_mean) / (self.bowl.y_spread or math.inf)))
        text = f"ŷ = {dataset.y.amount(number(self.prediction, digits))}"
        canvas.text(
            text, answer.centre, TITLE + 2, theme.accent, align="centre", bold=True, width=answer.w
        )
        ink = theme.faint if self.covered.holds(self.x) else theme.warm
        canvas.paragraph(
            caution(dataset, self.x, self.prediction), words, HEADING, ink, centred=True
        )
