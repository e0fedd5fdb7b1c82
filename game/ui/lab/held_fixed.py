"""Lab step 5: more columns in the model, and ridge."""

import math
from bisect import bisect_left
from functools import partial
from typing import TYPE_CHECKING

from game import Problem
from game.maths.least_squares import Fit
from game.model.data import datasets
from game.model.data.datasets import Source
from game.model.data.named import named
from game.model.lab.held_fixed import HeldFixed, held_fixed, other_columns, previews
from game.model.lab.ridge import RIDGES, ridge_trial
from game.ui.actions.lab import change_data
from game.ui.actions.tables import open_source
from game.ui.charts.errors import training_and_test
from game.ui.charts.thumbnail import DataButton
from game.ui.charts.titled import message, titled
from game.ui.kit.buttons import Button, Choice, Tick, primary, stepper
from game.ui.kit.groups import Beside, Card, Grid, Row, Stack
from game.ui.kit.inputs import Slider
from game.ui.kit.labels import Text
from game.ui.kit.part import Part
from game.ui.kit.theme import BODY, LEAD, SMALL
from game.ui.lab.groups_view import first_view, groups_view
from game.ui.lab.step import LabStep
from game.ui.lab.weights import previews_table, weights_table
from game.ui.places import InLab
from game.ui.session import Session
from game.words.data import needs_the_file
from game.words.language import count, tr, tr_count, worded
from game.words.meaning import about_ridge, what_holding_did
from game.words.numbers import exact, number
from game.words.problems import explain

if TYPE_CHECKING:
    from game.tables.column import Column

TICKS_A_PAGE = 6
MOST_WEIGHTS = 12  # as many as can be read on one screen
WITH_MORE_COLUMNS = ("deliveries", "penguins", "houses")
RIDGE_CASE = ("houses", (3, 4, 5, 6))


class HeldFixedStep(LabStep):
    def __init__(self, session: Session, place: InLab) -> None:
        super().__init__(session, place)
        self.columns = other_columns(self.lab.dataset, self.lab.held)
        self.tick_page = 0
        offers = () if self.columns else WITH_MORE_COLUMNS
        self.offers = {name: datasets.glimpse(name) for name in offers}
        if self.columns:
            self.focus_on(f"column {self.columns[0].place}")
        else:
            self.focus_on("table" if self.own_table else WITH_MORE_COLUMNS[0])

    @property
    def ridge(self) -> float:
        return self.lab.ridge if self.lab.shrinking else 0.0

    def outcome(self) -> tuple[HeldFixed, Fit | Problem]:
        return held_fixed(self.lab.dataset, self.lab.held, self.ridge)

    def pictures(self, for_slides: bool = False) -> Part:
        if not (self.columns or self.lab.shrinking or for_slides):
            return self.other_data()
        model, fit = self.outcome()
        theme = self.view.theme
        solved = fit if isinstance(fit, Fit) else None
        beside = [self.weights(model, fit)]
        if self.lab.shrinking:
            picture = self.ridge_chart(model)
            if not model.columns:  # one weight leaves room to see what ridge does to its line
                beside.append(groups_view(theme, model, solved, bool(self.ridge), height=146))
        elif solved and self.columns and not self.lab.held:
            picture, slopes = self.before_any_tick(model, solved)
            beside = [slopes]
        else:
            picture = groups_view(theme, model, solved, is_shrunk=False)
        ticks = self.ticks() if self.columns and not for_slides else None
        if self.view.upright and not for_slides:
            return Stack(ticks, picture, *beside)
        return Beside(picture, Stack(ticks, *beside, gap=8), shares=(6, 7))

    def before_any_tick(self, model: HeldFixed, fit: Fit) -> tuple[Part, Part]:
        """The data, and what each tick would do to the slope."""
        theme = self.view.theme
        others = previews(model.dataset, tuple(column.place for column in self.on_this_page))
        slopes = titled(
            tr("The slope on {x}", x=model.dataset.x.name),
            previews_table(theme, model, fit, others),
            self.verdict(model, fit),
        )
        return first_view(theme, model, others), slopes

    def other_data(self) -> Part:
        own = self.own_table
        text = tr("Try one of these. In each, holding another column fixed changes the slope.")
        how = None
        if own:
            steps = tr("Open your table, press Add a column, and fill it in. Then use the table.")
            open_table = partial(open_source, self.session, own)
            button = primary("table", tr("Open your table"), open_table)
            how = Card(Stack(Text(steps), Row(button)))
        cards = []
        for name, points in self.offers.items():
            about = datasets.built_in()[name]
            choose = partial(self.open_offer, name)
            cards.append(
                DataButton(
                    name, worded(about.title), choose, detail=worded(about.teaser), points=points
                )
            )
        return Stack(how, Text(text), Grid(cards, 200))

    def ticks(self) -> Part:
        ticks = []
        for column in self.on_this_page:
            tick = Tick(
                f"column {column.place}",
                worded(column.label.name),
                partial(self.tick, column.place),
            )
            tick.chosen = column.place in self.lab.held
            ticks.append(tick)
        pager = None
        if self.pages > 1:
            shown = tr("Page {page} of {pages}", page=self.tick_page + 1, pages=self.pages)
            pager = stepper("page", tr("columns"), shown, self.turn_ticks)
        return titled(tr("Tick a column to hold it fixed"), Grid(ticks, 150, gap=0), pager)

    def weights(self, model: HeldFixed, fit: Fit | Problem) -> Part:
        if isinstance(fit, Problem):
            return titled(tr("The weights"), message(explain(fit)))
        is_shrunk = bool(self.ridge)
        table = weights_table(self.view.theme, model, fit, is_shrunk, not self.view.narrow)
        note = tr_count(
            "fitted to {n} point, MSE {error}",
            "fitted to {n} points, MSE {error}",
            len(model.points),
            error=number(fit.mse),
        )
        if self.lab.shrinking and not model.columns:  # the data's plot says the rest
            return titled(tr("The weights"), table, note=note)
        return titled(tr("The weights"), table, self.verdict(model, fit), note=note)

    def verdict(self, model: HeldFixed, fit: Fit) -> Part:
        """It is the lesson, so it is large wherever the table leaves room."""
        size = BODY
        lacks_room = self.view.narrow or self.view.large_text
        if lacks_room or self.lab.shrinking or len(model.features) > 4:
            size = SMALL
        elif self.view.spacious and len(self.columns) <= 2 and len(model.features) <= 2:
            size = LEAD
        text = Text(what_holding_did(model, fit, self.ridge), size)
        words = Stack(text, centred=True)
        words.grow = 1
        return words

    def ridge_chart(self, model: HeldFixed) -> Part:
        theme = self.view.theme
        trial = ridge_trial(model)
        if trial is None:
            too_few = tr("There are too few points here to keep some back for a test.")
            return titled(tr("Does ridge help?"), message(too_few))
        chart = training_and_test(
            theme,
            tr("ridge λ"),
            [exact(ridge) for ridge in RIDGES],
            trial.training,
            trial.test,
            1.15 * trial.test.max(),
            bisect_left(RIDGES, self.ridge),
        )
        title = tr("Trained on only {n} of the points", n=trial.size)
        return titled(title, chart, caption=about_ridge(trial))

    def tools(self) -> list[Part | None]:
        lab = self.lab
        modes = {False: tr("Hold fixed"), True: tr("Shrink with ridge")}
        mode = Choice("mode", tr("Mode"), modes, lab.shrinking, self.set_mode)
        if not lab.shrinking:
            return [mode]
        step = 1 / (len(RIDGES) - 1)
        label = tr("Ridge λ = {ridge}", ridge=exact(lab.ridge))
        slider = Slider("ridge", label, bisect_left(RIDGES, lab.ridge) * step, self.set_ridge, step)
        model, _ = self.outcome()
        trial = ridge_trial(model)
        if trial and trial.helps:
            return [mode, slider]
        return [
            mode,
            slider,
            Button("case", tr("See it help on house prices"), self.show_ridge_case),
        ]

    @property
    def pages(self) -> int:
        return math.ceil(len(self.columns) / TICKS_A_PAGE)

    @property
    def on_this_page(self) -> list["Column"]:
        first = self.tick_page * TICKS_A_PAGE
        return self.columns[first : first + TICKS_A_PAGE]

    def turn_ticks(self, direction: int) -> None:
        self.tick_page = (self.tick_page + direction) % self.pages

    def tick(self, place: int) -> None:
        held = list(self.lab.held)
        if place in held:
            held.remove(place)
        else:
            held.append(place)
        ticked = [column for column in self.columns if column.place in held]
        if 1 + sum(max(1, len(column.categories) - 1) for column in ticked) > MOST_WEIGHTS:
            raise Problem(
                tr_count(
                    "There is room for {n} weight here. Untick a column first.",
                    "There is room for {n} weights here. Untick a column first.",
                    MOST_WEIGHTS,
                )
            )
        self.choose(held=tuple(held))

    def set_mode(self, shrinking: bool) -> None:
        self.choose(shrinking=shrinking)

    def set_ridge(self, fraction: float) -> None:
        self.choose(ridge=RIDGES[round(fraction * (len(RIDGES) - 1))])

    def open_offer(self, name: str) -> None:
        change_data(self.session, named(name), self.lab.step)

    @property
    def own_table(self) -> Source | None:
        """Where the points came from, if that is a table to which a column could be added."""
        source = self.lab.original.dataset.source
        if source is None or source.table.built_in or source.table.lacks_columns:
            return None
        return source

    def show_ridge_case(self) -> None:
        name, held = RIDGE_CASE
        change_data(self.session, named(name), self.lab.step, ridge_on=held)

    @property
    def left_out(self) -> str:
        """What to say if a reload has cut the table down."""
        source = self.lab.dataset.source
        return needs_the_file(source.table) if source and source.table.lacks_columns else ""

    def hint(self) -> str:
        model, _ = self.outcome()
        total = len(self.lab.dataset.points)
        if len(model.points) < total:
            return tr(
                "Using {used} of {total} points. The rest lack a value in a ticked column.",
                used=count(len(model.points)),
                total=count(total),
            )
        if self.left_out:
            return self.left_out
        if not (self.columns or self.lab.shrinking):
            return tr("This data has no other column to hold fixed.")
        if self.lab.shrinking and not self.lab.held:
            return tr("Slide λ. Ridge pulls the slope towards zero.")
        if not self.lab.held:
            return tr("Holding a column fixed compares cases that are alike in it.")
        return tr("This still shows a pattern, not a cause: something unmeasured may matter too.")

    def news(self) -> str:
        model, fit = self.outcome()
        return (
            explain(fit) if isinstance(fit, Problem) else what_holding_did(model, fit, self.ridge)
        )

    def help(self) -> str:
        return tr(
            "Alone, x gets the credit for everything that goes along with it. Tick a column, and "
            "each weight compares cases that are alike in the others.\n\n"
            "Something that affects both x and y is called a confounder. A slope that moves does "
            "not prove one: the column could also be a result of x or of y.\n\n"
            "A column of words gets a weight for each kind but the first, which the others are "
            "compared with.\n\n"
            "Ridge minimises the MSE plus λ times the sum of the squared weights. Every column is "
            "standardised first, and the intercept is left free. It always fits its training "
            "points worse, but with few of them it can do better on test points. The bars show the "
            "standardised weights."
        )
