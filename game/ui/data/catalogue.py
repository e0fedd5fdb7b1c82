"""Choosing the data: generated, built in, or a file."""

import math
from functools import partial

from game.model.data import datasets
from game.settings import GENERATED
from game.ui.charts.card import card_body, draw_card
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, grid, rows
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, BUTTON, HEADING, PAD, SMALL, TITLE
from game.ui.kit.widgets import Button, Control, Field, chosen_if, nothing
from game.ui.screen import Screen
from game.ui.session import Session

_GENERATED = datasets.About(
    "Generated",
    "Points scattered around a secret line, new in every round. You choose how noisy they are.",
    "Made from the round number",
)


class CatalogueScreen(Screen):
    title = "Choose the data"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.path = ""
        self.abouts = {GENERATED: _GENERATED, **datasets.built_in()}
        self.families: dict[str, list[str]] = {}
        for name, about in self.abouts.items():
            self.families.setdefault(about.family or name, []).append(name)
        dataset = session.match.dataset
        current = dataset.about if dataset else _GENERATED
        self.current = next((n for n, about in self.abouts.items() if about is current), None)
        self.focus_on(self.current or "path")

    def layout(self) -> tuple[list[tuple[list[str], Rect]], Rect]:
        area, own = rows(self.view.body, REST, 132)
        cards = grid(area, len(self.families), max(4, math.ceil((2 * len(self.families)) ** 0.5)))
        return list(zip(self.families.values(), cards, strict=True)), own

    def controls(self) -> list[Control]:
        cards, own = self.layout()
        controls: list[Control] = []
        for names, card in cards:
            row = rows(card.inset(PAD - 4), BUTTON, REST)[0]
            for name, cell in zip(names, columns(row, *[REST] * len(names), gap=6), strict=True):
                label = self.abouts[name].title if len(names) == 1 else str(names.index(name) + 1)
                choose = partial(self.choose, name)
                controls.append(Button(name, cell, label, choose, chosen_if(name == self.current)))
        field, button = columns(rows(own.inset(PAD), REST, BUTTON)[1], REST, 120)
        path = self.path.strip().strip("\"'")
        open_it = partial(self.session.open_file, path) if path else nothing
        return [
            *controls,
            Field("path", field, "Path", self.path, partial(setattr, self, "path"), open_it),
            Button("open", button, "Open", open_it, enabled=bool(path)),
        ]

    def choose(self, name: str) -> None:
        if name == GENERATED:
            self.session.use(None)
        else:
            self.session.open_file(name)

    def status(self) -> str:
        return "Choose a data set, or drop a file on this window."

    def help(self) -> str:
        return (
            "Choose a data set by its button.\n\nFor your own, drop a file on the window or type "
            "its path. It needs two columns of numbers, and can have up to 1,000,000 rows."
        )

    def paint(self, canvas: Canvas) -> None:
        theme, (cards, own) = canvas.theme, self.layout()
        canvas.text("Choose the data", self.view.header.mid_left, TITLE, bold=True)
        for names, card in cards:
            about = self.abouts[names[0]]
            story = about.story if len(names) == 1 else about.story.partition(". ")[0] + "."
            canvas.box(card, theme.card)
            _, text, credit = rows(card.inset(PAD, PAD - 4), BUTTON, REST, 38, gap=8)
            canvas.paragraph(story, text, HEADING if card.h > 300 else BODY)
            canvas.paragraph(about.credit, credit, SMALL - 1, theme.faint)
        draw_card(canvas, own, "Your own file")
        how = "Drop a CSV, text, Excel or OpenDocument table on this window, or type its path here."
        canvas.text(how, (own.x + PAD, card_body(own).y + 14), BODY, theme.faint)
