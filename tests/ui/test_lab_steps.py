import re

import numpy as np
import pygame
import pytest
from pytest import approx

from game.ui.kit.marks import Image, Text
from game.ui.places import (
    EXPLORE,
    FORMULA,
    HELD_FIXED,
    LAB_STEPS,
    PREDICT,
)
from game.words.numbers import number
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import AWKWARD, click, finished
from tests.words.test_equations import work_out


def test_explore_hides_the_answer_until_it_is_asked_for_or_has_been_revealed(words):
    puppet = Puppet(make_match("cars"), EXPLORE)
    assert "3.93" not in words(puppet) and Image not in map(type, puppet.app.draw().marks)
    puppet.key("PageDown")
    points = puppet.record.lab.dataset.points
    r = np.corrcoef(points.x, points.y)[0, 1]
    assert all(part in words(puppet) for part in ("3.93", f"r = {r:.3f}", f"R² {r**2:.3f}"))
    puppet = finished()
    puppet.click("lab")
    assert "Least squares regression line" in words(puppet)


@pytest.mark.parametrize("data", [None, "by-hand", "galton", "houses", *AWKWARD.values()])
def test_your_line_starts_in_view_and_the_default_descent_arrives(words, data):
    puppet = Puppet(make_match(data), EXPLORE)
    plot, line = puppet.plot("points"), puppet.record.lab.spot.line
    assert all(plot.shows(x, line.predict(x)) for x in plot.x)
    click(puppet, "show", "tab 2", "run")
    puppet.wait(15)
    assert "It arrived in" in words(puppet) and puppet.record.lab.descents.step > 8


def test_the_axes_refit_when_an_outlier_is_removed():
    puppet = Puppet(make_match(([1, 2, 3, 4], [1, 2, 3, 90])), EXPLORE)
    puppet.click("Remove")
    puppet.drag(puppet.plot("points").place(4, 90))
    plot = puppet.plot("points")
    assert plot.x.high < 3.5 and plot.y.high < 50  # your line is still up there
    puppet.click("Drag")
    puppet.drag(plot.place(2, puppet.record.lab.spot.w0), plot.place(2, 2))
    assert puppet.plot("points").y.high < 5


@pytest.mark.parametrize("data", [None, "cars"])
def test_new_samples_spread_as_the_standard_error_says(words, data):
    puppet = Puppet(make_match(data), EXPLORE)
    bowl = puppet.record.lab.puzzle.landscape
    click(puppet, "show", *["sample"] * 60)
    lab = puppet.record.lab
    usual = (bowl.lowest / len(lab.dataset.points)) ** 0.5 / bowl.x_spread
    assert np.std([line.w1 for line in lab.fan]) == approx(usual, rel=0.35)
    assert lab.fan[0] == bowl.best.line and ("Resampled" in words(puppet)) == bool(data)


def test_the_formula_opens_unsolved_and_fills_in_its_table(words):
    puppet = Puppet(make_match("by-hand"), FORMULA)
    assert "4/3" not in words(puppet) and "3.33" not in words(puppet)
    puppet.key(*["PageDown"] * 3)
    assert "1 2 −1 −4/3 4/3 1 2 3 0 −1/3 0 0 3 5 1 5/3 5/3 1 Σ 6 10 0 0 3 2" in words(puppet)


def test_a_clicker_goes_through_every_step_and_back():
    puppet, seen = Puppet(make_match(), EXPLORE), []
    for key in ["PageDown"] * 12 + ["PageUp"] * 12:
        puppet.key(key)
        seen.append(puppet.session.place.lab.step)
    assert list(dict.fromkeys(seen)) == list(LAB_STEPS) and seen[-1] == EXPLORE


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("1,500", "x = 1500 sq ft"),
        ("1,5", "x = 1.5 sq ft"),
        ("334", "inside the range"),
        ("5642", "inside the range"),
        ("5643", "extrapolation"),
        ("1..2", "Type a number"),
    ],
)
def test_what_is_typed_is_what_is_predicted_at(words, typed, shown):
    puppet = Puppet(make_match("houses"), PREDICT)
    puppet.click("x")
    puppet.type(typed)
    assert shown in words(puppet)


def test_the_range_as_it_is_shown_is_inside_the_data(words):
    for seed in range(20):
        puppet = Puppet(make_match(seed=seed), PREDICT)
        for end in re.search(r"covers, (\S+) to (\S+)\.", words(puppet)).groups():
            puppet.click("x")
            puppet.type(end)
            assert "inside the range" in words(puppet)


def test_ridge_has_a_case_where_it_helps(words):
    puppet = Puppet(make_match(), HELD_FIXED)
    click(puppet, "mode 1", "case")
    assert "Ridge helps" in words(puppet)


@pytest.mark.parametrize("place", LAB_STEPS)
def test_any_step_saves_a_picture_without_its_controls(tmp_path, monkeypatch, place):
    puppet, saved = Puppet(make_match("deliveries", save=tmp_path), place), []
    really_save = puppet.session.host.save
    monkeypatch.setattr(
        puppet.session.host, "save", lambda *given: saved.append(given[1]) or really_save(*given)
    )
    puppet.click("Save a picture")
    texts = {mark.text for mark in saved[0][".png"].marks if isinstance(mark, Text)}
    assert "distance (km)" in texts and not texts & {"Menu", "More", "Run", "Next", "x ="}
    assert pygame.image.load(next(tmp_path.iterdir())).size == (1920, 1080)


@pytest.mark.parametrize("data", ["galton", "cars", "houses", *AWKWARD.values()])
def test_the_working_in_predict_gives_the_prediction_beside_it(data):
    screen = Puppet(make_match(data), PREDICT).screen
    for x in (screen.x, screen.covered.at(7.3), -3):
        screen.choose(x=x)
        _, working = screen.how_it_was_found().split(": ")
        wanted = screen.bowl.best.line.predict(x)
        assert number(float(work_out(working)), screen.digits) == number(wanted, screen.digits)


@pytest.mark.parametrize(
    ("data", "way"), [("cars", "farther|longer|more|higher"), (([1, 2, 4], [9, 5, 4]), "lower")]
)
def test_r_and_the_slopes_sentence_go_the_datas_way(words, data, way):
    puppet = Puppet(make_match(data), EXPLORE)
    puppet.click("show")
    points = puppet.record.lab.dataset.points
    assert f"r = {number(np.corrcoef(points.x, points.y)[0, 1])}" in words(puppet)
    puppet.click("tab 3")
    assert re.search(way, words(puppet))


def test_the_key_gives_the_training_error_to_the_training_points(words):
    puppet = Puppet(make_match("cars"), PREDICT)
    puppet.click("mode 1")
    training, test = puppet.screen.bends.training, puppet.screen.bends.test
    line = np.polyfit(training.x, training.y, 1)
    for name, part in (("Training", training), ("Test", test)):
        error = number(np.mean((part.y - np.polyval(line, part.x)) ** 2))
        assert re.search(rf"{name} points\D*{error}", words(puppet))
