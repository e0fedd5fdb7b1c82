"""Lab step 5: more columns in the model, and ridge."""

import math
from functools import partial

from game import Problem
from game.maths.floats import Range, round_to_digits
from game.maths.least_squares import Fit
from game.model.lab.held_fixed import HeldFixed, held_fixed, other_columns
from game.ui.charts import scatter
from game.ui.charts.card import card_body, draw_caption, draw_card, draw_message
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, PAD, SERIES_SHAPES, SMALL
from game.ui.kit.widgets import Button, Control, Slider, Tick, pager
from game.ui.lab.step import LabStep
from game.ui.lab.weights import draw_weights
from game.ui.session import Session
from game.words.numbers import exact, number
from game.words.problems import explain

RIDGE_POWERS = Range(-3, 2)  # the slider's far left is no ridge at all
TICKS_A_PAGE = 6
MOST_WEIGHTS = 12  # as many as can be read on one screen
WITH_MORE_COLUMNS = ("deliveries", "penguins", "houses")
ALONE_DASH = 7


class HeldFixedStep(LabStep):
    title = "Hold others fixed"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.columns, self.page = other_columns(self.lab.dataset), 0

    def outcome(self) -> tuple[HeldFixed, Fit | Problem]:
        return held_fixed(self.lab.dataset, self.lab.held, self.lab.ridge)

    def tick(self, place: int) -> None:
        held = self.lab.held
        held = tuple(p for p in held if p != place) if place in held else (*held, place)
        ticked = (column for column in self.columns if column.place in held)
        if 1 + sum(max(1, len(column.categories) - 1) for column in ticked) > MOST_WEIGHTS:
            raise Problem(f"There is room for {MOST_WEIGHTS} weights here. Untick a column first.")
        self.lab.held = held

    def turn_to(self, page: int) -> None:
        self.page = page

    def slide_ridge(self, fraction: float) -> None:
        self.lab.ridge = round_to_digits(10 ** RIDGE_POWERS.at(fraction), 2) * (fraction > 0.01)

    def layout(self) -> tuple[Rect, Rect, Rect, Rect]:
        left, right = columns(self.view.body, self.view.body.w * 0.46, REST)
        picture, ridge = rows(left, REST, 62)
        ticks, weights = rows(right, 84 if 0 < len(self.columns) <= 3 else 122, REST)
        return picture, ridge.inset(6, 8), ticks, weights

    def step_controls(self) -> list[Control]:
        _, ridge, card, _ = self.layout()
        lines = rows(card_body(card).inset(4, 2), 37, 37, gap=2)
        cells = [cell for line in lines for cell in columns(line, REST, REST, REST, gap=8)]
        pages = max(1, math.ceil(len(self.columns) / TICKS_A_PAGE))
        shown = self.columns[self.page * TICKS_A_PAGE :]
        controls: list[Control] = [
            Tick(
                f"column {column.place}",
                cell,
                column.label.name,
                partial(self.tick, column.place),
                on=column.place in self.lab.held,
            )
            for column, cell in zip(shown, cells, strict=False)
        ]
        controls += pager(
            Rect(card.right - 210, card.y + 6, 200, 30), self.page, pages, self.turn_to
        )
        if not self.columns:
            for name, cell in zip(WITH_MORE_COLUMNS, cells[3:], strict=True):
                controls.append(
                    Button(name, cell, f"Try {name}", partial(self.session.open_file, name))
                )
        amount = self.lab.ridge
        fraction = RIDGE_POWERS.fraction(math.log10(amount)) if amount else 0.0
        label = (
            f"Ridge λ = {exact(amount)}" if amount else "Ridge λ = 0: slide to shrink the weights"
        )
        return [*controls, Slider("ridge", ridge, label, fraction, self.slide_ridge, 0.04)]

    def status(self) -> str:
        used, total = len(self.outcome()[0].points), len(self.lab.dataset.points)
        if used < total:
            return f"Using {used:,} of {total:,} points. The rest lack a value in a ticked column."
        return "This still shows a pattern, not a cause: something unmeasured may matter too."

    def help(self) -> str:
        return (
            "Alone, x gets the credit for everything that goes along with it. Tick a column, and "
            "each weight compares cases that are alike in the other columns.\n\n"
            "A column of words gets a weight for each kind but the first, which the others are "
            "compared with.\n\n"
            "Ridge minimises MSE + λ Σ wⱼ², with every column standardised and the intercept left "
            "free. The weights shrink as a whole, though one may grow for a while. The bars show "
            "the standardised weights, and the MSE shown leaves out the penalty."
        )

    def paint_step(self, canvas: Canvas) -> None:
        theme, (picture, ridge, ticks, weights) = canvas.theme, self.layout()
        model, fit = self.outcome()
        self._paint_data(canvas, picture)
        canvas.box(ridge.inset(-6, -8), theme.card)
        draw_card(canvas, ticks, "Hold fixed")
        if not self.columns:
            canvas.text(
                "This data has no other columns.", (ticks.x + PAD, ticks.y + 54), BODY, theme.faint
            )
        if isinstance(fit, Problem):
            draw_card(canvas, weights, "The weights")
            draw_message(canvas, card_body(weights), explain(fit))
        else:
            draw_card(canvas, weights, "The weights", f"MSE {number(fit.mse)}", theme.text)
            draw_weights(canvas, card_body(weights).inset(8, 2), model, fit, self.lab.ridge)

    def _paint_data(self, canvas: Canvas, card: Rect) -> None:
        theme, (model, fit), dataset = canvas.theme, self.outcome(), self.lab.dataset
        groups = model.groups
        draw_card(
            canvas,
            card,
            "The data",
            f"by {model.grouped_by}" if groups else scatter.points_note(dataset.points),
        )
        area, legend = rows(card_body(card, 1), REST, 22 * math.ceil(len(groups) / 4) or 1, gap=0)
        plot = scatter.data_plot(area, dataset.points)
        scatter.draw_data_axes(canvas, plot, dataset)
        for index, group in enumerate(groups):
            colour, shape = theme.series[index], SERIES_SHAPES[index % 4]
            scatter.draw_points(
                canvas, plot, group.points, colour, shape, index > 3, len(dataset.points)
            )
            width = legend.w / min(4, len(groups))
            x, y = legend.x + 40 + index % 4 * width, legend.y + 22 * (index // 4) + 10
            canvas.marker((x, y), 5, None if index > 3 else colour, shape, colour, 1.3)
            canvas.text(group.name, (x + 14, y), SMALL, colour, width=width - 50)
        if not groups:
            scatter.draw_points(canvas, plot, dataset.points)
        if isinstance(fit, Problem):
            return
        for index, group in enumerate(groups):
            line, over = (
                model.line_within(fit, group.rows),
                scatter.extent(group.points)[0].padded(0.1),
            )
            plot.line(canvas, line, theme.series[index], 3, over=over)
        if not groups:
            plot.line(canvas, model.line_within(fit, slice(None)), theme.accent)
        if (self.lab.held or self.lab.ridge) and (alone := model.line_alone):
            plot.line(canvas, alone, theme.text, 2.5, ALONE_DASH)
            caption = "Dashed: x alone. Solid: this model, with the rest at their averages."
            if groups:
                caption = "Dashed: x alone. Solid: this model, for each group."
            elif not self.lab.held:
                caption = "Dashed: x alone. Solid: with ridge."
            draw_caption(canvas, card, caption, 1)
