"""The sheet's grid. How many cells it has depends on the room that it is given."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.model.data.choosing import Draft
from game.tables.table import HEADING_ROW, Mark, Rows
from game.ui.data.cells_view import CellsView, mark_of
from game.ui.data.cursor import CellField, Cursor
from game.ui.data.scrolling import Scrolling
from game.ui.kit.buttons import Button, stepper
from game.ui.kit.canvas import Canvas
from game.ui.kit.labels import Text
from game.ui.kit.part import Control, Look, Part, Widths
from game.ui.kit.rect import Position, Rect
from game.ui.kit.table import TableRow
from game.ui.kit.text import cut_short, measure, wrap
from game.ui.kit.theme import SMALL, TARGET, TICK, Colour, Theme, mix
from game.words.data import beside_its_row
from game.words.language import tr

_STRIP = TARGET + 6  # for a row of buttons


@dataclass(eq=False, repr=False)
class CellText(Text):
    """It has the room of one cell and no more."""

    size: int = SMALL
    struck: bool = False

    def draw(self, canvas: Canvas, look: Look) -> None:
        room = self.rect.inset(10 if self.align == "left" else 6, 0)
        start = self.text[:200]
        is_long_heading = self.bold and measure(start, self.size, True) > room.w
        if is_long_heading and len(wrap(start, TICK, True, room.w)) <= 2:
            canvas.paragraph(self.text, room, TICK, self.ink, bold=True)
            return
        text = cut_short(self.text, self.size, self.bold, room.w)
        canvas.paragraph(text, room, self.size, self.ink, align=self.align, bold=self.bold)
        if self.struck and text and self.ink:
            end = (room.x + measure(text, self.size) + 2, room.mid_y)
            canvas.rule((room.x - 2, room.mid_y), end, self.ink)


@dataclass(eq=False, repr=False)
class CellGrid(Control):
    """A press moves the cursor, and a drag scrolls the rows."""

    cells: CellsView
    lit: int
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
        canvas.fill(cells.row_rect(HEADING_ROW), theme.button)
        if self.lit in cells.rows:
            canvas.fill(cells.row_rect(self.lit), mix(theme.plot, theme.accent, 0.16))
        for row in range(cells.top, cells.top + cells.down + 1):
            y = cells.row_rect(row).y
            canvas.rule((rect.x, y), (rect.right - 1, y), theme.grid)
        for _, strip in cells.shown:
            canvas.rule((strip.x, rect.y), (strip.x, rect.bottom), theme.grid)
            canvas.rule((strip.right, rect.y), (strip.right, rect.bottom), theme.grid)


@dataclass(eq=False, repr=False)
class Cells(Part):
    """The grid, with buttons over it to choose x and y, and to bring other columns into view."""

    theme: Theme
    draft: Draft
    report: Rows
    cursor: Cursor
    scrolling: Scrolling
    lit: int  # the row that is pointed at
    field: CellField  # for the cell under the cursor
    is_typing: bool
    pick: Callable[[str, int], object]
    press: Callable[[Position], object]

    grow = 1

    def widths(self) -> Widths:
        return Widths(248, 800)

    def _strips(self, width: float) -> int:
        """How many rows of buttons it has. The pager stands over the reasons, if there are any."""
        cells = CellsView(Rect(0, 0, width, 0), self.draft.table, 0, 0)
        return 1 if cells.reasons or cells.across == len(self.draft.table.columns) else 2

    def height(self, width: float) -> float:
        return self._strips(width) * _STRIP + 5 * TARGET

    def place(self, rect: Rect) -> None:
        self.rect = rect
        table = self.draft.table
        top = rect.y + self._strips(rect.w) * _STRIP
        area = Rect(rect.x, top, rect.w, (rect.bottom - top + 0.01) // TARGET * TARGET)
        self.scrolling.settle(CellsView(area, table, 0, 0), self.cursor)
        self.view = CellsView(area, table, self.scrolling.top, self.scrolling.left)
        grid = CellGrid(
            "cells", tr("The cells"), self.view, self.lit, self.press, self.scrolling.drag
        )
        grid.repeats = True
        grid.tabs = False
        grid.rect = area
        grid.parts = [self._row(row) for row in (HEADING_ROW, *self.view.rows)]
        parts = [self._pager()] if self.view.across < len(table.columns) else []
        self.parts = [*parts, *self._picks(top - _STRIP), grid]

    def _pager(self) -> Part:
        view = self.view
        shown = tr(
            "{first}–{last} of {all}",
            first=view.left + 1,
            last=view.left + view.across,
            all=len(view.table.columns),
        )
        pager = stepper("columns", tr("columns"), shown, partial(self.scrolling.slide, view))
        width = view.reasons or self.rect.w
        pager.place(Rect(self.rect.right - width, self.rect.y, width, TARGET))
        return pager

    def _picks(self, y: float) -> list[Part]:
        buttons: list[Part] = []
        chosen = {"x": self.draft.x, "y": self.draft.y}
        for column, strip in self.view.shown:
            if column.holds == "words":
                continue
            width = min(72, (strip.w - 12) / 2)
            for index, axis in enumerate("xy"):
                label = tr("{column} as {axis}", column=column.title, axis=axis)
                button = Button(
                    f"{axis} {column.place}", label, partial(self.pick, axis, column.place)
                )
                button.sign = axis
                button.chosen = chosen[axis] == column.place
                button.place(Rect(strip.x + 4 + index * (width + 4), y, width, TARGET))
                buttons.append(button)
        return buttons

    def _row(self, row: int) -> Part:
        view = self.view
        rect = view.row_rect(row)
        is_being_typed = self.is_typing and row == self.cursor.row
        mark = None if is_being_typed or row == HEADING_ROW else mark_of(self.report, row)
        cells: list[Part] = [CellText(self._number(row), TICK, self.theme.faint, align="right")]
        rects = [rect._replace(w=view.gutter)]
        for index, (_, strip) in enumerate(view.shown, view.left):
            is_cursor = (row, index) == (self.cursor.row, self.cursor.index)
            cells.append(self.field if is_cursor else self._cell(row, index, mark))
            rects.append(rect._replace(x=strip.x, w=strip.w))
        if view.reasons:
            ink = self.theme.warm if mark and mark.doubt else self.theme.faint
            cells.append(CellText(beside_its_row(mark) if mark else "", TICK, ink))
            rects.append(rect._replace(x=rect.right - view.reasons, w=view.reasons))
        table_row = TableRow(*cells, is_heading=row == HEADING_ROW)
        table_row.place(rect)
        for cell, place in zip(table_row.parts, rects, strict=True):
            cell.place(place)
        return table_row

    def _number(self, row: int) -> str:
        table = self.draft.table
        if row == HEADING_ROW:
            return ""
        return str(table.block.row_number(row)) if row < table.height else "+"

    def _cell(self, row: int, index: int, mark: Mark | None) -> Part:
        table = self.draft.table
        column = table.columns[index]
        if row == HEADING_ROW:
            return CellText(column.title, bold=True)
        is_used = column.place in (self.draft.x, self.draft.y)
        is_skipped = mark is not None and not mark.doubt
        ink: Colour = self.theme.text
        if is_skipped or not is_used:
            ink = self.theme.faint
        elif mark and mark.column in ("", column.named.name):
            ink = self.theme.warm
        text = _without_residue(table.text_at(row, column.place))
        return CellText(text, ink=ink, struck=is_skipped and is_used)


def _without_residue(text: str) -> str:
    """A workbook's 0.6 may be stored as 0.6000000000000001."""
    return f"{float(text):.12g}" if re.fullmatch(r"-?\d+\.\d{13,}", text) else text
