from typing import NamedTuple

import pytest

from game.hosts.desktop.painter import painted
from game.ui.kit.marks import Picture, Text
from game.ui.kit.rect import Rect
from game.ui.kit.text import width_of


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
