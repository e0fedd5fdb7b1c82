"""Choosing the data: generated, built in, or your own."""

from functools import cache, partial

from game.maths.floats import Range
from game.maths.line import Line, Points
from game.model.data import datasets
from game.model.data.named import named
from game.model.play.puzzle import scattered_around, x_and_noise
from game.settings import GENERATED
from game.ui.actions import tables
from game.ui.charts.thumbnail import DataButton
from game.ui.kit.buttons import Button
from game.ui.kit.groups import Grid, Row, Stack
from game.ui.kit.page import Page
from game.ui.kit.part import nothing
from game.ui.places import AtCatalogue, InSheet
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.language import tr, worded


@cache  # or each frame would read every file
def _points(name: str) -> Points:
    if name != GENERATED:
        return datasets.glimpse(name)
    return scattered_around(Line(0, 1), x_and_noise(1, 30, Range(-4, 4), 1.2)).points


class CatalogueScreen(Screen[AtCatalogue]):
    def __init__(self, session: Session, place: AtCatalogue) -> None:
        super().__init__(session, place)
        self.seen = session.record.seen
        self.dataset = tables.data_in_use(session)
        self.current = datasets.identity(self.dataset)
        # A round on data whose answer has been seen is won by remembering, so that comes last.
        self.names = [GENERATED, *sorted(datasets.built_in(), key=self.seen.__contains__)]
        self.focus_on(self.current if self.current in self.names else "file")

    def describe(self) -> Page:
        session = self.session
        own = [
            Button("file", tr("Open a file…"), partial(tables.choose_file, session), stretch=1),
            Button(
                "blank", tr("Type a new table"), partial(tables.blank_sheet, session), stretch=1
            ),
            self.way_to_sheet(),
        ]
        cards = Grid([self.card(name) for name in self.names], 150 if self.view.narrow else 175)
        heading = tr("Choose the data")
        lead = tr("You can also drop a spreadsheet here, or paste cells from one.")
        if self.view.upright:
            return Page(heading, Stack(Row(*own), cards), tools=[self.back_button()])
        return Page(heading, cards, lead=lead, tools=[self.back_button(), *own])

    def card(self, name: str) -> DataButton:
        teaser = tr("Around a secret line, new in every round")
        about = datasets.built_in().get(name, datasets.About(tr("Generated"), teaser=teaser))
        return DataButton(
            name,
            worded(about.title),
            partial(self.choose, name),
            detail=worded(about.teaser),
            chosen=name == self.current,
            points=_points(name),
            badge=tr("already seen") if name in self.seen else "",
        )

    def way_to_sheet(self) -> Button:
        sheet = self.session.record.sheet
        source = self.dataset.source if self.dataset else None
        button = Button("sheet", tr("See and mend this table"), nothing, stretch=1)
        if sheet and (sheet.is_made_here or source is None):
            button.label = tr("Back to your table")
            button.action = partial(self.session.open_over, InSheet(sheet))
        elif source:
            button.action = partial(tables.open_source, self.session, source)
        else:
            button.enabled = False
        return button

    def choose(self, name: str) -> None:
        tables.use(self.session, named(name))

    def help(self) -> str:
        return tr(
            "Choose a data set by its card.\n\nYour own needs two columns of numbers. Open or drop "
            "a CSV, text, Excel or OpenDocument file, paste cells, or type them into a new table. "
            "A saved lab opens in the same way."
        )
