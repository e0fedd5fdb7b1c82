"""What the results, the cards and the questions draw is what they say."""

import math
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from game.model.tour import curves, hunts, squares, steps
from game.ui.kit import marks
from game.ui.kit.pictures import Picture
from game.ui.kit.theme import DARK
from game.ui.places import AfterHunt, AtIdea, AtQuestion, AtStart, InContest
from game.ui.tour.lesson import LETTERS
from scripts.puppet import Puppet
from tests.conftest import pieces
from tests.support import at_level, charts, marks_in, paths_in, points_of
from tests.tour.plays import figures, moment_after
from tests.tour.reference import descend, misses, mse

pytestmark = pytest.mark.parametrize("seed", range(3))


def showing(moment, place, *details):
    puppet = Puppet(moment.tour.match)
    there = place(moment.tour, moment.stage, *details)
    puppet.session.change(replace(puppet.record, tour=moment.tour), to=(AtStart(), there))
    puppet.session.view.calm = True
    return puppet


def texts_in(puppet, rect):
    inside = [piece for piece in pieces(puppet.app.draw()) if rect.holds(piece.rect.centre)]
    return sorted(inside, key=lambda piece: piece.rect.x)


def line_in(puppet, colour, plot):
    """The intercept and the slope of the first path of this colour."""
    (x0, y0), (x1, y1) = map(plot.value, paths_in(puppet, colour, plot.rect)[0])
    slope = (y1 - y0) / (x1 - x0)
    return y0 - slope * x0, slope


def test_residuals_are_labelled_and_the_row_of_squares_is_to_scale(seed):
    moment = moment_after(1, seed, ("hard", "corner"))
    points = squares.points_of(moment.stage.round_number, 0)
    residuals = misses(points, *moment.contest.pick_of(0, 0))
    puppet = showing(moment, AtIdea, 0)
    labels = texts_in(puppet, charts(puppet)[0].plot.rect)
    assert [figures(label.text)[0] for label in labels] == approx(residuals)

    puppet = showing(moment, AtIdea, 1)
    row = [part for part in puppet.screen.layout.scrolling if isinstance(part, Picture)][-1].rect
    boxes = [mark for mark in puppet.app.draw().marks if isinstance(mark, marks.Box) and mark.edge]
    sides = np.array([box.sides[2] - box.sides[0] for box in boxes if row.holds(box.sides[:2])])
    expected = np.append(abs(residuals), np.mean(residuals**2) ** 0.5)
    assert sides == approx(expected * sides.max() / expected.max(), abs=2)


def test_question_1_shows_each_residual_and_then_its_area(seed):
    moment = moment_after(1, seed, option=0)
    puppet = showing(moment, AtQuestion)
    shown = [figures(one.text)[0] for one in texts_in(puppet, charts(puppet)[0].rect)]
    residuals = squares.quiz(moment.stage.round_number).residuals
    assert shown == [figure for miss in residuals for figure in (miss**2, miss)]


def test_question_2_has_its_dots_in_place_and_draws_the_wrong_dots_line(seed):
    quiz = hunts.dot_quiz(moment_after(2, seed).stage.round_number)
    wrong = (quiz.right + 1) % 3
    puppet = showing(moment_after(2, seed, option=wrong), AtQuestion)
    lines, dots = (chart.plot for chart in charts(puppet))
    places = {one.text: dots.value(one.rect.centre) for one in texts_in(puppet, dots.rect)}
    assert np.array([places[letter] for letter in LETTERS]) == approx(np.array(quiz.dots), abs=0.1)
    assert line_in(puppet, DARK.text, lines) == approx(quiz.dots[quiz.right], abs=0.01)
    assert line_in(puppet, DARK.warm, lines) == approx(quiz.dots[wrong], abs=0.01)


def test_each_board_is_hottest_at_its_own_star_and_names_its_best_guess(backdrop, words, seed):
    moment = moment_after(2, seed, ("random", "random"))
    puppet = showing(moment, AfterHunt)
    duel = moment.stage.duel
    for player, chart in enumerate(charts(puppet)):
        points = duel.puzzles[player].points
        x, y = chart.plot.place(*np.polyfit(points.x, points.y, 1)[::-1])
        assert marks_in(puppet, DARK.text, chart.rect)[-1] == approx((x, y), abs=1)
        around = [backdrop(puppet).get_at((int(x + way), int(y)))[:3] for way in (-16, 16)]
        assert min(math.dist(colour, DARK.landscape[-1]) for colour in around) < 45
        best = min(mse(points, *guess.spot.weights) for guess in duel.guesses_of(player))
        assert figures(puppet.screen.best_of(player))[1] == approx(best, rel=0.006)


def test_question_3_draws_the_right_arrow_downhill_and_labels_each_by_its_steepness(seed):
    moment = moment_after(3, seed, option=0)
    quiz = hunts.arrow_quiz(moment.stage.round_number)
    puppet = showing(moment, AtQuestion)
    (chart,) = charts(puppet)
    ((start, end),) = paths_in(puppet, DARK.accent, chart.rect)
    way = (end - start) * [1, -1]
    assert way / np.linalg.norm(way) == approx(quiz.arrows[quiz.right], abs=0.01)
    labels = sorted(one.text for one in texts_in(puppet, chart.rect))
    rises = [abs(figures(label)[0]) * (1 if label.endswith("up") else -1) for label in labels]
    assert rises == approx([quiz.rise(option) for option in range(3)], abs=0.051)


def test_each_ball_has_its_own_line_and_loss(words, seed):
    moment = moment_after(4, seed, (0.02, 0.05))
    hill = steps.hills(moment.stage.round_number)[2]
    puppet = showing(moment, InContest)
    for player, rate in enumerate((0.02, 0.05)):
        last = descend(hill, rate)[1][-1]
        colour = DARK.players[player]
        assert line_in(puppet, colour, charts(puppet)[0].plot) == approx(last, abs=0.01)
        said = [one.text for one in pieces(puppet.app.draw()) if one.ink == colour]
        (loss,) = [text for text in said if text.startswith("Loss")]
        assert figures(loss) == approx([mse(hill.points, *last)], rel=0.006)


def test_on_the_first_bowl_the_steps_arrow_matches_the_way_to_go_at_the_right_rate(seed):
    puppet = at_level(4, seed=seed)
    hill = steps.hills(puppet.screen.stage.round_number)[0]
    puppet.screen.change((hill.best_rate,))
    puppet.screen.changed()
    heads = [mark for mark in puppet.app.draw().marks if isinstance(mark, marks.Polygon)]
    way_to_go, step = (points_of(head)[0][0] for head in heads)
    assert step == approx(way_to_go)


def test_children_are_drawn_nearer_to_average_and_each_bet_at_its_own_height(seed):
    puppet = showing(moment_after(5, seed, (0.2, 1.2)), AtIdea, 0)
    plot = charts(puppet)[0].plot

    def heights(colour):
        return [plot.value(at)[1] for at in marks_in(puppet, colour, plot.rect)]

    assert heights(DARK.text) == approx([3, 1.94, -3, -1.94], abs=0.03)
    assert heights(DARK.players[0]) + heights(DARK.players[1]) == approx([0.6, 3.6], abs=0.03)


def test_each_curve_is_the_one_that_was_chosen(seed):
    moment = moment_after(6, seed, (1, 4))
    training = curves.hidden_curve(moment.stage.round_number, 1).training
    puppet = showing(moment, InContest)
    plot = charts(puppet)[0].plot
    for player, degree in enumerate((1, 4)):
        path = paths_in(puppet, DARK.players[player], plot.rect)[0]
        x, y = np.array([plot.value(at) for at in path]).T
        assert y == approx(np.polyval(np.polyfit(training.x, training.y, degree), x), abs=0.02)
