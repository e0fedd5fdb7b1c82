"""A player's board: their guesses, red or blue, and each where it belongs."""

import numpy as np

from game.model.play.duel import Duel, Guess
from game.ui.charts.labelling import Room
from game.ui.charts.landscape import draw_downhill
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.motion import ease, pop
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import TICK, heat_colour, heat_ink, ink_on
from game.words.numbers import temperature
from game.words.play import board_names

SETTLED = 0.6  # seconds after a guess
RADIUS = 13
_SMALL = 6  # the radius in a crowd
_JOINED = 8  # how many of the latest dots are joined up
_LATEST = 12  # how many dots glow and have labels, besides the best


@reused
def draw_dots(canvas: Canvas, plot: Plot, duel: Duel, player: int, age: float, arrows: int) -> None:
    """`age` is the time since their last guess, and the last `arrows` dots point downhill."""
    guesses = [guess for guess in duel.guesses_of(player) if plot.shows(*guess.spot.weights)]
    places = {guess: plot.place(*guess.spot.weights) for guess in guesses}
    crowded = _crowded(places)
    room = Room(plot.rect.inset(2))
    for guess, at in places.items():
        room.reserve(at, 2 * (_SMALL if guess in crowded else RADIUS))
    _draw_names(canvas, plot, duel.puzzles[player].board.ruler.centre, room)
    if not guesses:
        return

    _draw_trail(canvas, plot, duel, player, age, arrows)
    best = duel.best(player)
    last = duel.guesses_of(player)[-1]
    for guess, at in places.items():
        radius: float = _SMALL if guess in crowded else RADIUS
        if guess is last:
            radius *= 0.8 + 0.2 * pop(age, 0.3) + 0.5 * (1 - ease(age, 0.25))
        _draw_dot(canvas, guess, at, radius, guess is best, guess not in crowded)
    wanted = [best, *reversed(guesses[-_LATEST:])]
    labelled = {guess: places[guess] for guess in wanted if guess in places}
    _draw_numbers_beside(
        canvas, {guess: at for guess, at in labelled.items() if guess in crowded}, room
    )
    room.reserve_path(list(places.values())[-_JOINED:])
    for guess, at in labelled.items():
        if guess not in crowded and not arrows:  # which would run through the labels
            _draw_heat_beside(canvas, guess, at, room)


def _crowded(places: dict[Guess, Position]) -> set[Guess]:
    """The dots that would cover another. They shrink, and their numbers stand beside them."""
    spots = np.array([complex(*at) for at in places.values()])
    neighbours = (abs(spots[:, None] - spots) < 2 * RADIUS + 4).sum(axis=1) - 1
    return {guess for guess, count in zip(places, neighbours, strict=True) if count}


def _draw_names(canvas: Canvas, plot: Plot, centre: float, room: Room) -> None:
    """In the corners, or as near them as the dots allow."""
    rect = plot.rect
    across, up = board_names(centre)
    for name, y, way in ((f"{up} ↑", rect.y + 10, 1), (f"{across} →", rect.bottom - 28, -1)):
        width = measure(name, TICK)
        corner = rect.x + 12 if way > 0 else rect.right - 12 - width
        for shift in range(0, int(rect.w), 24):
            wanted = Rect(corner + way * shift, y, width, 18)
            if room.take(wanted):
                canvas.text(name, wanted.mid_left, TICK, canvas.theme.faint)
                break


def _draw_trail(
    canvas: Canvas, plot: Plot, duel: Duel, player: int, age: float, arrows: int
) -> None:
    theme = canvas.theme
    guesses = duel.guesses_of(player)
    w0, w1 = np.array([guess.spot.weights for guess in guesses[-_JOINED:]]).T
    plot.path(canvas, w0, w1, theme.axis, 1.5)
    size = min(1, plot.rect.w / 340)
    with canvas.clipped(plot.rect):
        for guess in guesses[-_LATEST:]:
            growth = ease(age, 0.5) if guess is guesses[-1] else 1
            radius = (36 + 32 * guess.heat) * growth * size
            canvas.glow(plot.place(*guess.spot.weights), radius, heat_colour(guess.heat))
    for guess in guesses[-arrows:] if arrows else []:
        ink = theme.text if guess is guesses[-1] else theme.faint
        draw_downhill(canvas, plot, duel.puzzles[player], guess.spot, ink)


def _draw_dot(
    canvas: Canvas, guess: Guess, at: Position, radius: float, is_best: bool, numbered: bool
) -> None:
    theme = canvas.theme
    colour = heat_colour(guess.heat)
    if is_best:
        canvas.marker(at, radius + 3, None, edge=theme.text, edge_width=2)
    edge = theme.plot if theme.dark else theme.text
    canvas.marker(at, radius, colour, edge=edge, edge_width=1)
    if numbered:
        canvas.text(str(guess.number), at, TICK, ink_on(colour), align="centre", bold=True)


def _draw_numbers_beside(canvas: Canvas, places: dict[Guess, Position], room: Room) -> None:
    labels = {}
    for guess, at in places.items():
        width = measure(str(guess.number), TICK, True) + 8
        label = room.beside(at, width, 18, (12, 24, 40, 58))
        if label:
            labels[guess] = label
            canvas.path([at, label.centre], heat_colour(guess.heat))
    for guess, label in labels.items():
        canvas.box(label, canvas.theme.card, 4)  # not round or filled, or it would pass for a dot
        canvas.text(str(guess.number), label.centre, TICK, align="centre", bold=True)


def _draw_heat_beside(canvas: Canvas, guess: Guess, at: Position, room: Room) -> None:
    text = temperature(guess.heat)
    label = room.beside(at, measure(text, TICK, True), 16, (RADIUS + 10,))
    if label:
        ink = canvas.theme.text if guess.heat > 0.5 else heat_ink(canvas.theme, guess.heat)
        canvas.text(text, label.mid_left, TICK, ink, bold=True)


@reused
def draw_small_board(canvas: Canvas, plot: Plot, duel: Duel, player: int) -> None:
    """For the player who is waiting, on a phone."""
    guesses = duel.guesses_of(player)
    places = [plot.place(*guess.spot.weights) for guess in guesses]
    canvas.path(places[-_JOINED:], canvas.theme.axis)
    for guess, at in zip(guesses, places, strict=True):
        canvas.marker(at, 4, heat_colour(guess.heat))
    if guesses:
        best = plot.place(*duel.best(player).spot.weights)
        canvas.marker(best, 6, None, edge=canvas.theme.text)
