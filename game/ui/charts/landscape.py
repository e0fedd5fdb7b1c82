"""Weight space: the loss landscape, the players' trails on it, and the optimum's star."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.maths.floats import Array
from game.maths.landscape import Landscape
from game.maths.ruler import Ruler, Spot
from game.model.play.board import Board
from game.model.play.duel import Guess
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.marks import Bitmap
from game.ui.kit.plot import Plot, draw_grid
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import PLAYER_SHAPES, SMALLEST, Theme, along, ink_on, mix
from game.words.numbers import digits_to_differ, number

PLAYER_DASHES = (0, 10)
OPTIMUM_DASH = 2
_RING_HEATS = (0.92, 0.82, 0.7, 0.56, 0.42, 0.28, 0.14)
_SHADES = 256


def board_plot(outer: Rect, board: Board) -> Plot:
    return Plot.within(outer, board.w0, board.w1)


def spot_at(plot: Plot, ruler: Ruler, at: Position) -> Spot:
    return Board(plot.x, plot.y, ruler).nearest(*plot.value(at))


def draw_landscape(
    canvas: Canvas, plot: Plot, landscape: Landscape, fade: float = 1.0, labelled: bool = False
) -> None:
    if fade < 1:
        draw_grid(canvas, plot)
    board = Board(plot.x, plot.y)
    canvas.image(plot.rect, _shaded(landscape, board, canvas.theme), fade)
    if fade > 0.6:
        _draw_rings(canvas, plot, landscape, labelled)


@lru_cache(maxsize=2)
def _levels(landscape: Landscape, board: Board) -> tuple[Array, Array]:
    """Distances from the optimum out to the farthest corner, and the heat at each."""
    corners = (landscape.misses(w0, w1) for w0 in board.w0 for w1 in board.w1)
    levels = np.linspace(0, 1, _SHADES) ** 2 * max(math.hypot(*corner) for corner in corners)
    return levels, board.heats(landscape, levels)


@lru_cache(maxsize=2)
def _shaded(landscape: Landscape, board: Board, theme: Theme) -> Bitmap:
    # The colours change smoothly, so a small map scaled up looks the same and costs far less.
    w0, w1 = np.linspace(*board.w0, 150)[None, :], np.linspace(*board.w1, 120)[::-1, None]
    height, tilt = landscape.misses(w0, w1)
    levels, heats = _levels(landscape, board)
    stops = np.linspace(0, 1, len(theme.landscape))
    shades = np.column_stack([np.interp(heats, stops, c) for c in np.array(theme.landscape).T])
    shade = np.sqrt(np.sqrt(height**2 + tilt**2) / levels[-1]) * (_SHADES - 1) + 0.5
    return Bitmap(shades.astype(np.uint8).take(shade.astype(np.intp), axis=0, mode="clip"))


@reused
def _draw_rings(canvas: Canvas, plot: Plot, landscape: Landscape, labelled: bool) -> None:
    theme, (levels, heats) = canvas.theme, _levels(landscape, Board(plot.x, plot.y))
    rings = np.interp(_RING_HEATS, heats[::-1], levels[::-1]).tolist()
    for heat, ring in zip(_RING_HEATS, rings, strict=True):
        ink = mix(along(theme.landscape, heat), theme.text, 0.45)
        plot.path(canvas, *landscape.contour(ring), ink, 0.9)
    if labelled:
        _label_rings(canvas, plot, landscape, rings)


def _label_rings(canvas: Canvas, plot: Plot, landscape: Landscape, rings: list[float]) -> None:
    """Each ring's MSE, in a column on the roomier side of the optimum."""
    errors = [landscape.lowest + ring**2 for ring in rings]
    digits = digits_to_differ(errors)
    best = landscape.best
    side = 1 if plot.y.fraction(best.w1) < 0.5 else -1
    curvature = math.hypot(landscape.x_mean, landscape.x_spread)
    taken = Rect.around(plot.place(*best.weights), 40, 30)
    for ring, error in zip(rings, errors, strict=True):
        text = number(error, digits)
        at = plot.place(best.w0, best.w1 + side * ring / curvature)
        box = Rect.around(at, measure(text, SMALLEST) + 10, 19)
        if plot.rect.contains(box) and not box.overlaps(taken):
            canvas.tag(text, box.centre, canvas.theme.faint)
            taken = box.inset(0, -3)


def draw_star(canvas: Canvas, at: Position, size: float = 10) -> None:
    canvas.marker(at, size, canvas.theme.text, "star", canvas.theme.plot)


def badge_places(plot: Plot, guesses: Sequence[Guess], star: Spot) -> tuple[Position, ...]:
    spots = tuple(plot.place(*guess.spot.weights) for guess in guesses)
    return spread_out(spots, (plot.place(*star.weights),), plot.rect)


@lru_cache(maxsize=4)
def spread_out(
    spots: tuple[Position, ...], obstacles: tuple[Position, ...], bounds: Rect
) -> tuple[Position, ...]:
    """Good guesses crowd together, so a label steps aside where something is in its way."""
    room = bounds.inset(11)
    angles = (np.arange(12) + 0.5) * np.pi / 6
    around = np.column_stack([np.cos(angles), np.sin(angles)])
    steps = np.vstack([[0, 0], *(reach * around for reach in (30, 46, 66, 90, 116))])
    taken = list(obstacles)
    for spot in spots:
        tries = (spot + steps).clip((room.x, room.y), (room.right, room.bottom))
        free = ((tries[:, None] - np.array(taken)) ** 2).sum(axis=2).min(axis=1) >= 26**2
        taken.append(tuple(tries[free.argmax()].tolist()))
    return tuple(taken[len(obstacles) :])


@reused
def draw_trails(canvas: Canvas, plot: Plot, guesses: Sequence[Guess]) -> None:
    theme = canvas.theme
    for player in sorted({guess.player for guess in guesses}):
        trail = np.array([guess.spot.weights for guess in guesses if guess.player == player])
        colour, (w0, w1) = theme.players[player], trail.T
        # In a long round, joining up every guess would only make a tangle.
        plot.path(canvas, w0[-10:], w1[-10:], colour, 1.6, PLAYER_DASHES[player])
        canvas.markers(plot.places(w0, w1), 3.5, colour, PLAYER_SHAPES[player], theme.plot)


@reused
def draw_badges(
    canvas: Canvas, plot: Plot, guesses: Sequence[Guess], places: Sequence[Position]
) -> None:
    theme = canvas.theme
    for guess, place in zip(guesses, places, strict=False):
        canvas.path([plot.place(*guess.spot.weights), place], theme.players[guess.player])
    for guess, place in zip(guesses, places, strict=False):
        colour, radius = theme.players[guess.player], 10 if guess.number < 10 else 11.5
        canvas.marker(place, radius, colour, PLAYER_SHAPES[guess.player], theme.plot)
        canvas.text(str(guess.number), place, SMALLEST, ink_on(colour), align="centre", bold=True)
