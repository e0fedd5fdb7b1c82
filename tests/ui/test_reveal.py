"""The reveal tells the truth, and gives nothing away too soon."""

import math
import re

import numpy as np
import pytest
from pytest import approx

from game.maths.ruler import Spot
from game.ui.kit import marks
from game.ui.kit.axes import plot_within
from game.ui.kit.table import TableRow
from game.ui.kit.theme import DARK
from game.ui.places import EXPLORE, AtReveal
from game.words.play import moral
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import charts, finished, marks_in, paths_in, play_out, playing

SPREAD = [(2.5, 1.5), (-1, -2), (0.6, -0.5), (-0.7, 0.9)]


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


def revealed(*misses, **changes):
    puppet = missing_by(*misses, **changes)
    puppet.wait(6)
    return puppet


def on_the_picture(puppet, player):
    """A player's guesses, in order, as offsets across and up from the star."""
    rect = puppet.control("landscape").rect
    [star] = marks_in(puppet, DARK.text, rect)
    feet = marks_in(puppet, DARK.players[player], rect)[: len(puppet.duel.guesses_of(player))]
    return (np.array(feet) - star) * (1, -1)


def ring_of(puppet, player):
    rect = puppet.control("landscape").rect
    [star] = marks_in(puppet, DARK.text, rect)
    ring = max(paths_in(puppet, DARK.players[player], rect), key=len)
    return (ring - star) * (1, -1)


def errors_above_lowest(duel):
    errors = []
    for guess in duel.guesses:
        points = duel.puzzles[guess.player].dataset.points
        best = np.polyval(np.polyfit(points.x, points.y, 1), points.x)
        errors.append(np.mean((guess.spot.line.predict(points.x) - best) ** 2))
    return np.array(errors)


CASES = [{}, {"separate_data": True}, {"x_range": (0, 10)}, {"data": "galton"}]


@pytest.mark.parametrize("changes", CASES)
def test_the_bowl_is_the_board_seen_from_the_side_with_the_mse_as_height(changes):
    """One flat map of the weights, and one scale for the MSE, must account for every guess."""
    misses = np.random.RandomState(3).uniform(-1, 1, (12, 2)) * (1, 0.3)
    puppet = revealed(*misses, seed=2726, **changes)
    duel = puppet.duel
    if puppet.screen.zoomed.on:
        puppet.click("zoom")
        puppet.wait(1)
    places = np.empty((12, 2))
    places[0::2] = on_the_picture(puppet, 0)
    places[1::2] = on_the_picture(puppet, 1)
    stars = [duel.puzzles[guess.player].landscape.best.weights for guess in duel.guesses]
    weights = np.array([guess.spot.weights for guess in duel.guesses]) - stars
    errors = errors_above_lowest(duel)
    terms = np.column_stack([weights, errors / errors.max()])
    fitted = np.linalg.lstsq(terms, places, rcond=None)[0]
    assert terms @ fitted == approx(places, abs=1.5)
    assert abs(fitted[2, 0]) < 3 and fitted[2, 1] > 180  # the MSE only lifts
    assert np.linalg.det(fitted[:2]) > 0  # and the board is not seen from underneath
    assert np.ptp(places[:, 0]) > 150  # nor is a valley squeezed into its middle


@pytest.mark.parametrize("view", ["Bowl", "Map"])
def test_each_ring_goes_through_its_players_best_guess_and_the_winners_is_inside(view):
    puppet = revealed(*SPREAD, seed=2726)
    puppet.click(view)
    puppet.wait(1)
    rings = [ring_of(puppet, player) for player in (0, 1)]
    for player, ring in enumerate(rings):
        best = on_the_picture(puppet, player)[1]
        assert np.hypot(*(ring - best).T).min() < 9
    assert puppet.duel.winner == 0 and np.ptp(rings[0][:, 0]) < np.ptp(rings[1][:, 0])
    assert view == "Map" or rings[0][:, 1].mean() < rings[1][:, 1].mean()


def test_the_bowl_is_red_at_its_bottom_blue_at_its_rim_and_has_no_corners():
    puppet = revealed(*SPREAD, seed=2726)
    [image] = (mark for mark in puppet.app.draw().marks if isinstance(mark, marks.Image))
    left, top, right, bottom = image.sides
    surface = puppet.draw()
    red, _, blue, _ = surface.get_at(((left + right) // 2 + 24, bottom - 9))
    assert red > blue + 100
    red, _, blue, _ = surface.get_at(((left + right) // 2 - 100, top + 20))
    assert blue > red + 60
    assert surface.get_at((right - 8, bottom - 110))[:3] == DARK.page
    across = [surface.get_at((x, top + 130))[:3] for x in range(left + 70, right - 70)]
    assert DARK.page not in across


def test_each_weights_name_is_by_an_edge_of_the_floor_that_runs_its_way(written):
    puppet = revealed(*SPREAD, seed=2726)
    rect = puppet.control("landscape").rect
    [star] = marks_in(puppet, DARK.text, rect)
    names = {piece.text: piece.rect.centre - star for piece in written(puppet)}
    assert names["intercept w₀"][1] > 30 and abs(names["intercept w₀"][0]) < 100
    assert abs(names["slope w₁"][0]) > 120
    first, _ = on_the_picture(puppet, 0)
    assert first[0] > 0  # its intercept was too high, and so it is along that edge


def test_the_board_tilts_smoothly_from_the_flat_map_unless_less_motion_is_asked_for():
    puppet = missing_by(*SPREAD, seed=2726)
    rect = puppet.control("landscape").rect
    flat = plot_within(rect, puppet.screen.shot.axes)
    track = []
    while puppet.screen.moving():
        track.append(marks_in(puppet, DARK.players[0], rect)[0])
        puppet.wait(1 / 30)
    assert flat.value(track[0]) == approx(puppet.duel.guesses[0].spot.weights, abs=0.03)
    assert 0 < max(map(math.dist, track, track[1:])) < 12

    puppet = playing(turns=2)
    puppet.session.view.calm = True
    puppet.key("Enter", "Enter")
    puppet.wait(1.5)
    assert puppet.screen.shot.tilt == 1
    puppet.click("Map")
    assert puppet.screen.shot.tilt == 0 and not puppet.screen.moving()


@pytest.mark.parametrize("separate", [False, True])
def test_a_close_finish_is_zoomed_in_with_cold_colours_and_three_lines_apart(separate):
    puppet = revealed((3, 3), (-2, 2), (0.05, 0), (0, -0.04), separate_data=separate, seed=2726)
    assert np.ptp(ring_of(puppet, 1)[:, 0]) > 150
    whose = [0] if separate else [0, 1]
    plot = charts(puppet)[-1].plot
    best = puppet.duel.puzzles[0].landscape.best
    for player in whose:
        [ends] = paths_in(puppet, DARK.players[player], plot.rect.inset(0, 20))
        x, y = np.array([plot.value(end) for end in ends]).T
        spot = puppet.duel.best(player).spot
        assert np.polyfit(x, y, 1) == approx([spot.w1 - best.w1, spot.w0 - best.w0], abs=0.002)
        assert abs(ends[:, 1] - plot.place(0, 0)[1]).max() > 8

    puppet.click("Map")
    puppet.wait(1)
    plot = plot_within(puppet.control("landscape").rect, puppet.screen.shot.axes)
    red, _, blue, _ = puppet.draw().get_at((int(plot.rect.x + 9), int(plot.rect.y + 9)))
    assert blue > red


def test_the_table_has_each_players_own_colour_line_and_mse():
    puppet = revealed(*SPREAD, seed=2726)
    rows = [part for part in puppet.screen.layout.scrolling if isinstance(part, TableRow)]
    drawn = [mark for mark in puppet.app.draw().marks if isinstance(mark, marks.Text)]
    points = puppet.duel.puzzles[0].dataset.points
    errors = []
    for row, start, colour in zip(
        rows, ("● Ada", "■ Carl", "★ Best"), (*DARK.players, DARK.text), strict=True
    ):
        name, line, heat, error = (mark for mark in drawn if row.rect.holds(mark.at))
        assert name.text.startswith(start) and name.colour == heat.colour == colour
        w0, w1 = map(
            float, re.findall(r"[-+]?[\d.]+", line.text.replace("−", "-").replace(" ", ""))
        )
        errors.append(np.mean((points.y - w0 - w1 * points.x) ** 2))
        assert float(error.text.split()[1]) == approx(errors[-1], rel=0.01)
    assert errors[2] < errors[0] < errors[1]
    assert [bool(row.fill) for row in rows] == [True, False, False]
    assert line.pixels == 28 and "formula" in name.text


def test_separate_data_shows_the_points_and_the_line_of_the_player_that_it_names():
    puppet = revealed(*SPREAD, separate_data=True)
    seen = []
    for _ in range(2):
        chart = charts(puppet)[0]
        player = puppet.duel.names.index(chart.axes.y_name.removesuffix("'s points"))
        drawn = np.array([chart.plot.value(at) for at in marks_in(puppet, DARK.point, chart.rect)])
        points = puppet.duel.puzzles[player].dataset.points
        assert np.polyfit(*drawn.T, 1) == approx(np.polyfit(points.x, points.y, 1), abs=0.05)
        [ends] = paths_in(puppet, DARK.players[player], chart.plot.rect.inset(0, 10))
        x, y = np.array([chart.plot.value(end) for end in ends]).T
        assert np.polyfit(x, y, 1)[::-1] == approx(puppet.duel.best(player).spot.weights, abs=0.02)
        seen.append(player)
        puppet.click("whose")
    assert seen == [puppet.duel.winner, 1 - puppet.duel.winner]


def test_both_best_guesses_keep_their_numbers_after_200_turns(written):
    puppet = revealed(*np.random.RandomState(1).normal(0, 1, (200, 2)), seed=2726)
    rect = puppet.control("landscape").rect
    numbers = [piece.text for piece in written(puppet) if rect.holds(piece.rect.centre)]
    assert {str(puppet.duel.best(player).number) for player in (0, 1)} <= set(numbers)
    assert len(numbers) < 20


def test_pointing_shows_a_guess_on_the_bowl_and_any_line_on_the_map(words):
    puppet = revealed(*SPREAD, seed=2726)
    assert ",  MSE" not in words(puppet)
    rect = puppet.control("landscape").rect
    puppet.move(tuple(marks_in(puppet, DARK.players[1], rect)[0]))
    assert f",  MSE {puppet.duel.guesses[1].mse:.2f}" in words(puppet)
    puppet.click("Map")
    puppet.wait(1)
    puppet.move(plot_within(rect, puppet.screen.shot.axes).place(4, 4))
    assert "ŷ = 4.00 + 4.00x,  MSE" in words(puppet)


def test_a_centred_board_never_calls_its_height_w0(words):
    text = words(finished("galton"))
    assert "(x − 68)" in text and "w₀" not in text and "about 0.646 in above" in text


def test_an_exact_intercept_is_called_right_on_round_12():
    duel = make_match(seed=12).duel()
    best = duel.puzzles[0].landscape.best
    while not duel.over:
        duel = duel.guess(Spot(best.w0, best.w1 + (-2 if duel.player else 0.5)))
    assert moral(duel).startswith("Carl's intercept was right. The slope was 2 too low.")


@pytest.mark.parametrize("separate", [False, True])
def test_the_moral_agrees_with_the_equations_and_the_hotter_player_wins(separate):
    for seed in range(60):
        duel = play_out(make_match(seed=seed, separate_data=separate).duel(), seed)
        guess = duel.best(1 - duel.winner)
        points = duel.puzzles[guess.player].points
        sentence = moral(duel)
        misses = [
            float(size) * {"high": 1, "low": -1}[way] if size else 0
            for size, way in re.findall(r"was (?:([\d.]+) too (high|low)|right)", sentence)
        ]
        best = np.polyfit(points.x, points.y, 1)[::-1]
        assert misses == approx(guess.spot.weights - best, abs=0.0051)
        cost = float(re.search(r"added ([\d.]+)", sentence)[1])
        assert cost == approx(errors_above_lowest(duel)[duel.guesses.index(guess)], rel=0.006)
        assert duel.best_of_all.heat > guess.heat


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


def test_a_perfect_tie_credits_both_players():
    puppet = missing_by((0, 0), (0, 0), data=([1, 2, 3, 4], [2, 4, 6, 8]))
    assert moral(puppet.duel) == "You both found exactly the best line."


def test_a_phone_on_its_side_shows_the_whole_bowl_without_scrolling():
    puppet = missing_by(*SPREAD, separate_data=True)
    puppet.resize((750, 340))
    puppet.wait(6)
    bowl = puppet.screen.control("landscape").rect
    assert bowl.bottom <= puppet.screen.layout.window.bottom


@pytest.mark.parametrize("view", ["Bowl", "Map"])
def test_zooming_in_counts_the_guesses_that_it_leaves_out(view, words):
    puppet = missing_by(*SPREAD, (0.03, 0.1), (-0.07, 0.04))
    puppet.wait(8)
    puppet.click(view)
    puppet.wait(2)
    shot = puppet.screen.shot
    shown = shot.standing(shot.camera(puppet.control("landscape").rect))
    assert shot.zoom == 1 and f"Out of view: {6 - len(shown)} guesses." in words(puppet)
