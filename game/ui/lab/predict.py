"""Lab step 4: what the line says, how far it can be trusted, and what bending it does."""

import math
from functools import partial

import numpy as np

from game.maths.careful import NoSingleAnswer
from game.maths.floats import Range, drop_residue, exponent, snap
from game.maths.landscape import Landscape
from game.maths.least_squares import MOST_DEGREE
from game.model.data.cells import typed_amount
from game.model.lab.bends import Bend, Bends, split_and_bend
from game.ui.charts import scatter
from game.ui.charts.card import Card, draw_card
from game.ui.charts.errors import draw_errors
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import BODY, HEADING, TITLE
from game.ui.kit.widgets import Button, Control, Field, Pad, Slider, choices
from game.ui.lab.step import LabStep
from game.ui.places import InLab
from game.ui.session import Session
from game.words.equations import polynomial, predicting_equation
from game.words.meaning import about_bend, caution, covers, slope_sentence, why_no_more_bends
from game.words.numbers import exact, number
from game.words.problems import explain

MODES = {False: "Read the line", True: "Bend the line"}
DEGREES = Range(1, MOST_DEGREE)
FAR = 4.2  # the slider reaches sinh(4.2) = 33 half-widths of the data from its middle


class PredictStep(LabStep):
    title = "Predict"
    first_focus = "plot"

    def __init__(self, session: Session, place: InLab) -> None:
        super().__init__(session, place)
        self.points = self.lab.dataset.points
        try:
            self.bowl = Landscape.of(self.points)
        except NoSingleAnswer as why:
            self.no_answer = f"There is no single best line to predict with.\n{explain(why)}"
            return
        self.covered = scatter.extent(self.points)[0]
        self.held_plot: Plot | None = None  # a drag keeps the scale that it began with
        self.refresh()

    def refresh(self) -> None:
        if not self.no_answer:
            self.typed = repr(self.x).removesuffix(".0")
            self.understood = True

    @property
    def x(self) -> float:
        usual, far = snap(self.covered.at(0.7), self.covered.span / 50), 1e6 * self.covered.reach
        return usual if self.lab.x is None else Range(-far, far).clamp(self.lab.x)

    @property
    def bends(self) -> Bends:
        return split_and_bend(self.points, self.lab.split)

    @property
    def bend(self) -> Bend | None:
        return self.bends.by_degree.get(self.lab.degree) if self.lab.bending else None

    @property
    def prediction(self) -> float:
        if self.bend:
            return float(self.bend.curve.predict(np.array([self.x]))[0])
        return drop_residue(self.bowl.best.line.predict(self.x), abs(self.bowl.best.w0))

    @property
    def digits(self) -> int:
        return 3 + exponent(max(1.0, abs(self.bowl.y_mean) / (self.bowl.y_spread or math.inf)))

    def move_to(self, x: float) -> None:
        covered = self.covered
        x = covered.padded(1000).clamp(x)
        self.choose(x=snap(x, max(covered.span / 50, abs(x - covered.at(0.5)) / 15)))
        self.refresh()

    def retype(self, text: str) -> None:
        self.typed, value = text, typed_amount(text)
        self.understood = abs(value) <= 1e6 * self.covered.reach
        if self.understood:
            self.choose(x=value)

    def layout(self) -> tuple[Card, Plot, list[Rect], Rect]:
        (page, tools), bending = self.split(), self.lab.bending
        left, right = columns(page, REST, 440)
        card, x = self.card(left, 1), self.covered.including(self.x).padded(0.12)
        y = scatter.extent(self.points)[1].padded(0.3 if bending else 0.05)
        # A wild curve may leave the picture. Following it would flatten the data to nothing.
        y = y.including(y.padded(0.5).clamp(self.prediction) if bending else self.prediction)
        return (
            card,
            card.plot(x, y.padded(0.08)),
            rows(right, REST, 160 if bending else REST),
            tools,
        )

    def step_controls(self) -> list[Control]:
        (_, plot, _, row), lab = self.layout(), self.lab
        modes, _, field, slider, again = columns(row, 330, 44, 140, REST, 170)
        controls: list[Control] = [
            Pad(
                "plot",
                plot.rect,
                "Where to predict",
                partial(self.grab, plot),
                self.drag_x,
                partial(self.nudge, plot),
                repeats=True,
            ),
            *choices("mode", modes.inset(0, 2), MODES, lab.bending, self.set_mode),
            Field("x", field.inset(0, 2), "x", self.typed, self.retype),
        ]
        if not lab.bending:
            place = math.asinh(2 * self.covered.fraction(self.x) - 1) / FAR / 2 + 0.5
            return [
                *controls,
                Slider(
                    "far", slider.union(again), "Slide x far past the data", place, self.slide_x
                ),
            ]
        return [
            *controls,
            Slider(
                "degree",
                slider,
                f"Degree {lab.degree}",
                DEGREES.fraction(lab.degree),
                self.set_degree,
                1 / DEGREES.span,
            ),
            Button(
                "split",
                again.inset(0, 2),
                "Split again",
                partial(self.choose, split=lab.split + 1),
                repeats=True,
            ),
        ]

    def slide_x(self, fraction: float) -> None:
        self.move_to(self.covered.at((math.sinh((2 * fraction - 1) * FAR) + 1) / 2))

    def set_degree(self, fraction: float) -> None:
        self.choose(degree=round(DEGREES.at(fraction)))

    def set_mode(self, bending: bool) -> None:
        self.choose(bending=bending)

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
        if self.lab.bending:
            return "Slide the degree, and watch the two errors part."
        return "Drag in the plot to choose x. Then go past the edge of the data."

    def help(self) -> str:
        return (
            "The slope says how y differs, on average, between cases whose x differs. It does not "
            "say that changing x would change y.\n\n"
            "The shaded band is where the data is. Predicting outside it is extrapolation: the "
            "line carries on just as confidently, with no evidence at all.\n\n"
            "Bend the line adds x², x³ and so on. The curve is fitted to up to 15 training points, "
            "and tried on test points that it never saw. Fitting the first ever better while doing "
            "worse on the second is overfitting. Split again chooses other training points."
        )

    def paint_step(self, canvas: Canvas) -> None:
        (card, plot, (top, bottom), tools), lab = self.layout(), self.lab
        if not self.for_slides:
            canvas.text("x =", (tools.x + 352, tools.mid_y), HEADING)
        title = predicting_equation(self.bowl, self.x, self.digits)
        note = scatter.points_note(self.points)
        if lab.bending:
            title = polynomial(lab.degree)
            note = (
                f"Solid: {len(self.bends.training)} training points. Hollow: "
                f"{len(self.bends.test):,} test points."
            )
        draw_card(canvas, card, title, caption=f"The band is the data's range. {note}")
        self._paint_plot(canvas, plot)
        if lab.bending:
            draw_card(
                canvas,
                errors := self.card(top, 2),
                "MSE at each degree",
                caption=about_bend(self.bends, lab.degree),
            )
            if self.bends.by_degree:
                draw_errors(
                    canvas,
                    errors.body,
                    errors.fine,
                    self.bends,
                    MOST_DEGREE,
                    {lab.degree: canvas.theme.accent},
                )
        else:
            caption = (
                "That is a correlation, a pattern in this data. "
                "It does not show that one thing causes the other."
            )
            draw_card(canvas, slope := self.card(top, 2), "What the slope says", caption=caption)
            canvas.paragraph(
                slope_sentence(lab.dataset, self.bowl.best.w1),
                slope.body.inset(8, 4),
                TITLE - 2,
                centred=True,
            )
        self._paint_prediction(canvas, self.card(bottom))

    def _paint_plot(self, canvas: Canvas, plot: Plot) -> None:
        theme, rect = canvas.theme, plot.rect
        scatter.draw_data_axes(canvas, plot, self.lab.dataset)
        scatter.draw_band(canvas, plot, self.covered)
        if self.lab.bending:
            scatter.draw_points(canvas, plot, self.bends.test, theme.warm, hollow=True)
            scatter.draw_points(canvas, plot, self.bends.training)
        else:
            with scatter.points_around(canvas, plot, self.points):
                plot.line(canvas, self.bowl.best.line, theme.accent)
        if self.bend:
            x = np.union1d(np.linspace(*plot.x, 120), np.linspace(*self.covered, 200))
            plot.path(canvas, x, self.bend.curve.predict(x), theme.accent, 3)
        if not self.understood or (self.lab.bending and not self.bend):
            return
        ink = theme.text if covers(self.lab.dataset, self.x) else theme.warm
        across, down = plot.place(self.x, plot.y.clamp(self.prediction))
        canvas.path([(across, rect.bottom), (across, down)], ink, 1.5, 5)
        canvas.marker((across, rect.bottom - 6), 8, ink, "triangle", theme.plot)
        if plot.y.holds(self.prediction):
            canvas.path([(rect.x, down), (across, down)], ink, 1.5, 5)
            canvas.marker((across, down), 8, ink, "diamond", theme.plot, 2)

    def _paint_prediction(self, canvas: Canvas, card: Card) -> None:
        dataset, theme, body = self.lab.dataset, canvas.theme, card.body.inset(8, 0)
        if not self.understood or (self.lab.bending and not self.bend):
            draw_card(canvas, card, "Prediction")
            why = (
                why_no_more_bends(self.bends)
                if self.understood
                else "Type a number for x, at most a million times as large as the data's."
            )
            return canvas.paragraph(why, body, BODY, theme.warm, centred=True)
        draw_card(canvas, card, f"Prediction at x = {dataset.x.amount(exact(self.x))}")
        answer, words = rows(body, card.rect.h * 0.26, REST, gap=0)
        text = f"ŷ = {dataset.y.amount(number(self.prediction, self.digits))}"
        canvas.text(
            text, answer.centre, TITLE + 2, theme.accent, align="centre", bold=True, width=answer.w
        )
        ink = theme.faint if covers(dataset, self.x) else theme.warm
        canvas.paragraph(
            caution(dataset, self.x, self.prediction), words, HEADING, ink, centred=True
        )
