"""One solver for many features, for polynomials and for ridge."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.maths.careful import NoSingleAnswer, without_residue
from game.maths.floats import Array, drop_residue, largest
from game.maths.line import Points
from game.maths.ruler import Ruler, standardising

MOST_DEGREE = 12


@dataclass(frozen=True, eq=False)
class Fit:
    """ŷ = intercept + Σ wⱼxⱼ, in the features' own units."""

    intercept: float
    weights: Array
    standardised: Array  # the weights of the standardised features, which ridge shrinks
    mse: float

    def predict(self, features: Array) -> Array:
        return self.intercept + features @ self.weights


def solve(features: Array, y: Array, names: Sequence[str], ridge: float = 0.0) -> Fit:
    """Minimise MSE + λ Σ wⱼ² over standardised features. The intercept is not penalised."""
    rows, columns = features.shape
    if rows < 2 or (rows <= columns and not ridge):
        raise NoSingleAnswer("too_few_rows", weights=columns + 1, rows=rows)
    for name, width in zip(names, np.ptp(features, axis=0), strict=True):
        if width == 0:
            raise NoSingleAnswer("constant_feature", name=name)

    means = features.mean(axis=0)
    spreads = features.std(axis=0)
    y_mean = y[0] + np.mean(y - y[0])

    # The singular value decomposition finds independent directions in the features, and we
    # solve along each in turn. Inverting XᵀX instead would lose twice as many digits.
    few_rows = _condensed((features - means) / spreads, y - y_mean)
    left, strengths, directions = np.linalg.svd(few_rows[:, :-1], full_matrices=False)
    real = strengths > 1e-11 * strengths[0]
    if not real.all() and not ridge:
        repeats = [n for n, part in zip(names, directions[-1], strict=True) if abs(part) > 1e-6]
        raise NoSingleAnswer("repeated_features", names=repeats[:6])
    gains = strengths[real] / (strengths[real] ** 2 + rows * ridge)
    standardised = directions[real].T @ (gains * (left.T @ few_rows[:, -1])[real])
    standardised = np.array([drop_residue(w, largest(y - y_mean)) for w in standardised])

    weights = standardised / spreads
    intercept = drop_residue(y_mean - means @ weights, largest(y))
    error = float(np.sum((few_rows[:, -1] - few_rows[:, :-1] @ standardised) ** 2)) / rows
    return Fit(
        intercept, weights, standardised, without_residue(error, largest(y) + abs(intercept))
    )


def _condensed(features: Array, y: Array) -> Array:
    """A few rows with the same best weights as all of them. They take far less memory.

    The last column is y. A QR decomposition only turns the rows, so no sum of squares changes.
    """
    width = features.shape[1] + 1
    at_once = max(width, 1_000_000 // width)
    condensed = np.zeros((0, width))
    for start in range(0, len(y), at_once):
        more = np.column_stack([features[start : start + at_once], y[start : start + at_once]])
        condensed = np.asarray(np.linalg.qr(np.vstack([condensed, more]), mode="r"))
    return condensed


@dataclass(frozen=True, eq=False)
class Curve:
    """A polynomial is a fit whose features are the powers of x."""

    fit: Fit
    ruler: Ruler

    def predict(self, x: Array) -> Array:
        return self.fit.predict(powers(self.ruler.read(x), len(self.fit.weights)))

    def weights_on(self, ruler: Ruler) -> list[float]:
        """The weights of 1, u, u² and so on, where u is x as another ruler reads it."""
        reading = np.array([ruler.centre - self.ruler.centre, ruler.unit]) / self.ruler.unit
        weights = self.fit.weights[-1:]
        with np.errstate(all="ignore"):
            for weight in [self.fit.intercept, *self.fit.weights][-2::-1]:
                weights = np.convolve(weights, reading)
                weights[0] = drop_residue(weights[0] + weight, abs(weight))
        return [float(weight) for weight in weights]


def powers(x: Array, degree: int) -> Array:
    return np.vander(x, degree + 1, increasing=True)[:, 1:]


def fit_curve(data: Points, degree: int, ridge: float = 0.0) -> Curve:
    different = len(np.unique(data.x))
    if different < 2 or (different <= degree and not ridge):
        raise NoSingleAnswer("too_few_xs", degree=degree, needed=degree + 1, different=different)
    # Powers of centred x keep more digits. Ridge is defined on the powers of x itself.
    ruler = Ruler(unit=largest(data.x)) if ridge else standardising(data.x)
    names = [f"x^{power}" for power in range(1, degree + 1)]
    return Curve(solve(powers(ruler.read(data.x), degree), data.y, names, ridge), ruler)
