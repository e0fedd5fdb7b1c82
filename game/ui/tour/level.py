"""What the screens of a level share."""

from functools import partial
from typing import TypeVar

from game.model.tour.tour import Stage, Tour
from game.ui.actions import touring
from game.ui.kit.buttons import Button, primary
from game.ui.kit.page import Page
from game.ui.kit.part import Part
from game.ui.places import AtIdea, InLevel
from game.ui.screen import Screen
from game.ui.session import Session
from game.ui.tour.header import level_header, level_title
from game.ui.tour.lesson import Lesson, Moment
from game.ui.tour.lessons import LESSONS
from game.words.language import tr

Here = TypeVar("Here", bound=InLevel)


def way_to_map(session: Session, tour: Tour) -> Button:
    return Button("map", tr("The tour's map"), partial(touring.show_map, session, tour))


class LevelScreen(Screen[Here]):
    must_be_read = True  # each page's main button stands where the last one's did

    @property
    def tour(self) -> Tour:
        return self.here.tour

    @property
    def stage(self) -> Stage:
        return self.here.stage

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.stage.level]

    @property
    def moment(self) -> Moment:
        return Moment(self.view, self.tour, self.stage)

    @property
    def text_size(self) -> int:
        return self.moment.text_size

    def page(self, body: Part) -> Page:
        level = self.stage.level
        top = level_header(self.view, self.tour, level)
        return Page(level_title(level), body, top, lifts_foot=True)

    def result_page(self, body: Part) -> Page:
        """A level that is looked back on can be played again from here."""
        page = self.page(body)
        page.primary = primary("on", tr("Next"), self.go_on)
        if self.stage.answer:
            again = partial(touring.replay, self.session, self.tour, self.stage)
            page.tools = [Button("again", tr("Play it again"), again)]
        return page

    def go_on(self) -> None:
        """From the result to the first card."""
        touring.turn_to(self.session, AtIdea(self.tour, self.stage, 0))

    def turn_page(self, direction: int) -> None:
        if direction > 0:
            self.go_on()
        else:
            self.back()

    def menu_items(self) -> list[Button]:
        return [way_to_map(self.session, self.tour)]
