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


@dataclass(eq=False)
class Release:
    """The button came up, or the window lost the focus and will not hear of it."""


@dataclass(eq=False)
class Key:
    name: str
    shift: bool = False


@dataclass(eq=False)
class Typed:
    text: str


@dataclass(eq=False)
class Pasted:
    text: str


@dataclass(eq=False)
class Dropped:
    path: str


@dataclass(eq=False)
class Close:
    """The window's own close button."""


Event = Move | Press | Release | Key | Typed | Pasted | Dropped | Close
