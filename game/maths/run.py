"""One descent from start to finish: its rate, its history, and when to stop."""

import math
from typing import Literal

import numpy as np

from game.maths.descent import EPSILON, OPTIMISERS
from game.maths.floats import Array, round_to_digits
from game.maths.landscape import Landscape
from game.maths.line import Line, Points, gradient
from game.maths.ruler import ORDINARY, Spot, standardising

Stopped = Literal["steps", "flat", "diverged"]

USUAL_STEPS = 100_000
MOST_STEPS = 10_000_000
MOST_VISITED = 1000  # more points than this at every step would be slow, so two stand in for them
TOO_BIG = 1e200  # a loss past this is about to overflow
THIN = 5  # a bowl this many times as long as it is wide is a valley, where descent is slow
TOO_THIN = 60  # much past this, no rate gets along the valley in the usual number of steps


def thinness(landscape: Landscape) -> float:
    """How many times as long as they are wide the bowl's rings are."""
    return 1 / (landscape.rate_limit * landscape.x_spread)


def landscape_for(points: Points, standardised: bool | None) -> Landscape:
    """The bowl to descend. None standardises x only where raw x would make a valley."""
    if not standardised:
        raw = Landscape.of(points, ORDINARY)
        if standardised is False or thinness(raw) <= THIN:
            return raw
    return Landscape.of(points, standardising(points.x))


def good_rate(landscape: Landscape, method: str, start: Spot) -> float:
    if method == "adam":
        # Adam moves each weight by about α a step, and is slow to brake. With the way down cut
        # into 200 such steps, it stops at the bottom and does not run up the other side.
        way_down = landscape.distance(start) * math.sqrt(landscape.rate_limit)
        return round_to_digits((way_down + EPSILON * landscape.rate_limit) / 200, 2)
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
        self.landscape = landscape
        self.method = method
        self.rate = rate
        self.most_steps = most_steps
        self.tolerance = tolerance
        self.steps = 0
        self.stopped: Stopped | None = None if most_steps else "steps"
        start = start.on(landscape.ruler)
        few = len(points) <= MOST_VISITED
        self._data = landscape.ruler.measure(points) if few else landscape.stand_ins()
        self._lines = OPTIMISERS[method](self._data, Line(*start.weights), rate)
        self._history = np.empty((most_steps + 1, 3))
        self._history[0] = (*start.weights, landscape.above_lowest(start))
        self._calm_steps = 0

    @property
    def standardised(self) -> bool:
        return self.landscape.ruler != ORDINARY

    @property
    def unstable(self) -> bool:
        """Whether it is bound to diverge. At the limit itself, it swings for ever."""
        limit = self.landscape.rate_limit
        return self.method == "gd" and self.rate > limit and not math.isclose(self.rate, limit)

    @property
    def history(self) -> Array:
        """A row for the start and for each step: w₀, w₁, and the MSE above the lowest."""
        return self._history[: self.steps + 1]

    def spot_at(self, step: int) -> Spot:
        return Spot(self._history.item(step, 0), self._history.item(step, 1), self.landscape.ruler)

    def above_lowest_at(self, step: int) -> float:
        """How far the MSE was above the closed form's."""
        _w0, _w1, above = self.history[step]
        return float(above)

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
        if self.unstable and above:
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
