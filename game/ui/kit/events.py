"""What a host tells the game. Places are in the window's pixels until App turns them to units."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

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
    shift: bool = False


class Release(NamedTuple):
    meant: bool = True  # False where the window lost the focus, and will not hear of the real one


class Touch(NamedTuple):
    """One of the fingers on a screen. App turns these into Move, Press and Release."""

    finger: int
    phase: Literal["down", "move", "up", "cancel"]
    at: Position


class Key(NamedTuple):
    name: str
    shift: bool = False
    command: bool = False  # Ctrl, or ⌘
    again: bool = False  # the second of two quick presses


class Typed(NamedTuple):
    text: str


class Edited(NamedTuple):
    """A host that edits text itself gives the whole of the focused field."""

    text: str


class Focused(NamedTuple):
    """A host with real elements says which control has taken the focus."""

    name: str
    by_keyboard: bool = False


class Activated(NamedTuple):
    """A screen reader presses a control with no pointer."""

    name: str


class Slid(NamedTuple):
    """A screen reader moves a slider by one step, up or down."""

    name: str
    direction: int


class Scroll(NamedTuple):
    rows: float


class Revealed(NamedTuple):
    """A browser has scrolled this many pixels down, to bring an element into view."""

    pixels: float


class Pasted(NamedTuple):
    text: str


class Dropped(NamedTuple):
    path: str


class Close:
    """The window's own close button."""


class Back:
    """The browser's own Back button."""


Event = (
    Move | Press | Release | Touch | Key | Typed | Edited | Focused | Activated | Slid
    | Scroll | Revealed | Pasted | Dropped | Close | Back
)  # fmt: skip


def without_overtaken_moves(events: Sequence[Event]) -> list[Event]:
    """Of several moves in a row, only the last matters."""
    kept: list[Event] = []
    for event in events:
        if (
            kept
            and is_a_move(event)
            and is_a_move(kept[-1])
            and _finger(event) == _finger(kept[-1])
        ):
            kept.pop()
        kept.append(event)
    return kept


def is_a_move(event: Event) -> bool:
    return isinstance(event, Move) or (isinstance(event, Touch) and event.phase == "move")


def _finger(event: Event) -> int | None:
    return event.finger if isinstance(event, Touch) else None
