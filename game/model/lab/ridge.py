"""Where ridge helps: a model that is trained on too few points, and tried on the others."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.maths.careful import NoSingleAnswer
from game.maths.floats import Array
from game.maths.least_squares import solve
from game.model.data.features import matrix
from game.model.lab.held_fixed import HeldFixed

RIDGES = (0.0, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0)
DRAWS = 41
MOST_TEST = 500


class RidgeTrial(NamedTuple):
    """For each of RIDGES, the median MSE over many draws of the training points."""

    size: int
    training: Array
    test: Array

    @property
    def best(self) -> int:
        return int(self.test.argmin())

    @property
    def helps(self) -> bool:
        return bool(self.test[self.best] < 0.95 * self.test[0])


@lru_cache(maxsize=1)
def ridge_trial(model: HeldFixed) -> RidgeTrial | None:
    """None where there are too few points to spare any, or no draw has a single answer."""
    features = matrix(model.features)
    y = model.points.y
    names = [""] * len(model.features)
    size = len(names) + 3
    if len(y) < size + 3:
        return None
    random = np.random.RandomState(0)
    pool = random.permutation(len(y))[: 4 * MOST_TEST]
    training_errors = []
    test_errors = []
    for _ in range(10 * DRAWS):
        training, test = np.split(random.permutation(pool)[: size + MOST_TEST], [size])
        try:
            fits = [solve(features[training], y[training], names, ridge) for ridge in RIDGES]
        except NoSingleAnswer:
            continue
        training_errors.append([fit.mse for fit in fits])
        test_errors.append([np.mean((y[test] - fit.predict(features[test])) ** 2) for fit in fits])
        if len(test_errors) == DRAWS:
            break
    if len(test_errors) < 5:
        return None
    return RidgeTrial(size, np.median(training_errors, axis=0), np.median(test_errors, axis=0))
