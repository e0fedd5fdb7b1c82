from typing import NamedTuple

import pytest

from game import cli
from game.hosts.desktop.painter import painted
from game.tables.disk import listing
from game.ui.kit.marks import Picture, Text
from game.ui.kit.rect import Rect
from game.ui.kit.text import width_in_pixels
from game.words.language import use_language
from game.words.notation import use_notation
from scripts.standard import SETTINGS


def pytest_addoption(parser):
    parser.addoption("--walks", type=int, default=168, help="how many the random player takes")


@pytest.fixture(autouse=True)
def plain_english():
    use_language("en")
    use_notation("w0+w1x")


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
    pixels: int
    area: tuple  # what it is clipped to


def pieces(picture):
    found = []
    for mark in picture.marks:
        if isinstance(mark, Text):
            x, y = mark.at
            height = 0.8 * mark.pixels
            rect = Rect(
                x, y - height / 2, width_in_pixels(mark.text, mark.pixels, mark.bold), height
            )
            found.append(Written(mark.text, rect, mark.colour, mark.pixels, mark.area))
    return found


@pytest.fixture
def written():
    """Every piece of text on a puppet's screen."""
    return lambda puppet: pieces(puppet.app.draw())


@pytest.fixture
def words(written):
    """All that is drawn, from the top of the page to the bottom, however far it scrolls."""

    def read(puppet):
        scene = puppet.app.scene
        said = [piece.text for piece in written(puppet)]
        was = scene.scroll
        while scene.layout.scroll < scene.layout.reach:
            scene.scroll += scene.layout.window.h / 2
            scene.changed()
            said += [piece.text for piece in written(puppet)]
        scene.scroll = was
        scene.changed()
        return " ".join(said)

    return read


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
