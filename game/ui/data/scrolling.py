"""Which part of a table is in view, and moving that about."""

from dataclasses import dataclass

from game.model.data.table import HEADING_ROW
from game.ui.data.cells_view import CellsView
from game.ui.data.cursor import Cursor
from game.ui.kit.rect import Position


@dataclass
class Scrolling:
    top: int = 0
    left: int = 0
    grip: tuple[float, int] = (0.0, 0)  # where a drag began, and the top row then

    def to_row(self, cells: CellsView, top: int) -> None:
        self.top = max(0, min(top, cells.table.height + 1 - cells.down))

    def to_column(self, cells: CellsView, left: int) -> None:
        self.left = max(0, min(left, len(cells.table.columns) - cells.across))

    def slide(self, cells: CellsView, direction: int) -> None:
        self.to_column(cells, self.left + direction * cells.across)

    def follow(self, cells: CellsView, cursor: Cursor) -> None:
        """As little as it takes to bring the cursor into view."""
        top = min(max(self.top, cursor.row - cells.down + 1), cursor.row)
        self.to_row(cells, self.top if cursor.row == HEADING_ROW else top)
        self.to_column(cells, min(max(self.left, cursor.index - cells.across + 1), cursor.index))

    def grab(self, at: Position) -> None:
        self.grip = (at[1], self.top)

    def drag(self, cells: CellsView, at: Position) -> None:
        y, top = self.grip
        self.to_row(cells, top + int((y - at[1]) / cells.row_height))
