"""Lab step 2: the closed form, a line at a time, with this data's numbers."""

from functools import partial

import numpy as np

from game.maths.careful import NoSingleAnswer
from game.model.lab.worked_formula import STAGES, WorkedFormula, simple_fraction, worked_formula
from game.ui.charts import scatter
from game.ui.charts.card import Card, draw_card, draw_message
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, HEADING, TITLE
from game.ui.kit.widgets import Button, Control
from game.ui.lab.deviations import draw_deviations, table_height
from game.ui.lab.step import LabStep
from game.ui.lab.typeset import Answer, Matrix, Over, Part, draw_formula, size_to_fit
from game.ui.places import InLab
from game.ui.session import Session
from game.words.numbers import exact
from game.words.problems import explain

EXPLANATIONS = (
    "Work out each line on paper first, if you like. Next shows it.",
    "Find the average x and the average y. The best line always passes through that cross.",
    "Each point makes a rectangle with the cross. Above right or below left, its area counts as "
    "plus. Otherwise it counts as minus.",
    "Square each point's sideways distance from the cross, and add them up. This is how much x "
    "varies on its own.",
    "The slope is how much x and y vary together, divided by how much x varies alone.",
    "Keep that slope, and slide the line up or down until it passes through the cross.",
    "X has a row (1, x) for each point. The answer is the same, and this form also works for more "
    "columns.",
)
MATRICES = STAGES - 1


def _in_brackets(value: float) -> str:
    return f"({exact(value)})" if value < 0 else exact(value)


def _result(shown: float, true: float) -> list[Part]:
    """With ≈ where it is rounded, and as a fraction too where that is tidy."""
    rounded = abs(shown - true) > 1e-12 * abs(true)
    parts: list[Part] = ["≈" if rounded else "=", Answer(exact(shown))]
    if fraction := simple_fraction(true):
        top, bottom = exact(fraction.numerator), exact(fraction.denominator)
        parts += ["or exactly" if rounded else "=", Over(top, bottom)]
    return parts


def _sum_lines(w: WorkedFormula) -> list[list[Part]]:
    n, x_mean, y_mean = exact(w.n), w.sum_x / w.n, w.sum_y / w.n
    ratio = Over(exact(w.together), exact(w.x_alone))
    slope = _result(w.line.w1, w.true_line.w1)
    return [
        ["x̄ =", Over("Σx", "n"), "=", Over(exact(w.sum_x), n), *_result(w.x_mean, x_mean)[:2]],
        ["ȳ =", Over("Σy", "n"), "=", Over(exact(w.sum_y), n), *_result(w.y_mean, y_mean)[:2]],
        ["Σ(x − x̄)(y − ȳ) =", Answer(exact(w.together))],
        ["Σ(x − x̄)² =", Answer(exact(w.x_alone))],
        [
            *("w₁ =", Over("Σ(x − x̄)(y − ȳ)", "Σ(x − x̄)²"), "="),
            *(ratio, *(slope[:2] if slope[-1] == ratio else slope)),
        ],
        [
            "w₀ = ȳ − w₁x̄ =",
            f"{exact(w.y_mean)} − {_in_brackets(w.line.w1)} × {_in_brackets(w.x_mean)}",
            *_result(w.line.w0, w.true_line.w0),
        ],
    ]


def _matrix_lines(w: WorkedFormula) -> list[list[Part]]:
    n, sum_x, sum_xx, minus = exact(w.n), exact(w.sum_x), exact(w.sum_xx), exact(-w.sum_x)
    moments = Matrix([exact(w.sum_y)], [exact(w.sum_xy)])
    return [
        ["XᵀX =", Matrix(["n", "Σx"], ["Σx", "Σx²"]), "=", Matrix([n, sum_x], [sum_x, sum_xx])],
        ["Xᵀy =", Matrix(["Σy"], ["Σxy"]), "=", moments],
        [
            f"det XᵀX = {n} × {sum_xx} − {_in_brackets(w.sum_x)}²",
            *_result(w.determinant, w.n * w.sum_xx - w.sum_x**2)[:2],
        ],
        ["(XᵀX)⁻¹ =", Over("1", exact(w.determinant)), Matrix([sum_xx, minus], [minus, n])],
        [
            *(Matrix(["w₀"], ["w₁"]), "=", Answer("(XᵀX)⁻¹Xᵀy")),
            "=" if w.matrix_line == w.true_line else "≈",
            Matrix(*([exact(weight)] for weight in w.matrix_line)),
        ],
    ]


class FormulaStep(LabStep):
    title = "The formula"
    first_focus = "next"

    def __init__(self, session: Session, place: InLab) -> None:
        super().__init__(session, place)
        self.worked: WorkedFormula | NoSingleAnswer
        try:
            self.worked = worked_formula(self.lab.dataset.points)
        except NoSingleAnswer as why:
            self.worked = why

    @property
    def stage(self) -> int:
        return self.lab.stage

    def layout(self) -> tuple[Card, Card, Rect]:
        page, buttons = self.split()
        picture, sums = columns(page, page.w * 0.46, REST)
        return self.card(picture), self.card(sums), buttons.inset(0, 2)

    def step_controls(self) -> list[Control]:
        if isinstance(self.worked, NoSingleAnswer):
            return []
        before, after, _ = columns(self.layout()[2], 150, 280, REST)
        labels = {MATRICES - 1: "Next: with matrices ▶", MATRICES: "Next: gradient descent ▶"}
        return [
            Button(
                "next",
                after,
                labels.get(self.stage, "Next ▶"),
                partial(self.page, 1),
                "primary",
                repeats=True,
            ),
            Button("previous", before, "◀ Previous", partial(self.page, -1), repeats=True),
        ]

    def page(self, direction: int) -> None:
        if 0 <= self.stage + direction < STAGES and isinstance(self.worked, WorkedFormula):
            self.choose(stage=self.stage + direction)
        else:
            super().page(direction)

    def news(self) -> str:
        return EXPLANATIONS[self.stage]

    def status(self) -> str:
        if isinstance(self.worked, WorkedFormula) and (centre := self.worked.ruler.centre):
            return f"To keep the sums short, x and w₀ are measured from x = {exact(centre)}."
        return "Each line on the right follows from the numbers shown. Try a calculator."

    def help(self) -> str:
        return (
            "At the bottom of the landscape's bowl, the ground is level in both directions. "
            "Solving for that spot gives a formula, the closed form. It needs no guessing.\n\n"
            "Σ means: add this up over all the points. x̄ and ȳ are the averages, and n is the "
            "number of points. Sums are rounded, to as few digits as still give the right answer."
        )

    def paint_step(self, canvas: Canvas) -> None:
        worked, points, (picture, sums, _) = self.worked, self.lab.dataset.points, self.layout()
        solvable, drawn = isinstance(worked, WorkedFormula), len(scatter.with_squares(points))
        note = (
            f"drawn for {drawn} of {len(points):,} points"
            if self.stage in (2, 3) and drawn < len(points)
            else ""
        )
        draw_card(canvas, picture, "The data", note)
        area, table, words = rows(
            picture.body, REST, table_height(points) + 8, 3.4 * picture.fine, gap=2
        )
        plot = Plot.within(area if solvable else picture.body, *scatter.frame(points), picture.fine)
        scatter.draw_data_axes(canvas, plot, self.lab.dataset)
        if isinstance(worked, NoSingleAnswer):
            scatter.draw_points(canvas, plot, points)
            draw_card(canvas, sums, "The closed form")
            return draw_message(
                canvas, sums.body, f"The formula would divide by zero.\n{explain(worked)}"
            )
        self._paint_picture(canvas, plot)
        draw_deviations(canvas, table.inset(8, 4), points, worked, self.stage)
        canvas.paragraph(
            EXPLANATIONS[self.stage], words.inset(8, 0), picture.fine + 3, centred=True
        )
        self._paint_lines(canvas, sums, worked)

    def _paint_lines(self, canvas: Canvas, card: Card, worked: WorkedFormula) -> None:
        theme, as_matrices = canvas.theme, self.stage == MATRICES
        draw_card(
            canvas,
            card,
            "The same, with matrices"
            if as_matrices
            else "Least squares regression: the closed form",
        )
        lines = _matrix_lines(worked) if as_matrices else _sum_lines(worked)
        for index, (line, row) in enumerate(
            zip(lines, rows(card.body.inset(8, 0), *[REST] * len(lines), gap=0), strict=True)
        ):
            stage = MATRICES if as_matrices else max(1, index)
            if stage > self.stage:  # still to come: only the question
                line = [
                    *line[: 1 + isinstance(line[1], Over)],
                    "= ?" if isinstance(line[1], Over) else "?",
                ]
            elif stage == self.stage and not as_matrices:
                canvas.box(row.inset(-4, 2), theme.plot)
            size, ink = (
                min(TITLE - 5, size_to_fit(line, row.w - 8)),
                theme.text if stage <= self.stage else theme.faint,
            )
            draw_formula(canvas, line, (row.x + 4, row.mid_y), size, ink)

    def _paint_picture(self, canvas: Canvas, plot: Plot) -> None:
        theme, points, bowl, rect = (
            canvas.theme,
            self.lab.dataset.points,
            self.lab.puzzle.landscape,
            plot.rect,
        )
        if not self.stage:
            return scatter.draw_points(canvas, plot, points)
        x_mean, y_mean = bowl.x_mean + bowl.ruler.centre, bowl.y_mean
        cross_x, cross_y = plot.place(x_mean, y_mean)
        some = scatter.with_squares(points)
        places = plot.places(some.x, some.y)
        if self.stage == 2:
            plus = (some.x - x_mean) * (some.y - y_mean) >= 0
            for chosen, ink in ((plus, theme.warm), (~plus, theme.cold)):
                scatter.draw_rectangles(
                    canvas, plot, places[chosen], np.array([cross_x, cross_y]), ink
                )
            for across, down in ((1, -1), (-1, 1), (1, 1), (-1, -1)):
                # Beside the cross's ends, where points are rarest.
                at = (cross_x + 40 * across, rect.mid_y + down * (rect.h / 2 - 14))
                sign, ink = ("+", theme.warm) if across != down else ("−", theme.cold)
                canvas.tag(sign, at, ink, BODY)
        elif self.stage == 3:
            for x, y in places.tolist():
                canvas.rule((x, y), (cross_x, y), theme.warm, 1.5)
        with scatter.points_around(canvas, plot, points):
            canvas.rule((cross_x, rect.y), (cross_x, rect.bottom), theme.accent, 2)
            canvas.rule((rect.x, cross_y), (rect.right, cross_y), theme.accent, 2)
            if self.stage >= 4:
                plot.line(canvas, bowl.best.line, theme.text)
            canvas.marker((cross_x, cross_y), 6, theme.accent, "diamond", theme.plot)
        canvas.tag("x̄", (cross_x, rect.bottom - 16), theme.accent, HEADING)
        canvas.tag("ȳ", (rect.x + 48, cross_y), theme.accent, HEADING)
