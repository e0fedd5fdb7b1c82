"""The sheet's keys and pointer, which do what they do in a spreadsheet."""

from game.tables import clipboard
from game.tables.editing import HEADING, Cell, line_count, text_at
from game.ui.data.cell_field import CellField
from game.ui.data.cells import Cells
from game.ui.data.cells_view import CellsView
from game.ui.data.editor import SheetEditor
from game.ui.data.selection import edge_of_data, last_cell
from game.ui.kit.events import ARROWS, ENTER, Activated, Event, Focused, Key, Pasted, Press, Scroll
from game.ui.kit.part import Control
from game.ui.kit.rect import Position
from game.ui.kit.scene import InCells

_COPIED_AHEAD = 2000  # cells. A browser needs their text before it knows of a Ctrl+C.


class SheetControls(SheetEditor):
    press = Press((0, 0))  # the last one

    @property
    def cells(self) -> CellsView:
        return next(part.view for part in self.layout.scrolling if isinstance(part, Cells))

    def in_cells(self) -> InCells | None:
        if self.focus != "cell":
            return None
        if self.sheet.typing is None:
            return InCells("ready", 0, self._selected_text())
        return InCells("editing" if self.is_editing else "typing", self.caret, "")

    def _selected_text(self) -> str:
        area = self.selection.area
        return clipboard.copied(self.table, area) if area.size <= _COPIED_AHEAD else ""

    def focused(self) -> Control | None:
        """The cursor keeps the keys even when it is scrolled out of view."""
        return self.control("cell") if self.focus == "cell" else super().focused()

    def handle(self, event: Event) -> None:
        arrivals = self.session.arrivals
        self._handle(event)
        if self.session.arrivals == arrivals and not self.session.dialog:
            self.keep_bookmark()

    def _handle(self, event: Event) -> None:
        match event:
            case Key() if self.focus == "cell" and self._key_in_cells(event):
                pass
            case Key("Copy"):
                self.copy()
            case Pasted(text) if self.sheet.typing and not clipboard.has_several(text):
                self.type(text.strip())
            case Pasted(text):
                self.finish_typing()
                self.paste(text)
            case Press(at) if self.sheet.typing and (field := self._field_at(at)):
                self.caret = field.caret_at(at[0])
                self.is_editing = True
            case Scroll(amount) if self._is_over_cells() or not self.layout.reach:
                self.finish_typing()
                self.scrolling.to_line(self.scrolling.top + round(amount))
            case _:
                self._handle_as_usual(event)

    def _handle_as_usual(self, event: Event) -> None:
        leaves_cell = isinstance(event, Focused) and event.name != "cell"
        if leaves_cell or isinstance(event, Press | Activated):
            self.finish_typing()
        if isinstance(event, Press):
            self.press = event
            is_other_cell = self.cells.rect.holds(event.at) and not self._field_at(event.at)
            if is_other_cell:  # two quick clicks on neighbours are no double click
                self.press = event._replace(again=False)
            event = self.press
        super().handle(event)

    def escape(self) -> None:
        """As in a spreadsheet, it drops a selection, or typing, which Redo brings back."""
        if self.sheet.typing is None and self.selection.area.size > 1:
            self.go_to(self.selection.cursor)
        elif self.sheet.typing is None:
            self.back()
        elif self.sheet.entered() == self.sheet:
            self.finish_typing()
        else:
            cursor = self.selection.cursor
            self.undo()
            self.go_to(cursor)

    def turn_page(self, direction: int) -> None:
        self.finish_typing()
        line, across = self.selection.cursor
        self.go_to(Cell(max(0, line + direction * self.cells.down), across))

    # Keys

    def type(self, typed: str) -> None:
        """Wherever the focus is, typing goes to the cursor's cell. Only Space presses a button."""
        typing = self.sheet.typing
        if not typed.isprintable() or (typing is None and not typed.strip()):
            return
        if typing is None:
            self.retype(typed)
        else:
            self._replace(self.caret, self.caret, typed)

    def _replace(self, start: int, stop: int, text: str) -> None:
        before = self.sheet.typing.text if self.sheet.typing else ""
        self.retype(before[:start] + text + before[stop:], start + len(text))

    def _key_in_cells(self, key: Key) -> bool:
        """Returns whether the key was used."""
        if self.sheet.typing and self._key_in_text(key, self.sheet.typing.text):
            return True
        if key.name == ENTER:
            self._enter(-1 if key.shift else 1)
            return True
        self.finish_typing()
        match key.name:
            case "Tab":
                return self._tab(-1 if key.shift else 1)
            case "F2":
                self.edit()
            case "Backspace" | "Delete":
                self.clear()
            case "Copy":
                self.copy()
            case "Cut":
                self.copy()
                self.clear()
            case "PasteCopied":
                self.paste(self.copied)
            case "SelectAll":
                self.selection.select(Cell(HEADING, 0), last_cell(self.table))
            case name if name in (*ARROWS, "Home", "End"):
                self.go_to(self._target(key), extend=key.shift)
        return True

    def _key_in_text(self, key: Key, text: str) -> bool:
        caret = self.caret
        places = {"ArrowLeft": caret - 1, "ArrowRight": caret + 1, "Home": 0, "End": len(text)}
        if key.name == "Backspace":
            self._replace(max(0, caret - 1), caret, "")
        elif key.name == "Delete":
            self._replace(caret, caret + 1, "")
        elif key.name == "F2":
            self.is_editing = not self.is_editing
        elif key.name in places and self.is_editing:
            self.caret = max(0, min(places[key.name], len(text)))
        else:
            return key.name == " "  # which arrives as typing too
        return True

    def _target(self, key: Key) -> Cell:
        start = self.selection.far if key.shift else self.selection.cursor
        last = last_cell(self.table)
        if key.name == "Home":
            return Cell(min(0, start.line) if key.command else start.line, 0)
        if key.name == "End":
            return last if key.command else Cell(start.line, last.across)
        right, up = ARROWS[key.name]
        if key.command:
            return edge_of_data(self.table, start, right, -up)
        return Cell(start.line - up, start.across + right)

    def _tab(self, step: int) -> bool:
        """Past the spare column or before the first, Tab leaves the table for the buttons."""
        across = self.selection.cursor.across + step
        if self.selection.area.size == 1 and not 0 <= across <= len(self.table.columns):
            self.show(self.selection.cursor)
            return False
        self.selection.tab(step)
        self.show(self.selection.cursor)
        return True

    def _enter(self, step: int) -> None:
        names = self.table.mends.names
        was_typing = self.sheet.typing is not None
        self.finish_typing()
        line, across = self.selection.cursor
        became_a_heading = line != HEADING and len(self.table.mends.names) > len(names)
        if became_a_heading:  # so this cell is still empty
            step = 0
        if self.view.touching and was_typing and self._has_a_gap_beside(line, across):
            self.selection.tab(1)  # a phone's keyboard has no Tab
        else:
            self.selection.enter(step)
            if self.view.touching and self.selection.cursor.line >= line_count(self.table):
                self.selection.go_to(Cell(line_count(self.table), 0))
        self.selection.keep_in(self.table)
        self.show(self.selection.cursor)

    def _has_a_gap_beside(self, line: int, across: int) -> bool:
        """Whether a new row, or a new table's headings, still lack the next column."""
        table = self.table
        if across + 1 >= len(table.columns):
            return False
        if line_count(table) == 0:
            return True
        return line == line_count(table) - 1 and not text_at(table, Cell(line, across + 1))

    # The pointer

    def control_at(self, at: Position, slack: float) -> Control | None:
        """A press on the cursor's cell is a press on the grid, like any other."""
        control = super().control_at(at, slack)
        return self.control("cells") if isinstance(control, CellField) else control

    def _field_at(self, at: Position) -> CellField | None:
        control = super().control_at(at, 0)
        return control if isinstance(control, CellField) else None

    def _is_over_cells(self) -> bool:
        return self.view.pointer is not None and self.cells.rect.holds(self.view.pointer)

    def _is_in_gutter(self, at: Position) -> bool:
        return at[0] < self.cells.rect.x + self.cells.gutter

    def press_cell(self, at: Position) -> None:
        self.scrolling.grab(at)
        cell = self.cells.under(at)
        if self.press.again:
            self.edit()
        elif self._is_in_gutter(at) and cell.line != HEADING:
            first = self.selection.anchor.line if self.press.shift else cell.line
            self._select_lines(first, cell.line)
        else:
            self.go_to(cell, extend=self.press.shift)

    def drag_over_cells(self, at: Position) -> None:
        if self.view.touching:
            self.scrolling.drag(at)
        elif self.sheet.typing is None:
            start = self.cells.under(self.press.at)
            cell = self.cells.dragged_to(at)
            if start.line == HEADING == self.cells.under(at).line:
                cell = cell._replace(line=HEADING)
            if self._is_in_gutter(self.press.at):
                self._select_lines(self.selection.anchor.line, cell.line)
            else:
                self.go_to(cell, extend=True)

    def _select_lines(self, first: int, last: int) -> None:
        self.selection.select(Cell(first, 0), Cell(last, len(self.table.columns) - 1))
        self.selection.keep_in(self.table)
        self.show(Cell(self.selection.far.line, self.scrolling.left))
