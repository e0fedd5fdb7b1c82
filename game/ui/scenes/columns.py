"""Choosing x and y from a table, and its sheet and decimal mark where those are in doubt."""

import math
from functools import partial

from pygame import FRect

from game import Problem
from game.model import datasets
from game.model.tables.table import ChooseDecimal, Column, Table
from game.ui.canvas import Canvas
from game.ui.layout import REST, columns, inset, rows
from game.ui.scene import Scene
from game.ui.session import Session
from game.ui.theme import BODY, BUTTON, HEADING, PAD, SMALL, TITLE
from game.ui.widgets import Button, Control, Stepper, choices, pager

_MARKS = {".": "Point: 1,234.5", ",": "Comma: 1.234,5"}


class Screen(Scene):
    first_focus = "Use these columns"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert session.question
        self.home = session.home
        self.open(session.question.table, session.question.x, session.question.y)

    def open(self, table: Table, x: Column | None = None, y: Column | None = None) -> None:
        spare = [column for column in table.numeric if column not in (x, y)]
        self.table, self.page, self.asked_mark = table, 0, False
        self.picked = {"x": x or next(iter(spare), None), "y": y or next(reversed(spare), None)}
        self.try_it()

    def try_it(self) -> None:
        x, y, self.dataset = self.picked["x"], self.picked["y"], None
        try:
            if x is None or y is None:
                raise Problem("A line needs two columns of numbers.")
            self.dataset = datasets.from_table(self.table, x, y)
            self.outcome = f"Predict {y.title} from {x.title}.\n\n{self.dataset.tally}"
        except ChooseDecimal as question:
            self.asked_mark = True
            self.outcome = f"{question.doubt} Choose the decimal mark below."
        except Problem as problem:
            self.outcome = str(problem)

    def pick(self, axis: str, column: Column) -> None:
        other = "y" if axis == "x" else "x"
        if self.picked[other] is column:
            self.picked[other] = self.picked[axis]
        self.picked[axis] = column
        self.try_it()

    def pick_mark(self, mark: str) -> None:
        self.table.decimal = mark
        self.try_it()

    def turn_to(self, page: int) -> None:
        self.page = page

    def next_sheet(self, direction: int) -> None:
        """Sheets with no table on them are passed over."""
        names = self.table.sheets
        for step in range(1, len(names)):
            name = names[(names.index(self.table.sheet) + step * direction) % len(names)]
            try:
                return self.open(Table(self.table.path, name, self.table.decimal))
            except Problem:
                continue

    def layout(
        self,
    ) -> tuple[FRect, list[tuple[Column, list[FRect]]], FRect, int, FRect, list[FRect]]:
        listing, side = columns(self.body, REST, 380)
        area, footer = rows(inset(listing, PAD), REST, BUTTON)
        per_page = int(area.h // 44)
        pages = math.ceil(len(self.table.columns) / per_page)
        shown = self.table.columns[self.page % pages * per_page :][:per_page]
        lines = [
            (
                column,
                columns(FRect(area.x, area.y + 44 * i, area.w, 38), 52, 52, 4, REST, REST, gap=6),
            )
            for i, column in enumerate(shown)
        ]
        return listing, lines, footer, pages, side, rows(inset(side, PAD), REST, BUTTON, BUTTON, 54)

    def controls(self) -> list[Control]:
        _, lines, footer, pages, _, (_, mark, sheet, use) = self.layout()
        table, dataset = self.table, self.dataset
        controls: list[Control] = []
        for column, cells in lines:
            for axis, cell in zip("xy", cells if column.holds == "numbers" else [], strict=False):
                style = "chosen" if self.picked[axis] is column else "plain"
                controls.append(
                    Button(
                        f"{axis} {column.place}",
                        cell,
                        partial(self.pick, axis, column),
                        axis,
                        style,
                    )
                )
        controls += pager(columns(footer, 240, REST)[0], self.page % pages, pages, self.turn_to)
        if self.asked_mark:
            controls += choices(mark, _MARKS, table.decimal, self.pick_mark)
        if len(table.sheets) > 1:
            controls.append(Stepper("Sheet", sheet, f"Sheet: {table.sheet}", self.next_sheet))
        finish = partial(self.session.use, dataset)
        return [
            *controls,
            Button("Use these columns", use, finish, style="primary", enabled=bool(dataset)),
        ]

    def status(self) -> str:
        return "Choose x, the thing you know, and y, the thing to predict."

    def help(self) -> str:
        return (
            "The line predicts y from x, and both must be columns of numbers. Rows that lack "
            "either are skipped. The other columns can join in at the lab's last step."
        )

    def paint(self, canvas: Canvas) -> None:
        theme, row = canvas.theme, self.header
        listing, lines, _, _, side, (outcome, *_) = self.layout()
        canvas.text(f"Columns of {self.table.name}", row.midleft, TITLE, bold=True, width=row.w)
        canvas.box(listing, theme.card)
        for column, (first, _, _, name, values) in lines:
            usable = column.holds == "numbers"
            if not usable:
                canvas.text(
                    column.holds,
                    (first.right + 3, first.centery),
                    SMALL,
                    theme.faint,
                    align="centre",
                )
            canvas.text(
                column.title,
                name.midleft,
                BODY,
                theme.text if usable else theme.faint,
                width=name.w,
            )
            canvas.text(
                "   ".join(column.sample[:3]), values.midleft, SMALL, theme.faint, width=values.w
            )
        canvas.box(side, theme.card)
        canvas.paragraph(self.outcome, outcome, HEADING, theme.text if self.dataset else theme.warm)
