"""Weight space: the loss landscape, the players' trails on it, and the optimum's star."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.maths.floats import Array
from game.maths.landscape import Landscape
from game.maths.ruler import Ruler, Spot
from game.model.play.board import Board
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.marks import Bitmap
from game.ui.kit.plot import Plot, draw_grid
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import PLAYER_SHAPES, Theme, along, mix
from game.words.numbers import digits_to_differ, number

PLAYER_DASHES = (0, 10)
OPTIMUM_DASH = 2
_RING_HEATS = (0.92, 0.82, 0.7, 0.56, 0.42, 0.28, 0.14)
_SHADES = 256
_TURNS = [eighths * math.pi / 4 for eighths in (1, 3, 7, 5, 0, 2, 4, 6)]


def spot_at(plot: Plot, ruler: Ruler, at: Position) -> Spot:
    return Board(plot.x, plot.y, ruler).nearest(*plot.value(at))


def draw_landscape(
    canvas: Canvas,
    plot: Plot,
    landscape: Landscape,
    fade: float = 1.0,
    labelled: bool = False,
    whole: Board | None = None,
) -> None:
    """Where the plot shows only a part of a board, the colours are still those of the whole."""
    if fade < 1:
        draw_grid(canvas, plot)
    part = Board(plot.x, plot.y)
    if fade > 0:
        canvas.image(plot.rect, _shaded(landscape, part, whole or part, canvas.theme), fade)
    if fade > 0.6:
        _draw_rings(canvas, plot, landscape, whole or part, labelled)


@lru_cache(maxsize=2)
def _levels(landscape: Landscape, board: Board) -> tuple[Array, Array]:
    """Distances from the optimum out to the farthest corner, and the heat at each."""
    corners = (landscape.misses(w0, w1) for w0 in board.w0 for w1 in board.w1)
    levels = np.linspace(0, 1, _SHADES) ** 2 * max(math.hypot(*corner) for corner in corners)
    return levels, board.heats(landscape, levels)


@lru_cache(maxsize=2)
def _shaded(landscape: Landscape, board: Board, whole: Board, theme: Theme) -> Bitmap:
    # The colours change smoothly, so a small map scaled up looks the same and costs far less.
    w0, w1 = np.linspace(*board.w0, 100)[None, :], np.linspace(*board.w1, 80)[::-1, None]
    height, tilt = landscape.misses(w0, w1)
    levels, heats = _levels(landscape, board)
    heats = heats if whole == board else whole.heats(landscape, levels)
    stops = np.linspace(0, 1, len(theme.landscape))
    shades = np.column_stack([np.interp(heats, stops, c) for c in np.array(theme.landscape).T])
    shade = np.sqrt(np.sqrt(height**2 + tilt**2) / levels[-1]) * (_SHADES - 1) + 0.5
    return Bitmap(shades.astype(np.uint8).take(shade.astype(np.intp), axis=0, mode="clip"))


@reused
def _draw_rings(
    canvas: Canvas, plot: Plot, landscape: Landscape, whole: Board, labelled: bool
) -> None:
    theme, (levels, heats) = canvas.theme, _levels(landscape, Board(plot.x, plot.y))
    rings = np.interp(_RING_HEATS, heats[::-1], levels[::-1]).tolist()
    own = whole == Board(plot.x, plot.y)
    for heat, ring in zip(
        _RING_HEATS if own else whole.heats(landscape, np.array(rings)), rings, strict=True
    ):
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
        box = Rect.around(at, measure(text, plot.fine) + 10, 1.35 * plot.fine)
        if plot.rect.contains(box) and not box.overlaps(taken):
            canvas.tag(text, box.centre, canvas.theme.faint, plot.fine)
            taken = box.inset(0, -3)


def draw_star(canvas: Canvas, at: Position, size: float = 10) -> None:
    canvas.marker(at, size, canvas.theme.text, "star", canvas.theme.plot)


@reused
def draw_trail(canvas: Canvas, plot: Plot, player: int, trail: tuple[Position, ...]) -> None:
    """A player's guesses, as their weights, each where it belongs."""
    if trail:
        theme, (w0, w1) = canvas.theme, np.array(trail).T
        # In a long round, joining up every guess would only make a tangle.
        plot.path(canvas, w0[-10:], w1[-10:], theme.players[player], 1.6, PLAYER_DASHES[player])
        with canvas.clipped(plot.rect.inset(-6)):
            places = plot.places(w0, w1)
            canvas.markers(places, 5, theme.players[player], PLAYER_SHAPES[player], theme.plot)


def label_places(
    spots: Sequence[Position], taken: Sequence[Position], room: Rect, away: float
) -> list[Position | None]:
    """Beside each spot, for its number: nearer to it than to any other, or else nowhere."""
    labels: list[Position | None] = []
    for x, y in spots:
        others = [at for at in (*taken, *filter(None, labels)) if at != (x, y)]
        tries = ((x + away * math.cos(turn), y - away * math.sin(turn)) for turn in _TURNS)
        clear = (
            at
            for at in tries
            if room.inset(9).holds(at) and all(math.dist(at, o) > away + 3 for o in others)
        )
        labels.append(next(clear, None) if room.holds((x, y)) else None)
    return labels
