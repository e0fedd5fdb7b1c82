"""An idea card: one term, two sentences, and a picture of this pair's own play."""

from game.ui.actions import touring
from game.ui.kit.buttons import primary
from game.ui.kit.groups import Beside, Padded, Stack
from game.ui.kit.labels import Heading, Note, Text
from game.ui.kit.motion import UNIT
from game.ui.kit.page import Page
from game.ui.kit.text import wrap
from game.ui.kit.theme import BODY, HEADLINE, LEAD, SMALL, TICK, TITLE, VERDICT
from game.ui.places import AtIdea, AtQuestion
from game.ui.session import Session
from game.ui.tour.level import LevelScreen
from game.words.language import tr

_WAITS = 0.5  # seconds, before a card's picture moves


class IdeaScreen(LevelScreen[AtIdea]):
    def __init__(self, session: Session, place: AtIdea) -> None:
        super().__init__(session, place)
        self.term = list(self.lesson.ideas)[place.card]
        self.make_idea = self.lesson.ideas[self.term]
        self.moves_for = 0 if self.view.calm else self.make_idea(self.moment).seconds

    def moving(self) -> bool:
        return bool(self.moves_for) and self.age < _WAITS + self.moves_for

    def describe(self) -> Page:
        view = self.view
        progress = UNIT.clamp((self.age - _WAITS) / self.moves_for) if self.moving() else 1
        idea = self.make_idea(self.moment._replace(progress=progress))
        term_size = TITLE if view.roomy else VERDICT
        size = LEAD if view.spacious else BODY
        if view.narrow:
            term_size = LEAD if view.cramped or view.short else HEADLINE
            lines = wrap("\n".join(idea.sentences), BODY, False, view.width - 32)
            size = BODY if view.height >= 700 and len(lines) <= 5 else SMALL
        words = Stack(
            Text(tr("New idea"), SMALL, view.theme.accent, bold=True, hidden=self.here.is_reopened),
            Heading(tr(self.term), term_size, most_lines=2),
            *(Text(sentence, size) for sentence in idea.sentences),
            gap=6 if view.narrow else 16,
            centred=not view.short,
        )
        picture = Stack(idea.picture, Note(idea.caption, TICK if view.narrow else SMALL), gap=6)
        if view.upright:
            page = self.page(Stack(words, picture))
        else:
            page = self.page(Beside(Padded(words, 0, least=220), picture, shares=(2, 3), gap=32))
        page.primary = primary("on", tr("Got it"), self.go_on)
        return page

    def go_on(self) -> None:
        following = self.here.card + 1
        if self.here.is_reopened:
            self.back()
        elif following < len(self.lesson.ideas):
            touring.turn_to(self.session, AtIdea(self.tour, self.stage, following))
        else:
            touring.turn_to(self.session, AtQuestion(self.tour, self.stage))

    def news(self) -> str:
        term = tr(self.term)
        first, second = self.make_idea(self.moment).sentences
        return f"{term}. {first} {second}"

    def help(self) -> str:
        return tr("The picture is made from your own play. The map keeps this card for you.")
