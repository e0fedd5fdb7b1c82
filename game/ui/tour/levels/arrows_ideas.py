"""Level 3's card, on the gradient, and its question."""

import math
from functools import partial

from game.maths.floats import Range
from game.model.play.duel import Duel, Guess
from game.model.tour import hunts
from game.ui.charts.labelling import Room, draw_label
from game.ui.charts.landscape import draw_landscape, draw_star
from game.ui.kit.axes import Axes
from game.ui.kit.canvas import Canvas
from game.ui.kit.pictures import Chart
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position
from game.ui.kit.theme import BODY, SMALL, Colour
from game.ui.tour.lesson import LETTERS, IdeaCard, Moment, QuestionCard
from game.ui.tour.levels.coloured_board import coloured_board, draw_guesses
from game.words.language import tr
from game.words.numbers import number


def clearest_guess(duel: Duel) -> Guess:
    """It has room for its arrows, and shows that downhill is not just the way to the star."""

    def clearness(guess: Guess) -> float:
        landscape = duel.puzzles[guess.player].landscape
        room = min(3, landscape.distance(guess.spot))
        return room * (5 + hunts.degrees_off_the_star(landscape, guess.spot))

    return max(duel.guesses, key=clearness)


def gradient(moment: Moment) -> IdeaCard:
    duel = moment.stage.duel
    guess = clearest_guess(duel)
    player = guess.player
    board = coloured_board(duel, player)
    reach = 1.6 * _arrow_length(duel, guess)
    w0, w1 = guess.spot.weights
    spots = [duel.puzzles[player].landscape.best, *(one.spot for one in duel.guesses_of(player))]
    across = Range(w0 - reach, w0 + reach).including(*(spot.w0 for spot in spots)).padded(0.15)
    up = Range(w1 - reach, w1 + reach).including(*(spot.w1 for spot in spots)).padded(0.15)
    paint = partial(_draw_gradient, duel=duel, guess=guess)
    arrows = tr("From guess {n}, the gradient points uphill, across its ring.", n=guess.number)
    return IdeaCard(
        (
            tr("The gradient, worked out from the residuals, points the steepest way uphill."),
            tr("A small step the opposite way lowers the loss."),
        ),
        Chart(board.axes._replace(x=across, y=up), paint, about=f"{board.about} {arrows}"),
        tr(
            "{name}'s guesses on the bowl, seen from above",
            name=moment.name(player),
        ),
    )


def _arrow_length(duel: Duel, guess: Guess) -> float:
    """Short of the bottom, so that it goes downhill all the way."""
    landscape = duel.puzzles[guess.player].landscape
    return 0.55 * landscape.distance(guess.spot)


def _draw_gradient(canvas: Canvas, plot: Plot, duel: Duel, guess: Guess) -> None:
    theme = canvas.theme
    puzzle = duel.puzzles[guess.player]
    draw_landscape(canvas, plot, puzzle.landscape)
    plot.path(canvas, *puzzle.landscape.contour_through(guess.spot), theme.text)
    draw_guesses(canvas, plot, duel, guess.player, arrows=False)
    at = plot.place(*guess.spot.weights)
    room = Room(plot.rect)
    for spot in (puzzle.landscape.best, *(one.spot for one in duel.guesses_of(guess.player))):
        room.reserve(plot.place(*spot.weights), 24)
    across, down = plot.downhill(puzzle.gradient(guess.spot))
    length = _arrow_length(duel, guess) * plot.rect.h / plot.y.span
    uphill = _draw_arrow(canvas, room, at, (-across, -down), length, theme.accent)
    downhill = _draw_arrow(canvas, room, at, (across, down), length, theme.text)
    size = BODY if plot.rect.w > 500 else SMALL
    draw_label(canvas, room, uphill, tr("gradient: uphill"), theme.accent, size)
    draw_label(canvas, room, downhill, tr("downhill"), theme.text, size)


def _draw_arrow(
    canvas: Canvas, room: Room, at: Position, way: Position, length: float, colour: Colour
) -> Position:
    """Returns where its tip is."""
    canvas.arrow(at, way, length, colour, 13)
    size = math.hypot(*way) or 1
    for share in (0.4, 0.6, 0.8, 1):
        tip = (at[0] + share * length * way[0] / size, at[1] + share * length * way[1] / size)
        room.reserve(tip, 10)
    return tip


def _meaning(quiz: hunts.ArrowQuiz, option: int) -> str:
    if option == quiz.right:
        return tr("inwards, straight across the ring")
    if option == quiz.at_the_star:
        return tr("at the star")
    return tr("outwards, straight across the ring")


def _letters_at(quiz: hunts.ArrowQuiz) -> list[tuple[float, float]]:
    """Each stands just past its arrow's tip."""
    w0, w1 = quiz.dot.weights
    away = 1.45 * quiz.length
    return [(w0 + away * across, w1 + away * up) for across, up in quiz.arrows]


def question(moment: Moment) -> QuestionCard:
    quiz = hunts.arrow_quiz(moment.stage.round_number)
    meanings = [_meaning(quiz, option) for option in range(len(LETTERS))]
    about = " ".join(
        tr("Arrow {letter} points {way}.", letter=letter, way=meaning)
        for letter, meaning in zip(LETTERS, meanings, strict=True)
    )
    reach = 1.8 * quiz.length
    across = Range(quiz.dot.w0 - reach, quiz.dot.w0 + reach).including(0).padded(0.1)
    up = Range(quiz.dot.w1 - reach, quiz.dot.w1 + reach).including(0).padded(0.1)
    paint = partial(_draw_quiz, quiz=quiz, is_answered=moment.answer is not None)
    why = tr(
        "Arrow {letter} crosses the ring at a right angle, with steepness {most}. "
        "Towards the star it is only {less}.",
        letter=LETTERS[quiz.right],
        most=number(-quiz.rise(quiz.right), 2, 1),
        less=number(-quiz.rise(quiz.at_the_star), 2, 1),
    )
    return QuestionCard(
        given=tr("The star is the bottom of the bowl."),
        asked=tr("Which arrow sets off most steeply downhill?"),
        options=LETTERS,
        meanings=meanings,
        pictures=[Chart(Axes(across, up, ticked=False, one_scale=True), paint, about=about)],
        why=why,
        targets=_letters_at(quiz),
    )


def _draw_quiz(canvas: Canvas, plot: Plot, quiz: hunts.ArrowQuiz, is_answered: bool) -> None:
    theme = canvas.theme
    landscape = quiz.landscape
    draw_landscape(canvas, plot, landscape)
    plot.path(canvas, *landscape.contour_through(quiz.dot), theme.text, 1.5)
    star = plot.place(*landscape.best.weights)
    at = plot.place(*quiz.dot.weights)
    draw_star(canvas, star)
    room = Room(plot.rect)
    room.reserve(star, 24)
    room.reserve(at, 20)
    length = quiz.length * plot.rect.h / plot.y.span
    tips = []
    for option, (across, up) in enumerate(quiz.arrows):
        colour = theme.accent if is_answered and option == quiz.right else theme.text
        tips.append(_draw_arrow(canvas, room, at, (across, -up), length, colour))
    canvas.marker(at, 8, theme.text, edge=theme.plot)
    if not is_answered:
        for letter, weights in zip(LETTERS, _letters_at(quiz), strict=True):
            canvas.tag(letter, plot.place(*weights), theme.text, SMALL)
        return
    for option, tip in enumerate(tips):
        steepness = _steepness(LETTERS[option], quiz.rise(option))
        draw_label(canvas, room, tip, steepness, theme.text, SMALL)


def _steepness(letter: str, rise: float) -> str:
    if rise > 0:
        return tr("{letter}: {steepness} up", letter=letter, steepness=number(rise, 2, 1))
    return tr("{letter}: {steepness} down", letter=letter, steepness=number(-rise, 2, 1))
