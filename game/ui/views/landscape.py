"""Weight space: the loss landscape, the players' trails on it, and the optimum's star."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect

from game.maths.landscape import Landscape
from game.maths.line import Line
from game.model.board import Board
from game.model.duel import Guess
from game.model.text import digits_to_differ, number
from game.ui.canvas import Canvas, Position
from game.ui.fonts import measure
from game.ui.plot import Plot
from game.ui.theme import PLAYER_SHAPES, SMALLEST, Theme, along, ink_on, mix

PLAYER_DASHES = (0, 10)
OPTIMUM_DASH = 2
_RING_HEATS = (0.92, 0.82, 0.7, 0.56, 0.42, 0.28, 0.14)
_SHADES = 256


def board_plot(outer: FRect, board: Board) -> Plot:
    return Plot.within(outer, board.w0, board.w1)


def line_at(plot: Plot, at: Position) -> Line:
    return Board(plot.x, plot.y).nearest(Line(*plot.value(at)))


def nudged(board: Board, line: Line, across: float, up: float) -> Line:
    return board.nearest(Line(line.w0 + across * board.w0.span, line.w1 + up * board.w1.span))


def draw_landscape(
    canvas: Canvas, plot: Plot, landscape: Landscape, fade: float = 1.0, labelled: bool = False
) -> None:
    area = canvas.area(plot.rect)
    board = Board(plot.x, plot.y)
    picture = _picture(landscape, board, area.size, canvas.theme, canvas.scale, labelled)
    opacity = int(255 * fade)
    if opacity < 255:
        plot.grid(canvas)
    picture.set_alpha(opacity if opacity < 255 else None)
    canvas.surface.blit(picture, area)


@lru_cache(maxsize=2)
def _picture(
    landscape: Landscape,
    board: Board,
    size: tuple[int, int],
    theme: Theme,
    scale: float,
    labelled: bool,
) -> pygame.Surface:
    # The colours change smoothly, so a small map scaled up looks the same and costs far less.
    w0, w1 = np.linspace(*board.w0, 150)[:, None], np.linspace(*board.w1, 120)[None, ::-1]
    height, tilt = landscape.misses(w0, w1)
    distance = np.sqrt(height**2 + tilt**2)
    levels = np.linspace(0, 1, _SHADES) ** 2 * distance.max()
    heats = board.heats(landscape, levels)
    stops = np.linspace(0, 1, len(theme.landscape))
    shades = np.column_stack(
        [np.interp(heats, stops, part) for part in np.array(theme.landscape).T]
    )
    shade = np.rint(np.sqrt(distance / levels[-1]) * (_SHADES - 1)).astype(int)
    small = pygame.Surface(distance.shape, depth=32)
    pygame.surfarray.blit_array(small, shades.astype(np.uint8).take(shade, axis=0))
    picture = pygame.transform.smoothscale(small, size)

    canvas = Canvas(picture, theme, scale)
    plot = Plot(FRect(0, 0, size[0] / scale, size[1] / scale), board.w0, board.w1)
    rings = np.interp(_RING_HEATS, heats[::-1], levels[::-1]).tolist()
    for heat, ring in zip(_RING_HEATS, rings, strict=True):
        ink = mix(along(theme.landscape, heat), theme.text, 0.45)
        plot.path(canvas, *landscape.contour(ring), ink, 0.9)
    if labelled:
        _label_rings(canvas, plot, landscape, rings)
    return picture


def _label_rings(canvas: Canvas, plot: Plot, landscape: Landscape, rings: list[float]) -> None:
    """Each ring's MSE, in a column on the roomier side of the optimum."""
    errors = [landscape.lowest + ring**2 for ring in rings]
    digits = digits_to_differ(errors)
    best = landscape.best
    side = 1 if plot.y.fraction(best.w1) < 0.5 else -1
    curvature = math.hypot(landscape.x_mean, landscape.x_spread)
    taken = FRect(0, 0, 40, 30).move_to(center=plot.place(*best))
    for ring, error in zip(rings, errors, strict=True):
        text = number(error, digits)
        box = FRect(0, 0, measure(text, SMALLEST) + 10, 19)
        box.center = plot.place(best.w0, best.w1 + side * ring / curvature)
        if plot.rect.contains(box) and not box.colliderect(taken):
            canvas.tag(text, box.center, canvas.theme.faint)
            taken = box.inflate(0, 6)


def draw_star(canvas: Canvas, at: Position, size: float = 10) -> None:
    canvas.marker(at, size, canvas.theme.text, "star", canvas.theme.plot)


def badge_places(plot: Plot, guesses: list[Guess], star: Line) -> tuple[Position, ...]:
    spots = tuple(plot.place(*guess.line) for guess in guesses)
    return spread_out(spots, (plot.place(*star),), tuple(plot.rect))


@lru_cache(maxsize=4)
def spread_out(
    spots: tuple[Position, ...], obstacles: tuple[Position, ...], bounds: tuple[float, ...]
) -> tuple[Position, ...]:
    """Good guesses crowd together, so a label steps aside where something is in its way."""
    room = FRect(*bounds).inflate(-22, -22)
    angles = (np.arange(12) + 0.5) * np.pi / 6
    around = np.column_stack([np.cos(angles), np.sin(angles)])
    steps = np.vstack([[0, 0], *(reach * around for reach in (30, 46, 66, 90, 116))])
    taken = list(obstacles)
    for spot in spots:
        tries = (spot + steps).clip(room.topleft, room.bottomright)
        free = ((tries[:, None] - np.array(taken)) ** 2).sum(axis=2).min(axis=1) >= 26**2
        taken.append(tuple(tries[free.argmax()].tolist()))
    return tuple(taken[len(obstacles) :])


def draw_trails(canvas: Canvas, plot: Plot, guesses: list[Guess]) -> None:
    theme = canvas.theme
    for player in sorted({guess.player for guess in guesses}):
        trail = np.array([guess.line for guess in guesses if guess.player == player])
        colour, (w0, w1) = theme.players[player], trail.T
        # In a long round, joining up every guess would only make a tangle.
        plot.path(canvas, w0[-10:], w1[-10:], colour, 1.6, PLAYER_DASHES[player])
        canvas.markers(plot.places(w0, w1), 3.5, colour, PLAYER_SHAPES[player], theme.plot)


def draw_badges(
    canvas: Canvas, plot: Plot, guesses: list[Guess], places: Sequence[Position]
) -> None:
    theme = canvas.theme
    for guess, place in zip(guesses, places, strict=False):
        canvas.line(plot.place(*guess.line), place, theme.players[guess.player])
    for guess, place in zip(guesses, places, strict=False):
        colour, radius = theme.players[guess.player], 10 if guess.number < 10 else 11.5
        canvas.marker(place, radius, colour, PLAYER_SHAPES[guess.player], theme.plot)
        canvas.text(str(guess.number), place, SMALLEST, ink_on(colour), align="centre", bold=True)
