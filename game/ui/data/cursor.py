"""The sheet's cursor: moving it, and pasting where it stands."""

from collections.abc import Callable
from dataclasses import dataclass

from game.model.data.choosing import Draft
from game.tables.table import HEADING_ROW, Table
from game.ui.kit.events import ARROWS, Key
from game.ui.kit.inputs import Field
from game.ui.kit.part import nothing


@dataclass(eq=False, repr=False)
class CellField(Field):
    """The cell under the cursor. The arrow keys move to another."""

    go: Callable[[int, int], object] = nothing
    steers = True

    def key(self, key: Key) -> bool:
        if key.name in ARROWS:
            self.go(ARROWS[key.name][0], -ARROWS[key.name][1])
        return key.name in ARROWS or super().key(key)


@dataclass
class Cursor:
    row: int = 0
    index: int = 0  # among the table's columns

    def keep_in(self, table: Table) -> None:
        self.row = max(HEADING_ROW, min(self.row, table.height))
        self.index = max(0, min(self.index, len(table.columns) - 1))

    def place_in(self, table: Table) -> int:
        return table.columns[self.index].place

    def step_on(self, draft: Draft) -> None:
        """To the next of x and y that is empty in this row, or else down: as a class calls out."""
        table = draft.table
        picked = [i for i, column in enumerate(table.columns) if column.place in draft[1:]]
        if self.row == HEADING_ROW:
            later = [i for i in picked if i > self.index and not table.height]
        else:
            later = [
                i
                for i in picked
                if i > self.index and not any(table.columns[i].cells(self.row, self.row + 1))
            ]
        if later:
            self.index = later[0]
            return
        self.row += 1
        if self.row >= table.height and picked:
            self.index = picked[0]

    def paste(self, table: Table, text: str) -> Table:
        """Spreadsheets copy cells with tabs between them."""
        places = [column.place for column in table.columns[self.index :]]
        typed = {}
        names = {}
        for row, line in enumerate(text.strip("\r\n").splitlines(), self.row):
            for place, cell in zip(places, line.split("\t"), strict=False):
                if row == HEADING_ROW:
                    names[place] = cell.strip()
                else:
                    typed[row, place] = cell.strip()
        return table.mended(typed=typed, names=names)
