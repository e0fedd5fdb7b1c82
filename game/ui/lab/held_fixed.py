"""Lab step 5: more columns in the model, and ridge."""

import math
from functools import partial

import numpy as np

from game import Problem
from game.maths.least_squares import Fit
from game.model.data import datasets
from game.model.lab.held_fixed import HeldFixed, held_fixed, other_columns
from game.model.lab.ridge import RIDGES, ridge_trial
from game.ui.actions.lab import change_data
from game.ui.charts import scatter
from game.ui.charts.card import Card, draw_card, draw_message
from game.ui.charts.errors import draw_training_and_test
from game.ui.charts.thumbnail import DataButton
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, grid, rows
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Rect
from game.ui.kit.theme import HEADING, SERIES_SHAPES
from game.ui.kit.widgets import Button, Control, Slider, Tick, choices, pager
from game.ui.lab.step import LabStep
from game.ui.lab.weights import draw_weights
from game.ui.places import InLab
from game.ui.session import Session
from game.words.data import needs_the_file
from game.words.meaning import about_ridge
from game.words.numbers import exact, number
from game.words.problems import explain

MODES = {False: "Hold fixed", True: "Shrink with ridge"}
TICKS_A_PAGE = 6
MOST_WEIGHTS = 12  # as many as can be read on one screen
WITH_MORE_COLUMNS = ("deliveries", "penguins", "houses")
RIDGE_CASE = ("houses", (3, 4, 5, 6))
ALONE_DASH = 7


class HeldFixedStep(LabStep):
    title = "Hold others fixed"

    def __init__(self, session: Session, place: InLab) -> None:
        super().__init__(session, place)
        self.columns = other_columns(self.lab.dataset, self.lab.held)
        self.tick_page = 0
        offers = () if self.columns else WITH_MORE_COLUMNS
        self.offers = {name: datasets.glimpse(name) for name in offers}

    @property
    def ridge(self) -> float:
        return self.lab.ridge if self.lab.shrinking else 0.0

    @property
    def offering(self) -> bool:
        return not (self.columns or self.lab.shrinking or self.for_slides)

    def outcome(self) -> tuple[HeldFixed, Fit | Problem]:
        return held_fixed(self.lab.dataset, self.lab.held, self.ridge)

    def tick(self, place: int) -> None:
        held = self.lab.held
        held = tuple(p for p in held if p != place) if place in held else (*held, place)
        ticked = (column for column in self.columns if column.place in held)
        if 1 + sum(max(1, len(column.categories) - 1) for column in ticked) > MOST_WEIGHTS:
            raise Problem(f"There is room for {MOST_WEIGHTS} weights here. Untick a column first.")
        self.choose(held=held)

    def set_mode(self, shrinking: bool) -> None:
        self.choose(shrinking=shrinking)

    def set_ridge(self, fraction: float) -> None:
        self.choose(ridge=RIDGES[round(fraction * (len(RIDGES) - 1))])

    def turn_to(self, page: int) -> None:
        self.tick_page = page

    def open_offer(self, name: str) -> None:
        change_data(self.session, datasets.named(name), self.lab.step)

    def show_ridge_case(self) -> None:
        name, held = RIDGE_CASE
        change_data(self.session, datasets.named(name), self.lab.step, ridge_on=held)

    def layout(self) -> tuple[Card, Card | None, Card, Rect]:
        """The picture, the ticks if there are any to show, the weights, and the row of controls."""
        page, tools = self.split()
        left, right = columns(page, page.w * 0.46, REST)
        if self.for_slides or not self.columns:
            return self.card(left, 2), None, self.card(right), tools
        lines = 1 + (len(self.columns) > 3)
        ticks, weights = rows(right, 30 + self.view.fine + lines * (self.view.button - 2), REST)
        return self.card(left, 2), self.card(ticks), self.card(weights), tools

    def step_controls(self) -> list[Control]:
        lab, (_, card, _, row) = self.lab, self.layout()
        modes, slider, case = columns(row, 380, REST, 300, gap=20)
        controls: list[Control] = []
        if self.offering:
            cards = columns(rows(self.split()[0], 110, REST)[1], REST, REST, REST)
            for (name, points), rect in zip(self.offers.items(), cards, strict=True):
                about = datasets.built_in()[name]
                controls.append(
                    DataButton(
                        name,
                        rect,
                        about.title,
                        partial(self.open_offer, name),
                        "plain",
                        points,
                        about.teaser,
                    )
                )
        if card:
            shown = self.columns[self.tick_page * TICKS_A_PAGE :][:TICKS_A_PAGE]
            cells = grid(card.body.inset(4, 0), min(len(self.columns), TICKS_A_PAGE), 3, gap=2)
            for column, cell in zip(shown, cells, strict=False):
                controls.append(
                    Tick(
                        f"column {column.place}",
                        cell,
                        column.label.name,
                        partial(self.tick, column.place),
                        on=column.place in lab.held,
                    )
                )
            pages, corner = (
                math.ceil(len(self.columns) / TICKS_A_PAGE),
                columns(card.title_row.inset(0, 2), REST, 200)[1],
            )
            controls += pager(corner, self.tick_page, pages, self.turn_to)
        controls += choices("mode", modes.inset(0, 2), MODES, lab.shrinking, self.set_mode)
        if lab.shrinking:
            last, place = len(RIDGES) - 1, sum(ridge < lab.ridge for ridge in RIDGES)
            controls.append(
                Slider(
                    "ridge",
                    slider,
                    f"Ridge λ = {exact(lab.ridge)}",
                    place / last,
                    self.set_ridge,
                    1 / last,
                )
            )
            trial = ridge_trial(self.outcome()[0])
            if not (trial and trial.helps):
                controls.append(
                    Button(
                        "case",
                        case.inset(0, 2),
                        "See it help on house prices",
                        self.show_ridge_case,
                    )
                )
        return controls

    @property
    def left_out(self) -> str:
        """What to say if a reload has cut the table down."""
        source = self.lab.dataset.source
        return needs_the_file(source.table) if source and source.table.lacks_columns else ""

    def status(self) -> str:
        used, total = len(self.outcome()[0].points), len(self.lab.dataset.points)
        if used < total:
            return f"Using {used:,} of {total:,} points. The rest lack a value in a ticked column."
        return (
            self.left_out
            or "This still shows a pattern, not a cause: something unmeasured may matter too."
        )

    def help(self) -> str:
        return (
            "Alone, x gets the credit for everything that goes along with it. A column that goes "
            "with both x and y, and so distorts the slope, is a confounder. Tick a column, and "
            "each weight compares cases that are alike in the others.\n\n"
            "A column of words gets a weight for each kind but the first, which the others are "
            "compared with.\n\n"
            "Ridge minimises MSE + λ Σ wⱼ², with every column standardised and the intercept left "
            "free. It always fits its training points worse, but with few of them it can do better "
            "on test points. The bars show the standardised weights."
        )

    def paint_step(self, canvas: Canvas) -> None:
        if self.offering:
            text = self.left_out or (
                "This data has no other columns to hold fixed. "
                "Each of these has a confounder hiding in one."
            )
            return canvas.paragraph(
                text, rows(self.split()[0], 110, REST)[0], HEADING + 4, centred=True
            )
        (picture, ticks, weights, _), (model, fit) = self.layout(), self.outcome()
        if self.lab.shrinking:
            self._paint_ridge(canvas, picture, model)
        else:
            _draw_groups(canvas, picture, model, fit)
        if ticks:
            draw_card(canvas, ticks, "Tick a column to hold it fixed", spare=200)
        if isinstance(fit, Problem):
            draw_card(canvas, weights, "The weights")
            draw_message(canvas, weights.body, explain(fit))
        else:
            draw_card(
                canvas, weights, "The weights", f"fitted to all the points, MSE {number(fit.mse)}"
            )
            draw_weights(canvas, weights.body.inset(8, 2), model, fit, self.ridge)

    def _paint_ridge(self, canvas: Canvas, card: Card, model: HeldFixed) -> None:
        trial = ridge_trial(model)
        if trial is None:
            draw_card(canvas, card, "Does ridge help?")
            return draw_message(
                canvas, card.body, "There are too few points here to keep some back for a test."
            )
        draw_card(
            canvas, card, f"Trained on only {trial.size} of the points", caption=about_ridge(trial)
        )
        ticks = tuple((float(place), exact(ridge)) for place, ridge in enumerate(RIDGES))
        marked = {sum(ridge < self.ridge for ridge in RIDGES): canvas.theme.accent}
        draw_training_and_test(
            canvas, card.body, card.fine, "ridge λ", ticks, np.arange(float(len(RIDGES))),
            trial.training, trial.test, 1.15 * trial.test.max(), marked,
        )  # fmt: skip


def _draw_groups(canvas: Canvas, card: Card, model: HeldFixed, fit: Fit | Problem) -> None:
    theme, dataset, groups = canvas.theme, model.dataset, model.groups
    caption = ""
    if model.columns and isinstance(fit, Fit):
        caption = (
            "Dashed: x alone. Solid: this model, for each group of two or more."
            if groups
            else "Dashed: x alone. Solid: this model, with the rest at their averages."
        )
    draw_card(
        canvas,
        card._replace(lines=1),
        "The data",
        f"by {model.grouped_by}" if groups else scatter.points_note(dataset.points),
        caption,
    )
    line = card.fine + 8
    area, key = rows(
        card._replace(lines=1).body, REST, line * math.ceil(len(groups) / 4) or 1, gap=0
    )
    plot = Plot.within(area, *scatter.frame(dataset.points), card.fine)
    scatter.draw_data_axes(canvas, plot, dataset)
    for index, group in enumerate(groups):
        colour, shape, width = (
            theme.series[index],
            SERIES_SHAPES[index % 4],
            key.w / min(4, len(groups)),
        )
        scatter.draw_points(
            canvas, plot, group.points, colour, shape, index > 3, len(dataset.points)
        )
        x, y = key.x + 40 + index % 4 * width, key.y + line * (index // 4 + 0.5)
        canvas.marker((x, y), 5, None if index > 3 else colour, shape, colour, 1.3)
        canvas.text(group.name, (x + 14, y), card.fine + 1, colour, width=width - 50)
    if not groups:
        scatter.draw_points(canvas, plot, dataset.points)
    if isinstance(fit, Problem):
        return
    for index, group in enumerate(groups):
        if (over := scatter.extent(group.points)[0]).span:  # one point has no line of its own
            plot.line(
                canvas,
                model.line_within(fit, group.rows),
                theme.series[index],
                3,
                over=over.padded(0.1),
            )
    if not groups:
        plot.line(canvas, model.line_within(fit, slice(None)), theme.accent)
    if model.columns and model.line_alone:
        plot.line(canvas, model.line_alone, theme.text, 2.5, ALONE_DASH)
