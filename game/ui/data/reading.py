"""A long read: its progress, and a way out."""

from game.ui.kit.canvas import Canvas
from game.ui.kit.rect import Rect
from game.ui.kit.theme import TITLE
from game.ui.kit.widgets import Button, Control
from game.ui.screen import Screen


class ReadingScreen(Screen):
    title = "Reading the file"
    back_label = "Cancel"

    def moving(self) -> bool:
        return True

    def advance(self, dt: float) -> None:
        self.session.read_on()

    def controls(self) -> list[Control]:
        x, y = self.view.body.centre
        return [
            Button("cancel", Rect.around((x, y + 70), 160, self.view.button), "Cancel", self.back)
        ]

    def help(self) -> str:
        return "A large file takes a few seconds. Cancel leaves everything as it was."

    def paint(self, canvas: Canvas) -> None:
        if reading := self.session.reading:
            x, y = self.view.body.centre
            canvas.text(f"Reading {reading.name}", (x, y - 60), TITLE, align="centre", width=1000)
            canvas.box(bar := Rect.around((x, y), 640, 20), canvas.theme.button)
            canvas.box(bar._replace(w=20 + (bar.w - 20) * reading.done), canvas.theme.accent)
