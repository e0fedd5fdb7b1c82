"""What a host tells the game. Places are in the window's pixels until App turns them to units."""

from typing import NamedTuple

from game.ui.kit.rect import Position

# Keys have the names that browsers give them.
ENTER = "Enter"
ACTIVATE = (ENTER, " ")
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}


class Move(NamedTuple):
    at: Position


class Press(NamedTuple):
    at: Position
    again: bool = False  # the second of a double click
    touch: bool = False


class Release(NamedTuple):
    meant: bool = True  # False where the window lost the focus, and will not hear of the real one


class Key(NamedTuple):
    name: str
    shift: bool = False


class Typed(NamedTuple):
    text: str


class Edited(NamedTuple):
    """A host that edits text itself gives the whole of the focused field."""

    text: str


class Scroll(NamedTuple):
    rows: float


class Pasted(NamedTuple):
    text: str


class Dropped(NamedTuple):
    path: str


class Close:
    """The window's own close button."""


Event = Move | Press | Release | Key | Typed | Edited | Scroll | Pasted | Dropped | Close
