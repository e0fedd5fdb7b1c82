"""The tour's last card, large enough for a teacher to read while walking past."""

from functools import partial

from game.model.play.tour import LEVELS, Tour
from game.model.work import TourMoves
from game.ui.actions import lab, saving, touring
from game.ui.charts.runs import loop
from game.ui.kit.buttons import Button, primary
from game.ui.kit.groups import Beside, Card, Grid, Stack
from game.ui.kit.labels import Heading, Note, Text
from game.ui.kit.page import Page, still
from game.ui.kit.part import Part
from game.ui.kit.theme import BODY, LEAD, SMALL, TITLE, VERDICT, Theme
from game.ui.kit.viewport import Viewport
from game.ui.places import AtChampion
from game.ui.play.header import name_tag
from game.ui.screen import Screen
from game.words.language import tr
from game.words.play import shortened
from game.words.tour import WORDS


class ChampionScreen(Screen[AtChampion]):
    @property
    def tour(self) -> Tour:
        return self.here.tour

    def describe(self) -> Page:
        tools = [
            Button("again", tr("Another tour"), partial(touring.start_tour, self.session)),
            Button("lab", tr("Open the lab"), partial(lab.open_lab, self.session)),
        ]
        save = primary("save", tr("Save as a picture"), self.save)
        card = _card(self.view, self.tour)
        return Page(tr("The champion"), card, _number(self.tour), tools=tools, primary=save)

    def save(self) -> None:
        theme = self.view.theme
        card = _card(Viewport(theme), self.tour)
        card.grow = 1
        picture = still(Stack(_number(self.tour), card), theme)
        stem = f"tour-{self.tour.match.round_number}"
        saving.save(self.session, stem, {".png": picture}, [TourMoves.of(self.tour)])

    def news(self) -> str:
        return f"{_headline(self.tour)}. {_questions(self.tour)}."

    def help(self) -> str:
        return tr("Each level is worth a point, and Galton's bet one more. A tie gives none.")


def _number(tour: Tour) -> Part:
    return Note(tr("Tour {number}", number=tour.match.round_number))


def _headline(tour: Tour) -> str:
    names = [shortened(name) for name in tour.match.names]
    if tour.champion is None:
        return tr("{first} and {second} are joint champions", first=names[0], second=names[1])
    return tr("{name} is the champion", name=names[tour.champion])


def _questions(tour: Tour) -> str:
    right = list(tour.answers.values()).count(0)
    return tr("Questions right: {right} of {asked}", right=right, asked=len(tour.answers))


def _card(view: Viewport, tour: Tour) -> Part:
    theme = view.theme
    ink = None if tour.champion is None else theme.players[tour.champion]
    size = TITLE if view.roomy else VERDICT
    if view.narrow:
        size = LEAD
    points = tr("Points: {most} to {least}", most=max(tour.totals), least=min(tour.totals))
    large = BODY if view.narrow else LEAD
    usual = SMALL if view.narrow else BODY
    moral = tr(
        "This is the whole loop of machine learning. The same loop trains every neural network, "
        "with up to billions of weights in place of two."
    )
    return Stack(
        Heading(_headline(tour), size, ink, align="centre"),
        Beside(
            Text(points, large, bold=True, align="centre"),
            Text(_questions(tour), large, bold=True, align="centre"),
        ),
        Grid([_level(theme, tour, number) for number in LEVELS], 145),
        loop(theme, None, usual),
        Text(moral, usual, align="centre"),
        gap=28 if view.roomy else 16,
        centred=True,
    )


def _level(theme: Theme, tour: Tour, number: int) -> Part:
    title = f"{number}  {tr(WORDS[LEVELS[number].name].title)}"
    winners: list[Part] = []
    for player, points in enumerate(tour.points.get(number, (0, 0))):
        for _ in range(points):
            winners.append(name_tag(theme, tour.match.names[player], player, BODY))
    if not winners:
        winners.append(Note(tr("a tie") if number in tour.points else tr("not played"), BODY))
    answer = None
    if tour.answers.get(number) == 0:
        answer = Text(tr("question right"), SMALL, icon="✓")
    elif number in tour.answers:
        answer = Text(tr("question wrong"), SMALL, theme.warm, icon="✗")
    return Card(Stack(Text(title, SMALL, bold=True, lines=2), answer, *winners, gap=6), 12)
