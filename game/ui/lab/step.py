"""What the lab's five steps share: the record, the tabs, the choice of data, and saving."""

import copy
import re
from functools import partial

from game.ui.charts.card import Card, draw_message
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.rect import Rect
from game.ui.kit.theme import MARGIN
from game.ui.kit.viewport import Viewport
from game.ui.kit.widgets import Button, Control, choices, chosen_if, nothing
from game.ui.places import LAB, Place
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.data import title

_TABS = (
    "1  Explore",
    "2  The formula",
    "3  Gradient descent",
    "4  Predict",
    "5  Hold others fixed",
)


class LabStep(Screen):
    no_answer = ""  # if set, this message takes the place of the step
    more = False  # whether a second row of controls is open
    for_slides = False  # a picture with no controls

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert session.lab
        self.lab, self.step = session.lab, LAB.index(session.place)

    def step_controls(self) -> list[Control]:
        return []

    def paint_step(self, canvas: Canvas) -> None: ...

    def more_button(self, rect: Rect) -> Button:
        switch = partial(setattr, self, "more", not self.more)
        return Button("more", rect, "More", switch, chosen_if(self.more))

    def split(self, tool_rows: int = 1) -> list[Rect]:
        """The room for the pictures, and then the rows of controls."""
        view = self.view
        page, *tools = rows(view.body, REST, *[view.button + 4] * tool_rows, gap=8)
        return [Rect(0, 0, *view.size).inset(MARGIN) if self.for_slides else page, *tools]

    def card(self, rect: Rect, caption_lines: int = 0) -> Card:
        return Card(rect, self.view.fine, caption_lines)

    def paint(self, canvas: Canvas) -> None:
        if self.no_answer:
            canvas.box(self.view.body, canvas.theme.card)
            draw_message(canvas, self.view.body, self.no_answer)
        else:
            self.paint_step(canvas)

    def controls(self) -> list[Control]:
        session, name = self.session, title(self.lab.dataset)
        steps, _, data, save = columns(self.view.header, 850, REST, 270, 84, gap=8)
        tabs = choices("tab", steps, dict(zip(LAB, _TABS, strict=True)), LAB[self.step], session.go)
        label = f"{name}, edited…" if self.lab.edited else f"{name}…"
        return [
            *([] if self.no_answer else self.step_controls()),
            *tabs,
            Button("data", data, label, lambda: session.open_over(Place.CATALOGUE)),
            Button("save", save, "Save…", self.offer_to_save),
        ]

    def page(self, direction: int) -> None:
        if 0 <= self.step + direction < len(LAB):
            self.session.go(LAB[self.step + direction])
        elif direction < 0 and self.session.duel:
            self.back()

    def offer_to_save(self) -> None:
        text = (
            "The lab is one small file with the data, your edits and every step. It holds only the "
            "columns in use. To open it again, drop it on the game, or choose it as the data.\n\n"
            "The picture is this step without its controls, for slides."
        )
        answers = (
            ("Cancel", nothing),
            ("Save the lab", self.save_lab),
            ("Save a picture", self.save_picture),
        )
        self.session.dialog = Dialog("Save", text, answers)

    def _stem(self) -> str:
        name = re.sub(r"\.\w+$|'", "", self.lab.dataset.about.title) or str(
            self.lab.match.round_number
        )
        return "lab-" + re.sub(r"\W+", "-", name).strip("-").lower()[:60]

    def save_lab(self) -> None:
        from game.model.lab.files import lab_file

        self.session.save(self._stem(), {".json": lab_file(self.lab, self.step)})
        if not self.session.dialog:
            self.lab.saved_edits, source = self.lab.edits, self.lab.original.dataset.source
            if source and len(source.table.columns) == 2:  # so the file holds the whole table
                self.session.saved_table = source.table

    def save_picture(self) -> None:
        still = copy.copy(self)
        still.view, still.for_slides = (
            Viewport(self.view.theme, (1920, 1080), self.view.large_text),
            True,
        )
        canvas = Canvas.blank(still.view.theme, still.view.scale, still.view.pixels)
        still.paint(canvas)
        self.session.save(f"{self._stem()}-step-{self.step + 1}", {".png": canvas.picture()})
