import numpy as np
import pytest
from pytest import approx

from game.maths.landscape import Landscape
from game.maths.line import Line, gradient
from game.maths.ruler import Spot
from game.maths.run import Run, good_rate, usual_tolerance
from scripts.standard import make_match
from tests.support import points

DOUBLES = points([1, 2, 3], [2, 4, 6])
ORIGIN = Spot(0.0, 0.0)


def descend(data, rate, steps=10_000, tolerance=0.0, method="gd", start=ORIGIN):
    run = Run(data, Landscape.of(data), start, method, rate, steps, tolerance)
    run.advance_to(steps)
    return run


def test_one_step_by_hand():
    run = descend(DOUBLES, 0.1, steps=1)
    assert run.spot_at(1).line == approx((0.8, 28 / 15))
    assert run.history[1, 2] == approx(8 / 27)
    assert run.stopped == "steps"


def test_the_limit_separates_converging_from_diverging():
    assert Landscape.of(DOUBLES).rate_limit == approx(0.180, abs=5e-4)
    assert descend(DOUBLES, 0.18, tolerance=1e-14).arrived()
    assert descend(DOUBLES, 0.181, tolerance=1e-3).stopped == "diverged"
    assert descend(DOUBLES, 0.2, steps=3).stopped == "diverged"


@pytest.mark.parametrize("method", ["gd", "adam"])
@pytest.mark.parametrize("rate", [1e-300, 1e-9, 0.2, 1e3, 1e90, 1e308])
def test_every_rate_stays_finite(method, rate):
    run = descend(DOUBLES, rate, steps=300, method=method)
    assert run.stopped and np.isfinite(run.history).all()


def test_adam_matches_the_published_recipe():
    w, m, v = np.zeros(2), np.zeros(2), np.zeros(2)
    for t in range(1, 41):
        g = np.array(gradient(Line(*w), DOUBLES))
        m, v = 0.9 * m + 0.1 * g, 0.999 * v + 0.001 * g**2
        w = w - 0.1 * (m / (1 - 0.9**t)) / (np.sqrt(v / (1 - 0.999**t)) + 1e-8)
    assert descend(DOUBLES, 0.1, 40, method="adam").spot_at(40).line == approx(w)


@pytest.mark.parametrize("method", ["gd", "adam"])
@pytest.mark.parametrize("name", [None, "deliveries", "cars"])
def test_the_defaults_converge(method, name):
    data = make_match(name).puzzle().dataset.points
    bowl = Landscape.of(data)
    run = descend(data, good_rate(bowl, method, ORIGIN), 100_000, usual_tolerance(bowl), method)
    assert (run.stopped, run.arrived()) == ("flat", True)
    assert run.spot_at(run.steps).line == approx(bowl.best.line, rel=1e-3)


def test_a_crawl_is_flat_but_has_not_arrived():
    run = descend(make_match("galton").dataset.points, 1e-4, tolerance=1e-4)
    assert (run.stopped, run.arrived()) == ("flat", False)


@pytest.mark.parametrize(("miss", "arrived"), [(0.0009, True), (0.0011, False)])
def test_arriving_is_within_a_thousandth_of_the_spread_of_y(miss, arrived):
    start = Spot(miss * np.std(DOUBLES.y), 2.0)
    assert descend(DOUBLES, 0.1, steps=0, start=start).arrived() == arrived


def test_many_points_descend_as_if_each_were_visited():
    data, line = make_match("houses").dataset.points, Line(0, 0)
    for _ in range(20):
        line = Line(*(np.array(line) - 1e-7 * np.array(gradient(line, data))))
    assert descend(data, 1e-7, 20).spot_at(20).line == approx(line, rel=1e-9)
