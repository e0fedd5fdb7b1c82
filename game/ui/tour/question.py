"""After each level: a question about a picture. Whoever is behind answers, for a point."""

from dataclasses import replace
from functools import partial

from game.model.tour.levels import OPTIONS
from game.model.tour.tour import Answer
from game.ui.actions import touring
from game.ui.charts.labelling import nearest_to
from game.ui.kit.buttons import Button, primary
from game.ui.kit.groups import Beside, Padded, Stack
from game.ui.kit.labels import Heading, Note, Text
from game.ui.kit.page import Page
from game.ui.kit.part import Part
from game.ui.kit.pictures import Pad
from game.ui.kit.rect import Position
from game.ui.kit.theme import BODY, HEADLINE, LEAD, PLAYER_ICONS, SMALL
from game.ui.places import AtQuestion
from game.ui.tour.lesson import QuestionCard
from game.ui.tour.level import LevelScreen
from game.ui.tour.panels import PanelButton
from game.words.language import tr


class QuestionScreen(LevelScreen[AtQuestion]):
    @property
    def answerer(self) -> int:
        return self.stage.answer.player if self.stage.answer else self.tour.answerer

    @property
    def bot(self) -> str | None:
        return self.tour.bot(self.answerer)

    @property
    def is_open(self) -> bool:
        """Whether a person can answer."""
        return not (self.stage.answer or self.bot)

    def describe(self) -> Page:
        view = self.view
        question = self.lesson.question(self.moment)
        size = HEADLINE if view.spacious else LEAD
        most_lines = 2 if view.roomy else 3
        ink = view.theme.players[self.answerer]
        words = Stack(
            Text(self.call(), self.text_size, ink, bold=True, icon=PLAYER_ICONS[self.answerer]),
            Note(question.given, self.text_size),
            Heading(question.asked, BODY if view.narrow else size, most_lines=most_lines),
            gap=4 if view.narrow else 8,
        )
        why = Text(question.why, self.text_size, hidden=not self.stage.answer, most_lines=3)
        page = self.page(self.arranged(question, words, why))
        page.primary = primary("on", tr("Next"), self.go_on)
        if not self.stage.answer and self.bot:
            page.primary.label = tr("See the bot's answer")
        page.primary.enabled = not self.is_open
        return page

    def arranged(self, question: QuestionCard, words: Part, why: Part) -> Part:
        view = self.view
        options = [self.option(question, option) for option in OPTIONS]
        if question.panels:
            panels = Stack(*options, gap=6) if view.upright else Beside(*options)
            return Stack(words, panels, why, gap=10)
        pictures = Beside(*self.pictures(question), gap=12 if view.narrow else 32)
        if view.upright or (len(question.pictures) > 1 and not view.wide):
            return Stack(words, pictures, Beside(*options), why, gap=10)
        buttons = Beside(*options) if view.short else Stack(*options)
        column = Stack(words, buttons, why, gap=8 if view.short else 20, centred=True)
        return Beside(pictures, Padded(column, 0, least=260), shares=(4, 3), gap=32)

    def pictures(self, question: QuestionCard) -> list[Part]:
        """Where the options are marks in a picture, they can be pressed there too."""
        *others, last = question.pictures
        if not (question.targets and self.is_open):
            return [*others, last]

        def press(at: Position) -> None:
            places = [last.plot.place(*target) for target in question.targets]
            option = nearest_to(at, places, 20)
            if option is not None:
                self.choose(option)

        return [
            *others,
            Pad("marks", tr("The picture"), last, on_press=press, slides=False, tabs=False),
        ]

    def call(self) -> str:
        """Who answers, and then how they did."""
        name = self.moment.name(self.answerer)
        if self.stage.answered_rightly_by is not None:
            return tr("{name} is right: +1", name=name)
        if self.stage.answer:
            return tr("Not quite, {name}. The picture shows why.", name=name)
        if self.bot and not self.tour.bot(1 - self.answerer):
            return tr("{name} is behind, so it answers. What would you say?", name=name)
        if self.tour.behind is None:
            return tr("The scores are equal, so {name} answers.", name=name)
        return tr("{name} is behind, and answers for a point.", name=name)

    def option(self, question: QuestionCard, option: int) -> Button:
        is_right = bool(self.stage.answer) and option == self.stage.right_option
        label = question.options[option]
        if is_right:
            label = f"✓ {label}"
        elif option == self.moment.answer:
            label = f"✗ {label}"
        size = LEAD if self.view.spacious else BODY
        if self.view.cramped:
            size = SMALL
        name = f"option {option}"
        choose = partial(self.choose, option)
        button = Button(name, label, choose, size=size)
        if question.panels:
            panel = question.panels[option]
            button = PanelButton(
                name, label, choose, size=size, panel=panel, is_a_row=self.view.upright
            )
        button.enabled = self.is_open
        if is_right:
            button.style = "lit"
        return button

    def choose(self, option: int) -> None:
        answer = Answer(self.answerer, option)
        touring.move(self.session, self.tour, replace(self.stage, answer=answer))
        self.focus_on("on")
        if not self.view.short:  # there, Next is at the top
            self.scroll = self.layout.reach  # the reason is at the end

    def go_on(self) -> None:
        if self.stage.answer:
            touring.show_map(self.session, self.tour)
        elif self.bot:  # it waits for a press, so that a person can work it out first
            self.choose(self.stage.bots_answer(self.bot))

    def phase(self) -> object:
        return self.stage.answer

    def news(self) -> str:
        question = self.lesson.question(self.moment)
        if self.stage.answer:
            return f"{self.call()} {question.why}"
        return f"{self.call()} {question.given} {question.asked}"

    def help(self) -> str:
        return tr("Whoever has fewer points answers, once. A right answer is worth a point.")
