"""Lab step 3: gradient descent, a step at a time or at a run."""

import math
from functools import partial
from typing import Any

from game.maths.careful import NoSingleAnswer
from game.maths.descent import OPTIMISERS
from game.maths.floats import Range, round_to_digits
from game.model.lab.descents import STOPPING_RULES, Descents, Preset
from game.ui.charts import landscape, scatter
from game.ui.charts.card import card_body, draw_card
from game.ui.charts.landscape import OPTIMUM_DASH
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.plot import Plot, draw_axes
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import BODY, BUTTON, PAD
from game.ui.kit.widgets import Button, Control, Pad, Slider, Stepper, choices, chosen_if
from game.ui.lab import runs
from game.ui.lab.step import LabStep
from game.ui.session import Session
from game.words.descent import PRESETS, commentary, method_name
from game.words.numbers import exact, n_steps, number
from game.words.problems import explain

RULERS = {False: "Raw x", True: "Standardised x"}
AXES = {
    False: ("w₀: intercept", "w₁: slope"),
    True: ("w₀: height at x̄", "w₁: slope on standardised x"),
}
MOST_STEPS_A_FRAME = 180  # so that a long run never holds up input
ONE_LAP = 0.6  # seconds for the light to go round the loop


class DescentStep(LabStep):
    title = "Gradient descent"
    first_focus = "run"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.running, self.owed, self.lap_began = False, 0.0, -ONE_LAP
        try:
            self.board = self.lab.descents.board()  # it holds still while the start is moved
        except NoSingleAnswer as why:
            self.no_answer = f"There is no single lowest point to descend to.\n{explain(why)}"

    def layout(self) -> tuple[Rect, list[Rect], list[Rect], Rect, Rect]:
        loop, views, words, first, second = rows(
            self.view.body, 28, REST, 108, BUTTON + 4, BUTTON - 4, gap=8
        )
        return (
            loop,
            columns(views, views.w * 0.35, REST, views.w * 0.33),
            columns(words, words.w * 0.615, REST),
            first,
            second,
        )

    def board_plot(self) -> Plot:
        plot = landscape.board_plot(card_body(self.layout()[1][0]), self.board)
        if not math.isclose(plot.x.span, plot.y.span):
            return plot
        # One scale on both axes, so that a round bowl looks round.
        wider = plot.rect.w / plot.rect.h
        return plot._replace(
            x=plot.x.padded(max(0, wider - 1) / 2), y=plot.y.padded(max(0, 1 / wider - 1) / 2)
        )

    def step_controls(self) -> list[Control]:
        descents, plot = self.lab.descents, self.board_plot()
        trial, racing = descents.trial, descents.plan.racing
        *_, first, second = self.layout()
        player, slider, presets, race = columns(first.inset(0, 2), 356, REST, 310, 76, gap=8)
        run, step, undo, rewind = columns(player, 96, REST, REST, 92, gap=8)
        method, ruler, stop = columns(second, 356, REST, 394, gap=8)

        rates = {descents.rate(preset): name for preset, name in PRESETS.items()}
        rate = None if racing else descents.current.run.rate
        rule = f"Stop after {n_steps(trial.limit)}" if trial.limit else "Stop when the loss is flat"
        methods = {name: method_name(name) for name in OPTIMISERS}
        start_at, nudge = partial(self.start_at, plot), partial(self.nudge_start, plot)
        return [
            Button(
                "run",
                run,
                "Pause" if self.running else "Run",
                self.run_or_pause,
                "primary",
                repeats=True,
            ),
            Button("step", step, "Step", partial(self.take_step, 1), repeats=True),
            Button("undo", undo, "Undo", partial(self.take_step, -1), repeats=True),
            Button("rewind", rewind, "Rewind", partial(self.take_step, -descents.step)),
            self._rate_slider(slider.inset(0, -2), descents),
            *choices("preset", presets, rates, rate, lambda rate: self.change(rate=rate)),
            Button("race", race, "Race", self.race, chosen_if(racing)),
            *choices(
                "method",
                method,
                methods,
                trial.method,
                lambda name: self.change(method=name, rate=None),
            ),
            *choices("ruler", ruler.inset(30, 0), RULERS, trial.standardised, self.standardise),
            Stepper("stop", stop, rule, self.next_rule),
            Pad(
                "landscape",
                plot.rect,
                "Where to start",
                start_at,
                start_at,
                nudge,
                self.run_or_pause,
            ),
        ]

    def _rate_slider(self, rect: Rect, descents: Descents) -> Slider:
        rate, limit = descents.current.run.rate, descents.landscape.rate_limit
        good = math.log10(descents.rate(Preset.GOOD))
        powers = Range(good - 2.5, good + 1.6)

        def change(fraction: float) -> None:
            self.change(rate=round_to_digits(10 ** powers.at(fraction), 2))

        label = f"Learning rate α = {exact(rate)}"
        slider = Slider("rate", rect, label, powers.fraction(math.log10(rate)), change, 0.015)
        if descents.trial.method == "gd":
            slider.limit = (powers.fraction(math.log10(limit)), f"stable below {number(limit)}")
        return slider

    def change(self, **choices: Any) -> None:
        plan = self.lab.plan
        self.lab.plan, self.running = plan.trying(plan.trials[-1]._replace(**choices)), False

    def next_rule(self, direction: int) -> None:
        place = STOPPING_RULES.index(self.lab.descents.trial.limit) + direction
        self.change(limit=STOPPING_RULES[place % len(STOPPING_RULES)])

    def standardise(self, standardised: bool) -> None:
        self.change(standardised=standardised, rate=None)
        self.board = self.lab.descents.board()

    def start_at(self, plot: Plot, at: Position) -> None:
        start = landscape.spot_at(plot, self.board.ruler, at)
        self.lab.plan, self.running = self.lab.plan.starting_from(start), False

    def nudge_start(self, plot: Plot, across: float, up: float) -> None:
        x, y = plot.place(*self.lab.plan.start.on(self.board.ruler).weights)
        self.start_at(plot, (x + across * plot.rect.w, y - up * plot.rect.h))

    def race(self) -> None:
        self.lab.plan, self.running, self.lap_began = self.lab.descents.race(), True, self.age

    def run_or_pause(self) -> None:
        if self.lab.descents.finished:
            self.lab.plan = self.lab.descents.at_step(0)
        self.running, self.owed, self.lap_began = not self.running, 0.0, self.age

    def take_step(self, steps: int) -> None:
        self.running, self.lap_began = False, self.age if steps > 0 else -ONE_LAP
        self.lab.plan = self.lab.descents.at_step(self.lab.descents.step + steps)

    def moving(self) -> bool:
        return self.running or self.age < self.lap_began + ONE_LAP

    def advance(self, dt: float) -> None:
        if not self.running:
            return
        # Slow enough at first to follow each step, and then ever faster.
        descents = self.lab.descents
        most = MOST_STEPS_A_FRAME / len(descents.live)
        self.owed += min(dt * max(1 / ONE_LAP, 0.9 * descents.step), most)
        self.lab.plan = descents.at_step(descents.step + int(self.owed))
        self.owed %= 1
        self.running = not self.lab.descents.finished

    def status(self) -> str:
        if self.no_answer:
            return ""
        current = self.lab.descents.current
        gave_up = current.finished and current.run.stopped != "diverged" and current.run.tolerance
        if gave_up and not current.run.arrived() and not current.standardised:
            return "It was only crawling, and never reached the star. Try standardised x."
        return "Click the landscape to start from there. Earlier runs from the same start stay."

    def help(self) -> str:
        return (
            "The machine cannot see the landscape. It only feels the steepness under the ball, "
            "the gradient, and steps the other way. The learning rate α scales each step. "
            "L, the loss, is the MSE.\n\n"
            "If α is too small, it crawls. If α is too large, each step overshoots by more than "
            "the last, and the run diverges. Race runs three rates at once.\n\n"
            "Standardised x is (x − x̄) divided by x's standard deviation. The lines are the same, "
            "but the thin valley becomes a round bowl. Adam sizes each weight's step from its "
            "recent gradients.\n\n"
            "Flat means that the loss has all but stopped changing. No run passes 100,000 steps."
        )

    def paint_step(self, canvas: Canvas) -> None:
        descents, lab = self.lab.descents, self.lab
        loop, (_, data, losses), (sums, outcome), _, _ = self.layout()
        weights = self.board_plot()
        scatter_plot = scatter.data_plot(card_body(data), lab.dataset.points, 0.25)
        self._paint_still(canvas, weights, scatter_plot)
        runs.draw_loop(canvas, columns(loop, REST, 18)[0], self._lit())
        runs.draw_paths(canvas, weights, descents)
        runs.draw_lines(canvas, data, scatter_plot, descents)
        runs.draw_losses(canvas, losses, descents)
        runs.draw_arithmetic(canvas, sums, descents.current)

        canvas.box(outcome, canvas.theme.card)
        diverged = descents.current.finished and descents.current.run.stopped == "diverged"
        text = commentary(descents, lab.duel_to_beat)
        ink = canvas.theme.warm if diverged else canvas.theme.text
        canvas.paragraph(text, outcome.inset(PAD - 4, 6), BODY, ink, centred=True)

    def _lit(self) -> int | None:
        """Which part of the loop is lit."""
        if self.moving():
            return int((self.age - self.lap_began) / ONE_LAP % 1 * len(runs.LOOP))
        return len(runs.LOOP) - 1 if self.lab.descents.finished else None

    def _paint_still(self, canvas: Canvas, weights: Plot, data: Plot) -> None:
        """The landscape and the points, which hold still during a run."""
        theme, lab, bowl = canvas.theme, self.lab, self.lab.descents.landscape
        left, middle, _ = self.layout()[1]
        duel = lab.duel_to_beat
        draw_card(canvas, left, "The landscape", "dashed: the duel's best MSE" if duel else "")
        landscape.draw_landscape(canvas, weights, bowl)
        draw_axes(canvas, weights, *AXES[self.lab.descents.trial.standardised])
        if duel:
            ring = bowl.contour(math.sqrt(duel.above_lowest(duel.best_of_all)))
            weights.path(canvas, *ring, theme.text, 1.5, 5)
        landscape.draw_star(canvas, weights.place(*bowl.best.weights), 12)

        canvas.box(middle, theme.card)
        scatter.draw_data_axes(canvas, data, lab.dataset)
        with scatter.points_around(canvas, data, lab.dataset.points):
            data.line(canvas, bowl.best.line, theme.text, 2, OPTIMUM_DASH)
