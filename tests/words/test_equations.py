"""Whatever we print, worked out as it is printed, gives the result that we state."""

import json
import re
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from pytest import approx

from game.maths.landscape import Landscape
from game.maths.line import Points
from game.maths.ruler import friendly
from game.model.lab.record import Lab
from game.words.descent_sums import arithmetic
from game.words.equations import ordinary_equation, true_equation
from scripts.standard import make_match

RAISED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")


def work_out(text, **names):
    """As a calculator with endless digits would."""
    text = re.sub("[⁻⁰¹²³⁴-⁹]+", lambda m: f"**({m[0].translate(RAISED)})", text.replace(",", ""))
    text = re.sub(r"(?<=[\d)]) ?(?=[xu(])", "*", text).replace("×", "*").replace("−", "-")
    return eval(re.sub(r"\d+\.?\d*", r"F('\g<0>')", text), {"F": Fraction, **names})


def mse_as_shown(lines, data):
    def predict(x):
        u = work_out(lines[1][4:], x=x) if lines[1:] and lines[1].startswith("u =") else None
        return work_out(lines[0][4:], x=x, u=u)

    return float(
        np.mean(
            [(Fraction(y) - predict(Fraction(x))) ** 2 for x, y in zip(data.x, data.y, strict=True)]
        )
    )


def awkward(seed):
    random = np.random.RandomState(seed)
    offset, step = [(0, 1), (1990, 1), (1.7e9, 60), (0, 1e-4), (-5e4, 0.5)][seed % 5]
    trend = np.arange(18) * random.choice([0.3, 1e4])
    y = random.choice([0, 1e6]) + trend + random.normal(0, 10.0 ** random.randint(-3, 3), 18)
    return Points(offset + step * np.arange(18), y)


@pytest.mark.parametrize("seed", range(40))
def test_fit_prints_equations_and_weights_that_work(command, write, seed):
    data, degree = awkward(seed), [1, 2, 3, 5, 8, 12][seed % 6]
    path = write(
        "x,y\n"
        + "".join(f"{x!r},{y!r}\n" for x, y in zip(data.x.tolist(), data.y.tolist(), strict=True))
    )
    answer = json.loads(command("fit", path, "--degree", degree, "--json")[1])
    lines = command("fit", path, "--degree", degree)[1].splitlines()[1:3]
    assert mse_as_shown(lines, data) == approx(answer["mse"], rel=0.01)
    u = (data.x - answer["centre"]) / answer["scale"]
    for weights, x in ((answer["scaled_weights"], u), (answer["weights"], data.x)):
        if weights is not None:
            assert np.mean((data.y - np.polyval(weights[::-1], x)) ** 2) == approx(
                answer["mse"], rel=0.01
            )


@pytest.mark.parametrize("seed", range(40))
def test_the_windows_equations_work(seed):
    data = awkward(seed)
    landscape = Landscape.of(data, friendly(data.x))
    for write_out in (true_equation, ordinary_equation):
        assert mse_as_shown([write_out(landscape.best, landscape)], data) == approx(
            landscape.lowest, rel=0.01
        )


def test_cars_at_degree_12(command):
    lines = command("fit", "cars", "--degree", 12)[1].splitlines()[1:3]
    assert mse_as_shown(lines, Points([20], [51.3])) < 0.05**2


@pytest.mark.parametrize("method", ["gd", "adam"])
@pytest.mark.parametrize("data", [None, "cars", "houses"])
def test_a_calculator_gets_each_step_of_descent_to_its_last_digit(data, method):
    lab = Lab.of(make_match(data))
    lab = replace(lab, plan=lab.plan.trying(lab.plan.trials[0]._replace(method=method)))
    for step in range(15):
        lab = replace(lab, plan=lab.descents.at_step(step))
        for which in (0, 1):
            sum_, result = (
                arithmetic(lab.descents.current, which)[1].removeprefix("next: ").split(" ≈ ")
            )
            last_digit = Fraction(10) ** -len(result.partition(".")[2])
            assert abs(work_out(sum_) - work_out(result)) <= last_digit / 2
