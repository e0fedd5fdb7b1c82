"""The table itself, beside its points: choose x and y, see what is skipped, and mend it."""

from functools import partial

import numpy as np

from game.tables.table import HEADING_ROW
from game.ui.actions import tables
from game.ui.charts import scatter
from game.ui.charts.titled import message, titled
from game.ui.data.cells import Cells
from game.ui.data.cells_view import CellsView, mark_of
from game.ui.data.cursor import CellField, Cursor
from game.ui.data.editor import SheetEditor
from game.ui.kit.buttons import Button, primary, stepper
from game.ui.kit.canvas import Canvas
from game.ui.kit.events import Activated, Event, Focused, Key, Pasted, Press, Scroll
from game.ui.kit.groups import Beside, Card, Padded, Row, Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.page import Page
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart, Pad
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position
from game.ui.kit.theme import SMALL
from game.ui.places import InSheet
from game.ui.session import Session
from game.words.data import beside_its_row, needs_the_file, whereabouts
from game.words.language import tr

_CAN_BE_USED = ("left_out", "summary", "comment", "too_long")  # kinds of skipped row


def _ends_typing(event: Event) -> bool:
    match event:
        case Key(name):
            return name not in ("Backspace", "Delete", " ")
        case Pasted(text):
            return "\t" in text or "\n" in text.strip()
        case Focused(name):
            return name != "cell"
    return isinstance(event, Press | Scroll | Activated)


class SheetScreen(SheetEditor):
    def __init__(self, session: Session, place: InSheet) -> None:
        super().__init__(session, place)
        self.lit: int | None = None  # the row that is pointed at
        self.filling_in = False  # from typing in a cell, for as long as only Tab follows
        places = [column.place for column in self.draft.table.columns]
        chosen = [places.index(place) for place in (self.draft.x, self.draft.y) if place in places]
        self.cursor.index = max(chosen, default=0)  # which scrolls that column into view
        self.cursor.index = self.cells.left
        self.changed()
        typing = self.sheet.typing
        if typing:
            self.cursor = Cursor(typing.row, places.index(typing.place))
            self.focus_on("cell")
            self.fresh = False
        elif self.verdict.answers:
            self.focus_on("answer 0")
        else:
            self.focus_on("use" if self.verdict.dataset else "cell")

    def describe(self) -> Page:
        table = self.draft.table
        cells = Padded(self.grid(), 0, least=min(420, self.view.width - 48))
        body: Part = Beside(cells, Stack(self.other_tables(), self.points()), shares=(2, 1))
        use = primary(
            "use", tr("Use this table"), partial(tables.use, self.session, self.verdict.dataset)
        )
        use.enabled = self.verdict.dataset is not None
        if self.verdict.answers:
            body = Stack(self.question(), cells)
        return Page(table.name, body, lead=self.hint(), tools=self.tools(), primary=use)

    def grid(self) -> Cells:
        table = self.draft.table
        cursor = self.cursor
        typing = self.sheet.typing
        text = typing.text if typing else table.text_at(cursor.row, cursor.place_in(table))
        column = table.columns[cursor.index].title
        label = tr("{column}, row {row}", column=column, row=table.block.row_number(cursor.row))
        field = CellField("cell", label, text, self.retype, self.step_on, self.go)
        field.labelled = False
        field.size = SMALL
        return Cells(
            self.view.theme,
            self.draft,
            self.verdict.rows,
            cursor,
            self.scrolling,
            self.lit_row,
            field,
            is_typing=typing is not None,
            pick=self.pick,
            press=self.press_cell,
        )

    def other_tables(self) -> Part | None:
        table = self.draft.table
        if len(table.siblings) < 2:
            return None
        shown = tr("Table {n} of {all}", n=table.place_in_file + 1, all=len(table.siblings))
        turner = stepper("table", tr("table"), shown, self.next_table)
        return Stack(turner, Note(whereabouts(table)), gap=4)

    def question(self) -> Part:
        answers = [
            Button(f"answer {index}", label, partial(self.answer, reading), "primary")
            for index, (label, reading) in enumerate(self.verdict.answers)
        ]
        return Card(Stack(Text(self.verdict.text, SMALL), Row(*answers), self.other_tables()))

    def points(self) -> Part:
        dataset = self.verdict.dataset
        if dataset is None:
            return Card(message(self.verdict.text), least=260)
        axes = scatter.axes_for(dataset, *scatter.frame(dataset.points))
        chart = Chart(axes, self.draw_points, about=scatter.about(dataset), least=(240, 170))
        pad = Pad("points", tr("The points"), chart, on_press=self.press_point, tabs=False)
        pad.slides = False
        return titled(tr("The points"), pad, Text(self.verdict.text, SMALL, lines=2))

    def draw_points(self, canvas: Canvas, plot: Plot) -> None:
        if self.verdict.dataset:
            scatter.draw_points(canvas, plot, self.verdict.dataset.points)
        point = self.verdict.point_of(self.lit_row)
        if point:
            at = plot.place(point.x[0], point.y[0])
            canvas.marker(at, 9, None, edge=canvas.theme.accent, edge_width=3)

    def tools(self) -> list[Part | None]:
        table = self.draft.table
        report = self.verdict.rows
        mark = mark_of(report, self.cursor.row)
        is_skipped = mark is not None and not mark.doubt
        leave = Button("leave", tr("Leave row out"), partial(self.decide, False))
        leave.enabled = 0 <= self.cursor.row < table.height and not is_skipped
        keep = Button("keep", tr("Use row"), partial(self.decide, True))
        keep.enabled = mark is not None and (mark.doubt or mark.kind in _CAN_BE_USED)
        marked = Button("marked", tr("Next marked"), self.next_marked, repeats=True)
        marked.enabled = bool(report.skipped or report.doubted)
        add = Button(
            "add", tr("Add a row"), partial(self.go, -len(table.columns), table.height + 1)
        )
        undo = Button("undo", tr("Undo"), self.undo, repeats=True)
        undo.enabled = bool(self.session.sheet_history.past or self.sheet.typing)
        return [self.back_button(), leave, keep, marked, add, undo]

    def menu_items(self) -> list[Button]:
        return [Button("save", tr("Save as CSV"), self.save, enabled=bool(self.verdict.dataset))]

    def hint(self) -> str:
        table = self.draft.table
        if table.lacks_columns:
            return needs_the_file(table)
        return tr("Choose x, the thing you know, and y, the thing to predict. Type over any cell.")

    @property
    def lit_row(self) -> int:
        return self.cursor.row if self.lit is None else self.lit

    @property
    def cells(self) -> CellsView:
        return next(part.view for part in self.layout.scrolling if isinstance(part, Cells))

    def phase(self) -> object:
        return self.draft.table.reading  # which an answer changes

    def refresh(self) -> None:
        self.cursor.keep_in(self.draft.table)
        self.follow_cursor()
        self.fresh = True

    # Moving about

    def handle(self, event: Event) -> None:
        self.filling_in |= self.sheet.typing is not None
        if _ends_typing(event):
            self.enter()
            if not (isinstance(event, Key) and event.name == "Tab"):
                self.filling_in = False
        table = self.draft.table
        pointer = self.view.pointer
        is_over_cells = pointer is not None and self.cells.rect.holds(pointer)
        match event:
            case Key("Tab", backwards) if self.tab_stays(backwards):
                self.tab_on(backwards)
            case Scroll(amount) if is_over_cells or not self.layout.reach:
                self.scrolling.to_row(self.scrolling.top + round(amount))
            case Pasted(text) if not table.height and "\n" in text.strip():
                tables.paste(self.session, text)
            case Pasted(text) if "\t" in text or "\n" in text.strip():
                self.mend(self.cursor.paste(table, text))
            case _:
                super().handle(event)

    def escape(self) -> None:
        """As in a spreadsheet, it drops what is being typed. Redo brings that back."""
        if self.sheet.typing is None:
            self.back()
        elif self.sheet.entered() == self.sheet:
            self.enter()
        else:
            self.undo()

    def turn_page(self, direction: int) -> None:
        self.enter()
        self.go(0, direction * self.cells.down)

    def go(self, across: int, down: int) -> None:
        self.cursor.index += across
        self.cursor.row += down
        self.cursor.keep_in(self.draft.table)
        self.follow_cursor()
        self.focus_on("cell")
        self.changed()
        self.bring_into_view("cell")

    def step_on(self) -> None:
        self.cursor.step_on(self.draft)
        self.go(0, 0)

    def tab_stays(self, backwards: bool) -> bool:
        """Tab must be able to leave the table, which may be very long."""
        if not self.filling_in:
            return False
        if backwards:
            return self.cursor != Cursor(HEADING_ROW, 0)
        return self.cursor.row < self.draft.table.height

    def tab_on(self, backwards: bool) -> None:
        """Through the cells in reading order."""
        width = len(self.draft.table.columns)
        step = -1 if backwards else 1
        down, index = divmod(self.cursor.index + step, width)
        self.go(index - self.cursor.index, down)

    def follow_cursor(self) -> None:
        self.lit = None
        self.scrolling.following = True

    def next_marked(self) -> None:
        report = self.verdict.rows
        marked = np.sort(np.concatenate([*report.skipped.values(), *report.doubted.values()]))
        later = marked[marked > self.cursor.row]
        self.cursor.row = int(later[0] if len(later) else marked[0])
        self.follow_cursor()
        mark = mark_of(report, self.cursor.row)
        if mark and not self.cells.reasons:  # there is no room for it beside the row
            row = self.draft.table.block.row_number(self.cursor.row)
            self.session.notice = tr("Row {row}: {why}.", row=row, why=beside_its_row(mark))

    def press_cell(self, at: Position) -> None:
        self.cursor.row, self.cursor.index = self.cells.under(at)
        self.scrolling.grab(at)
        self.focus_on("cell")

    def press_point(self, at: Position) -> None:
        if self.lit is not None:
            self.cursor.row = self.lit

    def point(self, at: Position) -> None:
        cells = self.cells
        dataset = self.verdict.dataset
        self.lit = None
        if cells.rect.holds(at):
            self.lit, _ = cells.under(at)
        elif dataset and self.plot("points").rect.holds(at):
            distance, index = scatter.nearest(self.plot("points"), dataset.points, at)
            if distance < 24:
                self.lit = int(self.verdict.rows.used[index])
            if self.lit is not None and self.lit not in cells.rows:
                self.scrolling.to_row(self.lit - cells.down // 2)

    def news(self) -> str:
        return self.verdict.text

    def help(self) -> str:
        return tr(
            "The line predicts y from x. Choose them with the buttons above the columns, and type "
            "over a heading to give it a short name.\n\n"
            "A row that is struck out is skipped, and Next marked goes to it. A value far "
            "from the rest is marked, but is used until you leave its row out.\n\n"
            "The arrow keys move between cells, and the last row is always free for a new one. "
            "Your own file is never changed. Save as CSV, in the menu, writes a new one."
        )
