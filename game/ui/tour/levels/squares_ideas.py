"""Level 1's cards, on the residual and the MSE, and its question."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np

from game.maths.floats import Range
from game.maths.line import Line, Points, mse
from game.model.tour import squares
from game.ui.kit.axes import Axes, whole_numbers
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Stack
from game.ui.kit.pictures import Chart, Picture
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, SMALL, TICK, Colour, mix
from game.ui.tour.lesson import IdeaCard, Moment, QuestionCard
from game.ui.tour.levels.squares_play import AXES, about_line, draw_fit, line_of, residuals_of
from game.words.language import tr
from game.words.numbers import exact, fixed, listed, number


def _featured_fit(moment: Moment) -> tuple[Points, Line, Colour]:
    player = moment.featured
    points = squares.points_of(moment.stage.round_number, player)
    return points, line_of(moment, player), moment.theme.players[player]


def _axes_for(points: Points, line: Line) -> Axes:
    """Even a poor line is in view, so that every miss is whole."""
    heights = Range.of(points.y).including(*Range.of(line.predict(points.x)))
    return AXES._replace(y=heights.padded(0.18))


def residual(moment: Moment) -> IdeaCard:
    points, line, colour = _featured_fit(moment)
    name = moment.name(moment.featured)
    worst = max(residuals_of(points, line), key=abs)
    if worst > 0:
        example = tr("{name}'s worst is {miss}: that point is above.", name=name, miss=exact(worst))
    else:
        example = tr("{name}'s worst is {miss}: that point is below.", name=name, miss=exact(worst))
    paint = partial(_draw_residuals, points=points, line=line, colour=colour)
    return IdeaCard(
        (tr("A residual is how far a point is above or below the line."), example),
        Chart(
            _axes_for(points, line)._replace(x=Range(-4.3, 4.3), one_scale=False),
            paint,
            about=about_line(points, line),
        ),
        tr("{name}'s line, and its five residuals", name=name),
    )


def _draw_residuals(canvas: Canvas, plot: Plot, points: Points, line: Line, colour: Colour) -> None:
    draw_fit(canvas, plot, points, line, colour, squared=False)
    size = BODY if plot.rect.w > 500 else TICK
    places = plot.places(points.x, points.y).tolist()
    for (x, y), miss in zip(places, residuals_of(points, line), strict=True):
        away_from_the_line = -1.3 * size if miss >= 0 else 1.3 * size
        at = (x, Range(plot.rect.y + 10, plot.rect.bottom - 10).clamp(y + away_from_the_line))
        canvas.text(exact(miss), at, size, colour, align="centre", bold=True)


def mean_square(moment: Moment) -> IdeaCard:
    points, line, colour = _featured_fit(moment)
    name = moment.name(moment.featured)
    error = number(mse(line, points))
    areas = [miss**2 for miss in residuals_of(points, line)]
    fit = partial(draw_fit, points=points, line=line, colour=colour)
    in_a_row = tr(
        "Five squares with areas {areas}, and their average, {error}.",
        areas=listed(fixed(area, 2) for area in areas),
        error=error,
    )
    chart = Chart(_axes_for(points, line), fit, about=about_line(points, line), least=(240, 130))
    paint = partial(_draw_row, areas=areas, colour=colour)
    row = Picture(paint, about=in_a_row, least=(240, 96), shape=0.22, grow=0)
    return IdeaCard(
        (
            tr("Square every residual, then take the average: the mean squared error."),
            tr(
                "{name}'s MSE is {error}, and a lower one means a better line.",
                name=name,
                error=error,
            ),
        ),
        Stack(chart, row),
        tr("{name}'s five squares, and the average square", name=name),
    )


def _draw_row(canvas: Canvas, rect: Rect, areas: Sequence[float], colour: Colour) -> None:
    """Each square has an equal share of the width, and so has the arrow."""
    theme = canvas.theme
    average = sum(areas) / len(areas)
    share = rect.w / (len(areas) + 1.8)
    floor = rect.bottom - 24
    unit = min(share - 8, floor - rect.y - 24) / math.sqrt(max(areas))
    size = SMALL if share > 70 else TICK

    def draw_square(middle: float, area: float, ink: Colour, text: str) -> None:
        side = max(2, unit * math.sqrt(area))
        square = Rect(middle - side / 2, floor - side, side, side)
        canvas.fill(square, mix(theme.page, ink, 0.3))
        canvas.box(square, ink, 0, edge=1.5)
        canvas.text(text, (middle, floor + 14), size, ink, align="centre", bold=True)

    for index, area in enumerate(areas):
        draw_square(rect.x + share * (index + 0.5), area, colour, fixed(area, 2))
    canvas.arrow((rect.x + share * (len(areas) + 0.1), floor - 10), (1, 0), share / 2, theme.faint)
    middle = rect.right - 0.6 * share
    draw_square(middle, average, theme.accent, number(average))
    above = floor - unit * math.sqrt(average) - 12
    canvas.text(tr("MSE"), (middle, above), size, theme.accent, align="centre", bold=True)


def question(moment: Moment) -> QuestionCard:
    quiz = squares.quiz(moment.stage.round_number)
    misses = listed(map(exact, quiz.residuals))
    areas = [miss**2 for miss in quiz.residuals]
    given = tr("This line's residuals are {misses}.", misses=misses)
    across = Range(-0.5, sum(map(abs, quiz.residuals)) + len(areas) + 0.2)
    up = Range(min(quiz.residuals), max(quiz.residuals)).padded(0.12)
    tiles = whole_numbers(20)
    axes = Axes(across, up, x_ticks=tiles, y_ticks=tiles, ticked=False, one_scale=True)
    about = tr("A line, with a square on each of its residuals: {misses}.", misses=misses)
    paint = partial(_draw_quiz, residuals=quiz.residuals, is_answered=moment.answer is not None)
    options = [exact(round(option, 2)) for option in quiz.options]
    return QuestionCard(
        given=given,
        asked=tr("What is this line's MSE?"),
        recap=tr("What is the MSE of residuals {misses}?", misses=misses),
        options=options,
        meanings=options,
        pictures=[Chart(axes, paint, about=about)],
        why=tr(
            "The squares' areas add up to {total}.\nTheir average is {total} ÷ {n} = {error}.",
            total=sum(areas),
            n=len(areas),
            error=options[quiz.right],
        ),
    )


def _draw_quiz(canvas: Canvas, plot: Plot, residuals: Sequence[int], is_answered: bool) -> None:
    """The line is level, so that every square is whole tiles, which can be counted."""
    theme = canvas.theme
    unit = plot.rect.w / plot.x.span
    size = BODY if unit > 36 else TICK
    x = 0
    ends = []
    for miss in residuals:
        side = abs(miss)
        left, top = plot.place(x, max(0, miss))
        for across, down in np.ndindex(side, side):
            tile = Rect(left + across * unit, top + down * unit, unit, unit)
            canvas.fill(tile, mix(theme.plot, theme.accent, 0.22))
            canvas.box(tile, mix(theme.plot, theme.accent, 0.5), 0, edge=1)
        x += side
        canvas.rule(plot.place(x, 0), plot.place(x, miss), theme.accent, 3)
        canvas.text(exact(miss), plot.place(x + 0.15, miss / 2), size, theme.accent, bold=True)
        if is_answered:
            middle = plot.place(x - side / 2, miss / 2)
            canvas.tag(str(miss**2), middle, theme.text, size)
        ends.append(plot.place(x, miss))
        x += 1
    plot.line(canvas, Line(0, 0), theme.text, 3)
    canvas.markers(np.array(ends), min(8, unit / 5), theme.text, "circle", theme.plot)
