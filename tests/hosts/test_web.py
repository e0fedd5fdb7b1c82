"""The Python half of the web host, with no browser."""

import json
import subprocess
import sys
import zlib
from dataclasses import replace

import openpyxl
import pytest

from game import MAIN_FILE
from game.hosts.web import memory, sharing
from game.hosts.web.main_file import NoKeyboard
from game.ui.data.verdict import verdict_on
from game.ui.kit.events import Back, Dropped, Pasted
from game.ui.places import AtQuestion, AtStart, InDuel, InLab, InSheet
from scripts.standard import SETTINGS
from tests.page import MAIN, PagePuppet
from tests.support import add_a_point, click, click_cell, enter, play_to, type_rows, values

SURVEY = "Collected by Ms Private\nName,hours,mark,E-mail,shoe,set\n" + "".join(
    f"Pupil {chr(65 + i)},{i},{50 + i * 7 % 13},p{i}@school.example,{3070 + i},set-{'ab'[i % 2]}\n"
    for i in range(12)
)


@pytest.fixture(autouse=True)
def usual(monkeypatch):
    """Links are written against MAIN, as the page's are against the main.py it was built with."""
    settings = {name.upper(): value for name, value in vars(SETTINGS).items()}
    monkeypatch.setattr(sharing, "_usual", lambda: settings | {"TURNS": 4})


def with_survey(write, link=""):
    page = PagePuppet(link)
    page.send(Dropped(str(write(SURVEY))))
    click(page, "x 2", "y 3")
    return page


def with_work(link=""):
    """A typed table in the sheet, and one guess in a round."""
    page = PagePuppet(link)
    click(page, "data", "blank")
    type_rows(page, "1|2", "2|5")
    page.key("Escape", "Escape")
    click(page, "play", "board")
    return page


def has_its_work(page):
    table = page.record.sheet.draft.table
    return len(page.record.round.duel.guesses) == 1 and table.column(2).cell(1) == "5"


# Links


def test_a_link_gives_back_the_settings_on_screen():
    link = (
        "#names=--save,Zo%C3%AB%2C%20100%25&w0-range=-1e3,2.5&turns=7&show-data&players=hard,human"
    )
    page = PagePuppet(link + "&large-text&theme=light")
    shared = sharing.link_to(page.session)
    opened = PagePuppet(shared.fragment)
    here, there = (replace(p.record.match.settings, my_bots=()) for p in (page, opened))
    assert replace(here, large_text=False) == there and not shared.left_out
    assert opened.record.match.settings.names == ("--save", "Zoë, 100%")
    assert not opened.session.view.large_text and opened.session.view.theme.name == "light"


def test_a_link_to_the_lab_opens_the_same_points_at_the_same_step():
    page = PagePuppet("#lab&step=4&noise=2")
    shared = sharing.link_to(page.session)
    lab = PagePuppet(shared.fragment).session.place.lab
    assert (values(lab.dataset), lab.step) == (values(page.record.lab.dataset), 3)
    assert not shared.left_out
    page.click("mode 1")
    assert "choices" in sharing.link_to(page.session).left_out[0]


def test_a_copy_that_is_done_in_the_same_frame_as_its_press_is_confirmed(words):
    page = PagePuppet("")
    page.share()
    at = page.in_pixels(page.place("Copy link"))
    page.wait(1)
    reply = page.frame(["Press", at, False, False], ["Copied"], ["Release", True])
    assert "The link is copied." in words(page) and "The link is copied." in reply["say"]


def test_a_link_says_what_it_leaves_out(words):
    page = PagePuppet("#separate-data&turns=2")
    page.key("Enter", "Enter", "Enter")
    page.wait(8)
    if page.screen.whose == 0:
        page.click("whose")
    page.click("lab")
    add_a_point(page)
    page.share()
    assert "not the second's" in words(page) and "changes to the points" in words(page)


@pytest.mark.parametrize(
    ("bad", "why"),
    [
        ("turns=0", "turns is 0. Use a whole number from 2 to 200."),
        ("data=/etc/hosts", "only these data sets"),
        ("data=class.csv", "only these data sets"),
        ("save=x", "cannot set that"),
        ("init", "cannot set that"),
        ("help", "cannot set that"),
        ("w0-range=3", "two values"),
        ("level=2", "does not apply"),
        ("show-data=maybe", "true or false"),
        ("x=2", "x is for a table"),
        ("players=human,nobody", 'no player "nobody"'),
        ("lab&step=9", "from 1 to 5"),
    ],
)
def test_a_bad_key_is_named_and_the_good_ones_apply(bad, why):
    page = PagePuppet(f"#names=Zoë,Bo&{bad}&noise=2")
    text = page.session.dialog.text
    assert text.startswith(bad.removeprefix("lab&")) and why in text and "--" not in text
    settings = page.record.match.settings
    assert (settings.names, settings.noise, settings.save) == (("Zoë", "Bo"), 2, None)


@pytest.mark.parametrize("link", ["#seed=77", "#turns=0", "#lab", "#tour&level=3"])
def test_a_new_link_keeps_the_table_and_the_round(link):
    page = with_work()
    page.follow_link(link)
    assert has_its_work(page)


def test_undo_outlasts_a_link():
    page = PagePuppet("#lab&data=cars")
    add_a_point(page)
    page.follow_link("#lab&data=galton")
    page.click("Keep it and go to it")
    page.key("Undo")
    assert len(page.session.place.lab.dataset.points) == 50


def test_a_link_asks_before_it_replaces_a_tour_and_carries_on_its_own():
    page = PagePuppet("#tour&level=4&seed=12")
    page.key("ArrowRight", "Enter")
    page.follow_link("#tour&level=4&seed=12")
    assert page.session.dialog is None and len(page.session.place.stage.moves) == 1
    page.follow_link("#tour&seed=13&wat=1")
    page.key("Enter")
    assert "Your moves in the tour" in page.session.dialog.text


# Run


def test_run_with_nothing_changed_stays_in_the_round():
    page = with_work()
    page.run()
    assert page.is_at(InDuel) and has_its_work(page)


def test_run_takes_new_settings_and_new_bots_and_keeps_the_work_and_the_names():
    page = with_work()
    page.key("Escape")
    click(page, "options", "name 0")
    page.type("Zoë")
    source = MAIN.replace('"human")', "mine)").replace("at(0.4)", "at(0.9)")
    page.run(source.replace("TURNS = 4", "TURNS = 6"))
    assert has_its_work(page) and page.record.match.settings.turns == 6
    page.click("Carry on")
    page.wait(2)
    assert page.duel.guesses[1].spot.w0 == 4 and page.duel.names[0] == "Zoë"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("TURNS = 4", "TURNS = int(input())", "input() cannot ask anything in the page"),
        ("TURNS = 4", "TURNS = 1 / 0", "ZeroDivisionError"),
        ("TURNS = 4", "TURNS = 0", "TURNS in main.py is 0"),
        ('DATA = "generated"', 'DATA = "galtn"', 'no file or data set called "galtn"'),
        ('DATA = "generated"', 'DATA = "class.csv"', 'no file "class.csv". Drop it on the game'),
        ('PLAYERS = ("human", "human")', 'PLAYERS = ("human", "Hrad")', 'no player "hrad"'),
    ],
)
def test_a_mistake_in_main_py_gets_a_plain_message_and_its_line(monkeypatch, old, new, message):
    monkeypatch.setattr(sys, "stdin", NoKeyboard())
    page = with_work()
    reply = page.run(MAIN.replace(old, new))
    assert message in reply["error"] and "--" not in reply["error"]
    assert reply["line"] == MAIN.splitlines().index(old) + 1
    assert page.is_at(InDuel) and has_its_work(page)


@pytest.mark.parametrize(
    ("source", "message"), [(" \n", "is empty"), ("x = 1", "without starting")]
)
def test_a_main_py_that_does_nothing_says_so(source, message):
    assert message in PagePuppet().run(source)["error"]


# Reloads


def test_a_reload_keeps_the_round_the_table_the_lab_and_a_tinkerers_bot():
    page = with_work("#players=human,mine")
    page.key("Escape")
    page.click("lab")
    add_a_point(page)
    page.key("Escape", "Enter", "F2", "F3")
    page.reload()
    assert page.session.view.large_text and page.session.view.theme.name == "light"
    assert page.is_at(InDuel) and has_its_work(page) and page.duel.shared
    assert len(page.record.lab.dataset.points) == 31
    page.wait(2)
    assert page.duel.guesses[1].spot.weights == (-1, 1)


def test_a_reload_keeps_a_round_on_a_file_that_is_gone(write):
    path = write("1,2\n2,5\n4,6\n")
    page = PagePuppet(source=MAIN.replace('"generated"', repr(str(path))))
    page.key("Enter", "Enter")
    path.unlink()
    page.reload()
    assert page.is_at(InDuel) and len(page.duel.guesses) == 1


def test_back_leads_from_a_reloaded_question_to_its_result():
    page = PagePuppet("#tour&level=2")
    play_to(page, AtQuestion)
    page.reload()
    assert page.is_at(AtQuestion) and page.frame()["state"]["depth"] == 5
    page.send(Back(), Back(), Back())
    assert page.session.place.stage.duel.over
    page.send(Back(), Back(), Back())
    assert page.is_at(AtStart) and page.session.dialog is None


def test_only_the_columns_in_use_are_stored_and_the_file_brings_back_the_rest(write, words):
    page = with_survey(write)
    click_cell(page, 0, 2)
    enter(page, "77")
    click(page, "use", "lab", "show", "tab 4", "set")
    add_a_point_at_step_1(page)
    before = values(page.record.lab.dataset)
    stored = page.stored_bytes()
    assert not [word for word in (b"Pupil", b"school", b"3070", b"Private") if word in stored]
    page.reload()
    assert "Open the file again" in words(page) and values(page.record.lab.dataset) == before
    assert page.stored_bytes().count(b"set-a") > 0

    page.send(Dropped(str(write(SURVEY))))
    assert page.is_at(InSheet) and "Pupil A" in words(page) and "77" in words(page)
    page.click("use")
    lab = page.session.place.lab
    assert (values(lab.dataset), lab.held, lab.dataset.source.table.lacks_columns) == (
        before,
        (6,),
        False,
    )


def add_a_point_at_step_1(page):
    page.click("tab 0")
    add_a_point(page)


def test_a_column_with_only_its_typed_cells_left_can_be_chosen_and_stored(write):
    page = with_survey(write)
    for row in (0, 1):
        click_cell(page, row, 4)
        enter(page, str(40 + row))
    page.reload()
    page.click("y 5")
    page.reload()
    assert values(page.screen.verdict.dataset) == ([0, 1], [40, 41])


def test_a_pasted_tables_numbers_are_stored_and_its_names_are_not():
    page = PagePuppet()
    page.send(Pasted(SURVEY.replace(",", "\t")))
    assert b"Pupil" not in page.stored_bytes() and b"3070" in page.stored_bytes()


@pytest.mark.parametrize(
    "text",
    [
        "who,a,b\nAl,1,9\nBo,2,3\nCy,6,3\nAverage for Al,3,5\n",
        "missing = -1\nwho,a,b\nAl,1,9\nBo,2,-1\nCy,6,3\nDi,7,4\n",
        "a;who;note;b\n1,234;Al;2,5;7\n2,500;Bo;3,5;8\n4,125;Cy;1,5;12\n",
        "who,a,b\nAl,1,9\n#Bo,2,3\nCy,6,3\nDi,7,4,5\n\nEd,8,1\n",
        "who,a,b\nJo,1,9\nBo,2,3\nZed,Al,4,4\nCy,6,3\nDi,7,4\n",
        "a,who,b\n1,Jo,9\nAl,4\n2,Bo,3\n3,Zed,Al\n6,Cy,3\n7,Di,4\n",
        "who,a,b\nAl,1,8\nBo,2,1\nCy,6,3\n# a note\nDi,3,4\n",
    ],
)
def test_a_table_reads_the_same_without_its_other_cells(write, text):
    page = PagePuppet()
    page.send(Dropped(str(write(text))))
    if not page.is_at(InSheet):
        click(page, "data", "sheet")
    before = verdict_on(page.record.sheet.draft)
    for _ in range(2):
        page.reload()
        after = verdict_on(page.record.sheet.draft)
        assert (values(after.dataset), after.text) == (values(before.dataset), before.text)
        assert b"Al\n" not in page.stored_bytes() and b"for Al" not in page.stored_bytes()


def test_only_the_sheets_that_were_typed_in_are_stored(tmp_path):
    book = openpyxl.Workbook()
    for name, mark in (("7A", 1111), ("7B", 2222), ("7C", 3333)):
        sheet = book.create_sheet(name)
        for row in [("x", "y"), (1, mark), (2, mark + 1)]:
            sheet.append(row)
    book.save(tmp_path / "marks.xlsx")
    page = PagePuppet()
    page.send(Dropped(str(tmp_path / "marks.xlsx")))
    click_cell(page, 0, 0)
    enter(page, "9")
    click(page, "table", "table")
    # The file's checksum is stored. It changes with the clock, so it may have any digits.
    checksum = str(zlib.crc32((tmp_path / "marks.xlsx").read_bytes())).encode()
    assert b"2222" not in page.stored_bytes().replace(checksum, b"")
    page.reload()
    page.click("table")
    assert values(page.screen.verdict.dataset) == ([9, 2], [1111, 1112])


def test_a_table_that_was_saved_needs_no_warning_after_a_reload():
    page = PagePuppet()
    page.send(Pasted("a\tb\n1\t2\n2\t5\n"))
    assert page.frame()["state"]["unsaved"]
    page.click("save")
    page.reload()
    assert not page.frame()["state"]["unsaved"]


def test_data_too_large_to_store_costs_only_the_data(monkeypatch, words):
    monkeypatch.setattr(memory, "MOST_POINTS", 100)
    page = PagePuppet("#tour&level=4")
    page.key("ArrowRight", "Enter", "Escape", "Escape")
    click(page, "data", "houses", "lab")
    page.reload()
    assert "too large to keep" in words(page) and not page.is_at(InLab)
    assert len(page.record.tour.stage(4).moves) == 1


def test_a_score_that_outlasts_too_large_data_is_still_work(monkeypatch):
    monkeypatch.setattr(memory, "MOST_POINTS", 100)
    page = PagePuppet("#data=houses&turns=2")
    page.key("Enter", "Enter", "ArrowUp", "Enter")
    wins = page.record.match.wins
    page.reload()
    click(page, "OK", "options", "name 0")
    page.type("Zoë")
    assert page.record.match.wins == wins != (0, 0) and page.frame()["state"]["unsaved"]


def test_a_memory_that_cannot_be_read_is_no_dead_end(capsys):
    page = PagePuppet()
    request = {"kind": "run", "source": "x = 1; print(x)", "link": "", "command": ""}
    assert json.loads(page.runner.answer(json.dumps(request))) == {}
    assert page._run(MAIN, "", "rubbish", afresh=False) == {"started": True}
    assert page.is_at(AtStart) and "could not read" in capsys.readouterr().out


def test_the_first_frame_and_its_memory_do_not_load_the_table_reader():
    script = (
        "import sys; from tests.page import PagePuppet; page = PagePuppet(); page.frame(); "
        "print('game.tables.blocks' in sys.modules)"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script], cwd=MAIN_FILE.parent, text=True
    )
    assert printed.split()[-1] == "False"
