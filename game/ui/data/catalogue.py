"""Choosing the data: generated, built in, or your own."""

import math
from functools import cache, partial

from game.maths.floats import Range
from game.maths.line import Line, Points
from game.model.data import datasets
from game.model.play.puzzle import scattered_around, x_and_noise
from game.settings import GENERATED
from game.ui.actions import tables
from game.ui.charts.thumbnail import DataButton
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, grid, rows
from game.ui.kit.rect import Rect
from game.ui.kit.theme import HEADING, TITLE
from game.ui.kit.widgets import Button, Control, chosen_if, nothing
from game.ui.places import AtCatalogue, InSheet
from game.ui.screen import Screen
from game.ui.session import Session

_GENERATED = datasets.About("Generated", teaser="Around a secret line, new in every round")


@cache
def _points(name: str) -> Points:
    if name != GENERATED:
        return datasets.glimpse(name)
    return scattered_around(Line(0, 1), x_and_noise(1, 30, Range(-4, 4), 1.2)).points


class CatalogueScreen(Screen[AtCatalogue]):
    title = "Choose the data"

    def __init__(self, session: Session, place: AtCatalogue) -> None:
        super().__init__(session, place)
        self.seen = session.record.seen
        self.dataset = tables.data_in_use(session)
        # A round on data whose answer has been seen is won by remembering, so that comes last.
        named = sorted(datasets.built_in().items(), key=lambda entry: entry[0] in self.seen)
        self.abouts = {GENERATED: _GENERATED, **dict(named)}
        self.current = datasets.identity(self.dataset)
        self.focus_on(self.current if self.current in self.abouts else "file")

    def controls(self) -> list[Control]:
        session, count = self.session, len(self.abouts)
        area, own = rows(self.view.body, REST, self.view.button + 12)
        across = 4 if area.h > 700 else math.ceil(count / max(2, round((count / 3) ** 0.5)))
        cards: list[Control] = [
            DataButton(
                name,
                card,
                about.title,
                partial(self.choose, name),
                chosen_if(name == self.current),
                _points(name),
                about.teaser,
                "already seen" if name in self.seen else "",
            )
            for (name, about), card in zip(
                self.abouts.items(), grid(area, count, across), strict=True
            )
        ]
        _, file, blank, sheet = columns(own, 190, REST, REST, REST)
        return [
            *cards,
            Button("file", file, "Open a file…", partial(tables.choose_file, session)),
            Button("blank", blank, "Type a new table", partial(tables.blank_sheet, session)),
            self._way_to_sheet(sheet),
        ]

    def _way_to_sheet(self, rect: Rect) -> Button:
        sheet = self.session.record.sheet
        source = self.dataset.source if self.dataset else None
        if sheet and (sheet.is_made_here or source is None):
            back = partial(self.session.open_over, InSheet(sheet))
            return Button("sheet", rect, "Back to your table", back)
        label = "See and mend this table"
        if source is None:
            return Button("sheet", rect, label, nothing, enabled=False)
        return Button(
            "sheet", rect, label, partial(tables.open_sheet, self.session, source.draft())
        )

    def choose(self, name: str) -> None:
        tables.use(self.session, datasets.named(name))

    def status(self) -> str:
        return "You can also drop a spreadsheet here, or paste cells from one."

    def help(self) -> str:
        return (
            "Choose a data set by its card.\n\nYour own needs two columns of numbers. Open or drop "
            "a CSV, text, Excel or OpenDocument file, paste cells, or type them into a new table. "
            "A saved lab opens in the same way."
        )

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.title, self.view.header.mid_left, TITLE, bold=True)
        own = rows(self.view.body, REST, self.view.button + 12)[1]
        canvas.text("Or use your own", own.mid_left, HEADING, bold=True)
