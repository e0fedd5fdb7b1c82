"""Small smooth-edged pictures, made once and then reused. Sizes here are in real pixels."""

import math
from functools import lru_cache

import numpy as np
import pygame

from game import ASSETS
from game.ui.kit.marks import CORNERS, Area, Bitmap, Marker, Shape
from game.ui.kit.theme import Colour

_UNUSED = (0, 255, 0)  # a colour that no picture has
_FINE = 4  # drawn this many times too large and then shrunk, which smooths the edges


@lru_cache(maxsize=64)
def font(pixels: int, bold: bool) -> pygame.Font:
    return pygame.Font(
        ASSETS / "fonts" / ("Inter-Bold.otf" if bold else "Inter-Regular.otf"), pixels
    )


@lru_cache(maxsize=384)
def text(words: str, pixels: int, bold: bool, colour: Colour) -> pygame.Surface:
    if not font(pixels, bold).size(words)[0]:  # pygame refuses text of no width
        return pygame.Surface((0, 0))
    return font(pixels, bold).render(words, True, colour)


@lru_cache(maxsize=2)
def stretched(bitmap: Bitmap, size: tuple[int, int]) -> pygame.Surface:
    small = pygame.Surface(bitmap.rgb.shape[1::-1], depth=32)
    pygame.surfarray.blit_array(small, bitmap.rgb.swapaxes(0, 1))
    return pygame.transform.smoothscale(small, size)


@lru_cache(maxsize=1)
def cut_out(bitmap: Bitmap, sides: Area, outline: bytes) -> pygame.Surface:
    """Stretched, and see-through outside the outline."""
    left, top, right, bottom = sides
    image = stretched(bitmap, (right - left, bottom - top)).copy()
    shape = np.frombuffer(outline, np.float32).reshape(-1, 2) - (left, top)
    shape += 0.8 * np.sign(shape - shape.mean(axis=0))  # the fill takes in its own edge too
    shape = np.roll(shape, -shape[:, 0].argmin(), axis=0)  # so the way in does not cross it
    around = [
        (-2, -2),
        (image.width + 2, -2),
        (image.width + 2, image.height + 2),
        (-2, image.height + 2),
    ]
    # One polygon that goes round both fills only what lies between them.
    pygame.draw.polygon(image, _UNUSED, [*around, around[0], *shape.tolist(), shape[0].tolist()])
    image.set_colorkey(_UNUSED)
    return image


def _outline(shape: Shape, centre: float, radius: float) -> list[tuple[float, float]]:
    reaches, first = shape
    angles = (math.radians(first + 360 * i / len(reaches)) for i in range(len(reaches)))
    return [
        (centre + radius * reach * math.cos(angle), centre + radius * reach * math.sin(angle))
        for reach, angle in zip(reaches, angles, strict=True)
    ]


@lru_cache(maxsize=512)
def marker(look: Marker) -> pygame.Surface:
    """A shape with an edge around it. With no fill it is hollow."""
    shape, radius, fill, edge, outer = look
    side = 2 * math.ceil(outer * max(shape[0]))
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
    along = np.linspace(-1, 1, 2 * radius, dtype=np.float32) ** 2
    fading = np.clip(1 - np.sqrt(along[:, None] + along), 0, 1) ** 2
    pygame.surfarray.pixels_alpha(picture)[:] = 255 * fading
    return picture


def draw_box(
    surface: pygame.Surface, area: pygame.Rect, corner: int, colour: Colour, edge: int
) -> None:
    """Straight strips, and a quarter of a smooth circle in each corner."""
    r = min(corner, area.w // 2, area.h // 2)
    if r < 1:
        for part in _frame(area, edge) if edge else [area]:
            surface.fill(colour, surface.get_clip().clip(part))
        return
    width = min(r, edge) or r
    strips = [(area.x + r, y, area.w - 2 * r, width) for y in (area.y, area.bottom - width)]
    if edge:
        circle = marker(Marker(CORNERS["circle"], r - width, None, colour, r))
        strips += [(x, area.y + r, width, area.h - 2 * r) for x in (area.x, area.right - width)]
    else:
        circle = marker(Marker(CORNERS["circle"], r, colour, None, r))
        strips.append((area.x, area.y + r, area.w, area.h - 2 * r))
    for strip in strips:
        surface.fill(colour, surface.get_clip().clip(strip))
    for x, from_x in ((area.x, 0), (area.right - r, r)):
        for y, from_y in ((area.y, 0), (area.bottom - r, r)):
            surface.blit(circle, (x, y), (from_x, from_y, r, r))


def _frame(area: pygame.Rect, width: int) -> list[pygame.Rect]:
    level = [pygame.Rect(area.x, y, area.w, width) for y in (area.y, area.bottom - width)]
    return level + [pygame.Rect(x, area.y, width, area.h) for x in (area.x, area.right - width)]
