"""What happens when the line bends: polynomials, fitted to some points and tested on the rest."""

from dataclasses import dataclass

import numpy as np

from game.maths.careful import NoSingleAnswer, without_residue, y_size
from game.maths.least_squares import MOST_DEGREE, Curve, fit_curve
from game.maths.line import Points

MOST_FITTED = 15  # with many more, even degree 12 has too little freedom to go wild
MOST_HELD_OUT = 3000


@dataclass(frozen=True)
class Bend:
    curve: Curve
    held_out_mse: float


class Bends:
    """One for each degree that has a single best curve."""

    def __init__(self, points: Points) -> None:
        order = np.random.RandomState(1).permutation(len(points))
        # The two ends are fitted first, so that no held-out point asks for extrapolation.
        # Then comes a point from each fifth of the range, and then any with a new x, because
        # each degree needs one more value of x that is well apart from the others.
        x, rank = points.x[order], np.full(len(points), 3)
        fifths = ((x - x.min()) / np.ptp(x) * 5).astype(int)
        rank[np.unique(x, return_index=True)[1]] = 2
        rank[np.unique(fifths, return_index=True)[1]] = 1
        rank[np.isin(order, [points.x.argmin(), points.x.argmax()])] = 0
        order = order[np.argsort(rank, kind="stable")]
        fitted = max(2, min(MOST_FITTED, len(points) * 2 // 3))
        self.fitted = points[order[:fitted]]
        self.held_out = points[order[fitted : fitted + MOST_HELD_OUT]]
        self.by_degree: dict[int, Bend] = {}
        for degree in range(1, MOST_DEGREE + 1 if len(self.held_out) else 0):
            try:
                curve = fit_curve(self.fitted, degree)
            except NoSingleAnswer:
                break
            residuals = (self.held_out.y - curve.predict(self.held_out.x)).clip(-1e140, 1e140)
            error = without_residue(float(np.mean(residuals**2)), 100 * y_size(points))
            self.by_degree[degree] = Bend(curve, error)
