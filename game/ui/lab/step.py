"""What the lab's five steps share: the record, the tabs, the choice of data, and saving."""

import copy
import re
from dataclasses import replace
from functools import partial
from typing import Any

from game.model import work
from game.model.lab.record import Lab
from game.model.lab.saving import holds_whole_table, lab_file
from game.ui.actions import saving
from game.ui.charts.card import Card, draw_message
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.rect import Rect
from game.ui.kit.theme import MARGIN
from game.ui.kit.viewport import Viewport
from game.ui.kit.widgets import Button, Control, choices, chosen_if, nothing
from game.ui.places import LAB_STEPS, AtCatalogue, AtReveal, InLab
from game.ui.screen import Screen
from game.words.data import title

_TABS = (
    "1  Explore",
    "2  The formula",
    "3  Gradient descent",
    "4  Predict",
    "5  Hold others fixed",
)


class LabStep(Screen[InLab]):
    no_answer = ""  # if set, this message takes the place of the step
    more = False  # whether a second row of controls is open
    for_slides = False  # a picture with no controls

    @property
    def lab(self) -> Lab:
        return self.here.lab

    def take(self, lab: Lab) -> None:
        self.session.change(replace(self.session.record, lab=lab))

    def choose(self, **choices: Any) -> None:
        self.take(replace(self.lab, **choices))

    def go_to(self, step: int) -> None:
        self.choose(step=step)

    def toggle_more(self) -> None:
        self.more = not self.more

    def step_controls(self) -> list[Control]:
        return []

    def paint_step(self, canvas: Canvas) -> None: ...

    def more_button(self, rect: Rect) -> Button:
        return Button("more", rect, "More", self.toggle_more, chosen_if(self.more))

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
        tabs = choices("tab", steps, dict(enumerate(_TABS)), self.lab.step, self.go_to)
        label = f"{name}, edited…" if self.lab.edited else f"{name}…"
        return [
            *([] if self.no_answer else self.step_controls()),
            *tabs,
            Button("data", data, label, partial(session.open_over, AtCatalogue())),
            Button("save", save, "Save…", self.offer_to_save),
        ]

    def page(self, direction: int) -> None:
        if self.lab.step + direction in LAB_STEPS:
            self.go_to(self.lab.step + direction)
        elif direction < 0 and isinstance(self.session.trail[-2], AtReveal):
            self.back()

    def offer_to_save(self) -> None:
        text = (
            "The lab is one small file with the data, your edits and every step. It holds only the "
            "columns in use, and no point that you removed. To open it again, drop it on the game, "
            "or press the data button and then Open a file.\n\n"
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
        holding = list(work.in_lab(self.lab))
        remark = ""
        source = self.lab.original.dataset.source
        if source and holds_whole_table(self.lab, source):
            holding.append(work.TableCells.of(source.table))
        elif source and work.TableCells.of(source.table) in work.unsaved(self.session.record):
            remark = "It lacks part of your table. Save as CSV keeps that."
        saving.save(self.session, self._stem(), {".json": lab_file(self.lab)}, holding, remark)

    def save_picture(self) -> None:
        still = copy.copy(self)
        still.view, still.for_slides = (
            Viewport(self.view.theme, (1920, 1080), self.view.large_text),
            True,
        )
        canvas = Canvas.blank(still.view.theme, still.view.scale, still.view.pixels)
        still.paint(canvas)
        stem = f"{self._stem()}-step-{self.lab.step + 1}"
        saving.save(self.session, stem, {".png": canvas.picture()})
