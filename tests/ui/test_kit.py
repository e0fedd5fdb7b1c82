"""How descriptions are laid out, scrolled and enlarged."""

import random

import pytest
from pytest import approx

from game.maths.floats import Range
from game.ui.kit import marks
from game.ui.kit.axes import ticks
from game.ui.kit.events import Activated, Move, Press, Release, Scroll, Slid, Touch
from game.ui.kit.groups import share_out
from game.ui.kit.part import Widths
from game.ui.kit.text import measure, wrap
from game.ui.places import EXPLORE, FORMULA, AtCatalogue, AtOptions, AtStart
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import at_level, click, finished, focus, playing


def test_columns_fill_their_room_and_none_is_narrower_than_its_least():
    dice = random.Random(1)
    for _ in range(300):
        leasts = [dice.uniform(0, 200) for _ in range(dice.randint(1, 5))]
        needs = [Widths(least, least + dice.uniform(0, 200)) for least in leasts]
        shares = [1, *(dice.choice([0, 1, 2.5]) for _ in needs[1:])]
        room = sum(leasts) + dice.uniform(0, 900)
        widths = share_out(room, needs, shares)
        assert sum(widths) == approx(room)
        assert all(width >= least - 1e-9 for width, least in zip(widths, leasts, strict=True))
    assert share_out(400, [Widths(10, 10), Widths(10, 40), Widths(10, 10)], [1, 0, 2]) == [
        120,
        40,
        240,
    ]


def test_wrapping_loses_no_letter_and_every_line_fits():
    Puppet(make_match()).draw()
    dice = random.Random(2)
    for _ in range(100):
        text = " ".join("".join(dice.choices("Wiéx1.", k=dice.randint(1, 30))) for _ in range(8))
        width = dice.uniform(30, 400)
        lines = wrap(text, 16, False, width)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert max(measure(line, 16) for line in lines) <= width + 0.01


def test_an_axis_has_three_ticks_at_least():
    Puppet(make_match()).draw()
    dice = random.Random(3)
    for _ in range(500):
        size = 10 ** dice.uniform(-2, 3)
        low = size * dice.uniform(-3, 3)
        side = Range(low, low + size)
        for length, level in ((100, False), (340, True)):
            found = [value for value, _ in ticks(side, length, level)]
            assert len(found) >= 3 and all(map(side.padded(1e-6).holds, found))


def sizes(puppet):
    drawn = puppet.app.draw().marks
    return {mark.text: mark.pixels for mark in drawn if isinstance(mark, marks.Text)}


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
@pytest.mark.parametrize("way", ["larger text", "zoom"])
def test_larger_text_and_zoom_enlarge_equations_cells_and_ticks(way, size):
    formula = Puppet(make_match("by-hand"), FORMULA, size)
    sheet = Puppet(make_match("cars"), size=size)
    click(sheet, "data", "sheet")
    for puppet in (formula, sheet):
        before = sizes(puppet)
        if way == "zoom":
            puppet.session.view.zoom = 2
        else:
            puppet.key("F3")
        after = sizes(puppet)
        growths = [after[text] / before[text] for text in before if text in after]
        assert len(growths) > 3 and min(growths) > (1.4 if way == "zoom" else 1.15)


def on_a_phone(place):
    puppet = Puppet(make_match(), size=(360, 640))
    puppet.session.open_over(place)
    puppet.send()
    assert puppet.screen.layout.reach > 100
    return puppet


def test_a_finger_that_starts_on_a_button_scrolls_and_presses_nothing():
    puppet = on_a_phone(AtCatalogue())
    x, y = puppet.place("galton")
    puppet.send(
        Touch(1, "down", (x, y)), Touch(1, "move", (x, y - 90)), Touch(1, "up", (x, y - 90))
    )
    assert puppet.is_at(AtCatalogue) and puppet.place("galton") == approx((x, y - 90))
    puppet.send(Touch(1, "down", (x, y - 90)), Touch(1, "up", (x, y - 90)))
    assert puppet.is_at(AtStart) and puppet.record.match.dataset


def test_the_wheel_the_bar_and_the_arrows_scroll_to_the_end_and_no_further():
    puppet = on_a_phone(AtCatalogue())
    layout = puppet.screen.layout
    puppet.send(Scroll(999))
    assert puppet.screen.layout.scroll == layout.reach
    puppet.send(Press(puppet.screen.layout.scrollbar.centre), Move((355, -999)), Release())
    assert puppet.screen.layout.scroll == 0
    puppet.key(*["ArrowDown"] * (layout.reach // 56 + 1))
    assert puppet.screen.layout.scroll == layout.reach


def test_what_has_scrolled_behind_the_foot_cannot_be_pressed():
    puppet = on_a_phone(AtCatalogue())
    at = (250, puppet.control("back").rect.mid_y)
    assert any(control.rect.holds(at) for control in puppet.screen.usable())
    puppet.drag(at)
    assert puppet.is_at(AtCatalogue)


def test_the_menu_changes_the_theme_and_the_text_and_closes_in_three_ways():
    puppet = playing()
    click(puppet, "menu", "Light", "Larger")
    assert puppet.session.view.theme.name == "light" and puppet.session.view.large_text
    for close in (
        lambda: puppet.key("Escape"),
        lambda: puppet.drag((5, 5)),
        lambda: puppet.key("Enter"),
    ):
        close()
        assert not puppet.session.dialog and focus(puppet) == "board" and not puppet.duel.guesses
        puppet.click("menu")
    puppet.click("options")
    assert puppet.is_at(AtOptions) and not puppet.session.dialog


def test_enter_never_opens_the_menu_unasked():
    puppet = at_level(4, players=("hard", "easy"))
    puppet.key("Enter", "Enter")
    assert not puppet.session.dialog


def test_a_screen_reader_presses_and_slides_by_name_and_not_twice():
    puppet = at_level(6)
    puppet.send(Slid("dial 0", 1), Slid("dial 0", 1), Activated("lock"))
    puppet.hurry(Activated("lock"))
    assert puppet.screen.contest.picks == ((3,),)


def test_a_notice_stays_until_the_click_is_over(tmp_path):
    puppet = finished(turns=2, save=tmp_path)
    puppet.click("save")
    assert "Saved" in puppet.session.notice
    puppet = Puppet(make_match(save=tmp_path), EXPLORE)
    puppet.click("save")
    puppet.send(Press(puppet.place("landscape")))
    assert "Saved" in puppet.session.notice
    puppet.send(Release())
    assert not puppet.session.notice


def test_the_labs_head_is_one_row_on_a_projector():
    puppet = Puppet(make_match("penguins"), 0, size=(1024, 768))
    assert puppet.control("data").rect.y == puppet.control("tab 0").rect.y


def test_a_heading_that_fits_in_smaller_type_is_not_cut_short():
    puppet = Puppet(make_match("penguins"), size=(1024, 768))
    puppet.click("data")
    puppet.click("sheet")
    assert "bill depth (mm)" in sizes(puppet) and "bill depth (m…" not in sizes(puppet)
