"""A data set as one large button, with a small picture of its points."""

from dataclasses import dataclass, field
from functools import partial

import numpy as np

from game.maths.line import Points
from game.ui.charts import scatter
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.layout import REST, rows
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, CORNER, SMALL, SMALLEST
from game.ui.kit.widgets import Button, Look


@dataclass(eq=False, repr=False)
class DataButton(Button):
    points: Points = field(default_factory=lambda: Points(np.zeros(1), np.zeros(1)))
    teaser: str = ""
    badge: str = ""

    def spoken(self) -> str:
        return f"{self.label}. {self.teaser}"

    def draw(self, canvas: Canvas, look: Look) -> None:
        _draw(canvas, self.rect, self.label, self.teaser, self.points, self.badge)
        if look.hovered or self.style == "chosen":
            ink = canvas.theme.accent if self.style == "chosen" else canvas.theme.axis
            canvas.box(self.rect, ink, CORNER, edge=3)


@partial(reused, keep=16)
def _draw(canvas: Canvas, rect: Rect, title: str, teaser: str, points: Points, badge: str) -> None:
    theme = canvas.theme
    canvas.box(rect, theme.card)
    name, picture, words = rows(rect.inset(10), 24, REST, 42 if rect.w > 260 else 60, gap=6)
    canvas.text(title, name.centre, BODY, align="centre", bold=True, width=name.w)
    canvas.box(picture, theme.plot, 6)
    plot, some = (
        Plot(picture.inset(6), *scatter.frame(points)),
        points[scatter.sample(len(points), 400)],
    )
    size = 3.5 if len(points) < 60 else 2
    canvas.markers(plot.places(some.x, some.y), size, theme.accent, "circle", None)
    canvas.paragraph(teaser, words, SMALL, theme.faint, centred=True)
    if badge:
        canvas.tag(badge, (picture.mid_x, picture.bottom - 14), theme.faint, SMALLEST)
