"""Small smooth-edged pictures, made once and then reused. Sizes here are in real pixels."""

import math
from functools import lru_cache

import numpy as np
import pygame

from game.ui.theme import Colour

_FINE = 4  # drawn this many times too large and then shrunk, which smooths the edges

# For each shape: how far its corners are from the centre, and the angle of the first.
_CORNERS = {
    "circle": ([1.0] * 48, 0),
    "square": ([1.27] * 4, 45),
    "diamond": ([1.25] * 4, 0),
    "triangle": ([1.35] * 3, -90),
    "star": ([1.35, 0.6] * 5, -90),
}


def _outline(shape: str, centre: float, radius: float) -> list[tuple[float, float]]:
    reaches, first = _CORNERS[shape]
    angles = (math.radians(first + 360 * i / len(reaches)) for i in range(len(reaches)))
    return [
        (centre + radius * reach * math.cos(angle), centre + radius * reach * math.sin(angle))
        for reach, angle in zip(reaches, angles, strict=True)
    ]


@lru_cache(maxsize=512)
def marker(
    shape: str, radius: float, fill: Colour | None, edge: Colour | None, edge_width: float
) -> pygame.Surface:
    """A shape with an edge around it. With no fill it is hollow."""
    outer = radius + edge_width * (1.6 if shape in ("star", "triangle") else 1)
    side = 2 * math.ceil(outer * max(_CORNERS[shape][0]))
    large = pygame.Surface((side * _FINE, side * _FINE), pygame.SRCALPHA)
    clear = (*(edge or fill or (0, 0, 0)), 0)
    large.fill(clear)
    centre = (side * _FINE - 1) / 2
    if edge:
        pygame.draw.polygon(large, edge, _outline(shape, centre, outer * _FINE))
    pygame.draw.polygon(large, fill or clear, _outline(shape, centre, radius * _FINE))
    return pygame.transform.smoothscale(large, (side, side))


@lru_cache(maxsize=128)
def glow(radius: int, colour: Colour) -> pygame.Surface:
    picture = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    picture.fill(colour)
    along = np.linspace(-1, 1, 2 * radius) ** 2
    fading = np.clip(1 - np.sqrt(along[:, None] + along), 0, 1) ** 2
    pygame.surfarray.pixels_alpha(picture)[:] = 255 * fading
    return picture


def draw_box(
    surface: pygame.Surface, area: pygame.Rect, corner: int, colour: Colour, edge: int
) -> None:
    """Straight strips, and a quarter of a smooth circle in each corner."""
    r = min(corner, area.w // 2, area.h // 2)
    if r < 1:
        return
    width = min(r, edge) or r
    strips = [(area.x + r, y, area.w - 2 * r, width) for y in (area.y, area.bottom - width)]
    if edge:
        circle = marker("circle", r - width, None, colour, width)
        strips += [(x, area.y + r, width, area.h - 2 * r) for x in (area.x, area.right - width)]
    else:
        circle = marker("circle", r, colour, None, 0)
        strips.append((area.x, area.y + r, area.w, area.h - 2 * r))
    for strip in strips:
        surface.fill(colour, surface.get_clip().clip(strip))
    for x, from_x in ((area.x, 0), (area.right - r, r)):
        for y, from_y in ((area.y, 0), (area.bottom - r, r)):
            surface.blit(circle, (x, y), (from_x, from_y, r, r))


@lru_cache(maxsize=96)
def small_box(size: tuple[int, int], corner: int, colour: Colour, edge: int) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill((*colour, 0))
    draw_box(picture, picture.get_rect(), corner, colour, edge)
    return picture
