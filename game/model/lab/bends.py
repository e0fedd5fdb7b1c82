"""What happens when the line bends: polynomials, fitted to training points and tried on others."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.maths.careful import NoSingleAnswer, without_residue, y_size
from game.maths.floats import Array, Indices
from game.maths.least_squares import MOST_DEGREE, Curve, fit_curve
from game.maths.line import Points

MOST_TRAINING = 15  # with many more, even degree 12 has too little freedom to go wild
MOST_TEST = 3000


@dataclass(frozen=True)
class Bend:
    """One fitted curve, and how it did on the test points."""

    curve: Curve
    test_mse: float


class Bends:
    """One for each degree that has a single best curve."""

    def __init__(self, training: Points, test: Points) -> None:
        self.training = training
        self.test = test
        self.by_degree: dict[int, Bend] = {}
        for degree in range(1, MOST_DEGREE + 1 if len(test) else 0):
            try:
                curve = fit_curve(training, degree)
            except NoSingleAnswer:
                break
            residuals = (test.y - curve.predict(test.x)).clip(-1e140, 1e140)
            error = without_residue(float(np.mean(residuals**2)), 100 * y_size(training))
            self.by_degree[degree] = Bend(curve, error)

    def best_up_to(self, most: int) -> int:
        """The degree that does best on the test points."""
        return min(range(1, most + 1), key=lambda degree: self.by_degree[degree].test_mse)


@lru_cache(maxsize=1)
def split_and_bend(points: Points, split: int) -> Bends:
    training, test = _split(points, split)
    return Bends(training, test)


def _split(points: Points, split: int) -> tuple[Points, Points]:
    """Both kinds of point are spread along x, so that a test error is not the fault of a gap.

    The two ends are always for training, so that no test point asks for extrapolation.
    """
    random = np.random.RandomState(1 + split)
    shuffled = points[random.permutation(len(points))]  # so that equal xs come in any order
    in_order = shuffled[np.argsort(shuffled.x, kind="stable")]
    everyone = np.arange(len(points))
    size = max(2, len(points) * 2 // 3)
    if size <= MOST_TRAINING:
        test = _kept_back(len(points), len(points) - size, random)
        training = np.delete(everyone, test)
    else:
        training = _spread_out(in_order.x, random)
        test = random.permutation(np.delete(everyone, training))[:MOST_TEST]
    return in_order[training], in_order[test]


def next_split(points: Points, split: int) -> int:
    """A few points have few splits, so one that repeats this one is passed over."""
    now, _ = _split(points, split)
    for later in range(split + 1, split + 9):
        then, _ = _split(points, later)
        if not (np.array_equal(now.x, then.x) and np.array_equal(now.y, then.y)):
            break
    return later


def _kept_back(n: int, wanted: int, random: np.random.RandomState) -> Indices:
    """One test point from each stretch of a few points. No two are neighbours, if n allows."""
    chosen: list[int] = []
    stretches = np.array_split(np.arange(1, n - 1), wanted) if wanted else []
    for stretch in stretches:
        apart = [one for one in stretch if one - 1 not in chosen]
        chosen.append(random.choice(apart or list(stretch)))
    return np.array(chosen, dtype=np.intp)


def _spread_out(x: Array, random: np.random.RandomState) -> Indices:
    """Training points at roughly even steps along x, which is in order."""
    # Steps by value alone would starve a crowd of points, and steps by count a long tail.
    by_value = (x - x[0]) / (x[-1] - x[0])
    by_count = np.linspace(0, 1, len(x))
    along = (by_value + by_count) / 2
    chosen = [0, len(x) - 1]
    for step in range(1, MOST_TRAINING - 1):
        aim = (step + random.uniform(-0.5, 0.5)) / (MOST_TRAINING - 1)
        distance = abs(along - aim)
        distance[np.isin(x, x[chosen])] += 0.1  # each degree needs one more value of x
        distance[chosen] = np.inf
        chosen.append(int(distance.argmin()))
    return np.array(chosen)
