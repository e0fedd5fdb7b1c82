"""`fit --method`."""

import json

import numpy as np
import pytest
from pytest import approx

from scripts.standard import make_match
from tests.heights import HEIGHTS
from tests.support import AWKWARD, exact_line, points


@pytest.fixture
def fit(command):
    return lambda *arguments: json.loads(command("fit", *arguments, "--json")[1])


def test_fit_descends(write, fit):
    path = write("1,2\n2,4\n3,6\n")
    one = fit(path, "--method", "gd", "--rate", 0.1, "--steps", 1)
    assert one["weights"] == approx([0.8, 28 / 15])
    assert (one["steps"], one["stopped"], one["above_optimum"]) == (1, "steps", approx(8 / 27))
    for rate in (0.2, 1e308):
        assert fit(path, "--method", "gd", "--rate", rate)["stopped"] == "diverged"
    still = fit(path, "--method", "adam", "--standardise", "--start", "-1e3", 7, "--steps", 0)
    assert still["weights"] == approx([-1000, 7])
    assert fit(path, "--method", "gd", "--tolerance", 0, "--steps", 9000)["steps"] == 9000
    assert fit("galton", "--method", "gd", "--standardise")["weights"] == approx(
        [23.94153, 0.646291], rel=1e-5
    )


@pytest.mark.parametrize("method", ["gd", "adam"])
@pytest.mark.parametrize("name", ["galton", "penguins", "houses", "cars", "deliveries", "by-hand"])
def test_with_no_rate_it_arrives_on_built_in_data(fit, name, method):
    data = make_match(name).dataset.points
    slope, intercept = np.polyfit(data.x, data.y, 1)
    assert fit(name, "--method", method)["weights"] == approx([intercept, slope], rel=1e-3)


@pytest.mark.parametrize("method", ["gd", "adam"])
@pytest.mark.parametrize(("x_unit", "y_unit"), [(1, 1), (1e-9, 1e12), (1e9, 1e-15)])
@pytest.mark.parametrize("table", [HEIGHTS, *AWKWARD.values()])
def test_with_no_rate_it_arrives_in_any_units(write, fit, table, x_unit, y_unit, method):
    data = points(np.multiply(table[0], x_unit), np.multiply(table[1], y_unit))
    rows = [f"{x:.17e},{y:.17e}\n" for x, y in zip(data.x, data.y, strict=True)]
    w0, w1 = fit(write("x,y\n" + "".join(rows)), "--method", method)["weights"]
    misses = w0 + w1 * data.x - exact_line(data).predict(data.x)
    assert abs(misses).max() < 1e-3 * (np.ptp(data.y) or data.y[0])


def test_a_rate_that_is_given_is_a_rate_on_raw_x(fit):
    data = make_match("galton").dataset.points
    one = fit("galton", "--method", "gd", "--rate", 1e-5, "--steps", 1)
    assert one["weights"] == approx([2e-5 * data.y.mean(), 2e-5 * np.mean(data.x * data.y)])
    assert not one["standardised"]


def test_the_crawl_can_be_chosen_and_the_report_says_which_x_it_used(command):
    crawl = command("fit", "galton", "--method", "gd", "--no-standardise")[1]
    assert "0.992241x" in crawl and "on raw x" in crawl and "Try --standardise" in crawl
    usual = command("fit", "galton", "--method", "gd")[1]
    assert "on standardised x" in usual and "Try" not in usual
    assert "--no-standardise is for descent" in command("fit", "galton", "--no-standardise")[2]
