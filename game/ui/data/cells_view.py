"""The part of a table that is in view: where its cells are."""

from dataclasses import dataclass
from functools import cached_property

from game.tables.column import Column
from game.tables.table import HEADING_ROW, Mark, Rows, Table
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import TARGET, TICK

_REASONS = 190
_NARROWEST = 104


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
        fitting = int((self.rect.w - self.gutter - self.reasons) // _NARROWEST)
        return max(1, min(len(self.table.columns), fitting))

    @cached_property
    def down(self) -> int:
        return max(1, int(self.rect.h // TARGET) - 1)

    @cached_property
    def shown(self) -> list[tuple[Column, Rect]]:
        width = (self.rect.w - self.gutter - self.reasons) / self.across
        strips = []
        for index, column in enumerate(self.table.columns[self.left : self.left + self.across]):
            x = self.rect.x + self.gutter + index * width
            strips.append((column, self.rect._replace(x=x, w=width)))
        return strips

    @property
    def rows(self) -> range:
        """One more than the table has, to type into."""
        return range(self.top, min(self.top + self.down, self.table.height + 1))

    def row_rect(self, row: int) -> Rect:
        line = 0 if row == HEADING_ROW else 1 + row - self.top
        return self.rect._replace(y=self.rect.y + line * TARGET, h=TARGET)

    def cell(self, row: int, index: int) -> Rect | None:
        in_view = row == HEADING_ROW or row in self.rows
        if not (in_view and 0 <= index - self.left < len(self.shown)):
            return None
        _, strip = self.shown[index - self.left]
        return self.row_rect(row)._replace(x=strip.x, w=strip.w)

    def under(self, at: Position) -> tuple[int, int]:
        """The row and the column's index."""
        x, y = at
        passed = [strip for _, strip in self.shown[:-1] if strip.right <= x]
        index = self.left + len(passed)
        line = int((y - self.rect.y) // TARGET)
        if line < 1:
            return HEADING_ROW, index
        return min(self.top + line - 1, self.rows[-1]), index


def mark_of(rows: Rows, row: int) -> Mark | None:
    for mark, marked in (rows.skipped | rows.doubted).items():
        place = marked.searchsorted(row)
        if place < len(marked) and marked[place] == row:
            return mark
    return None
