"""The reveal tells the truth, and gives nothing away too soon."""

import math
import re

import numpy as np
import pytest
from pytest import approx

from game.maths.ruler import Spot
from game.ui.kit.marks import Markers
from game.ui.kit.theme import DARK
from game.ui.places import (
    EXPLORE,
    AtReveal,
)
from game.ui.play.reveal_data import sweeping
from game.words.play import moral
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import finished, play_out, playing


def missing_by(*misses, **changes):
    puppet = playing(turns=len(misses), **changes)
    for across, up in misses:
        best = puppet.duel.puzzles[puppet.duel.player].landscape.best
        puppet.screen.guess(Spot(best.w0 + across, best.w1 + up))
    puppet.wait(2)
    return puppet


@pytest.mark.parametrize(
    "skip",
    [
        lambda p: p.key("Enter"),
        lambda p: p.type("7"),
        lambda p: p.drag((99, 650)),
        lambda p: p.wait(6),
    ],
)
def test_the_winner_is_named_last_and_any_key_or_tap_only_skips(words, skip):
    puppet = missing_by((0.5, 1), (0.3, 0.1))
    assert "wins" not in words(puppet)
    skip(puppet)
    assert puppet.is_at(AtReveal) and "Carl wins" in words(puppet)


@pytest.mark.parametrize("separate", [False, True])
def test_marks_stand_where_they_belong_and_a_close_finish_zooms(separate):
    puppet = missing_by((0.2, 0), (0, -0.05), separate_data=separate)
    puppet.wait(7)
    plot, duel = puppet.screen.reveal.plot(), puppet.duel
    drawn = {
        m.marker.fill: np.frombuffer(m.places, np.int32)
        for m in puppet.app.draw().marks
        if isinstance(m, Markers) and plot.rect.holds(m.area[:2])
    }
    star = drawn[DARK.text]
    for guess in duel.guesses:
        best, mark = duel.puzzles[guess.player].landscape.best, drawn[DARK.players[guess.player]]
        offset = np.subtract(plot.value(mark), plot.value(star))
        assert offset == approx((guess.spot.w0 - best.w0, guess.spot.w1 - best.w1), abs=0.004)
        assert math.dist(mark, star) > 15


def test_a_resting_pointer_shows_no_line(words):
    puppet = finished()
    assert ",  MSE" not in words(puppet)
    puppet.move(puppet.place("landscape", 0.9, 0.9))
    assert "ŷ = 4.00 + 4.00x,  MSE" in words(puppet)


def test_a_centred_board_never_calls_its_height_w0(words):
    text = words(finished("galton"))
    assert "h = ȳ − w₁(x̄ − 68)" in text and "w₀" not in text and "about 0.646 in above" in text


@pytest.mark.parametrize("separate", [False, True])
def test_the_moral_adds_up_the_hotter_player_wins_and_squares_only_shrink(separate):
    for seed in range(60):
        duel = play_out(make_match(seed=seed, separate_data=separate).duel(), seed)
        guess = duel.best(1 - duel.winner)
        puzzle = duel.puzzles[guess.player]
        (x, y), sentence = (puzzle.points.x, puzzle.points.y), moral(duel)
        slope, slope_cost, height, height_cost = map(
            float, re.findall(r"\d+(?:\.\d+)?(?=[,. ])", sentence)
        )
        best = np.polyfit(x, y, 1)
        assert slope == approx(abs(guess.spot.w1 - best[0]), rel=0.05)
        assert height == approx(abs(np.mean(guess.spot.line.predict(x) - y)), rel=0.05)
        assert slope_cost + height_cost == approx(
            guess.mse - np.mean((y - np.polyval(best, x)) ** 2), rel=0.05
        )
        assert ("too high" in sentence) == (np.mean(guess.spot.line.predict(x) - y) > 0)
        assert duel.best_of_all.heat > guess.heat
        swept = [puzzle.mse(sweeping(duel, guess.player, part)) for part in np.linspace(0, 1, 9)]
        assert swept[-1] == approx(guess.mse) and max(swept) == swept[0]


def test_the_lab_does_not_give_away_the_next_round():
    puppet = Puppet(make_match())
    puppet.click("lab")
    shown = puppet.record.lab.dataset.points.y.tolist()
    puppet.key("Escape", "Enter")
    assert puppet.duel.puzzles[0].dataset.points.y.tolist() != shown


def test_real_data_that_has_been_seen_is_not_offered_first():
    puppet = finished("galton")
    puppet.key("Enter")
    assert puppet.record.match.dataset.about.title == "Stopping cars"
    puppet = Puppet(make_match("cars"), EXPLORE)
    puppet.key("Escape", "Enter", "Enter")
    assert puppet.duel.puzzles[0].dataset.about.title == "Galton's heights"
