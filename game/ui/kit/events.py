"""What a host tells the game. Places are in the window's pixels until App turns them to units."""

from dataclasses import dataclass

from game.ui.kit.rect import Position

# Keys have the names that browsers give them.
ENTER = "Enter"
ACTIVATE = (ENTER, " ")
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}


@dataclass(eq=False)
class Move:
    at: Position


@dataclass(eq=False)
class Press:
    at: Position
    again: bool = False  # the second of a double click
    touch: bool = False


@dataclass(eq=False)
class Release:
    meant: bool = True  # False where the window lost the focus, and will not hear of the real one


@dataclass(eq=False)
class Key:
    name: str
    shift: bool = False


@dataclass(eq=False)
class Typed:
    text: str


@dataclass(eq=False)
class Edited:
    """A host that edits text itself gives the whole of the focused field."""

    text: str


@dataclass(eq=False)
class Scroll:
    rows: float


@dataclass(eq=False)
class Pasted:
    text: str


@dataclass(eq=False)
class Dropped:
    path: str


@dataclass(eq=False)
class Close:
    """The window's own close button."""


Event = Move | Press | Release | Key | Typed | Edited | Scroll | Pasted | Dropped | Close
