"""Lab step 3: gradient descent, a step at a time or at a run."""

import math
from functools import partial
from typing import Any

from game.maths.careful import NoSingleAnswer
from game.maths.descent import OPTIMISERS
from game.maths.floats import Range, round_to_digits
from game.model.lab.descents import STOPPING_RULES, Preset
from game.ui.charts import landscape
from game.ui.kit.buttons import Button, Choice, primary, stepper
from game.ui.kit.groups import Padded
from game.ui.kit.inputs import Slider
from game.ui.kit.part import Part
from game.ui.kit.pictures import Pad
from game.ui.kit.rect import Position
from game.ui.lab.descent_view import DescentView, loop_stages
from game.ui.lab.step import LabStep
from game.ui.places import InLab
from game.ui.session import Session
from game.words.descent import commentary, method_name
from game.words.language import tr
from game.words.numbers import exact, n_steps, number
from game.words.problems import explain

MOST_STEPS_A_FRAME = 120  # so that a long run never holds up input
ONE_LAP = 0.6  # seconds for the light to go round the loop


class DescentStep(LabStep):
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
            self.no_answer = tr("There is no single lowest point to descend to.")
            self.no_answer += f"\n{explain(why)}"

    def pictures(self, for_slides: bool = False) -> Part:
        view = DescentView(self.view.theme, self.lab, self.board)
        pad = Pad(
            "landscape",
            tr("Where to start"),
            view.landscape(),
            on_press=self.start_at,
            on_drag=self.start_at,
            on_nudge=self.nudge_start,
            on_enter=self.run_or_pause,
        )
        return view.whole(pad, self.lit_stage(), with_sums=self.more)

    def lit_stage(self) -> int | None:
        if self.moving() and not self.view.calm:
            return int((self.age - self.lap_began) / ONE_LAP % 1 * len(loop_stages()))
        return len(loop_stages()) - 1 if self.lab.descents.finished else None

    def primary(self) -> Button:
        label = tr("Run again") if self.lab.descents.finished else tr("Run")
        button = primary("run", tr("Pause") if self.running else label, self.run_or_pause)
        button.repeats = True
        return button

    def tools(self) -> list[Part | None]:
        return [
            Button("step", tr("Step"), partial(self.take_step, 1), repeats=True),
            Button("race", tr("Race"), self.race, chosen=self.lab.plan.racing),
            self.more_button(),
            self.rate_slider(),
        ]

    def more_tools(self) -> list[Part]:
        descents = self.lab.descents
        trial = descents.trial
        methods = {name: method_name(name) for name in OPTIMISERS}
        rulers = {False: tr("Raw x"), True: tr("Standardised x")}
        rule = tr("Stop when the loss is flat")
        if trial.limit:
            rule = tr("Stop after {steps}", steps=n_steps(trial.limit))
        return [
            Button("previous", tr("◀ Step"), partial(self.take_step, -1), repeats=True),
            Button("rewind", tr("Rewind"), partial(self.take_step, -descents.step)),
            Choice("method", tr("Method"), methods, trial.method, self.choose_method),
            Choice("ruler", tr("The x"), rulers, descents.current.standardised, self.standardise),
            Padded(stepper("stop", tr("stopping rule"), rule, self.next_rule), 0),
        ]

    def rate_slider(self) -> Slider:
        descents = self.lab.descents
        rate = descents.current.run.rate
        is_plain = descents.trial.method == "gd"
        good = math.log10(descents.rate(Preset.GOOD))
        powers = Range(good - 2.2, good + (1.1 if is_plain else 1.6))

        def change(fraction: float) -> None:
            self.change(rate=round_to_digits(10 ** powers.at(fraction), 2))

        label = tr("Learning rate α = {rate}", rate=exact(rate))
        slider = Slider("rate", label, powers.fraction(math.log10(rate)), change, 0.015)
        if is_plain:
            limit = descents.landscape.rate_limit
            slider.limit = powers.fraction(math.log10(limit))
            slider.warning = tr("stable below {rate}", rate=number(limit))
        return slider

    def change(self, **choices: Any) -> None:
        plan = self.lab.plan
        self.choose(plan=plan.trying(plan.trials[-1]._replace(**choices)))
        self.running = False

    def choose_method(self, method: str) -> None:
        self.change(method=method, rate=None)

    def next_rule(self, direction: int) -> None:
        place = STOPPING_RULES.index(self.lab.descents.trial.limit) + direction
        self.change(limit=STOPPING_RULES[place % len(STOPPING_RULES)])

    def standardise(self, standardised: bool) -> None:
        self.change(standardised=standardised, rate=None)
        self.board = self.lab.descents.board()

    def start_at(self, at: Position) -> None:
        start = landscape.spot_at(self.plot("landscape"), self.board.ruler, at)
        self.choose(plan=self.lab.plan.starting_from(start))
        self.running = False

    def nudge_start(self, across: float, up: float) -> None:
        plot = self.plot("landscape")
        x, y = plot.place(*self.lab.plan.start.on(self.board.ruler).weights)
        self.start_at((x + across * plot.rect.w, y - up * plot.rect.h))

    def race(self) -> None:
        self.choose(plan=self.lab.descents.race())
        self.running = self.lab.plan.racing  # unless a question has come first
        self.lap_began = self.age

    def run_or_pause(self) -> None:
        if self.lab.descents.finished:
            self.choose(plan=self.lab.descents.at_step(0))
        self.running = not self.running
        self.owed = 0.0
        self.lap_began = self.age

    def take_step(self, steps: int) -> None:
        self.running = False
        self.lap_began = self.age if steps > 0 else -ONE_LAP
        self.choose(plan=self.lab.descents.at_step(self.lab.descents.step + steps))

    def moving(self) -> bool:
        return self.running or self.age < self.lap_began + ONE_LAP

    def advance(self, dt: float) -> None:
        if not self.running:
            return
        # Slow enough at first to follow each step, and then ever faster.
        descents = self.lab.descents
        going = [one for one in descents.live if not one.finished]
        speed = max(1 / ONE_LAP, 0.9 * descents.step)
        self.owed += min(dt * speed, MOST_STEPS_A_FRAME / max(1, len(going)))
        self.choose(plan=descents.at_step(descents.step + int(self.owed)))
        self.owed %= 1
        self.running = not self.lab.descents.finished

    def news(self) -> str:
        if self.no_answer or self.running:
            return ""
        return commentary(self.lab.descents, self.lab.duel_to_beat)

    def hint(self) -> str:
        if self.more:  # the sums need the room
            return ""
        return tr("Click the landscape to start from there. Race tries three rates at once.")

    def help(self) -> str:
        return tr(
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
