"""What the tests share."""

import os
import re
import subprocess
from contextlib import contextmanager
from fractions import Fraction

import numpy as np
import pytest

from game import Problem
from game.maths.line import Line, Points
from game.model.data.opening import open_data
from game.tables.progress import finish
from game.tables.reading import Reading, Wanted
from game.ui.actions.touring import start_tour
from game.ui.kit import marks
from game.ui.kit.pictures import Chart
from game.ui.places import (
    InDuel,
)
from game.words.problems import explain
from scripts.desktop import ROOT
from scripts.puppet import Puppet
from scripts.standard import LAUNCH, make_match

PAGES = {page: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
RECIPES = re.findall(r"```python\n(.*?)```", PAGES[ROOT / "docs" / "tinkering.md"], re.DOTALL)
LEVEL = ([-1, 0, 1], [0.3, 0.3, 0.3])
AWKWARD = {
    "years": (range(1990, 2020), np.sin(np.arange(30)) + np.arange(30) / 9),
    "timestamps": (1.7e9 + 60 * np.arange(30), np.cos(np.arange(30))),
    "millions": (np.arange(30), 4e7 + 1e6 * np.sqrt(np.arange(30))),
    "gentle": (np.arange(30), 5 + 1e-4 * np.arange(30) + 1e-4 * np.sin(np.arange(30))),
    "perfect": ([1, 2, 3], [2, 4, 6]),
    "constant": LEVEL,
}


def points(x, y):
    return Points(np.array(x, dtype=float), np.array(y, dtype=float))


def play_out(duel, seed=0):
    dice = np.random.RandomState(seed)
    while not duel.over:
        duel = duel.guess(duel.puzzles[duel.player].board.at(*dice.uniform(size=2)))
    return duel


def exact_weights(columns, y, penalties=None):
    """Least squares in exact fractions, by the normal equations. The intercept comes first."""
    columns = [[Fraction(1)] * len(y), *([Fraction(v) for v in column] for column in columns)]
    targets = [*columns, [Fraction(v) for v in y]]
    rows = [[sum(map(Fraction.__mul__, a, b)) for b in targets] for a in columns]
    for index, penalty in enumerate(penalties or [], 1):
        rows[index][index] += penalty
    for index in range(len(rows)):
        pivot = rows[index] = [value / rows[index][index] for value in rows[index]]
        for other, row in enumerate(rows):
            if other != index:
                rows[other] = [a - row[index] * b for a, b in zip(row, pivot, strict=True)]
    return [float(row[-1]) for row in rows]


def exact_line(data):
    return Line(*exact_weights([data.x], data.y))


def environment(**changes):
    """For a child process. A value of None removes the variable."""
    merged = os.environ | {"PYTHONPATH": str(ROOT)} | changes
    return {name: value for name, value in merged.items() if value is not None}


def launch(*arguments, **changes):
    return subprocess.run(
        [*LAUNCH, *arguments],
        env=environment(**changes),
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )


def playing(data=None, **changes):
    puppet = Puppet(make_match(data, **changes))
    puppet.key(" ")
    return puppet


def click(puppet, *controls):
    for control in controls:
        puppet.click(control)


def focus(puppet):
    control = puppet.app.scene.focused()
    return control and control.name


def enter(puppet, *texts):
    for text in texts:
        puppet.type(text)
        puppet.key("Enter")


def type_rows(puppet, *rows):
    """Each row's cells are parted by |, which is a Tab."""
    for row in rows:
        first, *others = row.split("|")
        puppet.type(first)
        for text in others:
            puppet.key("Tab")
            puppet.type(text)
        puppet.key("Enter")


def click_cell(puppet, row, index):
    puppet.drag(puppet.screen.cells.cell(row, index).centre)


def add_a_point(puppet):
    puppet.click("Add a point")
    puppet.click("points", 0.9, 0.1)


def at_level(level, **changes):
    puppet = Puppet(make_match(**changes))
    start_tour(puppet.session, level)
    puppet.send()
    return puppet


def play_to(puppet, place):
    for _ in range(200):
        if puppet.is_at(place):
            return
        if puppet.is_at(InDuel):
            puppet.key("ArrowUp")
        puppet.key("Enter")
        puppet.wait(0.5)
    raise AssertionError(f"never got to {place}")


def finished(data=None, **changes):
    puppet = playing(data, **changes)
    for turn in range(puppet.duel.turns):
        puppet.click("board", 0.2 + turn / 20, 0.3)
    puppet.wait(8)
    return puppet


@contextmanager
def refused(pattern):
    """Expects a Problem whose wording matches."""
    with pytest.raises(Problem) as raised:
        yield
    assert re.search(pattern, explain(raised.value))


def load(path, x=None, y=None, sheet=None, table=None, **reading):
    return finish(open_data(path, Wanted([x] if x else [], y, sheet, table, Reading(**reading))))


def values(dataset):
    return dataset.points.x.tolist(), dataset.points.y.tolist()


def charts(puppet):
    return [part for part in puppet.screen.layout.scrolling if isinstance(part, Chart)]


def points_of(path):
    return np.frombuffer(path.points, np.float32).reshape(-1, 2)


def marks_in(puppet, colour, rect):
    """Where the markers of this colour are."""
    drawn = puppet.app.draw().marks
    found = [m for m in drawn if isinstance(m, marks.Markers) and m.marker.fill == colour]
    places = [at for m in found for at in np.frombuffer(m.places, np.int32).reshape(-1, 2)]
    return [at for at in places if rect.holds(at)]


def paths_in(puppet, colour, rect):
    drawn = puppet.app.draw().marks
    paths = [points_of(m) for m in drawn if isinstance(m, marks.Path) and m.colour == colour]
    return [path for path in paths if rect.inset(-20).holds(path[0])]
