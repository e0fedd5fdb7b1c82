"""The lab's descents. A Plan holds what was chosen, and Descents works out the runs."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.maths.floats import Range, round_to_digits
from game.maths.landscape import Landscape
from game.maths.line import Points
from game.maths.ruler import ORDINARY, Spot, standardising
from game.maths.run import USUAL_STEPS, Run, good_rate, usual_tolerance
from game.model.play.board import Board, usual_miss

STOPPING_RULES = (None, 10, 100, 1000, USUAL_STEPS)  # None: when the loss goes flat
MOST_TRIALS = 4
THIN_VALLEY = 25  # how many times sharper one way than the other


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
    def standardised(self) -> bool:
        return self.run.landscape.ruler != ORDINARY

    @property
    def spot(self) -> Spot:
        return self.run.spot_at(self.step)

    @property
    def above_lowest(self) -> float:
        return self.run.landscape.above_lowest(self.spot)

    def first_step_below(self, above_lowest: float) -> int | None:
        better = self.run.history[: self.step + 1, 2] < above_lowest
        return int(np.argmax(better)) if better.any() else None


@lru_cache(maxsize=3)
def _landscape(points: Points, standardised: bool | None) -> Landscape:
    if standardised is None:
        raw = _landscape(points, False)
        sharpest = 1 / raw.rate_limit  # the two curvatures multiply to var(x)
        return _landscape(points, sharpest**2 / raw.x_spread**2 > THIN_VALLEY)
    return Landscape.of(points, standardising(points.x) if standardised else ORDINARY)


def _watchable_rate(landscape: Landscape, method: str, start: Spot) -> float:
    """In a round bowl a good rate would be all but there in two steps, so take half of it."""
    rate = good_rate(landscape, method, start)
    return (
        round_to_digits(rate / 2, 2) if landscape.ruler != ORDINARY and method != "adam" else rate
    )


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
        self.points, self.plan, self.trial = points, plan, plan.trials[-1]
        self.all = [progress(points, plan.start, trial) for trial in plan.trials]
        self.live = self.all if plan.racing else self.all[-1:]
        self.current = self.all[-1]
        self.landscape = self.current.run.landscape
        self.step = max(one.step for one in self.live)
        self.finished = all(one.finished for one in self.live)

    def rate(self, preset: Preset) -> float:
        good = _watchable_rate(self.landscape, self.trial.method, self.plan.start)
        too_large = 1.1 * self.landscape.rate_limit if self.trial.method == "gd" else 30 * good
        rates = {Preset.SMALL: good / 20, Preset.GOOD: good, Preset.LARGE: too_large}
        return round_to_digits(rates[preset], 2)

    def at_step(self, step: int) -> Plan:
        trials, resting = self.plan.trials, len(self.all) - len(self.live)
        moved = (trial._replace(step=max(0, step)) for trial in trials[resting:])
        return self.plan._replace(trials=(*trials[:resting], *moved))

    def race(self) -> Plan:
        racers = (
            self.trial._replace(rate=self.rate(preset), step=0, style=style)
            for style, preset in enumerate(RACERS)
        )
        return Plan(self.plan.start, tuple(racers), racing=True)

    def board(self) -> Board:
        """Centred on the optimum, with room for the start and for its first fall to the valley."""
        landscape, (best0, best1) = self.landscape, self.landscape.best.weights
        w0, w1 = self.current.run.spot_at(0).weights
        x_size = math.hypot(landscape.x_mean, landscape.x_spread)
        fall = (w0 - best0) * landscape.x_mean / x_size**2
        least = usual_miss(landscape) / landscape.x_spread / 3
        across = 1.3 * max(abs(w0 - best0), least * x_size)
        up = 1.3 * max(abs(w1 - best1), abs(fall), least)
        if 0.25 < across / up < 4 or self.current.standardised:
            across = up = max(across, up)
        sides = Range(best0 - across, best0 + across), Range(best1 - up, best1 + up)
        return Board(*sides, landscape.ruler)
