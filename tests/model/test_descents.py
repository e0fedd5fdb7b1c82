"""The lab's descents, and what is said about them."""

import re
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from game.maths.line import mse
from game.maths.run import USUAL_STEPS
from game.model.lab.descents import Descents, Plan, Trial
from game.model.lab.record import Lab
from game.words.descent import commentary, stable_below
from scripts.standard import make_match
from tests.heights import HEIGHTS
from tests.support import AWKWARD, play_out


def run_to(lab, step):
    return replace(lab, plan=lab.descents.at_step(step)).descents


def test_deliveries_descend_from_the_bad_line_and_standardising_collapses_the_steps():
    lab = Lab.of(make_match("deliveries"))
    lab = replace(lab, plan=lab.plan.trying(Trial(standardised=False)))
    assert lab.descents.current.spot.line == (4.0, 0.1)
    assert run_to(lab, 100_000).current.spot.line == approx((1.55, 1.03), abs=1e-3)
    lab = replace(lab, plan=lab.descents.at_step(100_000).trying(Trial(standardised=True)))
    raw, standardised = run_to(lab, 100_000).all
    assert standardised.step < raw.step / 40
    assert standardised.spot.line == approx((1.55, 1.03), abs=1e-3)


def test_a_race_has_a_slow_run_a_good_run_and_one_that_diverges():
    lab = Lab.of(make_match())
    lab = replace(lab, plan=lab.descents.race())
    slow, wild, good = run_to(lab, 100_000).all
    assert (wild.run.stopped, good.run.arrived()) == ("diverged", True)
    assert slow.step > 10 * good.step


def test_descent_says_when_it_beat_the_winner():
    match = make_match()
    duel = play_out(match.duel())
    lab = Lab.of(match, duel, 1)
    run = run_to(lab, 1000).current.run
    errors = (mse(run.spot_at(i).line, lab.dataset.points) for i in range(1000))
    steps = next(i for i, error in enumerate(errors) if error < duel.best(duel.winner).mse)
    assert f"beat the duel's best in {steps} step" in commentary(run_to(lab, 1000), duel)


def ended(data, **choices):
    lab = Lab.of(make_match(data))
    trial = Trial(step=USUAL_STEPS, **choices)
    return Descents(lab.dataset.points, Plan(lab.plan.start, (trial,)))


@pytest.mark.parametrize("rate", [0.000031, 0.000034])
def test_in_a_thin_valley_the_advice_is_to_standardise_whatever_the_rate(rate):
    advice = commentary(ended(HEIGHTS, standardised=False, rate=rate), None)
    assert "Untick Raw x" in advice and "rate" not in advice
    assert ended(HEIGHTS, standardised=True).current.arrived


@pytest.mark.parametrize(
    ("data", "choices", "way"),
    [
        ("deliveries", {"standardised": False, "rate": 0.00001}, "larger"),
        ("deliveries", {"standardised": False, "method": "adam", "rate": 1e-6}, "larger"),
        (HEIGHTS, {"rate": 1.0}, "smaller"),
    ],
)
def test_a_rate_that_is_advised_arrives(data, choices, way):
    advice = commentary(ended(data, **choices), None)
    advised = float(re.search(rf"a {way} rate, such as (\S+)\.$", advice)[1])
    assert (advised > choices["rate"]) == (way == "larger")
    assert ended(data, **choices | {"rate": advised}).current.arrived


@pytest.mark.parametrize("data", [HEIGHTS, "cars", "deliveries", "penguins"])
def test_the_stable_rate_is_never_rounded_up(data):
    descents = ended(data, standardised=False, limit=10)
    x = Lab.of(make_match(data)).dataset.points.x
    limit = 1 / np.linalg.eigvalsh([[1, x.mean()], [x.mean(), np.mean(x**2)]]).max()
    assert 0.99 * limit < float(stable_below(descents.landscape)) <= limit


@pytest.mark.parametrize(
    "data", [None, HEIGHTS, "galton", "cars", "houses", "deliveries", "by-hand", *AWKWARD.values()]
)
def test_adams_default_goes_downhill_at_every_step_and_arrives(data):
    descents = ended(data, method="adam")
    assert descents.current.arrived
    assert (np.diff(descents.current.run.history[:, 2]) <= 0).all()


def test_a_race_along_a_thin_valley_calls_no_rate_good_and_says_what_would_help():
    lab = Lab.of(make_match(HEIGHTS))
    lab = replace(lab, plan=lab.plan.trying(Trial(standardised=False)))
    race = run_to(replace(lab, plan=lab.descents.race()), USUAL_STEPS)
    said = commentary(race, None)
    assert "Medium α: still short" in said and "Large α: diverged" in said
    assert "Untick Raw x" in said


def test_a_loss_that_stands_still_is_not_said_to_fall():
    lab = Lab.of(make_match(HEIGHTS))
    lab = replace(lab, plan=lab.plan.trying(Trial(rate=1.0, limit=10)))
    assert "as it was" in commentary(run_to(lab, 3), None)
