"""What happens when the line bends: polynomials, fitted to training points and tried on others."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.maths.careful import NoSingleAnswer, without_residue, y_size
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
        self.training, self.test = training, test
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
    order = np.random.RandomState(1 + split).permutation(len(points))
    # The two ends are for training, so that no test point asks for extrapolation. Then comes a
    # point from each fifth of the range, and then any with a new x, because each degree needs
    # one more value of x that is well apart from the others.
    x, rank = points.x[order], np.full(len(points), 3)
    fifths = ((x - x.min()) / np.ptp(x) * 5).astype(int)
    rank[np.unique(x, return_index=True)[1]] = 2
    rank[np.unique(fifths, return_index=True)[1]] = 1
    rank[np.isin(order, [points.x.argmin(), points.x.argmax()])] = 0
    order = order[np.argsort(rank, kind="stable")]
    size = max(2, min(MOST_TRAINING, len(points) * 2 // 3))
    return Bends(points[order[:size]], points[order[size : size + MOST_TEST]])
