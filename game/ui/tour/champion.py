"""The tour's last card: the champion, every question with its answer, and the loop."""

from functools import partial

from game.model import work
from game.model.tour.tour import Stage, Tour
from game.ui.actions import lab, saving, touring
from game.ui.charts.runs import loop
from game.ui.kit.buttons import Button, primary
from game.ui.kit.groups import Card, Grid, Stack
from game.ui.kit.labels import Heading, Note, Text
from game.ui.kit.page import Page, still
from game.ui.kit.part import Part
from game.ui.kit.theme import BODY, HEADLINE, LEAD, SMALL, TICK, VERDICT
from game.ui.kit.viewport import Viewport
from game.ui.places import AtChampion
from game.ui.screen import Screen
from game.ui.tour.header import level_title
from game.ui.tour.lesson import Moment
from game.ui.tour.lessons import LESSONS
from game.words.language import tr
from game.words.play import shortened


class ChampionScreen(Screen[AtChampion]):
    @property
    def tour(self) -> Tour:
        return self.here.tour

    def describe(self) -> Page:
        page = Page(tr("The champion"), _card(self.view, self.tour), _top(self.view, self.tour))
        page.tools = [
            Button("again", tr("Another tour"), partial(touring.start_tour, self.session)),
            Button("lab", tr("Open the lab"), partial(lab.open_lab, self.session)),
        ]
        page.primary = primary("save", tr("Save as a picture"), self.save)
        return page

    def save(self) -> None:
        view = Viewport(self.view.theme)
        card = _card(view, self.tour)
        card.grow = 1
        picture = still(Stack(_top(view, self.tour), card), view.theme)
        stem = f"tour-{self.tour.match.round_number}"
        saving.save(self.session, stem, {".png": picture}, list(work.in_tour(self.tour)))

    def news(self) -> str:
        return f"{_headline(self.tour)}. {_score(self.tour)}"

    def help(self) -> str:
        return tr(
            "Each level is worth a point, and so is each right answer. "
            "If the points are equal, whoever won more levels is the champion."
        )


def _headline(tour: Tour) -> str:
    names = [shortened(name) for name in tour.match.names]
    if tour.champion is None:
        return tr("{first} and {second} are joint champions", first=names[0], second=names[1])
    return tr("{name} is the champion", name=names[tour.champion])


def _score(tour: Tour) -> str:
    fewer, more = sorted(tour.totals)
    score = tr("Points: {more} to {fewer}.", more=more, fewer=fewer)
    if more > fewer or tour.champion is None:
        return score
    fewer, more = sorted(tour.levels_won)
    decided = tr("Levels won decide it: {more} to {fewer}.", more=more, fewer=fewer)
    return f"{score} {decided}"


def _top(view: Viewport, tour: Tour) -> Part:
    ink = None if tour.champion is None else view.theme.players[tour.champion]
    size = VERDICT if view.roomy else HEADLINE
    heading = Heading(_headline(tour), LEAD if view.narrow else size, ink, icon="★")
    heading.shrinks = not view.upright
    which = tr("Tour {number}", number=tour.match.round_number)
    return Stack(heading, Note(f"{which} · {_score(tour)}", SMALL if view.narrow else BODY), gap=2)


def _card(view: Viewport, tour: Tour) -> Part:
    levels = []
    for level in LESSONS:
        stage = tour.stage(level)
        if stage and stage.over:
            levels.append(_level(view, tour, stage))
    stages = [
        tr("Predict"),
        tr("Measure the loss"),
        tr("Find the gradient"),
        tr("Step downhill"),
    ]
    size = BODY if view.spacious else SMALL
    learning = Stack(
        Heading(tr("Neural networks learn by this loop."), BODY if view.narrow else LEAD),
        loop(view.theme, stages, None, size),
        Note(
            tr(
                "Such networks are behind today's AI. "
                "In place of a line's two numbers, they can tune billions."
            ),
            size,
        ),
        gap=8,
    )
    return Stack(learning, Grid(levels, 290), gap=32 if view.spacious else 16, centred=True)


def _level(view: Viewport, tour: Tour, stage: Stage) -> Part:
    moment = Moment(view, tour, stage)
    theme = view.theme
    question = LESSONS[stage.level].question(moment)
    won = tr("A tie")
    if stage.winner is not None:
        won = tr("{name} won", name=moment.name(stage.winner))
    if stage.replays:
        won = tr("{result}, on a replay", result=won)
    lines = [
        Note(f"{level_title(stage.level)} · {won}", TICK),
        Text(question.recap or question.asked, moment.text_size, bold=True),
    ]
    if stage.answer is None:
        lines.append(Note(tr("Not answered")))
        return Card(Stack(*lines, gap=4), 14, 10)
    player, option = stage.answer
    blanks = {"name": moment.name(player), "answer": question.meanings[option]}
    if option == stage.right_option:
        right = tr("{name} was right: {answer}", **blanks)
        lines.append(Text(right, SMALL, theme.players[player], icon="✓"))
    else:
        lines.append(Text(tr("{name} said: {answer}", **blanks), SMALL, theme.warm, icon="✗"))
        lines.append(Note(tr("Right: {answer}", answer=question.meanings[stage.right_option])))
    return Card(Stack(*lines, gap=4), 14, 10)
