"""A table: parts in rows, with their columns lined up."""

from collections.abc import Sequence

from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Group, share_out
from game.ui.kit.part import Holder, Look, Part, Widths
from game.ui.kit.rect import Rect
from game.ui.kit.theme import GAP, Colour


class Cell(Holder):
    def __init__(self, part: Part, is_heading: bool = False) -> None:
        self.parts = [part]
        self.role = "columnheader" if is_heading else "cell"


class TableRow(Part):
    role = "row"

    def __init__(self, *cells: Part, is_heading: bool = False, fill: Colour | None = None) -> None:
        self.parts = [Cell(cell, is_heading) for cell in cells]
        self.is_heading = is_heading
        self.fill = fill

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect
        if self.fill:
            canvas.box(rect, self.fill)
        elif self.is_heading:
            canvas.rule((rect.x, rect.bottom), (rect.right, rect.bottom), canvas.theme.axis)


class Table(Group):
    role = "table"

    def __init__(
        self,
        label: str,
        rows: Sequence[TableRow],
        shares: Sequence[float],
        across: float = GAP,
        down: float = 4,
    ) -> None:
        """A column whose share is 0 is as wide as its words. Each row has padding all round."""
        super().__init__(rows, 0)
        self.label = label
        self.shares = shares
        self.across = across
        self.down = down
        self.padding = across * (len(shares) + 1)
        self.needs = [self._need(column) for column in range(len(shares))]

    def _need(self, column: int) -> Widths:
        cells = [row.parts[column].widths() for row in self.parts]
        return Widths(max(cell.least for cell in cells), max(cell.wanted for cell in cells))

    def find_widths(self) -> Widths:
        least = sum(need.least for need in self.needs)
        wanted = sum(need.wanted for need in self.needs)
        return Widths(least + self.padding, wanted + self.padding)

    def _columns(self, width: float) -> list[float]:
        return share_out(width - self.padding, self.needs, self.shares)

    def _row_height(self, row: Part, columns: list[float]) -> float:
        cells = zip(row.parts, columns, strict=True)
        return max(cell.height(column) for cell, column in cells) + 2 * self.down

    def find_height(self, width: float) -> float:
        columns = self._columns(width)
        return sum(self._row_height(row, columns) for row in self.parts)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        columns = self._columns(rect.w)
        y = rect.y
        for row in self.parts:
            row.place(Rect(rect.x, y, rect.w, self._row_height(row, columns)))
            x = rect.x + self.across
            for cell, column in zip(row.parts, columns, strict=True):
                cell.place(Rect(x, y + self.down, column, row.rect.h - 2 * self.down))
                x += column + self.across
            y = row.rect.bottom

    def spoken(self) -> str:
        return self.label
