"""The start screen: three ways in, and one dot to drag. Enter plays."""

from functools import partial

from game.maths.ruler import ORDINARY
from game.ui.charts.landscape import spot_at
from game.ui.kit.buttons import Button
from game.ui.kit.groups import Beside, Padded, Row, Rule, Space, Stack
from game.ui.kit.labels import Banner, Note
from game.ui.kit.page import Page
from game.ui.kit.part import Part
from game.ui.kit.rect import Position
from game.ui.kit.theme import BODY, LEAD, SMALL, TICK, TITLE, VERDICT
from game.ui.places import AtCatalogue, AtOptions, AtStart
from game.ui.play import example, ways_in
from game.ui.play.header import name_tag
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.data import story
from game.words.language import tr
from game.words.play import data_in_brief, rules


class StartScreen(Screen[AtStart]):
    first_focus = "play"

    def __init__(self, session: Session, place: AtStart) -> None:
        super().__init__(session, place)
        self.dots: example.Dots = example.FIRST_DOTS

    def describe(self) -> Page:
        picture = example.example(self.view, self.dots, self.move_dot, self.nudge_dot)
        if self.view.upright:
            body: Part = Stack(self.title(), Space(1), picture, Space(1), self.ways(), gap=2)
            return Page(tr("Hot or Cold"), body, top=Space())
        words = Padded(
            Stack(self.title(), self.ways(), gap=32, centred=True),
            0,
            least=280 if self.view.narrow else 340,
        )
        gap = 72 if self.view.roomy else 32
        body = Beside(words, Stack(picture, centred=True), shares=(1, 2.1), gap=gap)
        return Page(tr("Hot or Cold"), body, top=Space())

    def title(self) -> Part:
        theme = self.view.theme
        inks = {tr("Hot"): theme.warm, tr("Cold"): theme.cold}
        align = "centre" if self.view.upright else "left"
        narrow = self.view.narrow
        size = BODY if self.view.roomy else SMALL
        return Stack(
            Banner(tr("Hot or Cold"), VERDICT if narrow else TITLE, inks=inks, align=align),
            Note(rules(self.session.record.match), size, align=align, most_lines=3),
            gap=4,
        )

    def ways(self) -> Part:
        session = self.session
        play = ways_in.way_to_play(session)
        tour = ways_in.way_to_tour(session)
        lab = ways_in.way_to_lab(session)
        others = ways_in.other_ways(session)
        for way in (tour, lab, *others):
            way.takes_focus = False  # so that Enter still plays
            way.stretch = 1
        if not self.view.narrow:
            play.size = LEAD
        return Stack(
            play,
            Beside(tour, lab, gap=10) if self.view.narrow else Stack(tour, lab),
            Row(*others) if others else None,
            self.set_up(),
            gap=10 if self.view.narrow else 12,
        )

    def set_up(self) -> Part:
        match = self.session.record.match
        theme = self.view.theme
        first, second = match.names
        players = Row(name_tag(theme, first, 0), Note(tr("against")), name_tag(theme, second, 1))
        data = tr("Round {round}: {data}", round=match.round_number, data=data_in_brief(match))
        options = self.link("options", tr("Change players and options"), AtOptions())
        chooser = self.link("data", tr("Change the data"), AtCatalogue())
        return Stack(
            None if self.view.narrow else Padded(Rule(), 0, 8),
            Beside(players, options, shares=(1, 0)),
            Beside(Note(data), chooser, shares=(1, 0)),
            Note(story(match.dataset), TICK) if match.dataset else None,
            gap=0,
        )

    def link(self, name: str, label: str, place: AtOptions | AtCatalogue) -> Button:
        go = partial(self.session.open_over, place)
        return Button(name, label, go, "link", sign=tr("Change"), takes_focus=False)

    def move_dot(self, at: Position) -> None:
        self.dots = (*self.dots[:-1], spot_at(self.plot("dot"), ORDINARY, at))

    def nudge_dot(self, across: float, up: float) -> None:
        self.dots = (*self.dots[:-1], example.BOARD.nudged(self.dots[-1], across, up))

    def type_elsewhere(self, typed: str) -> None:
        if typed.isdecimal():
            self.session.open_over(AtOptions(typed))

    def help(self) -> str:
        return tr(
            "Press Play, and take turns to test a line on your own board. The hottest line wins. "
            "The tour is six short levels that end with a champion. The lab shows how a machine "
            "finds the best line, and what that line means.\n\n"
            "Going back loses nothing. Your work lasts until you close the game, so save what "
            "you want to keep.\n\n"
            "The same round number and options give everyone the same round, and the same tour. "
            "Just type a number to set it."
        )
