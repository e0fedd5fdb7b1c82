from typing import NamedTuple

import pytest

from game import cli
from game.hosts.desktop.painter import painted
from game.model.data.files import listing
from game.ui.kit.marks import Picture, Text
from game.ui.kit.rect import Rect
from game.ui.kit.text import width_of
from scripts.standard import SETTINGS


def pytest_addoption(parser):
    parser.addoption("--walks", type=int, default=144, help="how many the random player takes")


@pytest.fixture
def command(capsys):
    """Runs the command line in this process. Returns the status, the output and the errors."""

    def run(*arguments, settings=SETTINGS):
        status = cli.run(settings, [str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="table.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


class Written(NamedTuple):
    text: str
    rect: Rect  # in pixels
    ink: tuple


def pieces(picture):
    found = []
    for mark in picture.marks:
        if isinstance(mark, Text):
            (x, y), length = mark.at, width_of(mark.text, mark.pixels, mark.bold)
            height = 0.8 * mark.pixels
            rect = Rect(x, y - height / 2, length, height)
            if mark.upright:
                rect = Rect(x - height / 2, y - length, height, length)
            found.append(Written(mark.text, rect, mark.colour))
    return found


@pytest.fixture
def written():
    """Every piece of text on a puppet's screen."""
    return lambda puppet: pieces(puppet.app.draw())


@pytest.fixture
def words(written):
    return lambda puppet: " ".join(piece.text for piece in written(puppet))


@pytest.fixture
def backdrop():
    """A puppet's screen with no text on it."""

    def paint(puppet):
        size, marks = puppet.app.draw()
        return painted(Picture(size, [mark for mark in marks if not isinstance(mark, Text)]))

    return paint


@pytest.fixture
def playpen(monkeypatch, tmp_path):
    """Whatever folder random presses go to, they find only this test's files."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("game.ui.data.folders.listing", lambda _: listing(tmp_path))
