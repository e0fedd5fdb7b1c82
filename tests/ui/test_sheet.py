import json
from argparse import Namespace

import pytest

from game.opening import Opening
from game.ui.kit.events import Dropped, Pasted
from game.ui.places import AtStart, InSheet, ReadingFile
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import click, click_cell, enter, load, type_rows, values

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
    type_rows(puppet, "150|151", "162|160")
    puppet.send(Pasted("171\t174\n180\t178\n"))
    puppet.key("Escape", "Escape")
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
    assert row in puppet.screen.cells.lines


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


def test_full_marks_are_asked_about_however_the_file_is_opened(write, words):
    path = write("name,x,y\nOut of,20,60\nAl,12,31\nBo,7,22\nCy,15,40\n")
    puppet = opened(path)
    assert "Row 2 looks like full marks" in words(puppet) and not puppet.screen.control("use")
    click(puppet, "No, leave it out", "use")
    assert values(puppet.record.match.dataset)[0] == [12, 7, 15]
    launched = Puppet(make_match())
    Opening(make_match(path), Namespace(command=None)).enter(launched.session)
    click(launched, "Yes, use it", "use")
    assert values(launched.record.match.dataset)[0] == [20, 12, 7, 15]


@pytest.mark.parametrize(
    ("row", "answer", "y"),
    [
        ("Total,10,260", None, 260),
        ("#E,5,95", None, 95),
        ("E,5,95,000", None, 95),
        ("E,5,-999", "It means missing", -999),
        ("E,5,1.5 m", "Leave out the odd ones", 1.5),
    ],
)
def test_any_skipped_row_can_be_put_back_and_stays_back(write, row, answer, y):
    path = write(f"name,x,y (cm)\nA,1,50\nB,2,60\nC,3,70\nD,4,80\n{row}\n")
    puppet = Puppet(make_match(save=path.parent))
    puppet.send(Dropped(str(path)))
    click(puppet, *[answer] if answer else ["data", "sheet"])
    assert len(puppet.screen.verdict.dataset.points) == 4
    click(puppet, "marked", "keep")
    click_cell(puppet, 0, 1)
    click(puppet, "leave", "save")
    saved = path.with_name("table-mended.csv")
    assert values(load(saved))[1] == [60, 70, 80, y]
    assert "A,1,50,no" in saved.read_text("utf-8")
    click(puppet, "use", "lab", "Save the lab")
    tomorrow = Puppet(make_match())
    tomorrow.send(Dropped(str(next(path.parent.glob("lab-*.json")))))
    assert values(tomorrow.record.lab.dataset)[1] == [60, 70, 80, y]


def test_a_row_that_lacks_a_number_is_put_back_by_typing_it(write):
    puppet = opened(write(SURVEY))
    click(puppet, "y 3")
    click_cell(puppet, 2, 0)
    click(puppet, "keep")
    assert puppet.session.notice == "Type this row's Arm span, and it is used."
    enter(puppet, "172")
    assert values(puppet.screen.verdict.dataset)[1][2] == 172


def test_every_typed_row_is_data_and_stays_so_in_its_file(tmp_path):
    puppet = Puppet(make_match(save=tmp_path))
    click(puppet, "data", "blank")
    type_rows(
        puppet, "Name|h|span", "Al|1|50", "Bo|3|70", "Max|5|90", "Average|3|70", "Total|12|280"
    )
    expected = ([1, 3, 5, 3, 12], [50, 70, 90, 70, 280])
    assert values(puppet.screen.verdict.dataset) == expected
    puppet.click("save")
    assert values(load(next(tmp_path.glob("*.csv")))) == expected


def test_an_added_column_can_be_held_fixed_and_a_deleted_row_is_gone(tmp_path):
    puppet = Puppet(make_match(save=tmp_path))
    click(puppet, "data", "blank")
    type_rows(puppet, "1|5", "2|7", "9|99", "3|12", "4|14")
    click_cell(puppet, 2, 0)
    click(puppet, "delete", "column")
    enter(puppet, "class", "red", "red", "blue", "blue")
    click(puppet, "save", "use", "lab", "show", "tab 4")
    assert "99" not in next(tmp_path.glob("*.csv")).read_text("utf-8")
    assert values(puppet.record.lab.dataset) == ([1, 2, 3, 4], [5, 7, 12, 14])
    assert puppet.control("class")


def test_a_column_of_times_can_be_held_fixed_and_is_saved_in_its_unit(write):
    path = write("x,y,run\n1,5,6:30\n2,7,7:15\n3,12,5:45\n4,14,8:00\n")
    puppet = Puppet(make_match(path, save=path.parent))
    click(puppet, "lab", "show", "tab 4", "run", "Save the lab")
    saved = json.loads(next(path.parent.glob("lab-*.json")).read_bytes())
    assert saved["data"]["columns"][2] == {
        "name": "run",
        "unit": "min",
        "values": [6.5, 7.25, 5.75, 8],
    }


def test_a_saved_labs_numbers_stay_as_they_are_whatever_their_unit_says(write):
    path = write("x,y\n1,6.52\n2,7.1\n3,8.375\n")
    click(Puppet(make_match(path, save=path.parent)), "lab", "Save the lab")
    saved = next(path.parent.glob("lab-*.json"))
    saved.write_text(saved.read_text().replace('"unit": ""', '"unit": "min.sec"'))
    puppet = Puppet(make_match())
    puppet.send(Dropped(str(saved)))
    assert values(puppet.record.lab.dataset)[1] == [6.52, 7.1, 8.375]


def test_turning_a_phone_keeps_the_cell_in_view():
    puppet = Puppet(make_match(), size=(390, 750))
    click(puppet, "data", "blank")
    type_rows(puppet, "1|2", "2|5", "3|7", "4|9")
    puppet.resize((750, 340))
    cell = puppet.screen.control("cell").rect
    window = puppet.screen.layout.window
    assert window.y <= cell.y and cell.bottom <= window.bottom
