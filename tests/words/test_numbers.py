import pytest

from game.maths.ruler import Ruler, Spot
from game.tables.label import Label
from game.words.equations import equation
from game.words.labels import amount_of
from game.words.numbers import digits_to_differ, exact, number, temperature, temperatures


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.0, "0.00"), (-0.0, "0.00"), (0.7, "0.70"), (0.1 + 0.2, "0.30"), (0.18028, "0.180"),
        (148.224, "148.22"), (0.000166, "0.000166"), (-0.0012, "−0.0012"), (999.999, "1000"),
        (-29149.11, "−29,149"), (3.1928e9, "3.19×10⁹"), (9.999e9, "1.00×10¹⁰"),
        (2.5e-9, "2.50×10⁻⁹"), (1e200, "1.00×10²⁰⁰"), (5e-324, "0.00"),
    ],
)  # fmt: skip
def test_number(value, text):
    assert number(value) == text


def test_exact():
    assert [exact(v) for v in (5.0, 2020, 0.1 * 3, -1.7e9)] == ["5", "2020", "0.3", "−1.7×10⁹"]


def test_equation():
    assert equation(Spot(0.7, -1.1)) == "ŷ = 0.70 − 1.10x"
    assert equation(Spot(68.1, 0.65, Ruler(68))) == "ŷ = 68.10 + 0.65(x − 68)"
    assert equation(Spot(1, -0.0, Ruler(-5))) == "ŷ = 1.00 + 0.00(x + 5)"


@pytest.mark.parametrize("pair", [(1.5001, 1.5002), (3.2e9, 3.2e9 + 1), (1.0, 1 + 1e-13)])
def test_different_scores_look_different(pair):
    first, second = (number(value, digits_to_differ(pair)) for value in pair)
    assert first != second


def test_only_the_best_line_is_100_degrees_and_close_scores_differ():
    assert [temperature(heat) for heat in (0.579, 0.9267, 0.999999, 1.0)] == [
        "57°",
        "92.6°",
        "99.9°",
        "100°",
    ]
    assert temperatures([0.871, 0.878, 1.0]) == ["87.1°", "87.8°", "100°"]


def test_units():
    assert amount_of(Label("price", "$"), "−29,149") == "−$29,149"
    assert amount_of(Label("time", "minutes"), "1.03") == "1.03 minutes"
