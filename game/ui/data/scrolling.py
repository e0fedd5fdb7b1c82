"""Which part of a table is in view, and moving that about."""

from dataclasses import dataclass

from game.tables.table import HEADING_ROW
from game.ui.data.cells_view import CellsView
from game.ui.data.cursor import Cursor
from game.ui.kit.rect import Position
from game.ui.kit.theme import TARGET


@dataclass
class Scrolling:
    top: int = 0
    left: int = 0
    following: bool = True  # whether the cursor is to be kept in view
    grip: tuple[float, int] = (0.0, 0)  # where a drag began, and the top row then

    def settle(self, cells: CellsView, cursor: Cursor) -> None:
        """Once it is known how many cells fit. It moves as little as it can."""
        if self.following:
            self.left = min(max(self.left, cursor.index - cells.across + 1), cursor.index)
        if self.following and cursor.row != HEADING_ROW:
            self.top = min(max(self.top, cursor.row - cells.down + 1), cursor.row)
        self.top = max(0, min(self.top, cells.table.height + 1 - cells.down))
        self.left = max(0, min(self.left, len(cells.table.columns) - cells.across))

    def to_row(self, top: int) -> None:
        self.top = top
        self.following = False

    def slide(self, cells: CellsView, direction: int) -> None:
        self.left += direction * cells.across
        self.following = False

    def grab(self, at: Position) -> None:
        self.grip = (at[1], self.top)

    def drag(self, at: Position) -> None:
        y, top = self.grip
        self.to_row(top + int((y - at[1]) / TARGET))
