"""A picture with a title over it and a caption under it, as most of the lab's are."""

from game.ui.kit.groups import Beside, Card, Padded, Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Part
from game.ui.kit.theme import BODY, SMALL, TICK, Colour


def titled(title: str, *parts: Part | None, note: str = "", caption: str = "") -> Card:
    """The note stands at the right of the title, or under it if there is no room."""
    top: Part = Text(title, SMALL, bold=True)
    if note:
        top = Padded(top, 0, least=min(top.widths().wanted, 260))  # or an equation would wrap
        top = Beside(top, Note(note, TICK, align="right"), shares=(0, 1))
    below = Note(caption, TICK) if caption else None
    return Card(Stack(top, *parts, below, gap=6), least=280)


def message(text: str, ink: Colour | None = None) -> Part:
    """In the place of a picture that has nothing to show."""
    words = Stack(Text(text, BODY, ink, align="centre"), centred=True)
    words.grow = 1
    return words
