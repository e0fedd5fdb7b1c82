"""What each picture means, read from its pixels and checked against sums done here."""

import re

import numpy as np
import pytest
from pytest import approx

from game.maths.line import Line
from game.maths.ruler import Spot
from game.ui.actions.tables import use
from game.ui.kit import marks
from game.ui.kit.marks import Markers
from game.ui.kit.theme import DARK
from game.ui.places import (
    DESCENT,
    EXPLORE,
    FORMULA,
    HELD_FIXED,
    PREDICT,
)
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import load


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
    puppet.wait(8)
    heights = np.linspace(0.02, 0.98, 25)
    across = (BEST.w0 + 5) / 10 + 0.05  # beside the star
    reds = [redness(pixel(puppet, puppet.place("landscape", across, up))) for up in heights]
    assert 10 * heights[np.argmax(reds)] - 5 == approx(BEST.w1, abs=0.4)
    assert max(reds) > 100 and reds[-1] < 0


def towards(start, end, distance):
    step = np.subtract(end, start)
    return start + distance * step / np.hypot(*step)


def test_the_gradient_bots_arrow_points_at_its_next_guess():
    puppet = played([], players=("gradient", "human"))
    puppet.wait(1)
    puppet.drag(puppet.aim(FAR))
    first = puppet.aim(puppet.duel.guesses[0].spot)
    puppet.wait(0.05)
    ahead = towards(first, puppet.aim(puppet.screen.plan.spot), 51)
    assert pixel(puppet, ahead) == DARK.text


def test_the_descents_arrow_ends_on_the_next_step():
    puppet = Puppet(make_match(), DESCENT)
    for step in range(2):
        run, plot = puppet.record.lab.descents.current.run, puppet.screen.layout()[0].weights
        [head] = (m for m in puppet.app.draw().marks if isinstance(m, marks.Polygon))
        tip = plot.value(np.frombuffer(head.points, np.float32)[:2])
        assert tip == approx(run.spot_at(step + 1).weights, abs=0.01)
        assert errors(POINTS, *tip) < errors(POINTS, *run.spot_at(step).weights)
        puppet.click("step")


def test_a_square_has_a_points_miss_as_its_side():
    puppet = Puppet(make_match("by-hand"), EXPLORE)
    puppet.screen.choose(spot=Spot(4, 0))
    plot = puppet.screen.layout()[0].data
    (x, top), bottom = plot.place(3, 5), plot.place(3, 4)[1]
    side = bottom - top
    for across, down, inside in [(0.9, 0.2, True), (0.1, 0.8, True), (1.1, 0.2, False)]:
        assert (pixel(puppet, (x - across * side, top + down * side)) != DARK.plot) == inside


def test_the_temperature_follows_the_share_of_the_board_that_is_better(words):
    puppet = played([NEAR, Spot(0, 1)], turns=2)
    puppet.wait(8)
    everywhere = errors(POINTS, *np.meshgrid(*[np.linspace(-4.99, 4.99, 400)] * 2))
    counted = [100 - 100 * np.mean(everywhere < g.mse) ** 0.5 for g in puppet.duel.guesses]
    shown = re.findall(r"([\d.]+)°", words(puppet))
    assert [*map(float, shown)] == approx([*counted, 100], abs=1)


def test_the_leader_a_new_best_and_the_legend_go_with_the_hotter_dot(written):
    puppet = played([FAR, FAR, NEAR])
    sides = {p.text.split()[0]: p.rect.x < 640 for p in written(puppet)}
    assert sides["♛"] and sides["New"] and sides["▲"] and not sides["Your"]
    bar = puppet.screen.layout()[1]
    assert (
        redness(pixel(puppet, (bar.mid_x, bar.y + 80)))
        > 100
        > -100
        > redness(pixel(puppet, (bar.mid_x, bar.bottom - 80)))
    )
    assert (
        marks_in(puppet, DARK.players[0], bar)[0][1] < marks_in(puppet, DARK.players[1], bar)[0][1]
    )


def marks_in(puppet, colour, rect):
    found = (
        m for m in puppet.app.draw().marks if isinstance(m, Markers) and m.marker.fill == colour
    )
    return [
        at
        for m in found
        for at in np.frombuffer(m.places, np.int32).reshape(-1, 2)
        if rect.holds(at)
    ]


def paths_in(puppet, colour, rect):
    found = (m for m in puppet.app.draw().marks if isinstance(m, marks.Path) and m.colour == colour)
    paths = [np.frombuffer(m.points, np.float32).reshape(-1, 2) for m in found]
    return [path for path in paths if rect.inset(-20).holds(path[0])]


def test_the_preview_draws_a_slope_of_two_as_steep():
    puppet = played([])
    puppet.move(puppet.aim(Spot(0, 2)))
    [(start, end)] = paths_in(puppet, DARK.players[0], puppet.control("board").rect)
    assert (start[1] - end[1]) / (end[0] - start[0]) > 1


def test_zooming_in_aims_finely_around_the_best_dot():
    puppet = played([NEAR, FAR])
    puppet.click("zoom")
    puppet.click("board", 0.6, 0.5)
    assert puppet.duel.guesses[-1].spot.weights == approx((NEAR.w0 + 0.2, NEAR.w1), abs=0.011)


def test_the_residual_plot_has_each_point_at_its_miss():
    puppet = Puppet(make_match("by-hand"), EXPLORE)
    puppet.screen.choose(spot=Spot(0, 1.25))  # misses by 0.75, 0.5 and 1.25
    for control in ("more", "residuals"):
        puppet.click(control)
    below = puppet.screen.layout()[0].below
    zero = paths_in(puppet, DARK.accent, below.inset(0, 40))[0][0][1]
    heights = np.array(
        [zero - y for _, y in sorted(map(tuple, marks_in(puppet, DARK.point, below)))]
    )
    assert heights[1] > 0 and heights / heights[1] == approx([1.5, 1, 2.5], rel=0.06)


def test_the_prediction_is_marked_on_the_line():
    puppet = Puppet(make_match("deliveries"), PREDICT)
    puppet.click("x")
    puppet.type("6")
    plot = puppet.screen.layout()[1]
    assert plot.value(marks_in(puppet, DARK.text, plot.rect)[-1]) == approx(
        (6, 1.55 + 6.18), abs=0.03
    )


def test_lines_within_species_rise_and_a_lone_member_has_none(write):
    puppet = Puppet(make_match("penguins"), HELD_FIXED)
    puppet.click("species")
    area = puppet.screen.layout()[0].rect
    for colour, rises in ((DARK.series[1], True), (DARK.text, False)):
        [(start, end)] = paths_in(puppet, colour, area)
        assert (end[1] < start[1]) == rises
    use(puppet.session, load(write("x,y,kind\n1,2,a\n2,4,a\n3,5,a\n4,9,b\n")))
    puppet.click("kind")
    assert paths_in(puppet, DARK.series[0], area) and not paths_in(puppet, DARK.series[1], area)


def test_the_formula_shows_the_sums_of_a_hand_calculation(words):
    puppet = Puppet(make_match(([1, 2, 6], [2, 3, 10])), FORMULA)
    puppet.key(*["Enter"] * 5)
    for line in (
        "x̄ = Σx n = 9 3 = 3 ",
        "ȳ = Σy n = 15 3 = 5 ",
        "Σ(x − x̄)(y − ȳ) = 23 ",
        "Σ(x − x̄)² = 14 ",
        "= 23 14 ≈ 1.6428",
    ):
        assert line in words(puppet)
    puppet.key("Enter")
    for line in ("= 3 9 9 41 ", "= 15 68 ", "3 × 41 − 9² = 42 ", "1 42 41 −9 −9 3 "):
        assert line in words(puppet)


def test_rectangles_that_add_are_warm_and_those_that_subtract_are_cold():
    puppet = Puppet(make_match(([0, 1, 5], [6, 0, 9])), FORMULA)
    puppet.key("Enter", "Enter")
    tints = [m for m in puppet.app.draw().marks if isinstance(m, marks.Tint)]
    cold = [m for m in tints if redness(m.colour) < 0]
    assert len(cold) == 1 and cold[0].area[0] == min(m.area[0] for m in tints)
