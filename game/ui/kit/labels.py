"""Words on the screen. They are measured, and wrap to the room that they are given."""

import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.part import Look, Part, Widths
from game.ui.kit.text import (
    line_height,
    longest_word,
    measure,
    paragraph_height,
    size_to_fit,
    size_to_wrap,
)
from game.ui.kit.theme import BODY, LEAD, SMALL, TICK, Colour

draw_paragraph = partial(reused, keep=320)(Canvas.paragraph)


@dataclass(eq=False, repr=False)
class Text(Part):
    """A label or a paragraph."""

    text: str
    size: int = BODY
    ink: Colour | None = None
    _: KW_ONLY
    bold: bool = False
    align: str = "left"
    icon: str = ""  # a sign in front, which is not spoken
    lines: int = 0  # to keep room for, so that nothing jumps as the words change
    shrinks: bool = False  # to stay on one line, rather than wrap
    most_lines: int = 0  # if set, it shrinks rather than take more lines, or more width
    hidden: bool = False  # it keeps its room, for when its time comes
    role: str = "paragraph"

    @property
    def shown(self) -> str:
        return f"{self.icon}\N{NO-BREAK SPACE}{self.text}" if self.icon else self.text

    def size_at(self, width: float) -> int:
        if self.shrinks:
            return size_to_fit(self.shown, self.size, self.bold, width)
        return size_to_wrap(self.shown, self.size, self.bold, width, self.most_lines)

    def widths(self) -> Widths:
        smallest = min(self.size, SMALL) if self.shrinks else self.size
        if self.most_lines:
            smallest = TICK
        least = longest_word(self.shown, smallest, self.bold)
        return Widths(least, measure(self.shown, self.size, self.bold))

    def height(self, width: float) -> float:
        if not self.shown:
            return self.lines * line_height(self.size)
        needed = paragraph_height(self.shown, self.size_at(width), self.bold, width)
        return max(needed, max(1, self.lines) * line_height(self.size))

    def ink_in(self, canvas: Canvas) -> Colour:
        return self.ink or canvas.theme.text

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.hidden:
            return
        size = self.size_at(self.rect.w)
        ink = self.ink_in(canvas)
        draw_paragraph(canvas, self.shown, self.rect, size, ink, align=self.align, bold=self.bold)

    def spoken(self) -> str:
        return "" if self.hidden else self.text


@dataclass(eq=False, repr=False)
class Note(Text):
    """Words that matter less."""

    size: int = SMALL

    def ink_in(self, canvas: Canvas) -> Colour:
        return self.ink or canvas.theme.faint


@dataclass(eq=False, repr=False)
class Heading(Text):
    """What a screen is about."""

    size: int = LEAD
    _: KW_ONLY
    bold: bool = True
    role: str = "heading"


@dataclass(eq=False, repr=False)
class Banner(Heading):
    """A heading on one line, with some of its words in colours of their own."""

    _: KW_ONLY
    inks: Mapping[str, Colour]
    shrinks: bool = True

    def draw(self, canvas: Canvas, look: Look) -> None:
        size = self.size_at(self.rect.w)
        x = self.rect.x
        if self.align == "centre":
            x = self.rect.mid_x - measure(self.text, size, True) / 2
        for word in re.split("( )", self.text):
            x = canvas.text(word, (x, self.rect.mid_y), size, self.inks.get(word), bold=True).right
