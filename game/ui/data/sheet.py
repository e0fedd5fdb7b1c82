"""The table itself, beside its points: choose x and y, see what is skipped, and mend it."""

from functools import partial

import numpy as np

from game.ui.actions import tables
from game.ui.charts import scatter
from game.ui.charts.card import Card, draw_card, draw_message
from game.ui.data.cells_view import CellsView, draw_cells, mark_of
from game.ui.data.cursor import CellField, Cursor
from game.ui.data.editor import SheetEditor
from game.ui.kit.canvas import Canvas
from game.ui.kit.events import Event, Key, Pasted, Press, Scroll
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import BODY, TITLE
from game.ui.kit.widgets import Button, Control, Pad, Stepper, chosen_if
from game.ui.places import InSheet
from game.ui.session import Session
from game.words.data import needs_the_file, whereabouts


def _ends_typing(event: Event) -> bool:
    match event:
        case Key(name):
            return name not in ("Backspace", "Delete", " ")
        case Pasted(text):
            return "\t" in text or "\n" in text.strip()
    return isinstance(event, Press | Scroll)


class SheetScreen(SheetEditor):
    title = "The table"

    def __init__(self, session: Session, place: InSheet) -> None:
        super().__init__(session, place)
        self.lit: int | None = None  # the row that is pointed at
        chosen = [i for i, c in enumerate(self.draft.table.columns) if c.place in self.draft[1:]]
        cells = self.layout()[1]
        self.scrolling.to_column(cells, max(chosen, default=0) + 1 - cells.across)
        self.cursor.index = self.scrolling.left
        self.focus_on(
            "answer 0" if self.verdict.answers else "use" if self.verdict.dataset else "cell"
        )
        if typing := self.sheet.typing:
            places = [column.place for column in self.draft.table.columns]
            self.cursor = Cursor(typing.row, places.index(typing.place))
            self.go(0, 0)
            self.fresh = False

    def phase(self) -> object:
        return self.draft.table.reading  # which an answer changes

    def refresh(self) -> None:
        self.cursor.keep_in(self.draft.table)
        self.follow_cursor()
        self.fresh = True

    def layout(self) -> tuple[Rect, CellsView, Rect, Card, list[Rect]]:
        """The x and y buttons, the cells, the tools, the points, and the rows below the points."""
        view = self.view
        left, right = columns(view.body, REST, 420)
        picks, cells, tools = rows(left, view.button, REST, view.button, gap=6)
        points, *below = rows(right, REST, 84, view.button + 14)
        height = view.button if view.finger else 34
        return (
            picks,
            CellsView(cells, self.draft.table, self.scrolling.top, self.scrolling.left, height),
            tools,
            Card(points, view.fine),
            below,
        )

    def plot(self) -> Plot | None:
        dataset = self.verdict.dataset
        return self.layout()[3].plot(*scatter.frame(dataset.points)) if dataset else None

    def controls(self) -> list[Control]:
        picks, cells, tools, _, (_, last) = self.layout()
        table, verdict, cursor = self.draft.table, self.verdict, self.cursor
        controls: list[Control] = [
            Pad(
                "cells",
                cells.rect,
                "The cells",
                self.press_cell,
                partial(self.scrolling.drag, cells),
                repeats=True,
                tabs=False,
            )
        ]
        if plot := self.plot():
            controls.append(Pad("points", plot.rect, "The points", self.press_point, tabs=False))
        for column, strip in cells.shown:
            halves = columns(
                picks._replace(x=strip.x + 4, w=min(strip.w - 8, 150)), REST, REST, gap=4
            )
            for axis, half in zip("xy", halves if column.holds != "words" else [], strict=False):
                lit = chosen_if(getattr(self.draft, axis) == column.place)
                controls.append(
                    Button(
                        f"{axis} {column.place}",
                        half,
                        axis,
                        partial(self.pick, axis, column.place),
                        lit,
                    )
                )
        if cells.across < len(table.columns):
            label = f"{cells.left + 1}–{cells.left + cells.across} of {len(table.columns)}"
            slide = partial(self.scrolling.slide, cells)
            controls.append(Stepper("columns", columns(picks, REST, 196)[1], label, slide))
        if rect := cells.cell(cursor.row, cursor.index):
            name = f"{table.columns[cursor.index].title}, row {table.block.row_number(cursor.row)}"
            typing = self.sheet.typing
            text = typing.text if typing else table.text_at(cursor.row, cursor.place_in(table))
            controls.append(CellField("cell", rect, name, text, self.retype, self.step_on, self.go))
        controls += self._tools(tools)
        if len(table.siblings) > 1:
            label = f"Table {table.place_in_file + 1} of {len(table.siblings)}"
            controls.append(
                Stepper("table", columns(self.view.header, REST, 420)[1], label, self.next_table)
            )
        answers = zip(verdict.answers, columns(last, REST, REST), strict=False)
        for index, ((label, reading), cell) in enumerate(answers):
            controls.append(
                Button(f"answer {index}", cell, label, partial(self.answer, reading), "primary")
            )
        if not verdict.answers:
            use = partial(tables.use, self.session, verdict.dataset)
            controls.append(
                Button("use", last, "Use this table", use, "primary", enabled=bool(verdict.dataset))
            )
        return controls

    def _tools(self, row: Rect) -> list[Control]:
        decide, keep, marked, add, undo, save = columns(row, 150, 100, 150, REST, 84, REST, gap=6)
        table, report, at = self.draft.table, self.verdict.rows, self.cursor.row
        mark, real = mark_of(report, at), 0 <= at < table.height
        can_undo = bool(self.session.sheet_history.past or self.sheet.typing)
        usable = mark is not None and (
            mark.doubt or mark.kind in ("left_out", "summary", "comment", "too_long")
        )
        return [
            Button(
                "leave",
                decide,
                "Leave row out",
                partial(self.decide, False),
                enabled=real and not (mark and not mark.doubt),
            ),
            Button("keep", keep, "Use row", partial(self.decide, True), enabled=usable),
            Button(
                "marked",
                marked,
                "Next marked",
                self.next_marked,
                repeats=True,
                enabled=bool(report.skipped or report.doubted),
            ),
            Button(
                "add", add, "Add a row", partial(self.go, -len(table.columns), table.height + 1)
            ),
            Button("undo", undo, "Undo", self.undo, repeats=True, enabled=can_undo),
            Button("save", save, "Save as CSV", self.save, enabled=bool(self.verdict.dataset)),
        ]

    # Moving about

    def handle(self, event: Event) -> None:
        if _ends_typing(event):
            self.enter()
        match event:
            case Scroll(amount):
                self.scrolling.to_row(self.layout()[1], self.scrolling.top + round(amount))
            case Pasted(text) if not self.draft.table.height and "\n" in text.strip():
                tables.paste(self.session, text)
            case Pasted(text) if "\t" in text or "\n" in text.strip():
                self.mend(self.cursor.paste(self.draft.table, text))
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

    def page(self, direction: int) -> None:
        self.enter()
        self.go(0, direction * self.layout()[1].down)

    def go(self, across: int, down: int) -> None:
        self.cursor.index, self.cursor.row = self.cursor.index + across, self.cursor.row + down
        self.cursor.keep_in(self.draft.table)
        self.follow_cursor()
        self.focus_on("cell")

    def step_on(self) -> None:
        self.cursor.step_on(self.draft)
        self.go(0, 0)

    def follow_cursor(self) -> None:
        self.lit = None
        self.scrolling.follow(self.layout()[1], self.cursor)

    def next_marked(self) -> None:
        marked = np.sort(
            np.concatenate([*(self.verdict.rows.skipped | self.verdict.rows.doubted).values()])
        )
        self.cursor.row = int(marked[marked.searchsorted(self.cursor.row, "right") % len(marked)])
        self.follow_cursor()

    def press_cell(self, at: Position) -> None:
        self.cursor.row, self.cursor.index = self.layout()[1].under(at)
        self.scrolling.grab(at)
        self.focus_on("cell")

    def press_point(self, at: Position) -> None:
        if self.lit is not None:
            self.cursor.row = self.lit

    def point(self, at: Position) -> None:
        cells, plot, dataset = self.layout()[1], self.plot(), self.verdict.dataset
        self.lit = cells.under(at)[0] if cells.rect.holds(at) else None
        if plot and dataset and plot.rect.holds(at):
            distance, index = scatter.nearest(plot, dataset.points, at)
            self.lit = int(self.verdict.rows.used[index]) if distance < 24 else None
            if self.lit is not None and self.lit not in cells.rows:
                self.scrolling.to_row(cells, self.lit - cells.down // 2)

    def news(self) -> str:
        return self.verdict.text

    def status(self) -> str:
        if self.draft.table.lacks_columns:
            return needs_the_file(self.draft.table)
        return (
            "Choose x, the thing you know, and y, the thing to predict. "
            "Type over any cell or heading."
        )

    def help(self) -> str:
        return (
            "The line predicts y from x. Choose them with the buttons above the columns, and type "
            "over a heading to give it a short name.\n\n"
            "A row that is struck out is skipped, and its reason stands beside it. A value far "
            "from the rest is marked, but is used until you leave its row out.\n\n"
            "The arrow keys move between cells, and the last row is always free for a new one. "
            "Your own file is never changed. Save as CSV writes a new one."
        )

    def paint(self, canvas: Canvas) -> None:
        theme, verdict, table = canvas.theme, self.verdict, self.draft.table
        _, cells, _, card, (words, _) = self.layout()
        header = self.view.header
        name = canvas.text(
            table.name, header.mid_left, TITLE, bold=True, width=440 if table.siblings else header.w
        )
        if table.siblings:
            canvas.text(
                whereabouts(table),
                (name.right + 16, name.mid_y + 3),
                BODY,
                theme.faint,
                width=header.right - name.right - 450,
            )
        row = self.cursor.row if self.lit is None else self.lit
        cursor = self.cursor
        typing_in = cursor.row if self.sheet.typing else None
        marks = tuple(None if r == typing_in else mark_of(verdict.rows, r) for r in cells.rows)
        draw_cells(canvas, cells, marks, self.draft[1:], row, (cursor.row, cursor.index))
        if not (verdict.dataset and (plot := self.plot())):
            canvas.box(card.rect.union(words), theme.card)
            return draw_message(canvas, card.rect.union(words), verdict.text)
        draw_card(canvas, card, "The points")
        scatter.draw_data_axes(canvas, plot, verdict.dataset)
        scatter.draw_points(canvas, plot, verdict.dataset.points)
        if point := verdict.point_of(row):
            canvas.marker(
                plot.place(point.x[0], point.y[0]), 9, None, edge=theme.accent, edge_width=3
            )
        canvas.box(words, theme.card)
        canvas.paragraph(verdict.text, words.inset(12, 4), BODY, centred=True)
