from fractions import Fraction

import numpy as np
import pytest
from pytest import approx

from game.maths.least_squares import fit_curve, solve
from game.maths.ruler import ORDINARY
from tests.support import exact_weights, points, refused


def ridge_penalties(columns, ridge):
    """λ on a standardised weight is n·λ·variance on the ordinary one."""
    columns = [[Fraction(value) for value in column] for column in columns]
    return [Fraction(ridge) * (sum(v * v for v in c) - sum(c) ** 2 / len(c)) for c in columns]


@pytest.mark.parametrize("ridge", [0, 0.5])
@pytest.mark.parametrize("seed", range(5))
def test_badly_scaled_and_nearly_repeated_columns(seed, ridge):
    random = np.random.RandomState(seed)
    trend = np.arange(16.0)
    columns = [1950 + trend, 1e5 * trend + random.normal(0, 3e3, 16), random.normal(0, 1e-3, 16)]
    y = random.normal(6e4, 1e3, 16)
    fit = solve(np.column_stack(columns), y, "abc", ridge)
    expected = exact_weights(columns, y, ridge_penalties(columns, ridge))
    assert [fit.intercept, *fit.weights] == approx(expected, rel=1e-11)
    assert fit.mse == approx(np.mean((y - fit.predict(np.column_stack(columns))) ** 2))


@pytest.mark.parametrize("ridge", [0, 0.1])
@pytest.mark.parametrize(("offset", "degree"), [(0, 3), (0, 12), (1990, 5)])
def test_polynomials_match_exact_fractions(offset, degree, ridge):
    data = points(offset + np.arange(20), np.random.RandomState(0).normal(size=20))
    columns = [[int(x) ** power for x in data.x] for power in range(1, degree + 1)]
    expected = exact_weights(columns, data.y, ridge_penalties(columns, ridge))
    assert fit_curve(data, degree, ridge).weights_on(ORDINARY) == approx(expected, rel=1e-6)


def test_repeated_columns_are_named_unless_ridge_settles_it():
    celsius, other = np.array([1.1, 4.3, 9.7, 12.2, 20.1]), np.array([3.0, 1, 4, 1, 5])
    features = np.column_stack([celsius, other, 1.8 * celsius + 32])
    with refused(r"repeat each other.*: C, F\."):
        solve(features, other**2, ["C", "other", "F"])
    first, _, last = solve(features, other**2, "abc", 0.1).standardised
    assert first == approx(last)


def test_too_little_data():
    with refused("need at least 3 rows"):
        solve(np.eye(2), np.ones(2), "ab")
    with refused("b never varies"):
        solve(np.array([[1.0, 2], [2, 2], [4, 2]]), np.ones(3), "ab")
    with refused("needs 3 different values"):
        fit_curve(points([1, 1, 2, 2], [1, 2, 3, 4]), 2)


def test_a_fit_too_large_to_take_at_once_agrees_with_numpy():
    random = np.random.RandomState(0)
    features = random.normal(size=(25_000, 99))
    y = features[:, 0] + random.normal(size=25_000)
    weights, squares, *_ = np.linalg.lstsq(np.column_stack([np.ones(25_000), features]), y, None)
    fit = solve(features, y, [""] * 99)
    assert [fit.intercept, *fit.weights] == approx(weights) and fit.mse == approx(
        squares[0] / 25_000
    )
