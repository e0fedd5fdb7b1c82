"""Lab step 3: gradient descent, a step at a time or at a run."""

import math
from functools import partial
from typing import Any

from game.maths.careful import NoSingleAnswer
from game.maths.descent import OPTIMISERS
from game.maths.floats import Range, round_to_digits
from game.model.lab.descents import STOPPING_RULES, Descents, Preset
from game.ui.charts import landscape, runs
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position, Rect
from game.ui.kit.widgets import Button, Control, Pad, Slider, Stepper, choices, chosen_if
from game.ui.lab.descent_view import DescentView
from game.ui.lab.step import LabStep
from game.ui.places import InLab
from game.ui.session import Session
from game.words.descent import commentary, method_name
from game.words.numbers import exact, n_steps, number
from game.words.problems import explain

RULERS = {False: "Raw x", True: "Standardised x"}
MOST_STEPS_A_FRAME = 120  # so that a long run never holds up input
ONE_LAP = 0.6  # seconds for the light to go round the loop


class DescentStep(LabStep):
    title = "Gradient descent"
    first_focus = "run"

    def __init__(self, session: Session, place: InLab) -> None:
        super().__init__(session, place)
        self.owed = 0.0
        self.lap_began = -ONE_LAP
        self.refresh()

    def refresh(self) -> None:
        self.running = self.lab.plan.racing and not self.lab.plan.begun  # a race was just agreed
        try:
            self.board = self.lab.descents.board()  # it holds still while the start is moved
        except NoSingleAnswer as why:
            self.no_answer = f"There is no single lowest point to descend to.\n{explain(why)}"

    def layout(self) -> tuple[DescentView, list[Rect]]:
        page, *tools = self.split(1 + self.more)
        return DescentView(page, self.view.fine, self.board, self.more), tools

    def step_controls(self) -> list[Control]:
        descents, (view, (row, *more)) = self.lab.descents, self.layout()
        run, step, slider, race, extra = columns(row.inset(0, 2), 140, 140, REST, 140, 100)
        start_at, nudge = (
            partial(self.start_at, view.weights),
            partial(self.nudge_start, view.weights),
        )
        label = "Pause" if self.running else "Run again" if descents.finished else "Run"
        return [
            Button("run", run, label, self.run_or_pause, "primary", repeats=True),
            Button("step", step, "Step", partial(self.take_step, 1), repeats=True),
            self._rate_slider(slider.inset(20, -2), descents),
            Button("race", race, "Race", self.race, chosen_if(descents.plan.racing)),
            self.more_button(extra),
            *(self._more(more[0].inset(0, 2), descents) if more else []),
            Pad(
                "landscape",
                view.weights.rect,
                "Where to start",
                start_at,
                start_at,
                nudge,
                self.run_or_pause,
            ),
        ]

    def _more(self, row: Rect, descents: Descents) -> list[Control]:
        previous, rewind, method, ruler, stop = columns(row, 84, 100, REST, 290, 320)
        trial, methods = descents.trial, {name: method_name(name) for name in OPTIMISERS}
        rule = f"Stop after {n_steps(trial.limit)}" if trial.limit else "Stop when the loss is flat"
        return [
            Button("previous", previous, "◀ Step", partial(self.take_step, -1), repeats=True),
            Button("rewind", rewind, "Rewind", partial(self.take_step, -descents.step)),
            *choices(
                "method",
                method.inset(14, 0),
                methods,
                trial.method,
                lambda name: self.change(method=name, rate=None),
            ),
            *choices("ruler", ruler, RULERS, descents.current.standardised, self.standardise),
            Stepper("stop", stop, rule, self.next_rule),
        ]

    def _rate_slider(self, rect: Rect, descents: Descents) -> Slider:
        rate, limit = descents.current.run.rate, descents.landscape.rate_limit
        good = math.log10(descents.rate(Preset.GOOD))
        powers = Range(good - 2.2, good + (1.1 if descents.trial.method == "gd" else 1.6))

        def change(fraction: float) -> None:
            self.change(rate=round_to_digits(10 ** powers.at(fraction), 2))

        slider = Slider(
            "rate",
            rect,
            f"Learning rate α = {exact(rate)}",
            powers.fraction(math.log10(rate)),
            change,
            0.015,
        )
        if descents.trial.method == "gd":
            slider.limit = (powers.fraction(math.log10(limit)), f"stable below {number(limit)}")
        return slider

    def change(self, **choices: Any) -> None:
        plan = self.lab.plan
        self.choose(plan=plan.trying(plan.trials[-1]._replace(**choices)))
        self.running = False

    def next_rule(self, direction: int) -> None:
        place = STOPPING_RULES.index(self.lab.descents.trial.limit) + direction
        self.change(limit=STOPPING_RULES[place % len(STOPPING_RULES)])

    def standardise(self, standardised: bool) -> None:
        self.change(standardised=standardised, rate=None)
        self.board = self.lab.descents.board()

    def start_at(self, plot: Plot, at: Position) -> None:
        start = landscape.spot_at(plot, self.board.ruler, at)
        self.choose(plan=self.lab.plan.starting_from(start))
        self.running = False

    def nudge_start(self, plot: Plot, across: float, up: float) -> None:
        x, y = plot.place(*self.lab.plan.start.on(self.board.ruler).weights)
        self.start_at(plot, (x + across * plot.rect.w, y - up * plot.rect.h))

    def race(self) -> None:
        self.choose(plan=self.lab.descents.race())
        self.running = self.lab.plan.racing  # unless a question has come first
        self.lap_began = self.age

    def run_or_pause(self) -> None:
        if self.lab.descents.finished:
            self.choose(plan=self.lab.descents.at_step(0))
        self.running, self.owed, self.lap_began = not self.running, 0.0, self.age

    def take_step(self, steps: int) -> None:
        self.running, self.lap_began = False, self.age if steps > 0 else -ONE_LAP
        self.choose(plan=self.lab.descents.at_step(self.lab.descents.step + steps))

    def moving(self) -> bool:
        return self.running or self.age < self.lap_began + ONE_LAP

    def advance(self, dt: float) -> None:
        if not self.running:
            return
        # Slow enough at first to follow each step, and then ever faster.
        descents = self.lab.descents
        going = sum(not one.finished for one in descents.live) or 1
        self.owed += min(dt * max(1 / ONE_LAP, 0.9 * descents.step), MOST_STEPS_A_FRAME / going)
        self.choose(plan=descents.at_step(descents.step + int(self.owed)))
        self.owed %= 1
        self.running = not self.lab.descents.finished

    def news(self) -> str:
        return (
            ""
            if self.no_answer or self.running
            else commentary(self.lab.descents, self.lab.duel_to_beat)
        )

    def status(self) -> str:
        return (
            ""
            if self.no_answer
            else "Click the landscape to start from there. Race tries three rates at once."
        )

    def help(self) -> str:
        return (
            "The machine cannot see the landscape. It only feels which way the loss rises, the "
            "gradient, and steps the other way. The learning rate α scales each step. L, the "
            "loss, is the MSE.\n\n"
            "If α is too small, it crawls. If α is too large, each step overshoots by more than "
            "the last, and the run diverges.\n\n"
            "Where raw x would make a long thin valley, the run uses standardised x: z is (x − x̄) "
            "divided by x's standard deviation. The lines are the same, but the bowl is round. To "
            "see the crawl, choose Raw x under More. Adam sizes each weight's step from its recent "
            "gradients. No run passes 100,000 steps."
        )

    def paint_step(self, canvas: Canvas) -> None:
        lit = len(runs.LOOP) - 1 if self.lab.descents.finished else None
        if self.moving() and not self.view.calm:
            lit = int((self.age - self.lap_began) / ONE_LAP % 1 * len(runs.LOOP))
        self.layout()[0].draw(canvas, self.lab, lit)
