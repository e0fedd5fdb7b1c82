"""The levels that are short rounds: the duel's own screen, under one line of instruction."""

from dataclasses import replace

from game.maths.ruler import Spot
from game.ui.actions import touring
from game.ui.kit.buttons import Button
from game.ui.kit.groups import Stack
from game.ui.kit.labels import Heading
from game.ui.kit.page import Page
from game.ui.kit.theme import BODY, LEAD, SMALL
from game.ui.places import InHunt
from game.ui.play.duel import DuelScreen
from game.ui.tour.header import level_title
from game.ui.tour.lessons import LESSONS
from game.ui.tour.level import way_to_map
from game.words.language import tr


class HuntScreen(DuelScreen):
    @property
    def hunt(self) -> InHunt:
        assert isinstance(self.here, InHunt)
        return self.here

    @property
    def instruction(self) -> str:
        return tr(LESSONS[self.hunt.stage.level].instruction)

    def title(self) -> str:
        return level_title(self.hunt.stage.level)

    def describe(self) -> Page:
        page = super().describe()
        size = LEAD if self.view.spacious else BODY
        if self.view.narrow:
            size = SMALL
        page.heading = self.title()
        # A small phone needs the room, once both players have read it.
        if len(self.duel.guesses) < 2 or self.view.height >= 700 or not self.view.narrow:
            page.body = Stack(Heading(self.instruction, size), page.body, gap=8)
        return page

    def record_guess(self, spot: Spot) -> None:
        hunt = self.hunt
        played = replace(hunt.round, duel=self.duel.guess(spot))
        touring.move(self.session, hunt.tour, replace(hunt.stage, play=played))

    def show_result(self) -> None:
        touring.open_level(self.session, self.hunt.tour, self.hunt.stage.level)

    def news(self) -> str:
        if self.duel.guesses or self.nudged:
            return super().news()
        return f"{self.instruction} {super().news()}"

    def menu_items(self) -> list[Button]:
        return [way_to_map(self.session, self.hunt.tour), *super().menu_items()]
