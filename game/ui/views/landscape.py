"""Weight space: the loss landscape, the players' trails on it, and the optimum's star."""

import math
from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect

from game.maths.floats import Range
from game.maths.landscape import Landscape
from game.maths.line import Line
from game.model.board import Board
from game.model.duel import Guess
from game.model.text import digits_to_differ, number
from game.ui.canvas import Canvas, Position
from game.ui.fonts import measure
from game.ui.plot import Plot
from game.ui.theme import PLAYER_SHAPES, SMALLEST, Theme, along, ink_on, mix

PLAYER_DASHES = (0, 9)
_RING_HEATS = (0.92, 0.82, 0.7, 0.56, 0.42, 0.28, 0.14)
_SHADES = 512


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
    if fade < 1:
        plot.grid(canvas)
    picture.set_alpha(round(255 * fade) if fade < 1 else None)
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
    w0, w1 = np.linspace(*board.w0, 180)[:, None], np.linspace(*board.w1, 140)[None, ::-1]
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
        plot.path(canvas, *landscape.contour(ring), ink, 1)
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
            canvas.box(box, canvas.theme.card, 6)
            canvas.text(text, box.center, SMALLEST, canvas.theme.faint, align="centre")
            taken = box.inflate(0, 6)


def draw_star(canvas: Canvas, at: Position, size: float = 10) -> None:
    canvas.marker(at, size, canvas.theme.text, "star", canvas.theme.plot)


def draw_badge(canvas: Canvas, at: Position, guess: Guess) -> None:
    colour = canvas.theme.players[guess.player]
    radius = 10 if guess.number < 10 else 12
    canvas.marker(at, radius, colour, PLAYER_SHAPES[guess.player], canvas.theme.plot)
    canvas.text(str(guess.number), at, SMALLEST, ink_on(colour), align="centre", bold=True)


def badge_places(plot: Plot, guesses: list[Guess], star: Line) -> tuple[Position, ...]:
    spots = tuple(plot.place(*guess.line) for guess in guesses)
    rect = plot.rect
    return _spread_out(
        spots, plot.place(*star), Range(rect.left, rect.right), Range(rect.top, rect.bottom)
    )


@lru_cache(maxsize=4)
def _spread_out(
    spots: tuple[Position, ...], star: Position, across: Range, down: Range
) -> tuple[Position, ...]:
    """Good guesses crowd around the star, so a badge steps aside where another is in its way."""
    rings = [reach * np.exp(2j * np.pi * (np.arange(12) + 0.5) / 12) for reach in (26, 44, 64)]
    steps = np.concatenate([[0], *rings])
    taken = [complex(*star)]
    for spot in spots:
        tries = complex(*spot) + steps
        tries = tries.real.clip(across.low + 11, across.high - 11) + 1j * tries.imag.clip(
            down.low + 11, down.high - 11
        )
        free = abs(tries[:, None] - np.array(taken)).min(axis=1) >= 25
        taken.append(complex(tries[free.argmax()]))
    return tuple((place.real, place.imag) for place in taken[1:])


def draw_trails(
    canvas: Canvas, plot: Plot, guesses: list[Guess], star: Line, shown: int | None = None
) -> None:
    """The first `shown` guesses, or all of them."""
    theme, places = canvas.theme, badge_places(plot, guesses, star)
    guesses = guesses[:shown]
    for player in (0, 1):
        trail = np.array([guess.line for guess in guesses if guess.player == player][-12:])
        if len(trail) > 1:
            plot.path(
                canvas, trail[:, 0], trail[:, 1], theme.players[player], 1.6, PLAYER_DASHES[player]
            )
    for guess, place in zip(guesses, places, strict=False):
        spot = plot.place(*guess.line)
        if math.dist(spot, place) > 1:
            canvas.line(spot, place, theme.players[guess.player])
            canvas.marker(
                spot, 3, theme.players[guess.player], PLAYER_SHAPES[guess.player], theme.plot, 1
            )
    for guess, place in zip(guesses, places, strict=False):
        draw_badge(canvas, place, guess)
