"""Lab step 3: gradient descent, a step at a time or at a run."""

import math
from functools import partial
from typing import Any

from game.maths.careful import NoSingleAnswer
from game.maths.descent import OPTIMISERS
from game.maths.floats import Array, Range, round_to_digits
from game.maths.ruler import Spot
from game.model.lab.descents import STOPPING_RULES, Preset
from game.phrase import Phrase
from game.ui.charts.bowl import Camera
from game.ui.kit.buttons import Button, Tick, primary
from game.ui.kit.groups import Padded, Row
from game.ui.kit.inputs import Slider
from game.ui.kit.part import Part
from game.ui.kit.pictures import Pad
from game.ui.kit.rect import Position
from game.ui.kit.text import measure
from game.ui.kit.theme import SMALL
from game.ui.lab.descent_bowl import Framing
from game.ui.lab.descent_view import DescentView, loop_stages
from game.ui.lab.step import LabStep
from game.ui.places import InLab
from game.ui.session import Session
from game.words.descent import commentary, method_name, stable_below
from game.words.language import tr, tr_count
from game.words.numbers import exact

MOST_STEPS_A_FRAME = 120  # so that a long run never holds up input
ONE_LAP = 0.6  # seconds for the light to go round the loop


class DescentStep(LabStep):
    without_an_answer = Phrase("There is no single lowest point to descend to.")
    first_focus = "run"

    def __init__(self, session: Session, place: InLab) -> None:
        super().__init__(session, place)
        self.owed = 0.0
        self.lap_began = -ONE_LAP
        self.refresh()

    def refresh(self) -> None:
        self.running = self.lab.plan.racing and not self.lab.plan.begun  # a race was just agreed
        try:
            self.frame_the_bowl()
        except NoSingleAnswer as why:
            self.why_no_answer = why

    def frame_the_bowl(self) -> None:
        """It then holds still while the start is moved."""
        self.framing = Framing(self.lab.descents.landscape, self.lab.plan.start)

    def camera(self) -> Camera:
        pad = self.control("landscape")
        assert pad
        return self.framing.camera(pad.rect)

    def pictures(self, for_slides: bool = False) -> Part:
        is_short = self.view.short and not for_slides
        view = DescentView(self.view.theme, self.lab, self.framing, is_short)
        pad = Pad(
            "landscape",
            tr("Where to start"),
            view.bowl(),
            on_press=self.start_at,
            on_drag=self.start_at,
            on_nudge=self.nudge_start,
            on_enter=self.run_or_pause,
        )
        sums = view.sums() if self.more else None
        if is_short:
            return view.short(pad, Row(*self.choices()) if self.more else None, sums)
        if self.view.narrow and not for_slides:
            return view.narrow(pad, sums)
        return view.wide(pad, self.lit_stage(), sums)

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
            Button("step", tr("Step"), self.take_step, repeats=True),
            Button("race", tr("Race"), self.race, chosen=self.lab.plan.racing),
            self.more_button(),
            self.rate_slider(),
        ]

    def more_tools(self) -> list[Part]:
        if self.view.short:  # they stand beside the bowl, or they would push it out of sight
            return []
        return self.choices()

    def choices(self) -> list[Part]:
        descents = self.lab.descents
        choices: list[Part] = []
        for method in OPTIMISERS:
            if method != "gd":
                toggle = partial(self.toggle_method, method)
                is_chosen = method == descents.trial.method
                choices.append(Tick(method, method_name(method), toggle, chosen=is_chosen))
        is_raw = not descents.current.run.standardised
        choices.append(Tick("raw", tr("Raw x"), self.toggle_raw_x, chosen=is_raw))
        choices.append(self.rule_slider())
        return choices

    def rule_slider(self) -> Part:
        limit = self.lab.descents.trial.limit
        last = len(STOPPING_RULES) - 1

        def change(fraction: float) -> None:
            chosen = STOPPING_RULES[round(fraction * last)]
            if chosen != limit:
                self.change(limit=chosen)

        label = tr("Stop when the loss is flat")
        least = measure(label, SMALL) + 24  # for the longest label, on one line
        if limit:
            label = tr_count("Stop after {n} step", "Stop after {n} steps", limit)
        slider = Slider("stop", label, STOPPING_RULES.index(limit) / last, change, 1 / last)
        return Padded(slider, 0, least=least)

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
            if not self.view.short:  # there the tools must fit on one row
                slider.warning = tr("stable below {rate}", rate=stable_below(descents.landscape))
        return slider

    def change(self, **choices: Any) -> None:
        plan = self.lab.plan
        self.choose(plan=plan.trying(plan.trials[-1]._replace(**choices)))
        self.running = False

    def toggle_method(self, method: str) -> None:
        is_chosen = method == self.lab.descents.trial.method
        self.change(method="gd" if is_chosen else method, rate=None)

    def toggle_raw_x(self) -> None:
        self.change(standardised=not self.lab.descents.current.run.standardised, rate=None)
        self.frame_the_bowl()

    def start_at(self, at: Position) -> None:
        self.start_from(self.camera().weights_at(at))

    def nudge_start(self, across: float, up: float) -> None:
        start = self.lab.descents.current.run.spot_at(0)
        self.start_from(self.camera().nudged(*start.weights, across, up))

    def start_from(self, weights: Array) -> None:
        w0, w1 = weights.tolist()
        start = Spot(w0, w1, self.framing.landscape.ruler)
        self.choose(plan=self.lab.plan.starting_from(start))
        self.running = False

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

    def take_step(self) -> None:
        self.running = False
        self.lap_began = self.age
        self.choose(plan=self.lab.descents.at_step(self.lab.descents.step + 1))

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
        if self.more or self.view.short:  # the pictures need the room
            return ""
        return tr("Click the bowl to start from there. Race tries three rates at once.")

    def help(self) -> str:
        return tr(
            "Each spot on the bowl is a line, and its height is that line's loss: the MSE. The "
            "machine cannot see the bowl. It only feels which way the loss rises, the gradient, "
            "and steps the other way. The learning rate α scales each step.\n\n"
            "If α is too small, it crawls. If α is too large, each step overshoots by more than "
            "the last, and the run diverges.\n\n"
            "Where raw x would make a long thin valley, the run uses standardised x. That is "
            "x − x̄, divided by x's standard deviation (SD). The lines are the same, but the bowl "
            "is round. To see the crawl, tick Raw x under More.\n\n"
            "Adam sizes each weight's step from its recent gradients. No run passes 100,000 steps."
        )
