"""A titled card, which most views sit on."""

from typing import NamedTuple

from game.maths.floats import Range
from game.ui.kit.canvas import LINE_SPACING, Canvas, reused
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import BODY, HEADING, LARGE, PAD, Colour


class Card(NamedTuple):
    rect: Rect
    fine: int  # the size of ticks and captions
    lines: int = 0  # of caption

    @property
    def title_row(self) -> Rect:
        return Rect(self.rect.x + PAD, self.rect.y + 4, self.rect.w - 2 * PAD, 20 + self.fine)

    @property
    def caption_row(self) -> Rect:
        lines = self.lines + (self.lines > 0 and self.fine >= LARGE)
        height = LINE_SPACING * self.fine * lines
        return Rect(self.rect.x + PAD, self.rect.bottom - 6 - height, self.rect.w - 2 * PAD, height)

    @property
    def body(self) -> Rect:
        top = self.title_row.bottom - 2
        return Rect(self.rect.x + 8, top, self.rect.w - 8 - PAD, self.caption_row.y - top)

    def plot(self, x: Range, y: Range) -> Plot:
        return Plot.within(self.body, x, y, self.fine)


@reused
def draw_card(
    canvas: Canvas, card: Card, title: str, note: str = "", caption: str = "", spare: float = 0
) -> None:
    """The note goes at the right of the title, short of any room that is spared for a button."""
    theme, row = canvas.theme, card.title_row
    canvas.box(card.rect, theme.card)
    room = row.w - spare - min(measure(note, card.fine) + 12, row.w / 2) * bool(note)
    shown = canvas.text(title, row.mid_left, max(BODY, card.fine), bold=True, width=room)
    at, room = (row.right - spare, row.mid_y), row.right - spare - shown.right - 12
    canvas.text(note, at, card.fine + 1, theme.faint, align="right", width=room)
    if caption:
        canvas.paragraph(caption, card.caption_row, card.fine, theme.faint, centred=True)


def draw_message(canvas: Canvas, rect: Rect, text: str) -> None:
    """In the place of a view that has nothing to show."""
    canvas.paragraph(text, rect.inset(36, 10), HEADING, centred=True)


def draw_sentence(canvas: Canvas, rect: Rect, text: str, ink: Colour | None = None) -> None:
    """What a screen has to say, on a card of its own."""
    canvas.box(rect, canvas.theme.card)
    canvas.paragraph(text, rect.inset(PAD, 4), HEADING, ink, centred=True)


def draw_key(canvas: Canvas, x: float, y: float, colour: Colour, dash: float = 0) -> float:
    """A stub of line that ties a label to a plot. Returns where the label starts."""
    canvas.path([(x, y), (x + 26, y)], colour, 2.5, dash)
    return x + 34
