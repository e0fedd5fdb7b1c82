import itertools

import numpy as np
import pytest
from pytest import approx

from game.maths.areas import share_inside
from game.maths.careful import careful_best_line
from game.maths.floats import Range
from game.maths.landscape import Landscape
from game.maths.least_absolute import least_absolute_line
from game.maths.line import Line, Points, best_line, gradient, mse
from game.maths.ruler import Spot, friendly, standardising
from tests.support import exact_line, points, refused


def random_data(seed):
    random = np.random.RandomState(seed)
    x = random.normal(random.uniform(-5, 5), 2, random.randint(3, 40))
    return Points(x, 3 - 2 * x + random.normal(size=len(x))), Line(*random.uniform(-5, 5, 2))


def test_worked_example():
    data = points([1, 2, 3], [2, 3, 5])
    assert best_line(data) == approx((1 / 3, 3 / 2), rel=1e-15)
    assert mse(Line(0, 1), data) == (1 + 1 + 4) / 3


@pytest.mark.parametrize("seed", range(20))
def test_closed_form_matches_exact_fractions(seed):
    data, _ = random_data(seed)
    assert best_line(data) == approx(exact_line(data), rel=1e-12)
    far = Points(data.x + 1e9, data.y)
    assert careful_best_line(far) == approx(exact_line(far), rel=1e-11)


@pytest.mark.parametrize("seed", range(20))
def test_landscape_and_gradients_match_the_definition(seed):
    data, line = random_data(seed)
    landscape, step = Landscape.of(data), 1e-5
    assert landscape.mse(Spot(*line)) == approx(mse(line, data), rel=1e-12)
    differences = [
        (mse(Line(*(line + move)), data) - mse(Line(*(line - move)), data)) / (2 * step)
        for move in step * np.eye(2)
    ]
    assert gradient(line, data) == approx(differences, rel=1e-6)
    assert gradient(line, landscape.stand_ins()) == approx(differences, rel=1e-6)
    on_ring = [mse(Line(*dot), data) for dot in zip(*landscape.contour(2.0), strict=True)]
    assert on_ring == approx([landscape.lowest + 4] * len(on_ring))


@pytest.mark.parametrize("seed", range(10))
def test_rate_limit_comes_from_the_largest_eigenvalue(seed):
    data, _ = random_data(seed)
    design = np.column_stack([np.ones(len(data)), data.x])
    sharpest = np.linalg.eigvalsh(2 * design.T @ design / len(data))[-1]
    assert Landscape.of(data).rate_limit == approx(2 / sharpest)


@pytest.mark.parametrize("seed", range(10))
def test_share_of_the_board_matches_counting(seed):
    data, line = random_data(seed)
    landscape = Landscape.of(data)
    w0, w1 = np.meshgrid(*[np.linspace(-4.98, 4.98, 250)] * 2)
    errors = np.mean([(y - w0 - w1 * x) ** 2 for x, y in zip(data.x, data.y, strict=True)], axis=0)
    board = Range(-5, 5)
    share = share_inside(landscape, np.array([landscape.distance(Spot(*line))]), board, board)[0]
    assert share == approx(np.mean(errors < mse(line, data)), abs=0.004)


def test_perfect_and_level_lines_leave_no_residue():
    x = np.arange(1, 8) / 10
    perfect, level = Landscape.of(Points(x, 3 * x)), Landscape.of(points(x, [0.1] * 7))
    assert (perfect.best.w0, perfect.lowest) == (0, 0)
    assert (level.best.line, level.lowest) == ((0.1, 0), 0)


@pytest.mark.parametrize(("x", "why"), [([1], "fewer than two"), ([0.1] * 3, "same x")])
def test_no_single_best_line(x, why):
    with refused(why):
        careful_best_line(points(x, range(len(x))))


@pytest.mark.parametrize(
    ("x", "centre"),
    [([-3, 4], 0), ([66.5, 70.1], 68), ([1990, 2016], 2000), ([-1001, -1003], -1002)],
)
def test_friendly_ruler_measures_from_a_round_number(x, centre):
    assert friendly(np.array(x, dtype=float)).centre == centre


def test_a_ruler_changes_weights_but_not_lines():
    data, line = random_data(1)
    ruler = standardising(data.x)
    spot = Spot.of(line, ruler)
    assert mse(Line(*spot.weights), ruler.measure(data)) == approx(mse(line, data))
    assert spot.line == approx(line)
    assert Landscape.of(data).mse(spot) == approx(mse(line, data))


def test_the_maths_works_on_plain_lists():
    line = best_line(Points([1, 2, 3], [2, 3, 5]))
    assert line == approx((1 / 3, 1.5)) and line.predict([0, 2]) == approx([1 / 3, 10 / 3])


@pytest.mark.parametrize("seed", range(20))
def test_the_least_absolute_line_beats_every_line_through_two_points(seed):
    data, _ = random_data(seed)
    data.y[0] += 40

    def total(w0, w1):
        return np.abs(data.y - w0 - w1 * data.x).sum()

    pairs = itertools.combinations(range(len(data)), 2)
    lowest = min(total(*np.polyfit(data.x[[*pair]], data.y[[*pair]], 1)[::-1]) for pair in pairs)
    assert total(*least_absolute_line(data)) == approx(lowest, rel=1e-5)
