"""The tour's pictures, by what they mean."""

import math
from collections import Counter

import numpy as np
import pytest
from pytest import approx

from game.maths.floats import Range
from game.maths.ruler import Spot
from game.model.tour import galton, squares, steps
from game.ui.kit import marks
from game.ui.kit.axes import Axes, plot_within, ticks
from game.ui.kit.canvas import Canvas
from game.ui.kit.rect import Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import DARK
from game.ui.places import AtIdea, AtQuestion
from game.ui.tour.levels.arrows_ideas import clearest_guess
from game.ui.tour.levels.hill import Ball, camera_for, draw_hill
from game.ui.tour.panels import PanelButton
from tests.support import at_level, charts, marks_in, paths_in, play_to, points_of


def drawn(puppet, kind):
    return [mark for mark in puppet.app.draw().marks if isinstance(mark, kind)]


@pytest.mark.parametrize("size", [(1280, 720), (390, 750)])
def test_dragging_moves_the_line_and_its_dot_and_the_squares_have_the_area_shown(words, size):
    puppet = at_level(1)
    puppet.resize(size)
    plot = puppet.plot("line")
    puppet.drag(plot.place(4.4, 0), plot.place(4.4, 1.76))
    assert puppet.screen.pick == approx((0.9, 0.2))  # it turned about its other end
    puppet.drag(plot.place(0, 0.9), plot.place(0, 0.5))
    assert puppet.screen.pick == approx((0.5, 0.2))
    board = puppet.plot("dot")
    (dot,) = marks_in(puppet, DARK.players[0], board.rect)
    assert board.value(dot) == approx((0.5, 0.2), abs=0.05)

    puppet.drag(board.place(-0.5, 0.1))
    assert puppet.screen.pick == approx((-0.5, 0.1), abs=0.021)
    points = squares.points_of(puppet.screen.stage.round_number, 0)
    area = np.sum((points.y - np.polyval(puppet.screen.pick[::-1], points.x)) ** 2)
    assert f"Total area {area:.2f}" in words(puppet)
    tints = [mark.area for mark in drawn(puppet, marks.Tint)]
    pixels = sum((right - left) * (bottom - top) for left, top, right, bottom in tints)
    assert pixels == approx(area * (plot.rect.w / plot.x.span) ** 2, rel=0.05)


def test_the_gradient_card_points_uphill_squarely_across_the_ring():
    for seed in range(8):
        puppet = at_level(3, seed=seed)
        play_to(puppet, AtIdea)
        (chart,) = charts(puppet)
        (shaft,) = paths_in(puppet, DARK.accent, chart.rect)
        start, end = (np.array(chart.plot.value(at)) for at in shaft)
        duel = puppet.screen.stage.duel
        guess = clearest_guess(duel)
        gradient = np.array(duel.puzzles[guess.player].gradient(guess.spot))
        on_screen = (shaft[1] - shaft[0]) * [1, -1]
        for way in (end - start, on_screen):
            assert way / np.linalg.norm(way) == approx(
                gradient / np.linalg.norm(gradient), abs=0.01
            )
        assert chart.plot.shows(*end)


def test_a_longer_arrow_means_steeper_ground_and_its_tip_is_warmer():
    for seed in range(6):
        puppet = at_level(3, seed=seed)
        puppet.click("board", 0.1, 0.9)
        puppet.key("Enter")
        plot = puppet.plot("board")
        (guess,) = puppet.duel.guesses_of(0)
        (head,) = [
            one for one in drawn(puppet, marks.Polygon) if plot.rect.holds(points_of(one)[0])
        ]
        tip = Spot(*plot.value(points_of(head)[0]))
        puzzle = puppet.duel.puzzles[0]
        step = np.array(guess.spot.weights) - tip.weights
        assert puzzle.mse(tip) < guess.mse
        if math.dist(points_of(head)[0], plot.place(*guess.spot.weights)) > 80:
            rate = 0.4 * puzzle.landscape.rate_limit
            assert step == approx(rate * np.array(puzzle.gradient(guess.spot)), rel=0.08, abs=0.02)


@pytest.mark.parametrize("rect", [Rect(0, 0, 700, 460), Rect(0, 0, 330, 170)])
def test_a_ball_stands_at_its_loss_and_one_that_diverges_is_seen_to_leave_the_bowl(rect):
    for hill in [hill for n in range(8) for hill in steps.hills(n)]:
        for rate in steps.GAME.dials[0]:
            roll = steps.roll(hill, rate)
            ball = Ball(roll, DARK.players[0])
            canvas = Canvas.blank(DARK, 1, (800, 600))
            draw_hill(canvas, rect, hill, [ball])
            paths = [mark for mark in canvas.marks if isinstance(mark, marks.Path)]
            way = next(points_of(path) for path in paths if path.colour == ball.colour)
            camera = camera_for(hill, rect, [ball])
            heights = camera.star[1] - way[:, 1]
            assert all(map(rect.holds, way))
            if roll.ending is steps.Ending.FLEW_OUT:
                assert heights[-1] > camera.height
                assert way[0, 0] < camera.star[0] < way[1, 0]  # it jumps over the bottom
                assert heights.min() == approx(heights[0])  # it never comes near the star
            else:
                above = [
                    np.mean((hill.points.y - one.predict(hill.points.x)) ** 2) for one in roll.lines
                ]
                above = np.array(above) - hill.landscape.lowest
                assert heights == approx(above / above[0] * heights[0], abs=0.01)


def test_a_race_keeps_its_ending_and_its_point_until_it_has_played_out(words):
    puppet = at_level(4)
    for _ in range(3):
        puppet.key("ArrowRight", "ArrowRight", "Enter")
        puppet.key("Enter")
        assert "wins" not in words(puppet) and "Carl: 0" in words(puppet)
        puppet.wait(3)
        assert "wins this bowl" in words(puppet)
        if not puppet.screen.contest.over:
            puppet.key("Enter")
    assert "Carl: 1" in words(puppet)


def test_tilting_bets_on_the_slope_and_the_averages_are_sized_by_their_children():
    puppet = at_level(5)
    families = galton.families()
    puppet.drag(puppet.plot("line").place(72, families.line(0.8).predict(72)))
    assert puppet.screen.pick == (0.8,)
    puppet.key("Enter", "Enter")
    (chart,) = charts(puppet)
    diamonds = [mark for mark in drawn(puppet, marks.Markers) if mark.marker.fill == DARK.warm]
    for column, diamond in zip(families.columns, diamonds, strict=True):
        at = np.frombuffer(diamond.places, np.int32)
        assert chart.plot.value(at) == approx((column.parents, column.average), abs=0.03)
        if column.children > 10:
            assert diamond.marker.radius == approx(0.85 * math.sqrt(column.children), abs=0.3)
    (bet,) = paths_in(puppet, DARK.players[0], chart.rect)
    (x0, y0), (x1, y1) = map(chart.plot.value, bet)
    assert (y1 - y0) / (x1 - x0) == approx(0.8, abs=0.001)


def test_the_unseen_points_and_their_score_show_only_once_both_have_chosen(words):
    def hollow():
        found = [mark for mark in drawn(puppet, marks.Markers) if mark.marker.edge == DARK.warm]
        return sum(len(mark.places) // 8 for mark in found)

    puppet = at_level(6)
    puppet.key("Enter")
    assert hollow() == 0 and "?" in words(puppet)
    puppet.key("Enter")
    puppet.wait(2)
    assert hollow() == 40 and "?" not in words(puppet)


@pytest.mark.parametrize("level", range(1, 7))
def test_a_wrong_answer_adds_its_reason_to_the_picture(written, level):
    def shown_in_the_pictures():
        panels = [part for part in puppet.screen.layout.controls if isinstance(part, PanelButton)]
        rects = [part.rect for part in panels or charts(puppet)]
        inside = [p.text for p in written(puppet) if any(r.holds(p.rect.centre) for r in rects)]
        return Counter(inside + [mark.marker for mark in drawn(puppet, marks.Markers)])

    puppet = at_level(level)
    play_to(puppet, AtQuestion)
    before = shown_in_the_pictures()
    puppet.click(f"option {(puppet.screen.stage.right_option + 1) % 3}")
    assert (shown_in_the_pictures() - before).total() >= 3


def test_a_plot_on_one_scale_has_room_for_the_labels_of_the_heights_that_it_adds():
    at_level(1).draw()  # so that words can be measured
    plot = plot_within(Rect(0, 0, 300, 600), Axes(Range(-200, 200), Range(0, 4), one_scale=True))
    labels = [label for _, label in ticks(plot.y, plot.rect.h, False)]
    assert max(measure(label, 14) for label in labels) + 6 <= plot.rect.x
