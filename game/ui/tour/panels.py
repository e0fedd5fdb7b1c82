"""An answer that is a picture. The whole of it can be pressed."""

from dataclasses import KW_ONLY, dataclass

from game.ui.kit.buttons import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Beside, Padded, Stack
from game.ui.kit.labels import Text
from game.ui.kit.part import Holder, Look, Part
from game.ui.kit.theme import CORNER
from game.ui.tour.lesson import Panel


@dataclass(eq=False, repr=False)
class PanelButton(Holder, Button):
    """Its label is its letter."""

    _: KW_ONLY
    panel: Panel
    is_a_row: bool  # with its words beside its picture, rather than over it

    grow = 1

    def __post_init__(self) -> None:
        letter = Text(self.label, self.size, bold=True)
        notes = Stack(*self.panel.notes, gap=0, centred=True)
        inside: Part = Stack(Beside(letter, notes, shares=(0, 1)), self.panel.picture, gap=6)
        if self.is_a_row:
            words = Stack(letter, notes, gap=0, centred=True)
            inside = Beside(words, self.panel.picture, shares=(2, 3), gap=4)
        self.parts = [Padded(inside, 10, 6)]

    def spoken(self) -> str:
        said = [part.spoken() for part in (self.panel.picture, *self.panel.notes)]
        return f"{self.label}: {' '.join(said)}".strip()

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        canvas.box(self.rect, theme.card)
        if self.style == "lit":
            canvas.box(self.rect, theme.accent, CORNER, edge=3)
        elif self.enabled:
            canvas.box(self.rect, theme.text if look.hovered else theme.axis, CORNER, edge=2)
