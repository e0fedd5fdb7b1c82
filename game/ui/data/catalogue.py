"""Choosing the data: generated, built in, or your own."""

import math
from dataclasses import replace
from functools import cache, partial

from game.maths.floats import Range
from game.maths.line import Line, Points
from game.model.data import datasets
from game.model.play.puzzle import scattered_around, x_and_noise
from game.settings import GENERATED
from game.ui.charts.thumbnail import DataButton
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, grid, rows
from game.ui.kit.theme import HEADING, TITLE
from game.ui.kit.widgets import Button, Control, chosen_if
from game.ui.places import Place
from game.ui.screen import Screen
from game.ui.session import Session

_GENERATED = datasets.About("Generated", teaser="Around a secret line, new in every round")


@cache
def _points(name: str) -> Points:
    if name != GENERATED:
        return datasets.glimpse(name)
    return scattered_around(Line(0, 1), x_and_noise(1, 30, Range(-4, 4), 1.2)).points


class CatalogueScreen(Screen):
    title = "Choose the data"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        # A round on data whose answer has been seen is won by remembering, so that comes last.
        named = sorted(datasets.built_in().items(), key=lambda entry: entry[0] in session.seen)
        self.abouts = {GENERATED: _GENERATED, **dict(named)}
        self.current = datasets.identity(session.match.dataset)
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
                "answer seen" if name in session.seen else "",
            )
            for (name, about), card in zip(
                self.abouts.items(), grid(area, count, across), strict=True
            )
        ]
        _, file, blank, sheet = columns(own, 190, REST, REST, REST)
        source = session.match.dataset and session.match.dataset.source
        reopen = Button("sheet", sheet, "See and mend this table", session.reopen_sheet)
        reopen.enabled = bool(source)
        if session.drafts and session.drafts[-1].table.mends:
            reopen = replace(reopen, label="Back to your table", enabled=True)
            reopen.action = partial(session.open_over, Place.SHEET)
        return [
            *cards,
            Button("file", file, "Open a file…", session.choose_file),
            Button("blank", blank, "Type a new table", session.blank_sheet),
            reopen,
        ]

    def choose(self, name: str) -> None:
        if name == GENERATED:
            self.session.use(None)
        else:
            self.session.open_file(name)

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
