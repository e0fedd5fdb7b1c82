"""A message in front of a screen: help, a question, or something that went wrong."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.ui.kit.canvas import LINE_SPACING, Canvas
from game.ui.kit.rect import Rect
from game.ui.kit.scene import Scene
from game.ui.kit.text import wrap
from game.ui.kit.theme import BODY, GAP, HEADING, TITLE
from game.ui.kit.viewport import Viewport
from game.ui.kit.widgets import Button, Control, button_width, nothing

Answer = tuple[str, Callable[[], object]]
_PAD = 28


class Dialog(NamedTuple):
    title: str
    text: str
    answers: tuple[Answer, ...] = (("OK", nothing),)  # the first is the safe one
    large: bool = False
    is_question: bool = False  # Esc gives it no answer, rather than the first


class DialogScene(Scene):
    def __init__(self, view: Viewport, dialog: Dialog, reply: Callable[[int], object]) -> None:
        super().__init__(view)
        self.dialog, self.reply = dialog, reply
        self.size = HEADING + 4 if dialog.large or view.large_text else BODY

    def rect(self) -> Rect:
        (across, down), text = self.view.size, self.dialog.text
        width = (
            1100 if len(text) * self.size > 12_000 else 900 if len(text) * self.size > 6000 else 700
        )
        # Measured a little narrow, because small type comes out a little wide.
        lines = len(wrap(text, self.size, False, int(0.94 * (width - 2 * _PAD))))
        height = min(down - 30, lines * self.size * LINE_SPACING + 2 * _PAD + 68 + self.view.button)
        return Rect.around((across / 2, down / 2), width, height)

    def controls(self) -> list[Control]:
        rect, height = self.rect(), self.view.button
        x, y = rect.x + _PAD, rect.bottom - _PAD - height
        controls: list[Control] = []
        for index, (label, _) in enumerate(self.dialog.answers):
            cell = Rect(x, y, max(120, button_width(label) + 16), height)
            style = "plain" if index else "primary"
            controls.append(
                Button(f"answer {index}", cell, label, partial(self.reply, index), style)
            )
            x += cell.w + GAP
        return controls

    def paint(self, canvas: Canvas) -> None:
        rect, theme = self.rect(), canvas.theme
        canvas.dim()
        canvas.box(rect, theme.card, 14)
        canvas.box(rect, theme.axis, 14, edge=1)
        x, y, width, height = rect.inset(_PAD)
        canvas.text(self.dialog.title, (x, y + 14), TITLE, bold=True, width=width)
        canvas.paragraph(
            self.dialog.text, Rect(x, y + 48, width, height - 60 - self.view.button), self.size
        )
