"""Level 5's play: Galton's 928 children, and a line to tilt through them."""

from collections import Counter
from functools import cache, partial

import numpy as np

from game.maths.floats import Array, Range
from game.model.tour import galton
from game.model.tour.contest import Pick
from game.ui.charts.landscape import PLAYER_DASHES
from game.ui.kit.axes import Axes
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.groups import Beside, Grid, Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart, Pad
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position
from game.ui.kit.theme import BODY, PLAYER_ICONS, PLAYER_SHAPES, SMALL, TICK, Colour, mix
from game.ui.tour.lesson import Chooser, ContestView, Moment, Said
from game.ui.tour.levels.handle import draw_handle
from game.words.language import tr, worded
from game.words.numbers import exact, number

TALLER = 3  # inches above average, for the parents that the sentences speak of
_END = 73.4  # the parents' height at which each line has its marker
_SUNFLOWER = np.pi * (3 - np.sqrt(5))  # the turn from one seed to the next


def axes() -> Axes:
    across = tr("parents' average height, inches")
    return Axes(Range(63.3, 73.8), Range(61, 75), across, tr("child's height, inches"))


def bet_of(moment: Moment, player: int) -> float:
    return moment.contest.pick_of(player, 0)[0]


class GaltonView(ContestView):
    def hint(self, moment: Moment) -> str:
        return tr("In 1886 Francis Galton compared 928 grown children with their parents.")

    def labels(self, pick: Pick) -> list[str]:
        return [tr("Slope {slope}", slope=exact(*pick))]

    def choosing(self, moment: Moment, chooser: Chooser) -> Part:
        families = galton.families()
        (slope,) = chooser.pick
        colour = moment.theme.players[moment.contest.player]
        says = tr(
            "Your line says: parents {taller} inches above average have children {inches} above.",
            taller=TALLER,
            inches=exact(round(TALLER * slope, 2)),
        )
        about = f"{_about_the_cloud()} {says}"
        least = (240, 280 if moment.view.height >= 700 else 180)  # the words under it can scroll
        paint = partial(_draw_bet, slope=slope, colour=colour)
        chart = Chart(axes(), paint, about=about, least=least)

        def tilt(at: Position) -> None:
            x, y = chart.plot.value(at)
            across = x - families.average_parents
            if abs(across) > 0.5:  # nearer the middle, a tiny move would swing it wildly
                chooser.change(galton.GAME.nearest((y - families.average_child) / across))

        pad = Pad("line", tr("The line"), chart, on_press=tilt, on_drag=tilt, tabs=False)
        pad.repeats = True
        size = SMALL if moment.view.narrow else BODY
        side = Stack(
            Text(says, size, colour, bold=True, lines=2),
            Note(
                tr(
                    "Each dot is a child. Aim for the middle of each column. "
                    "The slope nearer the best one wins."
                ),
                SMALL,
            ),
            gap=4 if moment.view.narrow else 16,
            centred=True,
        )
        return _arranged(moment, pad, side)

    def headline(self, moment: Moment) -> list[Said]:
        winner = moment.stage.winner
        if winner is None:
            return [Said(tr("You both chose the same slope."))]
        return [Said(tr("{name}'s slope was nearer the best.", name=moment.name(winner)), winner)]

    def remark(self, moment: Moment) -> str:
        return tr("The best line keeps near the big columns' averages. Its slope is less than 1.")

    def result(self, moment: Moment) -> Part:
        theme = moment.theme
        families = galton.families()
        size = moment.text_size
        bets = [bet_of(moment, player) for player in (0, 1)]
        best = tr("Best slope: {slope}", slope=number(families.slope))
        lines = [
            (1.0, Note(tr("Same as parents: 1"), size, icon="···")),
            (families.slope, Text(best, size, bold=True, icon="★")),
        ]
        for player, bet in enumerate(bets):
            text = tr("{name}'s slope: {slope}", name=moment.name(player), slope=exact(bet))
            ink = theme.players[player]
            lines.append((bet, Text(text, size, ink, bold=True, icon=PLAYER_ICONS[player])))
        lines.sort(key=lambda line: line[0], reverse=True)  # as their ends are, in the picture
        slopes = [text for _, text in lines]
        small = SMALL if moment.view.spacious else TICK
        side = Stack(
            Grid(slopes, 150, gap=6) if moment.view.upright else Stack(*slopes),
            Text(
                tr("A column's average. Bigger means more children."), small, theme.warm, icon="◆"
            ),
            Note(worded(families.credit), TICK),
            gap=4 if moment.view.narrow else 24,
            centred=True,
        )
        averages = tr("The averages of its big columns lie near the best line.")
        about = f"{_about_the_cloud()} {averages}"
        return _arranged(moment, Chart(axes(), partial(_draw_result, bets=bets), about=about), side)


def _arranged(moment: Moment, picture: Part, side: Part) -> Part:
    if moment.view.upright:
        return Stack(picture, side, gap=8)
    return Beside(picture, side, shares=(3, 2 if moment.view.short else 1), gap=24)


def _about_the_cloud() -> str:
    return tr("A wide cloud of children. Taller parents tend to have taller children.")


@cache
def _seats() -> Array:
    """Heights were rounded, so children share spots. Each gets a seat in a spiral round its own."""
    points = galton.families().points
    sharing: Counter[tuple[float, float]] = Counter()
    ranks = []
    for spot in zip(points.x.tolist(), points.y.tolist(), strict=True):
        ranks.append(sharing[spot])
        sharing[spot] += 1
    turns = _SUNFLOWER * np.array(ranks)
    radii = np.sqrt(ranks)
    return np.column_stack([radii * np.cos(turns), radii * np.sin(turns)])


@reused
def draw_children(canvas: Canvas, plot: Plot) -> None:
    points = galton.families().points
    inch = min(plot.rect.w / plot.x.span, plot.rect.h / plot.y.span)
    places = plot.places(points.x, points.y) + _seats() * inch / 15
    colour = mix(canvas.theme.point, canvas.theme.plot, 0.25)
    canvas.markers(places, Range(1, 2).clamp(inch / 20), colour, "circle", None)


def draw_averages(canvas: Canvas, plot: Plot) -> None:
    """Each one's area goes by its number of children, though none is too small to see."""
    scale = Range(0.5, 0.85).clamp(plot.rect.w / 900)
    for column in galton.families().columns:
        radius = max(2.5, scale * column.children**0.5)
        at = plot.place(column.parents, column.average)
        canvas.marker(at, radius, canvas.theme.warm, "diamond", canvas.theme.plot)


def _end_of(plot: Plot, slope: float) -> Position:
    """A steep line's end slides along it, to stay in view."""
    line = galton.families().line(slope)
    top = plot.y.at(0.95)
    x = _END if line.predict(_END) <= top else (top - line.w0) / slope
    return plot.place(x, line.predict(x))


def _draw_bet(canvas: Canvas, plot: Plot, slope: float, colour: Colour) -> None:
    families = galton.families()
    draw_children(canvas, plot)
    plot.line(canvas, families.line(slope), colour, 4)
    pivot = plot.place(families.average_parents, families.average_child)
    canvas.marker(pivot, 5, canvas.theme.text, edge=canvas.theme.plot)
    draw_handle(canvas, _end_of(plot, slope), Range(12, 20).clamp(plot.rect.w / 40), colour)


def _draw_result(canvas: Canvas, plot: Plot, bets: list[float]) -> None:
    theme = canvas.theme
    families = galton.families()
    draw_children(canvas, plot)
    plot.line(canvas, families.line(families.slope), theme.text, 4.5)
    for player, bet in enumerate(bets):
        plot.line(canvas, families.line(bet), theme.players[player], 2.5, PLAYER_DASHES[player])
    plot.line(canvas, families.line(1), theme.faint, 1.5, 2)
    draw_averages(canvas, plot)
    canvas.marker(_end_of(plot, families.slope), 10, theme.text, "star", theme.plot)
    for player, bet in enumerate(bets):
        shape = PLAYER_SHAPES[player]
        canvas.marker(_end_of(plot, bet), 7 - 2 * player, theme.players[player], shape, theme.plot)
