"""Lab step 5: more columns in the model, and ridge."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game import Problem
from game.maths.floats import Range, round_to_digits
from game.maths.least_squares import Fit
from game.model.comparison import Comparison, other_columns
from game.model.text import exact, number
from game.ui.canvas import Canvas
from game.ui.lab_scene import LabScene
from game.ui.layout import REST, columns, inset, rows
from game.ui.session import Session
from game.ui.theme import BODY, PAD, SERIES_SHAPES, SMALL
from game.ui.views import scatter
from game.ui.views.card import card_body, draw_caption, draw_card, draw_message
from game.ui.views.weights import draw_weights
from game.ui.widgets import Button, Control, Slider, Tick, pager

if TYPE_CHECKING:
    from game.model.tables.column import Column

RIDGE_POWERS = Range(-3, 2)  # the slider's far left is no ridge at all
TICKS_A_PAGE = 6
MOST_WEIGHTS = 12  # as many as can be read on one screen
WITH_MORE_COLUMNS = ("deliveries", "penguins", "houses")
ALONE_DASH = 7


class Screen(LabScene):
    home = "others"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.columns = other_columns(self.lab.dataset)
        self.page, self.ridge = 0, 0.0
        self.choose([])

    @property
    def ticked(self) -> Sequence["Column"]:
        return self.comparison.columns

    def choose(self, ticked: list["Column"]) -> None:
        if 1 + sum(max(1, len(column.categories) - 1) for column in ticked) > MOST_WEIGHTS:
            raise Problem(f"There is room for {MOST_WEIGHTS} weights here. Untick a column first.")
        self.comparison = Comparison(self.lab.dataset, ticked)
        self.set_ridge(self.ridge)

    def tick(self, column: "Column") -> None:
        others = [ticked for ticked in self.ticked if ticked is not column]
        self.choose(others if column in self.ticked else [*others, column])

    def set_ridge(self, ridge: float) -> None:
        self.ridge = ridge
        self.fit: Fit | Problem
        try:
            self.fit = self.comparison.together(ridge)
        except Problem as why:
            self.fit = why

    def turn_to(self, page: int) -> None:
        self.page = page

    def slide_ridge(self, fraction: float) -> None:
        self.set_ridge(
            round_to_digits(10 ** RIDGE_POWERS.at(fraction), 2) if fraction > 0.01 else 0.0
        )

    def layout(self) -> tuple[FRect, FRect, FRect, FRect]:
        left, right = columns(self.body, self.body.w * 0.46, REST)
        picture, ridge = rows(left, REST, 62)
        ticks, weights = rows(right, 84 if 0 < len(self.columns) <= 3 else 122, REST)
        return picture, inset(ridge, 6, 8), ticks, weights

    def step_controls(self) -> list[Control]:
        _, ridge, card, _ = self.layout()
        lines = rows(inset(card_body(card), 4, 2), 37, 37, gap=2)
        cells = [cell for line in lines for cell in columns(line, REST, REST, REST, gap=8)]
        pages = max(1, math.ceil(len(self.columns) / TICKS_A_PAGE))
        shown = self.columns[self.page * TICKS_A_PAGE :]
        controls: list[Control] = [
            Tick(
                f"column {column.place}",
                cell,
                partial(self.tick, column),
                column.label.name,
                on=column in self.ticked,
            )
            for column, cell in zip(shown, cells, strict=False)
        ]
        controls += pager(
            FRect(card.right - 210, card.y + 6, 200, 30), self.page, pages, self.turn_to
        )
        if not self.columns:
            for name, cell in zip(WITH_MORE_COLUMNS, cells[3:], strict=True):
                controls.append(Button(f"Try {name}", cell, partial(self.open_file, name)))
        fraction = RIDGE_POWERS.fraction(math.log10(self.ridge)) if self.ridge else 0.0
        label = f"Ridge λ = {exact(self.ridge)}" + (
            "" if self.ridge else ": slide to shrink the weights"
        )
        return [*controls, Slider("Ridge", ridge, label, fraction, self.slide_ridge, 0.04)]

    def status(self) -> str:
        used, total = len(self.comparison.points), len(self.lab.dataset.points)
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
        self._paint_data(canvas, picture)
        canvas.box(ridge.inflate(12, 16), theme.card)
        draw_card(canvas, ticks, "Hold fixed")
        if not self.columns:
            canvas.text(
                "This data has no other columns.", (ticks.x + PAD, ticks.y + 54), BODY, theme.faint
            )
        if isinstance(self.fit, Problem):
            draw_card(canvas, weights, "The weights")
            draw_message(canvas, card_body(weights), str(self.fit))
        else:
            draw_card(canvas, weights, "The weights", f"MSE {number(self.fit.mse)}", theme.text)
            draw_weights(
                canvas, inset(card_body(weights), 8, 2), self.comparison, self.fit, self.ridge
            )

    def _paint_data(self, canvas: Canvas, card: FRect) -> None:
        theme, comparison, dataset = canvas.theme, self.comparison, self.lab.dataset
        groups, fit = comparison.groups, self.fit
        draw_card(
            canvas,
            card,
            "The data",
            f"by {comparison.grouped_by}" if groups else scatter.points_note(dataset.points),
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
                comparison.line_within(fit, group.rows),
                scatter.extent(group.points)[0].padded(0.1),
            )
            plot.line(canvas, line, theme.series[index], 3, over=over)
        if not groups:
            plot.line(canvas, comparison.line_within(fit, slice(None)), theme.accent)
        if (self.ticked or self.ridge) and (alone := comparison.line_alone):
            plot.line(canvas, alone, theme.text, 2.5, ALONE_DASH)
            held = "the rest at their averages" if not groups else "each group"
            solid = (
                f"this model, {'for' if groups else 'with'} {held}" if self.ticked else "with ridge"
            )
            draw_caption(canvas, card, f"Dashed: x alone. Solid: {solid}.", 1)
