"""Step 3 of the lab."""

import re

import numpy as np
import pytest
from pytest import approx

from game.maths.line import mse
from game.maths.run import thinness
from game.ui.kit import marks
from game.ui.kit.theme import DARK
from game.ui.places import DESCENT
from game.words.numbers import number
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.heights import HEIGHTS
from tests.inspection import faults
from tests.support import AWKWARD, charts, click, marks_in, paths_in, playing, points_of


def at_descent(data=HEIGHTS, size=(1280, 720)):
    return Puppet(make_match(data), DESCENT, size)


def ball(puppet):
    return marks_in(puppet, DARK.series[0], puppet.control("landscape").rect)[-1]


def arrow_heads(puppet):
    return [mark for mark in puppet.app.draw().marks if isinstance(mark, marks.Polygon)]


def test_it_steps_runs_pauses_and_explains_divergence(words):
    puppet = at_descent("deliveries")
    assert "ŷ = 4.00 + 0.10x" in words(puppet)
    click(puppet, "more", "Raw x", "Step")
    assert puppet.record.lab.descents.step == 1
    for control in ("run", "run"):
        puppet.click(control)
        puppet.wait(1)
    assert puppet.record.lab.descents.step == 2
    puppet.click("rate", 0.95)
    puppet.click("run")
    puppet.wait(10)
    assert "Rates below 0.038 are stable" in words(puppet)


def test_more_has_adam_raw_x_and_every_stopping_rule_among_nine_controls(words):
    puppet = at_descent()
    click(puppet, "more", "Adam", "Raw x")
    names = [control.name for control in puppet.screen.layout.controls]
    assert len(names[names.index("menu") + 1 :]) == 9
    puppet.click("stop", 0.05)
    limits = []
    for _ in range(5):
        limits.append(puppet.record.lab.descents.trial.limit)
        puppet.key("ArrowRight")
    assert limits == [None, 10, 100, 1000, 100_000]
    run = puppet.record.lab.descents.current.run
    assert (run.method, run.standardised) == ("adam", False)
    click(puppet, "Adam", "Raw x")
    run = puppet.record.lab.descents.current.run
    assert (run.method, run.standardised) == ("gd", True)


def signs_of_the_best_line(puppet, words):
    """The star, the dotted lines on the data and under the loss, and the lowest MSE in words."""
    lowest = puppet.record.lab.descents.landscape.lowest
    said = words(puppet) + " ".join(part.spoken() for part in puppet.screen.layout.scrolling)
    return [
        bool(marks_in(puppet, DARK.text, puppet.control("landscape").rect)),
        *(bool(paths_in(puppet, DARK.text, chart.rect)) for chart in charts(puppet)),
        number(lowest) in said or number(lowest, 4) in said,
    ]


def test_the_best_line_is_hidden_until_a_run_finds_it_or_explore_has_shown_it(words):
    puppet = at_descent()
    click(puppet, "more", "step")
    assert signs_of_the_best_line(puppet, words) == [False] * 4
    assert charts(puppet)[1].axes.y.fraction(0) == approx(0.04 / 1.08)
    puppet.click("run")
    puppet.wait(10)
    assert signs_of_the_best_line(puppet, words) == [True] * 4
    puppet = at_descent()
    puppet.screen.choose(shown=True)
    puppet.send()
    assert signs_of_the_best_line(puppet, words) == [True] * 4


def test_w0_and_w1_name_only_the_numbers_in_the_equation(words):
    puppet = at_descent()
    click(puppet, "more", "run")
    puppet.wait(10)
    said = words(puppet)
    slope, intercept = np.polyfit(*HEIGHTS, 1)
    [(w0, w1)] = re.findall(r"ŷ = −(\S+) \+ (\S+)x", said)
    assert (-float(w0), float(w1)) == approx((intercept, slope), rel=1e-3)
    assert not re.search(r"w₀|w₁|\bz\b", said)
    assert f"ended at {np.mean(HEIGHTS[1]):.2f}" in said
    puppet.click("Raw x")
    said = words(puppet)
    w0 = re.search(r"ŷ = (\S+)", said)[1]
    assert re.search(rf"Intercept w₀ .* next: {w0} .* Slope w₁", said)


@pytest.mark.parametrize("data", [None, HEIGHTS])
def test_the_arrow_ends_where_the_ball_then_lands(words, data):
    puppet = at_descent(data)
    assert "next step" in words(puppet)
    [head] = arrow_heads(puppet)
    before = ball(puppet)
    puppet.click("step")
    assert ball(puppet) == approx(points_of(head)[0], abs=1)
    assert ball(puppet)[1] > before[1]


def test_an_arrow_too_short_to_see_is_neither_drawn_nor_named(words):
    puppet = at_descent()
    puppet.click("rate", 0.05)
    assert not arrow_heads(puppet) and not re.search("arrow|next step", words(puppet))


@pytest.mark.parametrize("raw", [False, True])
@pytest.mark.parametrize("data", [HEIGHTS, "by-hand", AWKWARD["timestamps"]])
def test_a_click_puts_the_ball_under_the_pointer_and_higher_up_is_a_larger_mse(data, raw):
    puppet = at_descent(data)
    puppet.click("more")
    if raw == puppet.record.lab.descents.current.run.standardised:
        puppet.click("raw")
    camera = puppet.screen.camera()
    errors = []
    for share in (0.2, 0.5, 0.9):
        at = (camera.star[0], camera.star[1] - share * camera.height)
        puppet.drag(at)
        assert ball(puppet) == approx(at, abs=1.5)
        errors.append(mse(puppet.record.lab.plan.start.line, puppet.record.lab.dataset.points))
    assert errors[0] < errors[1] < errors[2]


def test_the_arrow_keys_move_the_start_and_cannot_take_it_out_of_the_bowl():
    puppet = at_descent()
    puppet.click("landscape")
    before = ball(puppet)
    puppet.key("ArrowRight")
    assert ball(puppet)[0] > before[0] + 5
    puppet.key(*["ArrowLeft"] * 60)
    assert puppet.record.lab.descents.current.above_lowest == approx(puppet.screen.camera().rim)


def test_a_valley_says_how_thin_it_really_is(words):
    puppet = at_descent()
    click(puppet, "more", "raw")
    times = np.linalg.cond(np.column_stack([np.ones(16), HEIGHTS[0]]))
    assert thinness(puppet.record.lab.descents.landscape) == approx(times)
    assert f"{round(times, -2):.0f} times as long" in words(puppet)


def test_on_a_phone_on_its_side_the_bowl_needs_no_scrolling():
    puppet = at_descent("cars", (750, 390))
    for control in ("step", "more", "raw"):
        puppet.click(control)
        layout = puppet.screen.layout
        assert layout.scroll == 0
        assert layout.window.contains(puppet.screen.control("landscape").rect)
        assert not list(faults(puppet))


@pytest.mark.parametrize(("miss", "shows"), [(0.01, False), (2, True)])
def test_the_ring_to_beat_is_named_only_where_it_shows(written, miss, shows):
    puppet = playing(turns=2)
    best = puppet.duel.puzzles[0].landscape.best
    for more in (0, 0.5):
        puppet.screen.guess(best._replace(w1=best.w1 + miss + more))
        puppet.wait(8)
    click(puppet, "lab", "tab 2")
    paths = paths_in(puppet, DARK.text, puppet.control("landscape").rect)
    assert any(len(path) > 2 for path in paths) == shows  # an arrow's shaft has only two ends
    assert ("the duel's best" in [piece.text for piece in written(puppet)]) == shows
