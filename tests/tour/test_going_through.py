"""The map, the order of a level's screens, and the last card."""

import pytest

from game.model.tour.levels import LEVELS
from game.ui.kit.events import Press, Release
from game.ui.places import AfterHunt, AtChampion, AtIdea, AtMap, AtQuestion, AtStart, InContest
from game.ui.tour.lessons import LESSONS
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.page import PagePuppet
from tests.support import at_level, click, play_to
from tests.tour.plays import figures
from tests.walks import take_the_tour


def finished_level(level, is_right=True, **changes):
    puppet = at_level(level, **changes)
    play_to(puppet, AtQuestion)
    right = puppet.screen.stage.right_option
    click(puppet, f"option {right if is_right else (right + 1) % 3}", "on")
    return puppet


def test_every_level_has_a_lesson():
    assert list(LESSONS) == list(LEVELS)


@pytest.mark.parametrize("players", [("human", "human"), ("human", "hard"), ("easy", "gradient")])
def test_the_whole_tour_by_keyboard_ends_on_a_card_that_can_be_saved(words, tmp_path, players):
    puppet = Puppet(make_match(players=players, save=tmp_path))
    places = [type(puppet.session.place) for _ in take_the_tour(puppet)]
    assert [places.count(place) for place in (AtMap, AtIdea, AtQuestion)] == [7, 10, 12]
    assert sum(len(stage.moves) - 1 for stage in puppet.record.tour.stages) == 28
    assert "Neural networks learn" in words(puppet)
    puppet.key("Enter")
    assert [path.name for path in tmp_path.iterdir()] == ["tour-4821.png"]


@pytest.mark.parametrize("pause", [0.4, 3])
def test_enter_alone_takes_two_bots_from_a_link_to_the_last_card(pause):
    page = PagePuppet("#tour&players=hard,easy")
    assert page.is_at(AtMap)
    for _ in range(300):
        if not page.is_at(AtChampion):
            page.key("Enter")
            page.wait(pause)
    assert page.is_at(AtChampion) and page.record.tour.over


@pytest.mark.parametrize("level", LEVELS)
def test_a_link_opens_its_level_and_back_leads_to_the_map(level):
    page = PagePuppet(f"#tour&level={level}")
    assert page.session.place.stage.level == level
    page.key("Escape")
    assert page.is_at(AtMap) and page.control("on").label == f"Play level {level}"


@pytest.mark.parametrize("level", [1, 4, 5, 6])
def test_the_first_choice_does_not_show_until_the_second_is_made(level):
    pictures = []
    for across in (0.2, 0.9):
        puppet = at_level(level)
        puppet.click("dial 0", across)
        puppet.click("lock")
        pictures.append(puppet.app.draw())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("gap", [0.1, 0.5, 0.8])
def test_a_slow_double_tap_spends_no_turn_and_skips_no_result_or_card(gap):
    puppet = at_level(1)
    tap = Press(puppet.place("lock")), Release()
    seen = []
    for _ in range(4):
        puppet.wait(1)
        puppet.hurry(*tap)
        puppet.wait(gap)
        puppet.hurry(*tap)
        seen.append((type(puppet.session.place), len(puppet.screen.stage.moves)))
    assert seen == [(InContest, 1), (InContest, 2), (AtIdea, 2), (AtIdea, 2)]


def test_an_arrow_is_spoken_as_well_as_drawn():
    puppet = at_level(3)
    puppet.key("Enter")
    (guess,) = puppet.duel.guesses
    tip = figures(puppet.screen.news().partition("arrow")[2].partition("It is")[0])
    puzzle = puppet.duel.puzzles[guess.player]
    across, up = puzzle.gradient(guess.spot)
    rate = 0.4 * puzzle.landscape.rate_limit
    assert tip == pytest.approx([-rate * across, -rate * up], rel=0.03, abs=0.01)
    puppet.key("Enter")
    assert "arrow" in puppet.control("board").picture.spoken()


def test_a_result_that_was_left_is_there_on_coming_back(words):
    page = PagePuppet("#tour&level=6")
    page.key("Enter", "Enter")
    page.reload()
    assert "predicted this set" in words(page)


def test_only_a_person_who_has_yet_to_choose_is_told_to_look_away(words):
    puppet = at_level(5)
    assert "Ada, tilt" in words(puppet) and "Carl, look away." in words(puppet)
    puppet.key("Enter")
    assert "look away" not in words(puppet)
    assert "look away" not in words(at_level(5, players=("human", "easy")))


def test_nobody_can_choose_for_a_bot():
    puppet = at_level(1, players=("hard", "human"))
    puppet.click("line", 0.9, 0.9)
    puppet.key("ArrowRight", "Enter")
    assert puppet.screen.pick == (0, 0) and not puppet.screen.contest.picks


@pytest.mark.parametrize("key", ["Escape", "PageUp"])
@pytest.mark.parametrize("level", LEVELS)
def test_back_goes_from_the_question_through_the_cards_and_the_result_to_the_map(level, key):
    puppet = at_level(level)
    play_to(puppet, AtQuestion)
    cards = [AtIdea] * len(LESSONS[level].ideas)
    for place in [*cards, AfterHunt if level in (2, 3) else InContest, AtMap]:
        puppet.key(key)
        assert puppet.is_at(place) and puppet.draw()
    assert puppet.control("on").label == f"Carry on: level {level}"
    assert "Question left" in puppet.control(f"level {level}").spoken()


@pytest.mark.parametrize(("level", "presses"), [(2, 3), (1, 1), (4, 1), (4, 2)])
def test_a_level_that_is_left_for_another_carries_on_from_the_same_move(level, presses):
    puppet = at_level(level)
    puppet.key(*["Enter"] * presses)
    puppet.key("Escape")
    click(puppet, "level 5", "dial 0", "lock")
    puppet.key("Escape", "Escape")
    assert puppet.is_at(AtStart)
    click(puppet, "tour", f"level {level}")
    assert len(puppet.session.place.stage.moves) == presses and not puppet.session.dialog


def test_the_map_says_who_won_and_its_words_reopen_their_cards(words):
    puppet = at_level(1)
    puppet.key("Escape")
    assert "Residual" not in words(puppet)
    click(puppet, "level 1")
    puppet.key("Enter")
    puppet.click("dial 1", 0.99)
    puppet.click("lock")
    play_to(puppet, AtMap)
    assert puppet.control("level 1").spoken() == "Level 1, A dot is a line: Ada won"
    assert "Loss" not in words(puppet)
    puppet.click("MSE")
    assert "Ada's MSE is" in words(puppet)
    puppet.click("on")
    assert puppet.is_at(AtMap) and puppet.control("on").label == "Play level 2"


def test_a_question_is_answered_once_and_keeps_its_answerer(words):
    puppet = finished_level(5)
    assert puppet.record.tour.totals == (1, 0)
    puppet.click("level 5")
    play_to(puppet, AtQuestion)
    assert "Ada is right" in words(puppet)
    assert [control.name for control in puppet.screen.usable()] == ["menu", "on"]


def test_a_dot_can_be_chosen_in_the_questions_picture():
    puppet = at_level(2)
    play_to(puppet, AtQuestion)
    plot = puppet.plot("marks")
    puppet.drag(plot.place(0, 0))
    assert puppet.screen.stage.answer is None
    puppet.drag(plot.place(*LEVELS[2].quiz(puppet.screen.stage.round_number).dots[2]))
    assert puppet.screen.stage.answer.option == 2


@pytest.mark.parametrize("size", [(1024, 768), (360, 640)])
@pytest.mark.parametrize("letter", "ABC")
def test_so_can_an_arrow_by_its_letter(written, letter, size):
    puppet = at_level(3)
    puppet.resize(size)
    play_to(puppet, AtQuestion)
    picture = puppet.plot("marks").rect
    places = [piece.rect.centre for piece in written(puppet) if piece.text == letter]
    puppet.drag(*filter(picture.holds, places))
    assert puppet.screen.stage.answer.option == "ABC".index(letter)


def test_a_bot_that_is_behind_waits_so_that_the_person_can_think_first(words):
    puppet = at_level(5, players=("human", "random"), seed=3)
    puppet.click("dial 0", 0.44)
    play_to(puppet, AtQuestion)
    puppet.wait(5)
    assert "What would you say?" in words(puppet) and not puppet.screen.stage.answer
    puppet.key("Enter")
    assert puppet.screen.stage.answer.player == 1


def test_a_replay_asks_first_and_replaces_only_its_own_level(words):
    puppet = finished_level(5)
    click(puppet, "level 1")
    puppet.key("Enter", "Enter")
    puppet.key("Escape")
    click(puppet, "level 5", "again")
    assert "level 5" in puppet.session.dialog.text and "level 1" not in puppet.session.dialog.text
    puppet.click("Keep it")
    assert puppet.record.tour.totals == (1, 0)
    click(puppet, "again", "Lose it")
    tour = puppet.record.tour
    assert (tour.totals, tour.stage(5).moves, len(tour.stage(1).moves)) == ((0, 0), (), 2)
    play_to(puppet, AtMap)
    puppet.click("finish")
    assert "on a replay" in words(puppet)


@pytest.mark.parametrize("is_right", [True, False])
def test_a_short_tour_ends_on_a_card_with_each_question_and_the_answer_given(words, is_right):
    puppet = finished_level(5, is_right)
    stage = puppet.record.tour.stage(5)
    options = LEVELS[5].quiz(stage.round_number).options
    given = f"{options[stage.answer.option]:g} inches"
    puppet.click("finish")
    card = words(puppet)
    assert "How tall are their children" in card and "Level 1" not in card
    if is_right:
        assert f"Ada was right: {given}" in card and "Ada is the champion" in card
    else:
        assert f"Ada said: {given} Right: {options[stage.right_option]:g}" in card
        assert "joint champions" in card
