"""Choosing x and y from a table, and its sheet and decimal mark where those are in doubt."""

import math
from functools import partial
from typing import NamedTuple

from game import Problem
from game.model.data import datasets
from game.model.data.column import Column
from game.model.data.table import Choose, Table
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, BUTTON, HEADING, PAD, SMALL, TITLE
from game.ui.kit.widgets import Button, Control, Stepper, choices, pager
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.data import HOLDS, tally
from game.words.numbers import exact
from game.words.problems import explain

_MARKS = {".": "Point: 1,234.5", ",": "Comma: 1.234,5"}


class Layout(NamedTuple):
    listing: Rect
    lines: dict[Column, Rect]
    footer: Rect
    pages: int
    aside: Rect
    outcome: Rect
    sample: Rect
    mark: Rect
    sheet: Rect
    use: Rect


class ColumnsScreen(Screen):
    first_focus = "use"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert session.question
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
            self.outcome = f"Predict {y.title} from {x.title}.\n\n{tally(self.dataset)}"
        except Choose as question:
            self.asked_mark = True
            self.outcome = (
                "In column {name}, {cell} could mean {small} or {large}. "
                "Choose the decimal mark below.".format(**question.blanks)
            )
        except Problem as problem:
            self.outcome = explain(problem)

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

    def layout(self) -> Layout:
        listing, aside = columns(self.view.body, REST, 400)
        area, footer = rows(listing.inset(PAD), REST, BUTTON)
        per_page = int(area.h // 44)
        shown = (
            self.table.columns[self.page * per_page :][:per_page] or self.table.columns[:per_page]
        )
        height = min(area.h / min(per_page, len(self.table.columns)), 110)
        lines = dict(zip(shown, rows(area, *[height] * len(shown), gap=0), strict=True))
        pages = math.ceil(len(self.table.columns) / per_page)
        return Layout(
            listing,
            lines,
            footer,
            pages,
            aside,
            *rows(aside.inset(PAD), 170, REST, BUTTON, BUTTON, 54),
        )

    def controls(self) -> list[Control]:
        layout, table, dataset = self.layout(), self.table, self.dataset
        controls: list[Control] = []
        for column, line in layout.lines.items():
            for axis, cell in zip(
                "xy", _cells(line) if column.holds == "numbers" else [], strict=False
            ):
                style = "chosen" if self.picked[axis] is column else "plain"
                pick = partial(self.pick, axis, column)
                controls.append(Button(f"{axis} {column.place}", cell, axis, pick, style))
        page = self.page if self.page < layout.pages else 0
        controls += pager(columns(layout.footer, 240, REST)[0], page, layout.pages, self.turn_to)
        if self.asked_mark:
            controls += choices("mark", layout.mark, _MARKS, table.decimal, self.pick_mark)
        if len(table.sheets) > 1:
            controls.append(
                Stepper("sheet", layout.sheet, f"Sheet: {table.sheet}", self.next_sheet)
            )
        use = Button(
            "use",
            layout.use,
            "Use these columns",
            partial(self.session.use, dataset),
            style="primary",
        )
        use.enabled = dataset is not None
        return [*controls, use]

    def status(self) -> str:
        return "Choose x, the thing you know, and y, the thing to predict."

    def help(self) -> str:
        return (
            "The line predicts y from x, and both must be columns of numbers. Rows that lack "
            "either are skipped. The other columns can join in at the lab's last step."
        )

    def paint(self, canvas: Canvas) -> None:
        theme, row, layout = canvas.theme, self.view.header, self.layout()
        canvas.text(f"Columns of {self.table.name}", row.mid_left, TITLE, bold=True, width=row.w)
        canvas.box(layout.listing, theme.card)
        for column, line in layout.lines.items():
            first, _, name, values = _cells(line)
            canvas.rule((line.x, line.bottom), (line.right, line.bottom), theme.grid)
            ink = theme.text if column.holds == "numbers" else theme.faint
            if column.holds != "numbers":
                canvas.text(
                    HOLDS[column.holds], (first.right + 5, first.mid_y), SMALL, ink, align="centre"
                )
            canvas.text(column.title, name.mid_left, HEADING - 1, ink, width=name.w)
            examples = "    ".join(column.sample[:3])
            canvas.text(examples, values.mid_left, BODY, theme.faint, width=values.w)

        canvas.box(layout.aside, theme.card)
        if self.dataset is None:
            canvas.paragraph(self.outcome, layout.outcome.union(layout.sample), HEADING, theme.warm)
            return
        canvas.paragraph(self.outcome, layout.outcome, HEADING)
        # The numbers as they were understood, so that a misreading would show.
        points = self.dataset.points
        pairs = [
            ("x as read", "y as read"),
            *zip(map(exact, points.x[:16]), map(exact, points.y), strict=False),
        ]
        for pair, line in zip(
            pairs, rows(layout.sample, *[28] * int(layout.sample.h // 28), gap=0), strict=False
        ):
            for text, cell in zip(pair, columns(line, REST, REST), strict=True):
                canvas.text(
                    text,
                    cell.mid_right,
                    BODY,
                    theme.faint,
                    align="right",
                    bold=pair is pairs[0],
                    width=cell.w,
                )


def _cells(line: Rect) -> list[Rect]:
    return columns(line.inset(0, (line.h - 36) / 2), 52, 52, REST, REST)
