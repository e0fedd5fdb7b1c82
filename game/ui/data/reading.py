"""A long read: its progress, and a way out."""

import time

from game.ui.actions import tables
from game.ui.kit.buttons import primary
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Stack
from game.ui.kit.labels import Text
from game.ui.kit.page import Page
from game.ui.kit.pictures import Picture
from game.ui.kit.rect import Rect
from game.ui.kit.theme import LEAD
from game.ui.places import ReadingFile
from game.ui.screen import Screen
from game.words.language import tr
from game.words.numbers import as_a_percentage

SLICE = 0.04  # seconds of reading in each frame


class ReadingScreen(Screen[ReadingFile]):
    done = 0.0

    def describe(self) -> Page:
        about = tr("{share} has been read.", share=as_a_percentage(self.done))
        bar = Picture(self.draw_bar, about=about, least=(200, 20), grow=0)
        body = Stack(Text(self.here.name, LEAD, align="centre"), bar, gap=24, centred=True)
        return Page(
            tr("Reading the file"), body, primary=primary("cancel", tr("Cancel"), self.back)
        )

    def draw_bar(self, canvas: Canvas, rect: Rect) -> None:
        bar = Rect.around(rect.centre, min(640, rect.w), rect.h)
        canvas.box(bar, canvas.theme.button)
        canvas.box(bar._replace(w=20 + (bar.w - 20) * self.done), canvas.theme.accent)

    def moving(self) -> bool:
        return True

    def advance(self, dt: float) -> None:
        deadline = time.monotonic() + SLICE
        while (done := tables.read_on(self.session, self.here)) is not None:
            self.done = done
            if time.monotonic() > deadline:
                break

    def help(self) -> str:
        return tr("A large file takes a few seconds. Cancel leaves everything as it was.")
