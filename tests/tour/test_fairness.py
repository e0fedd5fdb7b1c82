"""The winner is the one who understood, and the points follow from the play."""

from dataclasses import replace
from itertools import product
from random import Random

import numpy as np
import pytest
from pytest import approx

from game.model.tour import curves, galton, squares, steps
from game.model.tour.contest import Turn
from game.model.tour.levels import LEVELS
from game.model.tour.tour import Answer, Stage, Tour
from scripts.standard import make_match
from tests.tour.plays import contest_between, played


def share_won(game, rounds, *ways):
    return np.mean([contest_between(game, n, *ways).winner == 0 for n in range(rounds)])


def test_both_players_squares_are_equally_hard_and_doing_nothing_is_far_from_best():
    for n in range(100):
        turns = [Turn(n, 0, player) for player in (0, 1)]
        starts = [squares.total_area(turn, squares.GAME.first) for turn in turns]
        picks = [squares.GAME.thoughtful(turn) for turn in turns]
        bests = [squares.total_area(turn, pick) for turn, pick in zip(turns, picks, strict=True)]
        assert starts[0] == approx(starts[1])
        assert bests[0] == approx(bests[1])
        assert bests[0] < 0.6 * starts[0]
        assert squares.total_area(turns[1], picks[0]) > starts[1]  # copying is no use


def test_the_best_rate_lands_on_the_bottom_and_does_not_overshoot():
    for n in range(60):
        hills = steps.hills(n)
        assert len({hill.best_rate for hill in hills}) == 3
        for index, hill in enumerate(hills[: steps.HIDES_THE_DISTANCE]):
            (rate,) = steps.GAME.thoughtful(Turn(n, index, 0))
            slope, intercept = np.polyfit(hill.points.x, hill.points.y, 1)
            assert steps.roll(hill, rate).lines[1] == approx((intercept, slope), abs=1e-9)


def test_a_thoughtful_rate_beats_every_fixed_sequence_of_rates():
    (rates,) = steps.GAME.dials
    rounds = range(120)

    def score(n, bowl, rate):
        return steps.GAME.score(Turn(n, bowl, 0), (rate,))

    # For each round, bowl and rate: 1 if the thoughtful rate wins that bowl, and −1 if it loses.
    margins = np.zeros((len(rounds), 3, len(rates)))
    for n, bowl in product(rounds, range(3)):
        thoughtful = score(n, bowl, *steps.GAME.thoughtful(Turn(n, bowl, 0)))
        margins[n, bowl] = [np.sign(score(n, bowl, rate) - thoughtful) for rate in rates]
    totals = margins[:, 0, :, None, None] + margins[:, 1, None, :, None]
    totals = totals + margins[:, 2, None, None, :]
    assert (totals > 0).mean(axis=0).min() >= 0.75


def test_so_does_a_rate_that_is_a_notch_out_against_any_fixed_rate():
    (rates,) = steps.GAME.dials

    def roughly(contest):
        index = rates.index(*contest.game.thoughtful(contest.turn))
        return (rates[index + Random(str(contest.turn)).choice((-1, 0, 1))],)

    assert min(share_won(steps.GAME, 60, roughly, rate) for rate in rates) >= 0.75


def test_overfitting_loses_and_the_true_degree_wins():
    def true_degree(contest):
        return (curves.true_degree(contest.round_number, contest.tries_done),)

    assert share_won(curves.GAME, 100, 3, 9) >= 0.95
    assert share_won(curves.GAME, 150, true_degree, 3) >= 0.75
    assert min(share_won(curves.GAME, 40, "hard", degree) for degree in curves.DEGREES) > 0.5


def test_a_bet_of_six_tenths_beats_seven_tenths():
    assert contest_between(galton.GAME, 0, 0.7, 0.6).winner == 1
    assert contest_between(galton.GAME, 0, 0.65, 0.6).winner == 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_question_changes_with_the_round_and_so_does_its_right_option(level):
    quizzes = [LEVELS[level].quiz(n) for n in range(60)]
    rights = [quiz.right for quiz in quizzes]
    assert max(map(rights.count, range(3))) < 40


@pytest.mark.parametrize("level", LEVELS)
def test_one_number_gives_one_level_whatever_the_settings_and_a_replay_is_new(level):
    def ending(replays=0, **changes):
        stage = played(Stage.of(make_match(**changes), level, replays), ("hard", "random"))
        return stage.moves

    assert ending() == ending(noise=9, points=3, turns=2, show_data=True)
    assert ending() not in (ending(seed=1), ending(replays=1))


def tour_with(*levels, **changes):
    """Each level is its number, its winner, and who answered and whether rightly."""
    tour = Tour.starting(make_match(**changes))
    for level, winner, answerer, is_right in levels:
        ways = ["idle", "idle"]
        if winner is not None:
            ways[winner] = "hard"
        stage = played(Stage.of(tour.match, level), ways)
        assert stage.winner == winner
        if answerer is not None:
            option = (stage.right_option + (not is_right)) % 3
            stage = replace(stage, answer=Answer(answerer, option))
        tour = tour.with_stage(stage)
    return tour


def test_a_level_and_a_right_answer_are_a_point_each():
    tour = tour_with((1, 0, 1, True), (4, 0, 1, False), (5, None, 1, True), (6, 1, None, False))
    assert tour.totals == (2, 3)
    assert tour.champion == 1


def test_whoever_is_behind_answers_and_in_a_tie_a_person_or_else_whoever_has_answered_less():
    assert tour_with((1, 0, None, False)).answerer == 1
    assert tour_with((1, 1, None, False)).answerer == 0
    assert tour_with((1, 1, 0, True), (4, None, None, False)).answerer == 1
    assert tour_with((1, None, None, False), players=("easy", "human")).answerer == 1


def test_levels_won_settle_equal_points():
    assert tour_with((1, 1, 0, True)).champion == 1
    assert tour_with((1, None, 0, False)).champion is None


def test_the_next_level_follows_the_latest_and_then_goes_back_for_the_rest():
    assert tour_with().up_next == 1
    assert tour_with((4, 0, None, False)).up_next == 4
    assert tour_with((4, 0, 1, True)).up_next == 5
    assert tour_with((1, 0, 1, True), (6, 0, 1, True)).up_next == 2
