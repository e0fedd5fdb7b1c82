"""What can be done to the table in the sheet. controls.py takes the keys, and sheet.py shows it."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from game.model.data.sheet import Bookmark, Sheet, Typing
from game.model.work import TableCells
from game.tables import clipboard, editing
from game.tables.choosing import Draft
from game.tables.editing import HEADING, Cell
from game.tables.export import has_decisions, mended_csv
from game.tables.rows import Mark
from game.tables.table import Table
from game.ui.actions import saving, tables
from game.ui.data.scrolling import Scrolling
from game.ui.data.selection import Selection, within
from game.ui.data.verdict import Verdict, verdict_on
from game.ui.kit.marks import Picture
from game.ui.places import InSheet
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.language import tr


class SheetEditor(Screen[InSheet]):
    def __init__(self, session: Session, place: InSheet) -> None:
        super().__init__(session, place)
        self.selection = Selection()
        self.scrolling = Scrolling()
        self.lit: int | None = None  # the line that is pointed at
        self.copied = ""  # for a paste that comes before a browser's clipboard has it
        self.caret = 0
        self.is_editing = False  # after F2 or a double click, when the arrows move the caret

    @property
    def sheet(self) -> Sheet:
        return self.here.sheet

    @property
    def draft(self) -> Draft:
        return self.sheet.draft

    @property
    def table(self) -> Table:
        return self.draft.table

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.draft)

    def change(self, sheet: Sheet) -> None:
        self.session.change(replace(self.session.record, sheet=sheet))
        self.selection.keep_in(self.table)

    def mend(self, table: Table) -> None:
        self.change(self.sheet.with_table(table))

    # The cursor

    def go_to(self, cell: Cell, extend: bool = False) -> None:
        self.selection.go_to(within(self.table, cell), extend)
        self.show(self.selection.far)

    def show(self, cell: Cell) -> None:
        """And give the keys to the cells."""
        self.lit = None
        self.scrolling.followed = cell
        self.focus = "cell"
        self.fresh = self.sheet.typing is None
        self.changed()
        self.bring_into_view("cell")

    def put_cursor(self, cell: Cell) -> None:
        """Into view, while the focus stays where it is."""
        self.selection.go_to(within(self.table, cell))
        self.scrolling.followed = self.selection.cursor

    def keep_bookmark(self) -> None:
        """Not in a file's table, which may be too large for the page to store at every key."""
        line, across = self.selection.cursor
        place = editing.column_at(self.table, across).place
        bookmark = Bookmark(line, place, self.selection.tabbed_from)
        if self.table.origin != "file" and bookmark != self.sheet.bookmark:
            self.change(replace(self.sheet, bookmark=bookmark))

    # Typing

    def retype(self, text: str, caret: int | None = None) -> None:
        line, across = self.selection.cursor
        text = text[: editing.LONGEST_CELL]
        self.caret = len(text) if caret is None else min(caret, len(text))
        typing = Typing(line, editing.column_at(self.table, across).place, text)
        self.change(replace(self.sheet, typing=typing))
        self.show(self.selection.cursor)

    def edit(self) -> None:
        if self.sheet.typing is None:
            self.retype(editing.text_at(self.table, self.selection.cursor))
        self.is_editing = True

    def finish_typing(self) -> None:
        self.is_editing = False
        if self.sheet.typing:
            self.change(self.sheet.entered())
            self.fresh = True

    def undo(self) -> None:
        self.finish_typing()
        before = self.table
        super().undo()
        self._show_difference(before)

    def redo(self) -> None:
        self.finish_typing()
        before = self.table
        super().redo()
        self._show_difference(before)

    def _show_difference(self, before: Table) -> None:
        self.selection.keep_in(self.table)
        self.fresh = True
        cell = editing.first_difference(before, self.table)
        if cell:
            self.put_cursor(cell)

    # The selected cells

    def clear(self) -> None:
        self.mend(editing.with_cells(self.table, dict.fromkeys(self.selection.area.cells(), "")))

    def copy(self) -> None:
        self.copied = clipboard.copied(self.table, self.selection.area)
        self.session.host.copy(self.copied)

    def paste(self, text: str) -> None:
        is_blank = not (self.table.height or self.table.mends)
        if is_blank and clipboard.is_for_the_reader(text):
            tables.paste(self.session, text)
            return
        area = self.selection.area
        texts = clipboard.landing(self.table, area, clipboard.rows_in(text))
        if texts:
            self.mend(editing.with_cells(self.table, texts))
            self.selection.select(min(texts), max(texts))
            self.selection.keep_in(self.table)
            self.show(self.selection.cursor)

    # Rows and columns

    @property
    def selected_lines(self) -> range:
        """Not counting the headings, or the spare line."""
        lines = self.selection.area.lines
        return range(max(0, lines.start), min(editing.line_count(self.table), lines.stop))

    @property
    def mark(self) -> Mark | None:
        """Of the cursor's row."""
        return self.verdict.rows.mark_of(editing.row_at(self.table, self.selection.cursor.line))

    def decide(self, use: bool) -> None:
        table = self.table
        editing.check_size(len(self.selected_lines))
        rows = [editing.row_at(table, line) for line in self.selected_lines]
        self.mend(table.deciding([row for row in rows if table.exists[row]], use))
        mark = self.mark
        if use and mark and mark.lacks_a_number:
            self.point_out(editing.row_at(self.table, self.selection.cursor.line))
            self.show(self.selection.cursor)
            self.session.notice = tr("Type this row's {name}, and it is used.", name=mark.column)

    def delete_rows(self) -> None:
        lines = self.selected_lines
        self.mend(editing.without_lines(self.table, lines))
        self.put_cursor(self.selection.cursor._replace(line=lines.start))

    def add_row(self) -> None:
        self.go_to(Cell(editing.line_count(self.table), 0))

    def add_column(self) -> None:
        self.go_to(Cell(HEADING, len(self.table.columns)))
        self.scrolling.top = 0
        self.session.notice = tr("Type the new column's heading, and then its values.")

    def next_marked(self) -> None:
        report = self.verdict.rows
        marked = np.sort(np.concatenate([*report.skipped.values(), *report.doubted.values()]))
        later = marked[marked > editing.row_at(self.table, self.selection.cursor.line)]
        self.point_out(int(later[0] if len(later) else marked[0]))

    def point_out(self, row: int) -> None:
        """The cursor goes to this row, and to the cell at fault."""
        across = self.selection.cursor.across
        mark = self.verdict.rows.mark_of(row)
        for index, column in enumerate(self.table.columns):
            is_in_use = column.place in (self.draft.x, self.draft.y)
            if mark and is_in_use and column.named.name == mark.column:
                across = index
        self.put_cursor(Cell(editing.line_of(self.table, row), across))
        self.lit = None

    def pick(self, axis: str, place: int) -> None:
        self.change(self.sheet.picking(axis, place))

    # The whole table

    def next_table(self, direction: int) -> None:
        table = self.table
        block = table.siblings[(table.place_in_file + direction) % len(table.siblings)]
        other = Table(block, siblings=table.siblings, origin=table.origin)
        self.scrolling = Scrolling()
        self.selection = Selection()
        self.change(self.sheet.showing(Draft.of(other)))

    def save(self) -> None:
        table = self.table
        report = self.verdict.rows if self.verdict.dataset else None
        files: dict[str, bytes | Picture] = {".csv": mended_csv(self.draft, report)}
        remarks = []
        if report and has_decisions(table, report):
            remarks.append(tr("It has every row, and its last column says which are used."))
        if table.lacks_columns:
            remarks.append(tr("It lacks the columns that the reload left out."))
        stem = f"{Path(table.name).stem}-mended"
        saving.save(self.session, stem, files, [TableCells.of(table)], " ".join(remarks))
