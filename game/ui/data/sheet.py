"""The table itself, beside its points: choose x and y, see what is skipped, and mend it."""

from functools import partial

from game.tables import editing
from game.tables.editing import Cell
from game.tables.table import Table
from game.ui.actions import tables
from game.ui.charts import scatter
from game.ui.charts.titled import message, titled
from game.ui.data.cell_field import CellField
from game.ui.data.cells import Cells
from game.ui.data.controls import SheetControls
from game.ui.kit.buttons import Button, primary, stepper
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Beside, Card, Padded, Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.page import Page
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart, Pad
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position
from game.ui.kit.theme import SMALL
from game.ui.places import InSheet
from game.ui.session import Session
from game.words.data import (
    beside_its_row,
    cell_text,
    column_title,
    needs_the_file,
    table_name,
    whereabouts,
)
from game.words.language import tr, tr_count


class SheetScreen(SheetControls):
    def __init__(self, session: Session, place: InSheet) -> None:
        super().__init__(session, place)
        last_chosen = max(self.draft.x or 0, self.draft.y or 0)
        self.scrolling.followed = Cell(0, editing.across_of(self.table, last_chosen))
        self.selection.go_to(Cell(0, self.cells.left))  # once that column has scrolled into view
        self.changed()
        bookmark = self.sheet.bookmark
        typed_cell = self.sheet.cell_being_typed
        if typed_cell and self.sheet.typing:
            self.caret = len(self.sheet.typing.text)
            self.go_to(typed_cell)
        else:
            if bookmark:
                self.go_to(Cell(bookmark.line, editing.across_of(self.table, bookmark.place)))
            self.offer_what_is_next()
        if bookmark:
            self.selection.tabbed_from = bookmark.tabbed_from

    def offer_what_is_next(self) -> None:
        verdict = self.verdict
        if verdict.rows.to_ask_about:
            self.point_out(verdict.rows.to_ask_about[0])
        if verdict.answers:
            self.focus_on("answer 0")
        else:
            self.focus_on("use" if verdict.dataset else "cell")

    def answer(self, table: Table) -> None:
        self.mend(table)
        self.offer_what_is_next()

    def describe(self) -> Page:
        table = self.table
        cells = Padded(self.grid(), 0, least=min(420, self.view.width - 48))
        asks = bool(self.verdict.answers)
        side = self.question() if asks else Stack(self.other_tables(), self.points())
        body: Part = Beside(cells, side, shares=(2, 1))
        use = primary("use", tr("Use this table"), self.use)
        use.enabled = self.verdict.dataset is not None or self.sheet.typing is not None
        if asks and self.view.upright and table.origin != "typed":  # typing must not be jolted
            body = Stack(side, cells)
        elif asks and self.view.upright:
            use.enabled = True  # it leads down to the question
        return Page(table_name(table), body, lead=self.hint(), tools=self.tools(), primary=use)

    def use(self) -> None:
        if self.verdict.dataset:
            tables.use(self.session, self.verdict.dataset)
        elif self.verdict.answers:
            self.focus_on("answer 0")
            self.bring_into_view("answer 1")

    def grid(self) -> Cells:
        table = self.table
        cursor = self.selection.cursor
        typing = self.sheet.typing
        column = editing.column_at(table, cursor.across)
        text = typing.text if typing else cell_text(table, column, editing.text_at(table, cursor))
        row = table.row_number(editing.row_at(table, cursor.line))
        label = tr("{column}, row {row}", column=column_title(column), row=row)
        field = CellField("cell", label, text, self.retype, caret=self.caret if typing else None)
        field.labelled = False
        field.size = SMALL
        return Cells(
            self.view.theme,
            self.draft,
            self.verdict.rows,
            self.selection,
            self.scrolling,
            self.lit_line,
            field,
            pick=self.pick,
            press=self.press_cell,
            drag=self.drag_over_cells,
        )

    def other_tables(self) -> Part | None:
        table = self.table
        if len(table.siblings) < 2:
            return None
        shown = tr("Table {n} of {all}", n=table.place_in_file + 1, all=len(table.siblings))
        turner = stepper("table", tr("table"), shown, self.next_table)
        return Stack(turner, Note(whereabouts(table)), gap=4)

    def question(self) -> Part:
        answers = [
            Button(f"answer {index}", label, partial(self.answer, table), "primary")
            for index, (label, table) in enumerate(self.verdict.answers)
        ]
        return Card(
            Stack(Text(self.verdict.text), *answers, self.other_tables(), centred=True), least=260
        )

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
        point = self.verdict.point_of(editing.row_at(self.table, self.lit_line))
        if point:
            at = plot.place(point.x[0], point.y[0])
            canvas.marker(at, 9, None, edge=canvas.theme.accent, edge_width=3)

    def tools(self) -> list[Part | None]:
        report = self.verdict.rows
        lines = len(self.selected_lines)
        mark = self.mark
        undo = Button("undo", tr("Undo"), self.undo, repeats=True)
        undo.enabled = bool(self.session.sheet_history.past or self.sheet.typing)
        delete = Button(
            "delete", tr_count("Delete row", "Delete {n} rows", lines or 1), self.delete_rows
        )
        delete.enabled = lines > 0
        decide = Button("leave", tr("Leave out"), partial(self.decide, False), enabled=lines > 0)
        if mark and not mark.doubt:
            decide = Button("keep", tr("Use row"), partial(self.decide, True))
        marked = Button("marked", tr("Next marked"), self.explain_next, repeats=True)
        marked.enabled = bool(report.skipped or report.doubted)
        column = Button("column", tr("Add a column"), self.add_column)
        buttons = [undo, column, delete, decide, marked]
        for button in buttons:
            button.takes_focus = False  # so that the keys still go to the cells
        return [self.back_button(), *buttons]

    def menu_items(self) -> list[Button]:
        history = self.session.sheet_history
        return [
            Button("save", tr("Save as CSV"), self.save, enabled=bool(self.table.exists.any())),
            Button("add", tr("Add a row"), self.add_row),
            Button("redo", tr("Redo"), self.redo, enabled=bool(history.future)),
        ]

    def hint(self) -> str:
        table = self.table
        if table.lacks_columns:
            return needs_the_file(table)
        if table.origin != "typed" or self.sheet.is_picked:
            return tr(
                "Choose x, the thing you know, and y, the thing to predict. Type over any cell."
            )
        if self.view.touching:
            return tr("Type the headings, then the numbers. Press Enter after each.")
        return tr(
            "Type the headings, then the numbers. Tab goes across, and Enter to the next row."
        )

    @property
    def lit_line(self) -> int:
        return self.selection.cursor.line if self.lit is None else self.lit

    def phase(self) -> object:
        return self.table.reading  # which an answer changes

    def refresh(self) -> None:
        self.selection.keep_in(self.table)
        self.lit = None

    def explain_next(self) -> None:
        self.next_marked()
        if self.mark and not self.cells.reasons:  # there is no room for it beside the row
            row = self.table.row_number(editing.row_at(self.table, self.selection.cursor.line))
            self.session.notice = tr("Row {row}: {why}.", row=row, why=beside_its_row(self.mark))

    def press_point(self, at: Position) -> None:
        if self.lit is not None:
            self.point_out(editing.row_at(self.table, self.lit))

    def point(self, at: Position) -> None:
        cells = self.cells
        dataset = self.verdict.dataset
        self.lit = None
        if cells.rect.holds(at):
            self.lit = cells.under(at).line
        elif dataset and self.plot("points").rect.holds(at) and not self.dragging:
            distance, index = scatter.nearest(self.plot("points"), dataset.points, at)
            if distance < 24:
                self.lit = editing.line_of(self.table, int(self.verdict.rows.used[index]))
            if self.lit is not None and self.lit not in cells.lines and not self.sheet.typing:
                self.scrolling.to_line(self.lit - cells.down // 2)

    def news(self) -> str:
        return self.verdict.text

    def help(self) -> str:
        return tr(
            "The line predicts y from x. Choose them with the buttons above the columns.\n\n"
            "The keys work as in a spreadsheet, and so do copy, cut and paste. F2 or a double "
            "click edits a cell. The last row and the last column are always free. Tab leaves the "
            "table from that column.\n\n"
            "A row that is struck out is skipped, and Use row puts it back. A value far from the "
            "rest is marked, but is used until you leave its row out.\n\n"
            "Your own file is never changed. Save as CSV, in the menu, writes a new one."
        )
