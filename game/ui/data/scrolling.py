"""Which part of a table is in view, and moving that about."""

from dataclasses import dataclass

from game.tables.editing import HEADING, Cell, line_count
from game.ui.data.cells_view import CellsView
from game.ui.kit.rect import Position
from game.ui.kit.theme import TARGET


@dataclass
class Scrolling:
    top: int = 0
    left: int = 0
    followed: Cell | None = None  # it is kept in view
    grip: tuple[float, int] = (0.0, 0)  # where a drag began, and the top line then

    def settle(self, cells: CellsView) -> None:
        """Once it is known how many cells fit. It moves as little as it can."""
        columns = len(cells.table.columns)
        if self.followed:
            line, across = self.followed
            columns = max(columns, across + 1)  # the spare one gives way to any other
            self.left = min(max(self.left, across - cells.across + 1), across)
            if line != HEADING:
                self.top = min(max(self.top, line - cells.down + 1), line)
        self.top = max(0, min(self.top, line_count(cells.table) + 1 - cells.down))
        self.left = max(0, min(self.left, columns - cells.across))

    def to_line(self, top: int) -> None:
        self.top = top
        self.followed = None

    def slide(self, cells: CellsView, direction: int) -> None:
        self.left += direction * cells.across
        self.followed = None

    def grab(self, at: Position) -> None:
        self.grip = (at[1], self.top)

    def drag(self, at: Position) -> None:
        y, top = self.grip
        self.to_line(top + int((y - at[1]) / TARGET))
