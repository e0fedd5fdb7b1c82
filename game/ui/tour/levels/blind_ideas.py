"""Level 2's cards, on the loss and the closed form, and its question."""

from functools import lru_cache, partial

from game.maths.floats import Range
from game.maths.line import Line
from game.model.play.duel import Duel
from game.model.tour import hunts
from game.ui.charts import scatter
from game.ui.charts.labelling import Room, draw_label
from game.ui.charts.landscape import OPTIMUM_DASH
from game.ui.kit.axes import Axes, whole_numbers
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Row, Stack
from game.ui.kit.labels import Text
from game.ui.kit.motion import glide
from game.ui.kit.pictures import Chart, Picture
from game.ui.kit.plot import Plot
from game.ui.kit.theme import PLAYER_ICONS, SMALL, TICK, ink_on
from game.ui.play.finish import Finish
from game.ui.play.reveal_bowl import Shot, draw_shot
from game.ui.tour.lesson import LETTERS, IdeaCard, Moment, QuestionCard
from game.words.equations import equation, true_equation
from game.words.language import tr
from game.words.numbers import digits_to_differ, exact, number
from game.words.play import board_names

_finish_of = lru_cache(maxsize=1)(Finish)  # the bowl's marks are kept for as long as this is


def loss(moment: Moment) -> IdeaCard:
    shot = Shot(_finish_of(moment.stage.duel), tilt=glide(moment.progress, 1), zoom=0)
    about = tr("Your guesses stand on a bowl, whose height is the loss. A star marks the bottom.")
    return IdeaCard(
        (
            tr("A loss is one number for how badly a line fits: here, its MSE."),
            tr("Lift every spot on the board by its loss, and you get a bowl."),
        ),
        Picture(partial(draw_shot, shot=shot), about=about, least=(280, 220)),
        tr(
            "{first}'s and {second}'s guesses, with their stars put together",
            first=moment.name(0),
            second=moment.name(1),
        ),
        seconds=2,
    )


def closed_form(moment: Moment) -> IdeaCard:
    duel = moment.stage.duel
    player = moment.featured
    puzzle = duel.puzzles[player]
    guess = duel.best(player)
    landscape = puzzle.landscape
    digits = digits_to_differ([landscape.lowest, guess.mse])
    x, y = scatter.frame(puzzle.points, 0)
    y = y.including(guess.spot.line.predict(x.at(0.5))).padded(0.1)  # even a poor line must show
    paint = partial(_draw_lines, duel=duel, player=player)
    guessed = tr("Best guess: {line}", line=equation(guess.spot))
    found = tr("The formula's answer: {line}", line=true_equation(landscape.best, landscape))
    size = moment.text_size
    key = Row(
        Text(guessed, size, moment.theme.players[player], bold=True, icon=PLAYER_ICONS[player]),
        Text(found, size, bold=True, icon="···"),
        gap=8,
    )
    chart = Chart(Axes(x, y), paint, about=scatter.about(puzzle.dataset), least=(240, 130))
    return IdeaCard(
        (
            tr("A closed form is a formula: put the points in, get the best line."),
            tr(
                "With no guessing it gets loss {lowest}, where {name} got {reached}.",
                lowest=number(landscape.lowest, digits),
                name=moment.name(player),
                reached=number(guess.mse, digits),
            ),
        ),
        Stack(chart, key, gap=6),
        tr(
            "{name}'s hidden points, whose sums and averages go into the formula",
            name=moment.name(player),
        ),
    )


def _draw_lines(canvas: Canvas, plot: Plot, duel: Duel, player: int) -> None:
    puzzle = duel.puzzles[player]
    plot.line(canvas, duel.best(player).spot.line, canvas.theme.players[player], 4)
    plot.line(canvas, puzzle.landscape.best.line, canvas.theme.text, 2.5, OPTIMUM_DASH)
    scatter.draw_points(canvas, plot, puzzle.points)


def _weights(line: Line) -> str:
    return tr("intercept {w0}, slope {w1}", w0=exact(line.w0), w1=exact(line.w1))


def question(moment: Moment) -> QuestionCard:
    quiz = hunts.dot_quiz(moment.stage.round_number)
    line = quiz.dots[quiz.right]
    about_line = tr(
        "A line that passes through (0, {first}) and (1, {second}).",
        first=exact(line.w0),
        second=exact(line.predict(1)),
    )
    about_dots = "; ".join(f"{LETTERS[i]}: {_weights(dot)}" for i, dot in enumerate(quiz.dots))
    line_axes = Axes(
        Range(-2.4, 2.4), Range(-5.5, 5.5), "x", "y", whole_numbers(2), whole_numbers(5)
    )
    dots_axes = Axes(
        Range(-3.7, 3.7), Range(-3.7, 3.7), *board_names(0), whole_numbers(3), whole_numbers(3)
    )
    draw_line = partial(_draw_line, quiz=quiz, answer=moment.answer)
    pictures = (
        Chart(line_axes, draw_line, about=about_line, least=(120, 210)),
        Chart(dots_axes, partial(_draw_dots, quiz=quiz), about=about_dots, least=(194, 210)),
    )
    return QuestionCard(
        given=tr("Look at where the line crosses x = 0, and how it tilts."),
        asked=tr("Which dot is this line?"),
        options=LETTERS,
        meanings=[_weights(dot) for dot in quiz.dots],
        pictures=pictures,
        targets=quiz.dots,
        why=tr(
            "Its height at x = 0 is the intercept, {w0}. "
            "One step right changes it by the slope, {w1}.",
            w0=exact(line.w0),
            w1=exact(line.w1),
        ),
    )


def _draw_line(canvas: Canvas, plot: Plot, quiz: hunts.DotQuiz, answer: int | None) -> None:
    theme = canvas.theme
    line = quiz.dots[quiz.right]
    room = Room(plot.rect)
    start = plot.place(0, line.w0)
    corner = plot.place(1, line.w0)
    end = plot.place(1, line.predict(1))
    if answer is not None and answer != quiz.right:
        plot.line(canvas, quiz.dots[answer], theme.warm, 2, 6)
    plot.line(canvas, line, theme.text, 3.5)
    for at in (start, end):
        canvas.marker(at, 5, theme.text, edge=theme.plot)
        room.reserve(at, 12)
    if answer is None:
        return
    canvas.path([start, corner, end], theme.accent, 2.5)
    room.reserve_path([start, corner, end])
    rise = (corner[0], (corner[1] + end[1]) / 2)
    draw_label(canvas, room, rise, exact(line.w1), theme.accent, SMALL)
    draw_label(canvas, room, start, exact(line.w0), theme.accent, SMALL)
    if answer != quiz.right:
        wrong = quiz.dots[answer]
        name = tr("{letter}'s line", letter=LETTERS[answer])
        x = max((-0.7, 0.7), key=lambda x: abs(wrong.predict(x) - line.predict(x)))
        draw_label(canvas, room, plot.place(x, wrong.predict(x)), name, theme.warm)


def _draw_dots(canvas: Canvas, plot: Plot, quiz: hunts.DotQuiz) -> None:
    colour = canvas.theme.accent
    radius = Range(9, 14).clamp(plot.rect.w / 18)
    for letter, dot in zip(LETTERS, quiz.dots, strict=True):
        at = plot.place(*dot)
        canvas.marker(at, radius, colour, edge=canvas.theme.plot)
        canvas.text(letter, at, TICK, ink_on(colour), align="centre", bold=True)
