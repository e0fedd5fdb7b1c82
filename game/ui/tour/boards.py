"""The result of a level that is a round: both boards, with all their colours showing."""

from game.ui.kit.buttons import Button
from game.ui.kit.groups import Beside, Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.page import Page
from game.ui.kit.part import Part
from game.ui.places import AfterHunt
from game.ui.play.guesses import guesses_button
from game.ui.play.header import name_tag
from game.ui.tour.header import headline, who_takes_the_point
from game.ui.tour.level import LevelScreen
from game.ui.tour.levels.coloured_board import coloured_board
from game.words.language import tr
from game.words.numbers import temperature
from game.words.play import score


class BoardsScreen(LevelScreen[AfterHunt]):
    def describe(self) -> Page:
        words = Stack(
            headline(self.view, who_takes_the_point(self.moment)),
            Note(self.remark(), self.text_size),
            gap=4,
        )
        sides = (self.side(0), self.side(1))
        boards = Stack(*sides, gap=4) if self.view.upright else Beside(*sides, gap=32)
        return self.result_page(Stack(words, boards))

    def remark(self) -> str:
        if self.stage.duel.arrows:
            return tr("An arrow crosses its ring at a right angle. It need not point at the star.")
        return tr(
            "Each star is that player's best possible line. Lines on one ring have the same MSE."
        )

    def side(self, player: int) -> Part:
        duel = self.stage.duel
        name = name_tag(self.view.theme, duel.names[player], player, self.text_size)
        best = Text(self.best_of(player), self.text_size, bold=True, align="right")
        return Stack(Beside(name, best, shares=(1, 0)), coloured_board(duel, player), gap=4)

    def best_of(self, player: int) -> str:
        duel = self.stage.duel
        best = duel.best(player)
        return tr("Best: {heat}, MSE {error}", heat=temperature(best.heat), error=score(duel, best))

    def menu_items(self) -> list[Button]:
        return [*super().menu_items(), guesses_button(self.session, self.stage.duel)]

    def news(self) -> str:
        return f"{who_takes_the_point(self.moment).text}. {self.remark()}"

    def help(self) -> str:
        return tr(
            "You each had your own points, so your stars are in different places. "
            "Both were equally hard to find. The guess with the lowest MSE wins."
        )
