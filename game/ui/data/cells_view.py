"""The part of a table that is in view: where its cells are."""

from dataclasses import dataclass
from functools import cached_property

from game.tables.editing import HEADING, Cell, line_count
from game.tables.table import Table
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import TARGET, TICK

_REASONS = 190
_NARROWEST = 100


@dataclass(frozen=True)
class CellsView:
    rect: Rect
    table: Table
    top: int
    left: int

    @cached_property
    def gutter(self) -> float:
        """For the rows' numbers."""
        return max(44, measure("0" * len(str(self.table.height + 9)), TICK) + 12)

    @cached_property
    def reasons(self) -> float:
        """For why a row is marked, where there is room."""
        return _REASONS if self.rect.w > 500 else 0

    @cached_property
    def across(self) -> int:
        """How many columns are in view. The last may be the spare one."""
        fitting = int((self.rect.w - self.gutter - self.reasons) // _NARROWEST)
        if not self.reasons:  # in so little room, the table's own columns need it all
            fitting = min(fitting, len(self.table.columns))
        return max(1, min(len(self.table.columns) + 1, fitting))

    @cached_property
    def down(self) -> int:
        return max(1, int(self.rect.h // TARGET) - 1)

    @cached_property
    def strips(self) -> dict[int, Rect]:
        """Each column in view, by how far across the table it is."""
        width = (self.rect.w - self.gutter - self.reasons) / self.across
        strips = {}
        for index in range(self.across):
            x = self.rect.x + self.gutter + index * width
            strips[self.left + index] = self.rect._replace(x=x, w=width)
        return strips

    @property
    def lines(self) -> range:
        """One more than the table has, to type into."""
        return range(self.top, min(self.top + self.down, line_count(self.table) + 1))

    def line_rect(self, line: int) -> Rect:
        down = 0 if line == HEADING else 1 + line - self.top
        return self.rect._replace(y=self.rect.y + down * TARGET, h=TARGET)

    def cell(self, line: int, across: int) -> Rect:
        strip = self.strips[across]
        return self.line_rect(line)._replace(x=strip.x, w=strip.w)

    def under(self, at: Position) -> Cell:
        x, y = at
        passed = sum(strip.right <= x for strip in self.strips.values())
        across = self.left + min(passed, self.across - 1)
        down = int((y - self.rect.y) // TARGET)
        if down < 1:
            return Cell(HEADING, across)
        return Cell(min(self.top + down - 1, self.lines[-1]), across)

    def dragged_to(self, at: Position) -> Cell:
        """Past an edge of the grid it is the next cell out of view, so that the grid scrolls."""
        x, y = at
        line, across = self.under(at)
        if y > self.rect.bottom:
            line += 1
        elif line == HEADING:
            line = self.top - 1
        if x > self.rect.right:
            across += 1
        elif x < self.rect.x:
            across -= 1
        return Cell(line, across)
