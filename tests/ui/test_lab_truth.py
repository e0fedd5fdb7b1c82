"""Explore, the formula, Predict and Hold others fixed, on a class's own heights and on others."""

import re
from decimal import ROUND_HALF_UP, Decimal

import numpy as np
import pytest
from pytest import approx

from game.maths.ruler import Spot
from game.model.lab.bends import split_and_bend
from game.ui.actions.tables import use
from game.ui.kit.table import Table
from game.ui.kit.theme import DARK
from game.ui.places import EXPLORE, FORMULA, HELD_FIXED, PREDICT, InLab, InSheet
from game.words.numbers import number
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import AWKWARD, charts, click, load, marks_in, paths_in, points

HEIGHTS = (
    [158, 172, 165, 181, 160, 176, 168, 163, 185, 170, 162, 174, 166, 178, 159, 173],
    [156, 174, 163, 184, 161, 175, 170, 160, 186, 168, 164, 177, 165, 181, 155, 171],
)


def spoken(puppet):
    return [part.spoken() for part in puppet.screen.layout.scrolling]


@pytest.mark.parametrize("data", [HEIGHTS, "penguins", "galton", AWKWARD["timestamps"]])
def test_the_best_line_has_one_equation_in_the_datas_units(data):
    puppet = Puppet(make_match(data), EXPLORE)
    equations = set()
    for controls in (["show"], ["tab 1", *["next"] * 5], ["next"], ["tab 3"], ["tab 4", "mode 1"]):
        click(puppet, *controls)
        text = "\n".join(spoken(puppet))
        equations.add(re.findall(r"ŷ = .*x$", text, re.MULTILINE)[-1])
        assert not re.search(r"\bh\b|ŷ = .*\(x", text)
    [equation] = equations
    w0, sign, w1 = equation[4:-1].replace(",", "").replace("−", "-").split()
    some = puppet.record.lab.dataset.points
    assert [float(sign + w1), float(w0)] == approx(np.polyfit(some.x, some.y, 1), rel=5e-3)


def test_a_bent_prediction_says_why_it_is_not_the_lines(words):
    puppet = Puppet(make_match("penguins"), PREDICT)
    assert "ŷ = 16.52 mm" in words(puppet)
    puppet.click("mode 1")
    assert "From 15 of the points. The line from all 342 gives 16.52 mm." in words(puppet)
    assert "w₀" not in words(puppet)


# Explore


@pytest.mark.parametrize("size", [(1024, 768), (390, 750)])
def test_the_residual_plot_keeps_one_scale_with_three_ticks(written, size):
    puppet = Puppet(make_match(HEIGHTS), EXPLORE, size)
    click(puppet, "more", "residuals")
    scale = charts(puppet)[-1].axes
    puppet.click("landscape", 0.95, 0.05)
    assert charts(puppet)[-1].axes.y == scale.y
    puppet.click("show")
    assert charts(puppet)[-1].axes.y == scale.y
    assert [label for _, label in scale.y_ticks] == ["−20", "0", "20"]


def test_a_residual_beyond_the_scale_is_an_arrow_and_no_dot(words):
    puppet = Puppet(make_match("by-hand"), EXPLORE)
    puppet.screen.choose(spot=Spot(6, 0))  # misses by −4, −3 and −1
    click(puppet, "more", "residuals")
    assert "off the scale" in words(puppet)
    assert len(marks_in(puppet, DARK.point, charts(puppet)[-1].plot.rect)) == 2


@pytest.mark.parametrize("data", ["by-hand", "deliveries", HEIGHTS, None])
def test_any_dot_is_a_line_in_view_with_its_handles_on_it(data):
    puppet = Puppet(make_match(data), EXPLORE)
    for across in (0.01, 0.3, 0.7, 0.99):
        for up in (0.01, 0.5, 0.99):
            puppet.click("landscape", across, up)
            plot = puppet.plot("points")
            line = puppet.record.lab.spot.line
            assert len(paths_in(puppet, DARK.accent, plot.rect)) == 1
            left, right = marks_in(puppet, DARK.accent, plot.rect)
            for handle in (left, right):
                x, y = plot.value(handle)
                assert y == approx(line.predict(x), abs=plot.y.span / 50)


def test_a_handle_that_has_moved_in_swings_the_line_around_the_other():
    puppet = Puppet(make_match("by-hand"), EXPLORE)
    puppet.click("landscape", 0.9, 0.9)
    plot = puppet.plot("points")
    left, right = map(tuple, marks_in(puppet, DARK.accent, plot.rect))
    puppet.drag(right, (right[0], right[1] + 40), (right[0], right[1] + 90))
    for at in (left, (right[0], right[1] + 90)):
        x, y = plot.value(at)
        assert puppet.record.lab.spot.line.predict(x) == approx(y, abs=plot.y.span / 50)


def test_the_map_is_no_clue_to_the_slope():
    x, y = HEIGHTS
    labs = [Puppet(make_match((x, ys)), EXPLORE).record.lab for ys in (y, sorted(y))]
    assert labs[0].board.w1 == approx(labs[1].board.w1)
    assert all(lab.board.holds(lab.puzzle.landscape.best) for lab in labs)


def test_a_new_sample_keeps_the_best_line_hidden(words):
    puppet = Puppet(make_match(HEIGHTS), EXPLORE)
    click(puppet, "sample", "sample")
    assert "The best line is hidden" in words(puppet)
    assert len(paths_in(puppet, DARK.text, puppet.plot("points").rect)) == 0
    puppet.click("show")
    assert "earlier best lines" in words(puppet) and len(puppet.record.lab.fan) == 2


@pytest.mark.parametrize(
    "controls", [["more", "absolute"], ["tab 3"], ["tab 4"], ["tab 2", "step", "tab 3"]]
)
def test_what_would_give_the_best_line_away_asks_first(controls):
    puppet = Puppet(make_match(HEIGHTS), EXPLORE)
    click(puppet, *controls, "Not yet")
    lab = puppet.record.lab
    assert lab.step < PREDICT and not lab.shown and not lab.absolute
    click(puppet, controls[-1], "Show it")
    lab = puppet.record.lab
    assert lab.shown and (lab.absolute or lab.step == int(controls[-1][-1]))


def test_whoever_has_just_worked_out_the_line_is_not_asked():
    puppet = Puppet(make_match(HEIGHTS), EXPLORE)
    click(puppet, "tab 1", *["next"] * 7, "tab 3")
    assert puppet.record.lab.step == PREDICT and not puppet.session.dialog


def test_after_reset_a_click_adds_no_point():
    puppet = Puppet(make_match(HEIGHTS), EXPLORE)
    click(puppet, "Add a point", "points", "Reset", "Lose it")
    puppet.click("points", 0.9, 0.1)
    assert not puppet.record.lab.edited


@pytest.mark.parametrize("data", [HEIGHTS, None, "houses"])
def test_a_phone_shows_the_dot_the_line_and_the_mse_together(written, data):
    puppet = Puppet(make_match(data), EXPLORE, (390, 750))
    places = set()
    for control in ("show", "landscape", "show"):
        puppet.click(control, 0.5, 0.8)
        layout = puppet.screen.layout
        error = next(piece for piece in written(puppet) if piece.text.startswith("MSE"))
        rects = [error.rect, *(chart.rect for chart in charts(puppet))]
        assert layout.scroll == 0 and all(map(layout.window.contains, rects))
        places.add(charts(puppet)[0].rect)
    assert len(places) == 1


# The formula


def as_decimal(text):
    return Decimal(text.replace("−", "-").replace(",", "").lstrip("≈\N{NO-BREAK SPACE}"))


@pytest.mark.parametrize(
    "data",
    [
        HEIGHTS, (HEIGHTS[0][:7], HEIGHTS[1][:7]), ([1.5, 2.25, 4], [3, 1, 8]), None,
        "anscombe-1", "galton", "penguins", "houses", *map(AWKWARD.get, ["years", "gentle"]),
    ],
)  # fmt: skip
def test_the_table_uses_the_means_that_are_shown_and_rounds_each_column_alike(data):
    puppet = Puppet(make_match(data), FORMULA, (1920, 1080))
    click(puppet, *["next"] * 3)
    x_mean, y_mean = (
        as_decimal(next(text for text in spoken(puppet) if text.startswith(name)).split()[-1])
        for name in ("x̄ =", "ȳ =")
    )
    [table] = [part for part in puppet.screen.layout.scrolling if isinstance(part, Table)]
    texts = [[cell.parts[0].text for cell in row.parts[1:]] for row in table.parts[1:]]
    *rows, totals = [[*map(as_decimal, row)] for row in texts if "…" not in row]
    for x, y, dx, dy, product, square in rows:
        assert (dx, dy) == (x - x_mean, y - y_mean)
        assert product == (dx * dy).quantize(product, ROUND_HALF_UP)
        assert square == (dx * dx).quantize(square, ROUND_HALF_UP)
    some = puppet.record.lab.dataset.points
    assert float(totals[-1]) == approx(np.var(some.x) * len(some), rel=1e-4)
    for column, total, text in zip(zip(*rows, strict=True), totals, texts[-1], strict=True):
        assert len({value.as_tuple().exponent for value in column}) == 1
        if len(rows) == len(some):
            assert (sum(column) != total) == ("≈" in text)


@pytest.mark.parametrize("calm", [False, True])
def test_the_line_slides_down_to_the_cross(calm):
    puppet = Puppet(make_match(HEIGHTS), FORMULA)
    puppet.session.view.calm = calm

    def above_the_cross():
        plot = charts(puppet)[0].plot
        [ends] = paths_in(puppet, DARK.text, plot.rect)
        slope, intercept = np.polyfit(*zip(*map(plot.value, ends), strict=True), 1)
        assert slope == approx(1.15, abs=0.01)
        return intercept + slope * 169.375 - 169.375

    click(puppet, *["next"] * 4)
    first = above_the_cross()
    assert first > 5
    puppet.click("next")
    puppet.wait(0.6)
    assert calm or 1 < above_the_cross() < first - 1
    puppet.wait(0 if calm else 1)
    assert above_the_cross() == approx(0, abs=0.2) and not puppet.screen.moving()


# Predict


@pytest.mark.parametrize("n", [*range(6, 31), 100])
def test_test_points_are_spread_among_the_training_points(n):
    for split in range(10):
        x = np.random.RandomState(split).permutation(n)
        bends = split_and_bend(points(x, np.sin(x)), split)
        training = np.sort(bends.training.x)
        assert sorted([*training, *bends.test.x]) == list(range(n))
        assert (training[0], training[-1]) == (0, n - 1)
        assert np.diff(training).max() <= (2 if 9 <= n <= 23 else 3 + n / 7)
        assert bends.test.x.min() < n / 2 and bends.test.x.max() > n / 2 - 1


def test_split_again_gives_another_split():
    puppet = Puppet(make_match((HEIGHTS[0][:9], HEIGHTS[1][:9])), PREDICT)
    puppet.click("mode 1")
    for _ in range(20):
        before = set(puppet.screen.bends.test.x)
        puppet.click("split")
        assert set(puppet.screen.bends.test.x) != before


# Hold others fixed


def test_it_opens_on_what_each_column_would_do(words):
    puppet = Puppet(make_match("penguins"), HELD_FIXED)
    source = puppet.record.lab.dataset.source
    x, y, flipper = (source.table.values(source.table.column(place)) for place in (1, 2, 4))
    slope = np.linalg.lstsq(np.column_stack([x, flipper, np.ones(len(x))]), y, rcond=None)[0][0]
    for row in ("nothing −0.0850 mm", "species +0.200", f"flipper length +{number(slope)} mm"):
        assert row in words(puppet)
    assert "sex 333 points" in words(puppet) and "Gentoo" in words(puppet)
    assert puppet.record.lab.held == ()  # a tick would put the column into a saved lab


@pytest.mark.parametrize(
    ("data", "controls", "said", "flips"),
    [
        ("deliveries", ["rain"], "from +1.03 minutes to +0.855 minutes per km. The data", False),
        ("penguins", ["species"], "from −0.0850 mm to +0.200 mm", True),
        ("penguins", ["flipper length"], "from −0.0850 mm to +0.0941 mm", True),
        ("penguins", ["body mass"], "from −0.0850 mm to +0.0256 mm", True),
        (
            "houses",
            ["lot area"],
            "from +$111.69 to +$108.51 per sq ft. So it changes little",
            False,
        ),
    ],
)
def test_the_slope_goes_from_alone_to_held_and_no_cause_is_claimed(data, controls, said, flips):
    puppet = Puppet(make_match(data), HELD_FIXED)
    click(puppet, *controls)
    text = " ".join(spoken(puppet))
    assert said in text and ("changed sign" in text) == flips
    assert "confounder" not in text


def test_ridge_on_x_alone_shows_the_slope_before_and_after(words):
    puppet = Puppet(make_match(HEIGHTS), HELD_FIXED)
    puppet.click("mode 1")
    assert words(puppet).count("+1.15") == 1
    puppet.click("ridge")
    assert f"+1.15 +{1.15024 / 1.3:.3f}" in words(puppet)  # λ is 0.3
    assert "from +1.15 to +0.885" in puppet.screen.news()


def test_a_table_of_two_columns_leads_to_its_sheet_and_back(words, write):
    puppet = Puppet(make_match("cars"), HELD_FIXED)
    assert "Add a column" not in words(puppet)
    use(puppet.session, load(write("x,y\n1,2\n2,5\n4,6\n")))
    assert "Add a column" in words(puppet)
    puppet.click("Open your table")
    assert puppet.is_at(InSheet)
    puppet.click("use")
    assert puppet.is_at(InLab) and puppet.record.lab.step == HELD_FIXED
