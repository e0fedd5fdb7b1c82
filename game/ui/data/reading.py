"""A long read: its progress, and a way out."""

import time

from game.ui.actions import tables
from game.ui.kit.canvas import Canvas
from game.ui.kit.rect import Rect
from game.ui.kit.theme import TITLE
from game.ui.kit.widgets import Button, Control
from game.ui.places import ReadingFile
from game.ui.screen import Screen

SLICE = 0.04  # seconds of reading in each frame


class ReadingScreen(Screen[ReadingFile]):
    title = "Reading the file"
    back_label = "Cancel"
    done = 0.0

    def moving(self) -> bool:
        return True

    def advance(self, dt: float) -> None:
        deadline = time.monotonic() + SLICE
        while (done := tables.read_on(self.session, self.here)) is not None:
            self.done = done
            if time.monotonic() > deadline:
                break

    def controls(self) -> list[Control]:
        x, y = self.view.body.centre
        return [
            Button("cancel", Rect.around((x, y + 70), 160, self.view.button), "Cancel", self.back)
        ]

    def help(self) -> str:
        return "A large file takes a few seconds. Cancel leaves everything as it was."

    def paint(self, canvas: Canvas) -> None:
        x, y = self.view.body.centre
        canvas.text(f"Reading {self.here.name}", (x, y - 60), TITLE, align="centre", width=1000)
        canvas.box(bar := Rect.around((x, y), 640, 20), canvas.theme.button)
        canvas.box(bar._replace(w=20 + (bar.w - 20) * self.done), canvas.theme.accent)
