"""What can be done to the table in the sheet. sheet.py shows it."""

from dataclasses import replace
from pathlib import Path

from game.model.data.choosing import Draft
from game.model.data.export import mended_csv, rows_not_saved
from game.model.data.sheet import Sheet, Typing
from game.model.work import TableCells
from game.tables.reading import Reading
from game.tables.table import Table
from game.ui.actions import saving
from game.ui.data.cursor import Cursor
from game.ui.data.scrolling import Scrolling
from game.ui.data.verdict import Verdict, verdict_on
from game.ui.kit.marks import Picture
from game.ui.places import InSheet
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.language import tr
from game.words.numbers import n_rows


class SheetEditor(Screen[InSheet]):
    def __init__(self, session: Session, place: InSheet) -> None:
        super().__init__(session, place)
        self.cursor = Cursor()
        self.scrolling = Scrolling()

    @property
    def sheet(self) -> Sheet:
        return self.here.sheet

    @property
    def draft(self) -> Draft:
        return self.sheet.draft

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.draft)

    def change(self, sheet: Sheet) -> None:
        self.session.change(replace(self.session.record, sheet=sheet))
        self.cursor.keep_in(sheet.draft.table)

    def mend(self, table: Table) -> None:
        self.change(self.sheet.with_table(table))

    def retype(self, text: str) -> None:
        typing = Typing(self.cursor.row, self.cursor.place_in(self.draft.table), text)
        self.change(replace(self.sheet, typing=typing))

    def enter(self) -> None:
        if self.sheet.typing:
            self.change(self.sheet.entered())
            self.fresh = True

    def undo(self) -> None:
        self.enter()
        super().undo()

    def redo(self) -> None:
        self.enter()
        super().redo()

    def pick(self, axis: str, place: int) -> None:
        """Choosing the other axis's column swaps the two."""
        x = self.draft.x
        y = self.draft.y
        if axis == "x":
            y = x if y == place else y
            x = place
        else:
            x = y if x == place else x
            y = place
        self.change(replace(self.sheet, draft=self.draft._replace(x=x, y=y)))

    def decide(self, use: bool) -> None:
        self.mend(self.draft.table.mended(decided={self.cursor.row: use}))

    def answer(self, reading: Reading) -> None:
        self.mend(replace(self.draft.table, reading=reading))
        self.focus_on("answer 0" if self.verdict.answers else "use")

    def next_table(self, direction: int) -> None:
        table = self.draft.table
        block = table.siblings[(table.place_in_file + direction) % len(table.siblings)]
        other = Table(block, siblings=table.siblings, origin=table.origin)
        self.scrolling = Scrolling()
        self.cursor = Cursor()
        self.change(self.sheet.showing(Draft.of(other)))

    def save(self) -> None:
        if not self.verdict.dataset:
            return
        table = self.draft.table
        stem = f"{Path(table.name).stem}-mended"
        files: dict[str, bytes | Picture] = {".csv": mended_csv(self.verdict.dataset)}
        dropped = len(rows_not_saved(self.verdict.rows))
        remark = ""
        if dropped:
            remark = tr("It leaves out {rows} marked as not data.", rows=n_rows(dropped))
        if table.lacks_columns:
            remark += " " + tr("It lacks the columns that the reload left out.")
        saving.save(self.session, stem, files, [TableCells.of(table)], remark)
