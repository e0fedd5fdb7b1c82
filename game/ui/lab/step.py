"""What the lab's five steps share: the record, the tabs, the choice of data, and saving."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from game import Problem
from game.maths.careful import NoSingleAnswer
from game.model import work
from game.model.lab.record import Lab
from game.model.lab.saving import holds_whole_table, lab_file
from game.model.lab.worked_formula import SLOPE
from game.ui.actions import saving
from game.ui.charts.titled import message
from game.ui.kit.buttons import Button, Choice
from game.ui.kit.groups import Card, Row, Space, Stack
from game.ui.kit.labels import Heading
from game.ui.kit.page import Page, still
from game.ui.kit.part import Part
from game.ui.kit.theme import BODY
from game.ui.places import DESCENT, EXPLORE, FORMULA, LAB_STEPS, AtCatalogue, AtReveal, InLab
from game.ui.screen import Screen
from game.words import asking
from game.words.data import title
from game.words.language import tr
from game.words.play import shortened
from game.words.problems import explain


def step_names() -> list[str]:
    return [
        tr("Explore"),
        tr("The formula"),
        tr("Gradient descent"),
        tr("Predict"),
        tr("Hold others fixed"),
    ]


def _gives_the_answer(lab: Lab) -> bool:
    """Whether the step that it is at shows the best line, whatever Explore is hiding."""
    if lab.step == FORMULA:
        return lab.stage >= SLOPE
    if lab.step == DESCENT:
        try:
            return lab.stage >= SLOPE or lab.descents.found_the_best  # the formula leads here
        except NoSingleAnswer:
            return False
    return lab.step != EXPLORE


class LabStep(Screen[InLab]):
    why_no_answer: Problem | None = None  # if set, a message takes the place of the step
    without_an_answer = ""  # how that message begins
    more = False  # whether a second row of controls is open

    # What a step fills in

    def pictures(self, for_slides: bool = False) -> Part:
        """A picture for slides has no controls in it."""
        raise NotImplementedError

    def tools(self) -> list[Part | None]:
        return []

    def more_tools(self) -> list[Part]:
        return []

    def primary(self) -> Button | None:
        return None

    def hint(self) -> str:
        return ""

    # What it is given

    @property
    def lab(self) -> Lab:
        return self.here.lab

    def take(self, lab: Lab) -> None:
        self.session.change(replace(self.session.record, lab=lab))

    def choose(self, **choices: Any) -> None:
        self.take(replace(self.lab, **choices))

    def go_to(self, step: int) -> None:
        there = replace(self.lab, step=step)
        if self.lab.shown or _gives_the_answer(self.lab) or not _gives_the_answer(there):
            self.take(there)
        else:
            self.ask_to_show(tr("That step would give it away."), there)

    def ask_to_show(self, why: str, lab: Lab) -> None:
        """Nobody should come upon the best line while they are still looking for it."""
        text = tr("The best line is hidden here.") + "\n" + why
        question = asking.Choice(tr("Show the best line?"), text, tr("Not yet"), tr("Show it"))
        self.session.ask(question, partial(self.take, replace(lab, shown=True)))

    def toggle_more(self) -> None:
        self.more = not self.more

    def more_button(self) -> Button:
        return Button("more", tr("More"), self.toggle_more, chosen=self.more)

    def describe(self) -> Page:
        name = step_names()[self.lab.step]
        if self.no_answer:
            return Page(name, self.body(), self.top())
        more = self.more_tools() if self.more else []
        return Page(name, self.body(), self.top(), self.hint(), self.tools(), self.primary(), more)

    def body(self, for_slides: bool = False) -> Part:
        return Card(message(self.no_answer)) if self.no_answer else self.pictures(for_slides)

    def tabs(self) -> Choice:
        labels = {step: f"{step + 1}  {name}" for step, name in enumerate(step_names())}
        return Choice("tab", tr("The lab's steps"), labels, self.lab.step, self.go_to)

    @property
    def no_answer(self) -> str:
        if self.why_no_answer is None:
            return ""
        return f"{tr(self.without_an_answer)}\n{explain(self.why_no_answer)}"

    def top(self) -> Part:
        names = step_names()
        tabs = self.tabs()
        name = title(self.lab.dataset)
        source = self.lab.dataset.source
        if source and not source.table.built_in:
            name = shortened(name)
        label = tr("{name}, edited…", name=name) if self.lab.edited else f"{name}…"
        data = Button("data", label, partial(self.session.open_over, AtCatalogue()), "outline")
        if self.view.width > tabs.widths().wanted + 330:
            return Row(tabs, Space(), data)
        tabs = self.tabs()  # afresh, since the first has been measured with its names
        for step, button in enumerate(tabs.buttons):
            button.sign = str(step + 1)
        if self.view.upright:  # the data is chosen from the menu
            return Stack(tabs, Heading(names[self.lab.step], BODY), gap=4)
        return Row(tabs, Heading(names[self.lab.step], BODY), Space(), data, gap=12, snug=True)

    def menu_items(self) -> list[Button]:
        return [
            Button("save", tr("Save the lab"), self.save_lab),
            Button("picture", tr("Save a picture"), self.save_picture),
            Button("data", tr("Choose the data"), partial(self.session.open_over, AtCatalogue())),
        ]

    def turn_page(self, direction: int) -> None:
        if self.lab.step + direction in LAB_STEPS:
            self.go_to(self.lab.step + direction)
        elif direction < 0 and isinstance(self.session.trail[-2], AtReveal):
            self.back()

    def _stem(self) -> str:
        name = re.sub(r"\.\w+$|'", "", self.lab.dataset.about.title)
        name = name or str(self.lab.match.round_number)
        return "lab-" + re.sub(r"\W+", "-", name).strip("-").lower()[:60]

    def save_lab(self) -> None:
        holding = list(work.in_lab(self.lab))
        remark = tr("To open it again, drop it on the game.")
        source = self.lab.original.dataset.source
        if source and holds_whole_table(self.lab, source):
            holding.append(work.TableCells.of(source.table))
        elif source and work.TableCells.of(source.table) in work.unsaved(self.session.record):
            remark = tr("It lacks part of your table. Save as CSV keeps that.")
        saving.save(self.session, self._stem(), {".json": lab_file(self.lab)}, holding, remark)

    def save_picture(self) -> None:
        picture = still(self.body(for_slides=True), self.view.theme)
        stem = f"{self._stem()}-step-{self.lab.step + 1}"
        saving.save(self.session, stem, {".png": picture})
