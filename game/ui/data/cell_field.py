"""The cell under the cursor, with the caret in it while something is typed."""

from dataclasses import dataclass

from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Field
from game.ui.kit.part import Look
from game.ui.kit.text import cut_short, measure
from game.ui.kit.theme import SMALL

_INSET = 10


@dataclass(eq=False, repr=False)
class CellField(Field):
    caret: int | None = None

    def _first_shown(self) -> int:
        """Long text slides to the left, to keep the caret in view."""
        before = self.text[: self.caret or 0]
        first = max(0, len(before) - 80)
        while measure(before[first:], SMALL) > self.rect.w - 2 * _INSET and first < len(before):
            first += 1
        return first

    def caret_at(self, x: float) -> int:
        first = self._first_shown()
        wanted = x - self.rect.x - _INSET
        places = range(first, min(len(self.text), first + 80) + 1)
        return min(places, key=lambda place: abs(measure(self.text[first:place], SMALL) - wanted))

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        inside = self.rect.inset(_INSET, 11)
        canvas.fill(self.rect, theme.plot)
        canvas.box(self.rect, theme.accent if look.focused else theme.faint, 3, edge=2)
        first = self._first_shown()
        canvas.text(
            cut_short(self.text[first:], SMALL, False, inside.w + 6), inside.mid_left, SMALL
        )
        if self.caret is not None:
            x = inside.x + measure(self.text[first : self.caret], SMALL)
            canvas.rule((x, inside.y), (x, inside.bottom), theme.accent, 2)
