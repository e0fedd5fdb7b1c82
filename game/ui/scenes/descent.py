"""Lab step 3: gradient descent, a step at a time or at a run."""

import math
from functools import partial

from pygame import FRect

from game.maths.floats import Range, round_to_digits
from game.maths.line import NoSingleAnswer
from game.model.experiment import METHOD_NAMES, PRESETS, STOPPING_RULES, commentary
from game.model.text import count, exact, number
from game.ui.canvas import Canvas, Position
from game.ui.lab_scene import LabScene
from game.ui.layout import REST, columns, inset, rows
from game.ui.plot import Plot
from game.ui.session import Session
from game.ui.theme import BODY, BUTTON, PAD
from game.ui.views import landscape, runs, scatter
from game.ui.views.card import card_body, draw_card
from game.ui.views.landscape import OPTIMUM_DASH
from game.ui.widgets import Button, Control, Pad, Slider, Stepper, choices

RULERS = {False: "Raw x", True: "Standardised x"}
AXES = {
    False: ("w₀: intercept", "w₁: slope"),
    True: ("w₀: height at x̄", "w₁: slope on standardised x"),
}
MOST_STEPS_A_FRAME = 180  # so that a long run never holds up input
ONE_LAP = 0.6  # seconds for the light to go round the loop


class Screen(LabScene):
    home = "descent"
    first_focus = "Run"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.running, self.owed, self.lap_began = False, 0.0, -ONE_LAP
        try:
            self.experiment = self.lab.experiment()
        except NoSingleAnswer as why:
            self.no_answer = f"There is no single lowest point to descend to.\n{why}"
        else:
            self.board = self.experiment.board()

    def layout(self) -> tuple[FRect, list[FRect], list[FRect], FRect, FRect]:
        loop, views, words, first, second = rows(
            self.body, 28, REST, 108, BUTTON + 4, BUTTON - 4, gap=8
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
        experiment, recipe, plot = self.experiment, self.experiment.recipe, self.board_plot()
        *_, first, second = self.layout()
        player, slider, presets, race = columns(inset(first, 0, 2), 356, REST, 310, 76, gap=8)
        run, step, undo, rewind = columns(player, 96, REST, REST, 92, gap=8)
        method, ruler, stop = columns(second, 356, REST, 394, gap=8)

        rates = {experiment.preset(name): name for name in PRESETS}
        rule = f"after {count(recipe.steps, 'step')}" if recipe.steps else "when the loss is flat"
        run_label = "Pause" if self.running else "Run"
        switch_method = partial(self.switch, standardised=recipe.standardised)
        start_at, nudge = partial(self.start_at, plot), partial(self.nudge_start, plot)
        return [
            Button("Run", run, self.run_or_pause, run_label, "primary", repeats=True),
            Button("Step", step, partial(self.take_step, 1), repeats=True),
            Button("Undo", undo, partial(self.take_step, -1), repeats=True),
            Button("Rewind", rewind, partial(self.take_step, -experiment.step)),
            self._rate_slider(slider.inflate(0, 4)),
            *choices(presets, rates, None if experiment.racing else recipe.rate, self.set_rate),
            Button("Race", race, self.race, style="chosen" if experiment.racing else "plain"),
            *choices(method, METHOD_NAMES, recipe.method, switch_method),
            *choices(
                inset(ruler, 30, 0),
                RULERS,
                recipe.standardised,
                partial(self.switch, recipe.method),
            ),
            Stepper("Stop", stop, f"Stop {rule}", self.next_rule),
            Pad("landscape", plot.rect, start_at, start_at, nudge, self.run_or_pause),
        ]

    def _rate_slider(self, rect: FRect) -> Slider:
        experiment, rate = self.experiment, self.experiment.recipe.rate
        good, limit = math.log10(experiment.preset("Good")), experiment.landscape.rate_limit
        powers = Range(good - 2.5, good + 1.6)
        mark = (powers.fraction(math.log10(limit)), f"stable below {number(limit)}")

        def change(fraction: float) -> None:
            self.set_rate(round_to_digits(10 ** powers.at(fraction), 2))

        fraction, label = powers.fraction(math.log10(rate)), f"Learning rate α = {exact(rate)}"
        return Slider(
            "Rate",
            rect,
            label,
            fraction,
            change,
            0.015,
            mark if experiment.recipe.method == "gd" else None,
        )

    def set_rate(self, rate: float) -> None:
        self.experiment.change(self.experiment.recipe._replace(rate=rate))
        self.running = False

    def next_rule(self, direction: int) -> None:
        recipe = self.experiment.recipe
        steps = STOPPING_RULES[
            (STOPPING_RULES.index(recipe.steps) + direction) % len(STOPPING_RULES)
        ]
        self.experiment.change(recipe._replace(steps=steps))
        self.running = False

    def switch(self, method: str, standardised: bool) -> None:
        reframe = standardised != self.experiment.recipe.standardised
        self.experiment.switch(method, standardised)
        self.running, self.board = False, self.experiment.board() if reframe else self.board

    def start_at(self, plot: Plot, at: Position) -> None:
        self.experiment.start_from(self.experiment.ruler.to_ordinary(landscape.line_at(plot, at)))
        self.running = False

    def nudge_start(self, plot: Plot, across: float, up: float) -> None:
        x, y = plot.place(*self.experiment.trial.run.line_at(0))
        self.start_at(plot, (x + across * plot.rect.w, y - up * plot.rect.h))

    def race(self) -> None:
        self.experiment.race()
        self.running, self.lap_began = True, self.age

    def run_or_pause(self) -> None:
        if self.experiment.finished:
            self.experiment.show(0)
        self.running, self.owed, self.lap_began = not self.running, 0.0, self.age

    def take_step(self, steps: int) -> None:
        self.running, self.lap_began = False, self.age if steps > 0 else -ONE_LAP
        self.experiment.show(self.experiment.step + steps)

    def moving(self) -> bool:
        return self.running or self.age < self.lap_began + ONE_LAP

    def advance(self, dt: float) -> None:
        if not self.running:
            return
        # Slow enough at first to follow each step, and then ever faster.
        experiment = self.experiment
        self.owed += min(
            dt * max(1 / ONE_LAP, 0.9 * experiment.step), MOST_STEPS_A_FRAME / len(experiment.live)
        )
        experiment.show(experiment.step + int(self.owed))
        self.owed %= 1
        self.running = not experiment.finished

    def status(self) -> str:
        if self.no_answer:
            return ""
        trial = self.experiment.trial
        gave_up = trial.finished and trial.run.stopped != "diverged" and trial.run.tolerance
        if gave_up and not trial.run.arrived() and not trial.standardised:
            return "It was only crawling, and never reached the star. Try standardised x."
        return "Click the landscape to start from there. Earlier runs from the same start stay."

    def help(self) -> str:
        return (
            "The machine cannot see the landscape. It only works out the slope under the ball, the "
            "gradient, and steps the other way. The learning rate α scales each step. L, the loss, "
            "is the MSE.\n\n"
            "If α is too small, it crawls. If α is too large, each step overshoots by more than "
            "the last, and the run diverges. Race runs three rates at once.\n\n"
            "Standardised x is (x − x̄) divided by x's standard deviation. The lines are the same, "
            "but the thin valley becomes a round bowl. Adam sizes each weight's step from its "
            "recent slopes.\n\n"
            "Flat means that the loss has all but stopped changing. No run passes 100,000 steps."
        )

    def paint_step(self, canvas: Canvas) -> None:
        experiment, lab = self.experiment, self.lab
        loop, (bowl, data, losses), (sums, outcome), _, _ = self.layout()
        board = self.board_plot()
        scatter_plot = scatter.data_plot(card_body(data), lab.dataset.points, 0.25)
        still = (lab.dataset, lab.duel_to_beat, experiment.ruler, self.board)
        canvas.remembered(
            bowl.union(data), still, partial(self._paint_still, canvas, board, scatter_plot)
        )

        runs.draw_loop(canvas, columns(loop, REST, 18)[0], self._lit())
        runs.draw_paths(canvas, board, experiment)
        runs.draw_lines(canvas, data, scatter_plot, experiment)
        runs.draw_losses(canvas, losses, experiment)
        runs.draw_arithmetic(canvas, sums, experiment.trial)

        canvas.box(outcome, canvas.theme.card)
        diverged = experiment.trial.finished and experiment.trial.run.stopped == "diverged"
        text = commentary(experiment, lab.duel_to_beat)
        ink = canvas.theme.warm if diverged else canvas.theme.text
        canvas.paragraph(text, inset(outcome, PAD - 4, 6), BODY, ink, centred=True)

    def _lit(self) -> int | None:
        """Which part of the loop is lit."""
        if self.moving():
            return int((self.age - self.lap_began) / ONE_LAP % 1 * len(runs.LOOP))
        return len(runs.LOOP) - 1 if self.experiment.finished else None

    def _paint_still(self, canvas: Canvas, board: Plot, data: Plot) -> None:
        """The landscape and the points, which hold still during a run."""
        theme, lab, bowl = canvas.theme, self.lab, self.experiment.landscape
        left, middle, _ = self.layout()[1]
        duel = lab.duel_to_beat
        draw_card(canvas, left, "The landscape", "dashed: the duel's best MSE" if duel else "")
        landscape.draw_landscape(canvas, board, bowl)
        board.axes(canvas, *AXES[self.experiment.recipe.standardised])
        if duel:
            ring = bowl.contour(math.sqrt(duel.above_lowest(duel.best_of_all)))
            board.path(canvas, *ring, theme.text, 1.5, 5)
        landscape.draw_star(canvas, board.place(*bowl.best), 12)

        canvas.box(middle, theme.card)
        scatter.draw_data_axes(canvas, data, lab.dataset)
        with scatter.points_around(canvas, data, lab.dataset.points):
            data.line(
                canvas, self.experiment.ruler.to_ordinary(bowl.best), theme.text, 2, OPTIMUM_DASH
            )
