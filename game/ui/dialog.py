"""A message in front of a screen: help, a question, or something that went wrong."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.ui import fonts
from game.ui.canvas import LINE_SPACING, Canvas, Position
from game.ui.theme import BODY, BUTTON, GAP, TITLE
from game.ui.widgets import button_width, nothing

Answer = tuple[str, Callable[[], object]]
_PAD = 28


class Dialog(NamedTuple):
    title: str
    text: str
    answers: tuple[Answer, ...] = (("OK", nothing),)  # the first is the safe one, which Esc gives

    def rect(self, window: Position) -> FRect:
        width = 900 if len(self.text) > 400 else 660
        # Measured a little narrow, because small type comes out a little wide.
        lines = len(fonts.wrap(self.text, BODY, False, int(0.94 * (width - 2 * _PAD))))
        height = min(window[1] - 30, lines * BODY * LINE_SPACING + 2 * _PAD + 68 + BUTTON)
        return FRect((window[0] - width) / 2, (window[1] - height) / 2, width, height)

    def answer_rects(self, window: Position) -> list[FRect]:
        rect = self.rect(window)
        x, rects = rect.x + _PAD, []
        for label, _ in self.answers:
            width = max(120, button_width(label) + 16)
            rects.append(FRect(x, rect.bottom - _PAD - BUTTON, width, BUTTON))
            x += width + GAP
        return rects

    def draw(self, canvas: Canvas, window: Position) -> None:
        rect, theme = self.rect(window), canvas.theme
        canvas.dim()
        canvas.box(rect, theme.card, 14)
        canvas.box(rect, theme.axis, 14, edge=1)
        inside = FRect(
            rect.x + _PAD, rect.y + _PAD + 48, rect.w - 2 * _PAD, rect.h - 2 * _PAD - 60 - BUTTON
        )
        canvas.text(self.title, (inside.x, rect.y + _PAD + 14), TITLE, bold=True, width=inside.w)
        canvas.paragraph(self.text, inside)
