"""Weight space from above: the loss landscape, the players' trails on it, and the star."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.maths.floats import Array
from game.maths.landscape import Landscape
from game.maths.ruler import Ruler, Spot
from game.model.play.board import Board
from game.model.play.puzzle import Puzzle
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.marks import Bitmap
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import PLAYER_SHAPES, TICK, Colour, Theme, along, mix
from game.words.numbers import digits_to_differ, number

PLAYER_DASHES = (0, 10)
OPTIMUM_DASH = 3
_RING_HEATS = (0.92, 0.82, 0.7, 0.56, 0.42, 0.28, 0.14)
_SHADES = 256


def spot_at(plot: Plot, ruler: Ruler, at: Position) -> Spot:
    return Board(plot.x, plot.y, ruler).nearest(*plot.value(at))


def draw_landscape(
    canvas: Canvas, plot: Plot, landscape: Landscape, fade: float = 1.0, labelled: bool = False
) -> None:
    """Its colours run from cold to hot over whatever part is in view."""
    if fade > 0:
        canvas.image(plot.rect, _shaded(landscape, Board(plot.x, plot.y), canvas.theme), fade)
    if fade > 0.6:
        _draw_rings(canvas, plot, landscape, labelled)


def shades_of(heats: Array, theme: Theme) -> NDArray[np.uint8]:
    stops = np.linspace(0, 1, len(theme.landscape))
    channels = np.array(theme.landscape).T
    return np.column_stack([np.interp(heats, stops, one) for one in channels]).astype(np.uint8)


@lru_cache(maxsize=2)  # the colours and the rings both need them
def _levels(landscape: Landscape, board: Board) -> tuple[Array, Array]:
    """Distances from the optimum out to the farthest corner, and the heat at each."""
    corners = [landscape.misses(w0, w1) for w0 in board.w0 for w1 in board.w1]
    farthest = max(math.hypot(*corner) for corner in corners)
    levels = np.linspace(0, 1, _SHADES) ** 2 * farthest
    return levels, board.heats(landscape, levels)


@lru_cache(maxsize=2)  # a host repaints a bitmap unless it is the very same one
def _shaded(landscape: Landscape, board: Board, theme: Theme) -> Bitmap:
    # The colours change smoothly, so a small map scaled up looks the same and costs far less.
    w0 = np.linspace(*board.w0, 100)[None, :]
    w1 = np.linspace(*board.w1, 80)[::-1, None]
    height, tilt = landscape.misses(w0, w1)
    levels, heats = _levels(landscape, board)
    shade = np.sqrt(np.sqrt(height**2 + tilt**2) / levels[-1]) * (_SHADES - 1) + 0.5
    return Bitmap(shades_of(heats, theme).take(shade.astype(np.intp), axis=0, mode="clip"))


@reused
def _draw_rings(canvas: Canvas, plot: Plot, landscape: Landscape, labelled: bool) -> None:
    theme = canvas.theme
    levels, heats = _levels(landscape, Board(plot.x, plot.y))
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
        text = number(error, digits, 0)
        at = plot.place(best.w0, best.w1 + side * ring / curvature)
        box = Rect.around(at, measure(text, TICK) + 10, 1.35 * TICK)
        if plot.rect.contains(box) and not box.overlaps(taken):
            canvas.tag(text, box.centre, canvas.theme.faint)
            taken = box.inset(0, -3)


def draw_downhill(canvas: Canvas, plot: Plot, puzzle: Puzzle, spot: Spot, ink: Colour) -> None:
    """It is one step long, with a little more so that a short one is not under its own dot."""
    x, y = plot.place(*spot.weights)
    tip_x, tip_y = plot.place(*puzzle.step_from(spot).weights)
    way = (tip_x - x, tip_y - y)
    with canvas.clipped(plot.rect):
        canvas.arrow((x, y), way, math.hypot(*way, 26), ink, 15)


def draw_star(canvas: Canvas, at: Position, size: float = 10) -> None:
    canvas.marker(at, size, canvas.theme.text, "star", canvas.theme.plot)


@reused
def draw_trail(canvas: Canvas, plot: Plot, player: int, trail: tuple[Position, ...]) -> None:
    """A player's guesses, as their weights, each where it belongs."""
    if not trail:
        return
    colour = canvas.theme.players[player]
    w0, w1 = np.array(trail).T
    # In a long round, joining up every guess would only make a tangle.
    plot.path(canvas, w0[-10:], w1[-10:], colour, 1.6, PLAYER_DASHES[player])
    with canvas.clipped(plot.rect.inset(-6)):
        canvas.markers(plot.places(w0, w1), 5, colour, PLAYER_SHAPES[player], canvas.theme.plot)
