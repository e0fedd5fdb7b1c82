"""The habits of Excel and Google Sheets work in the sheet."""

import random

import pytest

from game.hosts.desktop.host import DesktopHost
from game.tables.editing import Cell, line_count, text_at
from game.ui.kit.events import Key, Pasted, Press, Release, Touch
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.page import PagePuppet
from tests.support import click, click_cell, enter, focus, type_rows, values


class HostWithClipboard(DesktopHost):
    clipboard = ""

    def copy(self, text):
        self.clipboard = text


def typed(*rows):
    puppet = Puppet(make_match(), host=HostWithClipboard())
    click(puppet, "data", "blank")
    type_rows(puppet, *rows)
    return puppet


def shown(puppet):
    """The headings and the rows, written as `type_rows` takes them."""
    table = puppet.screen.table
    return [
        "|".join(text_at(table, Cell(line, across)) for across in range(len(table.columns)))
        for line in range(-1, line_count(table))
    ]


def press(puppet, keys):
    """^ is Ctrl and + is Shift. What is not a key's name is typed."""
    for word in keys.split():
        name = word.lstrip("^+")
        if name[0].isupper():
            name = f"Arrow{name}" if name in ("Up", "Down", "Left", "Right") else name
            puppet.send(Key(name, shift="+" in word, command="^" in word))
        else:
            puppet.type(word)


def test_x_tab_y_enter_keeps_every_value_and_words_typed_first_are_headings():
    puppet = typed("height (cm)|span", "150|151", "162|160", "171|174", "180|178")
    puppet.click("use")
    dataset = puppet.record.match.dataset
    assert values(dataset) == ([150, 162, 171, 180], [151, 160, 174, 178])
    assert (dataset.x, dataset.y.name) == (("height", "cm"), "span")


def test_a_first_pupils_name_is_no_heading_and_x_and_y_head_their_own_columns():
    puppet = typed("Ann|1|52", "Bo|2|55")
    assert shown(puppet) == ["|x|y", "Ann|1|52", "Bo|2|55"]


def test_a_question_does_not_move_the_cells_of_someone_who_is_typing():
    puppet = typed("1|52", "2|55", "3|61")
    before = puppet.screen.cells.rect
    type_rows(puppet, "999|80")
    assert puppet.screen.verdict.answers and puppet.screen.cells.rect == before


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("3 Tab 4 Enter", ""),
        ("3 Tab", "4 Enter"),
        ("3 Tab 4", "Enter"),
        ("3 Enter Up Right", "4 Enter Home"),
    ],
)
def test_typing_carries_on_where_it_was_after_a_reload(before, after):
    page = PagePuppet()
    click(page, "data", "blank")
    press(page, f"1 Tab 2 Enter {before}")
    page.reload()
    press(page, f"{after} 5 Tab 6 Enter")
    assert shown(page)[1:] == ["1|2", "3|4", "5|6"]


def test_one_column_and_then_the_other():
    puppet = typed()
    enter(puppet, "height", "150", "162")
    click_cell(puppet, 0, 1)
    enter(puppet, "span", "151", "160")
    assert shown(puppet) == ["height|span", "150|151", "162|160"]


def test_on_a_phone_enter_alone_fills_in_the_rows():
    puppet = typed()
    at = puppet.in_pixels(puppet.screen.cells.cell(0, 0).centre)
    puppet.send(Touch(1, "down", at), Touch(1, "up", at))
    enter(puppet, "height", "span", "150", "15")
    at = puppet.in_pixels(puppet.screen.cells.cell(0, 1).centre)
    puppet.send(Touch(1, "down", at), Touch(1, "up", at))
    enter(puppet, "151", "162", "160")
    assert shown(puppet) == ["height|span", "150|151", "162|160"]


@pytest.mark.parametrize(
    ("keys", "rows"),
    [
        ("7 Enter 8 Enter", "7|12 8|22 31|32"),
        ("7 Tab 8 Tab Enter 9 Enter", "7|8 9|22 31|32"),
        ("Down 7 +Enter 8 Tab Right +Tab 9 Enter", "8|9 7|22 31|32"),
        ("7 Right 8 Down 9 Left 6 Up", "7|8 6|9 31|32"),
        ("End 7 Home 8 Enter", "8|7 21|22 31|32"),
        ("^End 7 ^Home 8 Enter", "8|12 21|22 31|7"),
        ("^Down 7 ^Right 8 Enter", "11|12 21|22 7|8"),
        ("Delete", "|12 21|22 31|32"),
        ("78 Backspace Enter", "7|12 21|22 31|32"),
        ("78 Escape", "11|12 21|22 31|32"),
        ("F2 5 Enter", "115|12 21|22 31|32"),
        ("F2 Left . Home - Delete End 0 Tab", "-.10|12 21|22 31|32"),
        ("+Down +Right Delete", "| | 31|32"),
        ("+Down +Right 1 Enter 2 Enter 3 Tab 4 Enter", "1|3 4|22 31|32"),
        ("+Down Escape Delete", "|12 21|22 31|32"),
        ("^+Down Cut Undo", "11|12 21|22 31|32"),
        ("7 Enter 8 Enter Undo Undo Redo 9 Enter", "9|12 21|22 31|32"),
        ("^End +Home Delete", "11|12 21|22"),
    ],
)
def test_keys(keys, rows):
    puppet = typed("11|12", "21|22", "31|32")
    click_cell(puppet, 0, 0)
    press(puppet, keys)
    assert shown(puppet)[1:] == rows.split()
    assert puppet.session.view.theme.dark  # which F2 changes everywhere else


def test_the_pointer_selects_edits_and_takes_whole_rows():
    puppet = typed("11|12", "21|22", "31|32", "41|42")
    cells = puppet.screen.cells
    puppet.drag(cells.cell(1, 1).centre, cells.cell(0, 0).centre)
    press(puppet, "Copy")
    assert puppet.session.host.clipboard == "11\t12\n21\t22\n"
    click_cell(puppet, 3, 1)
    puppet.drag(cells.cell(3, 1).centre, again=True)
    puppet.type("0")
    puppet.drag((cells.cell(3, 1).x + 18, cells.cell(3, 1).mid_y))  # the caret goes after the 4
    enter(puppet, ".")
    puppet.drag((cells.rect.x + 9, cells.line_rect(0).mid_y))
    puppet.send(Press(puppet.in_pixels(cells.cell(1, 1).centre), shift=True), Release())
    puppet.click("Delete 2 rows")
    assert shown(puppet)[1:] == ["31|32", "41|4.20"]
    puppet.click("undo")
    assert len(shown(puppet)) == 5


def test_all_is_cut_and_pasted_back_with_its_headings_and_a_formula_stays_text():
    puppet = typed("a|b|c", "1|2|=A1", "3||-4")
    before = shown(puppet)
    press(puppet, "SelectAll Cut")
    assert puppet.session.host.clipboard == "a\tb\tc\n1\t2\t'=A1\n3\t\t-4\n"
    puppet.send(Pasted(puppet.session.host.clipboard))
    assert shown(puppet) == before


@pytest.mark.parametrize(
    ("pastes", "rows"),
    [
        ([(0, 0, "1\r\n2\r\n"), (0, 1, "4\r\n5\r\n")], "x|y 1|4 2|5"),
        ([(0, 0, "0,5\n1,25\n")], "x|y 0,5| 1,25|"),
        ([(0, 0, "1\t5\n2\t6\n"), (0, 1, "\r\n7\r\n")], "x|y 1| 2|7"),
        ([(0, 0, "1\t5\n"), (1, 1, "6\t7\t8\n")], "x|y|| 1|5|| |6|7|8"),
        ([(0, 0, "h\n1\n2\n"), (0, 1, "s\n4\n5\n")], "h|s 1|4 2|5"),
        ([(-1, 0, "h\ts"), (0, 0, "1\t5\n2\t6")], "h|s 1|5 2|6"),
        ([(0, 0, '1\t"a\nb"\n2\t5\'2"\n')], "x| 1|a_b 2|5'2\""),
        ([(0, 0, "Class 7\t2024\n\t\nh\ts\n1\t5\n2\t6\n")], "h|s 1|5 2|6"),
        ([(0, 0, "h,s\n150,151\n160,162\n")], "h|s 150|151 160|162"),
    ],
)
def test_a_paste_lands_at_the_cursor_and_keeps_its_shape(pastes, rows):
    puppet = typed()
    for line, across, text in pastes:
        click_cell(puppet, line, across)
        puppet.send(Pasted(text))
    assert shown(puppet) == [row.replace("_", " ") for row in rows.split()]


def test_one_value_fills_the_selection_and_too_many_cells_are_refused():
    puppet = typed("1|2", "3|4")
    press(puppet, "^Home +Down")
    puppet.send(Pasted("9\n"), Pasted("1\t2\n" * 60_000))
    assert shown(puppet)[1:] == ["9|2", "9|4"] and "100,000 cells" in puppet.session.dialog.text


def test_next_marked_goes_to_the_cell_at_fault():
    puppet = typed("150|151", "162|17", "171|174", "180|178", "166|169")
    puppet.click("marked")
    enter(puppet, "160")
    assert shown(puppet)[2] == "162|160"


def test_tab_can_leave_the_table():
    puppet = typed("1|2")
    press(puppet, "Tab Tab")
    assert focus(puppet) == "cell"
    press(puppet, "Tab")
    assert focus(puppet) != "cell"


@pytest.mark.parametrize("seed", range(8))
def test_undo_takes_back_any_run_of_edits_and_redo_brings_it_again(seed):
    dice = random.Random(seed)
    puppet = typed("1|2", "3|4")
    start = shown(puppet)
    steps = len(puppet.session.sheet_history.past)
    keys = "7 a Enter +Enter Up Down Left Right +Up +Right ^Down End Delete F2 Cut SelectAll"
    for _ in range(60):
        press(puppet, dice.choice(keys.split()))
        if dice.random() < 0.1:
            puppet.send(Pasted("5\t6\n\t8\n"))
        if dice.random() < 0.1 and puppet.screen.control("delete"):
            puppet.click("delete")
        puppet.draw()
    press(puppet, "Enter")
    end = shown(puppet)
    edits = len(puppet.session.sheet_history.past) - steps
    press(puppet, "Undo " * edits)
    assert shown(puppet) == start
    press(puppet, "Redo " * edits)
    assert shown(puppet) == end
