"""One player's board after a round: its colours, its rings, their guesses and the star."""

from functools import partial

from game.model.play.duel import Duel
from game.ui.charts.labelling import Room
from game.ui.charts.landscape import draw_downhill, draw_landscape, draw_star
from game.ui.kit.axes import Axes
from game.ui.kit.canvas import Canvas
from game.ui.kit.pictures import Chart
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Rect
from game.ui.kit.theme import PLAYER_SHAPES, TICK, ink_on
from game.words.language import tr
from game.words.numbers import listed, number
from game.words.play import board_names, name_in, score


def coloured_board(duel: Duel, player: int) -> Chart:
    """Both axes have one scale, or an arrow would not be seen to cross its ring squarely."""
    puzzle = duel.puzzles[player]
    board = puzzle.board
    axes = Axes(board.w0.padded(0.07), board.w1.padded(0.07), *board_names(0), one_scale=True)
    about = tr(
        "{name}'s board. The guesses had MSE {errors}. At the star it is {lowest}.",
        name=name_in(duel, player),
        errors=listed(score(duel, guess) for guess in duel.guesses_of(player)),
        lowest=number(puzzle.landscape.lowest),
    )
    paint = partial(_draw_board, duel=duel, player=player)
    return Chart(axes, paint, about=about, least=(240, 160))


def _draw_board(canvas: Canvas, plot: Plot, duel: Duel, player: int) -> None:
    draw_landscape(canvas, plot, duel.puzzles[player].landscape)
    draw_guesses(canvas, plot, duel, player, duel.arrows)


def draw_guesses(canvas: Canvas, plot: Plot, duel: Duel, player: int, arrows: bool) -> None:
    theme = canvas.theme
    puzzle = duel.puzzles[player]
    colour = theme.players[player]
    guesses = duel.guesses_of(player)
    places = [plot.place(*guess.spot.weights) for guess in guesses]
    canvas.path(places, colour, 1.5, 3)
    if arrows:
        for guess in guesses:
            ring = puzzle.landscape.contour_through(guess.spot)
            plot.path(canvas, *ring, colour, 0.9)
            draw_downhill(canvas, plot, puzzle, guess.spot, theme.text)
    # A dot that would lie under the star, or under a better dot, goes without its number.
    star = plot.place(*puzzle.landscape.best.weights)
    room = Room(plot.rect.inset(-12))
    room.reserve(star, 14)
    numbered = {}
    for guess in sorted(guesses, key=lambda guess: guess.mse):
        at = plot.place(*guess.spot.weights)
        if room.take(Rect.around(at, 22, 22)):
            numbered[guess] = at
        else:
            canvas.marker(at, 5, colour, PLAYER_SHAPES[player], theme.plot)
    for guess, at in numbered.items():
        canvas.marker(at, 10, colour, PLAYER_SHAPES[player], theme.plot)
        canvas.text(str(guess.number), at, TICK, ink_on(colour), align="centre", bold=True)
    draw_star(canvas, star, 8)
