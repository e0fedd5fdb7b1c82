"""Whatever can be saved can be opened, and holds nothing that was taken out."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from pytest import approx

from game.model.lab.files import read_lab
from game.model.lab.held_fixed import held_fixed
from game.model.lab.record import Lab
from game.model.lab.saving import lab_file
from game.ui.actions.tables import use
from game.ui.kit.events import Dropped
from game.ui.places import (
    EXPLORE,
    HELD_FIXED,
)
from scripts.desktop import ROOT
from scripts.puppet import Puppet
from scripts.standard import SETTINGS, make_match
from tests.support import AWKWARD, click, finished, load, refused, values


def prepare(puppet):
    click(puppet, "show", "sample", "Add a point", "more", "residuals", "absolute")
    puppet.click("points", 0.8, 0.2)
    click(
        puppet,
        "tab 1",
        "next",
        "tab 2",
        "race",
        "step",
        "step",
        "tab 3",
        "mode 1",
        "degree",
        "split",
        "tab 4",
    )
    if puppet.screen.columns:
        puppet.click(f"column {puppet.screen.columns[-1].place}")
    click(puppet, "mode 1", "ridge")


def steps(puppet, words):
    texts = []
    for step in range(5):
        puppet.click(f"tab {step}")
        texts.append(words(puppet))
    return texts


@pytest.mark.parametrize("data", [None, "penguins", AWKWARD["years"]])
def test_a_saved_lab_brings_back_every_step(words, tmp_path, data):
    puppet = Puppet(make_match(data, save=tmp_path), EXPLORE)
    prepare(puppet)
    click(puppet, "Save the lab")
    later = Puppet(make_match(seed=1, noise=5, points=7))
    later.send(Dropped(str(next(tmp_path.glob("lab-*.json")))))
    assert later.session.place.lab.step == HELD_FIXED and steps(later, words) == steps(
        puppet, words
    )


SURVEY = "Name,hours,mark,shoe,set\n" + "".join(
    f"Pupil{i}x,{i},{50 + i * 7 % 13},{30 + i},{'ab'[i % 2]}\n" for i in range(12)
)


def test_a_saved_lab_holds_only_the_columns_in_use(write):
    puppet = Puppet(make_match(), EXPLORE)
    use(puppet.session, load(write(SURVEY), "hours", "mark"))
    prepare(puppet)
    content = lab_file(puppet.record.lab)
    assert b"Pupil" not in content and b"shoe" not in content
    lab = read_lab(str(write(content, "lab.json")), SETTINGS)
    assert values(lab.dataset) == values(puppet.record.lab.dataset)
    assert lab.dataset.source.table.column(lab.held[0]).categories == ["a", "b"]


VERSION_1 = ROOT / "tests" / "released" / "lab-1.json"


def test_a_lab_of_version_1_opens():
    lab = read_lab(str(VERSION_1), SETTINGS)
    assert (
        lab.step,
        len(lab.dataset.points),
        lab.held,
        lab.degree,
        lab.ridge,
        lab.descents.step,
    ) == (
        4,
        13,
        (3,),
        6,
        0.3,
        2,
    )


def test_damaged_and_later_labs_get_a_clear_message(write):
    content = VERSION_1.read_text("utf-8")
    record = json.loads(content)
    spoilt = [
        json.dumps(record | {key: junk})
        for key in record.keys() - {"format"}
        for junk in ("?", [[1]], -1e300)
    ]
    for text in [content[:-20], *spoilt]:
        with refused("it is damaged"):
            read_lab(str(write(text, "lab.json")), SETTINGS)
    for text, message in [
        (json.dumps(record | {"version": 2}), "later version"),
        ("[1]", "not a saved lab"),
    ]:
        with refused(message):
            read_lab(str(write(text, "lab.json")), SETTINGS)


def reopened(write, lab):
    return read_lab(str(write(lab_file(lab), "lab.json")), SETTINGS)


def lab_on(write, text):
    return Lab.of(replace(make_match(), dataset=load(write(text), "x", "y")))


def test_the_second_players_data_stays_theirs_however_often_it_is_saved(write):
    puppet = finished(separate_data=True)
    if puppet.screen.whose == 0:
        puppet.click("whose")
    puppet.click("lab")
    again = reopened(write, reopened(write, puppet.record.lab))
    assert values(again.dataset) == values(puppet.duel.puzzles[1].dataset)


@pytest.mark.parametrize(
    "kinds",
    [
        ["right", "right", "right", "right", "left", "right"],
        ["", "", "", "", "left", "right"],
        ["1", "2", "A", "1", "B", "C"],
        ["none", "none", "none", "none", "some", "more"],
        ["", "", "", "", "5", "6"],
    ],
)
def test_a_ticked_column_opens_whatever_the_skipped_rows_take_from_it(write, kinds):
    rows = zip(range(6), [3, 1, 4, 9, "", ""], kinds, strict=True)
    lab = lab_on(write, "x,y,kind\n" + "".join(f"{x},{y},{kind}\n" for x, y, kind in rows))
    lab = replace(lab, held=(3,), step=HELD_FIXED)
    puppet = Puppet(make_match())
    puppet.send(Dropped(str(write(lab_file(lab), "lab.json"))))
    opened = reopened(write, puppet.session.place.lab)
    assert puppet.control("kind").chosen and puppet.draw()
    before, after = (held_fixed(one.dataset, (3,), 0.0)[1] for one in (lab, opened))
    assert getattr(after, "mse", None) == approx(getattr(before, "mse", None))


def test_a_lab_with_a_column_of_one_kind_as_version_2_saved_it_opens():
    lab = read_lab(str(VERSION_1.with_name("lab-1-one-kind.json")), SETTINGS)
    assert (lab.held, values(lab.dataset)) == ((3,), ([1, 2, 4], [2, 5, 6]))


@pytest.mark.parametrize("seed", range(40))
def test_a_removed_point_is_not_in_the_file(write, seed):
    dice = Random(seed)
    lab = lab_on(write, "x,y\n" + "".join(f"{100 + x},{x}.0625\n" for x in range(1, 6)))
    if seed % 4 == 0:
        lab = lab.resampled()
    removed = set()
    for number in range(8):
        index = dice.randrange(len(lab.dataset.points))
        if dice.random() < 0.5 and len(set(lab.dataset.points.x)) > 2:
            removed.add(lab.dataset.points.y[index])
            lab = lab.with_point_removed(index)
        elif dice.random() < 0.5:
            lab = lab.with_point_added(110 + number, 20.0625 + number)
        else:
            lab = lab.with_point_moved(index, 120 + number, 40.0625 + number)
    opened = reopened(write, lab)
    assert values(opened.dataset) == values(lab.dataset)
    assert opened.spot.line == approx(lab.spot.line)
    numbers = set(map(float, re.findall(r"[\d.]+0625", lab_file(lab).decode())))
    if seed % 4:  # a resample can hold one row twice
        assert not numbers & removed


def test_a_lab_that_could_not_be_opened_is_not_saved(write, monkeypatch):
    lab = lab_on(write, "x,y\n1,2\n2,5\n")
    with refused("two points with different x"):
        lab_file(lab.with_point_removed(0))
    monkeypatch.setattr("game.tables.disk.MOST_BYTES", 100)
    with refused("larger than 50 MB"):
        lab_file(lab)
