"""Level 6's play: a curve through ten points, and then forty more to try it on."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from game.maths.floats import Range
from game.model.lab.bends import Bends
from game.model.tour import curves
from game.model.tour.contest import Pick
from game.ui.charts import scatter
from game.ui.charts.landscape import PLAYER_DASHES
from game.ui.kit.axes import Axes
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Beside, Card, Padded, Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart
from game.ui.kit.plot import Plot
from game.ui.kit.table import Table, TableRow
from game.ui.kit.theme import PLAYER_ICONS, SMALL, TICK, Colour
from game.ui.tour.lesson import Chooser, ContestView, Moment, Said
from game.words.language import tr, tr_count
from game.words.numbers import fixed, listed, number
from game.words.play import shortened


class Drawn(NamedTuple):
    """A curve, and how to show it."""

    degree: int
    colour: Colour
    dash: float = 0
    name: str = ""
    icon: str = ""

    @classmethod
    def of(cls, moment: Moment, player: int, degree: int) -> "Drawn":
        name = shortened(moment.name(player), 12)
        colour = moment.theme.players[player]
        return cls(degree, colour, PLAYER_DASHES[player], name, PLAYER_ICONS[player])


def chosen_curves(moment: Moment, in_try: int) -> list[Drawn]:
    degrees = [curves.degree_of(moment.contest.pick_of(player, in_try)) for player in (0, 1)]
    return [Drawn.of(moment, player, degree) for player, degree in enumerate(degrees)]


class CurvesView(ContestView):
    def hint(self, moment: Moment) -> str:
        return tr(
            "Set {set} of {sets}. Forty more points like these are hidden. "
            "The lower MSE on those wins, adding up both sets.",
            set=moment.contest.tries_done + 1,
            sets=curves.GAME.tries,
        )

    def labels(self, pick: Pick) -> list[str]:
        degree = curves.degree_of(pick)
        if degree == 1:
            return [tr("Degree 1: straight")]
        label = tr_count(
            "Degree {degree}: one bend",
            "Degree {degree}: up to {n} bends",
            degree - 1,
            degree=degree,
        )
        return [label]

    def choosing(self, moment: Moment, chooser: Chooser) -> Part:
        contest = moment.contest
        bends = curves.hidden_curve(contest.round_number, contest.tries_done)
        drawn = [Drawn.of(moment, contest.player, curves.degree_of(chooser.pick))._replace(dash=0)]
        table = scores(moment, bends, drawn, are_known=False)
        return _arranged(moment, curves_chart(bends, drawn, 0), table)

    def seconds(self, moment: Moment) -> float:
        return 1.2

    def meanwhile(self) -> str:
        return tr("Here come the unseen points.")

    def headline(self, moment: Moment) -> list[Said]:
        winner = moment.contest.winner_of(moment.last_try)
        if winner is None:
            return [Said(tr("You predicted this set equally well."))]
        return [Said(tr("{name} predicted this set better.", name=moment.name(winner)), winner)]

    def remark(self, moment: Moment) -> str:
        return tr(
            "These points lie around a degree {true} curve. "
            "Adding up the sets, {first} has {first_total} and {second} has {second_total}.",
            true=curves.true_degree(moment.stage.round_number, moment.last_try),
            first=moment.name(0),
            first_total=fixed(moment.contest.total_of(0), 2),
            second=moment.name(1),
            second_total=fixed(moment.contest.total_of(1), 2),
        )

    def result(self, moment: Moment) -> Part:
        bends = curves.hidden_curve(moment.stage.round_number, moment.last_try)
        drawn = chosen_curves(moment, moment.last_try)
        table = scores(moment, bends, drawn, are_known=moment.progress == 1)
        return _arranged(moment, curves_chart(bends, drawn, moment.progress), table)


def _arranged(moment: Moment, chart: Part, table: Part) -> Part:
    if moment.view.short:
        return Beside(chart, Stack(table, centred=True), shares=(3, 2))
    return Stack(chart, Padded(table, max(0, min(moment.view.width, 1400) - 640) / 2), gap=8)


def curves_chart(bends: Bends, drawn: Sequence[Drawn], arrived: float) -> Chart:
    """`arrived` is the share of the test points that is shown."""
    _, seen = scatter.extent(bends.training)
    heights = seen.including(*Range.of(bends.test.y)).padded(0.12)
    ys = listed(number(y, 2, 0) for y in bends.training.y.tolist())
    about = tr("Ten points. From left to right, their heights are {heights}.", heights=ys)
    for curve in drawn:
        about += " " + tr("A curve of degree {degree} is fitted to them.", degree=curve.degree)
    paint = partial(_draw_curves, bends=bends, drawn=drawn, arrived=arrived)
    return Chart(Axes(Range(-0.3, 10.3), heights), paint, about=about, least=(240, 150))


def _draw_curves(
    canvas: Canvas, plot: Plot, bends: Bends, drawn: Sequence[Drawn], arrived: float
) -> None:
    theme = canvas.theme
    radius = Range(3.5, 7).clamp(min(plot.rect.w / 90, plot.rect.h / 36))
    unseen = bends.test[np.arange(round(arrived * len(bends.test)))]
    canvas.markers(plot.places(unseen.x, unseen.y), 0.6 * radius, None, "circle", theme.warm)
    x = np.linspace(0, 10, 160)
    for curve in drawn:
        y = bends.by_degree[curve.degree].curve.predict(x)
        plot.path(canvas, x, y, curve.colour, 3, curve.dash)
    seen = plot.places(bends.training.x, bends.training.y)
    canvas.markers(seen, radius, theme.text, "circle", theme.plot)


def training_mse(bends: Bends, degree: int) -> str:
    return fixed(bends.by_degree[degree].curve.fit.mse, 2)


def test_mse(bends: Bends, degree: int) -> str:
    return fixed(bends.by_degree[degree].test_mse, 2)


def scores(
    moment: Moment, bends: Bends, drawn: Sequence[Drawn], are_known: bool, named: bool = False
) -> Part:
    """Each curve's MSE on both kinds of points. They are `named` once a card has named them."""
    theme = moment.theme
    size = moment.text_size
    small = SMALL if moment.view.spacious else TICK
    seen = tr("training") if named else tr("seen")
    unseen = tr("test") if named else tr("unseen")
    headings = (
        Note(tr("MSE"), small),
        Text(seen, small, icon="●", align="right"),
        Text(unseen, small, theme.warm, icon="○", align="right"),
    )
    rows = [TableRow(*headings, is_heading=True)]
    for curve in drawn:
        test_error = test_mse(bends, curve.degree) if are_known else "?"
        whose = tr("{name}, degree {degree}", name=curve.name, degree=curve.degree)
        row = TableRow(
            Text(whose, SMALL, curve.colour, bold=True, icon=curve.icon),
            Text(training_mse(bends, curve.degree), size, align="right"),
            Text(test_error, size, bold=True, align="right"),
        )
        rows.append(row)
    table = Table(tr("The MSE of each curve"), rows, shares=(1, 0, 0), across=14, down=3)
    return Card(table, 4, 6, least=260)
