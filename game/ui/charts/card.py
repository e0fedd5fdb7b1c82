"""A titled card, which most views sit on."""

from game.ui.kit.canvas import Canvas
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, PAD, SMALL, SMALLEST, Colour

TITLE_HEIGHT = 36


def card_body(card: Rect, caption_lines: int = 0) -> Rect:
    height = card.h - TITLE_HEIGHT - 6 - 19 * caption_lines
    return Rect(card.x + 8, card.y + TITLE_HEIGHT, card.w - 8 - PAD, height)


def draw_card(
    canvas: Canvas, card: Rect, title: str, note: str = "", ink: Colour | None = None
) -> None:
    """The note goes at the right of the title."""
    canvas.box(card, canvas.theme.card)
    shown = draw_title(canvas, card, title, 0.55 if note else 1)
    if note:
        at, room = (card.right - PAD, shown.mid_y), card.right - PAD - shown.right - 12
        canvas.text(note, at, SMALL, ink or canvas.theme.faint, align="right", width=room)


def draw_title(canvas: Canvas, card: Rect, title: str, share: float = 1) -> Rect:
    width = share * (card.w - 2 * PAD)
    return canvas.text(title, (card.x + PAD, card.y + 21), BODY, bold=True, width=width)


def draw_caption(canvas: Canvas, card: Rect, text: str, lines: int) -> None:
    rect = Rect(card.x + PAD, card.bottom - 6 - 19 * lines, card.w - 2 * PAD, 19 * lines)
    canvas.paragraph(text, rect, SMALLEST, canvas.theme.faint, centred=True)


def draw_message(canvas: Canvas, rect: Rect, text: str) -> None:
    """In the place of a view that has nothing to show."""
    canvas.paragraph(text, rect.inset(36, 10), 20, centred=True)


def draw_key(canvas: Canvas, x: float, y: float, colour: Colour, dash: float = 0) -> float:
    """A stub of line that ties a label to a plot. Returns where the label starts."""
    canvas.path([(x, y), (x + 26, y)], colour, 2.5, dash)
    return x + 34
