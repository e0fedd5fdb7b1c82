"""What each picture means, read from its pixels and checked against sums done here."""

import re
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from game.maths.line import Line
from game.maths.ruler import Spot
from game.ui.actions.tables import use
from game.ui.kit import marks
from game.ui.kit.axes import plot_within
from game.ui.kit.marks import Markers
from game.ui.kit.pictures import Picture
from game.ui.kit.rect import Rect
from game.ui.kit.theme import DARK
from game.ui.places import (
    EXPLORE,
    FORMULA,
    HELD_FIXED,
    PREDICT,
)
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import charts, load, marks_in, paths_in, points_of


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


def test_the_map_is_reddest_at_the_best_line():
    puppet = played([FAR, FAR], turns=2)
    puppet.wait(8)
    puppet.click("Map")
    puppet.wait(1)
    plot = plot_within(puppet.control("landscape").rect, puppet.screen.shot.axes)
    slopes = np.linspace(-4.8, 4.8, 25)
    reds = [redness(pixel(puppet, plot.place(BEST.w0 + 0.5, slope))) for slope in slopes]
    assert slopes[np.argmax(reds)] == approx(BEST.w1, abs=0.4)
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


def test_a_square_has_a_points_miss_as_its_side():
    puppet = Puppet(make_match("by-hand"), EXPLORE)
    puppet.screen.choose(spot=Spot(4, 0))
    plot = puppet.plot("points")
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


def test_the_lead_the_verdict_and_the_turn_show_on_the_right_sides(written):
    puppet = played([FAR, FAR, NEAR])
    on_the_left = {p.text: p.rect.x < 640 for p in written(puppet)}
    assert on_the_left["▲ Warmer"] and not on_the_left["■ Carl, your turn"]
    assert [left for text, left in on_the_left.items() if text.startswith("Leads")] == [True]


def test_each_dot_stands_at_its_line_on_its_own_players_board(written):
    lines = [Spot(-5, 5), Spot(5, -5), Spot(1, -2), Spot(-3, 0.5)]  # the first two on corners
    puppet = played(lines)
    boards = [chart for chart in charts(puppet) if "board" in chart.about]
    for turn, line in enumerate(lines):
        plot = boards[turn % 2].plot
        number = str(turn // 2 + 1)
        [label] = (p for p in written(puppet) if p.text == number and plot.rect.contains(p.rect))
        assert plot.value(label.rect.centre) == approx(line.weights, abs=0.06)


def test_a_panel_tells_of_its_last_guess_and_rings_its_best(written):
    puppet = played([Spot(3, 3), FAR, NEAR, FAR, Spot(0, 0), FAR])
    puppet.move(puppet.aim(Spot(2, -4)))
    plot = puppet.plot("board")
    inks = {piece.text: piece.ink for piece in written(puppet) if piece.rect.x < 500}
    assert inks["▼ Colder"] == DARK.cold
    assert f"was {errors(POINTS, *puppet.duel.guesses[2].spot.weights):.3g}" in inks
    for guess in puppet.duel.guesses_of(0):
        near = Rect.around(plot.place(*guess.spot.weights), 110, 90)
        [label] = (p.text for p in written(puppet) if "°" in p.text and near.holds(p.rect.centre))
        assert float(label[:-1]) == approx(100 * guess.heat, abs=1)
    [ring] = marks_in(puppet, None, plot.rect)
    assert plot.value(ring) == approx(NEAR.weights, abs=0.03)
    [crosshair] = marks_in(puppet, DARK.players[0], plot.rect)
    assert plot.value(crosshair) == approx((2, -4), abs=0.03)


def test_on_a_phone_the_small_board_is_the_waiting_players():
    puppet = played([Spot(3, 3), Spot(-3, -2), Spot(3, 3)])
    puppet.resize((390, 750))
    small = charts(puppet)[0]
    [ring] = marks_in(puppet, None, small.rect)
    assert "Ada" in small.about and small.plot.value(ring) == approx((3, 3), abs=0.2)


def test_a_weights_bar_points_the_way_of_its_sign():
    puppet = Puppet(make_match("penguins"), HELD_FIXED)
    puppet.click("species")
    bars = [part for part in puppet.screen.layout.scrolling if isinstance(part, Picture)]
    for bar, sign in zip(bars, (1, -1, -1), strict=True):
        x, y = bar.rect.centre
        assert pixel(puppet, (x + 3 * sign, y)) == DARK.accent != pixel(puppet, (x - 3 * sign, y))


@pytest.mark.parametrize("opener", [0, 1])
def test_the_turn_markers_begin_with_whoever_opened(opener):
    puppet = Puppet(replace(make_match(), opener=opener))
    puppet.key("Enter", "Enter", "Enter", "Enter")
    top = [m for m in puppet.app.draw().marks if isinstance(m, Markers) and m.area[3] < 80]
    markers = [m.marker for m in sorted(top, key=lambda m: m.area[0])]
    first, second = DARK.players[opener], DARK.players[1 - opener]
    assert [m.fill for m in markers] == [first, second, first, None, *[DARK.button] * 6]
    assert markers[3].edge == second
    assert markers[0].shape == marks.CORNERS[("circle", "square")[opener]]


def test_a_thumbnail_has_y_upwards():
    puppet = Puppet(make_match())
    puppet.click("data")
    x, y = np.array(marks_in(puppet, DARK.accent, puppet.control("cars").rect)).T
    assert len(x) == 50 and np.corrcoef(x, -y)[0, 1] == approx(0.807, abs=0.01)


@pytest.mark.parametrize("line", [Spot(0, 2), Spot(3, -0.5)])
def test_the_preview_draws_the_line_that_is_aimed_at(words, line):
    puppet = played([])
    puppet.move(puppet.aim(line))
    [plot] = (chart.plot for chart in charts(puppet) if "without the points" in chart.about)
    [ends] = paths_in(puppet, DARK.players[0], plot.rect)
    x, y = np.array([plot.value(end) for end in ends]).T
    assert np.polyfit(x, y, 1)[::-1] == approx(line.weights, abs=0.02)
    assert f" {line.w1:g} per 1".replace("-", "−") in words(puppet)


def test_the_start_screens_line_is_its_dot():
    puppet = Puppet(make_match())
    puppet.drag(puppet.plot("dot").place(0, 0), puppet.plot("dot").place(0, 0.5))
    plot = charts(puppet)[1].plot
    lines = [m for m in puppet.app.draw().marks if isinstance(m, marks.Path) and m.width == 4]
    x, y = np.array([plot.value(end) for end in points_of(lines[-1])]).T
    assert np.polyfit(x, y, 1) == approx([0.5, 0], abs=0.02)
    [scale] = (part for part in puppet.screen.layout.scrolling if isinstance(part, Picture))
    [knob] = (
        m
        for m in puppet.app.draw().marks
        if isinstance(m, Markers) and m.area[1] > plot.rect.bottom
    )
    beside = pixel(puppet, (knob.area[0] - 3, scale.rect.mid_y))
    assert beside == approx(knob.marker.fill, abs=30)  # it stands at its own colour
    puppet.key("Enter")
    assert puppet.duel.turns == 10


def test_zooming_in_aims_finely_around_the_best_dot():
    puppet = played([NEAR, FAR])
    puppet.click("zoom")
    puppet.click("board", 0.5 + 0.1 / 1.14, 0.5)
    assert puppet.duel.guesses[-1].spot.weights == approx((NEAR.w0 + 0.2, NEAR.w1), abs=0.011)


def test_the_residual_plot_has_each_point_at_its_miss():
    puppet = Puppet(make_match("by-hand"), EXPLORE)
    puppet.screen.choose(spot=Spot(0, 1.25))  # misses by 0.75, 0.5 and 1.25
    for control in ("more", "residuals"):
        puppet.click(control)
    below = charts(puppet)[-1].plot.rect
    zero = paths_in(puppet, DARK.accent, below.inset(0, 20))[0][0][1]
    heights = np.array(
        [zero - y for _, y in sorted(map(tuple, marks_in(puppet, DARK.point, below)))]
    )
    assert heights[1] > 0 and heights / heights[1] == approx([1.5, 1, 2.5], rel=0.06)


def test_the_prediction_is_marked_on_the_line():
    puppet = Puppet(make_match("deliveries"), PREDICT)
    puppet.click("x")
    puppet.type("6")
    plot = puppet.plot("plot")
    assert plot.value(marks_in(puppet, DARK.text, plot.rect)[-1]) == approx(
        (6, 1.55 + 6.18), abs=0.03
    )


def test_lines_within_species_rise_and_a_lone_member_has_none(write):
    puppet = Puppet(make_match("penguins"), HELD_FIXED)
    puppet.click("species")
    area = charts(puppet)[0].rect
    for colour, rises in ((DARK.series[1], True), (DARK.text, False)):
        [(start, end)] = paths_in(puppet, colour, area)
        assert (end[1] < start[1]) == rises
    use(puppet.session, load(write("x,y,kind\n1,2,a\n2,4,a\n3,5,a\n4,9,b\n")))
    puppet.click("kind")
    area = charts(puppet)[0].rect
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
