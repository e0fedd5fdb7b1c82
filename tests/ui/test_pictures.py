"""What each picture means, read from its pixels and checked against sums done here."""

import re

import numpy as np
import pytest
from pytest import approx

from game.maths.line import Line
from game.maths.ruler import Spot
from game.ui.kit.theme import DARK
from game.ui.places import Place
from scripts.puppet import Puppet
from scripts.standard import make_match


def pixel(puppet, at):
    return tuple(puppet.draw().get_at([round(value) for value in at]))[:3]


def redness(colour):
    return colour[0] - colour[2]


def errors(points, w0, w1):
    return np.mean(
        [(y - w0 - w1 * x) ** 2 for x, y in zip(points.x, points.y, strict=True)], axis=0
    )


def played(lines, **changes):
    puppet = Puppet(make_match(**changes))
    puppet.click("Play")
    for line in lines:
        puppet.drag(puppet.aim(line))
    puppet.move((0, 0))
    puppet.wait(1)
    return puppet


POINTS = make_match().puzzle().dataset.points
BEST = Line(*np.polyfit(POINTS.x, POINTS.y, 1)[::-1])
NEAR, FAR = Spot(BEST.w0 + 0.3, BEST.w1), Spot(0, 4)


@pytest.mark.parametrize(("line", "sign"), [(NEAR, 1), (FAR, -1)])
def test_a_good_guess_is_red_and_a_bad_one_blue(line, sign):
    puppet = played([line, line])
    x, y = puppet.aim(line)
    assert sign * redness(pixel(puppet, (x + 6, y + 6))) > 120


def test_the_landscape_is_reddest_at_the_best_line():
    puppet = played([FAR, FAR], turns=2)
    puppet.wait(4)
    heights = np.linspace(0.02, 0.98, 25)
    across = (BEST.w0 + 5) / 10 + 0.05  # beside the star
    reds = [redness(pixel(puppet, puppet.place("landscape 0", across, up))) for up in heights]
    assert 10 * heights[np.argmax(reds)] - 5 == approx(BEST.w1, abs=0.4)
    assert max(reds) > 100 and reds[-1] < 0


def towards(start, end, distance):
    step = np.subtract(end, start)
    return start + distance * step / np.hypot(*step)


def test_the_gradient_bots_arrow_points_at_its_next_guess():
    puppet = played([], players=("gradient", "human"))
    puppet.wait(1)
    puppet.drag(puppet.aim(FAR))
    first = puppet.aim(puppet.session.duel.guesses[0].spot)
    puppet.wait(0.05)
    ahead = towards(first, puppet.aim(puppet.screen.plan.spot), 51)
    assert pixel(puppet, ahead) == DARK.text


def test_the_descents_arrow_points_along_the_next_step():
    puppet = Puppet(make_match(), Place.DESCENT)
    run, plot = puppet.session.lab.descents.current.run, puppet.screen.board_plot()
    start, then = run.spot_at(0).line, run.spot_at(1).line
    assert errors(POINTS, *then) < errors(POINTS, *start)
    assert pixel(puppet, towards(plot.place(*start), plot.place(*then), 41)) == DARK.text


def test_a_square_has_a_points_miss_as_its_side():
    puppet = Puppet(make_match("by-hand"), Place.EXPLORE)
    puppet.session.lab.spot = Spot(4, 0)
    plot = puppet.screen.layout()[2]
    (x, top), bottom = plot.place(3, 5), plot.place(3, 4)[1]
    side = bottom - top
    for across, down, inside in [(0.9, 0.2, True), (0.1, 0.8, True), (1.1, 0.2, False)]:
        assert (pixel(puppet, (x - across * side, top + down * side)) != DARK.plot) == inside


def test_better_than_is_the_share_of_the_board_with_a_higher_mse(words):
    puppet = played([NEAR, Spot(0, 1)], turns=2)
    puppet.wait(4)
    everywhere = errors(POINTS, *np.meshgrid(*[np.linspace(-4.99, 4.99, 400)] * 2))
    counted = [100 * np.mean(everywhere > guess.mse) for guess in puppet.session.duel.guesses]
    shown = re.findall(r"better than ([\d.]+)%", words(puppet))
    assert [*map(float, shown)] == approx(counted, abs=0.3)


def test_the_formula_shows_the_sums_of_a_hand_calculation(words):
    puppet = Puppet(make_match(([1, 2, 6], [2, 3, 10])), Place.FORMULA)
    puppet.click("Intercept")
    for line in (
        "x̄ = Σx n = 9 3 = 3 ",
        "ȳ = Σy n = 15 3 = 5 ",
        "Σ(x − x̄)(y − ȳ) = 23 ",
        "Σ(x − x̄)² = 14 ",
        "= 23 14 ≈ 1.6428",
    ):
        assert line in words(puppet)
    puppet.click("Matrices")
    for line in ("= 3 9 9 41 ", "= 15 68 ", "3 × 41 − 9² = 42 ", "1 42 41 −9 −9 3 "):
        assert line in words(puppet)
