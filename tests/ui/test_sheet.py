from game.ui.kit.events import Dropped, Pasted
from game.ui.places import AtStart, InSheet, ReadingFile
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import click, click_cell, enter, focus, load, values

SURVEY = (
    "Name,How tall are you?,Arm span,Age\n=A1,150,151,15\nBo,1.64,160,16\nCy,171,,15\n"
    "Di,180,178,17\nEd,166,169,16\nFy,158,155,15\n"
)


def opened(path):
    puppet = Puppet(make_match(save=path.parent))
    puppet.send(Dropped(str(path)))
    assert puppet.is_at(InSheet)
    return puppet


def test_a_survey_is_mended_renamed_saved_and_played_on(write, words):
    puppet = opened(path := write(SURVEY))
    puppet.click("y 3")
    assert "a value is missing" in words(puppet) and "far from the rest" in words(puppet)
    for row, text in ((-1, "height (cm)"), (1, "164")):
        click_cell(puppet, row, 1)
        enter(puppet, text)
    for row in (5, 4):
        click_cell(puppet, row, 0)
        puppet.click("leave")
    puppet.key("Undo")
    puppet.click("save")
    puppet.click("use")
    dataset, expected = puppet.record.match.dataset, ([150, 164, 180, 166], [151, 160, 178, 169])
    assert (values(dataset), dataset.x) == (expected, ("height", "cm"))
    saved = path.with_name("table-mended.csv")
    assert values(load(saved, "height", "arm span")) == expected
    assert "'=A1" in saved.read_text("utf-8") and path.read_text() == SURVEY
    click(puppet, "data", "sheet")
    assert "164" in words(puppet)


def test_a_class_calls_out_its_numbers_and_the_table_is_not_lost(write):
    puppet = Puppet(make_match())
    puppet.click("data")
    puppet.click("blank")
    enter(puppet, "150", "151", "162", "160")
    puppet.send(Pasted("171\t174\n180\t178\n"))
    puppet.key("Escape")
    puppet.click("blank")
    puppet.click("Keep it and go to it")
    click_cell(puppet, 3, 1)
    puppet.type("179")  # and no Enter
    puppet.click("use")
    assert values(puppet.record.match.dataset) == ([150, 162, 171, 180], [151, 160, 174, 179])


def test_cells_pasted_anywhere_become_a_table():
    puppet = Puppet(make_match())
    puppet.send(Pasted("hours\tmark\r\n1\t50\r\n2\t65\r\n"))
    puppet.key("Enter")
    assert (values(puppet.record.match.dataset)[1], puppet.record.match.dataset.y.name) == (
        [50, 65],
        "mark",
    )


def test_questions_and_tables_are_settled_in_the_window(write):
    puppet = opened(write("x,y\n1,2\n2,3\n\nx,y\n1,3\n2,-999\n3,4\n4,6\n"))
    for control in ("table", "It means missing", "use"):
        puppet.click(control)
    assert values(puppet.record.match.dataset) == ([1, 3, 4], [3, 4, 6])


def test_pointing_at_a_point_brings_its_row_into_view():
    puppet = Puppet(make_match("cars"))
    click(puppet, "data", "sheet")
    puppet.move(puppet.plot("points").place(24, 120))
    row = puppet.screen.lit
    assert puppet.screen.draft.table.columns[1].cells(row, row + 1) == ["120"]
    assert row in puppet.screen.cells.rows


def test_a_file_is_chosen_without_typing_its_path(tmp_path, monkeypatch):
    (tmp_path / "7B").mkdir()
    (tmp_path / "7B" / "marks.csv").write_text("1,2\n2,5\n")
    monkeypatch.chdir(tmp_path)
    puppet = Puppet(make_match())
    for control in ("data", "file", "7B/", "marks.csv"):
        puppet.click(control)
    assert puppet.is_at(AtStart) and len(puppet.record.match.dataset.points) == 2


def test_a_long_read_shows_progress_and_can_be_cancelled(write, monkeypatch):
    monkeypatch.setattr("game.ui.data.reading.SLICE", -1)  # one step in each frame
    path = write("".join(f"{i},{i % 9}\n" for i in range(60_000)))
    puppet = Puppet(make_match())
    puppet.hurry(Dropped(str(path)))
    assert puppet.is_at(ReadingFile) and 0 < puppet.screen.done < 1
    puppet.key("Escape")
    assert puppet.is_at(AtStart) and puppet.record.match.dataset is None
    puppet.send(Dropped(str(path)))
    assert len(puppet.record.match.dataset.points) == 60_000


def test_tab_goes_to_the_next_cell_after_typing_and_otherwise_leaves():
    puppet = Puppet(make_match())
    click(puppet, "data", "blank")
    for digit in "122537":
        puppet.type(digit)
        puppet.key("Tab")
    puppet.key("Tab")
    assert focus(puppet) != "cell"
    puppet.click("use")
    assert values(puppet.record.match.dataset) == ([1, 2, 3], [2, 5, 7])


def test_tab_stays_in_the_table_over_a_cell_that_needs_no_mending():
    puppet = Puppet(make_match())
    click(puppet, "data", "blank")
    puppet.type("9")
    puppet.key("Tab")
    puppet.type("6")
    puppet.key("Tab", shift=True)
    puppet.type("3")
    puppet.key("Tab", "Tab")
    enter(puppet, "4", "8", "5", "9")
    puppet.click("use")
    assert values(puppet.record.match.dataset) == ([3, 4, 5], [6, 8, 9])


def test_tab_goes_through_old_rows_in_reading_order_and_shift_tab_goes_back():
    puppet = Puppet(make_match())
    click(puppet, "data", "blank")
    enter(puppet, *"123456")
    click_cell(puppet, 0, 0)
    for text in ("10", "20", "30", "40"):
        puppet.type(text)
        puppet.key("Tab")
    puppet.key("Tab", shift=True)
    enter(puppet, "41")
    puppet.click("use")
    assert values(puppet.record.match.dataset) == ([10, 30, 5], [20, 41, 6])


def test_turning_a_phone_keeps_the_cell_in_view():
    puppet = Puppet(make_match(), size=(390, 750))
    click(puppet, "data", "blank")
    enter(puppet, *"12253749")
    puppet.resize((750, 340))
    cell = puppet.screen.control("cell").rect
    window = puppet.screen.layout.window
    assert window.y <= cell.y and cell.bottom <= window.bottom
