"""Level 5's card, on regression to the mean, and its question."""

import math
from functools import partial

from game.maths.floats import Range
from game.maths.line import Line
from game.model.tour import galton
from game.ui.charts.labelling import Room, draw_label
from game.ui.kit.axes import Axes
from game.ui.kit.canvas import Canvas
from game.ui.kit.pictures import Chart
from game.ui.kit.plot import Plot
from game.ui.kit.theme import PLAYER_SHAPES, SMALL, TICK
from game.ui.tour.lesson import IdeaCard, Moment, QuestionCard
from game.ui.tour.levels.galton_play import TALLER, axes, bet_of, draw_averages, draw_children
from game.words.language import tr
from game.words.numbers import exact
from game.words.play import shortened


def _inches(height: float) -> str:
    return exact(round(height, 1))


def regression(moment: Moment) -> IdeaCard:
    columns = ((0, tr("Parents")), (1, tr("Their children")))
    up = tr("inches above average")
    bets = [TALLER * bet_of(moment, player) for player in (0, 1)]
    names = [shortened(moment.name(player), 10) for player in (0, 1)]
    about = tr(
        "Parents {taller} inches from average have children about {inches} inches from average.",
        taller=TALLER,
        inches=_inches(TALLER * galton.families().slope),
    )
    heights = Range(-3.8, 3.8).including(max(bets) + 0.5)
    paint = partial(_draw_regression, bets=bets, names=names)
    return IdeaCard(
        (
            tr("Tall parents' children tend to be tall, but nearer the average, or mean."),
            tr("Most extremes are partly luck, and luck does not repeat."),
        ),
        Chart(Axes(Range(-0.3, 2.1), heights, "", up, columns), paint, about=about),
        tr("What the best line predicts, and what yours did"),
    )


def _draw_regression(canvas: Canvas, plot: Plot, bets: list[float], names: list[str]) -> None:
    theme = canvas.theme
    slope = galton.families().slope
    size = SMALL if plot.rect.w > 400 else TICK
    room = Room(plot.rect)
    plot.line(canvas, Line(0, 0), theme.faint, 1.5, 4)
    draw_label(canvas, room, plot.place(0.3, 0), tr("average"), theme.faint, size)
    labels = []
    for parents in (TALLER, -TALLER):
        start = plot.place(0, parents)
        end = plot.place(1, slope * parents)
        way = (end[0] - start[0], end[1] - start[1])
        canvas.arrow(start, way, math.dist(start, end) - 12, theme.text, 12)
        room.reserve((end[0] - 20, end[1] - 20 * way[1] / way[0]), 20)  # the arrow's head
        for at in (start, end):
            canvas.marker(at, 7, theme.text)
            room.reserve(at, 16)
        canvas.text(exact(parents), (start[0] - 14, start[1]), size, align="right", bold=True)
        labels.append((end, _inches(slope * parents), theme.text))
    for player, bet in enumerate(bets):
        at = plot.place(1, bet)
        canvas.marker(at, 6 - player, theme.players[player], PLAYER_SHAPES[player], theme.plot)
        room.reserve(at, 14)
        text = tr("{name}'s line: {inches}", name=names[player], inches=exact(round(bet, 2)))
        labels.append((at, text, theme.players[player]))
    for at, text, ink in labels:
        draw_label(canvas, room, at, text, ink, size)


def question(moment: Moment) -> QuestionCard:
    quiz = galton.quiz(moment.stage.round_number)
    families = galton.families()
    options = [_inches(option) for option in quiz.options]
    given = tr(
        "These parents are short: {height} inches. The average is about {average}.",
        height=_inches(quiz.parents),
        average=round(families.average_parents),
    )
    paint = partial(_draw_quiz, quiz=quiz, is_answered=moment.answer is not None)
    about = tr("Galton's children, with a mark at each of the three heights.")
    return QuestionCard(
        given=given,
        asked=tr("On average, how tall are their children?"),
        recap=tr(
            "Parents are {height} inches. How tall are their children?",
            height=_inches(quiz.parents),
        ),
        options=options,
        meanings=[tr("{height} inches", height=option) for option in options],
        pictures=[Chart(axes(), paint, about=about)],
        why=tr(
            "The best line gives {height}. That is still short, but nearer to average.",
            height=options[quiz.right],
        ),
    )


def _draw_quiz(canvas: Canvas, plot: Plot, quiz: galton.Quiz, is_answered: bool) -> None:
    theme = canvas.theme
    families = galton.families()
    draw_children(canvas, plot)
    room = Room(plot.rect)
    across, _ = plot.place(quiz.parents, plot.y.low)
    canvas.rule((across, plot.rect.y), (across, plot.rect.bottom), theme.accent, 1.5)
    plot.line(canvas, Line(families.average_child, 0), theme.faint, 1.5, 4)
    if is_answered:
        plot.line(canvas, families.line(families.slope), theme.text, 3.5)
        draw_averages(canvas, plot)
    places = [plot.place(quiz.parents, option) for option in quiz.options]
    for at in places:
        canvas.marker(at, 6, theme.accent, edge=theme.plot)
        room.reserve(at, 12)
    for at, option in zip(places, quiz.options, strict=True):
        draw_label(canvas, room, at, _inches(option), theme.accent, SMALL)
    _, down = plot.place(plot.x.high, families.average_child)
    corner = (plot.rect.right - 6, down + 12)
    canvas.text(tr("average"), corner, TICK, theme.faint, align="right")
