"""The sheet's grid. How many cells it has depends on the room that it is given."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.tables.choosing import Draft
from game.tables.editing import HEADING, Area, Cell, column_at, line_count, row_at, text_at
from game.tables.rows import Mark, Rows
from game.ui.data.cell_field import CellField
from game.ui.data.cells_view import CellsView
from game.ui.data.scrolling import Scrolling
from game.ui.data.selection import Selection
from game.ui.kit.buttons import Button, stepper
from game.ui.kit.canvas import Canvas
from game.ui.kit.labels import Text
from game.ui.kit.part import Control, Look, Part, Widths
from game.ui.kit.rect import Position, Rect
from game.ui.kit.table import TableRow
from game.ui.kit.text import cut_short, measure, wrap
from game.ui.kit.theme import SMALL, TARGET, TICK, Colour, Theme, mix
from game.words.data import beside_its_row, cell_text, column_title
from game.words.language import tr

_STRIP = TARGET + 6  # for a row of buttons


@dataclass(eq=False, repr=False)
class CellText(Text):
    """It has the room of one cell and no more."""

    size: int = SMALL
    struck: bool = False
    wraps: bool = False  # onto two lines of small words, before it is cut short

    def draw(self, canvas: Canvas, look: Look) -> None:
        room = self.rect.inset(10 if self.align == "left" else 6, 0)
        start = self.text[:200]
        is_long = self.wraps and measure(start, self.size, self.bold) > room.w
        if is_long and len(wrap(start, TICK, self.bold, room.w)) <= 2:
            canvas.paragraph(self.text, room, TICK, self.ink, bold=self.bold)
            return
        text = cut_short(self.text, self.size, self.bold, room.w)
        canvas.paragraph(text, room, self.size, self.ink, align=self.align, bold=self.bold)
        if self.struck and text and self.ink:
            end = (room.x + measure(text, self.size) + 2, room.mid_y)
            canvas.rule((room.x - 2, room.mid_y), end, self.ink)


@dataclass(eq=False, repr=False)
class CellGrid(Control):
    """A press moves the cursor, and a drag selects. A finger's drag scrolls the rows."""

    cells: CellsView
    lit: int
    selected: Area
    on_press: Callable[[Position], object]
    on_drag: Callable[[Position], object]

    role = "table"
    slides = True

    def press(self, at: Position) -> None:
        self.on_press(at)

    def drag(self, at: Position) -> None:
        self.on_drag(at)

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        cells = self.cells
        rect = self.rect
        canvas.fill(rect, theme.plot)
        canvas.fill(cells.line_rect(HEADING), theme.button)
        if self.lit in cells.lines:
            canvas.fill(cells.line_rect(self.lit), mix(theme.plot, theme.accent, 0.1))
        for line in (HEADING, *cells.lines):
            for across in cells.strips:
                if self.selected.holds(Cell(line, across)):
                    canvas.fill(cells.cell(line, across), mix(theme.plot, theme.accent, 0.26))
        for line in range(cells.top, cells.top + cells.down + 1):
            y = cells.line_rect(line).y
            canvas.rule((rect.x, y), (rect.right - 1, y), theme.grid)
        for across, strip in cells.strips.items():
            canvas.rule((strip.x, rect.y), (strip.x, rect.bottom), theme.grid)
            if across < len(cells.table.columns):  # the spare one runs on into the reasons
                canvas.rule((strip.right, rect.y), (strip.right, rect.bottom), theme.grid)


@dataclass(eq=False, repr=False)
class Cells(Part):
    """The grid, with buttons over it to choose x and y, and to bring other columns into view."""

    theme: Theme
    draft: Draft
    report: Rows
    selection: Selection
    scrolling: Scrolling
    lit: int  # the line that is pointed at
    field: CellField  # for the cell under the cursor
    pick: Callable[[str, int], object]
    press: Callable[[Position], object]
    drag: Callable[[Position], object]

    grow = 1

    def widths(self) -> Widths:
        return Widths(248, 800)

    def _strips(self, width: float) -> int:
        """How many rows of buttons it has. The pager stands over the reasons, if there are any."""
        cells = CellsView(Rect(0, 0, width, 0), self.draft.table, 0, 0)
        return 1 if cells.reasons or cells.across >= len(self.draft.table.columns) else 2

    def height(self, width: float) -> float:
        return self._strips(width) * _STRIP + 5 * TARGET

    def place(self, rect: Rect) -> None:
        self.rect = rect
        table = self.draft.table
        top = rect.y + self._strips(rect.w) * _STRIP
        area = Rect(rect.x, top, rect.w, (rect.bottom - top + 0.01) // TARGET * TARGET)
        self.scrolling.settle(CellsView(area, table, 0, 0))
        self.view = CellsView(area, table, self.scrolling.top, self.scrolling.left)
        selected = self.selection.area
        grid = CellGrid(
            "cells", tr("The cells"), self.view, self.lit, selected, self.press, self.drag
        )
        grid.repeats = True
        grid.tabs = False
        grid.rect = area
        grid.parts = [self._row(line) for line in (HEADING, *self.view.lines)]
        parts = [self._pager()] if self.view.across < len(table.columns) else []
        self.parts = [*parts, *self._picks(top - _STRIP), grid]

    def _pager(self) -> Part:
        view = self.view
        last = view.left + view.across
        shown = tr(
            "{first}–{last} of {all}",
            first=view.left + 1,
            last=last,
            all=max(last, len(view.table.columns)),
        )
        pager = stepper("columns", tr("columns"), shown, partial(self.scrolling.slide, view))
        width = view.reasons or self.rect.w
        pager.place(Rect(self.rect.right - width, self.rect.y, width, TARGET))
        return pager

    def _picks(self, y: float) -> list[Part]:
        buttons: list[Part] = []
        chosen = {"x": self.draft.x, "y": self.draft.y}
        table = self.draft.table
        for across, strip in self.view.strips.items():
            column = column_at(table, across)
            if column.holds == "words" or across == len(table.columns):
                continue
            width = min(72, (strip.w - 12) / 2)
            for index, axis in enumerate("xy"):
                label = tr("{column} as {axis}", column=column_title(column), axis=axis)
                button = Button(
                    f"{axis} {column.place}", label, partial(self.pick, axis, column.place)
                )
                button.sign = axis
                button.chosen = chosen[axis] == column.place
                button.place(Rect(strip.x + 4 + index * (width + 4), y, width, TARGET))
                buttons.append(button)
        return buttons

    def _row(self, line: int) -> Part:
        view = self.view
        rect = view.line_rect(line)
        mark = self._mark(line)
        cells: list[Part] = [CellText(self._number(line), TICK, self.theme.faint, align="right")]
        rects = [rect._replace(w=view.gutter)]
        for across in view.strips:
            cell = Cell(line, across)
            cells.append(self.field if cell == self.selection.cursor else self._cell(cell, mark))
            rects.append(view.cell(line, across))
        if view.reasons:
            ink = self.theme.warm if mark and mark.doubt else self.theme.faint
            cells.append(CellText(beside_its_row(mark) if mark else "", TICK, ink, wraps=True))
            rects.append(rect._replace(x=rect.right - view.reasons, w=view.reasons))
        table_row = TableRow(*cells, is_heading=line == HEADING)
        table_row.place(rect)
        for part, place in zip(table_row.parts, rects, strict=True):
            part.place(place)
        return table_row

    def _mark(self, line: int) -> Mark | None:
        """A row that is still being filled in is not scolded."""
        table = self.draft.table
        row = row_at(table, line)
        mark = self.report.mark_of(row)
        is_being_added = line == self.selection.cursor.line and row >= len(table.block.rows)
        return None if mark and mark.kind == "gap" and is_being_added else mark

    def _number(self, line: int) -> str:
        table = self.draft.table
        if line == HEADING:
            return ""
        return str(table.row_number(row_at(table, line))) if line < line_count(table) else "+"

    def _cell(self, cell: Cell, mark: Mark | None) -> Part:
        table = self.draft.table
        column = column_at(table, cell.across)
        if cell == Cell(HEADING, len(table.columns)):
            return CellText("+", ink=self.theme.faint)
        if cell.line == HEADING:
            return CellText(column_title(column), bold=True, wraps=True)
        is_used = column.place in (self.draft.x, self.draft.y)
        is_skipped = mark is not None and not mark.doubt
        ink: Colour = self.theme.text
        if is_skipped or not is_used:
            ink = self.theme.faint
        elif mark and mark.column in ("", column.named.name):
            ink = self.theme.warm
        text = cell_text(table, column, text_at(table, cell))
        return CellText(text, ink=ink, struck=is_skipped and is_used)
