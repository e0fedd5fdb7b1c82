import pytest

from game.maths import descent
from game.maths.line import Line, Points, gradient
from game.model.data import datasets
from game.ui.kit.events import Close, Dropped
from game.ui.lab.explore import ExploreStep
from game.ui.places import Place
from game.ui.play import results
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import finished, playing

THREE_COLUMNS = "a,b,c\n1,5,2\n2,7,4\n4,8,8\n"


def add_a_point(puppet):
    puppet.click("Add a point")
    puppet.click("points", 0.9, 0.1)


def test_the_lab_lasts_through_the_menu_and_other_tabs_until_reset(words):
    puppet = Puppet(make_match("penguins"), Place.EXPLORE)
    add_a_point(puppet)
    for control in (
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
    for control in ("tab 0", "Reset", "tab 4"):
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
    assert len(puppet.session.lab.dataset.points) == 31
    for answer, points in (("Keep my edits", 31), ("Replace them", 50)):
        for control in ("data", "cars", answer):
            puppet.click(control)
        assert (puppet.session.place, len(puppet.session.lab.dataset.points)) == (
            Place.EXPLORE,
            points,
        )


def test_the_next_rounds_lab_asks_before_it_replaces_edits():
    puppet = finished(turns=2)
    puppet.click("lab")
    add_a_point(puppet)
    puppet.key("Escape", "Enter", "Enter", "Enter")
    puppet.wait(8)
    puppet.click("lab")
    assert puppet.session.dialog.title == "Replace your edited data?"


@pytest.mark.parametrize("escapes", [1, 2])
def test_a_typed_round_starts_a_new_match_after_an_abandoned_file(write, escapes):
    puppet = finished()
    puppet.send(Dropped(str(write(THREE_COLUMNS))))
    puppet.key("Escape")
    assert puppet.session.place is Place.REVEAL
    puppet.key(*["Escape"] * (escapes - 1))
    puppet.type("77")
    puppet.click("Play")
    assert (puppet.session.duel.round_number, puppet.session.match.wins) == (77, (0, 0))


def test_a_chooser_opens_over_a_round_and_returns_to_it(write):
    puppet = playing()
    puppet.key("Enter")
    puppet.send(Dropped(str(write(THREE_COLUMNS))))
    puppet.send(Close())
    assert not puppet.session.closing
    puppet.key("Escape", "Escape")
    assert (puppet.session.place, len(puppet.session.duel.guesses)) == (Place.DUEL, 1)


def test_a_file_dropped_just_after_the_last_guess_opens(write, tmp_path):
    puppet = playing(turns=2, save=tmp_path)
    puppet.key("Enter", "Enter")
    puppet.send(Dropped(str(write("1,2\n2,3\n"))))
    assert len(puppet.session.match.dataset.points) == 2
    assert (tmp_path / "round-4821-guesses.csv").exists()


def test_a_fault_in_the_reveal_still_saves_the_numbers(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(results, "draw_headline", lambda *_: 1 / 0)
    puppet = playing(turns=2, save=tmp_path)
    puppet.app.forgiving = True
    puppet.key("Enter", "Enter")
    puppet.wait(9)
    assert {p.name for p in tmp_path.iterdir()} == {"round-4821-guesses.csv", "round-4821-data.csv"}
    assert "ZeroDivisionError" in capsys.readouterr().err


@pytest.mark.parametrize("part", ["__init__", "paint", "controls", "status", "advance"])
def test_an_unexpected_fault_is_shown_once_and_the_lab_survives(monkeypatch, capsys, words, part):
    puppet = Puppet(make_match(), Place.EXPLORE)
    add_a_point(puppet)
    puppet.click("tab 1")
    monkeypatch.setattr(ExploreStep, part, lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        puppet.click("tab 0")
        puppet.draw()
    puppet.app.forgiving = True
    puppet.session.go(Place.EXPLORE)
    puppet.wait(0.1)
    assert "Something went wrong" in words(puppet)
    puppet.key("Enter")
    puppet.wait(0.1)
    assert "Something went wrong" not in words(puppet)
    assert capsys.readouterr().err.count("Traceback") == 1
    puppet.key("Escape")
    assert puppet.session.place is Place.START and puppet.session.lab.edited


def test_one_entry_adds_a_data_set(monkeypatch):
    monkeypatch.setattr(datasets, "glimpse", lambda name: Points([1, 2], [3, 4]))
    for name in "abcd":
        monkeypatch.setitem(datasets.built_in(), name, datasets.About(name, "A story."))
    puppet = Puppet(make_match())
    puppet.click("data")
    assert puppet.session.view.body.contains(puppet.control("d").rect)


def test_one_entry_adds_an_optimiser(monkeypatch, words, command):
    def halves(data, line, rate):
        while True:
            line = Line(
                *(w - rate * g / 2 for w, g in zip(line, gradient(line, data), strict=True))
            )
            yield line

    monkeypatch.setitem(descent.OPTIMISERS, "halves", halves)
    puppet = Puppet(make_match(), Place.DESCENT)
    for control in ("more", "Halves", "Run"):
        puppet.click(control)
    puppet.wait(20)
    assert "arrived" in words(puppet)
    assert "arrived" in command("fit", "cars", "--method", "halves", "--standardise")[1]
