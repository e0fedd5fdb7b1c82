"""Gradient descent: feel the slope, step downhill, and repeat."""

import math
from collections.abc import Callable, Iterator
from typing import Literal

import numpy as np

from game.maths.floats import Array, round_to_digits
from game.maths.landscape import Landscape
from game.maths.line import Line

Stopped = Literal["steps", "flat", "diverged"]

USUAL_STEPS = 100_000
MOST_STEPS = 10_000_000
TOO_BIG = 1e200  # a loss past this is about to overflow


def gradient_descent(landscape: Landscape, line: Line, rate: float) -> Iterator[Line]:
    """w ← w − α·∂L/∂w, for both weights together."""
    while True:
        slope0, slope1 = landscape.gradient(line)
        line = Line(line.w0 - rate * slope0, line.w1 - rate * slope1)
        yield line


def adam(landscape: Landscape, line: Line, rate: float) -> Iterator[Line]:
    """Each weight follows its recent average slope, divided by that slope's usual size.

    The constants are those of Kingma and Ba (2015).
    """
    average, square = [0.0, 0.0], [0.0, 0.0]
    weights = list(line)
    step = 0
    while True:
        step += 1
        for i, slope in enumerate(landscape.gradient(line)):
            average[i] = 0.9 * average[i] + 0.1 * slope
            square[i] = 0.999 * square[i] + 0.001 * slope * slope
            # Both averages begin at zero, so early on they are scaled up to make up for it.
            size = math.sqrt(square[i] / (1 - 0.999**step))
            weights[i] -= rate * average[i] / (1 - 0.9**step) / (size + 1e-8)
        line = Line(*weights)
        yield line


OPTIMISERS: dict[str, Callable[[Landscape, Line, float], Iterator[Line]]] = {
    "gd": gradient_descent,
    "adam": adam,
}


def good_rate(landscape: Landscape, method: str, start: Line) -> float:
    if method == "gd":
        return round_to_digits(0.4 * landscape.rate_limit, 2)
    # Adam moves a weight by about α a step, so α is a small part of the starting error.
    return round_to_digits(0.05 * (math.sqrt(landscape.mse(start)) or 1.0), 2)


def usual_tolerance(landscape: Landscape) -> float:
    """Tiny beside the variance of y, whatever the units of y are."""
    return round_to_digits(1e-12 * (landscape.y_spread**2 or 1.0), 1)


class Run:
    """One descent. It takes steps only when asked, and remembers them all."""

    def __init__(
        self,
        landscape: Landscape,
        start: Line,
        method: str,
        rate: float,
        most_steps: int,
        tolerance: float,
    ) -> None:
        self.landscape, self.method, self.rate = landscape, method, rate
        self.most_steps, self.tolerance = most_steps, tolerance
        self.steps = 0
        self.stopped: Stopped | None = None if most_steps else "steps"
        self._lines = OPTIMISERS[method](landscape, start, rate)
        self._history = np.empty((most_steps + 1, 3))
        self._history[0] = (*start, landscape.above_lowest(start))
        self._unstable = method == "gd" and rate > landscape.rate_limit
        self._calm_steps = 0

    @property
    def history(self) -> Array:
        """A row for the start and for each step: w₀, w₁, and the MSE above the lowest."""
        return self._history[: self.steps + 1]

    def line_at(self, step: int) -> Line:
        return Line(*self._history[step, :2].tolist())

    def advance_to(self, step: int) -> None:
        while self.steps < step and not self.stopped:
            line = next(self._lines)
            above = self.landscape.above_lowest(line)
            if not above < TOO_BIG:  # written this way round to catch NaN too
                self.stopped = "diverged"
                return
            improvement = self._history.item(self.steps, 2) - above
            self.steps += 1
            self._history[self.steps] = (*line, above)
            self._calm_steps = self._calm_steps + 1 if abs(improvement) < self.tolerance else 0
            self.stopped = self._reason_to_stop(above, improvement)

    def _reason_to_stop(self, above: float, improvement: float) -> Stopped | None:
        out_of_steps = self.steps == self.most_steps
        if self._unstable and above:
            # Carry on for a few overshoots, so that there is something to see.
            if improvement < 0 and (out_of_steps or above > 100 * self._history.item(0, 2)):
                return "diverged"
        # Adam swings past the bottom, and at each turn its loss stands still for a moment.
        elif self._calm_steps >= (10 if self.method == "adam" else 1):
            return "flat"
        return "steps" if out_of_steps else None

    def arrived(self) -> bool:
        """Whether it ended on the best line, as near as the eye can tell on the data."""
        size = self.landscape.y_spread or math.sqrt(self._history.item(0, 2))
        return self.landscape.distance(self.line_at(self.steps)) <= 1e-3 * size
