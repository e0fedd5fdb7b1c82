"""Choosing the data: generated, built in, or a file."""

from functools import partial

from pygame import FRect

from game.model import datasets
from game.settings import GENERATED
from game.ui.canvas import Canvas
from game.ui.layout import REST, columns, inset, rows
from game.ui.scene import Scene
from game.ui.session import Session
from game.ui.theme import BODY, BUTTON, HEADING, PAD, SMALL, TITLE
from game.ui.views.card import card_body, draw_card
from game.ui.widgets import Button, Control, Field, nothing

_GENERATED = datasets.About(
    "Generated",
    "Points scattered around a secret line, new in every round. You choose how noisy they are.",
    "Made from the round number",
)


class Screen(Scene):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.home, self.path = session.home, ""
        self.choices = {GENERATED: _GENERATED, **datasets.built_in()}
        dataset = session.match.dataset
        title = dataset.about.title if dataset else _GENERATED.title
        self.current = next(
            (name for name, about in self.choices.items() if about.title == title), None
        )
        self.focus_on(self.current or "Path")

    def layout(self) -> tuple[dict[str, FRect], FRect]:
        """A card for each data set, except that Anscombe's four share one."""
        top, bottom, own = rows(self.body, REST, REST, 132)
        cards = [*columns(top, *[REST] * 4), *columns(bottom, *[REST] * 4)]
        families = dict.fromkeys(name.rstrip("-1234") for name in self.choices)
        return dict(zip(families, cards, strict=False)), own

    def controls(self) -> list[Control]:
        cards, own = self.layout()
        controls: list[Control] = []
        for family, card in cards.items():
            names = [name for name in self.choices if name.startswith(family)]
            row = rows(inset(card, PAD - 4), BUTTON, REST)[0]
            for name, cell in zip(names, columns(row, *[REST] * len(names), gap=6), strict=True):
                label = self.choices[name].title if len(names) == 1 else name[-1]
                style = "chosen" if name == self.current else "plain"
                controls.append(Button(name, cell, partial(self.choose, name), label, style))
        field, button = columns(rows(inset(own, PAD), REST, BUTTON)[1], REST, 120)
        path = self.path.strip().strip("\"'")
        open_it = partial(self.open_file, path)
        return [
            *controls,
            Field(
                "Path",
                field,
                self.path,
                partial(setattr, self, "path"),
                open_it if path else nothing,
            ),
            Button("Open", button, open_it, enabled=bool(path)),
        ]

    def choose(self, name: str) -> None:
        if name == GENERATED:
            self.session.use(None)
        else:
            self.open_file(name)

    def status(self) -> str:
        return "Choose a data set, or drop a file on this window."

    def help(self) -> str:
        return (
            "Choose a data set by its button.\n\nFor your own, drop a file on the window or type "
            "its path. It needs two columns of numbers, and can have up to 1,000,000 rows."
        )

    def paint(self, canvas: Canvas) -> None:
        theme, (cards, own) = canvas.theme, self.layout()
        canvas.text("Choose the data", self.header.midleft, TITLE, bold=True)
        for family, card in cards.items():
            about = self.choices.get(family) or self.choices[f"{family}-1"]
            story = about.story if family in self.choices else about.story.partition(". ")[0] + "."
            canvas.box(card, theme.card)
            _, text, credit = rows(inset(card, PAD, PAD - 4), BUTTON, REST, 38, gap=8)
            canvas.paragraph(story, text, HEADING if card.h > 300 else BODY)
            canvas.paragraph(about.credit, credit, SMALL - 1, theme.faint)
        draw_card(canvas, own, "Your own file")
        how = "Drop a CSV, text, Excel or OpenDocument table on this window, or type its path here."
        canvas.text(how, (own.x + PAD, card_body(own).y + 14), BODY, theme.faint)
