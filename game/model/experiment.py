"""The lab's descents: several runs from one start, and honest words about each."""

import math
from typing import NamedTuple

import numpy as np

from game.maths.descent import USUAL_STEPS, Run, good_rate, usual_tolerance
from game.maths.floats import Range, round_to_digits
from game.maths.landscape import Landscape
from game.maths.line import Line, Points
from game.maths.ruler import Ruler, standardising
from game.model.board import Board, usual_miss
from game.model.duel import Duel
from game.model.text import count, number

METHOD_NAMES = {"gd": "Gradient descent", "adam": "Adam"}
STOPPING_RULES = (None, 10, 100, 1000, USUAL_STEPS)  # None: when the loss goes flat
PRESETS = ("Too small", "Good", "Too large")
RACERS = ("Too small", "Too large", "Good")  # the good one last, so that it is the current run
MOST_TRIALS = 4


class Trial:
    """A run, and how much of it has been shown."""

    def __init__(self, run: Run, ruler: Ruler, style: int) -> None:
        self.run, self.ruler, self.style = run, ruler, style
        self.show(0)

    def show(self, step: int) -> None:
        self.run.advance_to(step + 1)  # one ahead, so that the next step can be explained
        self.step = max(0, min(step, self.run.steps))

    @property
    def finished(self) -> bool:
        return self.run.stopped is not None and self.step == self.run.steps

    @property
    def standardised(self) -> bool:
        return self.ruler != Ruler()

    @property
    def line(self) -> Line:
        return self.run.line_at(self.step)

    @property
    def above_lowest(self) -> float:
        return self.run.landscape.above_lowest(self.line)

    def first_step_below(self, above_lowest: float) -> int | None:
        better = self.run.history[: self.step + 1, 2] < above_lowest
        return int(np.argmax(better)) if better.any() else None


class Recipe(NamedTuple):
    method: str
    standardised: bool
    rate: float
    steps: int | None


class Experiment:
    def __init__(self, points: Points, start: Line) -> None:
        """Raises NoSingleAnswer if there is no one best line to descend to."""
        self.points = points
        self._landscapes = {False: Landscape.of(points)}
        self._rulers = {False: Ruler(), True: standardising(points.x)}
        self._landscapes[True] = Landscape.of(self._rulers[True].measure(points))
        self.start = start  # in ordinary weights
        self.recipe = Recipe("gd", False, 0.0, None)
        self.trials: list[Trial] = []  # the last is the current one
        self.racing = False
        self.change(self.recipe._replace(rate=self.preset("Good")))

    @property
    def ruler(self) -> Ruler:
        return self._rulers[self.recipe.standardised]

    @property
    def landscape(self) -> Landscape:
        return self._landscapes[self.recipe.standardised]

    @property
    def trial(self) -> Trial:
        return self.trials[-1]

    @property
    def live(self) -> list[Trial]:
        return self.trials if self.racing else self.trials[-1:]

    @property
    def step(self) -> int:
        return max(trial.step for trial in self.live)

    @property
    def finished(self) -> bool:
        return all(trial.finished for trial in self.live)

    def show(self, step: int) -> None:
        for trial in self.live:
            trial.show(step)

    def preset(self, name: str) -> float:
        method = self.recipe.method
        good = good_rate(self.landscape, method, self.ruler.from_ordinary(self.start))
        too_large = 1.1 * self.landscape.rate_limit if method == "gd" else 30 * good
        return round_to_digits(
            {"Too small": good / 30, "Good": good, "Too large": too_large}[name], 2
        )

    def change(self, recipe: Recipe) -> None:
        """Begin a new run. Earlier ones stay for comparison, if they got anywhere."""
        self.recipe, self.racing = recipe, False
        self.trials = [trial for trial in self.trials if trial.step][1 - MOST_TRIALS :]
        self._add_trial()

    def switch(self, method: str, standardised: bool) -> None:
        """Another method or ruler needs another rate, so go back to a good one."""
        self.recipe = self.recipe._replace(method=method, standardised=standardised)
        self.change(self.recipe._replace(rate=self.preset("Good")))

    def start_from(self, line: Line) -> None:
        self.start, self.trials, self.racing = line, [], False
        self._add_trial()

    def race(self) -> None:
        self.trials, self.racing = [], True
        for name in RACERS:
            self.recipe = self.recipe._replace(rate=self.preset(name))
            self._add_trial()

    def _add_trial(self) -> None:
        method, _, rate, steps = self.recipe
        tolerance = 0.0 if steps else usual_tolerance(self.landscape)
        start = self.ruler.from_ordinary(self.start)
        run = Run(self.landscape, start, method, rate, steps or USUAL_STEPS, tolerance)
        unused = set(range(MOST_TRIALS)) - {trial.style for trial in self.trials}
        self.trials.append(Trial(run, self.ruler, min(unused)))

    def board(self) -> Board:
        """Centred on the optimum, with room for the start and for its first fall to the valley."""
        landscape, (best0, best1) = self.landscape, self.landscape.best
        w0, w1 = self.ruler.from_ordinary(self.start)
        x_size = math.hypot(landscape.x_mean, landscape.x_spread)
        fall = (w0 - best0) * landscape.x_mean / x_size**2
        least = usual_miss(landscape) / landscape.x_spread / 3
        across = 1.3 * max(abs(w0 - best0), least * x_size)
        up = 1.3 * max(abs(w1 - best1), abs(fall), least)
        if 0.25 < across / up < 4 or self.recipe.standardised:
            across = up = max(across, up)
        return Board(Range(best0 - across, best0 + across), Range(best1 - up, best1 + up))


def why_it_stopped(run: Run) -> str:
    """Why, after how many steps, and how far from the best it ended."""
    steps = count(run.steps, "step")
    above = number(run.landscape.above_lowest(run.line_at(run.steps)))
    ended = f"Its MSE is {above} above the closed form's"
    if run.stopped == "diverged":
        stable = f"Rates below {number(run.landscape.rate_limit)} are stable here."
        advice = stable if run.method == "gd" else "Use a smaller rate."
        return f"Diverged after {steps}: it overshoots more and more. {ended}. {advice}"
    if run.stopped == "flat":
        why = f"Stopped after {steps}: the loss changed by less than {number(run.tolerance, 1, 0)}."
    else:
        why = f"Stopped at the limit of {steps}."
    return f"{why} {ended}: {'it has arrived' if run.arrived() else 'this is not the optimum'}."


def commentary(experiment: Experiment, duel: Duel | None) -> str:
    """How the current run, or each run in a race, is doing."""
    trial = experiment.trial
    if experiment.racing:
        text = "\n".join(map(_in_brief, RACERS, experiment.trials)) + "\n"
    elif trial.finished:
        text = why_it_stopped(trial.run) + " "
    elif trial.step:
        text = f"The MSE is {number(trial.above_lowest)} above the closed form's. "
    else:
        text = "Press Step or Run. The arrow points against the gradient: downhill. "
    if duel and trial.step:
        who = RACERS[-1] if experiment.racing else "It"
        whom = "both players" if duel.winner is None else "the winner"
        steps = trial.first_step_below(duel.above_lowest(duel.best_of_all))
        if steps is not None:
            text += f"{who} beat {whom} in {count(steps, 'step')}."
        else:
            text += f"{who} {'did not beat' if trial.finished else 'has yet to beat'} {whom}."
    return text.strip()


def _in_brief(name: str, trial: Trial) -> str:
    reasons = {"flat": "flat after ", "steps": "limit of ", "diverged": "diverged at ", None: ""}
    why = reasons[trial.run.stopped if trial.finished else None] + count(trial.step, "step")
    return f"{name}: {why}, lowest + {number(trial.above_lowest, 2, 0)}"
