"""A card in front of a screen: the menu, help, a question, or something that went wrong."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.ui.kit.buttons import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Padded, Stack
from game.ui.kit.labels import Text
from game.ui.kit.page import Layout, Page
from game.ui.kit.part import Part, nothing
from game.ui.kit.rect import Position
from game.ui.kit.scene import Scene
from game.ui.kit.theme import BODY, SMALL
from game.ui.kit.viewport import Viewport
from game.words.language import tr, worded

Answer = tuple[str, Callable[[], object]]


class Dialog(NamedTuple):
    title: str
    text: str
    answers: Sequence[Answer] = ()  # the first is the safe one. With none, it has OK.
    is_question: bool = False  # Esc gives it no answer, rather than the first
    body: Callable[[], Part] | None = None  # in place of the text
    scene: Callable[..., "DialogScene"] | None = None  # in place of the whole card

    @property
    def buttons(self) -> Sequence[Answer]:
        return self.answers or [(tr("OK"), nothing)]


class DialogScene(Scene):
    first_focus = "answer 0"

    def __init__(self, view: Viewport, dialog: Dialog, reply: Callable[[int], object]) -> None:
        super().__init__(view)
        self.dialog = dialog
        self.reply = reply

    def describe(self) -> Page:
        answers = []
        for index, (label, _) in enumerate(self.dialog.buttons):
            button = Button(f"answer {index}", worded(label), partial(self.reply, index), stretch=1)
            if index == 0:
                button.style = "primary"
            answers.append(button)
        body = self.dialog.body() if self.dialog.body else self._paragraphs()
        return Page(worded(self.dialog.title), body, tools=answers)

    def _paragraphs(self) -> Part:
        size = SMALL if self.view.narrow else BODY
        paragraphs = [Text(text, size) for text in self.dialog.text.split("\n\n")]
        return Padded(Stack(*paragraphs, gap=16), 0, 4)

    def lay_out(self) -> Layout:
        width = 560
        if len(self.dialog.text) > 200:
            width = 720
        if len(self.dialog.text) > 400:
            width = 900
        return Layout(self.describe(), self.view, self.scroll, width)

    def press_elsewhere(self, at: Position) -> None:
        """A menu closes at a press beside it. A message waits to be read."""
        if self.dialog.body and not self.layout.frame.holds(at):
            self.reply(0)

    def draw(self, canvas: Canvas, live: bool = True) -> None:
        canvas.dim()
        canvas.box(self.layout.frame, canvas.theme.card, 16)
        canvas.box(self.layout.frame, canvas.theme.axis, 16, edge=1)
        super().draw(canvas, live)
