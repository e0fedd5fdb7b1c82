"""A part of a screen's description. It says how much room it needs, and is then given some."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from game.ui.kit.canvas import Canvas
from game.ui.kit.events import Key
from game.ui.kit.marks import Mark
from game.ui.kit.rect import Position, Rect


class Widths(NamedTuple):
    least: float  # with its words wrapped
    wanted: float  # with its words on one line


class Look(NamedTuple):
    focused: bool = False
    hovered: bool = False
    fresh: bool = True  # nothing has been typed since it got the focus


class Part:
    role = ""  # what it is to a screen reader, in the web's words. Some are only for the eye.
    grow: float = 0  # its share of the height that a Stack has to spare
    stretch: float = 0  # its share of the width that a Row has to spare
    live = False  # whether its drawing can change before it is described again
    drawn: list[Mark] | None = None  # kept for the next frame, unless it is live
    parts: Sequence["Part"] = ()  # inside it
    rect = Rect(0, 0, 0, 0)  # once it has been placed

    def widths(self) -> Widths:
        return Widths(0, 0)

    def snug_width(self) -> float:
        """With its label on two lines, if it is one that may be."""
        return self.widths().wanted

    def height(self, width: float) -> float:
        """The least that it needs at this width."""
        return 0

    def place(self, rect: Rect) -> None:
        self.rect = rect

    def draw(self, canvas: Canvas, look: Look) -> None:
        """Itself alone. The parts inside it are drawn afterwards."""

    def spoken(self) -> str:
        return ""

    def walk(self) -> Iterator["Part"]:
        """Itself and all that is inside it, in reading order."""
        waiting: list[Part] = [self]
        while waiting:
            part = waiting.pop()
            yield part
            waiting.extend(reversed(part.parts))


class Holder(Part):
    """It has the size and the place of the one part inside it."""

    def widths(self) -> Widths:
        return self.parts[0].widths()

    def height(self, width: float) -> float:
        return self.parts[0].height(width)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        self.parts[0].place(rect)


def nothing(*_: object) -> None:
    """For a callback that has nothing to do."""


@dataclass(eq=False, repr=False)
class Control(Part):
    """A part that takes input. It holds no state, since screens describe themselves afresh."""

    name: str  # what the focus knows it by. It is never shown.
    label: str
    _: KW_ONLY
    enabled: bool = True
    repeats: bool = False  # whether the second of two quick presses counts
    takes_focus: bool = True  # when it is clicked
    tabs: bool = True  # whether the Tab key stops here

    slides = False  # whether it follows a finger, rather than wait for it to lift

    def spoken(self) -> str:
        return self.label

    def press(self, at: Position) -> None: ...

    def drag(self, at: Position) -> None: ...

    def lift(self, at: Position) -> None:
        """A finger that pressed here has lifted."""
        if not self.slides:
            self.press(at)

    def key(self, key: Key) -> bool:
        """Returns whether the key was used."""
        return False
