"""Level 1's play: a line to drag, its squares, and its dot on a small board."""

from collections.abc import Sequence
from functools import partial

from game.maths.floats import Range
from game.maths.line import Line, Points
from game.maths.ruler import Spot
from game.model.tour import squares
from game.model.tour.contest import Pick
from game.ui.charts import scatter
from game.ui.kit.axes import Axes
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Beside, Padded, Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart, Pad, Picture
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import BODY, LEAD, PLAYER_SHAPES, SMALL, Colour, mix
from game.ui.play.header import name_tag
from game.ui.tour.lesson import Chooser, ContestView, Moment, Said
from game.ui.tour.levels.handle import draw_handle
from game.words.equations import equation
from game.words.language import tr
from game.words.notation import notation
from game.words.numbers import (
    digits_to_differ,
    exact,
    listed,
    number,
)
from game.words.play import board_names

AXES = Axes(Range(-5, 5), Range(-4.2, 4.2), one_scale=True)  # so that a square's area is true
_HANDLE = 4.4  # how far from the middle each one is


class SquaresView(ContestView):
    is_secret = False  # each player has their own points

    def hint(self, moment: Moment) -> str:
        if moment.contest.picks:
            return tr("Your points are upside down, and just as hard. The smaller total area wins.")
        return tr("Each square shows how far the line misses a point. The smaller total area wins.")

    def labels(self, pick: Pick) -> list[str]:
        w0, w1 = pick
        return [
            tr("Intercept {letter} = {value}", letter=notation().intercept, value=exact(w0)),
            tr("Slope {letter} = {value}", letter=notation().slope, value=exact(w1)),
        ]

    def choosing(self, moment: Moment, chooser: Chooser) -> Part:
        player = moment.contest.player
        line = Line(*chooser.pick)
        points = squares.points_of(moment.stage.round_number, player)
        colour = moment.theme.players[player]
        paint = partial(_draw_with_handles, points=points, line=line, colour=colour)
        chart = Chart(AXES, paint, about=about_line(points, line), least=(240, 170), grow=3)
        board = _board({player: line})

        def drag_line(at: Position) -> None:
            chooser.change(_dragged(line, *chart.plot.value(at)))

        def drag_dot(at: Position) -> None:
            chooser.change(squares.GAME.nearest(*board.plot.value(at)))

        # The sliders do the same for the keyboard, and for a screen reader.
        line_pad = Pad("line", tr("The line"), chart, on_press=drag_line, on_drag=drag_line)
        dot_pad = Pad("dot", tr("Its dot"), board, on_press=drag_dot, on_drag=drag_dot)
        for pad in (line_pad, dot_pad):
            pad.tabs = False
            pad.repeats = True
        sliders = Stack(*chooser.sliders, gap=6, centred=True)
        if moment.view.upright:
            return Stack(line_pad, Beside(dot_pad, sliders, gap=4), gap=8)
        if moment.view.short:
            return Beside(line_pad, dot_pad, sliders, shares=(2, 1, 0), gap=8)
        title = Text(tr("Your line is one dot here"), SMALL, bold=True)
        side = Stack(title, dot_pad, sliders, gap=8)
        return Beside(line_pad, side, shares=(3, 1), gap=24)

    def tools(self, moment: Moment, chooser: Chooser) -> Sequence[Part]:
        turn = moment.contest.turn
        colour = moment.theme.players[turn.player]
        area = squares.total_area(turn, chooser.pick)
        first = squares.total_area(turn, squares.GAME.first)
        paint = partial(_draw_bar, area=area, first=first, colour=colour)
        size = BODY if moment.view.narrow else LEAD
        reading = Text(number(area), size, colour, bold=True, align="right", role="status")
        bar = Picture(paint, about="", least=(60 if moment.view.narrow else 240, 28), grow=0)
        meter = Beside(
            Note(tr("Total area")),
            Padded(reading, 0, least=3.4 * size),
            Stack(bar, centred=True),
            Note(tr("was {area}", area=number(first))),
            shares=(0, 0, 1, 0),
            gap=8,
        )
        meter.stretch = 4
        return [meter]

    def headline(self, moment: Moment) -> list[Said]:
        winner = moment.stage.winner
        if winner is None:
            return [Said(tr("Your total areas are the same."))]
        return [Said(tr("{name} has the smaller total area.", name=moment.name(winner)), winner)]

    def remark(self, moment: Moment) -> str:
        return tr("Every line is one dot: its intercept across, and its slope up.")

    def result(self, moment: Moment) -> Part:
        areas = [moment.contest.score_of(player, 0) for player in (0, 1)]
        digits = 3 if moment.stage.winner is None else digits_to_differ(areas)
        sides = [_finished(moment, player, number(areas[player], digits)) for player in (0, 1)]
        board = _board({player: line_of(moment, player) for player in (0, 1)})
        if moment.view.upright:
            return Stack(Beside(*sides), board)
        title = Text(tr("Your two lines as dots"), moment.text_size, bold=True)
        if moment.view.wide:
            return Beside(*sides, Stack(title, board, gap=4), shares=(3, 3, 2), gap=20)
        return Beside(Stack(*sides), Stack(title, board, gap=4), shares=(3, 2), gap=32)


def line_of(moment: Moment, player: int) -> Line:
    return Line(*moment.contest.pick_of(player, 0))


def _dragged(line: Line, x: float, y: float) -> Pick:
    """Held near one end, it turns about the other. Held near the middle, it slides."""
    if abs(x) < _HANDLE / 3:
        return squares.GAME.nearest(y - line.w1 * x, line.w1)
    pivot = -_HANDLE if x > 0 else _HANDLE
    _, slope = squares.GAME.nearest(0, (y - line.predict(pivot)) / (x - pivot))
    return squares.GAME.nearest(line.predict(pivot) - slope * pivot, slope)


def residuals_of(points: Points, line: Line) -> list[float]:
    return [round(miss, 2) for miss in (points.y - line.predict(points.x)).tolist()]


def about_line(points: Points, line: Line) -> str:
    return tr(
        "The line {line}. From left to right, it misses the points by {misses}.",
        line=equation(Spot(*line)),
        misses=listed(map(exact, residuals_of(points, line))),
    )


def draw_fit(
    canvas: Canvas, plot: Plot, points: Points, line: Line, colour: Colour, squared: bool = True
) -> None:
    if squared:
        scatter.draw_squares(canvas, plot, points, line, colour)
    with canvas.clipped(plot.rect):
        for x, y in zip(points.x.tolist(), points.y.tolist(), strict=True):
            canvas.rule(plot.place(x, y), plot.place(x, line.predict(x)), colour, 3)
    plot.line(canvas, line, colour if squared else canvas.theme.text, 4 if squared else 3)
    radius = Range(4.5, 8).clamp(plot.rect.h / 50)
    places = plot.places(points.x, points.y)
    canvas.markers(places, radius, canvas.theme.text, "circle", canvas.theme.plot)


def _draw_with_handles(
    canvas: Canvas, plot: Plot, points: Points, line: Line, colour: Colour
) -> None:
    draw_fit(canvas, plot, points, line, colour)
    radius = Range(13, 20).clamp(plot.rect.h / 20)
    for end in (-_HANDLE, _HANDLE):
        height = plot.y.padded(-0.06).clamp(line.predict(end))
        # A steep line's handle slides along it, to stay in view.
        x = end if height == line.predict(end) else (height - line.w0) / line.w1
        draw_handle(canvas, plot.place(x, height), radius, colour)


def _board(lines: dict[int, Line]) -> Chart:
    """`lines` is by player."""
    axes = Axes(Range(-2.25, 2.25), Range(-1.15, 1.15), *board_names(0))
    places = [
        tr("A dot at intercept {w0}, slope {w1}.", w0=exact(line.w0), w1=exact(line.w1))
        for line in lines.values()
    ]
    return Chart(axes, partial(_draw_dots, lines=lines), about=" ".join(places), least=(120, 140))


def _draw_dots(canvas: Canvas, plot: Plot, lines: dict[int, Line]) -> None:
    for player, line in lines.items():
        colour = canvas.theme.players[player]
        at = plot.place(*line)
        with canvas.clipped(plot.rect):
            canvas.glow(at, 36, colour)
        canvas.marker(at, 9 - 2 * player, colour, PLAYER_SHAPES[player], canvas.theme.plot)


def _draw_bar(canvas: Canvas, rect: Rect, area: float, first: float, colour: Colour) -> None:
    unit = rect.w / max(area, first)
    canvas.box(rect._replace(w=max(2, area * unit)), mix(canvas.theme.page, colour, 0.6), 0)
    canvas.box(rect._replace(w=first * unit), colour, 0, edge=1)


def _finished(moment: Moment, player: int, area: str) -> Part:
    points = squares.points_of(moment.stage.round_number, player)
    line = line_of(moment, player)
    paint = partial(draw_fit, points=points, line=line, colour=moment.theme.players[player])
    axes = AXES._replace(ticked=not moment.view.narrow)
    chart = Chart(axes, paint, about=about_line(points, line), least=(120, 120))
    size = moment.text_size
    name = name_tag(moment.theme, moment.name(player), player, size)
    total = Text(tr("Total area {area}", area=area), size, bold=True)
    if moment.view.narrow:
        return Stack(chart, total, name, gap=2)
    return Stack(Beside(name, total, shares=(1, 0)), chart, gap=4)
