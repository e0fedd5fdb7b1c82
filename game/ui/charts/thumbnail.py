"""A data set as one large button, with a small picture of its points."""

from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.maths.line import Points
from game.ui.charts import scatter
from game.ui.kit.buttons import Button
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.groups import Padded, Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Holder, Look
from game.ui.kit.pictures import Picture
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Rect
from game.ui.kit.theme import CORNER, SMALL, TICK


@dataclass(eq=False, repr=False)
class DataButton(Holder, Button):
    """Its detail is the teaser under the picture."""

    _: KW_ONLY
    points: Points
    badge: str = ""

    grow = 1

    def __post_init__(self) -> None:
        inside = Stack(
            Text(self.label, SMALL, bold=True, align="centre", most_lines=2),
            Picture(partial(draw_thumbnail, points=self.points), about="", least=(120, 80)),
            Note(self.detail, TICK, align="centre", lines=2),
            Text(self.badge, TICK, icon="✓", align="centre") if self.badge else None,
            gap=6,
        )
        self.parts = [Padded(inside, 10, 10)]

    def spoken(self) -> str:
        return " ".join(filter(None, [super().spoken(), self.badge and f"({self.badge})"]))

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        canvas.box(self.rect, theme.card)
        if self.chosen:
            canvas.box(self.rect, theme.accent, CORNER, edge=3)
        elif look.hovered:
            canvas.box(self.rect, theme.axis, CORNER, edge=3)


@partial(reused, keep=16)
def draw_thumbnail(canvas: Canvas, rect: Rect, points: Points) -> None:
    canvas.box(rect, canvas.theme.plot, 8)
    plot = Plot(rect.inset(6), *scatter.frame(points))
    some = points[scatter.sample(len(points), 400)]
    size = 3.5 if len(points) < 60 else 2
    canvas.markers(plot.places(some.x, some.y), size, canvas.theme.accent, "circle", None)
