"""One descent from start to finish: its rate, its history, and when to stop."""

import math
from typing import Literal

import numpy as np

from game.maths.descent import OPTIMISERS
from game.maths.floats import Array, round_to_digits
from game.maths.landscape import Landscape
from game.maths.line import Line, Points, gradient
from game.maths.ruler import Spot

Stopped = Literal["steps", "flat", "diverged"]

USUAL_STEPS = 100_000
MOST_STEPS = 10_000_000
MOST_VISITED = 1000  # more points than this at every step would be slow, so two stand in for them
TOO_BIG = 1e200  # a loss past this is about to overflow


def good_rate(landscape: Landscape, method: str, start: Spot) -> float:
    if method == "adam":  # it moves a weight by about α a step, so α is a small part of the error
        return round_to_digits(0.05 * (math.sqrt(landscape.mse(start)) or 1.0), 2)
    return round_to_digits(0.4 * landscape.rate_limit, 2)


def usual_tolerance(landscape: Landscape) -> float:
    """Tiny beside the variance of y, whatever the units of y are."""
    return round_to_digits(1e-12 * (landscape.y_spread**2 or landscape.y_mean**2 or 1.0), 1)


class Run:
    """It takes steps only when asked, and remembers them all."""

    def __init__(
        self,
        points: Points,
        landscape: Landscape,
        start: Spot,
        method: str,
        rate: float,
        most_steps: int,
        tolerance: float,
    ) -> None:
        self.landscape, self.method, self.rate = landscape, method, rate
        self.most_steps, self.tolerance = most_steps, tolerance
        self.steps = 0
        self.stopped: Stopped | None = None if most_steps else "steps"
        few, start = len(points) <= MOST_VISITED, start.on(landscape.ruler)
        self._data = landscape.ruler.measure(points) if few else landscape.stand_ins()
        self._lines = OPTIMISERS[method](self._data, Line(*start.weights), rate)
        self._history = np.empty((most_steps + 1, 3))
        self._history[0] = (*start.weights, landscape.above_lowest(start))
        self._unstable = method == "gd" and rate > landscape.rate_limit
        self._calm_steps = 0

    @property
    def history(self) -> Array:
        """A row for the start and for each step: w₀, w₁, and the MSE above the lowest."""
        return self._history[: self.steps + 1]

    def spot_at(self, step: int) -> Spot:
        return Spot(self._history.item(step, 0), self._history.item(step, 1), self.landscape.ruler)

    def gradient_at(self, step: int) -> tuple[float, float]:
        spot = self.spot_at(step)
        return gradient(Line(*spot.weights), self._data) if self._history[step, 2] else (0.0, 0.0)

    def advance_to(self, step: int) -> None:
        while self.steps < step and not self.stopped:
            w0, w1 = next(self._lines)
            above = self.landscape.above_lowest(Spot(w0, w1, self.landscape.ruler))
            if not above < TOO_BIG:  # written this way round to catch NaN too
                self.stopped = "diverged"
                return
            improvement = self._history.item(self.steps, 2) - above
            self.steps += 1
            self._history[self.steps] = (w0, w1, above)
            self._calm_steps = self._calm_steps + 1 if abs(improvement) < self.tolerance else 0
            self.stopped = self._reason_to_stop(above, improvement)

    def _reason_to_stop(self, above: float, improvement: float) -> Stopped | None:
        out_of_steps = self.steps == self.most_steps
        if self._unstable and above:
            # Carry on for a few overshoots, so that there is something to see.
            if improvement < 0 and (out_of_steps or above > 100 * self._history.item(0, 2)):
                return "diverged"
        # Other methods swing past the bottom, and at each turn their loss stands still a moment.
        elif self._calm_steps >= (1 if self.method == "gd" else 10):
            return "flat"
        return "steps" if out_of_steps else None

    def arrived(self) -> bool:
        """Whether it ended on the best line, as near as the eye can tell on the data."""
        size = self.landscape.y_spread or math.sqrt(self._history.item(0, 2))
        return self.landscape.distance(self.spot_at(self.steps)) <= 1e-3 * size
