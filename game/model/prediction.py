"""What a line says, where it has no business saying it, and what happens when it bends."""

from dataclasses import dataclass

import numpy as np

from game.maths.floats import Range, exponent
from game.maths.least_squares import MOST_DEGREE, Curve, fit_curve
from game.maths.line import NoSingleAnswer, Points, mean_square
from game.model.datasets import Dataset
from game.model.text import number

MOST_FITTED = 15  # with many more, even degree 12 has too little freedom to go wild
MOST_HELD_OUT = 3000


def slope_sentence(dataset: Dataset, slope: float) -> str:
    """It compares cases with each other. It never says that changing x would change y."""
    about, x, y = dataset.about, dataset.x, dataset.y
    if slope == 0:
        return f"The best line is level: it predicts the same {y.name} for any {x.name}."
    change = f"{y.amount(number(abs(slope)))} {about.directions[slope < 0]}"
    if about.slope:
        return about.slope.format(change)
    return f"Where {x.name} is {x.amount('1')} higher, {y.name} is about {change}, on average."


def caution(dataset: Dataset, x: float, prediction: float) -> str:
    """What to say about a prediction at this x."""
    covered = Range.of(dataset.points.x)
    digits = 3 + exponent(max(1.0, covered.reach / covered.span))
    low, high = (dataset.x.amount(number(end, digits, 0)) for end in covered)
    if covered.holds(x):
        text = f"This is inside the range that the data covers, {low} to {high}."
    else:
        text = f"The data knows nothing here. It only covers {low} to {high}."
    if prediction < 0 < dataset.points.y.min():
        text += f" The prediction is negative, though no {dataset.y.name} in the data is."
    return text


@dataclass(frozen=True)
class Bend:
    curve: Curve
    held_out_mse: float


class Bends:
    """A polynomial of every degree, fitted to some of the points and tested on the others."""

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
        self.why_no_more = "It takes three points: two to fit, and one to hold out."
        for degree in range(1, MOST_DEGREE + 1 if len(self.held_out) else 0):
            try:
                curve = fit_curve(self.fitted, degree)
            except NoSingleAnswer:
                different = len(np.unique(self.fitted.x))
                self.why_no_more = (
                    f"From degree {degree} up there is no single best curve. The fitted points "
                    f"have too few well-separated values of x: {different} at most."
                )
                break
            residuals = (self.held_out.y - curve.predict(self.held_out.x)).clip(-1e140, 1e140)
            self.by_degree[degree] = Bend(curve, mean_square(residuals, 100 * points.y_size))
