"""The part of a table that is in view: where its cells are, and drawing them."""

import re
from dataclasses import dataclass
from functools import cached_property

from game.model.data.column import Column
from game.model.data.table import HEADING_ROW, Mark, Rows, Table
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.layout import REST, columns
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import BODY, SMALLEST, mix
from game.words.data import beside_its_row

_GUTTER, _REASONS, _NARROWEST = 62, 200, 124


@dataclass(frozen=True)
class CellsView:
    rect: Rect
    table: Table
    top: int
    left: int
    row_height: float
    heading_height: float = 48  # two lines

    @cached_property
    def across(self) -> int:
        return min(len(self.table.columns), int((self.rect.w - _GUTTER - _REASONS) // _NARROWEST))

    @cached_property
    def down(self) -> int:
        return int((self.rect.h - self.heading_height) // self.row_height)

    @cached_property
    def shown(self) -> list[tuple[Column, Rect]]:
        strips = columns(self.rect, _GUTTER, *[REST] * self.across, _REASONS, gap=0)[1:-1]
        return list(zip(self.table.columns[self.left :], strips, strict=False))

    @property
    def rows(self) -> range:
        """One more than the table has, to type into."""
        return range(self.top, min(self.top + self.down, self.table.height + 1))

    def row_rect(self, row: int) -> Rect:
        if row == HEADING_ROW:
            return self.rect._replace(h=self.heading_height)
        y = self.rect.y + self.heading_height + (row - self.top) * self.row_height
        return self.rect._replace(y=y, h=self.row_height)

    def cell(self, row: int, index: int) -> Rect | None:
        in_view = row == HEADING_ROW or row in self.rows
        if not (in_view and 0 <= index - self.left < len(self.shown)):
            return None
        strip = self.shown[index - self.left][1]
        return self.row_rect(row)._replace(x=strip.x, w=strip.w)

    def under(self, at: Position) -> tuple[int, int]:
        line = int((at[1] - self.rect.y - self.heading_height) // self.row_height)
        index = self.left + sum(strip.right <= at[0] for _, strip in self.shown[:-1])
        return HEADING_ROW if line < 0 else min(self.top + line, self.table.height), index


def mark_of(rows: Rows, row: int) -> Mark | None:
    for mark, marked in (rows.skipped | rows.doubted).items():
        if (place := marked.searchsorted(row)) < len(marked) and marked[place] == row:
            return mark
    return None


@reused
def draw_cells(
    canvas: Canvas,
    view: CellsView,
    marks: tuple[Mark | None, ...],
    picked: tuple[int | None, ...],
    lit: int | None,
    cursor: tuple[int, int],
) -> None:
    """All but the cursor's cell, which is a control."""
    theme, rect = canvas.theme, view.rect
    bottom = view.row_rect(view.top + view.down).y
    canvas.fill(rect._replace(h=bottom - rect.y), theme.plot)
    canvas.fill(view.row_rect(HEADING_ROW), theme.button)
    if lit is not None and lit in view.rows:
        canvas.fill(view.row_rect(lit), mix(theme.plot, theme.accent, 0.16))
    for row in range(view.top, view.top + view.down + 1):
        y = view.row_rect(row).y
        canvas.rule((rect.x, y), (rect.right - 1, y), theme.grid)
    for row, mark in zip(view.rows, marks, strict=True):
        place = view.row_rect(row)
        number = str(view.table.block.row_number(row)) if row < view.table.height else "new"
        canvas.text(
            number, (place.x + _GUTTER - 6, place.mid_y), SMALLEST, theme.faint, align="right"
        )
        if mark:
            ink = theme.warm if mark.doubt else theme.faint
            at = (place.right - _REASONS + 10, place.mid_y)
            canvas.text(beside_its_row(mark), at, SMALLEST, ink, width=_REASONS - 14)
    for index, (column, strip) in enumerate(view.shown, view.left):
        width = strip.w - 20
        for x in (strip.x, strip.right):
            canvas.rule((x, strip.y), (x, bottom), theme.grid)
        if cursor != (HEADING_ROW, index):
            heading = Rect(strip.x + 10, rect.y, width + 6, view.heading_height)
            canvas.paragraph(column.title, heading, BODY, bold=True, centred=True)
        for row, mark, text in zip(
            view.rows, marks, column.cells(view.top, view.rows.stop), strict=False
        ):
            if cursor == (row, index):
                continue
            skipped, used = bool(mark and not mark.doubt), column.place in picked
            doubted = mark and mark.column in ("", column.named.name)
            ink = theme.faint if skipped or not used else theme.warm if doubted else theme.text
            at = (strip.x + 10, view.row_rect(row).mid_y)
            shown = canvas.text(_without_residue(text), at, BODY, ink, width=width)
            if skipped and used and text:
                canvas.rule((shown.x - 2, shown.mid_y), (shown.right + 2, shown.mid_y), ink)


def _without_residue(text: str) -> str:
    """A workbook's 0.6 may be stored as 0.6000000000000001."""
    return f"{float(text):.12g}" if re.fullmatch(r"-?\d+\.\d{13,}", text) else text
