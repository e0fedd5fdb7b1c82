import random
from fractions import Fraction

import numpy as np
import pytest
from pytest import approx

from game.maths.line import Points, best_line
from game.model.lab.bends import split_and_bend
from game.model.lab.held_fixed import HeldFixed, other_columns
from game.model.lab.record import Lab
from game.model.lab.worked_formula import simple_fraction, worked_matrices, worked_sums
from game.words.meaning import caution, signed_amount, slope_sentence
from scripts.standard import make_match
from tests.support import AWKWARD, exact_line


def rounds_to(shown, value):
    """Whether `shown` is `value`, rounded at its own last digit."""
    mantissa, power = f"{shown:.13e}".split("e")
    last_digit = 10.0 ** (int(power) + 1 - len(mantissa.strip("-").replace(".", "").rstrip("0")))
    return abs(shown - value) <= 0.5001 * min(last_digit, 0.01 if shown == 0 else np.inf)


@pytest.mark.parametrize(
    "match",
    [*(make_match(seed=seed) for seed in range(30)),
     *map(make_match, ["galton", "cars", "penguins", "houses", "by-hand", *AWKWARD.values()])],
)  # fmt: skip
def test_a_calculator_gets_the_shown_results_from_the_shown_numbers(match):
    points = match.puzzle().dataset.points
    s = worked_sums(points)
    assert rounds_to(s.x_mean, s.x.total / s.n) and rounds_to(s.y_mean, s.y.total / s.n)
    assert rounds_to(s.line.w1, s.products.total / s.squares.total)
    assert rounds_to(s.line.w0, s.y_mean - s.line.w1 * s.x_mean)
    assert rounds_to(s.line.w0, exact_line(points).w0)
    assert s.line.w1 == approx(exact_line(points).w1, rel=1e-3)
    w = worked_matrices(points)
    assert rounds_to(w.determinant, w.n * w.sum_xx - w.sum_x**2)
    inverse = np.array([[w.sum_xx, -w.sum_x], [-w.sum_x, w.n]]) / w.determinant
    assert all(map(rounds_to, w.line, inverse @ [w.sum_y, w.sum_xy]))
    assert all(map(rounds_to, w.line, exact_line(w.ruler.measure(points))))


def test_the_worked_slope_has_the_decimals_of_the_equation_beside_it():
    points = Points([1.5, 2.5, 3, 5.5, 6], [2.25, 3.1, 4.75, 1250, 7.5])
    assert round(worked_sums(points).line.w1, 2) == round(exact_line(points).w1, 2) == 147.4


def test_three_points_give_tidy_fractions():
    line = worked_sums(make_match("by-hand").dataset.points).true_line
    assert [*map(simple_fraction, line)] == [Fraction(1, 3), Fraction(3, 2)]


def test_more_points_pin_down_the_hidden_line_and_reset_restores_the_data():
    lab = Lab.of(make_match())
    lab = lab.regenerated(0.9, 3000)
    assert best_line(lab.dataset.points) == approx(lab.original.recipe.line, abs=0.05)
    assert lab.reset().dataset is lab.original.dataset


def test_edits_do_what_they_would_do_to_a_list():
    lab, dice = Lab.of(make_match("by-hand")), random.Random(1)
    expected = [(1, 2), (2, 3), (3, 5)]
    for _ in range(200):
        index, point, roll = dice.randrange(len(expected)), (dice.random(), 7), dice.random()
        if roll < 0.3 and len(expected) > 1:
            lab = lab.with_point_removed(index)
            del expected[index]
        elif roll < 0.6:
            lab = lab.with_point_moved(index, *point)
            expected[index] = point
        else:
            lab = lab.with_point_added(*point)
            expected.append(point)
        assert list(zip(lab.dataset.points.x, lab.dataset.points.y, strict=True)) == expected


def test_a_slope_between_percentages_is_in_points(write):
    dataset = make_match(write("a,b\n80%,60%\n90%,70%\n95%,85%\n")).dataset
    sentence = slope_sentence(dataset, 1.5)
    assert "is 1 percentage point higher" in sentence and "1.50 percentage points" in sentence


def test_sentences_use_the_datas_own_units():
    deliveries, cars = make_match("deliveries").dataset, make_match("cars").dataset
    assert (
        slope_sentence(deliveries, 1.03)
        == "Trips that are 1 km longer take about 1.03 minutes more."
    )
    assert (
        caution(deliveries, 80, 84)
        == "This is extrapolation: the data only covers 1 km to 8 km, and knows nothing here."
    )
    assert "negative" in caution(cars, 2, -9.7)


@pytest.mark.parametrize("name", [None, "deliveries", "cars", "houses"])
def test_bending_helps_the_fitted_points_and_hurts_the_others(name):
    bends = split_and_bend(make_match(name).puzzle().dataset.points, 0).by_degree
    assert list(bends) == list(range(1, 13))
    fitted = [bend.curve.fit.mse for bend in bends.values()]
    assert fitted == sorted(fitted, reverse=True)
    assert bends[max(bends)].test_mse > 1.5 * bends[1].test_mse


def compare(dataset, name):
    comparison = HeldFixed(dataset, [c for c in other_columns(dataset) if c.label.name == name])
    return comparison, comparison.together(0).weights


def test_holding_things_fixed_changes_the_story():
    houses, weights = compare(make_match("houses").dataset, "bedrooms")
    assert [signed_amount(houses.dataset, w) for w in (houses.alone[1], weights[1])] == [
        "+$13,889",
        "−$29,149",
    ]
    penguins, weights = compare(make_match("penguins").dataset, "species")
    assert penguins.alone[0] < 0 < weights[0]
    assert [group.name for group in penguins.groups] == ["Adelie", "Chinstrap", "Gentoo"]
    deliveries, weights = compare(make_match("deliveries").dataset, "rain")
    assert 0 < weights[0] < deliveries.alone[0] - 0.1


def test_other_columns_stay_with_their_points_through_edits():
    dataset = make_match("deliveries").dataset
    edited, _ = compare(dataset.edited(1, [(24, 3, 30)], [0]), "rain")
    assert (
        edited.features[1].values.tolist()
        == compare(dataset, "rain")[0].features[1].values[1:].tolist()
    )
