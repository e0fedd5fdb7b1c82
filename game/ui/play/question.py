"""After each level: one question that the pair answers together, and then the reason."""

from functools import partial
from random import Random

from game.model.play.tour import LEVELS, Tour
from game.ui.actions import touring
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, PAD, TITLE
from game.ui.kit.widgets import Button, Control, chosen_if, nothing
from game.ui.places import AtQuestion
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.tour import heading, standing, words_for


class QuestionScreen(Screen[AtQuestion]):
    title = "A question"

    def __init__(self, session: Session, place: AtQuestion) -> None:
        super().__init__(session, place)
        self.words = words_for(place.tour)
        self.order = Random(place.tour.stage.match.round_number).sample(range(3), 3)
        self.focus_on("on")

    @property
    def tour(self) -> Tour:
        return self.here.tour

    @property
    def answer(self) -> int | None:
        return self.tour.stage.answer

    def phase(self) -> object:
        return self.answer

    def layout(self) -> tuple[Rect, list[Rect], Rect, Rect]:
        body = self.view.body.inset(90, 0)
        question, *options, reason, last = rows(body, REST, 70, 70, 70, REST, self.view.button + 14)
        return question, options, reason, columns(last, REST, 260)[1]

    def controls(self) -> list[Control]:
        _, cells, _, last = self.layout()
        controls: list[Control] = []
        for option, cell in zip(self.order, cells, strict=True):
            label = self.words.options[option]
            if self.answer is None:
                controls.append(
                    Button(f"option {option}", cell, label, partial(self.choose, option))
                )
            else:
                sign = "✓  " if option == 0 else "✗  " * (option == self.answer)
                controls.append(
                    Button(
                        f"option {option}",
                        cell,
                        sign + label,
                        nothing,
                        chosen_if(option == 0),
                        enabled=option == 0,
                        tabs=False,
                    )
                )
        if self.answer is not None:
            label = "Next level" if self.tour.level + 1 in LEVELS else "See the champion"
            controls.append(Button("on", last, label, self.go_on, "primary"))
        return controls

    def choose(self, option: int) -> None:
        touring.answer(self.session, self.tour, option)
        self.focus_on("on")

    def go_on(self) -> None:
        touring.next_level(self.session, self.tour)

    def page(self, direction: int) -> None:
        if direction < 0:
            self.back()
        elif self.answer is not None:
            self.go_on()

    def news(self) -> str:
        if self.answer is None:
            return self.words.question
        return f"Not quite. {self.words.reason}" if self.answer else f"Right. {self.words.reason}"

    def status(self) -> str:
        return "Talk it over, and answer together." if self.answer is None else ""

    def help(self) -> str:
        return "The pair answers together, once. The tour's last card counts the right answers."

    def paint(self, canvas: Canvas) -> None:
        theme, header, (question, _, reason, _) = canvas.theme, self.view.header, self.layout()
        canvas.text(heading(self.tour), header.mid_left, TITLE - 4, bold=True)
        canvas.text(standing(self.tour), header.mid_right, BODY, theme.faint, align="right")
        canvas.paragraph(self.words.question, question, TITLE + 6, bold=True, centred=True)
        if self.answer is None:
            canvas.text(
                "Agree on one answer.", reason.centre, TITLE - 4, theme.faint, align="centre"
            )
        else:
            canvas.box(reason, theme.card)
            canvas.paragraph(self.news(), reason.inset(2 * PAD, PAD), TITLE - 4, centred=True)
