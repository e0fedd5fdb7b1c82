import re
from dataclasses import replace

import pygame
import pytest
from pytest import approx

from game.maths.ruler import Spot
from game.ui.kit.events import Close, Dropped, Move, Press, Release
from game.ui.places import (
    EXPLORE,
    FORMULA,
    PREDICT,
    AtReveal,
    AtStart,
)
from game.words.equations import equation
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import click, finished, focus, playing


def test_a_click_tests_the_line_under_the_pointer(words):
    puppet = playing()
    puppet.move(puppet.aim(Spot(0.7, -1.1)))
    assert "ŷ = 0.70 − 1.10x" in words(puppet)
    puppet.drag(puppet.aim(Spot(0.7, -1.1)))
    assert puppet.duel.guesses[0].spot.weights == (0.7, -1.1)


def test_the_keyboard_starts_in_the_middle_and_shift_is_fine():
    puppet = playing()
    puppet.key("Enter", "ArrowRight", "ArrowRight", "ArrowDown")
    puppet.key("ArrowUp", shift=True)
    puppet.key("Enter")
    assert [guess.spot.weights for guess in puppet.duel.guesses] == [(0, 0), (0.5, -0.2)]


def test_stray_clicks_cost_nothing(words):
    puppet = Puppet(make_match())
    puppet.drag(puppet.place("Play"), again=True)
    assert puppet.is_at(AtStart)
    puppet.click("Play")
    puppet.drag(puppet.place("board"), again=True)
    puppet.drag((1000, 300))
    assert not puppet.duel.guesses
    assert "It is Ada's turn" in words(puppet)


@pytest.mark.parametrize("data", [None, "galton"])
def test_nothing_on_screen_depends_on_the_hidden_points(data):
    """Move every y, keep the board, and the picture before a guess is the same to the pixel."""
    puppet = playing(data)
    puppet.move(puppet.place("board", 0.3, 0.8))
    before = pygame.image.tobytes(puppet.draw(), "RGB")
    puzzle = puppet.duel.puzzles[0]
    points = replace(puzzle.dataset.points, y=puzzle.dataset.points.y[::-1] * 2)
    other = replace(puzzle, dataset=replace(puzzle.dataset, points=points))
    swapped = replace(puppet.record.round, duel=replace(puppet.duel, puzzles=(other, other)))
    puppet.session.change(replace(puppet.record, round=swapped))
    assert puppet.screen.duel.puzzles[0] is other
    assert pygame.image.tobytes(puppet.draw(), "RGB") == before


def test_the_reveal_comes_by_itself_and_play_again_swaps_the_opener(words):
    puppet = finished()
    duel = puppet.duel
    assert f"{duel.names[duel.winner]} wins" in words(puppet)
    assert "100°" in words(puppet) and "noise 0.9" in words(puppet)
    assert not puppet.screen.moving()
    puppet.key("Enter")
    assert (puppet.duel.round_number, puppet.duel.player) == (4822, 1)


def test_pointing_and_replaying_show_guesses_as_lines(words):
    puppet = finished()
    puppet.move(puppet.place("landscape", 0.9, 0.9))
    puppet.click("replay")
    puppet.wait(1.3)
    duel = puppet.duel
    assert f"{equation(duel.guesses[1].spot)},  MSE" in words(puppet)
    puppet.key("Escape")
    assert puppet.is_at(AtReveal) and puppet.screen.replayed is None


def test_save_flag_saves_each_round_once_even_if_the_window_closes_early(tmp_path, words):
    puppet = finished(save=tmp_path, turns=2)
    assert "Saved round-4821.png" in words(puppet)
    puppet.click("Open in the lab")
    puppet.key("Escape", "Enter", "Enter", "Enter")
    puppet.send(Close())
    pictures = sorted(tmp_path.glob("*.png"))
    assert [path.name for path in pictures] == ["round-4821.png", "round-4822.png"]
    assert puppet.session.closing and pygame.image.load(pictures[0]).width == 1920


def test_a_failed_save_keeps_the_round(write, words):
    puppet = finished(save=write("in the way"))
    assert "not a folder" in words(puppet)
    puppet.key("Enter")
    puppet.wait(2)
    assert puppet.is_at(AtReveal) and puppet.duel.over


def test_the_start_screen_changes_the_settings(words):
    puppet = Puppet(make_match())
    puppet.type("77")
    for field, text in (("name 0", "Zoë B"), ("player 1", ""), ("Turns", "0")):
        puppet.click(field)
        puppet.type(text)
    puppet.key("Enter")
    assert "The number of turns is 0" in words(puppet)
    puppet.key("Enter", "Backspace")
    puppet.type("7")
    click(puppet, "separate", "done")
    assert "You share 7 turns" in words(puppet) and "Round 77" in words(puppet)
    puppet.click("Play")
    duel = puppet.duel
    assert (duel.round_number, duel.names[0], duel.turns, duel.shared) == (77, "Zoë B", 7, False)
    puppet.key("Enter", "Enter")
    puppet.wait(0.5)
    assert len(puppet.duel.guesses) == 1
    puppet.wait(1)
    assert len(puppet.duel.guesses) == 2 and "No clues yet" in words(puppet)


def test_a_guess_that_is_typed_while_the_bot_thinks_is_the_one_that_is_tested():
    puppet = playing(players=("human", "easy"))
    puppet.key("Enter")
    puppet.type("-2.")
    puppet.wait(2)
    assert len(puppet.duel.guesses) == 2
    puppet.type("25")
    puppet.key("Tab")
    puppet.type("1.5")
    puppet.key("Enter")
    assert puppet.duel.guesses[2].spot.weights == (-2.25, 1.5)


def test_a_guess_that_is_sent_while_the_bot_thinks_is_tested_once_it_has_moved():
    puppet = playing(players=("human", "easy"))
    puppet.key("Enter", "Enter")  # the second has nothing typed, so it must not wait to be used
    puppet.wait(4)
    assert len(puppet.duel.guesses) == 2
    puppet.key("Enter")
    puppet.type("2")
    puppet.key("Tab")
    puppet.type("-3")
    puppet.key("Enter")
    puppet.wait(6)
    assert len(puppet.duel.guesses) == 6 and puppet.duel.guesses[4].spot.weights == (2, -3)


def test_a_refused_weight_gets_the_focus():
    puppet = playing()
    puppet.type("99")
    puppet.key("Tab")
    puppet.type("1")
    puppet.key("Enter", "Enter")
    assert focus(puppet) == "intercept" and not puppet.duel.guesses


def test_a_broken_bot_is_a_message(words):
    puppet = playing(players=(lambda view: 1 / 0, "human"))
    puppet.wait(2)
    assert "ZeroDivisionError" in words(puppet)
    puppet.key("Enter")
    assert puppet.is_at(AtStart)


def test_dropped_files(write, words):
    puppet = playing()
    puppet.key("Enter")
    puppet.send(Dropped(str(write(""))))
    assert "is empty" in words(puppet)
    puppet.key("Enter", "Enter")
    assert len(puppet.duel.guesses) == 2

    puppet.send(Dropped(str(write("a;b;c\n1;5;1,234\n2;7;2,500\n4;8;\n"))))
    puppet.click("x 2")
    assert "could mean 1.234 or 1234" in words(puppet)
    for control in ("It means 1.234", "use"):
        puppet.click(control)
    assert "2 rows used, 1 skipped (1 with no c)" in words(puppet)
    assert puppet.record.match.dataset.points.y.tolist() == [1.234, 2.5]


def test_help_pauses_the_bots():
    puppet = playing(players=("hard", "easy"))
    puppet.key("F1")
    puppet.wait(3)
    assert not puppet.duel.guesses


def test_dragging_in_explore_links_the_dot_the_line_and_the_data(words):
    puppet = Puppet(make_match("by-hand"), EXPLORE)
    puppet.click("show")

    def drag(plot, start, end):
        plot = puppet.plot({"weights": "landscape", "data": "points"}[plot])
        puppet.drag(plot.place(*start), plot.place(*end))

    drag("weights", (0, 1), (1, 1))
    assert puppet.record.lab.spot.line == (1, 1)
    drag("data", (1.5, 2.5), (1.5, 4))
    assert puppet.record.lab.spot.line == approx((2.5, 1), abs=0.01)
    drag("data", (1, 2), (1, 1.2))
    assert puppet.record.lab.puzzle.landscape.best.line == approx((-11 / 15, 1.9))
    for x, y in ((1, 1.2), (3, 5)):
        drag("data", (x, y), (2, y))
    for step in ("1  Explore", "2  The formula", "3  Gradient descent", "4  Predict", "1  Explore"):
        puppet.click(step)
        assert "same x" in words(puppet)
    puppet.click("Reset")
    puppet.click("Lose it")
    assert "ŷ = 0.333" in words(puppet)


def test_points_can_be_added_carried_and_removed_with_the_keyboard():
    puppet = Puppet(make_match("by-hand"), EXPLORE)

    def use(tool):
        puppet.click(tool)
        while puppet.screen.focus != "points":
            puppet.key("Tab", shift=True)

    use("Add a point")
    puppet.key(*["ArrowUp"] * 10, "Enter")
    added = puppet.record.lab.dataset.points.y[3]
    use("Drag")
    puppet.key("Enter", "ArrowUp", "Enter")
    assert puppet.record.lab.dataset.points.y[3] > added
    use("Remove")
    puppet.key("Enter")
    assert puppet.record.lab.dataset.points.y.tolist() == [2, 3, 5]


def test_predicting_at_80_km(words):
    puppet = Puppet(make_match("deliveries"), PREDICT)
    puppet.click("x")
    puppet.type("80")
    assert "ŷ = 83.95 minutes" in words(puppet) and "knows nothing" in words(puppet)
    assert puppet.plot("plot").shows(80, 83.95)


def test_the_formula_says_when_it_draws_only_some_of_the_points(words):
    puppet = Puppet(make_match("houses"), FORMULA)
    puppet.key("Enter", "Enter")
    assert "drawn for 20 of 2,930 points" in words(puppet)


def test_a_finger_aims_while_it_is_down_and_guesses_as_it_lifts(words):
    puppet = playing()
    puppet.send(Press(puppet.aim(Spot(0, 0)), touch=True), Move(puppet.aim(Spot(1, -2))))
    assert not puppet.duel.guesses and "ŷ = 1.00 − 2.00x" in words(puppet)
    puppet.send(Release(), Press(puppet.aim(Spot(0, 0)), touch=True))
    puppet.send(Press(puppet.aim(Spot(0, 0)), touch=True), Move((0, 0)), Release())
    assert [guess.spot.weights for guess in puppet.duel.guesses] == [(1, -2)]


def test_a_class_calls_out_its_guesses():
    puppet = playing()
    puppet.type("-1,5")
    puppet.key("Enter")
    puppet.type("2")
    puppet.move(puppet.aim(Spot(4, 4)))  # someone knocks the mouse
    puppet.key("Enter")
    assert focus(puppet) == "intercept"
    puppet.type("0.25")
    puppet.click("Test this line")
    assert [guess.spot.weights for guess in puppet.duel.guesses] == [(-1.5, 2), (0.25, 0)]


@pytest.mark.parametrize(
    ("data", "field", "typed", "message"),
    [
        (None, "intercept", "7", "Type an intercept from −5 to 5."),
        (None, "slope", "abc", "Type a slope from −5 to 5."),
        (None, "slope", "-", "Type a slope from −5 to 5."),
        ("galton", "intercept", "0", "Type a height from 6"),
    ],
)
def test_a_typed_guess_off_the_board_costs_no_turn_and_stays_typed(data, field, typed, message):
    puppet = playing(data)
    puppet.click(field)
    puppet.type(typed)
    puppet.click("test")
    assert message in puppet.session.dialog.text and not puppet.duel.guesses
    puppet.key("Enter")
    assert puppet.control(field).text == typed


def test_the_ends_that_the_message_names_can_be_typed():
    for seed in range(8):
        puppet = playing("houses", seed=seed)
        puppet.type("99999999")
        puppet.click("test")
        ends = re.search(r"from (\S+) to (\S+)\.", puppet.session.dialog.text).groups()
        puppet.key("Enter")
        for end in ends:
            puppet.click("intercept")
            puppet.type(end)
            puppet.click("test")
        assert len(puppet.duel.guesses) == 2


def test_the_verdict_is_the_largest_thing_in_a_duel(written):
    for size in ((1280, 720), (1024, 768), (390, 750)):
        puppet = playing()
        puppet.resize(size)
        for across in (0.2, 0.3, 0.8):
            puppet.click("board", across)
        largest = max(piece.pixels for piece in written(puppet))
        assert [p.pixels for p in written(puppet) if "Colder" in p.text] == [largest]


def test_on_a_phone_whoever_is_to_guess_has_the_large_board():
    puppet = playing()
    puppet.resize((390, 750))
    for name in ("Ada", "Carl", "Ada"):
        board = puppet.control("board")
        assert board.label == f"{name}'s board" and min(board.rect.w, board.rect.h) > 270
        puppet.click("board")


def test_every_earlier_guess_has_its_mse_in_the_menu(words):
    puppet = playing(turns=40)
    for turn in range(39):
        puppet.click("board", turn / 40, 0.3)
    puppet.click("guesses")
    shown = words(puppet)
    for guess in puppet.duel.guesses:
        name = puppet.duel.names[guess.player]
        figure = re.search(rf"{name} #{guess.number} ŷ[^x]*x (\S+)", shown)[1]
        assert float(figure) == approx(guess.mse, rel=0.005)
