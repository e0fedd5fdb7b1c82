"""One press does one thing, however impatient the hand."""

import pytest

from game.maths.ruler import Spot
from game.ui.kit.events import Dropped, Key, Press, Release, Touch, Typed
from game.ui.places import EXPLORE, AtChampion, AtQuestion, AtReveal, AtStart, InDuel, InSheet
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import at_level, finished, play_to, playing


def tap(at, finger=1):
    return [Touch(finger, "down", at), Touch(finger, "up", at)]


@pytest.fixture(params=["Enter", "Space", "tap", "click"])
def twice(request):
    """Presses what has the focus, and then the same key or spot 0.15 s later."""

    def press_twice(puppet, name=None):
        at = puppet.place(name or puppet.app.scene.focused().name)
        events = {
            "Enter": [Key("Enter")],
            "Space": [Key(" "), Typed(" ")],
            "tap": tap(at),
            "click": [Press(at), Release()],
        }[request.param]
        puppet.wait(1)
        puppet.hurry(*events)
        puppet.wait(0.15)
        puppet.hurry(*events)

    return press_twice


def test_it_does_not_play_a_turn_or_the_opponents(twice):
    puppet = Puppet(make_match())
    twice(puppet)
    assert puppet.is_at(InDuel) and not puppet.duel.guesses
    twice(puppet)
    assert len(puppet.duel.guesses) == 1


def test_it_does_not_lock_the_opponents_choice_or_skip_the_result(twice):
    puppet = at_level(4)
    puppet.key("ArrowRight", "Tab")
    twice(puppet, "lock")
    assert len(puppet.screen.contest.picks) == 1
    puppet.key("ArrowRight", "Tab")
    twice(puppet, "lock")
    assert puppet.screen.showing and puppet.screen.is_playing_out


def test_it_does_not_answer_a_question_unseen_or_skip_the_reason(twice):
    puppet = at_level(1)
    play_to(puppet, AtQuestion)
    puppet.key("Escape")
    twice(puppet)
    assert puppet.is_at(AtQuestion) and puppet.screen.stage.answer is None
    twice(puppet)
    assert puppet.is_at(AtQuestion) and puppet.screen.stage.answer is not None


def test_it_does_not_skip_the_reveal(twice):
    puppet = playing(turns=2)
    puppet.key("Enter", "Enter")
    puppet.wait(2)
    twice(puppet)
    assert puppet.is_at(AtReveal) and not puppet.screen.staging


def test_it_saves_nothing_unasked_and_nothing_twice(twice, tmp_path):
    puppet = at_level(6, save=tmp_path)
    play_to(puppet, AtQuestion)
    puppet.key("Enter", "Enter")
    puppet.key("Tab", shift=True)
    twice(puppet, "finish")
    assert puppet.is_at(AtChampion) and not [*tmp_path.iterdir()]
    twice(puppet)
    assert len([*tmp_path.iterdir()]) == 1


def test_one_players_key_and_the_others_tap_do_one_thing(write):
    puppet = at_level(1)
    play_to(puppet, AtQuestion)
    puppet.key("Enter")
    puppet.hurry(*tap(puppet.place("on")))
    assert puppet.is_at(AtQuestion)

    puppet = playing(turns=2)
    puppet.key("Enter", "Enter")
    puppet.wait(2)
    puppet.key("Enter")
    puppet.hurry(*tap(puppet.place("again")))
    assert puppet.is_at(AtReveal)

    puppet = Puppet(make_match())
    puppet.send(Dropped(str(write("a;b\n1;1,234\n2;2,500\n"))))
    puppet.key("Enter")
    puppet.hurry(*tap(puppet.place("use")))
    assert puppet.is_at(InSheet)


def test_two_fingers_that_land_together_spend_no_turn():
    puppet = playing()
    places = {1: puppet.aim(Spot(0, 0)), 2: puppet.aim(Spot(1, 1))}
    for phase in ("down", "up"):
        puppet.send(*(Touch(finger, phase, at) for finger, at in places.items()))
    assert not puppet.duel.guesses


def test_a_second_escape_does_not_go_back_again():
    puppet = finished()
    puppet.click("lab")
    puppet.key("Escape")
    puppet.hurry(Key("Escape"))
    assert puppet.is_at(AtReveal)


def test_the_first_key_and_a_press_after_aiming_count_at_once():
    puppet = Puppet(make_match())
    puppet.hurry(Key("Enter"), Key("ArrowUp"), Key("Enter"))
    assert len(puppet.duel.guesses) == 1


def test_a_button_that_steps_counts_both_presses():
    puppet = Puppet(make_match(), EXPLORE)
    puppet.hurry(*tap(puppet.place("sample")), *tap(puppet.place("sample")))
    assert puppet.record.lab.edits.sample == 2


@pytest.mark.parametrize("lifted", [(1, 2), (2, 1)])
@pytest.mark.parametrize("first", [Spot(0, 0), None])
def test_a_pinch_spends_no_turn(first, lifted):
    puppet = playing()
    places = {1: puppet.aim(first) if first else (640, 300), 2: puppet.aim(Spot(1, 1))}
    puppet.send(*(Touch(finger, "down", at) for finger, at in places.items()))
    puppet.send(*(Touch(finger, "move", (x - 60, y)) for finger, (x, y) in places.items()))
    puppet.send(*(Touch(finger, "up", places[finger]) for finger in lifted))
    assert not puppet.duel.guesses
    puppet.send(*tap(places[2], 3))
    assert len(puppet.duel.guesses) == 1


@pytest.mark.parametrize("thumb", [(4, 400), (1276, 300), (1240, 710)])
def test_a_resting_thumb_blocks_nothing_and_presses_nothing(thumb):
    puppet = playing()
    puppet.send(Touch(9, "down", thumb), *tap(puppet.aim(Spot(1, 2))), Touch(9, "up", thumb))
    at = puppet.aim(Spot(3, -1))
    puppet.send(Touch(1, "down", at), Touch(9, "down", thumb), Touch(1, "up", at))
    puppet.send(Touch(9, "up", thumb))
    assert [guess.spot.weights for guess in puppet.duel.guesses] == [(1, 2), (3, -1)]
    assert not puppet.is_at(AtStart)


def test_the_button_after_a_click_on_the_board_does_not_spend_the_other_players_turn():
    puppet = playing()
    button = next(one for one in puppet.screen.layout.controls if one.name == "test")
    puppet.click("board", 0.3, 0.3)
    puppet.drag(button.rect.centre)
    assert len(puppet.duel.guesses) == 1
    puppet.key("ArrowUp")
    puppet.drag(button.rect.centre)
    assert len(puppet.duel.guesses) == 2
