"""After each level: one question that the pair answers together, and then the reason."""

from functools import partial
from random import Random

from game.model.play.tour import LEVELS, Tour
from game.ui.actions import touring
from game.ui.kit.buttons import Button, primary
from game.ui.kit.groups import Card, Padded, Stack
from game.ui.kit.labels import Heading, Note, Text
from game.ui.kit.page import Page
from game.ui.kit.part import Part
from game.ui.kit.theme import BODY, HEADLINE, LEAD, SMALL
from game.ui.places import AtQuestion
from game.ui.play.levels import level_header
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.language import tr
from game.words.tour import words_for

RIGHT = 0  # the right option's place in a level's words


class QuestionScreen(Screen[AtQuestion]):
    def __init__(self, session: Session, place: AtQuestion) -> None:
        super().__init__(session, place)
        self.words = words_for(place.tour)
        self.order = Random(place.tour.stage.match.round_number).sample(range(3), 3)

    @property
    def tour(self) -> Tour:
        return self.here.tour

    @property
    def answer(self) -> int | None:
        return self.tour.stage.answer

    def describe(self) -> Page:
        view = self.view
        size = SMALL if view.narrow else BODY
        below: Part = Padded(Note(tr("Agree on one answer."), size, align="centre", lines=3), 0, 12)
        if self.answer is not None:
            below = Card(Text(self.news(), size, lines=3))
        column = Stack(
            Heading(self.words.question, BODY if view.narrow else HEADLINE),
            Stack(*map(self.option, self.order)),
            below,
            gap=24 if view.roomy else 12,
            centred=True,
        )
        label = tr("Next level") if self.tour.level + 1 in LEVELS else tr("See the champion")
        onwards = primary("on", label, self.go_on)
        onwards.enabled = self.answer is not None
        body = Padded(column, max(0, view.width - 1000) / 2)
        return Page(tr("A question"), body, level_header(view.theme, self.tour), primary=onwards)

    def option(self, option: int) -> Button:
        label = self.words.options[option]
        button = Button(f"option {option}", label, partial(self.choose, option))
        button.size = LEAD if self.view.roomy else BODY
        if self.answer is None:
            return button
        button.enabled = False
        if option == RIGHT:
            button.chosen = True
            button.label = f"✓  {label}"
        elif option == self.answer:
            button.label = f"✗  {label}"
        return button

    def phase(self) -> object:
        return self.answer

    def choose(self, option: int) -> None:
        touring.answer(self.session, self.tour, option)
        self.focus_on("on")

    def go_on(self) -> None:
        touring.next_level(self.session, self.tour)

    def turn_page(self, direction: int) -> None:
        if direction < 0:
            self.back()
        elif self.answer is not None:
            self.go_on()

    def news(self) -> str:
        if self.answer is None:
            return self.words.question
        verdict = tr("Right.") if self.answer == RIGHT else tr("Not quite.")
        return f"{verdict} {self.words.reason}"

    def help(self) -> str:
        return tr("The pair answers together, once. The tour's last card counts the right answers.")
