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

    def _cells(self, row: Part, width: float) -> list[Rect]:
        """Where they are, measured from the row's top left corner."""
        if self.widths().least <= width + 0.01:
            return self._side_by_side(row, 0, width, self.down)
        # Words would break, so the first cell has a line to itself, over the others.
        room = width - 2 * self.across
        first = Rect(self.across, self.down, room, row.parts[0].height(room))
        return [first, *self._side_by_side(row, 1, width, first.bottom)]

    def _side_by_side(self, row: Part, first: int, width: float, y: float) -> list[Rect]:
        shares = self.shares[first:]
        if first and not any(shares):
            shares = [1] * len(shares)
        columns = share_out(width - self.padding + first * self.across, self.needs[first:], shares)
        cells = zip(row.parts[first:], columns, strict=True)
        height = max(cell.height(column) for cell, column in cells)
        rects = []
        x = self.across
        for column in columns:
            rects.append(Rect(x, y, column, height))
            x += column + self.across
        return rects

    def find_height(self, width: float) -> float:
        return sum(self._cells(row, width)[-1].bottom + self.down for row in self.parts)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        y = rect.y
        for row in self.parts:
            rects = self._cells(row, rect.w)
            row.place(Rect(rect.x, y, rect.w, rects[-1].bottom + self.down))
            for cell, place in zip(row.parts, rects, strict=True):
                cell.place(place.moved(rect.x, y))
            y = row.rect.bottom

    def spoken(self) -> str:
        return self.label
