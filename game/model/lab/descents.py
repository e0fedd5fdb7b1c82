"""The lab's descents. A Plan holds what was chosen, and Descents works out the runs."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.maths.floats import round_to_digits
from game.maths.landscape import Landscape
from game.maths.line import Points
from game.maths.ruler import ORDINARY, Spot
from game.maths.run import USUAL_STEPS, Run, good_rate, landscape_for, usual_tolerance

STOPPING_RULES = (None, 10, 100, 1000, USUAL_STEPS)  # None: when the loss goes flat
MOST_TRIALS = 4


class Preset(Enum):
    SMALL = auto()
    GOOD = auto()
    LARGE = auto()


RACERS = (Preset.SMALL, Preset.LARGE, Preset.GOOD)  # the good one last, so that it is current


class Trial(NamedTuple):
    """How to descend, and how much of that has been shown."""

    method: str = "gd"
    standardised: bool | None = None  # None for only where raw x would crawl
    rate: float | None = None  # None for a good one
    limit: int | None = None
    step: int = 0
    style: int = 0


class Plan(NamedTuple):
    start: Spot
    trials: tuple[Trial, ...] = (Trial(),)  # the last is the current one
    racing: bool = False

    @property
    def begun(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.step]

    def starting_from(self, spot: Spot) -> "Plan":
        return Plan(spot, (self.trials[-1]._replace(step=0, style=0),))

    def trying(self, trial: Trial) -> "Plan":
        """Begin a new run. Earlier ones stay for comparison, if they got anywhere."""
        kept = self.begun[1 - MOST_TRIALS :]
        unused = set(range(MOST_TRIALS)) - {earlier.style for earlier in kept}
        return Plan(self.start, (*kept, trial._replace(step=0, style=min(unused))))


@dataclass(frozen=True)
class Progress:
    """A run, as far as it has been shown."""

    run: Run
    step: int
    style: int

    @property
    def finished(self) -> bool:
        return self.run.stopped is not None and self.step == self.run.steps

    @property
    def arrived(self) -> bool:
        return self.finished and self.run.arrived()

    @property
    def spot(self) -> Spot:
        return self.run.spot_at(self.step)

    @property
    def above_lowest(self) -> float:
        return self.run.landscape.above_lowest(self.spot)

    def first_step_below(self, above_lowest: float) -> int | None:
        better = self.run.history[: self.step + 1, 2] < above_lowest
        return int(np.argmax(better)) if better.any() else None


_landscape = lru_cache(maxsize=3)(landscape_for)  # it visits every point, and each run needs it


def _watchable_rate(landscape: Landscape, method: str, start: Spot) -> float:
    """In a round bowl a good rate would be all but there in two steps, so take half of it."""
    rate = good_rate(landscape, method, start)
    if landscape.ruler == ORDINARY or method == "adam":
        return rate
    return round_to_digits(rate / 2, 2)


@lru_cache(maxsize=2 * MOST_TRIALS)
def _run(points: Points, start: Spot, trial: Trial) -> Run:
    landscape = _landscape(points, trial.standardised)
    rate = trial.rate or _watchable_rate(landscape, trial.method, start)
    tolerance = 0.0 if trial.limit else usual_tolerance(landscape)
    return Run(points, landscape, start, trial.method, rate, trial.limit or USUAL_STEPS, tolerance)


def progress(points: Points, start: Spot, trial: Trial) -> Progress:
    run = _run(points, start, trial._replace(step=0, style=0))
    run.advance_to(trial.step + 1)  # one ahead, so that the next step can be explained
    return Progress(run, min(trial.step, run.steps), trial.style)


class Descents:
    def __init__(self, points: Points, plan: Plan) -> None:
        """Raises NoSingleAnswer if there is no one best line to descend to."""
        self.plan = plan
        self.trial = plan.trials[-1]
        self.all = [progress(points, plan.start, trial) for trial in plan.trials]
        self.live = self.all if plan.racing else self.all[-1:]
        self.current = self.all[-1]
        self.landscape = self.current.run.landscape
        self.step = max(one.step for one in self.live)
        self.finished = all(one.finished for one in self.live)
        self.found_the_best = any(one.arrived for one in self.all)

    def rate(self, preset: Preset) -> float:
        good = _watchable_rate(self.landscape, self.trial.method, self.plan.start)
        too_large = 1.1 * self.landscape.rate_limit if self.trial.method == "gd" else 30 * good
        rates = {Preset.SMALL: good / 20, Preset.GOOD: good, Preset.LARGE: too_large}
        return round_to_digits(rates[preset], 2)

    def at_step(self, step: int) -> Plan:
        trials = self.plan.trials
        resting = len(self.all) - len(self.live)
        moved = (trial._replace(step=step) for trial in trials[resting:])
        return self.plan._replace(trials=(*trials[:resting], *moved))

    def race(self) -> Plan:
        racers = (
            self.trial._replace(rate=self.rate(preset), step=0, style=style)
            for style, preset in enumerate(RACERS)
        )
        return Plan(self.plan.start, tuple(racers), racing=True)
