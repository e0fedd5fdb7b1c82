from dataclasses import fields, is_dataclass

import pytest

from game.maths import descent
from game.maths.line import Line, Points, gradient
from game.model.data import datasets
from game.model.data.datasets import About, Source
from game.model.data.named import named
from game.model.tour.contest import Game
from game.tables.blocks import Block
from game.ui.kit.events import Back, Close, Dropped, Pasted
from game.ui.lab.explore import ExploreStep
from game.ui.places import (
    DESCENT,
    EXPLORE,
    FORMULA,
    AtQuestion,
    AtReveal,
    AtStart,
    InDuel,
)
from game.ui.play import reveal_view
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import (
    add_a_point,
    at_level,
    click,
    click_cell,
    enter,
    finished,
    play_to,
    playing,
    type_rows,
    values,
)

THREE_COLUMNS = "a,b,c\n1,5,2\n2,7,4\n4,8,8\n"


def test_the_lab_lasts_through_the_menu_and_other_tabs_until_reset(words):
    puppet = Puppet(make_match("penguins"), EXPLORE)
    add_a_point(puppet)
    for control in (
        "show",
        "tab 3",
        "mode 1",
        "degree",
        "tab 4",
        "species",
        "mode 1",
        "ridge",
        "tab 2",
        "Step",
        "tab 0",
    ):
        puppet.click(control)
    puppet.key("Escape")
    puppet.click("lab")
    assert "edited" in words(puppet)
    for tab, shown in [(2, ": 1 step"), (3, "Degree 6"), (4, "species held fixed and ridge")]:
        puppet.click(f"tab {tab}")
        assert shown in words(puppet)
    for control in ("tab 0", "Reset", "Lose it", "tab 4"):
        puppet.click(control)
    assert "x is alone" in words(puppet) and "edited" not in words(puppet)


def test_edits_last_through_the_reveal_and_are_replaced_only_when_asked():
    puppet = finished()
    puppet.click("lab")
    add_a_point(puppet)
    puppet.key("Escape")
    puppet.click("formula")
    puppet.key("Escape", "Escape")
    puppet.click("lab")
    assert len(puppet.record.lab.dataset.points) == 31
    for answer, points in (("Keep it and go to it", 31), ("Lose it", 50)):
        for control in ("data", "cars", answer):
            puppet.click(control)
        assert len(puppet.session.place.lab.dataset.points) == points


def test_the_next_rounds_lab_asks_before_it_replaces_edits():
    puppet = finished(turns=2)
    puppet.click("lab")
    add_a_point(puppet)
    puppet.key("Escape", "Enter", "Enter", "Enter")
    puppet.wait(8)
    puppet.click("lab")
    assert puppet.session.dialog.title == "Lose this work?"


@pytest.mark.parametrize("escapes", [1, 2])
def test_a_typed_round_goes_on_with_the_match_after_an_abandoned_file(write, escapes):
    puppet = finished()
    wins = puppet.record.match.wins
    assert any(wins)
    puppet.send(Dropped(str(write(THREE_COLUMNS))))
    puppet.key("Escape")
    assert puppet.is_at(AtReveal)
    puppet.key(*["Escape"] * (escapes - 1))
    puppet.type("77")
    puppet.click("play")
    assert (puppet.duel.round_number, puppet.record.match.wins) == (77, wins)


def test_a_chooser_opens_over_a_round_and_returns_to_it(write):
    puppet = playing()
    puppet.key("Enter")
    puppet.send(Dropped(str(write(THREE_COLUMNS))))
    puppet.send(Close())
    assert not puppet.session.closing
    puppet.key("Escape", "Escape")
    assert puppet.is_at(InDuel) and len(puppet.duel.guesses) == 1


def test_a_file_dropped_just_after_the_last_guess_opens(write, tmp_path):
    puppet = playing(turns=2, save=tmp_path)
    puppet.key("Enter", "Enter")
    puppet.send(Dropped(str(write("1,2\n2,3\n"))))
    assert len(puppet.record.match.dataset.points) == 2
    assert (tmp_path / "round-4821-guesses.csv").exists()


def question(puppet):
    return puppet.session.dialog.text if puppet.session.dialog else ""


def closes_at_once(puppet):
    puppet.send(Close())
    return puppet.session.closing


# Scores


def test_the_champion_can_be_seen_again_until_a_new_tour_is_agreed(tmp_path):
    puppet = at_level(6, save=tmp_path)
    play_to(puppet, AtQuestion)
    click(puppet, "option 0", "on", "finish")
    puppet.key("Escape", "Escape")
    assert not closes_at_once(puppet) and "tour" in question(puppet)
    click(puppet, "Stay", "New tour")
    assert "tour" in question(puppet)
    click(puppet, "Keep it", "tour", "finish", "save", "Another tour")
    assert not puppet.record.tour.stages and puppet.record.tour.match.round_number == 4822


@pytest.mark.parametrize("leave", [lambda p: p.key("Escape"), lambda p: p.type("77")])
def test_the_score_lasts_until_a_new_match_is_agreed(leave):
    puppet = finished()
    wins = puppet.record.match.wins
    leave(puppet)
    if not puppet.is_at(AtStart):
        puppet.click("done")
    click(puppet, "Last result", "again")
    assert puppet.session.place.round.match.wins == wins != (0, 0)
    puppet.key("Escape")
    puppet.click("New match")
    assert f"score, {wins[0]} – {wins[1]}" in question(puppet)
    puppet.click("Lose it")
    assert puppet.is_at(InDuel) and puppet.record.match.wins == (0, 0)


def test_a_saved_score_does_not_stand_for_the_next_matchs(tmp_path, playpen):
    puppet = finished(turns=2)
    wins = puppet.record.match.wins
    puppet.click("save")
    puppet.key("Escape")
    puppet.type("4821")
    click(puppet, "done", "New match")
    for across in (0.2, 0.25):
        puppet.click("board", across, 0.3)
    assert puppet.record.match.wins == wins and not closes_at_once(puppet)


def test_a_question_goes_when_the_record_that_it_was_about_does():
    puppet = finished()
    puppet.key("Escape")
    puppet.click("New match")
    puppet.session.change(puppet.record.with_data(named("cars")))
    assert not question(puppet)


def test_a_round_waits_through_the_menu_new_names_and_the_lab():
    puppet = playing()
    puppet.key("Enter", "Escape")
    click(puppet, "options", "name 1")
    puppet.type("Zoë")
    click(puppet, "done", "lab")
    shown = values(puppet.record.lab.dataset)
    puppet.key("Escape", "Enter")
    assert puppet.is_at(InDuel) and len(puppet.duel.guesses) == 1
    assert puppet.duel.names[1] == "Zoë" and values(puppet.duel.puzzles[0].dataset) != shown
    puppet.key("Escape")
    puppet.type("77")
    puppet.key("Enter")
    assert "Round 4821, with 1 guess so far" in question(puppet)
    click(puppet, "Keep it", "done", "Carry on")
    assert puppet.duel.round_number == 4821


def test_stepping_through_two_bots_keeps_a_persons_score_but_bots_leave_none():
    puppet = finished()
    wins = puppet.record.match.wins
    puppet.key("Escape")
    click(puppet, "options", "player 0", "player 1", "player 1")
    assert puppet.record.match.wins == wins and not closes_at_once(puppet)
    puppet = playing(players=("hard", "easy"), turns=2)
    puppet.wait(5)
    assert puppet.is_at(AtReveal) and closes_at_once(puppet)


def test_a_person_can_take_over_from_a_broken_bot():
    puppet = at_level(2, players=(lambda view: 1 / 0, "human"))
    puppet.key("Enter")
    puppet.wait(2)
    click(puppet, "Back to the start", "options", "player 0", "done", "tour", "on", "board")
    assert len(puppet.duel.guesses) == 2


# Tables


def leave_a_row_out(puppet):
    puppet.click("leave")


def rename_a_heading(puppet):
    click_cell(puppet, -1, 0)
    enter(puppet, "hours")


def type_without_enter(puppet):
    click_cell(puppet, 0, 0)
    puppet.type("9")


def type_in_the_other_table(puppet):
    type_without_enter(puppet)
    puppet.click("table")


def paste_a_table(puppet):
    puppet.key("Escape")
    puppet.send(Pasted("1\t2\n2\t5\n"))


@pytest.mark.parametrize(
    "work",
    [leave_a_row_out, rename_a_heading, type_without_enter, type_in_the_other_table, paste_a_table],
)
def test_any_work_on_a_table_is_asked_about(write, work):
    puppet = Puppet(make_match())
    puppet.send(Dropped(str(write("x,y\n1,2\n2,3\n4,4\n\nx,y\n1,3\n2,7\n3,4\n"))))
    assert closes_at_once(puppet)
    puppet.session.closing = False
    work(puppet)
    assert not closes_at_once(puppet) and "table" in question(puppet)
    puppet.send(Dropped(str(write(THREE_COLUMNS, "other.csv"))))
    assert "table" in question(puppet) and puppet.record.sheet.draft.table.name != "other.csv"


def test_typing_waits_through_back_and_escape_can_be_redone(write):
    puppet = Puppet(make_match())
    puppet.send(Dropped(str(write(THREE_COLUMNS))))
    click_cell(puppet, 1, 2)
    puppet.type("7")
    puppet.send(Back())
    click(puppet, "data", "Back to your table")
    puppet.type("5")
    puppet.key("Escape")
    assert puppet.screen.table.column(3).cell(1) == "4"
    puppet.key("Redo")
    assert puppet.screen.table.column(3).cell(1) == "75"


@pytest.mark.parametrize(
    ("last", "removes", "is_whole"),
    [("3|5", False, True), ("3", False, False), ("3|5", True, False)],
)
def test_a_saved_lab_saves_the_table_only_if_it_holds_every_row(tmp_path, last, removes, is_whole):
    puppet = Puppet(make_match(save=tmp_path))
    click(puppet, "data", "blank")
    type_rows(puppet, "1|2", "2|3", last)
    click(puppet, "use", "lab", "Remove")
    if removes:
        puppet.drag(puppet.plot("points").place(3, 5))
    click(puppet, "Save the lab")
    assert ("lacks part of your table" in puppet.session.notice) != is_whole
    assert closes_at_once(puppet) == is_whole


def test_a_table_that_could_not_be_saved_is_asked_about_until_it_is(write, playpen):
    puppet = Puppet(make_match(save=write("a file, where a folder is needed")))
    puppet.send(Pasted("1\t2\n2\t5\n"))
    click(puppet, "save", "OK")
    assert not closes_at_once(puppet)
    click(puppet, "Stay", "save", "Save in my home folder")
    assert closes_at_once(puppet)


# The lab


def compare_two_runs(puppet):
    click(puppet, "show", "tab 2", "step", "step", "rate", "step", "tab 0")


@pytest.mark.parametrize("control", ["Reset", "New sample"])
def test_placed_points_are_asked_about_and_the_runs_stay(control):
    puppet = Puppet(make_match(), EXPLORE)
    compare_two_runs(puppet)
    add_a_point(puppet)
    puppet.click(control)
    assert "1 point that you added" in question(puppet) and "descents" not in question(puppet)
    puppet.click("Lose it")
    lab = puppet.record.lab
    assert len(lab.dataset.points) == 30 and [run.step for run in lab.descents.all] == [2, 1]
    puppet.key("Undo")
    assert len(puppet.record.lab.dataset.points) == 31


@pytest.mark.parametrize("control", ["landscape", "race"])
def test_runs_that_are_being_compared_are_asked_about(control):
    puppet = Puppet(make_match(), EXPLORE)
    compare_two_runs(puppet)
    click(puppet, "tab 2", control)
    assert "2 descents" in question(puppet)
    puppet.click("Keep it")
    puppet.wait(1)
    assert [run.step for run in puppet.record.lab.descents.all] == [2, 1]
    click(puppet, control, "Lose it")
    puppet.wait(1)
    assert len(puppet.record.lab.plan.begun) == (3 if control == "race" else 0)


def test_a_drag_is_one_step_to_undo_and_undo_goes_to_where_it_was():
    puppet = Puppet(make_match("by-hand"), EXPLORE)
    plot = puppet.plot("points")
    puppet.drag(plot.place(1, 2), plot.place(1, 3), plot.place(1, 4))
    moved = values(puppet.record.lab.dataset)
    click(puppet, "tab 1", "next", "tab 0")
    for key, step, stage, points in [
        ("Undo", FORMULA, 0, moved),
        ("Undo", EXPLORE, 0, ([1, 2, 3], [2, 3, 5])),
        ("Undo", EXPLORE, 0, ([1, 2, 3], [2, 3, 5])),
        ("Redo", EXPLORE, 0, moved),
        ("Redo", FORMULA, 1, moved),
    ]:
        puppet.key(key)
        lab = puppet.session.place.lab
        assert (lab.step, lab.stage, values(lab.dataset)) == (step, stage, points)


def test_undo_does_not_reach_back_into_other_data():
    puppet = Puppet(make_match("cars"), EXPLORE)
    click(puppet, "show", "data", "by-hand")
    puppet.key("Undo")
    assert len(puppet.record.lab.dataset.points) == 3


def test_new_samples_and_a_saved_lab_need_no_question_but_edits_under_it_do(tmp_path):
    puppet = Puppet(make_match(save=tmp_path), EXPLORE)
    click(puppet, "sample", "data", "cars")
    add_a_point(puppet)
    compare_two_runs(puppet)
    click(puppet, "Save the lab", "data", "by-hand")
    assert len(puppet.record.lab.dataset.points) == 3
    add_a_point(puppet)
    puppet.send(Dropped(str(tmp_path / "lab-stopping-cars.json")))
    assert "1 point" in question(puppet) and len(puppet.record.lab.dataset.points) == 4
    puppet.click("Lose it")
    assert len(puppet.record.lab.dataset.points) == 51 and closes_at_once(puppet)


def test_a_saved_lab_on_the_same_data_asks_before_it_undoes_later_work(tmp_path):
    puppet = Puppet(make_match("by-hand", save=tmp_path), EXPLORE)
    add_a_point(puppet)
    click(puppet, "Save the lab", "Drag")
    puppet.drag(puppet.plot("points").place(*puppet.record.lab.edits.placed[0][1:]), (900, 300))
    compare_two_runs(puppet)
    puppet.send(Dropped(str(next(tmp_path.iterdir()))))
    assert "1 point" in question(puppet) and "2 descents" in question(puppet)


def test_points_placed_in_the_lab_outlast_mending_their_table():
    puppet = Puppet(make_match())
    click(puppet, "data", "blank")
    type_rows(puppet, "1|52", "2|58", "3|61", "4|70", "5|74")
    click(puppet, "use", "lab")
    lab = puppet.record.lab.with_point_moved(3, 4.5, 60).with_point_removed(2)
    puppet.screen.take(lab.with_point_added(9, 99))
    puppet.key("Escape")
    click(puppet, "data", "sheet")
    click_cell(puppet, 0, 0)
    puppet.click("leave")
    click_cell(puppet, 1, 1)
    enter(puppet, "55")
    click(puppet, "use", "lab")
    assert values(puppet.session.place.lab.dataset) == ([2, 4.5, 5, 9], [55, 60, 74, 99])


# Closing


def test_closing_names_all_that_would_go_and_waits_for_an_answer():
    puppet = Puppet(make_match())
    puppet.send(Pasted("1\t2\n2\t5\n"))
    puppet.key("Escape", "Enter", "Enter", "Escape", "Escape")
    puppet.send(Close(), Close())
    assert "1 guess" in question(puppet) and "table" in question(puppet)
    assert not puppet.session.closing
    puppet.click("Quit")
    assert puppet.session.closing


def test_the_record_is_frozen_all_the_way_down(write):
    puppet = at_level(5)
    puppet.key("Enter", "Escape", "Enter", "Enter")
    puppet.send(Dropped(str(write(THREE_COLUMNS))))
    rename_a_heading(puppet)
    click(puppet, "use", "lab")

    def check(part):
        assert not isinstance(part, list | dict | set)
        if is_dataclass(part) and not isinstance(part, Block | About | Source):
            assert part.__dataclass_params__.frozen
            part = tuple(getattr(part, field.name) for field in fields(part))
        if isinstance(part, tuple) and not isinstance(part, Game):
            for inner in part:
                check(inner)

    check(puppet.record)
    with pytest.raises(AttributeError):
        puppet.session.record = None


# Faults


def test_a_fault_in_the_reveal_still_saves_the_numbers(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(reveal_view, "results_table", lambda *_, **__: 1 / 0)
    puppet = playing(turns=2, save=tmp_path)
    puppet.app.forgiving = True
    puppet.key("Enter", "Enter")
    puppet.wait(9)
    assert {p.name for p in tmp_path.iterdir()} == {"round-4821-guesses.csv", "round-4821-data.csv"}
    assert "ZeroDivisionError" in capsys.readouterr().err


@pytest.mark.parametrize(
    "part", ["__init__", "pictures", "draw_data_and_handles", "hint", "advance"]
)
def test_an_unexpected_fault_is_shown_once_and_the_lab_survives(monkeypatch, capsys, written, part):
    puppet = Puppet(make_match(), EXPLORE)
    add_a_point(puppet)
    puppet.click("tab 1")
    monkeypatch.setattr(ExploreStep, part, lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        puppet.click("tab 0")
        puppet.draw()
    puppet.app.forgiving = True
    puppet.session.go(puppet.session.trail)
    puppet.wait(0.1)
    assert "Something went wrong" in [piece.text for piece in written(puppet)]
    puppet.key("Enter")
    puppet.wait(0.1)
    assert "Something went wrong" not in [piece.text for piece in written(puppet)]
    assert capsys.readouterr().err.count("Traceback") == 1
    puppet.key("Escape")
    assert puppet.is_at(AtStart) and puppet.record.lab.edited


def test_one_entry_adds_a_data_set(monkeypatch):
    monkeypatch.setattr(datasets, "glimpse", lambda name: Points([1, 2], [3, 4]))
    for name in "abcd":
        monkeypatch.setitem(datasets.built_in(), name, datasets.About(name, "A story."))
    puppet = Puppet(make_match())
    puppet.click("data")
    assert puppet.screen.layout.window.contains(puppet.control("d").rect)


def test_one_entry_adds_an_optimiser(monkeypatch, words, command):
    def halves(data, line, rate):
        while True:
            line = Line(
                *(w - rate * g / 2 for w, g in zip(line, gradient(line, data), strict=True))
            )
            yield line

    monkeypatch.setitem(descent.OPTIMISERS, "halves", halves)
    puppet = Puppet(make_match(), DESCENT)
    for control in ("more", "Halves", "Run"):
        puppet.click(control)
    puppet.wait(20)
    assert "arrived" in words(puppet)
    assert "arrived" in command("fit", "cars", "--method", "halves", "--standardise")[1]
